"""Signs that a page was not read whole, or not read well."""

from collections import Counter
from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import DOUBTFUL, Box, Page
from nomread.plugin.hooks import Ink, PreparedPage
from nomread.vision.detector import resize

_MOSTLY_DOUBTFUL = 0.4
_CELL = 12
"""The pixels to a character at which ink is weighed."""
_RULE = 1.6
"""In characters. A straight line that is longer is no stroke."""
_RIM = 0.2
_MOSTLY_INK = 100
_GRAIN = 0.6
"""What has less than this share of the text's contrast is the grain of the paper."""
_LIKE_WRITING = 0.12
"""The share of a character's square that its strokes' edges take, at the least."""
_LEAST_UNREAD, _UNREAD_SHARE = 6, 0.08
"""Fewer characters' worth of ink than this, or than this share of the text, is dirt or a cut fold title."""
_LEAST_LATIN, _SHOW_THROUGH_SHARE = 20, 3
"""Areas worth a warning: in characters, and as a multiple of the text's. Show-through beside text is common."""
_LEGIBLE_ASIDE = 4


def _unaccounted(page: Page, ink: Ink, size: float) -> NDArray[np.uint8]:
    """The ink that lies in no glyph and in nothing set aside."""
    left = ink.astype(np.uint8) * np.uint8(255)
    for glyph in page.rejected:
        left[glyph.box.widened(_RIM * size).pixels()] = 0
    for region in page.regions:  # the box of a border holds all the text, and accounts for none of it
        left[region.box.pixels()] = ink[region.box.pixels()] * np.uint8(255)
    for seal in (glyph.box for glyph in page.rejected if glyph.rejected == "seal"):
        left[seal.pixels()] = 0
    for glyph in page.all_glyphs:
        left[glyph.box.widened(_RIM * size).pixels()] = 0
    return left


def unread_ink(page: Page, prepared: PreparedPage, ink: Ink) -> float:
    """How many characters' worth of the ink that nothing accounts for looks like writing.

    What lies outside the text counts half, since a page's edges are dirty.
    """
    scale, square = _CELL / prepared.character_size, (_CELL, _CELL)
    left = (resize(_unaccounted(page, ink, prepared.character_size), scale) > _MOSTLY_INK).astype(np.uint8)
    for long in ((1, round(_RULE * _CELL)), (round(_RULE * _CELL), 1)):
        left[cv2.dilate(cv2.morphologyEx(left, cv2.MORPH_OPEN, np.ones(long)), np.ones((3, 3))) > 0] = 0
    # Writing has edges both ways, which a broken rule has not.
    edges = [np.diff(left, axis=axis, prepend=np.uint8(0)) != 0 for axis in (0, 1)]
    like_writing = np.minimum(*(cv2.blur(own.astype(np.float32), square) for own in edges)) > _LIKE_WRITING
    if glyphs := page.all_glyphs:
        grey = resize(prepared.grey, scale)
        contrast = cv2.blur(cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, np.ones(square)), square)
        x, y = (np.array([glyph.box.centre for glyph in glyphs]) * scale).astype(int).T
        usual = np.median(contrast[y.clip(0, len(grey) - 1), x.clip(0, grey.shape[1] - 1)])
        like_writing &= contrast > _GRAIN * usual
        amid_text = like_writing[
            Box(*np.multiply(Box.around(line.box for line in page.lines or page.all_lines), scale)).pixels()
        ]
        return float(like_writing.sum() + amid_text.sum()) / 2 / _CELL**2
    return float(like_writing.sum()) / _CELL**2


def _set_aside(page: Page, size: float) -> Iterator[str]:
    areas: Counter[str] = Counter()
    for glyph in page.rejected:
        areas[glyph.rejected] += round(glyph.box.width * glyph.box.height / size**2)
    least = {"seal": 1, "Latin text": _LEAST_LATIN, "show-through": _SHOW_THROUGH_SHARE * len(page.all_glyphs)}
    yield from (name for name in least if areas[name] > least[name])
    if (legible := sum(glyph.confidence >= DOUBTFUL for glyph in page.rejected)) >= _LEGIBLE_ASIDE:
        yield f"{legible} legible characters"


def troubles(page: Page, prepared: PreparedPage, ink: Ink) -> Iterator[str]:
    """`page` has its boxes in the pixels of `prepared.grey`."""
    glyphs, unread = page.all_glyphs, unread_ink(page, prepared, ink)
    if not glyphs and (page.rejected or unread > 0):
        yield "no text was found, though the page is not blank"
    elif unread > max(_LEAST_UNREAD, _UNREAD_SHARE * len(glyphs)):
        yield f"ink for about {round(unread)} characters was not read"
    if aside := list(_set_aside(page, prepared.character_size)):
        yield f"set aside: {', '.join(aside)}"
    if (doubtful := sum(glyph.confidence < DOUBTFUL for glyph in glyphs)) > _MOSTLY_DOUBTFUL * len(glyphs):
        yield f"{doubtful} of {len(glyphs)} characters are doubtful"
