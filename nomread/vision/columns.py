"""Joining character boxes into columns by their places, and putting columns in reading order.

Everything here is for vertical text. `as_vertical` turns horizontal text so that the same rules apply.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Direction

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
    def box(self) -> Box:
        return Box.around(self.boxes.tolist())

    @property
    def top(self) -> float:
        return float(self.boxes[0, 1])

    @property
    def bottom(self) -> float:
        return float(self.boxes[-1, 3])


def near_pairs(boxes: Boxes, farthest: float = 1.2) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Pairs of an upper and a lower box that overlap sideways, with a gap of at most `farthest` characters."""
    left, top, right, bottom = boxes.T
    reach = farthest * np.maximum(bottom - top, right - left)
    for upper in np.split(np.argsort(left), range(_BLOCK, len(boxes), _BLOCK)) if len(boxes) else ():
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
    for upper, lower in near_pairs(boxes):
        x, widths = (boxes[:, 0] + boxes[:, 2]) / 2, boxes[:, 2] - boxes[:, 0]
        offset = np.abs(x[upper] - x[lower])
        order = np.argsort(-(boxes[lower, 1] + offset))
        order = order[offset[order] < 0.55 * np.maximum(widths[upper], widths[lower])[order]]
        below[upper[order]] = lower[order]  # the nearest is written last
    return below


def nearest_above(boxes: Boxes) -> NDArray[np.intp]:
    return nearest_below(boxes[:, [0, 3, 2, 1]] * np.array([1, -1, 1, -1], np.float32))


def links_by_place(boxes: Boxes) -> NDArray[np.intp]:
    """For each box, the next one of its line, or -1. A line ends where a double-line note starts or stops."""
    below, above = nearest_below(boxes), nearest_above(boxes)
    x, widths = (boxes[:, 0] + boxes[:, 2]) / 2, boxes[:, 2] - boxes[:, 0]
    # Two boxes side by side that share a neighbour are the halves of a note.
    joins, forks = (np.bincount(ends[ends >= 0], minlength=len(boxes)) for ends in (below, above))
    linked = (below >= 0) & (above[below] == np.arange(len(boxes))) & (joins[below] == 1) & (forks == 1)
    linked &= np.abs(x - x[below]) < 0.38 * np.minimum(widths, widths[below])
    return np.where(linked, below, -1)


def chains(boxes: Boxes, links: NDArray[np.intp]) -> list[Chain]:
    """The lines that the links make. No two boxes may be linked to the same one."""
    following, found = links.tolist(), []
    for start in np.setdiff1d(np.arange(len(boxes)), links).tolist():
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
