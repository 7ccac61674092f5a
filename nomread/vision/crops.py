"""Cutting glyphs out of a page in the form that the classifier was trained on."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

CROP_SIZE = 40
BOX_SIZE = 36
"""A glyph's box is stretched to this many pixels each way; the rest of the crop is its surroundings."""


def cut_glyphs(grey: NDArray[np.uint8], boxes: Iterable[Sequence[float]], size: int = CROP_SIZE) -> NDArray[np.uint8]:
    """One `size` × `size` crop for each (left, top, right, bottom) box."""
    crops = []
    for left, top, right, bottom in boxes:
        window = (max(2, round((right - left) * size / BOX_SIZE)), max(2, round((bottom - top) * size / BOX_SIZE)))
        patch = cv2.getRectSubPix(grey, window, (float(left + right - 1) / 2, float(top + bottom - 1) / 2))
        shrinking = min(window) > size
        crops.append(cv2.resize(patch, (size, size), interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR))
    return np.array(crops, dtype=np.uint8).reshape(-1, size, size)
