"""A book's columns, and its variants, as tables for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nomread.document.regions import placed_lines
from nomread.edition.facing import Facing
from nomread.edition.leaves import positions
from nomread.edition.variants import variants
from nomread.formats import markup
from nomread.plugin.file_types import Book

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")
_OF_COLUMNS = "image page column role language text reading confidence left top right bottom book folio folio_column"
_OF_VARIANTS = "book folio column characters reading edition_text doubtful line edition page"

Row = Sequence[object]


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _write(path: Path, heading: str, rows: Iterable[Row]) -> None:
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        table = csv.writer(file)
        table.writerow(heading.split())
        table.writerows(map(_as_text, row) for row in rows)


def _columns(book: Book) -> Iterator[Row]:
    for order, result in enumerate(book.results(), 1):
        page, scan = result.page, [result.source.name, result.page.number or order]
        if result.fault and not page.regions:
            yield [*scan, "", "unread", *[""] * 8, book.title, result.folio(0), ""]
        lines = (own for own in zip(placed_lines(page.regions), positions(page), strict=True) if own[0].line.glyphs)
        for number, ((line, role, *_), (side, column)) in enumerate(lines, 1):
            confidence = round(100 * sum(glyph.confidence for glyph in line.glyphs) / len(line.glyphs))
            text = ["note" if line.note else role, line.language, line.text, line.reading, confidence]
            yield [*scan, number, *text, *markup.whole(line.box), book.title, result.folio(side), column or ""]


def _variants(book: Book) -> Iterator[Row]:
    for result in book.results():
        page = result.page
        found = (variant for excerpt in page.excerpts for variant in variants(Facing.of(page, excerpt)))
        places = [
            place
            for placed, place in zip(placed_lines(page.regions), positions(page), strict=True)
            if placed.role == "body"
        ]
        for variant in sorted(found, key=lambda own: (own.line, own.start)):
            side, column = places[variant.line]
            texts = [variant.characters, variant.reading, variant.other, "yes" * variant.is_doubtful]
            about = [page.lines[variant.line].text, variant.excerpt.edition, result.stem.name]
            yield [book.title, result.folio(side), column, *texts, *about]


def write_columns(book: Book, path: Path) -> None:
    _write(path, _OF_COLUMNS, _columns(book))


def write_variants(book: Book, path: Path) -> None:
    _write(path, _OF_VARIANTS, _variants(book))
