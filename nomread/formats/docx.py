"""A whole book as a Word document: Hán-Nôm beside Quốc ngữ, with footnotes and a table of variants."""

import copy
import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from nomread.document.errors import InputError
from nomread.document.page import DOUBTFUL
from nomread.edition.flow import Block, FolioMark, Item, Note, blocks, items_of
from nomread.edition.typesetting import SetPage, Word, set_pages
from nomread.formats import font, markup
from nomread.formats.markup import Element
from nomread.formats.pictures import glyph_png
from nomread.formats.word_package import RELATIONSHIP, Package, child, word_root
from nomread.inputs.images import grey_or_rgb
from nomread.plugin.file_types import Book

_TEMPLATES = Path(__file__).with_name("templates")
# In twentieths of a point.
_A4, _MARGIN = (11906, 16838), 1134
_TEXT_COLUMNS, _VARIANT_COLUMNS = (1150, 3700, 4788), (900, 950, 2400, 2694, 2694)
_ROWS_IN_A_TABLE = 200
"""Word processors lay out a long table very slowly."""
_PICTURE_SIDE = {"document": 180_000, "footnotes": 130_000}
"""In English Metric Units, 12,700 to a point."""


def _paragraph(parent: Element, style: str) -> Element:
    paragraph = child(parent, "p")
    child(child(paragraph, "pPr"), "pStyle", val=style)
    return paragraph


def _run(paragraph: Element, text: str = "", style: str = "") -> Element:
    run = child(paragraph, "r")
    if style:
        child(child(run, "rPr"), "rStyle", val=style)
    if text:
        child(run, "t", markup.writable(text)).set(f"{{{markup.XML}}}space", "preserve")
    return run


class _Tables:
    """Rows under one another, in as many tables as they need."""

    def __init__(self, body: Element, widths: Sequence[int], styles: Sequence[str]) -> None:
        self._body, self._widths, self._rows = body, widths, 0
        self._empty_row = child(word_root("tbl"), "tr")
        for width, style in zip(widths, styles, strict=True):
            cell = child(self._empty_row, "tc")
            child(child(cell, "tcPr"), "tcW", w=width, type="dxa")
            _paragraph(cell, style)

    def row(self) -> list[Element]:
        """The paragraph of each cell of a new row."""
        if self._rows % _ROWS_IN_A_TABLE == 0:
            if self._rows:
                _paragraph(self._body, "Joint")
            self._table = child(self._body, "tbl")
            properties, grid = child(self._table, "tblPr"), child(self._table, "tblGrid")
            child(properties, "tblW", w=sum(self._widths), type="dxa")
            child(properties, "tblLayout", type="fixed")
            for width in self._widths:
                child(grid, "gridCol", w=width)
        self._table.append(row := copy.deepcopy(self._empty_row))
        self._rows += 1
        return [cell[-1] for cell in row]


