"""What one scan shows of a book's leaves: one side or two, its columns, and the number on its fold.

A leaf is printed on one face and folded in the middle. Its right half is side a, and its left half side b.
"""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from nomread.document.numerals import number_in
from nomread.document.page import Line, Page
from nomread.document.upright import as_read, upright_size

_MIDDLE = 0.08
"""A fold or gutter lies within this share of the scan's width from its middle."""
_GUTTER = 1.6
"""In the usual distance between columns."""
_SAME_COLUMN = 0.75
"""In characters. The halves of a note, and lines in two registers, are nearer than this."""
_HIGHEST_FOLIO = 999


class Leaf(NamedTuple):
    sides: int = 0
    """0 if the scan does not show."""
    first_side: int | None = None
    """By its fold's number: 1a is 2, 1b is 3, 2a is 4."""
    confidence: float = 0.0
    is_wide: bool = False
    """It has the shape of two sides, whether or not a fold or gutter was found."""


class Position(NamedTuple):
    side: int
    """0, or 1 for the left half of a scan that has two."""
    column: int
    """From 1 at the right, or from the top among rows. 0 for a margin."""


def _across(line: Line, page: Page) -> float:
    return as_read(line.box, page)[0]


def _is_wide(page: Page) -> bool:
    width, height = upright_size(page)
    return width > height


def _middle(page: Page) -> float:
    return _MIDDLE * upright_size(page)[0]


def _in_columns(page: Page) -> list[Line]:
    return [line for own in page.regions if (own.role, own.direction) == ("body", "vertical") for line in own.lines]


def _fold_lines(page: Page) -> list[Line]:
    return [line for region in page.regions if region.role == "fold" for line in region.lines if line.glyphs]


def _columns(page: Page) -> list[float]:
    """Where each column's rightmost line lies, from the right."""
    if not page.glyphs:
        return []
    reach = _SAME_COLUMN * median(max(glyph.box.width, glyph.box.height) for glyph in page.glyphs)
    found: list[float] = []
    for place in sorted((_across(line, page) for line in _in_columns(page)), reverse=True):
        if not found or found[-1] - place > reach:
            found.append(place)
    return found


def _divide(page: Page, columns: list[float]) -> float | None:
    """Where the two sides of a leaf or a spread meet. None for a scan of one side."""
    if not columns or not _is_wide(page):
        return None
    reach = _middle(page)
    for place in (_across(line, page) for line in _fold_lines(page)):
        if abs(place) < reach or columns[-1] < place < columns[0]:
            return place
    gaps = [(right - left, (right + left) / 2) for right, left in pairwise(columns)]
    usual = median(width for width, _ in gaps) if gaps else 0
    gutters = [(width, place) for width, place in gaps if width > _GUTTER * usual and abs(place) < reach + width / 2]
    if gutters:
        return max(gutters)[1]
    return 0.0 if columns[-1] > 0 or columns[0] < 0 else None  # one side may be blank


def leaf_of(page: Page) -> Leaf:
    if not (columns := _columns(page)):
        return Leaf()
    divide = _divide(page, columns)
    sides, is_wide = 1 if divide is None else 2, _is_wide(page)
    # A chapter's number stands higher on the fold than the leaf's.
    for line in sorted(_fold_lines(page), key=lambda line: as_read(line.box, page)[1], reverse=True):
        if 0 < (number := number_in(line.text.removeprefix("第").rstrip("葉張頁")) or 0) <= _HIGHEST_FOLIO:
            place, first_side = _across(line, page), 2 * number
            if divide is None or abs(place - divide) > _middle(page):
                # The fold is at the outer edge: on the right of a side b, and on the left of a side a.
                first_side += 1 if place > (median(columns) if divide is None else divide) else 1 - sides
            return Leaf(sides, first_side, min(glyph.confidence for glyph in line.glyphs), is_wide)
    return Leaf(sides, is_wide=is_wide)


def positions(page: Page) -> list[Position]:
    """For each of `page.all_lines`."""
    columns = _columns(page)
    divide, found, rows = _divide(page, columns), [], 0

    def side_of(place: float) -> int:
        return int(divide is not None and place < divide)

    for region in page.regions:
        for place in (_across(line, page) for line in region.lines):
            side, column = side_of(place), 0
            if region.role == "fold" and abs(place) < _middle(page):
                side = 0
            elif region.role == "body" and region.direction == "vertical":
                column = sum(own >= place and side_of(own) == side for own in columns)
            elif region.role == "body":
                column = rows = rows + 1
            found.append(Position(side, column))
    return found
