"""Cleaning an ink mask."""

import cv2
import numpy as np
from numpy.typing import NDArray


def without_specks(ink: NDArray[np.bool_], character_size: float) -> NDArray[np.bool_]:
    """The mask without blots much smaller than a character's smallest dot."""
    inked = np.flatnonzero(ink)
    blots = np.asarray(cv2.connectedComponents(ink.view(np.uint8))[1], np.int32).ravel()[inked]
    cleaned = ink.copy()
    cleaned.flat[inked[np.bincount(blots)[blots] <= (character_size / 14) ** 2]] = False
    return cleaned
