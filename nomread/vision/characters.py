"""The characters of a prepared page, found once for the layout, lines and glyphs stages."""

from weakref import WeakKeyDictionary

import cv2
import numpy as np

from nomread.plugin.hooks import Ink, PreparedPage
from nomread.vision.detector import CHARACTER_SIZE, Detections, detect

_LEAST_SCORE = 0.3
_LEAST_INK = 0.01
_found: WeakKeyDictionary[PreparedPage, tuple[Ink, Detections]] = WeakKeyDictionary()


def characters_on(page: PreparedPage, ink: Ink) -> Detections:
    """Detections that hold some ink, which show-through from the other side does not."""
    if page not in _found or _found[page][0] is not ink:
        found = detect(page.grey, CHARACTER_SIZE / page.character_size)
        left, top, right, bottom = found.boxes.round().astype(int).clip(0, ink.shape[::-1] * 2).T
        sums = cv2.integral(np.ascontiguousarray(ink).view(np.uint8))
        inked = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        _found[page] = ink, found[(found.scores > _LEAST_SCORE) & (inked > _LEAST_INK * found.sizes**2)]
    return _found[page][1]
