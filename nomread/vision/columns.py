"""Joining character boxes into columns, and putting columns in reading order.

Everything here is for vertical text. `as_vertical` turns horizontal text so that the same rules apply.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Direction

Boxes = NDArray[np.float32]
_BLOCK = 256


def as_vertical(boxes: Boxes, direction: Direction) -> Boxes:
    """Rows read left to right and top to bottom become columns read downwards and right to left."""
    return boxes if direction == "vertical" else boxes[:, [3, 0, 1, 2]] * np.array([-1, 1, -1, 1], np.float32)


@dataclass(frozen=True, eq=False)
class Chain:
    """Characters of one size that follow each other down a column."""

    members: NDArray[np.intp]
    boxes: Boxes

    @cached_property
    def width(self) -> float:
        """That of the wider characters, since 卜 is narrow in any size of type."""
        return float(np.sort(self.boxes[:, 2] - self.boxes[:, 0])[len(self.boxes) * 2 // 3])

    @cached_property
    def axis(self) -> tuple[float, float, float]:
        """The x of its top, its middle and its foot."""
        centres = (self.boxes[:, 0] + self.boxes[:, 2]) / 2
        return float(centres[:3].mean()), float(centres.mean()), float(centres[-3:].mean())

    @property
    def top(self) -> float:
        return float(self.boxes[0, 1])

    @property
    def bottom(self) -> float:
        return float(self.boxes[-1, 3])


def _near_pairs(boxes: Boxes) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Pairs of an upper and a lower box that overlap sideways and are at most about a character apart."""
    left, top, right, bottom = boxes.T
    reach = 1.2 * np.maximum(bottom - top, right - left)
    for upper in np.split(np.argsort(left), range(_BLOCK, len(boxes), _BLOCK)):
        lower = np.flatnonzero((right > left[upper].min()) & (left < right[upper].max()))
        rows, columns = np.nonzero(
            (np.minimum(right[upper, None], right[lower]) > np.maximum(left[upper, None], left[lower]))
            & ((top + bottom)[lower] / 2 > (0.15 * top + 0.85 * bottom)[upper, None])
            & (top[lower] < (bottom + reach)[upper, None])
        )
        yield upper[rows], lower[columns]


def nearest_below(boxes: Boxes) -> NDArray[np.intp]:
    """For each box, the next one down its column, or -1."""
    below = np.full(len(boxes), -1)
    for upper, lower in _near_pairs(boxes) if len(boxes) else ():
        x, widths = (boxes[:, 0] + boxes[:, 2]) / 2, boxes[:, 2] - boxes[:, 0]
        offset = np.abs(x[upper] - x[lower])
        order = np.argsort(-(boxes[lower, 1] + offset))
        order = order[offset[order] < 0.55 * np.maximum(widths[upper], widths[lower])[order]]
        below[upper[order]] = lower[order]  # the nearest is written last
    return below


def nearest_above(boxes: Boxes) -> NDArray[np.intp]:
    return nearest_below(boxes[:, [0, 3, 2, 1]] * np.array([1, -1, 1, -1], np.float32))


def chains(boxes: Boxes) -> list[Chain]:
    """Link each box to the one under it. A chain ends where a double-line note starts or stops."""
    below, above = nearest_below(boxes), nearest_above(boxes)
    x, widths = (boxes[:, 0] + boxes[:, 2]) / 2, boxes[:, 2] - boxes[:, 0]
    # Two boxes side by side that share a neighbour are the halves of a note.
    joins, forks = (np.bincount(ends[ends >= 0], minlength=len(boxes)) for ends in (below, above))
    linked = (below >= 0) & (above[below] == np.arange(len(boxes))) & (joins[below] == 1) & (forks == 1)
    linked &= np.abs(x - x[below]) < 0.38 * np.minimum(widths, widths[below])
    following = np.where(linked, below, -1).tolist()
    found = []
    for start in np.setdiff1d(np.arange(len(boxes)), below[linked]).tolist():
        members = [start]
        while following[members[-1]] >= 0:
            members.append(following[members[-1]])
        found.append(Chain(np.array(members), boxes[members]))
    return found


def stacked(found: list[Chain]) -> NDArray[np.bool_]:
    """Whether the chain of each row stands above the chain of each column, in the same column of the page."""
    head, _, foot, width, top, bottom = np.array([(*c.axis, c.width, c.top, c.bottom) for c in found], np.float32).T
    overlap = (width[:, None] + width) / 2 - np.abs(foot[:, None] - head)
    above = (top[:, None] < top) & (bottom[:, None] < bottom) & (bottom[:, None] - top < 0.6 * width)
    return np.asarray(above & (overlap > 0.4 * np.minimum(width[:, None], width)))


def reading_order(found: list[Chain]) -> list[Chain]:
    """Always read the rightmost chain that has nothing unread above it.

    This one rule orders columns, the halves of double-line notes, and the two registers of lục bát.
    """
    if not found:
        return []
    above, x = stacked(found), np.array([chain.axis[1] for chain in found])
    waiting, ordered = above.sum(axis=0), []
    for _ in found:
        index = int(np.where(waiting == 0, x, -np.inf).argmax())
        waiting -= above[index]
        waiting[index] = -1
        ordered.append(found[index])
    return ordered


def register_gaps(boxes: Boxes, crossed_by: float = 1 / 8) -> list[tuple[float, float]]:
    """The top and bottom of each band that runs across several columns, with characters in at most a share of them."""
    if len(boxes) < 12:
        return []
    height = float(np.median(boxes[:, 3] - boxes[:, 1]))
    ys = np.arange(boxes[:, 1].min(), boxes[:, 3].max(), height / 10)
    crossing = np.sort(boxes[:, 1]).searchsorted(ys) - np.sort(boxes[:, 3]).searchsorted(ys)
    empty = crossing <= crossing.max() * crossed_by
    starts, stops = np.flatnonzero(np.diff(empty, prepend=False, append=False)).reshape(-1, 2).T
    below = nearest_below(boxes)
    spacing = np.median((boxes[below, 1] - boxes[:, 3])[below >= 0]) if (below >= 0).any() else np.inf
    return [
        (float(ys[start]), float(ys[stop - 1]))
        for start, stop in zip(starts, stops, strict=True)
        if (stop - start) * height / 10 > max(spacing, 0) + 0.4 * height
        and min(crossing[:start].max(initial=0), crossing[stop:].max(initial=0)) >= max(2, crossing.max() / 3)
    ]


def register_of(boxes: Boxes) -> NDArray[np.intp]:
    """The number of each box's register, from the top."""
    return np.searchsorted([sum(gap) / 2 for gap in register_gaps(boxes)], (boxes[:, 1] + boxes[:, 3]) / 2)
