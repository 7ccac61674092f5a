"""PDF in and searchable PDF out, checked with pdfium and pdftotext."""

import os
import re
import subprocess
import tracemalloc
import zlib

import numpy as np
import pikepdf
import pillow_heif
import pypdfium2
import pytest
from conftest import IN_CI, PROSE, VERSE, error_rate, program, read_here, run, true_text
from leaves import correct, stored
from PIL import Image, ImageCms, ImageOps

import nomread
from nomread.formats.pdf.book import write, write_access_copy
from nomread.plugin.registry import Registry
from nomread.results.receipts import Files
from nomread.results.store import Store


def write_pdf(*scans, writer=write):
    """Of the scans alone, as `b.pdf` beside the first."""
    store, path = Store(Registry(nomread.Settings())), scans[0].with_name("b.pdf")
    pages = [(nomread.Page(own.name, *store.opener.load(own, None).size), Files(own.with_name("p"))) for own in scans]
    writer(nomread.Book("b", path.parent, lambda: (store.result(*page) for page in pages)), path)
    return path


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


PDF_JS = """
const { getDocument } = await import(process.argv[1]);
const pdf = await getDocument({ url: process.argv[2], verbosity: 0 }).promise;
for (let number = 1; number <= pdf.numPages; number++) {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  console.log(items.map((item) => item.str).join(" "), "\\f");
}
"""


def pages_of(path, viewer="pdfium"):
    if viewer == "pdfium":
        return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())]
    if viewer == "pdf.js" and "PDFJS" not in os.environ and not IN_CI:
        pytest.skip("PDFJS does not name the folder of the npm package pdfjs-dist")
    if viewer == "pdf.js":
        command = [
            program("node"),
            "--input-type=module",
            "-e",
            PDF_JS,
            f"{os.environ['PDFJS']}/legacy/build/pdf.mjs",
            path,
        ]
    else:
        command = [program("pdftotext"), path, "-"]
    return subprocess.check_output(command, encoding="utf-8").split("\f")


@pytest.mark.parametrize("viewer", ["pdfium", "pdf.js", "pdftotext"])
def test_copied_text_comes_in_reading_order(results, viewer):
    for name, text in zip(("leaf", "prose", "verse"), pages_of(results / "book.pdf", viewer)[1:], strict=False):
        lines = nomread.load(results / f"synthetic-{name}.nomread.json").lines
        assert "".join(line.text for line in lines[:4]) in "".join(text.split())
        assert re.search(".*".join(line.text for line in lines), text, re.DOTALL)
        assert all(line.reading in text for line in lines)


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
    write_pdf(tmp_path / "p.jpg")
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


def sixteen_bits(grey, scale, white_is_zero=False):
    return Image.fromarray(np.asarray(ImageOps.invert(grey) if white_is_zero else grey, np.uint16) * scale)


PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SCANS = {
    "12-bits.tif": (lambda grey: sixteen_bits(grey, 16), {"compression": "tiff_adobe_deflate"}),
    "white-is-zero.tif": (lambda grey: sixteen_bits(grey, 257, white_is_zero=True), {"tiffinfo": {262: 0}}),
    "group-4.tif": (lambda grey: grey.point(lambda level: 255 * (level > 140), "1"), {"compression": "group4"}),
    "jpeg.tif": (lambda grey: ImageOps.colorize(grey, "navy", "wheat"), {"compression": "jpeg"}),
    "colour.jfif": (lambda grey: ImageOps.colorize(grey, "navy", "wheat"), {"icc_profile": PROFILE}),
    "cmyk.jpg": (lambda grey: grey.convert("CMYK"), {}),
    "wavelet.jpf": (lambda grey: grey, {"quality_layers": [20]}),
    "lossy.webp": (lambda grey: ImageOps.colorize(grey, "navy", "wheat"), {"quality": 60}),
    "phone.heic": (lambda grey: ImageOps.colorize(grey, "navy", "wheat"), {"quality": 50}),
    "palette.png": (lambda grey: grey.quantize(4), {}),
    "grey.png": (lambda grey: grey, {}),
}


@pytest.fixture(scope="module")
def scans(tmp_path_factory):
    pillow_heif.register_heif_opener()
    folder, grey = tmp_path_factory.mktemp("scans"), Image.open(PROSE).convert("L")
    for name, (convert, options) in SCANS.items():
        convert(grey).save(folder / name, **options)
    return folder


