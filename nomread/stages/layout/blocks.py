"""layout: text blocks, registers and margins, from the segmenter's characters and their roles."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection, Direction, Region, Role
from nomread.document.settings import Settings
from nomread.plugin.hooks import PreparedPage, hookimpl
from nomread.vision.columns import Boxes, as_vertical, chains, nearest_above, nearest_below, register_gaps, register_of
from nomread.vision.detector import Detections

_LONGEST_VERSE = 8
_SURE_FOLD = 0.92
_CHANGE_OF_SIDE_COST = 1.2
"""In votes: what it takes for part of a column to go to the margin while the rest stays."""
_GAP_CROSSED_BY = 0.34
"""The share of columns that may have a note or a verse number in the gap between registers."""
_FEWEST_IN_A_ROW, _FEWEST_COLUMNS_OF_A_LEAF = 4, 6
_TALL_PERCENTILE = 70
# In characters.
_NO_NEIGHBOUR = 1.5
_TIGHT_ROW, _TIGHTER_BY = 0.4, 0.3
_FOLD_REACH, _TOUCHING, _NEXT_COLUMN = 0.6, 0.4, 0.8
# Sizes, as shares of the usual one.
_SMALL_MARK, _FULL_WIDTH, _SAME_TYPE = 0.72, 0.7, 0.8
_GUTTER = 1.6
"""In column pitches."""
_CENTRAL = 0.12
"""How far from the middle a gutter may be, as a share of the text's width."""


def _spacing(boxes: Boxes) -> float:
    """The usual gap under a character, in characters."""
    below = nearest_below(boxes)
    gaps = (boxes[below, 1] - boxes[:, 3]) / np.median(boxes[:, 3] - boxes[:, 1])
    return float(np.median(np.where(below >= 0, gaps, _NO_NEIGHBOUR)))


def _direction(boxes: Boxes) -> Direction:
    """Horizontal only where rows are clearly tighter than columns; an even grid is read in columns."""
    across = _spacing(as_vertical(boxes, "horizontal"))
    tight = across < min(_TIGHT_ROW, _spacing(boxes) - _TIGHTER_BY)
    return "horizontal" if len(boxes) >= _FEWEST_IN_A_ROW and tight else "vertical"


