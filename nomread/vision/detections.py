"""Detections as arrays, and the lines that they make."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection
from nomread.vision.columns import (
    Boxes,
    Chain,
    as_vertical,
    chains,
    links_by_place,
    near_pairs,
    nearest_above,
    nearest_below,
    reading_order,
)

Chances = NDArray[np.float32]
_UNKNOWN = (np.nan, np.nan)
# In characters.
_FARTHEST_LINK = 2.0
_MOST_ASIDE, _MOST_BEYOND = 0.5, 1.5
"""How far from where it was expected the next character may be. It is further down if one was not found."""
_ASIDE_COST = 3
_OTHER_ROLE = 0.7
"""Two characters are not of one line if their probabilities of some role differ by this much."""


@dataclass(frozen=True)
class Detections:
    """A row for each character. `Detection` says what the fields mean."""

    boxes: Boxes
    following: NDArray[np.float32]
    scores: Chances
    margin: Chances
    note: Chances
    gloss: Chances
    in_row: Chances
    ends_line: Chances
    inverted: Chances

    @classmethod
    def of(cls, detections: Iterable[Detection]) -> Self:
        rows = [
            (
                *d.box,
                *(d.following or _UNKNOWN),
                d.confidence,
                d.margin,
                d.note,
                d.gloss,
                d.in_row,
                d.ends_line,
                d.inverted,
            )
            for d in detections
        ]
        table = np.array(rows, np.float32).reshape(-1, 13)
        return cls(table[:, :4], table[:, 4:6], *table[:, 6:].T)

    @classmethod
    def accepted(cls, detections: Iterable[Detection]) -> Self:
        """Those of a `detect` stage's results that it did not reject."""
        return cls.of(detection for detection in detections if not detection.rejected)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: NDArray[np.intp] | NDArray[np.bool_]) -> Self:
        return type(self)(**{name: column[rows] for name, column in vars(self).items()})

    @property
    def centres(self) -> NDArray[np.float32]:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def sizes(self) -> NDArray[np.float32]:
        return np.asarray(np.sqrt((self.boxes[:, 2:] - self.boxes[:, :2]).prod(axis=1)), np.float32)

    @property
    def box(self) -> Box:
        return Box(*self.boxes[:, :2].min(axis=0).tolist(), *self.boxes[:, 2:].max(axis=0).tolist())

    def centred_in(self, box: Box) -> NDArray[np.bool_]:
        return np.asarray(((self.centres >= box[:2]) & (self.centres <= box[2:])).all(axis=1))

    def links(self) -> NDArray[np.intp]:
        """For each character, the one nearest to where the detector expects the next of its column, or -1."""
        if np.isnan(self.following).any():
            return links_by_place(self.boxes)
        links, taken = [-1] * len(self), set()
        centres, sides = self.centres, self.boxes[:, 2:] - self.boxes[:, :2]
        roles = np.column_stack([self.margin, self.note, self.gloss])
        for upper, lower in near_pairs(self.boxes, _FARTHEST_LINK):
            aside, beyond = (np.abs(centres[lower] - self.following[upper]) / np.maximum(sides[upper], sides[lower])).T
            fits = (aside < _MOST_ASIDE) & (beyond < _MOST_BEYOND)
            # One character close under a line's end, as 一 often is, is no line of its own.
            fits &= (self.ends_line[upper] < 0.5) | ((self.ends_line[lower] > 0.5) & (beyond < _MOST_ASIDE))
            fits &= np.abs(roles[upper] - roles[lower]).max(axis=1) < _OTHER_ROLE
            order = np.argsort(_ASIDE_COST * aside + beyond)
            for first, second in np.column_stack([upper, lower])[order[fits[order]]].tolist():
                if links[first] < 0 and second not in taken:
                    links[first] = second
                    taken.add(second)
        return np.array(links, np.intp)

    def neighbours(self) -> NDArray[np.intp]:
        """Four rows: the character above each one, below it, to its left and to its right, or -1."""
        views = (self.boxes, as_vertical(self.boxes, "horizontal"))
        return np.array([nearest(boxes) for boxes in views for nearest in (nearest_above, nearest_below)])

    def columns(self) -> list[Chain]:
        """The vertical lines, in no order."""
        return chains(self.boxes, self.links())

    def row_pieces(self) -> list[Chain]:
        """The unbroken stretches of each row in turn. Their boxes are turned by `as_vertical`."""
        boxes = as_vertical(self.boxes, "horizontal")
        return reading_order(chains(boxes, links_by_place(boxes)))
