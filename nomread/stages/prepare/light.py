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
_GREATEST_GAIN = 7.0
_INK_SHARE, _INK_DEPTH = 0.25, 8
"""Ink is darker than its paper by this share of it, and by more grey levels than noise is."""
_NOTICEABLE_GAIN, _LEAST_SHADED = 1.25, 0.04
"""A page is left alone unless this much of its ink needs this much more light."""


def even_light(grey: NDArray[np.uint8], character_size: float) -> NDArray[np.uint8]:
    """`grey` is dark on light. A page that is evenly lit, on whatever ground, comes back as it is."""
    cells = resize(grey, min(1.0, _CELLS_IN_A_CHARACTER / character_size))
    paper = cv2.morphologyEx(cells, cv2.MORPH_CLOSE, np.ones((_WIDEST_INK, _WIDEST_INK))).astype(np.float32) + 1
    inked = paper - cells > np.maximum(_INK_SHARE * paper, _INK_DEPTH)
    if not inked.any():
        return grey
    gains = (_SHADE * np.percentile(paper[inked], _LIT_PERCENTILE) / paper).clip(1, _GREATEST_GAIN)
    if np.mean(gains[inked] > _NOTICEABLE_GAIN) < _LEAST_SHADED:
        return grey
    gains = cv2.resize(gains.astype(np.float32), grey.shape[::-1], interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.multiply(grey, gains, dtype=cv2.CV_8U), np.uint8)
