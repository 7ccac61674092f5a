"""Writing TEI P5: a book's text with its readings, tied to zones on the scans."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

from nomread.document.page import DOUBTFUL, Box, Page, Region, Script
from nomread.edition.typesetting import SetLine, SetPage, Word, set_pages
from nomread.edition.variants import Variant
from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.plugin.file_types import Book
from nomread.version import VERSION

_ID, _LANG = f"{{{markup.XML}}}id", f"{{{markup.XML}}}lang"


def _append(parent: Element, text: str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + text
    else:
        last.tail = (last.tail or "") + text


def _inline(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    """Its empty tail keeps the serialiser from indenting amid the text."""
    element = add(parent, tag, text, **attributes)
    element.tail = ""
    return element


def _anchors(page: Page, prefix: str) -> dict[Box, str]:
    """An identifier for each character that a gloss stands beside."""
    glossed = {line.beside for line in page.all_lines}
    return {glyph.box: f"{prefix}a{number}" for number, glyph in enumerate(page.glyphs, 1) if glyph.box in glossed}


def _holder(body: Element, region: Region, anchors: Mapping[Box, str]) -> Element:
    """For a margin."""
    if region.role == "gloss":
        targets = [f"#{anchors[line.beside]}" for line in region.lines if line.beside and line.beside in anchors]
        return add(body, "note", place="interlinear", target=" ".join(targets) or None)
    return add(body, "fw" if region.role == "fold" else "note", place="margin")


@dataclass
class _Text:
    """The body of the document, as it grows."""

    body: Element
    witnesses: dict[str, str] = field(default_factory=dict)
    """The identifier of each edition, by its name."""
    anchors: Mapping[Box, str] = field(default_factory=dict)
    poem: Element | None = None

    def _characters(self, parent: Element, word: Word, is_last: bool) -> None:
        if word.glyph.confidence < DOUBTFUL:
            _inline(parent, "unclear", word.glyph.text, cert="low")
        else:
            _append(parent, word.glyph.text)
        if word.glyph.box in self.anchors:
            _inline(parent, "anchor", **{_ID: self.anchors[word.glyph.box]})

    def _syllable(self, parent: Element, word: Word, is_last: bool) -> None:
        if word.syllable:
            _append(parent, word.quoc_ngu.rstrip() if is_last else word.quoc_ngu)

    def _with_apparatus(
        self, parent: Element, line: SetLine, part: range, script: Script, put: Callable[[Element, Word, bool], None]
    ) -> None:
        def words(holder: Element, start: int, stop: int, closed: bool) -> None:
            for place in range(start, stop):
                put(holder, line.words[place], closed and place == stop - 1)

        done, space = part.start, " " * (script == "quoc-ngu")
        for variant in _variants_in(line.variants, part, script, len(line.words)):
            words(parent, done, variant.start, closed=False)
            witness = self.witnesses.setdefault(variant.excerpt.edition, f"edition{len(self.witnesses) + 1}")
            entry, done = _inline(parent, "app"), variant.stop
            words(
                _inline(entry, "lem", "", wit="#scan", cert="low" if variant.is_doubtful else None),
                variant.start,
                done,
                closed=True,
            )
            _inline(entry, "rdg", markup.writable(variant.other), wit=f"#{witness}")
            _append(parent, space * (done < part.stop))
        words(parent, done, part.stop, closed=True)

    def add_line(self, margin: Element | None, line: SetLine, zone: str) -> None:
        verses = [place for place, word in enumerate(line.words) if word.starts == "verse"]
        if any(variant.start < place < variant.stop for variant in line.variants for place in verses):
            verses = verses[:1]
        for start, stop in pairwise([*(verses or [0]), len(line.words)]):
            if verses:
                self.poem = add(self.body, "lg") if self.poem is None else self.poem
                holder = add(self.poem, "l", n=line.words[start].verse)
            else:
                self.poem, holder = None, self.body if margin is None else margin
                holder = add(holder, "note", place="inline") if line.line.note else holder
            if not start:
                add(holder, "lb", n=line.column or None, facs=f"#{zone}")
            choice, part = add(holder, "choice"), range(start, stop)
            self._with_apparatus(
                add(choice, "orig", "", **{_LANG: line.line.language}), line, part, "han-nom", self._characters
            )
            self._with_apparatus(add(choice, "reg", "", **{_LANG: "vi-Latn"}), line, part, "quoc-ngu", self._syllable)

    def add_break(self, folio: str, surface: str) -> None:
        self.poem = None
        add(self.body, "pb", n=folio or None, facs=f"#{surface}")


def _variants_in(variants: Sequence[Variant], part: range, script: Script, length: int) -> list[Variant]:
    """What an edition adds at the very end of a line belongs to the line's last part."""
    return [own for own in variants if own.excerpt.script == script and min(own.start, length - 1) in part]


