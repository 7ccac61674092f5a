"""Which columns are not main text, and the regions that they make."""

import numpy as np

from nomread.document.page import Box, Region, Role
from nomread.vision.columns import Chain
from nomread.vision.detections import Detections

_SURE_AMID_TEXT = 0.8
"""Inside the text block a short heading looks much like a fold title, and is the worse thing to lose."""
# In characters.
_LONGEST_FOLIO = 4
_FOLD_REACH, _NEXT_COLUMN = 0.6, 0.8


def _in_line(column: Chain, others: list[Chain]) -> bool:
    return any(abs(other.axis[1] - column.axis[1]) < _FOLD_REACH * max(column.width, other.width) for other in others)


def sort_out(found: Detections) -> tuple[list[Chain], list[Chain], list[Chain]]:
    """The columns of the main text, of the margins, and the glosses, each kind from right to left.

    A single character beside a column was most likely left out of it, and stays with the main text.
    """
    columns = sorted(found.columns(), key=lambda column: -column.axis[1])
    chances = {column: float(found.margin[column.members].mean()) for column in columns}
    glosses = [own for own in columns if len(own.members) > 1 and found.gloss[own.members].mean() > 0.5]
    plain = [column.box for column in columns if chances[column] < 0.5 and column not in glosses]
    if not plain:
        return columns, [], []
    block = Box.around(plain)
    folds = [own for own in columns if chances[own] > _SURE_AMID_TEXT and own.bottom > block.top + own.width]
    long_lines = [own for own in columns if chances[own] < 0.5 and len(own.members) > _LONGEST_FOLIO]

    def in_margin(column: Chain) -> bool:
        if _in_line(column, folds):  # a folio number is too far from its fold's title for the segmenter to see both
            return chances[column] >= 0.5 or not _in_line(column, long_lines)
        return chances[column] >= 0.5 and not block.contains(*column.box.centre)

    body = [column for column in columns if not in_margin(column) and column not in glosses]
    return (body, list(filter(in_margin, columns)), glosses) if body else (columns, [], [])


def margin_regions(margins: list[Chain], body: list[Chain], size: float) -> list[Region]:
    """Headnotes stand above or between the body's characters; a fold's title and numbers stand beside them."""
    groups: list[tuple[Role, Box]] = []
    axes, top = np.array([column.axis[1] for column in body]), min(column.top for column in body)
    for column in margins:
        box, over_body = column.box, (np.abs(axes - column.axis[1]) < _NEXT_COLUMN * size).any()
        role: Role = "headnote" if over_body or box.centre[1] < top else "fold"
        for index, (other_role, other) in enumerate(groups):
            level = box.top < other.bottom and other.top < box.bottom
            if role == other_role and other.left - box.right < size / 2 and (role == "fold" or level):
                groups[index] = role, Box.around([box, other])
                break
        else:
            groups.append((role, box))
    return [Region(box, role) for role, box in groups]
