"""Kinds of file, bad files, limits and output names."""

import shutil
import struct
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import numpy as np
import pikepdf
import pillow_heif
import pytest
from conftest import PROSE, VERSE, error_rate, read_here, read_one, report, run, statuses, true_text
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import nomread
from nomread.document.files import natural_order
from nomread.inputs import readers
from nomread.inputs.discovery import _distinct_names, find_inputs, parse_pages
from nomread.inputs.opener import Opener
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry

READERS = {suffix: reader for reader in readers.readers() for suffix in reader.suffixes}


def transparent(grey):
    return Image.merge("LA", [Image.new("L", grey.size), grey.point(lambda level: 255 - level)])


def turned_exif():
    exif = Image.Exif()
    exif[274] = 6
    return exif


@pytest.fixture(scope="module")
def plain_text():
    return read_one(Image.open(PROSE).convert("L")).text


@pytest.mark.parametrize(
    ("name", "convert", "options"),
    [
        ("16.tif", lambda grey: Image.fromarray(np.asarray(grey, np.uint16) * 257), {"compression": "tiff_lzw"}),
        ("12.png", lambda grey: Image.fromarray(np.asarray(grey, np.uint16) * 16), {}),
        ("cmyk.tif", lambda grey: grey.convert("CMYK"), {}),
        ("palette.png", lambda grey: grey.convert("P"), {}),
        ("clear.png", transparent, {}),
        *(
            (f"exif.{suffix}", lambda grey: grey.transpose(Image.Transpose.ROTATE_90), {"exif": turned_exif()})
            for suffix in ("png", "tif")
        ),
        ("p.jp2", Image.Image.copy, {}),
        ("p.webp", Image.Image.copy, {"lossless": True}),
        ("p.BMP", Image.Image.copy, {}),
    ],
)
def test_every_form_of_a_page_gives_the_same_text(tmp_path, plain_text, name, convert, options):
    grey = Image.open(PROSE).convert("L")
    convert(grey).save(tmp_path / name, **options)
    page = read_one(tmp_path / name)
    assert (page.text, page.width, page.height) == (plain_text, *grey.size)


def bilevel(sample):
    return Image.open(sample).convert("L").point(lambda level: 255 * (level > 150), "1")


def test_multi_page_group_4(tmp_path):
    bilevel(VERSE).save(tmp_path / "b.tif", compression="group4", save_all=True, append_images=[bilevel(PROSE)])
    first, second = nomread.read(tmp_path / "b.tif")
    assert (first.number, second.number) == (1, 2)
    assert max(error_rate(true_text(VERSE), first), error_rate(true_text(PROSE), second)) < 0.15


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


