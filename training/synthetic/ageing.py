"""Turning clean ink into the photograph of an old page."""

import cv2
import numpy as np
from numpy.typing import NDArray

from training.clutter import Ink, grime, latin_text, mottle, texture


def age(ink: Ink, em: float, rng: np.random.Generator, wear: float = 1.0) -> Ink:
    """Grey paper with uneven ink, show-through, stains and specks."""

    def noise(grain: float) -> NDArray[np.float32]:
        return mottle(ink.shape, grain * em, rng)

    dark = np.asarray(cv2.GaussianBlur(ink / np.float32(255), (0, 0), em * rng.uniform(0.012, 0.03)), np.float32)
    dark = np.clip(dark * (rng.uniform(0.9, 1.9) + 0.2 * noise(3)), 0, 1)
    dark *= 1 - wear * rng.uniform(0, 0.8) * np.clip(noise(rng.uniform(0.08, 0.25)) + 0.5 * noise(2) - 0.5, 0, 1)
    if rng.random() < 0.3:
        dark += (
            wear
            * rng.uniform(0.03, 0.16)
            * np.roll(cv2.blur(dark, (3, 3))[:, :: rng.choice([-1, 1])], int(em * rng.uniform(0, 6)), 0)
        )
    if rng.random() < 0.4:
        dark += rng.uniform(0.3, 1) * (noise(rng.uniform(0.06, 0.2)) + 0.6 * noise(3) > rng.uniform(2.0, 3.6) / wear)
    paper = rng.uniform(150, 250) * (
        1 + wear * (rng.uniform(0, 0.07) * noise(6) + rng.exponential(0.025) * noise(0.09))
    )
    return np.asarray((paper * (1 - rng.uniform(0.45, 0.95) * dark.clip(0, 1))).clip(0, 255), np.uint8)


def lay_on_ground(page: Ink, border: int, rng: np.random.Generator) -> Ink:
    """The page on the scanner's background or a table, perhaps above a label."""
    grey = np.pad(page, border, constant_values=rng.choice([5, 15, 40, 70, 110, 250]))
    if border and rng.random() < 0.6:
        rough = (grey + rng.uniform(3, 22) * texture(grey.shape, rng)).clip(0, 255).astype(np.uint8)
        rough[border:-border, border:-border] = page
        grey = rough
    if border and rng.random() < 0.4:  # torn edges
        torn = grime(grey.shape[0], grey.shape[1], 50, rng) > 127
        torn[border + 8 : -border - 8, border + 8 : -border - 8] = False
        grey[torn] = grey[0, 0]
    if border > 20 and rng.random() < 0.5:
        label = latin_text(border - 6, page.shape[1] // 2, border * rng.uniform(0.25, 0.6), rng)
        grey[3 - border : -3, border : border + label.shape[1]] = label if rng.random() < 0.5 else 255 - label
    return grey
