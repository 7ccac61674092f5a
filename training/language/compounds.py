"""Pairs of words, each a character with a reading, that a list or a text has side by side."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nomread.language.context import PairTable
from training.language import corpus
from training.language.corpus import Word
from training.language.han_readings import sino_vietnamese_pairs
from training.language.texts import han_tokens

_STRENGTHS = {"nom": 2.0, "han": 0.4}
_POWERS = {"nom": 0.55, "han": 1.0}
"""The bigrams of Nôm are of syllables, and so have counted many of the same pairs."""
_COUNT_POWER = 0.5
_LISTED = 2.0
"""An entry in a list counts as much as a pair that has been seen this often."""
_AGREEMENT_POWER = 5
"""Lists have slips, so a pair with two reasons counts far more than a pair with one."""
_SURPRISE_POWER = 0.8
_HAN_IN_NOM = 0.2
"""How far the history's pairs count for Nôm, which borrows from Hán freely."""


def _pairs(compounds: Iterable[tuple[Word, ...]]) -> dict[tuple[Word, Word], float]:
    return dict.fromkeys((pair for words in compounds for pair in pairwise(words)), _LISTED)


def pair_counts(language: str) -> dict[tuple[Word, Word], float]:
    in_history = corpus.adjacent_words(corpus.HAN_WORK)
    sources: list[Mapping[tuple[Word, Word], float]]
    if language == "han":
        in_nom_books = corpus.adjacent_words(corpus.CITATIONS)
        sources = [
            {pair: reasons**_AGREEMENT_POWER for pair, reasons in sino_vietnamese_pairs().items()},
            in_history,
            in_nom_books,
        ]
    else:
        borrowed = {pair: _HAN_IN_NOM * count for pair, count in in_history.items() if count * _HAN_IN_NOM >= 1}
        sources = [_pairs(corpus.compounds()), borrowed, *map(corpus.adjacent_words, corpus.NOM_WORKS)]
    total: dict[tuple[Word, Word], float] = defaultdict(float)
    for source in sources:
        for pair, count in source.items():
            total[pair] += count**_COUNT_POWER
    return total


def table(language: str, chances: Mapping[Word, float]) -> tuple[dict[Word, int], dict[str, NDArray[np.generic]]]:
    """A number for each word that is in some pair, and the pairs' arrays. `chances` are the readings' own."""
    # In Hán, a rare form of a character is the same word as its usual form.
    forms = {(c, s): (chr(han_tokens()[c]) if language == "han" and c in han_tokens() else c, s) for c, s in chances}
    lifts: dict[tuple[Word, Word], float] = defaultdict(float)
    for (first, second), count in pair_counts(language).items():
        if first in chances and second in chances:
            # A pair of unusual readings needs a greater lift to win.
            lift = _STRENGTHS[language] * count / (chances[first] * chances[second]) ** _SURPRISE_POWER
            lifts[forms[first], forms[second]] = max(lift, lifts[forms[first], forms[second]])
    numbers = {form: number for number, form in enumerate(sorted({form for pair in lifts for form in pair}))}
    assert len(numbers) < PairTable.WIDTH
    pairs = sorted(lifts)
    keys = PairTable.keys(*np.array([(numbers[first], numbers[second]) for first, second in pairs]).T)
    arrays = PairTable(keys, np.array([(1 + lifts[pair]) ** _POWERS[language] - 1 for pair in pairs])).arrays(
        "compound"
    )
    return {word: numbers[form] for word, form in forms.items() if form in numbers}, arrays
