"""binarise: Sauvola's threshold, which follows stains and uneven light."""

import cv2
import numpy as np

from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.vision.specks import without_specks

_STRICTNESS = 0.15


@hookimpl
def binarise(page: PreparedPage) -> Ink:
    window = (int(page.character_size * 1.5) | 1,) * 2
    mean = cv2.boxFilter(page.grey, cv2.CV_32F, window)
    deviation = np.sqrt(np.maximum(cv2.sqrBoxFilter(page.grey, cv2.CV_32F, window) - mean * mean, 0))
    # The page's own range of contrast takes the place of Sauvola's fixed 128, so that faint print is not lost.
    contrast = max(float(np.percentile(deviation[::4, ::4], 95)), 12.0)
    strictness = _STRICTNESS * min(1.0, contrast / 40)
    threshold = mean * (1 + strictness * (np.minimum(deviation / (2 * contrast), 0.5) - 1))
    return without_specks(page.grey < threshold, page.character_size)
