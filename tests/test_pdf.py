"""PDF in and searchable PDF out, checked with pdfium and pdftotext."""

import shutil
import subprocess

import numpy as np
import pikepdf
import pypdfium2
import pytest
from conftest import IN_CI, PROSE, VERSE, error_rate, run, true_text
from PIL import Image, ImageOps

import nomread
from nomread.formats.pdf import write


def assert_text_is_in_place(pdf_page, page):
    """Every column and its reading can be found, and each character lies on its image."""
    text, bitmap = pdf_page.get_textpage(), pdf_page.render(page.width / pdf_page.get_width())
    whole, to_pixels = text.get_text_range(), bitmap.get_posconv(pdf_page).to_bitmap
    for line in page.lines:
        assert text.search(line.reading).get_next()
        # pdfium counts in UTF-16 units. Its own search cannot match a surrogate pair, so viewers search this text.
        index = len(whole[: whole.index(line.text)].encode("utf-16-le")) // 2
        for glyph in line.glyphs:
            left, bottom, right, top = text.get_charbox(index, loose=True)
            assert glyph.box.contains(*to_pixels((left + right) / 2, (top + bottom) / 2))
            index += len(glyph.text.encode("utf-16-le")) // 2


def test_pdfium_finds_the_text_in_place(results):
    assert_text_is_in_place(
        pypdfium2.PdfDocument(results / "book.pdf")[3], nomread.load(results / "synthetic-verse.nomread.json")
    )


@pytest.mark.skipif(not shutil.which("pdftotext") and not IN_CI, reason="pdftotext is not installed")
def test_pdftotext_gives_whole_columns_and_readings(results):
    text = subprocess.run(
        ["pdftotext", results / "book.pdf", "-"], capture_output=True, encoding="utf-8", check=True
    ).stdout
    for name in ("verse", "prose"):
        for line in nomread.load(results / f"synthetic-{name}.nomread.json").lines:
            assert line.text in text and line.reading in text


def test_scans_are_not_degraded(results):
    with pikepdf.open(results / "book.pdf") as pdf:
        assert pdf.pages[3].Resources.XObject.Scan.read_raw_bytes() == VERSE.read_bytes()
        assert pdf.pages[0].Resources.XObject.Scan.read_bytes() == bytes([230]) * 300 * 400


@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_photograph_with_exif_rotation_is_shown_upright(tmp_path, orientation):
    exif, stored = Image.Exif(), Image.open(VERSE)
    exif[274] = orientation
    stored.save(tmp_path / "p.jpg", exif=exif)
    shown = ImageOps.exif_transpose(Image.open(tmp_path / "p.jpg")).convert("L")
    result = nomread.Result(nomread.Page("p.jpg", *shown.size), tmp_path / "p", None)
    write(nomread.Book("b", tmp_path, lambda: iter([result])), tmp_path / "b.pdf")
    drawn = pypdfium2.PdfDocument(tmp_path / "b.pdf")[0].render(150 / 72).to_pil().convert("L").resize(shown.size)
    assert np.abs(np.asarray(drawn, float) - np.asarray(shown)).mean() < 8


def test_a_pdf_is_read_at_its_own_resolution_and_made_searchable_beside_itself(tmp_path):
    scans = [Image.open(VERSE), Image.open(PROSE).transpose(Image.Transpose.ROTATE_90), Image.open(VERSE)]
    scans[0].save(tmp_path / "flat.pdf", save_all=True, append_images=scans[1:], resolution=211, quality=90)
    with pikepdf.open(tmp_path / "flat.pdf") as pdf:
        pdf.pages[1].Rotate = 90
        pdf.save(tmp_path / "book.pdf")
    (tmp_path / "flat.pdf").unlink()
    source = (tmp_path / "book.pdf").read_bytes()
    for _ in range(2):  # the second run must pass over the first one's output
        run("read", tmp_path, "-o", tmp_path, "--pages", "1-2", "-f", "pdf,overlay", "-j", 1)
    assert sorted(path.name for path in tmp_path.glob("*.json")) == ["book-0001.nomread.json", "book-0002.nomread.json"]
    assert (tmp_path / "book.pdf").read_bytes() == source
    searchable = pypdfium2.PdfDocument(tmp_path / "book-searchable.pdf")
    assert len(searchable) == 3
    for number, sample in ((1, VERSE), (2, PROSE)):
        page = nomread.load(tmp_path / f"book-000{number}.nomread.json")
        assert (page.width, page.height, page.rotation) == (*Image.open(sample).size, 0)
        assert error_rate(true_text(sample), page) < 0.1
        assert_text_is_in_place(searchable[number - 1], page)
