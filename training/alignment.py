"""Labelling classified glyphs from a column's transcription."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nomread.document.page import Box, Candidate, Glyph
from nomread.edition.alignment import SOME_AGREEMENT, Gaps, Pair, agreement, align
from nomread.edition.tokens import key_of
from nomread.language.script import POSSIBLE_MARKS, SECTION_MARK

ALIGNED_CANDIDATES = 20
"""How many candidates of each glyph are worth aligning."""
_SKIP = -2.0
_LEAST_AGREEING = 0.3
"""Glyphs that agree with less than this share of a transcription have been given the wrong one."""


class Placed(NamedTuple):
    """A glyph whose token in the transcription is beyond doubt."""

    glyph: int
    token: int
    repeats: bool
    """Whether the glyph is a repetition mark that the transcription spells out."""


def _pairs(glyphs: Sequence[Sequence[Candidate]], tokens: Sequence[str]) -> list[Pair]:
    """A transcription has no long additions, so each gap costs the same. It leaves out the section mark."""
    fits = agreement([Glyph(Box(0, 0, 0, 0), tuple(own)) for own in glyphs], list(map(key_of, tokens)))
    not_text = np.array([not own or own[0].text in (SECTION_MARK, "") for own in glyphs], bool)
    glyph_gaps = Gaps(np.where(not_text, 0.0, _SKIP), np.zeros(len(glyphs)))
    return align(fits, glyph_gaps, Gaps(np.full(len(tokens), _SKIP), np.zeros(len(tokens))))


def place(glyphs: Sequence[Sequence[Candidate]], tokens: Sequence[str]) -> tuple[list[Placed], bool]:
    """The glyphs that can be labelled from a transcription, and whether it seems to be theirs at all.

    A glyph that was misread is what there is most to learn from, as long as both neighbours fix its place.
    """
    pairs = _pairs(glyphs, tokens)
    agreeing = sum(fit > SOME_AGREEMENT for _, _, fit in pairs)
    belongs = agreeing >= max(1, _LEAST_AGREEING * min(len(tokens), len(glyphs)))
    paired = {(-1, -1), (len(glyphs), len(tokens)), *(pair[:2] for pair in pairs)}
    placed = []
    for glyph, token, fit in pairs:
        hemmed_in = {(glyph - 1, token - 1), (glyph + 1, token + 1)} <= paired
        if fit > SOME_AGREEMENT or (hemmed_in and belongs):
            seen = glyphs[glyph][0].text
            repeats = (
                token > 0 and tokens[token] == tokens[token - 1] and seen in POSSIBLE_MARKS and seen != tokens[token]
            )
            placed.append(Placed(glyph, token, repeats))
    return placed, belongs
