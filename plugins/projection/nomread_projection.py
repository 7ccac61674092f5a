"""lines and glyphs: classical cuts at the valleys of the ink mask's projection profiles."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

import nomread
from nomread import Box, Line, PreparedPage, Region

Ink = NDArray[np.bool_]


def _without_rules(ink: Ink, size: float) -> Ink:
    """No stroke is two characters long, so whatever is belongs to a rule or the frame."""
    mask, length = ink.astype(np.uint8), int(2 * size)
    rules = [cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) for shape in ((length, 1), (1, length))]
    return np.asarray(ink & (cv2.dilate(np.maximum(rules[0], rules[1]), np.ones((3, 3), np.uint8)) == 0))


def _window(ink: Ink, box: Box) -> tuple[Ink, int, int]:
    left, top = max(0, int(box.left)), max(0, int(box.top))
    return ink[top : int(box.bottom) + 1, left : int(box.right) + 1], left, top


def _cuts(profile: NDArray[np.float64], pitch: float) -> list[int]:
    """The cuts that cross the least ink while staying about `pitch` apart, by dynamic programming."""
    ink = np.append(profile / max(float(profile.mean()), 1e-9), [0.0])
    spans = np.arange(max(1, int(0.55 * pitch)), int(1.7 * pitch) + 2)
    strain = 4 * np.log(spans / pitch) ** 2
    cost, before = np.full(len(ink), np.inf), np.zeros(len(ink), int)
    cost[0] = 0
    for end in range(spans[0], len(ink)):
        starts = end - spans[spans <= end]
        options = cost[starts] + strain[: len(starts)]
        cost[end], before[end] = options.min() + ink[end] - 0.4, starts[options.argmin()]
    cuts = [len(profile)]
    while cuts[-1]:
        cuts.append(int(before[cuts[-1]]))
    return cuts[::-1]


def _pitch(profile: NDArray[np.float64], size: float, widest: float) -> float:
    """The profile's period, where its autocorrelation peaks."""
    centred = profile - profile.mean()
    echoes = np.correlate(centred, centred, "full")[len(profile) - 1 :][int(0.8 * size) : int(widest * size)]
    return float(int(0.8 * size) + echoes.argmax()) if len(profile) > 3 * size else 1.1 * size


def _extent(profile: NDArray[np.number]) -> tuple[int, int]:
    """From the first to the last place with more than stray ink."""
    (inked,) = np.nonzero(profile > 0.08 * profile.max())
    return int(inked[0]), int(inked[-1]) + 1


def _pieces(ink: Ink, box: Box, axis: int, size: float, widest: float) -> list[Box]:
    """`box` cut into pieces along x (axis 0) or y (axis 1), each shrunk to its ink."""
    window, left, top = _window(ink, box)
    if not window.any():
        return []
    profile, pieces = window.sum(axis=axis).astype(float), []
    for start, stop in pairwise(_cuts(profile, _pitch(profile, size, widest))):
        piece = window[:, start:stop] if axis == 0 else window[start:stop]
        if piece.sum() > 0.03 * size**2:
            (x0, x1), (y0, y1) = _extent(piece.sum(axis=0)), _extent(piece.sum(axis=1))
            x, y = left + start * (axis == 0), top + start * (axis == 1)
            # A thin character keeps a box of ordinary shape, as the classifiers expect.
            dx, dy = max(0, 0.62 * size - (x1 - x0)) / 2, max(0, 0.62 * size - (y1 - y0)) / 2
            pieces.append(Box(x + x0 - dx, y + y0 - dy, x + x1 + dx, y + y1 + dy))
    return pieces


def _registers(ink: Ink, box: Box, size: float) -> list[Box]:
    """A region cut at each band that is nearly free of ink."""
    window, _, top = _window(ink, box)
    profile = window.sum(axis=1)
    empty = profile <= 0.15 * profile.mean()
    bands = np.flatnonzero(np.diff(empty, prepend=False, append=False)).reshape(-1, 2)
    cuts = [top + (start + stop) / 2 for start, stop in bands.tolist() if stop - start > 0.7 * size]
    return [box._replace(top=upper, bottom=lower) for upper, lower in pairwise([box.top, *cuts, box.bottom])]


@nomread.hookimpl
def lines(page: PreparedPage, ink: Ink, regions: Sequence[Region]) -> list[list[Line]]:
    size, found = page.character_size, []
    ink = _without_rules(ink, size)
    for region in regions:
        if region.direction == "horizontal":
            boxes = _pieces(ink, region.box, 1, size, 2.4)
        else:
            bands = _registers(ink, region.box, size)
            columns = _pieces(ink, region.box, 0, size, 2.1)[::-1]
            cells = (column._replace(top=band.top, bottom=band.bottom) for column in columns for band in bands)
            boxes = [Box.around(parts) for cell in cells if (parts := _pieces(ink, cell, 1, size, 1.5))]
        found.append([Line(box) for box in boxes])
    return found


@nomread.hookimpl
def glyphs(page: PreparedPage, ink: Ink, regions: Sequence[Region]) -> list[list[Box]]:
    ink = _without_rules(ink, page.character_size)
    return [
        _pieces(ink, line.box, int(region.direction == "vertical"), page.character_size, 1.5)
        for region in regions
        for line in region.lines
    ]
