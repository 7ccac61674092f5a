"""Writing a searchable PDF: the scans as they are, under an invisible text layer."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from pikepdf import Array, Dictionary, Name, Object, Pdf
from PIL import ExifTags, Image

from nomread.formats.markup import writable
from nomread.formats.pdf_text import blank_font, text_layer
from nomread.inputs.images import grey_or_rgb, unguarded
from nomread.plugin.file_types import Book, Result

_BYTES_PER_PART = 100_000_000
"""New images are held in memory only until this many are ready to go to a scratch file."""
_LONGEST_SIDE = 14_400
_SPACES = {
    "1": Name.DeviceGray,
    "L": Name.DeviceGray,
    "I;16": Name.DeviceGray,
    "RGB": Name.DeviceRGB,
    "CMYK": Name.DeviceCMYK,
}
# For each EXIF orientation, the map that puts the stored image's unit square upright.
_ORIENTATIONS = {
    1: "1 0 0 1 0 0",
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}


def _image(pdf: Pdf, image: Image.Image, data: bytes, compression: Name) -> Object:
    stream = pdf.make_stream(
        data,
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=image.width,
        Height=image.height,
        ColorSpace=_SPACES[image.mode],
        BitsPerComponent={"1": 1, "I;16": 16}.get(image.mode, 8),
        Filter=compression,
    )
    components = len(image.getbands())
    if (profile := image.info.get("icc_profile")) and {b"GRAY": 1, b"RGB ": 3, b"CMYK": 4}.get(
        profile[16:20]
    ) == components:
        stream.ColorSpace = Array([Name.ICCBased, pdf.make_stream(profile, N=components)])
    return stream


def _embed(pdf: Pdf, result: Result) -> tuple[Object, int, float]:
    """The scan, its EXIF orientation and its resolution. JPEG and JPEG 2000 keep their bytes; the rest is lossless."""
    if not result.fault and result.source.suffix.lower() in (".jpg", ".jpeg", ".jp2"):
        result.check_source()
        with unguarded(), Image.open(result.source) as stored:
            compression = {"JPEG": Name.DCTDecode, "MPO": Name.DCTDecode, "JPEG2000": Name.JPXDecode}.get(
                stored.format or ""
            )
            if compression is not None and stored.mode in ("L", "RGB"):
                orientation = stored.getexif().get(ExifTags.Base.Orientation, 1)
                return _image(pdf, stored, result.source.read_bytes(), compression), orientation, _resolution(stored)
    scan = result.scan()
    resolution = _resolution(scan)
    if scan.mode not in _SPACES or scan.has_transparency_data:
        scan = grey_or_rgb(scan)
    pixels = np.asarray(scan).astype(">u2").tobytes() if scan.mode == "I;16" else scan.tobytes()
    return _image(pdf, scan, zlib.compress(pixels, 3), Name.FlateDecode), 1, resolution


def _resolution(image: Image.Image) -> float:
    stated = float(image.info.get("dpi", (0,))[0])
    return stated if stated > 96 else 150.0  # cameras and editors write 72 or 96 when they do not know


def _add_page(pdf: Pdf, result: Result, font: Object) -> int:
    """Returns the bytes that the page holds."""
    image, orientation, resolution = _embed(pdf, result)
    width, height = result.page.width, result.page.height
    scale = min(max(72 / resolution, 4 / min(width, height)), _LONGEST_SIDE / max(width, height))
    page = pdf.add_blank_page()
    page.MediaBox = Array([0, 0, width * scale, height * scale])
    page.Resources = Dictionary(XObject=Dictionary(Scan=image, Text=text_layer(pdf, result.page, font)))
    upright = _ORIENTATIONS.get(orientation, _ORIENTATIONS[1])
    page.Contents = pdf.make_stream(
        f"{scale:.6f} 0 0 {scale:.6f} 0 0 cm q {width} 0 0 {height} 0 0 cm {upright} cm /Scan Do Q /Text Do".encode()
    )
    return len(image.get_raw_stream_buffer())


def _parts(book: Book, scratch: Path, labels: dict[int, str]) -> Iterator[Path]:
    results, count = book.results(), 0
    while True:
        with Pdf.new() as pdf:
            font, held = blank_font(pdf), 0
            while held < _BYTES_PER_PART and (result := next(results, None)):
                held += _add_page(pdf, result, font)
                labels[len(labels)] = result.label
            if not held:
                return
            count += 1
            pdf.save(scratch / f"{count}.pdf")
        yield scratch / f"{count}.pdf"


def _add_text(pdf: Pdf, book: Book, labels: dict[int, str]) -> None:
    """Lay the text over the source PDF's own pages, which leaves their images and bookmarks untouched."""
    font, pages = blank_font(pdf), list(pdf.pages)
    for result in book.results():
        number = result.page.number or 1
        labels[len(pages) - number if book.reversed else number - 1] = result.label
        if not result.page.regions:
            continue
        result.check_source()
        read, page = result.page, pages[number - 1]
        media, crop = (np.sort(np.reshape([*map(float, box)], (2, 2)), axis=0) for box in (page.mediabox, page.cropbox))
        (x0, y0), (x1, y1) = np.maximum(media[0], crop[0]), np.minimum(media[1], crop[1])
        # The page was read as displayed, so the layer is turned against the page's own rotation.
        turn = _ORIENTATIONS[{90: 8, 180: 3, 270: 6}.get(int(page.obj.get("/Rotate", 0)) % 360, 1)]
        name = page.add_resource(text_layer(pdf, read, font), Name.XObject, Name(f"/NomreadText{read.number}"))
        to_page = f"{x1 - x0:.4f} 0 0 {y1 - y0:.4f} {x0:.4f} {y0:.4f}"
        to_unit = f"{1 / read.width:.9f} 0 0 {1 / read.height:.9f} 0 0"
        page.contents_add(pdf.make_stream(b"q\n"), prepend=True)
        page.contents_add(pdf.make_stream(f"\nQ q {to_page} cm {turn} cm {to_unit} cm {name} Do Q".encode()))
    if book.reversed:
        pdf.pages.reverse()


def _label_pages(pdf: Pdf, labels: dict[int, str]) -> None:
    """A page that has not been read shows its position."""
    ranges: list[object] = []
    for place in range(len(pdf.pages)):
        ranges += [place, Dictionary(P=labels.get(place) or f"[{place + 1}]")]
    pdf.Root.PageLabels = Dictionary(Nums=Array(ranges))


def write(book: Book, path: Path) -> None:
    source, labels = next(book.results()).source, dict[int, str]()
    with ExitStack() as stack:
        if source.suffix.lower() == ".pdf":
            pdf = stack.enter_context(Pdf.open(source))
            _add_text(pdf, book, labels)
        else:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="nomread-")))
            pdf = stack.enter_context(Pdf.new())
            for part in _parts(book, scratch, labels):
                pdf.pages.extend(stack.enter_context(Pdf.open(part)).pages)
        if book.title != source.stem or Name.Title not in pdf.docinfo:
            pdf.docinfo[Name.Title] = writable(book.title)
        _label_pages(pdf, labels)
        with path.open("wb") as file:
            pdf.save(file, deterministic_id=True, min_version="1.5")
