"""Writing TEI P5: a book's text with its readings, tied to zones on the scans."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from nomread.document.page import DOUBTFUL, Box, Line, Page, Region
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.plugin.file_types import Book
from nomread.version import VERSION

_ID, _LANG = f"{{{markup.XML}}}id", f"{{{markup.XML}}}lang"


def _line(parent: Element, line: Line, zone: str, anchors: Mapping[Box, str]) -> None:
    holder = add(parent, "note", place="inline") if line.note else parent
    add(holder, "lb", facs=f"#{zone}")
    choice = add(holder, "choice")
    original = add(choice, "orig", "", **{_LANG: line.language})
    for glyph in line.glyphs:
        if glyph.confidence < DOUBTFUL:
            add(original, "unclear", glyph.text, cert="low").tail = ""
        elif len(original):
            original[-1].tail = (original[-1].tail or "") + glyph.text
        else:
            original.text = (original.text or "") + glyph.text
        if glyph.box in anchors:
            add(original, "anchor", **{_ID: anchors[glyph.box]}).tail = ""
    add(choice, "reg", line.reading, **{_LANG: "vi-Latn"})


def _anchors(page: Page, prefix: str) -> dict[Box, str]:
    """An identifier for each character that a gloss stands beside."""
    glossed = {line.beside for line in page.all_lines}
    return {glyph.box: f"{prefix}a{number}" for number, glyph in enumerate(page.glyphs, 1) if glyph.box in glossed}


def _holder(body: Element, region: Region, anchors: Mapping[Box, str]) -> Element:
    if region.role == "gloss":
        targets = [f"#{anchors[line.beside]}" for line in region.lines if line.beside and line.beside in anchors]
        return add(body, "note", place="interlinear", target=" ".join(targets) or None)
    return body if region.role == "body" else add(body, "fw" if region.role == "fold" else "note", place="margin")


def write(book: Book, path: Path) -> None:
    tei = markup.root("TEI", "http://www.tei-c.org/ns/1.0")
    about = add(add(tei, "teiHeader"), "fileDesc")
    add(add(about, "titleStmt"), "title", markup.writable(book.title))
    add(add(about, "publicationStmt"), "p", "Unpublished")
    add(add(about, "sourceDesc"), "p", f"Read from scans by nomread {VERSION}")
    facsimile, body = add(tei, "facsimile"), add(add(add(tei, "text"), "body"), "ab")
    for order, result in enumerate(book.results(), 1):
        page = result.page
        surface = add(facsimile, "surface", **{_ID: f"p{order}"}, ulx=0, uly=0, lrx=page.width, lry=page.height)
        add(
            surface,
            "graphic",
            url=quote(page.source, errors="surrogateescape") + (f"#page={page.number}" if page.number else ""),
        )
        add(body, "pb", n=page.number or order, facs=f"#p{order}")
        if result.fault and not page.regions:
            add(add(body, "gap", reason="unread", extent="page"), "desc", markup.writable(result.fault))
        anchors = _anchors(page, f"p{order}")
        for _, region, lines in markup.numbered(page):
            holder = _holder(body, region, anchors)
            for name, line in lines:
                edges = dict(zip(("ulx", "uly", "lrx", "lry"), markup.whole(line.box), strict=True))
                add(surface, "zone", **{_ID: f"p{order}{name}"}, **edges)
                _line(holder, line, f"p{order}{name}", anchors)
    path.write_bytes(markup.serialise(tei))
