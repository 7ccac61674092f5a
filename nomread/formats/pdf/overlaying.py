"""Laying the text over a source PDF's own pages, which leaves their images, bookmarks and encryption as they are."""

import tempfile
from pathlib import Path
from typing import IO, Any

import numpy as np
from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from nomread.formats.pdf.archival import ORIENTATIONS, dublin_core
from nomread.formats.pdf.hidden_text import OUR_LAYER, remove_hidden_text
from nomread.formats.pdf.streaming import PdfWriter
from nomread.formats.pdf.text_layer import blank_font, text_layer
from nomread.plugin.file_types import Book

_AGAINST_ROTATION = {90: ORIENTATIONS[8], 180: ORIENTATIONS[3], 270: ORIENTATIONS[6]}


def _write_layers(book: Book, file: IO[bytes]) -> dict[int, str]:
    """A PDF whose catalogue lists each page's text by the page's number. Returns the pages' labels."""
    pdf, layers, labels = PdfWriter(file), {}, {}
    font = blank_font(pdf)
    for result in book.results():
        labels[number := result.page.number or 1] = result.label
        if result.page.regions:
            result.check_source()
            layers[str(number)] = text_layer(pdf, result.page, font)
    pdf.finish({"Pages": pdf.add({"Type": "Pages", "Kids": [], "Count": 0}), "Layers": layers}, {})
    return labels


def _lay(pdf: Pdf, page: Page, number: int, layer: Object) -> None:
    boxes: tuple[Any, Any] = page.mediabox, page.cropbox
    media, crop = (np.sort(np.reshape([*map(float, box)], (2, 2)), axis=0) for box in boxes)
    (x0, y0), (x1, y1) = np.maximum(media[0], crop[0]), np.minimum(media[1], crop[1])
    remove_hidden_text(pdf, page, max(1, (x1 - x0) * (y1 - y0)))
    # The page was read as displayed, so the layer is turned against the page's own rotation.
    turn = _AGAINST_ROTATION.get(int(page.obj.get("/Rotate", 0)) % 360, ORIENTATIONS[1])
    name = page.add_resource(layer, Name.XObject, Name(f"{OUR_LAYER}{number}"))
    to_page = f"{x1 - x0:.4f} 0 0 {y1 - y0:.4f} {x0:.4f} {y0:.4f}"
    to_unit = f"{1 / int(layer.BBox[2]):.9f} 0 0 {1 / int(layer.BBox[3]):.9f} 0 0"
    page.contents_add(pdf.make_stream(b"q\n"), prepend=True)
    page.contents_add(pdf.make_stream(f"\nQ q {to_page} cm {turn} cm {to_unit} cm {name} Do Q".encode()))


def _describe(pdf: Pdf, book: Book, source: Path) -> None:
    """The source's own title stays, unless the book has been given one."""
    fields: dict[str, Any] = dublin_core(book)
    if book.title == source.stem and Name.Title in pdf.docinfo:
        del fields["title"]
    if "title" in fields:
        pdf.docinfo[Name.Title] = fields["title"]
    if fields:
        with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            for name, text in fields.items():
                metadata[f"dc:{name}"] = {text} if name == "publisher" else text


def write_over(book: Book, source: Path, path: Path) -> None:
    with tempfile.TemporaryFile() as scratch, Pdf.open(source) as pdf:
        labels, pages = _write_layers(book, scratch), list(pdf.pages)
        scratch.seek(0)
        with Pdf.open(scratch) as layers:
            for name, layer in layers.Root.Layers.items():
                _lay(pdf, pages[int(name[1:]) - 1], int(name[1:]), pdf.copy_foreign(layer))
            numbers, ranges = range(1, len(pages) + 1), list[object]()
            for place, number in enumerate(numbers[::-1] if book.reversed else numbers):
                ranges += [place, Dictionary(P=labels.get(number) or f"[{number}]")]
            pdf.Root.PageLabels = Dictionary(Nums=Array(ranges))
            if book.reversed:
                pdf.pages.reverse()
            _describe(pdf, book, source)
            with path.open("wb") as file:
                pdf.save(file, encryption=pdf.is_encrypted, deterministic_id=not pdf.is_encrypted, min_version="1.5")
