"""Seals, colour, slants, mirrors and show-through, and the warnings that a page gets."""

import cv2
import numpy as np
import pytest
from conftest import PROSE, VERSE, error_rate, read_here, read_one, report, run, true_text
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from proofreader import Proofreader

import nomread

RED, BLUE, PURPLE = (220, 50, 45), (60, 80, 210), (140, 60, 190)


def sealed(colour, corner, side):
    """The prose sample under a frame that is filled with a maze."""
    scan, rng = Image.open(PROSE).convert("RGB"), np.random.default_rng(0)
    draw = ImageDraw.Draw(stamp := Image.new("RGB", scan.size, "white"))
    draw.rectangle([*corner, *np.add(corner, side)], outline=colour, width=side // 20)
    for start in rng.integers(1, 10, (45, 2)):
        end = np.minimum(start + rng.permutation([0, 3]), 9)
        draw.line([tuple(corner + side * point / 10) for point in (start, end)], colour, side // 40)
    return ImageChops.multiply(scan, stamp)


@pytest.mark.parametrize(("colour", "side"), [(RED, 190), (RED, 100), (BLUE, 150), (PURPLE, 150)])
def test_a_seal_is_set_aside_and_the_text_under_it_is_read(colour, side):
    page = read_one(sealed(colour, np.array([200, 230]), side))
    assert error_rate(true_text(PROSE), page) <= error_rate(true_text(PROSE), read_one(PROSE)) + 0.02
    (seal,) = (glyph.box for glyph in page.rejected if glyph.rejected == "seal")
    assert seal.contains(200 + side / 2, 230 + side / 2) and page.warnings == ("set aside: seal",)


@pytest.mark.parametrize("share", [0.35, 1])
def test_writing_in_red_is_read(share):
    grey = np.asarray(Image.open(VERSE).convert("L"))
    scan, edge = np.dstack([grey] * 3), round(share * grey.shape[1])
    scan[:, :edge, 0] = np.maximum(grey[:, :edge], np.median(grey) - 15)
    assert error_rate(true_text(VERSE), read_one(scan)) < 0.06


def test_a_faded_half_is_read():
    grey = np.array(Image.open(PROSE).convert("L"), float)
    grey[:, : grey.shape[1] // 2] += 0.7 * (np.median(grey) - grey[:, : grey.shape[1] // 2])
    assert error_rate(true_text(PROSE), read_one(grey.astype(np.uint8))) < 0.1


@pytest.mark.parametrize("narrow_end", ["top", "foot"])
def test_a_page_photographed_at_a_slant_keeps_its_order_and_its_boxes(narrow_end):
    scan = np.asarray(Image.open(VERSE).convert("L"))
    corners = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * np.float32(scan.shape[::-1])
    inwards = np.float32([1, -1, 0, 0] if narrow_end == "top" else [0, 0, -1, 1]) * 0.2 * scan.shape[1]
    slant = cv2.getPerspectiveTransform(corners, corners + np.outer(inwards, np.float32([1, 0])))
    straight, page = read_one(scan), read_one(cv2.warpPerspective(scan, slant, scan.shape[::-1], borderValue=70))
    assert error_rate(true_text(VERSE), page) < 0.1
    expected = cv2.perspectiveTransform(np.float32([[glyph.box.centre for glyph in straight.glyphs]]), slant)[0]
    assert np.allclose([glyph.box.centre for glyph in page.glyphs], expected, atol=6)


@pytest.mark.parametrize(("mirrored", "inverted", "turn"), [(True, False, 0), (False, True, 0), (True, True, 90)])
def test_a_woodblock_or_a_rubbing_is_read_and_looked_up(tmp_path, mirrored, inverted, turn):
    scan = Image.open(VERSE).convert("L")
    scan = (ImageOps.mirror(scan) if mirrored else scan).rotate(turn, expand=True)
    (ImageOps.invert(scan) if inverted else scan).save(tmp_path / "p.png")
    read_here(tmp_path / "p.png", tmp_path / "out")
    page = nomread.load(tmp_path / "out/p.nomread.json")
    assert (page.mirrored, page.inverted, round(page.rotation)) == (mirrored, inverted, turn)
    assert error_rate(true_text(VERSE), page) < 0.1
    with Proofreader(tmp_path / "out") as user:
        first = {own["id"]: own["text"] for own in user.glyphs("p")[:20]}
        assert sum(user.get("lookup", page="p", glyph=name, typed="")[0] == text for name, text in first.items()) >= 17


def showing_through(strength):
    behind = np.asarray(ImageOps.mirror(Image.open(PROSE).convert("L")).filter(ImageFilter.GaussianBlur(1)), float)
    return (225 + strength * (behind - np.median(behind))).astype(np.uint8)


@pytest.mark.parametrize("strength", [0.1, 0.2])
def test_show_through_is_recorded_and_is_not_text(strength):
    page = read_one(showing_through(strength))
    assert not page.all_glyphs and "show-through" in {glyph.rejected for glyph in page.rejected}
    assert "no text was found, though the page is not blank" in page.warnings


def test_ink_that_no_stage_accounts_for_is_a_warning(plugin):
    half = (
        "def detect(page):\n    from nomread.stages.detect import learned\n"
        "    return [found for found in learned.detect(page) if found.box.left > page.grey.shape[1] / 2]"
    )
    (warning,) = read_one(PROSE, plugins=[plugin(half)]).warnings
    assert warning.startswith("ink for about")


def test_doubt_is_a_warning_and_a_plugin_may_add_its_own(plugin):
    body = "def classify(boxes, warn):\n    warn('odd')\n    return [[Candidate('天', 0.3)] for _ in boxes]"
    assert read_one(VERSE, plugins=[plugin(body)]).warnings == ("odd", "74 of 74 characters are doubtful")


def test_warnings_reach_the_report_and_the_summary_again_when_nothing_is_read(tmp_path):
    (scans := tmp_path / "scans").mkdir()
    sealed(RED, np.array([200, 230]), 150).save(scans / "sealed.png")
    Image.open(PROSE).save(scans / "clean.png")
    Image.new("L", (400, 500), 230).save(scans / "blank.png")
    for _ in range(2):
        assert "1 page has warnings" in run("read", scans, "-o", tmp_path / "out", "-j", 1).stderr
        found = {name: row["warnings"] for name, row in report(tmp_path / "out").items()}
        assert found == {"blank": [], "clean": [], "sealed": ["set aside: seal"]}
