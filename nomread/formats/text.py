"""Plain text for a page, and a table for a book."""

import csv
from pathlib import Path

from nomread.formats import markup
from nomread.plugin.file_types import Book, Result

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def render(result: Result) -> bytes:
    return "".join(f"{line.text}\t{line.reading}\n" for line in result.page.lines).encode()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


def write_csv(book: Book, path: Path) -> None:
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        table = csv.writer(file)
        table.writerow("image page column role language text reading confidence left top right bottom".split())  # noqa: SIM905
        for position, result in enumerate(book.results(), 1):
            page = result.page
            if result.fault and not page.regions:
                table.writerow([_as_text(result.source.name), page.number or position, "", "unread", *[""] * 8])
            lines = [(region.role, line) for region in page.regions for line in region.lines if line.glyphs]
            for column, (role, line) in enumerate(lines, 1):
                confidence = round(100 * sum(glyph.confidence for glyph in line.glyphs) / len(line.glyphs))
                about = [
                    _as_text(result.source.name),
                    page.number or position,
                    column,
                    "note" if line.note else role,
                    line.language,
                ]
                table.writerow(
                    [*about, _as_text(line.text), _as_text(line.reading), confidence, *markup.whole(line.box)]
                )