def _add_page(text: _Text, facsimile: Element, set_page: SetPage, name: str) -> None:
    result, page = set_page.result, set_page.result.page
    surface = add(facsimile, "surface", **{_ID: name}, n=page.number, ulx=0, uly=0, lrx=page.width, lry=page.height)
    frame = f"#page={page.number}" if page.number else ""
    add(surface, "graphic", url=quote(page.source, errors="surrogateescape") + frame)
    text.anchors, waiting = _anchors(page, name), list(result.folios[1:])
    text.add_break(result.folio(0), name)
    if result.fault and not page.regions:
        add(add(text.body, "gap", reason="unread", extent="page"), "desc", markup.writable(result.fault))
    set_lines = (line for line in set_page.lines if line.words)
    for _, region, lines in markup.numbered(page):
        margin = None if region.role == "body" else _holder(text.body, region, text.anchors)
        for (identifier, line), set_line in zip(lines, set_lines, strict=False):
            if margin is None and set_line.folio in waiting:
                text.add_break(waiting.pop(), name)
            edges = dict(zip(("ulx", "uly", "lrx", "lry"), markup.whole(line.box), strict=True))
            add(surface, "zone", **{_ID: name + identifier}, **edges)
            text.add_line(margin, set_line, name + identifier)
    for folio in waiting:
        text.add_break(folio, name)


def _describe(about: Element, book: Book) -> None:
    description, publication = book.description, add(about, "publicationStmt")
    owner, shelfmark, rights = map(markup.writable, (description.owner, description.shelfmark, description.rights))
    if owner or rights or description.base_url:
        add(publication, "authority", owner)
        if description.base_url:
            add(publication, "idno", description.base_url, type="URI")
        if rights:
            add(add(publication, "availability"), "licence", rights)
    else:
        add(publication, "p", "Unpublished")
    add(add(about, "sourceDesc"), "p", f"Read from scans by nomread {VERSION}")
    if shelfmark:
        identifier = add(add(add(about, "sourceDesc"), "msDesc"), "msIdentifier")
        add(identifier, "repository", owner)
        add(identifier, "idno", shelfmark, type="shelfmark")


def write(book: Book, path: Path) -> None:
    tei, title = markup.root("TEI", "http://www.tei-c.org/ns/1.0"), markup.writable(book.title)
    header = add(tei, "teiHeader")
    about = add(header, "fileDesc")
    add(add(about, "titleStmt"), "title", title)
    _describe(about, book)
    facsimile, text = add(tei, "facsimile"), _Text(add(add(add(tei, "text"), "body"), "ab"))
    for order, page in enumerate(set_pages(book.results()), 1):
        _add_page(text, facsimile, page, f"p{order}")
    if text.witnesses:
        witnesses = add(add(about, "sourceDesc"), "listWit")
        for name, identifier in ((title, "scan"), *text.witnesses.items()):
            add(witnesses, "witness", markup.writable(name), **{_ID: identifier})
        add(add(header, "encodingDesc"), "variantEncoding", method="parallel-segmentation", location="internal")
    path.write_bytes(markup.serialise(tei))
