"""Where a line or a glyph that a person adds belongs in a page's reading order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import dist
from statistics import median
from typing import NamedTuple

from nomread.document.page import Box, Direction, Glyph, Line, Page, Role
from nomread.document.regions import PlacedLine
from nomread.document.upright import as_read

# In characters.
_SAME_COLUMN, _IN_LINE = 0.75, 0.55
_REACH_OF_TEXT, _REACH_OF_A_MARGIN = 3.0, 1.5


class _Span(NamedTuple):
    """Where a line lies, with rows turned so that they too run down and follow one another to the left."""

    across: float
    start: float
    end: float
    size: float

    def gap_to(self, other: _Span) -> float:
        return max(self.start - other.end, other.start - self.end)


def _point(box: Box, page: Page, direction: Direction) -> tuple[float, float]:
    x, y = as_read(box, page)
    return (x, y) if direction == "vertical" else (-y, x if direction == "horizontal" else -x)


def _span(glyphs: Sequence[Glyph], page: Page, direction: Direction) -> _Span:
    across, along = zip(*(_point(glyph.box, page, direction) for glyph in glyphs), strict=True)
    size = median(max(glyph.box.width, glyph.box.height) for glyph in glyphs)
    return _Span(median(across), min(along) - size / 2, max(along) + size / 2, size)


def _precedes(first: _Span, second: _Span, by_register: bool) -> bool:
    size = max(first.size, second.size)
    side_by_side = first.gap_to(second) < -min(first.size, second.size) / 2
    if not side_by_side and (by_register or abs(first.across - second.across) < _SAME_COLUMN * size):
        return first.start < second.start
    return first.across > second.across


def _place_among(body: Sequence[PlacedLine], new: PlacedLine, page: Page) -> int:
    """Where it was before, if that is known, or else where most of the others agree that it belongs."""
    for place, line in enumerate((new.line, *(placed.line for placed in body))):
        if any(glyph.box == new.line.followed for glyph in line.glyphs):
            return place
    *spans, own = (_span(placed.line.glyphs, page, new.direction) for placed in (*body, new))
    explained = [sum(_precedes(*pair, by_register) for pair in pairwise(spans)) for by_register in (False, True)]
    votes = (1 if _precedes(span, own, explained[1] > explained[0]) else -1 for span in spans)
    totals = list(accumulate(votes, initial=0))
    return totals.index(max(totals))


def with_line(lines: Sequence[PlacedLine], new: PlacedLine, page: Page) -> list[PlacedLine]:
    """A line of the main text goes to its place in the reading order. A margin goes last."""
    body = [placed for placed in lines if placed.role == "body" and placed.line.glyphs]
    margins, alone = [placed for placed in lines if placed.role != "body"], new._replace(region=-1)
    if new.role != "body" or not body:
        return [*body, *margins, alone]
    place, new = _place_among(body, new, page), new._replace(line=replace(new.line, followed=None))
    neighbours = [placed for placed in body[max(0, place - 1) : place + 1] if placed.direction == new.direction]
    centre = Box.around(glyph.box for glyph in new.line.glyphs).centre
    nearest = min(neighbours, key=lambda placed: dist(placed.line.box.centre, centre), default=alone)
    return [*body[:place], new._replace(region=nearest.region), *body[place:], *margins]


def usual_direction(page: Page) -> Direction:
    body = [region for region in page.regions if region.role == "body"]
    return max(body, key=lambda region: len(region.lines)).direction if body else "vertical"


def new_line(glyphs: Sequence[Glyph], page: Page, direction: Direction) -> PlacedLine:
    """Of the main text, with its glyphs put in order, in the language of the line nearest to it."""
    box = Box.around(glyph.box for glyph in glyphs)
    nearest = min(page.all_lines, key=lambda line: dist(line.box.centre, box.centre), default=Line(box))
    ordered = sorted(glyphs, key=lambda glyph: _point(glyph.box, page, direction)[1])
    return PlacedLine(Line(box, tuple(ordered), language=nearest.language), "body", direction, -1)


def with_glyph(lines: Sequence[PlacedLine], glyph: Glyph, page: Page) -> list[PlacedLine]:
    """The glyph joins the line that it continues, or else starts one. Amid the main text it never joins a margin."""
    body = [placed.line.box for placed in lines if placed.role == "body" and placed.line.glyphs]
    amid_text = bool(body) and Box.around(body).contains(*glyph.box.centre)
    distances = {}
    for number, placed in enumerate(lines):
        if placed.line.glyphs and (placed.role == "body" or not amid_text):
            nearest = min(placed.line.glyphs, key=lambda other: dist(other.box.centre, glyph.box.centre))
            own, other = (_span([one], page, placed.direction) for one in (glyph, nearest))
            aside, size = abs(own.across - other.across), max(own.size, other.size)
            reach = _REACH_OF_TEXT if placed.role == "body" else _REACH_OF_A_MARGIN
            if aside < _IN_LINE * size and own.gap_to(other) < reach * size:
                distances[number] = 2 * aside + own.gap_to(other)
    if not distances:
        return with_line(lines, new_line([glyph], page, usual_direction(page)), page)
    number = min(distances, key=distances.__getitem__)
    placed = lines[number]
    along = _point(glyph.box, page, placed.direction)[1]
    place = sum(_point(other.box, page, placed.direction)[1] < along for other in placed.line.glyphs)
    joined = placed.with_glyphs((*placed.line.glyphs[:place], glyph, *placed.line.glyphs[place:]))
    return [*lines[:number], joined, *lines[number + 1 :]]


def margin_role(line: Line, page: Page) -> Role:
    """What a line most likely is, if it is not main text."""
    others = [other for other in page.lines if other != line]
    top = min((_span(other.glyphs, page, "vertical").start for other in others), default=0)
    return "headnote" if others and as_read(line.box, page)[1] < top else "fold"


def as_gloss(line: Line, page: Page) -> Line:
    """Tied to the character of the main text at which it starts."""
    others = (glyph.box for other in page.lines if other != line for glyph in other.glyphs)
    return replace(line, beside=min(others, key=lambda box: dist(box.centre, line.glyphs[0].box.centre), default=None))
