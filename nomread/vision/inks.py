"""Which ink a character is written in, and how dark it is."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box
from nomread.vision.crops import cut_glyphs

_SHOW_THROUGH = 0.22
"""The most that ink on the leaf's other side darkens the paper, as a share of its level."""
_MOST_BLACK = 0.4
"""Coloured writing has at most this much contrast of its own in black, as a share of that in colour."""


def as_faint_as_show_through(grey: NDArray[np.uint8], boxes: Iterable[Sequence[float]]) -> NDArray[np.bool_]:
    ink, paper = np.percentile(cut_glyphs(grey, boxes), [2, 90], axis=(1, 2))
    return np.asarray(paper - ink < _SHOW_THROUGH * paper)


def is_coloured(grey: NDArray[np.uint8], coloured: NDArray[np.uint8], box: Box) -> bool:
    """Whether the box holds coloured writing, and not black writing under a seal. The arrays are a `PreparedPage`'s."""
    colour = coloured[box.pixels()]
    if colour.size < 2 or not colour.any():
        return False
    black = cv2.bitwise_not(cv2.add(grey[box.pixels()], colour))
    (of_black, shared), (_, of_colour) = np.cov(black.ravel(), colour.ravel())
    # Colours are never parted cleanly, so black that only follows the colour does not count.
    return bool(of_black * of_colour - max(shared, 0) ** 2 < (_MOST_BLACK * of_colour) ** 2)