class _Document:
    def __init__(self, title: str) -> None:
        self._package, self._characters = Package(), set(title)
        self._root, self._footnotes, self._notes = word_root("document"), word_root("footnotes"), 0
        self._body = child(self._root, "body")
        self._pictures: dict[int, bytes] = {}
        """By the `id` of each word that needs one and has yet to be written."""
        self._picture: Any = markup.parse(_TEMPLATES / "picture.xml")
        self._variants: list[tuple[str, ...]] = []
        for number, kind in enumerate(("separator", "continuationSeparator"), -1):
            child(_run(child(child(self._footnotes, "footnote", type=kind, id=number), "p")), kind)
        _run(_paragraph(self._body, "Title"), title)
        self._text = _Tables(self._body, _TEXT_COLUMNS, ("Number", "HanNom", "QuocNgu"))

    def items(self, page: SetPage) -> Iterator[Item]:
        """A page's text. What else the document needs of the page is taken on the way."""
        words = [word for line in page.lines for word in line.words]
        self._characters.update(*(word.han_nom for word in words))
        if undrawn := [word for word in words if not font.draws(word.glyph.text)]:
            with suppress(InputError):  # without the scan they stay as text
                scan = grey_or_rgb(page.result.scan())
                self._pictures |= {id(word): glyph_png(scan, page.result.page, word.glyph) for word in undrawn}
        for line, variant in page.variants:
            self._characters.update(variant.other)
            self._variants.append((line.folio, str(line.column), variant.characters, variant.reading, variant.other))
        return items_of(page)

    def _add_picture(self, paragraph: Element, word: Word, part: str) -> None:
        """The character follows as hidden text, so that it can still be searched for and copied."""
        content = self._pictures.pop(id(word))
        name = f"media/{hashlib.sha256(content).hexdigest()[:16]}.png"
        identifier, drawing = self._package.attach(part, "image", name, content), copy.deepcopy(self._picture)
        drawing.find(".//{*}blip").set(f"{{{RELATIONSHIP}}}embed", identifier)
        drawing.find(".//{*}docPr").attrib.update({"id": identifier.removeprefix("rId"), "descr": word.glyph.text})
        for extent in drawing.iter("{*}extent", "{*}ext"):
            extent.attrib.update(dict.fromkeys(("cx", "cy"), str(_PICTURE_SIDE[part])))
        _run(paragraph).append(drawing)
        _run(paragraph, word.glyph.text, "Pictured")
        _run(paragraph, word.mark)

    def _add_characters(self, paragraph: Element, words: Sequence[Word], part: str) -> None:
        def look(word: Word) -> tuple[bool, bool]:
            return id(word) in self._pictures, word.glyph.confidence < DOUBTFUL

        for (pictured, doubtful), run in groupby(words, key=look):
            if pictured:
                for word in list(run):
                    self._add_picture(paragraph, word, part)
            else:
                _run(paragraph, "".join(word.han_nom for word in run), "Doubtful" * doubtful)

    def _add_syllables(self, paragraph: Element, words: Sequence[Word]) -> None:
        for doubtful, run in groupby(words, key=lambda word: word.glyph.is_doubtful):
            text = "".join(word.quoc_ngu for word in run)
            _run(paragraph, text.rstrip() if doubtful else text, "Doubtful" * doubtful)
            if doubtful and text.endswith(" "):
                _run(paragraph, " ")

    def _add_note(self, paragraph: Element, note: Note) -> None:
        self._notes += 1
        child(_run(paragraph, style="FootnoteReference"), "footnoteReference", id=self._notes)
        text = _paragraph(child(self._footnotes, "footnote", id=self._notes), "FootnoteText")
        child(_run(text, style="FootnoteReference"), "footnoteRef")
        _run(text, f" {note.name}: ")
        self._add_characters(text, note.words, "footnotes")
        _run(text, " ")
        self._add_syllables(text, note.words)

    def add_block(self, block: Block) -> None:
        """A folio that starts with the block is named beside it. One that starts within it is named in both texts."""
        number, characters, spoken = self._text.row()
        started = False
        for is_word, group in groupby(block.items, key=lambda item: isinstance(item, Word)):
            items = list(group)
            words, started = [item for item in items if isinstance(item, Word)], started or is_word
            self._add_characters(characters, words, "document")
            self._add_syllables(spoken, words)
            for item in items:
                if isinstance(item, Note):
                    self._add_note(characters if started else number, item)
                elif isinstance(item, FolioMark):
                    for paragraph in (characters, spoken) if started else (number,):
                        _run(paragraph, f"[{item.label}] ", "Folio")
                    _run(spoken, f"[{item.label} was not read: {item.fault}] " * bool(item.fault), "Doubtful")
        if block.verse:
            _run(number, f" {block.verse}")

    def save(self, path: Path) -> None:
        if self._variants:
            _run(_paragraph(self._body, "Heading1"), "Variants")
            table = _Tables(self._body, _VARIANT_COLUMNS, ["Variant"] * len(_VARIANT_COLUMNS))
            for paragraph, heading in zip(
                table.row(), ("Folio", "Column", "Hán-Nôm", "Reading", "Edition"), strict=True
            ):
                _run(paragraph, heading, "Folio")
            for variant in self._variants:
                for paragraph, text in zip(table.row(), variant, strict=True):
                    _run(paragraph, text or "–")
        _paragraph(self._body, "Joint")
        section = child(self._body, "sectPr")
        child(section, "pgSz", w=_A4[0], h=_A4[1])
        child(
            section, "pgMar", **dict.fromkeys(("top", "right", "bottom", "left"), _MARGIN), header=0, footer=0, gutter=0
        )
        # Each part of the font gets a name of its own, or a program with two books open would use one's for both.
        family = f"{font.FAMILY} {hashlib.sha256(ascii(sorted(self._characters)).encode()).hexdigest()[:6]}"
        styles = (_TEMPLATES / "styles.xml").read_bytes().replace(font.FAMILY.encode(), family.encode())
        self._package.add_part("document", markup.serialise(self._root, indented=False))
        self._package.add_part("footnotes", markup.serialise(self._footnotes, indented=False))
        self._package.add_part("styles", styles)
        self._package.add_part("settings", (_TEMPLATES / "settings.xml").read_bytes())
        self._package.embed_font(family, font.part_for(self._characters, family))
        self._package.save(path)


def write(book: Book, path: Path) -> None:
    document = _Document(book.title)
    for block in blocks(item for page in set_pages(book.results()) for item in document.items(page)):
        document.add_block(block)
    document.save(path)
