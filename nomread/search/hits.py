"""What a search finds."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from nomread.document.page import Box

_CONTEXT = 6


@dataclass(frozen=True)
class Span:
    """The part of a hit that lies in one column."""

    page: str
    column: int
    box: Box


@dataclass(frozen=True)
class Hit:
    book: str
    page: str
    """The stem of the page's files, from the results folder."""
    number: int | None
    column: int
    box: Box
    text: str
    reading: str
    before: str
    after: str
    spans: list[Span]
    title: str
    folio: str
    folio_column: int
    """On that side of the leaf, from the right; 0 in a margin. `column` counts every line of the scan."""


class Cited(NamedTuple):
    """What the hits of one page share."""

    book: str
    number: int | None
    title: str
    folios: list[str]


def hit_in(cited: Cited, glyphs: list[Any], start: int, stop: int) -> Hit:
    """Each of `glyphs` is its page's name followed by what `streams` gives for it."""
    columns: dict[tuple[str, int], list[Box]] = {}
    for page, column, box, *_ in glyphs[start:stop]:
        columns.setdefault((page, column), []).append(box)
    spans = [Span(page, column, Box.around(boxes)) for (page, column), boxes in columns.items()]
    parts = (glyphs[max(0, start - _CONTEXT) : start], glyphs[start:stop], glyphs[stop : stop + _CONTEXT])
    before, text, after = ("".join(glyph[3] for glyph in part) for part in parts)
    reading = " ".join(glyph[4] for glyph in glyphs[start:stop])
    (side, folio_column), first = glyphs[start][5], spans[0]
    citation = cited.title, cited.folios[min(side, len(cited.folios) - 1)], folio_column
    return Hit(
        cited.book, first.page, cited.number, first.column, first.box, text, reading, before, after, spans, *citation
    )
