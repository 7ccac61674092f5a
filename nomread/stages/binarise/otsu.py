"""binarise: Otsu's single threshold, for clean and evenly lit pages."""

import cv2

from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.vision.specks import without_specks


@hookimpl
def binarise(page: PreparedPage) -> Ink:
    _, ink = cv2.threshold(page.grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    return without_specks(ink > 0, page.character_size)
