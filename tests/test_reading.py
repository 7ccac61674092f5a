"""Whole pages through the default stages."""

import numpy as np
import pytest
from conftest import LEAF, PROSE, TRUTH, VERSE, error_rate, read_one, true_text
from PIL import Image, ImageDraw, ImageFont, ImageOps

import nomread


@pytest.mark.parametrize("sample", [VERSE, PROSE, LEAF])
def test_samples_are_read_in_order_with_the_fold_apart(sample):
    page = read_one(sample)
    assert [len(line.glyphs) for line in page.lines] == [len(column["nom"]) for column in TRUTH[sample.name]]
    assert error_rate(true_text(sample), page) < 0.1
    assert {region.role for region in page.regions} == {"body", "fold"}


def test_notes_and_the_section_mark():
    page = read_one(PROSE)
    assert [line.text for line in page.lines if line.note] == ["順天元年", "秋七月"]
    assert (page.lines[-1].glyphs[0].text, page.lines[-1].glyphs[0].reading) == ("○", "")


def test_a_leaf_has_two_halves_and_each_its_own_language():
    right, left = (region for region in read_one(LEAF).regions if region.role == "body")
    assert [line.language for line in right.lines] == ["lzh"] * 4
    assert [line.language for line in left.lines] == ["vi-Hani"] * 4
    assert {line.language for line in read_one(LEAF, language="lzh").lines} == {"lzh"}


def on_dark_ground(scan):
    ground = Image.new("RGB", (scan.width * 3, scan.height * 2), (15, 15, 15))
    ground.paste(scan, (700, 300))
    return ground


def in_uneven_light(scan):
    return Image.fromarray((np.asarray(scan.convert("L")) * np.linspace(0.35, 1, scan.width)).astype(np.uint8))


def half_in_shadow(scan):
    light = np.where(np.arange(scan.height) < 0.45 * scan.height, 1, 0.2)[:, None]
    return Image.fromarray((np.asarray(scan.convert("L")) * light).astype(np.uint8))


@pytest.mark.parametrize(
    ("change", "rotation"),
    [
        (lambda scan: ImageOps.contain(scan, (400, 400)), 0),
        (lambda scan: ImageOps.contain(scan, (4000, 4000)), 0),
        (on_dark_ground, 0),
        (in_uneven_light, 0),
        (half_in_shadow, 0),
        (ImageOps.invert, 0),
        *(
            (lambda scan, angle=angle: scan.rotate(angle, Image.Resampling.BICUBIC, True, fillcolor="white"), angle)
            for angle in (10, -10, 3, 21, -33, 90, 180, -90)
        ),
    ],
)
def test_a_page_reads_alike_however_it_was_scanned(change, rotation):
    page = read_one(change(Image.open(PROSE)))
    assert error_rate(true_text(PROSE), page) < 0.1
    assert abs((page.rotation - rotation + 180) % 360 - 180) < 1


def test_a_long_scroll_and_one_enlarged_column_are_read():
    scan = Image.open(PROSE).convert("L")
    page, scroll = read_one(scan), read_one(np.tile(np.asarray(scan), (1, 20)))
    assert len(scroll.all_glyphs) == pytest.approx(20 * len(page.all_glyphs), rel=0.03)
    line = max(page.lines, key=lambda line: len(line.glyphs))
    column = scan.crop(line.box)
    assert error_rate(line.text, read_one(column.resize((4 * column.width, 4 * column.height)))) < 0.15


def test_boxes_are_in_the_pixels_of_a_turned_scan():
    scan = Image.open(VERSE)
    upright, turned = read_one(scan), read_one(scan.transpose(Image.Transpose.ROTATE_90))
    for before, after in zip(upright.glyphs, turned.glyphs, strict=True):
        x, y = before.box.centre
        assert np.allclose(after.box.centre, (y, scan.width - x), atol=5)


def latin_page():
    page = Image.new("L", (800, 1000), 245)
    words = "Few people can still read the old script, and the books that hold it grow more brittle every year. " * 40
    for row in range(24):
        ImageDraw.Draw(page).text((50, 50 + 37 * row), words[row * 57 :][:57], 20, ImageFont.load_default(26))
    return page


@pytest.mark.parametrize(
    "make",
    [
        lambda: Image.new("L", (600, 800), 240),
        lambda: Image.new("L", (1, 1)),
        lambda: Image.new("L", (3, 5000), 200),
        lambda: Image.fromarray(np.random.default_rng(0).normal(200, 15, (700, 500)).clip(0, 255).astype(np.uint8)),
        lambda: Image.effect_mandelbrot((800, 600), (-2, -1.2, 1, 1.2), 60),
        latin_page,
    ],
)
def test_no_characters_are_invented(make):
    assert read_one(make()).regions == ()


def test_otsu_reads_a_clean_page():
    assert error_rate(true_text(VERSE), read_one(VERSE, use={"binarise": "otsu"})) < 0.1


def test_save_and_load(tmp_path):
    page = read_one(np.asarray(Image.open(VERSE)))
    assert [path.name for path in nomread.save(page, tmp_path / "p", ["txt"])] == ["p.nomread.json", "p.txt"]
    assert nomread.load(tmp_path / "p.nomread.json") == page
    (tmp_path / "p.txt").write_text("mine", encoding="utf-8")
    assert nomread.save(page, tmp_path / "p", ["txt"]) == [tmp_path / "p.nomread.json"]
    assert (tmp_path / "p.txt").read_text(encoding="utf-8") == "mine"
