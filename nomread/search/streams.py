"""A page as runs of cells, and the places in such a run where a query matches."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from nomread.document.page import Line, Page
from nomread.document.regions import placed_lines
from nomread.edition.leaves import Position, positions
from nomread.language.script import SECTION_MARK
from nomread.search.terms import Query, cell

_BARRIER = "||"
"""A cell that nothing matches."""


def _stream(lines: Iterable[tuple[int, Line]], places: list[Position]) -> tuple[list[str], list[Any]]:
    """The cells of some numbered lines, and for each cell its column, box, text, reading and position."""
    cells, glyphs, before = [], [], None
    for column, line in lines:
        for glyph in line.glyphs:
            if glyph.text != SECTION_MARK:
                cells.append(cell(glyph, before))
                glyphs.append(
                    (column, [round(edge) for edge in glyph.box], glyph.text, glyph.reading, places[column - 1])
                )
                before = glyph
    return cells, glyphs


def streams(page: Page) -> tuple[list[str], list[str], list[Any]]:
    """The cells of the main text, those of everything else, and the glyphs of both.

    The main text runs on across its notes, and into the next page. Notes are searched in a second copy of it, since a
    small character may have been taken for one.
    """
    numbered, places = list(enumerate(placed_lines(page.regions), 1)), positions(page)
    body = [(column, placed.line) for column, placed in numbered if placed.role == "body"]
    main, glyphs = _stream((own for own in body if not own[1].note), places)
    others = [body] if any(line.note for _, line in body) else []
    for _, region in groupby((own for own in numbered if own[1].role != "body"), key=lambda own: own[1].region):
        others.append([(column, placed.line) for column, placed in region])
    aside: list[str] = []
    for cells, own_glyphs in (_stream(lines, places) for lines in others):
        aside += [*cells, _BARRIER]
        glyphs += [*own_glyphs, (0, None, " ", "", None)]
    return main, aside, glyphs


def match_starts(text: str, terms: Query, loose: bool) -> Iterator[int]:
    """The cell at which each match begins."""
    lead = r"[|?]" if loose else r"\|"
    first, *rest = (f"{lead}(?:{'|'.join(map(re.escape, options))})(?=\\|)" for options in terms)
    pattern = f"{first}(?={''.join(f'[^ ]* [^ ]*{term}' for term in rest)})"
    cells, place, starts = 0, 0, dict[int, None]()
    for match in re.finditer(pattern, text):
        cells, place = cells + text.count(" ", place, match.start()), match.start()
        starts[cells] = None
    return iter(starts)
