"""Smoothed bigram models: of Vietnamese syllables, and of Hán characters with their readings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from training.language import corpus

BREAK = ""
"""The token that stands before a line's first syllable and after its last."""
Counts = dict[tuple[str, str], float]


@dataclass
class Bigrams:
    """P(b | a) / P(b) is backoff[a], plus the pair's lift if it has one."""

    unigram: NDArray[np.float64]
    backoff: NDArray[np.float64]
    pairs: NDArray[np.int64]
    lifts: NDArray[np.float64]


def count(lines: Iterable[Sequence[str]]) -> Counter[tuple[str, str]]:
    return Counter(pair for line in lines if line for pair in pairwise([BREAK, *line, BREAK]))


def syllable_counts() -> Counts:
    total: Counts = {}

    def add(counts: Counter[tuple[str, str]], weight: float, power: float) -> None:
        for pair, number in counts.items():
            total[pair] = total.get(pair, 0) + weight * number**power

    for work in corpus.NOM_WORKS:
        # Five editions of one poem are one text.
        once: Counter[tuple[str, str]] = Counter()
        for edition in corpus.editions(work):
            once |= count([syllable for _, syllable in line] for line in edition)
        add(once, *((0.7, 0.75) if work == "borgia-prayers" else (1.4, 0.95)))
    add(count({tuple(line): None for poem in corpus.folk_verse() for line in poem}), 0.8, 0.85)
    compounds = Counter(pair for word in corpus.words() for pair in pairwise(word))
    add(compounds, 0.9, 0.5)
    add(Counter((second, first) for first, second in compounds), 0.12, 0.5)  # verse turns compounds round
    history = ([syllable for _, syllable in line] for line in corpus.editions(corpus.HAN_WORK)[0])
    add(Counter(pair for line in history for pair in pairwise(line)), 0.08, 0.5)  # Nôm borrows from Hán freely
    return total


def smooth(counts: Counts, numbers: dict[str, int], strength: float) -> Bigrams:
    """Absolute discounting, with `strength` further counts for each history left to the unigram."""
    known = {pair: number for pair, number in counts.items() if pair[0] in numbers and pair[1] in numbers}
    pairs = np.array([(numbers[first], numbers[second]) for first, second in known])
    seen = np.array(list(known.values()), float)
    unigram = np.bincount(pairs[:, 1], seen, len(numbers)) + 0.3
    unigram /= unigram.sum()
    kept = seen - 0.7 * np.minimum(seen, 1)
    histories = np.bincount(pairs[:, 0], seen, len(numbers)) + strength
    backoff = 1 - np.bincount(pairs[:, 0], kept, len(numbers)) / histories
    return Bigrams(unigram, backoff, pairs, kept / histories[pairs[:, 0]] / unigram[pairs[:, 1]])