def test_a_bad_file_costs_only_itself(tmp_path):
    folder = tmp_path / "Truyện Kiều"
    folder.mkdir()
    Image.open(VERSE).save(folder / "𡨸喃 01.TIF")
    (folder / "cut.jpg").write_bytes(VERSE.read_bytes()[:9000])
    (folder / "empty.png").touch()
    (folder / "words.jpg").write_text("not a picture", encoding="utf-8")
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    (folder / "huge.png").write_bytes(png_header(100_000, 100_000))
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(folder / "locked.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
    small = Image.open(VERSE).convert("L")
    small.save(folder / "frames.tif", compression="tiff_deflate", save_all=True, append_images=[small, small])
    with Image.open(folder / "frames.tif") as frames:
        frames.seek(1)
        start = frames.tag_v2[273][0]
    with (folder / "frames.tif").open("r+b") as file:
        file.seek(start)
        file.write(bytes(500))
    errors = run("read", folder, "-o", tmp_path / "out", status=1).stderr
    causes = {
        "cut.jpg": "truncated",
        "empty.png": "empty",
        "words.jpg": "not an image",
        "broken.pdf": "damaged",
        "huge.png": "--max-pixels",
        "locked.pdf": "encrypted",
        "frames.tif": "page 2",
    }
    for name, cause in causes.items():
        (line,) = (line for line in errors.splitlines() if name in line)
        assert cause in line
    assert len(errors.splitlines()) == len(causes) + 1
    assert [name for name, status in statuses(tmp_path / "out").items() if status == "read"] == [
        "frames-0001",
        "frames-0003",
        "𡨸喃 01",
    ]
    row = report(tmp_path / "out")["𡨸喃 01"]
    assert row["characters"] == 70 and 0.5 < row["confidence"] <= 1 and row["seconds"] > 0


def test_limits_are_adjustable(tmp_path):
    page = Image.new("L", (50, 50))
    for name in ("b.tif", "b.pdf"):
        page.save(tmp_path / name, save_all=True, append_images=[page] * 2)
        for limits, option in ((nomread.Limits(pages=2), "--max-pages"), (nomread.Limits(pixels=2000), "--max-pixels")):
            with pytest.raises(nomread.InputError, match=option):
                list(nomread.read(tmp_path / name, limits=limits))


def test_folders_go_in_natural_order_and_pass_over_clutter(tmp_path):
    names = ["10.jpg", "2.jpg", "a.jpg", "a.tif", "book.001.jpg", "book.002.jpg", "v/1.png", "v.pdf", "v-0001.jpg"]
    for name in [*names, "Thumbs.db", "._2.jpg", "2.xmp", "2.overlay.png", ".hidden/1.jpg"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = [item.name.as_posix() for item in find_inputs([tmp_path, tmp_path / "2.jpg"], READERS)]
    assert found == ["2", "10", "a.jpg", "a.tif", "book.001", "book.002", "v/1", "v-0001", "v.pdf"]


@given(
    st.sets(
        st.tuples(
            st.sampled_from("xyX"), st.sampled_from(["a", "A", "a.jpg", "b"]), st.sampled_from([".jpg", ".JPG", ".tif"])
        ),
        min_size=1,
    )
)
def test_no_two_inputs_share_a_name(files):
    paths = [Path("/scans", folder, stem + suffix) for folder, stem, suffix in sorted(files)]
    names = _distinct_names(paths, [Path(path.name) for path in paths], READERS)
    assert len({str(name).lower() for name in names}) == len(paths)


def test_a_later_run_does_not_replace_another_scan_of_the_same_name(tmp_path):
    for folder, sample in (("a", VERSE), ("b", PROSE)):
        (tmp_path / folder).mkdir()
        shutil.copy(sample, tmp_path / folder / "1.jpg")
    run("read", tmp_path / "a", "-o", tmp_path / "out")
    assert "would replace" in run("read", tmp_path / "b", "-o", tmp_path / "out", status=1).stderr
    assert "trăm năm" in (tmp_path / "out/1.txt").read_text(encoding="utf-8")


def test_page_ranges():
    assert [n for n in range(1, 13) if any(n in span for span in parse_pages("3-5, 8,11-"))] == [3, 4, 5, 8, 11, 12]
    for wrong in ("", "0", "5-3", "a", "1-2-3"):
        with pytest.raises(nomread.UsageError):
            parse_pages(wrong)


@pytest.mark.parametrize("name", ["p.HEIC", "renamed.jpg"])
def test_a_phones_heic_is_read_upright(tmp_path, plain_text, name):
    pillow_heif.register_heif_opener()
    Image.open(PROSE).transpose(Image.Transpose.ROTATE_90).save(
        tmp_path / name, "HEIF", exif=turned_exif().tobytes(), quality=90
    )
    page = read_one(tmp_path / name)
    assert page.rotation == 0 and error_rate(plain_text.replace("\n", ""), page) < 0.03


def test_a_zip_is_a_book_whose_unreadable_members_are_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "b.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, sample in (("x/10.jpg", PROSE), ("../2.jpg", VERSE), ("__MACOSX/x/._2.jpg", VERSE)):
            archive.writestr(name, sample.read_bytes())
        for name, content in (("x/11.gif", b"GIF89a"), ("x/12.png", bytes(7_000_000)), ("x/notes.txt", b"")):
            archive.writestr(name, content)
    said = run(
        "read", tmp_path / "b.zip", "-o", tmp_path / "out", "-f", "txt,pdf", "--max-pixels", 2_000_000, status=1
    ).stderr
    assert "x/11.gif: not an image" in said and "x/12.png unpacks to 7,000,000 bytes" in said and "4 pages" in said
    assert "trăm năm" in (tmp_path / "out" / "b-0001.txt").read_text(encoding="utf-8")
    assert PROSE.read_bytes() in (tmp_path / "out" / "b.pdf").read_bytes()
    assert (
        "more pages than the limit"
        in run("read", tmp_path / "b.zip", "-o", tmp_path / "few", "--max-pages", 3, status=1).stderr
    )


def test_whatever_looks_like_a_page_and_is_passed_over_is_named(tmp_path):
    (scans := tmp_path / "scans").mkdir()
    for name in ("1.jpg", "1.CR2", "2.gif", "IMG_0003"):
        (scans / name).write_bytes(VERSE.read_bytes())
    (scans / "README").write_text("not a page", encoding="utf-8")
    outcomes = read_here(scans, tmp_path / "out")
    assert {own.source.name: own.status for own in outcomes} == {
        "1.jpg": "read",
        "1.CR2": "",
        "2.gif": "failed",
        "IMG_0003": "failed",
    }


@pytest.mark.parametrize(
    "names", ["卷一 卷二 卷三 卷九 卷十 卷十一 卷廿 卷一百", "卷上 卷中 卷下", "卷之二p9 卷之二p10 卷之十p1"]
)
def test_han_numerals_go_in_the_order_of_their_values(names):
    assert sorted(set(names.split()), key=lambda name: natural_order(Path(f"{name}.jpg"))) == names.split()


def enlarged(path, factor):
    with Image.open(PROSE) as image:
        image.resize((image.width * factor + 3, image.height * factor + 1)).save(path)
    return path


def test_a_large_jpeg_is_read_without_being_decoded_in_full(tmp_path):
    path = enlarged(tmp_path / "large.jpg", 8)
    with closing(Opener(READERS, nomread.Limits())) as opener:
        scan = opener.load(path, None)
    page = Pipeline(Registry(nomread.Settings())).read(scan)
    assert scan.tile
    whole = read_one(Image.open(path))
    assert (page.width, page.height) == (whole.width, whole.height)
    assert error_rate("".join(whole.text.split()), page) < 0.02
    assert np.abs(np.subtract([g.box for g in page.glyphs], [g.box for g in whole.glyphs])).mean() < 8
    assert np.array_equal(scan, Image.open(path))


def test_a_large_jpeg_that_is_cut_short_is_named(tmp_path):
    path = enlarged(tmp_path / "large.jpg", 8)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(nomread.InputError, match=r"large\.jpg.*truncated"):
        list(nomread.read(path))
