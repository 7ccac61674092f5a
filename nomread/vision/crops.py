"""Cutting glyphs out of a page in the form that the classifier was trained on."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

CROP_SIZE = 40
BOX_SIZE = 36
"""A glyph's box is stretched to this many pixels each way; the rest of the crop is its surroundings."""
SMALLEST_BOX = 0.62
"""A box's shorter side is at least this share of its longer, as on pages, so that 一 keeps its shape."""


def cut_glyphs(
    grey: NDArray[np.uint8], boxes: Iterable[Sequence[float]], size: int = CROP_SIZE, box_size: float | None = None
) -> NDArray[np.uint8]:
    """One `size` × `size` crop for each (left, top, right, bottom) box. A box fills nine tenths, or `box_size`."""
    crops, reach = [], size / box_size if box_size else CROP_SIZE / BOX_SIZE
    for left, top, right, bottom in boxes:
        window = (max(2, round((right - left) * reach)), max(2, round((bottom - top) * reach)))
        patch = cv2.getRectSubPix(grey, window, (float(left + right - 1) / 2, float(top + bottom - 1) / 2))
        shrinking = min(window) > size
        crops.append(cv2.resize(patch, (size, size), interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR))
    return np.array(crops, dtype=np.uint8).reshape(-1, size, size)