def _amid_text(found: Detections, margin: NDArray[np.bool_], sure: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Inside the text block, a short heading looks much like a fold title, so only a sure fold counts as margin."""
    body, (x, y) = Box.around(found.boxes[~margin].tolist()), found.centres.T
    folds = np.sort(x[margin & sure])
    reach = _FOLD_REACH * np.median(found.sizes)
    on_fold = folds.searchsorted(x + reach) > folds.searchsorted(x - reach)
    return np.asarray((body.left < x) & (x < body.right) & (body.top < y) & (y < body.bottom) & ~on_fold)


def _detached(found: Detections) -> NDArray[np.bool_]:
    """Marks, such as verse numbers, that touch no column, or are small and touch one at only one end."""
    (_, top, _, bottom), size = found.boxes.T, np.median(found.sizes)
    above, below = nearest_above(found.boxes), nearest_below(found.boxes)
    touching = np.sum(
        [
            (above >= 0) & (top - bottom[above] < _TOUCHING * size),
            (below >= 0) & (top[below] - bottom < _TOUCHING * size),
        ],
        axis=0,
    )
    return np.asarray(touching < 1 + (found.sizes < _SMALL_MARK * size))


def _in_margin(found: Detections) -> NDArray[np.bool_]:
    """Each column's characters vote, and a column may change sides once, where a small note touches it."""
    margin, sure = np.zeros((2, len(found)), bool)
    for chain in chains(found.boxes):
        votes = np.concatenate([[0], np.cumsum(found.margin[chain.members] - 0.5)])
        # The gain of putting just the first n characters in the margin, or all but those.
        gains = np.array([2 * votes - votes[-1], votes[-1] - 2 * votes])
        gains[:, 1:-1] -= _CHANGE_OF_SIDE_COST
        tail, cut = divmod(int(gains.argmax()), len(votes))
        if len(part := chain.members[cut:] if tail else chain.members[:cut]):
            margin[part], sure[part] = True, found.margin[part].mean() > _SURE_FOLD
    if margin.all():
        return ~margin
    in_gap = np.zeros(len(found), bool)
    for top, bottom in register_gaps(found.boxes[~margin], crossed_by=_GAP_CROSSED_BY):
        in_gap |= (top < found.centres[:, 1]) & (found.centres[:, 1] < bottom)
    return (margin & (in_gap | ~_amid_text(found, margin, sure))) | (in_gap & _detached(found))


def _are_verse(upper: Boxes, lower: Boxes) -> bool:
    """Whether both registers are only a verse line deep, in type of one size."""
    heights = [float(np.percentile(boxes[:, 3] - boxes[:, 1], _TALL_PERCENTILE)) for boxes in (upper, lower)]
    for boxes, height in zip((upper, lower), heights, strict=True):
        lengths = [len(chain.members) for chain in chains(boxes) if chain.width > _FULL_WIDTH * height]
        if not lengths or np.median(np.repeat(lengths, lengths)) > _LONGEST_VERSE:
            return False
    return min(heights) > _SAME_TYPE * max(heights)


def _registers(boxes: Boxes) -> list[Boxes]:
    """Prose is read one register at a time. Registers of verse stay together, to be read down each column."""
    band = register_of(boxes)
    bands = [boxes[band == number] for number in np.unique(band)]
    blocks = bands[:1]
    for upper, lower in pairwise(bands):
        if _are_verse(upper, lower):
            blocks[-1] = np.concatenate([blocks[-1], lower])
        else:
            blocks.append(lower)
    return blocks


def _halves(boxes: Boxes, margins: Boxes, size: float) -> list[Boxes]:
    """A whole leaf or a spread, split at its fold or gutter, the right half first."""
    x = (boxes[:, 0] + boxes[:, 2]) / 2
    ordered = np.sort(x)
    steps, middles = np.diff(ordered), (ordered[1:] + ordered[:-1]) / 2
    columns = steps > size * _NEXT_COLUMN
    if columns.sum() + 1 < _FEWEST_COLUMNS_OF_A_LEAF:
        return [boxes]
    folds = (margins[:, 0] + margins[:, 2])[margins[:, 1] > boxes[:, 1].min()] / 2
    holds_fold = np.isin(np.arange(len(steps)), ordered.searchsorted(folds) - 1)
    central = np.abs(middles - (ordered[0] + ordered[-1]) / 2) < _CENTRAL * np.ptp(x)
    usual = np.median(steps[columns])
    (splits,) = np.nonzero((steps > _GUTTER * usual) & (central | holds_fold))
    if not len(splits):
        return [boxes]
    split = middles[splits[steps[splits].argmax()]]
    return [boxes[x > split], boxes[x <= split]]


def _margin_regions(boxes: Boxes, body: Boxes, size: float) -> list[Region]:
    """Headnotes stand above or between the body's characters; a fold's title and numbers stand beside them."""
    groups: list[tuple[Role, Box]] = []
    for chain in sorted(chains(boxes), key=lambda chain: -chain.axis[1]):
        box = Box.around(chain.boxes.tolist())
        over_body = (np.abs((body[:, 0] + body[:, 2]) / 2 - chain.axis[1]) < _NEXT_COLUMN * size).any()
        role: Role = "headnote" if over_body or box.centre[1] < body[:, 1].min() else "fold"
        for index, (other_role, other) in enumerate(groups):
            beside = other.left - box.right < size / 2
            if (
                role == other_role
                and beside
                and (role == "fold" or (box.top < other.bottom and other.top < box.bottom))
            ):
                groups[index] = role, Box.around([box, other])
                break
        else:
            groups.append((role, box))
    return [Region(box, role) for role, box in groups]


@hookimpl
def layout(page: PreparedPage, detections: Sequence[Detection], settings: Settings) -> list[Region]:
    found = Detections.accepted(detections)
    if not len(found):
        return []
    if (settings.direction or _direction(found.boxes)) == "horizontal":
        return [Region(Box.around(found.boxes.tolist()), direction="horizontal")]
    margin = _in_margin(found)
    body, margins = found.boxes[~margin], found.boxes[margin]
    blocks = [block for half in _halves(body, margins, page.character_size) for block in _registers(half)]
    return [Region(Box.around(block.tolist())) for block in blocks] + _margin_regions(
        margins, body, page.character_size
    )
