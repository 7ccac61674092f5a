"""Marks that are not characters: Latin words, ornaments, drawings and blots."""

import string

import cv2
import numpy as np
from numpy.typing import NDArray

from training.fonts import PATCH_SIZE

Ink = NDArray[np.uint8]


def latin_text(height: int, width: int, size: float, rng: np.random.Generator) -> Ink:
    """Lines of random words whose capitals are about `size` pixels high."""
    ink = np.zeros((height, width), np.uint8)
    letters = list(str(rng.choice([string.ascii_lowercase] * 3 + [string.ascii_uppercase, string.digits])) + "    ")
    face, weight = int(rng.integers(8)), max(1, round(size / rng.uniform(7, 16)))
    for y in np.arange(size, height + size, size * rng.uniform(1.4, 2.6)):
        words = "".join(rng.choice(letters, int(2 * width / size) + 2))
        cv2.putText(ink, words, (0, int(y)), face, size / 22, (255,), weight, cv2.LINE_AA)
    return ink


def drawing(height: int, width: int, size: float, rng: np.random.Generator) -> Ink:
    """Arcs, hatching and blots, with details of about `size` pixels."""
    ink = np.zeros((height, width), np.uint8)
    for _ in range(int(rng.uniform(0.1, 1.2) * height * width / size**2) + 1):
        x, y = int(rng.integers(width)), int(rng.integers(height))
        axes, angle = rng.exponential(size * 0.7, 2).astype(int) + 1, rng.uniform(0, 360)
        if rng.random() < 0.1:
            cv2.ellipse(ink, (x, y), (axes // 2).tolist(), angle, 0, 360, (255,), -1, cv2.LINE_AA)
            continue
        step, sweep = rng.normal(0, size / 7, 2), rng.uniform(60, 360)
        for repeat in range(rng.choice([1, 1, 3, 7])):
            centre = (int(x + repeat * step[0]), int(y + repeat * step[1]))
            cv2.ellipse(ink, centre, axes.tolist(), angle, 0, sweep, (255,), max(1, int(size / 18)), cv2.LINE_AA)
    return ink


def clutter_patches(count: int, rng: np.random.Generator) -> Ink:
    patches = np.zeros((count, PATCH_SIZE, PATCH_SIZE), np.uint8)
    for patch in patches:
        kind, x = rng.random(), int(rng.integers(PATCH_SIZE))
        if kind < 0.45:
            patch[:] = latin_text(96, 96, rng.uniform(12, 34), rng)[24:72, 24:72]
        elif kind < 0.8:
            patch[:] = drawing(PATCH_SIZE, PATCH_SIZE, rng.uniform(14, 40), rng)
        elif kind < 0.95:
            patch[:, x : x + rng.integers(1, 20)] = 255
    return patches
