"""Rebuilding a page's regions, which are frozen, around other glyphs or lines."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from nomread.document.page import Box, Direction, Glyph, Line, Page, Region, Role


class PlacedLine(NamedTuple):
    """A line with what its region says of it."""

    line: Line
    role: Role
    direction: Direction
    region: int
    """Lines that follow each other and agree in this, their role and their direction make one region."""

    def with_glyphs(self, glyphs: Iterable[Glyph]) -> PlacedLine:
        return self._replace(line=replace(self.line, glyphs=tuple(glyphs)))


def placed_lines(regions: Sequence[Region]) -> list[PlacedLine]:
    return [
        PlacedLine(line, region.role, region.direction, number)
        for number, region in enumerate(regions)
        for line in region.lines
    ]


def into_regions(lines: Iterable[PlacedLine], margins_last: bool = True) -> tuple[Region, ...]:
    """Empty lines go, and every box fits the glyphs inside it."""
    filled = [placed for placed in lines if placed.line.glyphs]
    if margins_last:
        filled.sort(key=lambda placed: placed.role != "body")
    regions = []
    for (role, direction, _), members in groupby(filled, key=lambda placed: placed[1:]):
        own = [replace(line, box=Box.around(glyph.box for glyph in line.glyphs)) for line, *_ in members]
        regions.append(Region(Box.around(line.box for line in own), role, direction, tuple(own)))
    return tuple(regions)


def with_glyphs(
    regions: Sequence[Region], glyphs: Iterable[Iterable[Glyph]], margins_last: bool = True
) -> tuple[Region, ...]:
    """The regions with new glyphs for each line in turn."""
    lines = (placed.with_glyphs(own) for placed, own in zip(placed_lines(regions), glyphs, strict=True))
    return into_regions(lines, margins_last)


def map_glyphs(page: Page, change: Callable[[Glyph], Glyph]) -> Page:
    return replace(page, regions=with_glyphs(page.regions, (map(change, line.glyphs) for line in page.all_lines)))
