"""What printers and readers do to single characters, added to a window with its labels."""

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.maps import PUNCTUATION_MARKS, READING_MARKS
from training.clutter import Ink
from training.segmenter import page as known
from training.segmenter.page import UNKNOWN
from training.segmenter.windows import WINDOW, Window

_RING, _DOT = map(PUNCTUATION_MARKS.index, "。、")
_CA, _NHAY = range(1, len(READING_MARKS))
_STROKES: dict[int, list[list[tuple[float, float]]]] = {
    _NHAY: [[(0.9, -1), (-0.7, 0), (0.9, 1)]],
    _CA: [[(0, -1), (-1, 0.1)], [(0, -1), (1, 0.1)], [(0, -0.5), (0, 1.1)]],
}
_FINE = 16
"""OpenCV draws at this fraction of a pixel."""
_SHIFT = 4


def _fine(points: NDArray[np.float64]) -> NDArray[np.int32]:
    return (points * _FINE).round().astype(np.int32)


def _some(window: Window, share: float, rng: np.random.Generator) -> NDArray[np.intp]:
    return np.flatnonzero((rng.random(len(window.centres)) < share) & (window.traits[:, known.ROLE] != known.MARGIN))


def _stretches(window: Window, rng: np.random.Generator) -> list[NDArray[np.intp]]:
    """A few single characters, or a few runs of them down a column."""
    found, longest = [], rng.choice([1, 1, 7])
    for index in rng.permutation(len(window.centres))[: rng.integers(1, 5)]:
        across, down = ((window.centres - window.centres[index]) / window.sizes[index]).T
        found.append(np.flatnonzero((np.abs(across) < 0.3) & (down > -0.1) & (down < rng.integers(longest) + 0.4)))
    return found


def _place(window: Window, members: NDArray[np.intp], rim: float) -> tuple[slice, slice]:
    boxes = window.boxes[members]
    left, top = (boxes[:, :2].min(axis=0) - rim).round().astype(int).clip(0)
    right, bottom = (boxes[:, 2:].max(axis=0) + rim).round().astype(int).clip(0)
    return slice(top, bottom), slice(left, right)


def print_over(window: Window, ink: Ink, strength: float, coloured: bool, rng: np.random.Generator) -> None:
    """Add ink as the separation of colours would give it: a little stays black, and its edges are soft."""
    over = ink * np.float32(strength / 255) * (1 - window.ink.sum(axis=0)).clip(0, 1)
    parted = cv2.blur(over, (int(rng.integers(1, 4)),) * 2) * min(1.05, rng.uniform(0.5, 1.3)) if coloured else 0
    window.ink[0] += over - parted
    window.ink[1] += parted


def punctuate(window: Window, rng: np.random.Generator) -> None:
    """Rings and dots at a character's right side or below it."""
    ink, size = np.zeros((WINDOW, WINDOW), np.uint8), float(np.median(window.sizes))
    rings, radius = rng.choice([0, 0.5, 1, 1]), size * rng.uniform(0.11, 0.21)
    usual = np.array([rng.uniform(0.44, 0.7), rng.uniform(0.05, 0.48)])
    for index in _some(window, rng.choice([0.1, 0.2, 0.35, 0.95], p=[0.35, 0.35, 0.2, 0.1]), rng):
        if window.traits[index, known.PUNCTUATION] == 0:
            centre = window.centres[index] + window.sizes[index] * (usual + rng.normal(0, 0.04, 2))
            ring = rng.random() < rings
            axes = _fine(radius * rng.uniform(0.85, 1.15, 2) * ([1, 1] if ring else [1, rng.uniform(0.55, 0.8)]))
            weight = int(rng.choice([1, 1, 1, 2])) if ring and radius > 3 else 1 if ring else -1
            cv2.ellipse(ink, _fine(centre).tolist(), axes.tolist(), 55, 0, 360, (255,), weight, cv2.LINE_AA, _SHIFT)
            window.traits[index, known.PUNCTUATION] = _RING if ring else _DOT
    print_over(window, ink, rng.uniform(0.6, 1), rng.random() < 0.4, rng)


def add_reading_marks(window: Window, rng: np.random.Generator) -> None:
    """Nháy and cá, at a character's upper right."""
    ink, kind = np.zeros((WINDOW, WINDOW), np.uint8), _NHAY if rng.random() < 0.7 else _CA
    usual, weight = np.array([rng.uniform(0.52, 0.72), rng.uniform(-0.42, -0.15)]), int(rng.choice([1, 1, 2]))
    for index in _some(window, 0.12, rng):
        centre = window.centres[index] + window.sizes[index] * (usual + rng.normal(0, 0.03, 2))
        reach = window.sizes[index] * [0.11 if kind == _NHAY else 0.15, 0.17] * rng.uniform(0.8, 1.25)
        strokes = [_fine(centre + reach * rng.normal(stroke, 0.15)) for stroke in _STROKES[kind]]
        cv2.polylines(ink, strokes, False, (255,), weight, cv2.LINE_AA, _SHIFT)
        window.traits[index, known.READING_MARK] = kind
    print_over(window, ink, rng.uniform(0.6, 1), False, rng)


def enclose(window: Window, rng: np.random.Generator) -> None:
    """Circles or boxes around characters, or a line beside them."""
    ink, kind = np.zeros((WINDOW, WINDOW), np.uint8), rng.random()
    for members in _stretches(window, rng):
        rows, columns = _place(window, members, rng.uniform(0, 2.5))
        if kind < 0.4:
            centre, radius = window.centres[members[0]], window.sizes[members[0]].max() * rng.uniform(0.5, 0.68)
            cv2.circle(ink, centre.astype(int).tolist(), round(radius), (255,), 1, cv2.LINE_AA)
        else:
            left = columns.start if kind < 0.8 else columns.stop
            cv2.rectangle(ink, (left, rows.start), (columns.stop, rows.stop), (255,), int(rng.choice([1, 1, 2])))
    print_over(window, ink, rng.uniform(0.5, 1), rng.random() < 0.3, rng)


def cut_in_white(window: Window, rng: np.random.Generator) -> None:
    """Characters white on black."""
    black, paper = window.ink[0], float(np.percentile(window.ink[0, ::4, ::4], 30))
    for members in _stretches(window, rng):
        patch = black[_place(window, members, rng.uniform(0.5, 3))]
        if patch.size and not window.traits[members, known.INVERTED].any():
            full = max(float(np.percentile(patch, 97)), paper + 0.3)
            patch[:] = paper + (full - patch).clip(0) * rng.uniform(0.85, 1.1)
            patch += (full - patch) * rng.uniform(0, 0.4)  # the ink creeps into the strokes
            window.traits[members, known.INVERTED] = 1
            window.traits[members, known.PUNCTUATION] = UNKNOWN


def write_in_colour(window: Window, rng: np.random.Generator) -> None:
    """Everything in coloured ink, or only the notes and margins, or a few stretches."""
    kind, everyone = rng.random(), np.arange(len(window.centres))
    if kind < 0.25:
        places = [(slice(None), slice(None))]
    else:
        aside = everyone[window.traits[:, known.ROLE] > known.TEXT]
        parts = list(aside[:, None]) if kind < 0.6 and len(aside) else _stretches(window, rng)
        places = [_place(window, members, 1) for members in parts]
    paper, strength, parted = np.percentile(window.ink[0, ::4, ::4], 50), rng.uniform(0.4, 1), rng.uniform(0.7, 1)
    for place in places:
        ink = (window.ink[0][place] - paper).clip(0)
        window.ink[0][place] -= ink * (1 - strength * (1 - parted))
        window.ink[1][place] += ink * strength * parted