@pytest.mark.parametrize("name", SCANS)
def test_a_scan_keeps_its_look_and_about_its_size(scans, name):
    path, grey = write_pdf(scans / name), Image.open(PROSE).convert("L")
    meant = grey if "bits" in name or "zero" in name else Image.open(scans / name).convert("L")
    drawn = pypdfium2.PdfDocument(path.read_bytes())[0].render(4).to_pil().convert("L")
    small = (np.asarray(own.resize((100, 140), Image.Resampling.BOX), float) for own in (meant, drawn))
    assert np.abs(np.subtract(*small)).mean() < 5
    assert path.stat().st_size < 1.3 * (scans / name).stat().st_size + 6000


def test_pdfs_from_images_are_pdf_a(scans, results):
    whole = write_pdf(*(scans / name for name in SCANS)).rename(scans / "whole.pdf")
    small = write_pdf(*(scans / name for name in SCANS), writer=write_access_copy)
    command = [program("verapdf"), "--flavour", "2b", "--format", "text", "-v", whole, small, results / "book.pdf"]
    said = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    assert [line.split()[0] for line in said.splitlines()] == ["PASS"] * 3, said


@pytest.mark.parametrize("name", ["p.tif", "p.jpg"])
@pytest.mark.parametrize(("orientation", "inches"), [(1, (2, 3)), (6, (3, 2))])
def test_unequal_resolutions_keep_the_pages_shape(tmp_path, name, orientation, inches):
    exif = Image.Exif()
    exif[274] = orientation
    Image.new("L", (408, 294), 200).save(tmp_path / name, dpi=(204, 98), exif=exif)
    assert pypdfium2.PdfDocument(write_pdf(tmp_path / name))[0].get_size() == pytest.approx(
        np.multiply(inches, 72), abs=0.1
    )


def test_an_access_copy_is_small_and_of_the_same_size_on_paper(tmp_path):
    Image.open(PROSE).resize((2400, 3600)).save(tmp_path / "p.png", dpi=(400, 400), compress_level=1)
    path = write_pdf(tmp_path / "p.png", writer=write_access_copy)
    assert path.stat().st_size < 300_000 and pypdfium2.PdfDocument(path)[0].get_size() == pytest.approx(
        (432, 648), abs=0.1
    )


def test_memory_does_not_grow_with_the_pages(tmp_path):
    Image.effect_noise((1000, 1000), 60).save(scan := tmp_path / "p.jpg", quality=95)
    tracemalloc.start()
    write_pdf(*[scan] * 40)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * scan.stat().st_size


def scanned_pdf(path, before="", after="", **options):
    Image.open(VERSE).save(path, resolution=150)
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        page, font = (
            pdf.pages[0],
            pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica),
        )
        page.Resources.Font = pikepdf.Dictionary(H=font)
        form = pdf.make_stream(b"BT 3 Tr /H 9 Tf 9 60 Td (FORM) Tj ET", Subtype=pikepdf.Name.Form, BBox=[0, 0, 99, 99])
        page.Resources.XObject.Old = form
        page.contents_add(pdf.make_stream(before.encode() + b"\n"), prepend=True)
        page.contents_add(pdf.make_stream(after.encode()))
        pdf.save(path, **options)
    return path


def test_hidden_text_is_replaced_and_visible_text_stays(tmp_path):
    after = "q BT 3 Tr /H 9 Tf 9 40 Td (HIDDEN) Tj ET Q /Old Do BT /H 4 Tf 2 2 Td (STAMP) Tj ET"
    source = scanned_pdf(tmp_path / "b.pdf", "BT /H 9 Tf 9 20 Td (UNDER) Tj ET", after)
    assert all(word in pages_of(source)[0] for word in ("UNDER", "HIDDEN", "FORM", "STAMP"))
    for name in ("first", "second"):
        read_here(source, tmp_path / name, formats=("pdf",))
        source = tmp_path / name / "b.pdf"
        assert re.findall("[A-Z]{4,}", pages_of(source)[0]) == ["STAMP"]
    with pikepdf.open(source) as pdf:
        assert sum("Nomread" in str(own.operands) for own in pikepdf.parse_content_stream(pdf.pages[0], "Do")) == 1
    assert pages_of(source)[0].count("trăm năm") == 1


