"""Matching a page's glyphs with a text that has no positions."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Glyph
from nomread.edition.tokens import key_of
from nomread.language.lexicon import lexicon
from nomread.language.script import POSSIBLE_MARKS, spelling_key

Scores = NDArray[np.float64]

SOME_AGREEMENT = 0.01
_CHANCE_AGREEMENT, _MISMATCH = 1e-4, -1.5
_AS_A_VARIANT = 0.5
_ROUNDING = 1e-6


class Pair(NamedTuple):
    glyph: int
    token: int
    fit: float
    """From 0 to 1. With none, only its neighbours put the glyph there."""


class Gaps(NamedTuple):
    """What it costs to pass over each item of one side, and what more it costs to start doing so there."""

    each: Scores
    opening: Scores


@lru_cache(maxsize=1 << 15)
def readings_of(character: str) -> dict[str, float]:
    """The chance of each of a character's readings, by its `spelling_key`."""
    return {spelling_key(syllable): chance for syllable, chance in lexicon().chances(character).items() if syllable}


@lru_cache(maxsize=1 << 15)
def _keys_for(character: str) -> dict[str, float]:
    """What a transcriber might write for a character: itself, a variant, or a reading."""
    keys = {key: chance**0.5 for key, chance in readings_of(character).items()}
    return keys | dict.fromkeys(lexicon().variants(character), _AS_A_VARIANT) | {key_of(character): 1.0}


def agreement(glyphs: Sequence[Glyph], keys: Sequence[str]) -> Scores:
    """For each glyph and each token's key, from 0 to 1, how well the glyph fits that character or syllable."""
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    fits = np.zeros((len(glyphs), len(numbers)))
    for row, glyph in zip(fits, glyphs, strict=True):
        own: dict[str, float] = defaultdict(float)
        for text, confidence in glyph.candidates:
            if confidence:
                offered = _keys_for(text)
                for key in offered.keys() & numbers.keys():
                    own[key] += confidence * offered[key]
        if (spoken := key_of(glyph.reading)) in numbers:
            own[spoken] = max(own[spoken], glyph.reading_confidence or 0)
        for key, fit in own.items():
            row[numbers[key]] = fit
    marks = [sum(own for text, own in glyph.candidates if text in POSSIBLE_MARKS) for glyph in glyphs]
    repeated = np.array([index > 0 and key == keys[index - 1] for index, key in enumerate(keys)], bool)
    return np.asarray(np.minimum(fits[:, [numbers[key] for key in keys]] + np.outer(marks, repeated), 1))


class _Totals(NamedTuple):
    """Cell (i, j) holds the best score for the first i glyphs and j tokens."""

    best: Scores
    past_glyph: Scores
    """Of the ways that end by passing over the last glyph."""
    not_past_token: Scores


def _totals(gains: Scores, glyphs: Gaps, tokens: Gaps, ramp: Scores, anywhere: bool) -> _Totals:
    best, past_glyph, not_past_token = totals = _Totals(*np.full((3, len(gains) + 1, len(ramp)), -np.inf))
    not_past_token[0, : len(ramp) if anywhere else 1] = 0
    leaving = tokens.opening - ramp[:-1]
    for row in range(len(gains) + 1):
        if row:
            past_glyph[row] = np.maximum(best[row - 1] + glyphs.opening[row - 1], past_glyph[row - 1])
            past_glyph[row] += glyphs.each[row - 1]
            not_past_token[row, 0] = past_glyph[row, 0]
            np.maximum(past_glyph[row, 1:], best[row - 1, :-1] + gains[row - 1], out=not_past_token[row, 1:])
        past_tokens = np.maximum.accumulate(not_past_token[row, :-1] + leaving) + ramp[1:]
        best[row, 0] = not_past_token[row, 0]
        np.maximum(not_past_token[row, 1:], past_tokens, out=best[row, 1:])
    return totals


def align(fits: Scores, glyphs: Gaps, tokens: Gaps, anywhere: bool = False) -> list[Pair]:
    """The best alignment, by Gotoh's method. `anywhere` makes the tokens before and after the glyphs' own free."""
    gains = np.log1p(fits / _CHANCE_AGREEMENT) / 2 + _MISMATCH
    ramp = np.concatenate([[0.0], tokens.each.cumsum()])
    best, past_glyph, not_past_token = _totals(gains, glyphs, tokens, ramp, anywhere)
    pairs, row, column = [], len(gains), int(best[-1].argmax()) if anywhere else len(ramp) - 1
    while row and column:
        if best[row, column] > not_past_token[row, column]:
            column = int((not_past_token[row, :column] + tokens.opening[:column] - ramp[:column]).argmax())
        if not_past_token[row, column] > past_glyph[row, column]:
            row, column = row - 1, column - 1
            pairs.append(Pair(row, column, float(fits[row, column])))
            continue
        row -= 1
        while past_glyph[row, column] > best[row, column] + glyphs.opening[row] + _ROUNDING:
            row -= 1
    return pairs[::-1]
