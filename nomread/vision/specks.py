"""Cleaning an ink mask."""

import cv2
import numpy as np
from numpy.typing import NDArray


def without_specks(ink: NDArray[np.bool_], character_size: float) -> NDArray[np.bool_]:
    """The mask without blots much smaller than a character's smallest dot."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink.view(np.uint8))
    keep = stats[:, cv2.CC_STAT_AREA] > (character_size / 14) ** 2
    keep[0] = False
    return np.asarray(keep.take(np.asarray(labels, np.intp)))
