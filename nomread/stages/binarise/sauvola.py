"""binarise: Sauvola's threshold, which follows stains and uneven light."""

import cv2
import numpy as np

from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.vision.specks import without_specks

_STRICTNESS = 0.15
_STEP = 3
"""The threshold changes slowly, so it is found from a sample of the pixels."""


@hookimpl
def binarise(page: PreparedPage) -> Ink:
    sample, window = page.grey[::_STEP, ::_STEP], (int(page.character_size * 1.5 / _STEP) | 1,) * 2
    mean = cv2.boxFilter(sample, cv2.CV_32F, window)
    deviation = np.sqrt(np.maximum(cv2.sqrBoxFilter(sample, cv2.CV_32F, window) - mean * mean, 0))
    # The page's own range of contrast takes the place of Sauvola's fixed 128, so that faint print is not lost.
    contrast = max(float(np.percentile(deviation[::2, ::2], 95)), 12.0)
    strictness = _STRICTNESS * min(1.0, contrast / 40)
    threshold = mean * (1 + strictness * (np.minimum(deviation / (2 * contrast), 0.5) - 1))
    levels = cv2.resize(np.ceil(threshold).astype(np.uint8), page.grey.shape[::-1])
    return without_specks(page.grey < levels, page.character_size)
