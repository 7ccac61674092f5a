"""Which characters stand in rows, and the blocks that those make."""

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Region
from nomread.vision.columns import Chain, reading_order
from nomread.vision.detections import Detections

_ROUNDS_OF_VOTING = 2
_EVEN_GRID = 1.1
"""Characters no further apart down the page than this, for their pitch across it, stand in columns."""
_BLOCK_REACH = np.array([-0.75, -1.4, 0.75, 1.4])
"""Rows are of one block if they meet when each is widened by this many characters."""


def in_rows(found: Detections) -> NDArray[np.bool_]:
    """Each character votes with its neighbours on all four sides. A row needs two."""
    votes = found.in_row
    if not (votes > 0.5).any():
        return np.zeros(len(found), bool)
    neighbours = found.neighbours()
    pitches = np.linalg.norm(found.centres[neighbours] - found.centres, axis=2)
    down, across = np.where(neighbours >= 0, pitches, np.inf).reshape(2, 2, -1).min(axis=1)
    votes = votes * ~(down < _EVEN_GRID * across)
    for _ in range(_ROUNDS_OF_VOTING):
        votes = (votes + (votes[neighbours] * (neighbours >= 0)).sum(axis=0)) / (1 + (neighbours >= 0).sum(axis=0))
    rows = votes > 0.5
    has_partner = (rows[neighbours[2:]] & (neighbours[2:] >= 0)).any(axis=0)
    return np.asarray(rows & (has_partner | (rows.mean() > 0.5)))


def _meet(first: Box, second: Box) -> bool:
    return (
        first.left < second.right
        and second.left < first.right
        and first.top < second.bottom
        and second.top < first.bottom
    )


def row_regions(found: Detections, alone: bool) -> list[Region]:
    """Blocks that stand side by side are read from the left. Rows that are `alone` on their page are no margin."""
    groups: list[tuple[Box, NDArray[np.intp]]] = []
    for piece in found.row_pieces():
        reach, members = Box(*(found[piece.members].box + _BLOCK_REACH * piece.width)), piece.members
        while joined := [group for group in groups if _meet(group[0], reach)]:
            groups = [group for group in groups if not _meet(group[0], reach)]
            reach = Box.around([reach, *(box for box, _ in joined)])
            members = np.concatenate([members, *(own for _, own in joined)])
        groups.append((reach, members))
    # Mirrored, the blocks are in the order of columns.
    outlines = [(own, found[own].box) for _, own in groups]
    mirrored = [Chain(own, np.array([(-b.right, b.top, -b.left, b.bottom)], np.float32)) for own, b in outlines]
    blocks = [found[block.members] for block in reading_order(mirrored)]
    alone = alone and all(block.margin.mean() > 0.5 for block in blocks)
    return [
        Region(block.box, "headnote" if block.margin.mean() > 0.5 and not alone else "body", "horizontal")
        for block in blocks
    ]