def test_encryption_is_kept_or_else_named(tmp_path):
    restricted = pikepdf.Encryption(owner="secret", user="", allow=pikepdf.Permissions(modify_other=False))
    outcomes = read_here(
        scanned_pdf(tmp_path / "b.pdf", encryption=restricted), tmp_path / "out", ("pdf", "access-pdf")
    )
    with pikepdf.open(tmp_path / "out" / "b.pdf") as pdf:
        assert pdf.is_encrypted and not pdf.allow.modify_other
    assert [own.source.name for own in outcomes if "encryption" in own.cause] == ["b.access.pdf"]


@pytest.mark.parametrize("kind", ["/Mask", "/SMask", "strips"])
def test_a_layered_pdf_is_read_at_its_sharpest_layer(tmp_path, kind):
    ink = Image.open(VERSE).convert("L").resize((800, 1200)).point(lambda level: 255 * (level > 140), "1")
    with pikepdf.new() as pdf:

        def picture(image, **more):
            depth = {"BitsPerComponent": 1 if image.mode == "1" else 8, "Filter": pikepdf.Name.FlateDecode}
            more = more or {"ColorSpace": pikepdf.Name.DeviceGray}
            shape = {"Subtype": pikepdf.Name.Image, "Width": image.width, "Height": image.height}
            return pdf.make_stream(zlib.compress(image.tobytes()), **shape, **depth, **more)

        pictures, content = {"/Paper": picture(Image.new("L", (100, 150), 230))}, "q 200 0 0 300 0 0 cm /Paper Do "
        if kind == "strips":
            pictures |= {
                f"/S{n}": picture(ink.crop((0, 100 * n, 800, 100 * n + 100)), ImageMask=True) for n in range(12)
            }
            content += "Q " + " ".join(f"q 200 0 0 25 0 {275 - 25 * n} cm /S{n} Do Q" for n in range(12))
        else:
            pictures["/Ink"], content = picture(Image.new("L", (100, 150), 20)), content + "/Ink Do Q"
            pictures["/Ink"][kind] = (
                picture(ink, ImageMask=True) if kind == "/Mask" else picture(ImageOps.invert(ink.convert("L")))
            )
        page = pdf.add_blank_page(page_size=(200, 300))
        page.Resources, page.Contents = (
            pikepdf.Dictionary(XObject=pikepdf.Dictionary(pictures)),
            pdf.make_stream(content.encode()),
        )
        pdf.save(tmp_path / "b.pdf")
    (read,) = nomread.read(tmp_path / "b.pdf")
    assert (read.width, read.height) == ink.size and error_rate(true_text(VERSE), read) < 0.15


def test_corrections_keep_their_frame_when_a_pdf_comes_to_be_drawn_finer(tmp_path, monkeypatch):
    source, out = scanned_pdf(tmp_path / "b.pdf"), tmp_path / "out"
    with monkeypatch.context() as earlier:
        earlier.setattr("nomread.inputs.pdf._scale", lambda *_: 1.5)
        read_here(source, out)
    correct(out, "b-0001")
    before = stored(out, "b-0001")
    read_here(source, out, formats=("image",), force=True)
    after = stored(out, "b-0001")
    assert (after.width, after.text[1], len(after.glyphs)) == (before.width, "龜", len(before.glyphs))
    assert Image.open(out / "b-0001.image.jpg").width == before.width


@pytest.mark.parametrize("viewer", ["pdfium", "pdf.js"])
def test_narrow_columns_side_by_side_stay_on_the_page(tmp_path, viewer):
    def column(text, x, width):
        boxes = [nomread.Box(x, 20 + 40 * row, x + width, 58 + 40 * row) for row in range(len(text))]
        glyphs = tuple(nomread.Glyph(box, (nomread.Candidate(own, 1),)) for box, own in zip(boxes, text, strict=True))
        return nomread.Line(nomread.Box.around(boxes), glyphs)

    lines = (column("天地玄黃宇宙", 200, 18), column("日月盈昃辰宿", 180, 18), column("寒來暑往秋收", 120, 38))
    page = nomread.Page("p.png", 300, 280, regions=(nomread.Region(nomread.Box(120, 20, 218, 258), lines=lines),))
    result = nomread.Result(page, tmp_path / "p", lambda: Image.new("L", (300, 280), 255))
    write(nomread.Book("b", tmp_path, lambda: iter([result])), tmp_path / "b.pdf")
    assert "".join(pages_of(tmp_path / "b.pdf", viewer)[0].split()) == "".join(line.text for line in lines)
