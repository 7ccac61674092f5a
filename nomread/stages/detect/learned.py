"""detect: the segmenter's characters. What it doubts is marked with the reason, for later stages to take or leave."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection
from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.vision import detector
from nomread.vision.columns import chains, nearest_above, nearest_below
from nomread.vision.detector import Detections

# The segmenter scores most characters above 0.8, and most ornaments, seals and stains below 0.6.
_LEAST_SCORE, _ON_FOLD, _AT_END_OF_COLUMN, _IN_COLUMN, _ALONE, _BEST_ON_PAGE = 0.35, 0.45, 0.5, 0.62, 0.72, 0.78
_SHORTEST_COLUMN = 3
_FOLD_REACH = 0.7
"""How far sideways from a fold's title its number may be, in characters."""
_BOX_RIM = 0.12
"""This share of a box on each side may hold a neighbour's ink or a rule."""
_LEAST_INK = 0.01
_USUAL_CONTRAST_PERCENTILE = 88
_LEAST_CONTRAST = 0.42
"""As a share of the page's own. Show-through from another leaf is fainter than this."""


def _contrast(found: Detections, grey: NDArray[np.uint8], ink: Ink) -> NDArray[np.float64]:
    """How much darker than its paper each box's ink is; 0 where it has none."""
    rim = (found.boxes[:, 2:] - found.boxes[:, :2]) * _BOX_RIM
    inner = (found.boxes + np.hstack([rim, -rim])).round().astype(int).clip(0, ink.shape[::-1] * 2)
    contrast = np.zeros(len(found))
    for index, (left, top, right, bottom) in enumerate(inner.tolist()):
        if np.count_nonzero(ink[top:bottom, left:right]) > _LEAST_INK * (right - left) * (bottom - top):
            darkest, lightest, _, _ = cv2.minMaxLoc(grey[top:bottom, left:right])
            contrast[index] = 1 - darkest / max(lightest, 1)
    return contrast


def _in_good_company(found: Detections) -> NDArray[np.bool_]:
    """A weak detection counts only as part of a convincing column, at the end of one, or on the fold."""
    sure, best = np.zeros(len(found), bool), 0.0
    for chain in chains(found.boxes):
        score = float(found.scores[chain.members].mean())
        sure[chain.members] = score > (_IN_COLUMN if len(chain.members) >= _SHORTEST_COLUMN else _ALONE)
        best = max(best, score)
    neighbours = np.array([nearest_above(found.boxes), nearest_below(found.boxes)])
    adjoining = ((neighbours >= 0) & sure[neighbours]).any(axis=0) & (found.scores > _AT_END_OF_COLUMN)
    # A folio number stands alone and is small, but it is in line with the fold's title.
    in_margin, x, reach = found.margin > 0.5, found.centres[:, 0], found.sizes * _FOLD_REACH
    folds = np.sort(x[sure & in_margin])
    on_fold = (folds.searchsorted(x + reach) > folds.searchsorted(x - reach)) & in_margin & (found.scores > _ON_FOLD)
    return np.asarray((sure | adjoining | on_fold) & (best > _BEST_ON_PAGE))


@hookimpl
def models() -> list[Path]:
    return [detector.SEGMENTER]


@hookimpl
def detect(page: PreparedPage, ink: Ink) -> list[Detection]:
    found = detector.detect(page.grey, detector.CHARACTER_SIZE / page.character_size)
    found = found[found.scores > _LEAST_SCORE]
    if not len(found):
        return []
    contrast = _contrast(found, page.grey, ink)
    printed = contrast > _LEAST_CONTRAST * np.percentile(contrast, _USUAL_CONTRAST_PERCENTILE)
    accepted = printed.copy()
    accepted[printed] = _in_good_company(found[printed])
    reasons = np.select(
        [accepted, contrast == 0, ~printed],
        ["", "no ink", "much fainter than the text, like show-through"],
        "a weak detection outside any clear column",
    )
    columns = (found.boxes.tolist(), found.scores.tolist(), found.margin.tolist(), reasons.tolist())
    return [
        Detection(Box(*edges), score, margin, reason) for edges, score, margin, reason in zip(*columns, strict=True)
    ]
