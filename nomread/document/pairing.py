"""Which glyph of one version of a page is which glyph of another."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box


class BoxIndex:
    """Boxes that can be asked which of them lie on another box."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._edges = np.array(boxes, float).reshape(-1, 4)
        self._centres = (self._edges[:, :2] + self._edges[:, 2:]) / 2

    def _holding_centre_of(self, box: Box) -> NDArray[np.bool_]:
        return np.asarray(((self._edges[:, :2] <= box.centre) & (box.centre <= self._edges[:, 2:])).all(axis=1))

    def _centred_in(self, box: Box) -> NDArray[np.bool_]:
        return np.asarray(((box[:2] <= self._centres) & (self._centres <= box[2:])).all(axis=1))

    def overlapping(self, box: Box) -> list[int]:
        """The boxes that hold this one's centre and whose own centre it holds, nearest first."""
        found = np.flatnonzero(self._holding_centre_of(box) & self._centred_in(box))
        return list(found[np.abs(self._edges[found] - box).sum(axis=1).argsort(kind="stable")].tolist())

    def covers(self, box: Box) -> bool:
        """Whether some box is this one, or half of it, or has it as a half."""
        return bool((self._holding_centre_of(box) | self._centred_in(box)).any())


def counterparts(boxes: Sequence[Box], others: Sequence[Box]) -> list[int | None]:
    """For each box, the index of the one among `others` that frames the same glyph. None is used twice."""
    places: dict[Box, list[int]] = {}
    for index, box in enumerate(others):
        places.setdefault(box, []).append(index)
    found = [places[box].pop(0) if places.get(box) else None for box in boxes]
    free, nearby = set(range(len(others))).difference(found), BoxIndex(others)
    for position, box in enumerate(boxes):
        if free and found[position] is None:
            found[position] = next((index for index in nearby.overlapping(box) if index in free), None)
            free -= {found[position]}
    return found
