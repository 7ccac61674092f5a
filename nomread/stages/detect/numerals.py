"""Folio numbers stand alone, so nothing shows the segmenter where one ends, and it may box 三 as 二."""

from collections.abc import Sequence

import cv2
import numpy as np

from nomread.document.page import Box, Detection
from nomread.plugin.hooks import PreparedPage

# In widths of the character's box.
_FLAT, _TALLEST = 0.8, 1.1
_RIM = 0.2
"""A line that reaches this far to the side of the box is a rule."""
_SHORTEST_STROKE, _THICKEST_STROKE = 0.4, 0.35


def _level_strokes(page: PreparedPage, box: Box) -> list[Box]:
    """Those in `box` and as far above and below it as the character could reach."""
    rim, reach = _RIM * box.width, _TALLEST * box.width - box.height
    rows, columns = Box(box.left - rim, box.top - reach, box.right + rim, box.bottom + reach).pixels()
    window = page.grey[rows, columns]
    _, ink = cv2.threshold(window, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    strokes = []
    for left, top, width, height, _ in cv2.connectedComponentsWithStats(ink)[2][1:].tolist():
        is_whole = min(left, top) > 0 and left + width < window.shape[1] and top + height < window.shape[0]
        if is_whole and width > _SHORTEST_STROKE * box.width and height < _THICKEST_STROKE * box.width:
            left, top = left + columns.start, top + rows.start
            strokes.append(Box(left, top, left + width, top + height))
    return strokes


def with_whole_numerals(page: PreparedPage, characters: Sequence[Detection]) -> list[Detection]:
    """Each flat box in a margin takes in the level strokes next to it that no other box holds."""

    def whole(found: Detection) -> Detection:
        if found.margin < 0.5 or found.box.height > _FLAT * found.box.width:
            return found
        strokes = _level_strokes(page, found.box)
        loose = [stroke for stroke in strokes if not any(own.box.contains(*stroke.centre) for own in characters)]
        if len(loose) in (0, len(strokes)):  # nothing is left out, or the character is not made of such strokes
            return found
        return found._replace(box=Box(*np.array(Box.around([found.box, *loose]), np.float32).tolist()))

    return list(map(whole, characters))
