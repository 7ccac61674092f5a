"""The characters of a prepared page, found once for the layout, lines and glyphs stages."""

from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.plugin.hooks import Ink, PreparedPage
from nomread.vision.columns import chains, nearest_above, nearest_below
from nomread.vision.detector import CHARACTER_SIZE, Detections, detect

# The segmenter scores most characters above 0.8, and most ornaments, seals and stains below 0.6.
_IN_TEXT, _IN_COLUMN, _ALONE, _BEST_ON_PAGE = 0.35, 0.62, 0.72, 0.78
_LEAST_INK = 0.01
_LEAST_CONTRAST = 0.42
"""As a share of the page's own. Show-through from another leaf is fainter than this."""
_found: WeakKeyDictionary[PreparedPage, tuple[Ink, Detections]] = WeakKeyDictionary()


def _printed(found: Detections, grey: NDArray[np.uint8], ink: Ink) -> NDArray[np.bool_]:
    """Whether each box holds ink, about as dark as the rest of the page's."""
    rim = (found.boxes[:, 2:] - found.boxes[:, :2]) * 0.12
    inner = (found.boxes + np.hstack([rim, -rim])).round().astype(int).clip(0, ink.shape[::-1] * 2)
    contrast = np.zeros(len(found))
    for index, (left, top, right, bottom) in enumerate(inner.tolist()):
        if np.count_nonzero(ink[top:bottom, left:right]) > _LEAST_INK * (right - left) * (bottom - top):
            darkest, lightest, _, _ = cv2.minMaxLoc(grey[top:bottom, left:right])
            contrast[index] = 1 - darkest / max(lightest, 1)
    return np.asarray(contrast > _LEAST_CONTRAST * np.percentile(contrast, 88))


def _in_good_company(found: Detections) -> NDArray[np.bool_]:
    """A weak detection counts only as part of a convincing column, at the end of one, or on the fold."""
    sure, best = np.zeros(len(found), bool), 0.0
    for chain in chains(found.boxes):
        score = float(found.scores[chain.members].mean())
        sure[chain.members], best = score > (_IN_COLUMN if len(chain.members) > 2 else _ALONE), max(best, score)
    neighbours = np.array([nearest_above(found.boxes), nearest_below(found.boxes)])
    adjoining = ((neighbours >= 0) & sure[neighbours]).any(axis=0) & (found.scores > 0.5)
    # A folio number stands alone and is small, but it is in line with the fold's title.
    folds, x = np.sort(found.centres[sure & (found.margin > 0.5), 0]), found.centres[:, 0]
    reach = found.sizes * 0.7
    in_fold = (
        (folds.searchsorted(x + reach) > folds.searchsorted(x - reach)) & (found.margin > 0.5) & (found.scores > 0.45)
    )
    return np.asarray((sure | adjoining | in_fold) & (best > _BEST_ON_PAGE))


def characters_on(page: PreparedPage, ink: Ink) -> Detections:
    if page not in _found or _found[page][0] is not ink:
        found = detect(page.grey, CHARACTER_SIZE / page.character_size)
        found = found[found.scores > _IN_TEXT]
        if len(found):
            found = found[_printed(found, page.grey, ink)]
        _found[page] = ink, found[_in_good_company(found)]
    return _found[page][1]
