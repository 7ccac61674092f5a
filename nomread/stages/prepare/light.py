"""Evening out the light, so that writing in a shadow has the contrast of the rest."""

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.detector import resize

_CELLS_IN_A_CHARACTER = 9
_WIDEST_INK = 15
"""In cells. Anything dark that is wider than this both ways is a shadow or the ground, not writing."""
_SHADE = 0.8
"""Paper that is darker than this share of the best-lit paper is brought up to it."""
_LIT_PERCENTILE = 85
_DEEPEST_SHADOW, _GREATEST_GAIN = 6.0, 7.0
_INK_SHARE, _INK_DEPTH = 0.25, 8
"""Ink is darker than its paper by this share of it, and by more grey levels than noise is."""
_NOTICEABLE_GAIN, _LEAST_SHADED = 1.25, 0.015
"""A page is left alone unless this much of its ink needs this much more light."""


def paper_under_ink(cells: NDArray[np.uint8]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """For an image from `in_cells`, grey or in colour: the paper as it would be without ink, and where ink is."""
    paper = cv2.morphologyEx(cells, cv2.MORPH_CLOSE, np.ones((_WIDEST_INK, _WIDEST_INK))).astype(np.float32) + 1
    inked = paper - cells > np.maximum(_INK_SHARE * paper, _INK_DEPTH)
    return paper, inked if cells.ndim == 2 else inked.any(axis=2)


def in_cells(image: NDArray[np.uint8], character_size: float) -> NDArray[np.uint8]:
    return resize(image, min(1.0, _CELLS_IN_A_CHARACTER / character_size))


def even_light(image: NDArray[np.uint8], character_size: float) -> NDArray[np.uint8]:
    """`image` is dark on light, grey or RGB. A page that is evenly lit, on whatever ground, comes back as it is."""
    cells = in_cells(image, character_size)
    # The brightest channel, since a red seal darkens the others as a shadow would.
    brightest = cells if cells.ndim == 2 else np.asarray(np.maximum.reduce(cv2.split(cells)), np.uint8)
    paper, inked = paper_under_ink(brightest)
    if not inked.any():
        return image
    gains = (_SHADE * np.percentile(paper[inked], _LIT_PERCENTILE) / paper).clip(1, _GREATEST_GAIN)
    # A dark ground has grain too, but in a shadow ink is as much darker than its paper as it is in the light.
    depths, needs = 1 - (brightest / paper)[inked], gains[inked]
    shaded = (needs > _NOTICEABLE_GAIN) & (needs < _DEEPEST_SHADOW) & (depths >= np.median(depths[needs == 1]))
    if shaded.mean() < _LEAST_SHADED:
        return image
    gains = cv2.resize(gains.astype(np.float32), image.shape[1::-1], interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.merge([cv2.multiply(plane, gains, dtype=cv2.CV_8U) for plane in cv2.split(image)]), np.uint8)
