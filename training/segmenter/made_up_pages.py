"""Synthetic pages for the segmenter, in fonts and in the hands of the training books."""

import numpy as np

from nomread.vision.maps import PUNCTUATION_MARKS, ROLES
from training.classifier.material import real_pool
from training.repertoire import repertoire
from training.segmenter import page as known
from training.segmenter.page import KNOWN, UNKNOWN, UNSURE, TrainingPage
from training.synthetic.ageing import age, lay_on_ground
from training.synthetic.layouts import random_sheet
from training.synthetic.sheet import EM, INSIDE_BOX, FontHands, Hand, Sheet

_GLYPHS_OF_A_HAND = 600
_BY_REAL_HAND = 0.35
_MOSTLY_VISIBLE, _HARDLY_VISIBLE = 0.55, 0.4
"""Shares of a character's width. One that the page's edge cuts between these may be found or not."""


def _labelled(sheet: Sheet, rng: np.random.Generator) -> TrainingPage:
    border = int(rng.choice([0, 0, 8, 30, 60, 90]))
    grey = lay_on_ground(age(sheet.ink, EM, rng), border, rng)
    drawn = np.array([written.box for written in sheet.written], float).reshape(-1, 4)
    boxes = drawn.clip(0, sheet.ink.shape[::-1] * 2) + border
    visible = (boxes[:, 2] - boxes[:, 0]) / (drawn[:, 2] - drawn[:, 0])
    zones, kept = np.full_like(grey, KNOWN), visible > _MOSTLY_VISIBLE
    for left, top, right, bottom in boxes[~kept & (visible > _HARDLY_VISIBLE)].astype(int):
        zones[top:bottom, left:right] = UNSURE
    written = [own for own, keep in zip(sheet.written, kept, strict=True) if keep]
    ends = np.diff([own.line for own in written], append=-1) != 0
    traits = np.zeros((len(written), len(known.TRAITS)), np.int64)
    traits[:, known.ROLE] = [ROLES.index(own.role) for own in written]
    traits[:, known.IN_ROW] = [own.in_row for own in written]
    traits[:, known.PUNCTUATION] = [PUNCTUATION_MARKS.index(own.punctuation) for own in written]
    traits[:, known.ENDS_LINE] = np.where(traits[:, known.IN_ROW], UNKNOWN, ends)
    following = np.where(traits[:, known.ENDS_LINE] == 0, np.arange(1, len(written) + 1), -1)
    return TrainingPage(grey, zones, np.pad(sheet.areas, border), boxes[kept], traits, following, EM)


class Press:
    """Makes pages without end."""

    def __init__(self) -> None:
        real = real_pool()
        self.fonts = FontHands(np.bincount(real.labels, minlength=len(repertoire())).astype(float))
        # The verse comes first and the brush book last, and they would be rare among hands chosen by length.
        self._stretches = [real.patches, real.patches[:70_000], real.patches[-35_000:]]

    def _real_hand(self, rng: np.random.Generator) -> Hand:
        """Writes with the glyphs of a few neighbouring pages, which are in one hand."""
        patches = self._stretches[rng.integers(len(self._stretches))]
        own = patches[rng.integers(max(1, len(patches) - _GLYPHS_OF_A_HAND)) :][:_GLYPHS_OF_A_HAND]
        return lambda: (own[rng.integers(len(own)), INSIDE_BOX, INSIDE_BOX], np.ones(2))

    def page(self, rng: np.random.Generator) -> TrainingPage:
        by_real_hand = rng.random() < _BY_REAL_HAND
        page = _labelled(
            random_sheet(self._real_hand(rng) if by_real_hand else self.fonts.pick(rng), self.fonts, rng), rng
        )
        if by_real_hand:  # some of those glyphs carry one
            page.traits[:, known.READING_MARK] = UNKNOWN
        return page
