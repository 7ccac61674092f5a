"""What each word says about the next, in one language. dictionaries/README.md describes the arrays.

Everything here is a lift: the factor by which something is likelier in its context than out of it.
"""

import copy
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nomread.language.lexicon import ANY_TOKEN, load_table
from nomread.language.neighbours import Neighbours, Numbers

BREAK = 0
"""The token for the start or the end of a phrase."""

Lifts = NDArray[np.float32]


class PairTable:
    """A value for some pairs of numbers, and 0 for all others."""

    WIDTH = 1 << 16
    _STEPS_IN_A_DOUBLING, _LEAST_POWER = 6, -16
    """Values are stored as logarithms, in one byte each."""

    def __init__(self, keys: NDArray[np.uint32], values: NDArray[np.number]) -> None:
        """`keys` are sorted."""
        self._keys, self._values = keys, values.astype(np.float32, copy=False)

    @classmethod
    def keys(cls, first: Numbers, second: Numbers) -> NDArray[np.uint32]:
        return np.asarray(first.astype(np.uint32) * cls.WIDTH + second.astype(np.uint32))

    @classmethod
    def load(cls, table: Mapping[str, NDArray[Any]], name: str) -> PairTable:
        values = np.exp2(np.arange(256) / cls._STEPS_IN_A_DOUBLING + cls._LEAST_POWER).astype(np.float32)
        return cls(table[f"{name}_steps"].cumsum(dtype=np.uint32), values[table[f"{name}_logs"]])

    def arrays(self, name: str) -> dict[str, NDArray[np.generic]]:
        logs = (np.log2(self._values) - self._LEAST_POWER) * self._STEPS_IN_A_DOUBLING
        steps = np.diff(self._keys, prepend=0)
        return {f"{name}_steps": steps.astype(np.uint32), f"{name}_logs": logs.round().clip(0, 255).astype(np.uint8)}

    def get(self, first: Numbers, second: Numbers) -> Lifts:
        """The arguments are broadcast together. A negative number is in no pair."""
        asked = (first >= 0) & (second >= 0)
        keys, found = self.keys(first, second)[asked], np.zeros(asked.shape, np.float32)
        places = self._keys[:-1].searchsorted(keys)
        found[asked] = self._values[places] * (self._keys[places] == keys)
        return found

    def plus(self, more: Mapping[tuple[int, int], float]) -> PairTable:
        added = self.keys(*np.array(list(more), np.uint32).reshape(-1, 2).T)
        keys, places = np.unique(np.append(self._keys, added), return_inverse=True)
        return PairTable(keys, np.bincount(places, np.append(self._values, list(more.values()))))


class Context:
    """The tokens of Nôm are syllables, since its spelling varies from book to book. Those of Hán are characters."""

    def __init__(self, folder: Path, language: str) -> None:
        table, self._network = load_table(folder / f"{language}-context.npz"), folder / f"{language}-neighbours.npz"
        self._bigrams, self._compounds = PairTable.load(table, "bigram"), PairTable.load(table, "compound")
        self._backoff, self._novelty = table["backoff"], table["novelty"]
        self.shares: NDArray[np.float32] = table["shares"]
        """Each token's share of the language's text."""

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(load_table(self._network))

    def lift(self, first: Numbers, second: Numbers) -> Lifts:
        """P(second | first) / P(second)."""
        lifts = self._backoff[first] * self._novelty[second] + self._bigrams.get(first, second)
        return np.where((first == ANY_TOKEN) | (second == ANY_TOKEN), np.float32(1), lifts)

    def compound_lift(self, first: Numbers, second: Numbers) -> Lifts:
        """For two words, each a character with a reading, that a list or a text has side by side."""
        return 1 + self._compounds.get(first, second)

    def with_lifts(self, lifts: Mapping[tuple[int, int], float]) -> Context:
        """A copy in which some pairs of tokens are likelier."""
        other = copy.copy(self)
        other._bigrams = self._bigrams.plus(lifts)
        return other
