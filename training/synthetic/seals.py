"""Seals of many shapes, cut in seal script, in plain characters or in Latin letters."""

import cv2
import numpy as np

from training.clutter import Ink, latin_text, mottle, seal
from training.synthetic.sheet import Hand

SIDE = 96


def _shape(rng: np.random.Generator) -> Ink:
    shape, kind, middle = np.zeros((SIDE, SIDE), np.uint8), rng.random(), SIDE // 2
    if kind < 0.72:
        shape[2:-2, 2:-2] = 255
    elif kind < 0.92:
        cv2.circle(shape, (middle, middle), middle - 2, (255,), -1, cv2.LINE_AA)
    else:
        corners = cv2.ellipse2Poly((middle, middle), (middle - 2, middle - 2), -90, 0, 360, int(rng.choice([45, 72])))
        cv2.fillPoly(shape, [np.array(corners)], (255,), cv2.LINE_AA)
    return shape


def _legend(hand: Hand, rng: np.random.Generator) -> Ink:
    kind = rng.random()
    if kind < 0.15:
        return seal(SIDE, rng)
    if kind < 0.35:  # four dense characters
        return np.block([[seal(SIDE // 2 + 12, rng)[6:-6, 6:-6] for _ in range(2)] for _ in range(2)])
    if kind < 0.43:
        return latin_text(SIDE, SIDE, rng.uniform(7, 14), rng)
    rows, columns = [(2, 2), (2, 2), (2, 2), (3, 2), (3, 3), (2, 1), (1, 2)][rng.integers(7)]
    cells = np.block([[np.pad(hand()[0], 2) for _ in range(columns)] for _ in range(rows)])
    inset = int(rng.integers(5, 11))
    legend = cv2.resize(cells, (SIDE - 2 * inset,) * 2, interpolation=cv2.INTER_AREA)
    if kind < 0.8:  # even, square strokes that fill their cell
        legend = cv2.medianBlur(cv2.dilate(cv2.flip(legend, int(rng.integers(-1, 2))), np.ones((2, 2))), 3)
        legend = np.maximum(legend, seal(len(legend), rng) * (rng.random() < 0.4))
    return np.pad(legend, inset).astype(np.uint8)


def random_seal(hand: Hand, rng: np.random.Generator) -> tuple[Ink, Ink]:
    """Its ink, and its outline filled in."""
    shape = _shape(rng)
    inner = cv2.erode(shape, np.ones((int(rng.integers(5, 13)),) * 2))
    ink = np.maximum(np.minimum(_legend(hand, rng), inner), shape - inner)
    if rng.random() < 0.25:  # cut so that the legend stays white
        ink = shape - np.minimum(ink, inner)
    pressure = 1 - rng.uniform(0, 0.45) * (mottle(ink.shape, rng.uniform(3, 30), rng) + 0.5).clip(0, 2)
    return (ink * pressure).astype(np.uint8), shape
