"""Matching recognised glyphs with a transcription that has no positions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Candidate
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, POSSIBLE_MARKS, SECTION_MARK, spelling_key

_SKIP, _MISMATCH = -2.0, -1.5
_CHANCE_AGREEMENT = 1e-4
_SOME_AGREEMENT = 0.01
_LEAST_AGREEING = 0.3
"""Glyphs that agree with less than this share of a transcription have been given the wrong one."""
ALIGNED_CANDIDATES = 20
"""How many candidates of each glyph are worth aligning."""


class Placed(NamedTuple):
    """A glyph whose token in the transcription is beyond doubt."""

    glyph: int
    token: int
    repeats: bool
    """Whether the glyph is a repetition mark that the transcription spells out."""


@lru_cache(maxsize=1 << 14)
def _tokens_for(character: str) -> dict[str, float]:
    """What a transcriber might write for a character: itself, a variant, or a reading."""
    tokens = {spelling_key(syllable): chance**0.5 for syllable, chance in lexicon().chances(character).items()}
    return tokens | dict.fromkeys(lexicon().variants(character), 0.5) | {character: 1.0}


def agreement(glyphs: Sequence[Sequence[Candidate]], tokens: Sequence[str]) -> NDArray[np.float32]:
    """For each glyph and token, from 0 to 1, how well the glyph's candidates fit that character or syllable."""
    keys = [lexicon().standard_form(token) if IDEOGRAPH.match(token) else spelling_key(token) for token in tokens]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    fits, marks = np.zeros((len(glyphs), len(numbers)), np.float32), np.zeros((len(glyphs), 1), np.float32)
    for row, candidates in enumerate(glyphs):
        for text, confidence in candidates:
            marks[row] += confidence * (text in POSSIBLE_MARKS)
            for token, share in _tokens_for(text).items():
                if token in numbers:
                    fits[row, numbers[token]] += confidence * share
    repeated = np.array([index > 0 and key == keys[index - 1] for index, key in enumerate(keys)], bool)
    return np.asarray(np.minimum(fits[:, [numbers[key] for key in keys]] + marks * repeated, 1))


def align(glyphs: Sequence[Sequence[Candidate]], tokens: Sequence[str]) -> list[tuple[int, int, float]]:
    """The (glyph, token, agreement) pairs of the best alignment, in order.

    Tokens are characters or Quốc ngữ syllables. Either side may have items that the other lacks. A pair with no
    agreement is a glyph that was misread but whose neighbours fix its place.
    """
    fits = agreement(glyphs, tokens)
    gains = np.log1p(fits / _CHANCE_AGREEMENT) / 2 + _MISMATCH
    # Transcribers leave out the section mark, so passing over one costs nothing.
    skips = [0.0 if not candidates or candidates[0].text in (SECTION_MARK, "") else _SKIP for candidates in glyphs]
    gains[np.array(skips) == 0] += _SKIP
    ramp = _SKIP * np.arange(len(tokens) + 1)
    totals = np.tile(ramp, (len(glyphs) + 1, 1))
    for row, skip in enumerate(skips):
        reached = totals[row] + skip
        reached[1:] = np.maximum(reached[1:], totals[row, :-1] + gains[row])
        totals[row + 1] = np.maximum.accumulate(reached - ramp) + ramp
    pairs, row, column = [], len(glyphs), len(tokens)
    while row and column:
        if totals[row, column] <= totals[row - 1, column - 1] + gains[row - 1, column - 1] + 1e-6:
            row, column = row - 1, column - 1
            pairs.append((row, column, float(fits[row, column])))
        elif totals[row, column] <= totals[row - 1, column] + skips[row - 1] + 1e-6:
            row -= 1
        else:
            column -= 1
    return pairs[::-1]


def place(glyphs: Sequence[Sequence[Candidate]], tokens: Sequence[str]) -> tuple[list[Placed], bool]:
    """The glyphs that can be labelled from a transcription, and whether it seems to be theirs at all.

    A glyph that was misread is what there is most to learn from, as long as both neighbours fix its place.
    """
    pairs = align(glyphs, tokens)
    agreeing = sum(fit > _SOME_AGREEMENT for _, _, fit in pairs)
    belongs = agreeing >= max(1, _LEAST_AGREEING * min(len(tokens), len(glyphs)))
    paired = {(-1, -1), (len(glyphs), len(tokens)), *(pair[:2] for pair in pairs)}
    placed = []
    for glyph, token, fit in pairs:
        hemmed_in = {(glyph - 1, token - 1), (glyph + 1, token + 1)} <= paired
        if fit > _SOME_AGREEMENT or (hemmed_in and belongs):
            seen = glyphs[glyph][0].text
            repeats = (
                token > 0 and tokens[token] == tokens[token - 1] and seen in POSSIBLE_MARKS and seen != tokens[token]
            )
            placed.append(Placed(glyph, token, repeats))
    return placed, belongs
