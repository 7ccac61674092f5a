"""Telling coloured ink, such as a seal's, from black ink and paper."""

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.stages.prepare.light import in_cells, paper_under_ink

# In levels of an image whose paper is white.
_NOISE, _PLAINLY_COLOURED = 20, 24
"""Channels that differ by less than the first are grey, and by the second more are coloured."""
_BROWN_INK = 0.25
"""Old black ink is brown, so the darker a pixel, the more its channels may differ."""
_OWN_DARKNESS = 0.3
"""A coloured ink dims even its brightest channel, by about this share of the difference between its channels."""
_LEAST_COLOURED = 0.2
"""In characters: a page with less coloured ink than this has none."""
_PRINTED_IN_COLOUR = 0.3
"""A page is, if what would be left without its colour has less than this share of its ink."""
_SAMPLING_STEP = 3


def _brightest_and_spread(rgb: NDArray[np.uint8]) -> tuple[cv2.typing.MatLike, cv2.typing.MatLike]:
    red, green, blue = cv2.split(rgb)
    brightest = cv2.max(cv2.max(red, green), blue)
    return brightest, brightest - cv2.min(cv2.min(red, green), blue)


def _parted(rgb: NDArray[np.uint8], paper: NDArray[np.float32]) -> tuple[cv2.typing.MatLike, cv2.typing.MatLike]:
    """How surely each pixel is coloured, from 0 to 255, and its level without the colour if the paper were white."""
    brightest, spread = _brightest_and_spread(np.asarray(cv2.transform(rgb, np.diag(255 / paper)), np.uint8))
    # Black ink on red paper differs from the paper in hue, but has none of its own.
    spread = cv2.min(spread, cv2.convertScaleAbs(_brightest_and_spread(rgb)[1], alpha=255 / float(paper.max())))
    gain = 255 / _PLAINLY_COLOURED
    sureness = cv2.addWeighted(spread, gain, cv2.bitwise_not(brightest), -gain * _BROWN_INK, -gain * _NOISE)
    return sureness, cv2.addWeighted(brightest, 1, spread, _OWN_DARKNESS, 0)


def _has_both_inks(rgb: NDArray[np.uint8], paper: NDArray[np.float32], character_size: float) -> bool:
    sureness, without = _parted(rgb, paper)
    if np.count_nonzero(sureness > 127) < _LEAST_COLOURED * character_size**2:
        return False
    views = (without, cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY))
    black, all_ink = (paper_under_ink(in_cells(np.asarray(view, np.uint8), character_size))[1].sum() for view in views)
    return bool(black > _PRINTED_IN_COLOUR * all_ink)


def coloured_ink(rgb: NDArray[np.uint8], grey: NDArray[np.uint8], character_size: float) -> NDArray[np.uint8] | None:
    """How much darker coloured ink makes each pixel of `grey`, or None if there is next to none, or no other."""
    sample = np.ascontiguousarray(rgb[::_SAMPLING_STEP, ::_SAMPLING_STEP])
    if _brightest_and_spread(sample)[1].max() <= _NOISE:
        return None
    papers, inked = paper_under_ink(in_cells(sample, character_size / _SAMPLING_STEP))
    papers = papers[inked] if inked.any() else papers.reshape(-1, 3)
    brightness = papers.sum(axis=1)  # a dark ground has grain that looks like ink
    paper = np.median(papers[brightness >= np.percentile(brightness, 90) / 2], axis=0).astype(np.float32)
    if not _has_both_inks(sample, paper, character_size / _SAMPLING_STEP):
        return None
    sureness, without = _parted(rgb, paper)
    paper_grey = float(cv2.cvtColor(paper[None, None], cv2.COLOR_RGB2GRAY)[0, 0])
    return np.asarray(
        cv2.multiply(cv2.addWeighted(without, paper_grey / 255, grey, -1, 0), sureness, scale=1 / 255), np.uint8
    )
