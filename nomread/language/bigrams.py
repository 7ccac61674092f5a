"""What neighbouring syllables, and the rules of verse, say about a character."""

import copy
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from nomread.language.lexicon import load_table

ANY_TOKEN = -1
"""A token that says nothing about its neighbours."""

# The tone that each place of a verse line wants (+ level, - oblique), and how firmly.
_SIX_EIGHT = {1: 0.8, 3: -0.85, 5: 0.96, 7: 0.96}
_FIRST_SEVEN = {2: -0.4, 4: 0.85, 6: -0.9}


class Context:
    def __init__(self) -> None:
        table = load_table("context.npz")
        self._pairs = table["pair_steps"].cumsum(dtype=np.uint32)
        self._lifts, self._backoff = table["lifts"], table["backoff"].astype(np.float32)
        self.level_tone: NDArray[np.bool_] = table["level_tone"]
        self._rimes, self._rhyme_lifts = table["rimes"], table["rhyme_lifts"].astype(np.float32)
        self.breaks = (0, len(self.level_tone))
        """The tokens for the start or end of a line, in Nôm and in Hán."""

    def lift(self, first: NDArray[np.int32], second: NDArray[np.int32]) -> NDArray[np.float32]:
        """P(second | first) / P(second), for tokens of one language."""
        first, second = np.broadcast_arrays(first, second)
        lifts, known = np.ones(first.shape, np.float32), (first != ANY_TOKEN) & (second != ANY_TOKEN)
        first = first[known]
        wanted = first.astype(np.uint32) << 16 | second[known].astype(np.uint32)
        places = self._pairs[:-1].searchsorted(wanted)
        lifts[known] = self._backoff[first] + self._lifts[places] * (self._pairs[places] == wanted)
        return lifts

    def with_lifts(self, lifts: Mapping[tuple[int, int], float]) -> "Context":
        """A copy in which some pairs of tokens are likelier."""
        other, added = copy.copy(self), np.array([first << 16 | second for first, second in lifts], np.uint32)
        other._pairs, places = np.unique(np.append(self._pairs, added), return_inverse=True)
        other._lifts = np.bincount(places, np.append(self._lifts, list(lifts.values()))).astype(np.float32)
        return other

    def rhyme(self, first: NDArray[np.int32], second: NDArray[np.int32]) -> NDArray[np.float32]:
        """How much likelier than chance two syllables are at rhyming places."""
        return np.asarray(self._rhyme_lifts[self._rimes[first], self._rimes[second]])


@cache
def context() -> Context:
    return Context()


class Metre:
    """Where a passage is lục bát or song thất lục bát verse, judged by the lengths of its lines."""

    def __init__(self, lengths: Sequence[int]) -> None:
        starts = np.cumsum([0, *lengths]).tolist()
        self.in_verse = np.zeros(len(lengths), bool)
        self.tones = np.zeros(starts[-1], np.float32)
        """For each place, from 1 (a level tone is certain) to -1 (an oblique one is)."""
        self.rhymes: list[tuple[int, int]] = []
        for index, length in enumerate(lengths):
            near = lengths[max(0, index - 2) : index + 3]
            if (
                length not in (6, 7, 8)
                or not {6, 8} <= {*near}
                or sum(n not in (6, 7, 8) for n in near) > len(near) // 5
            ):
                continue
            self.in_verse[index] = True
            before, after = [0, *lengths[max(0, index - 1) : index]][-1], [*lengths[index + 1 : index + 2], 0][0]
            if length == 7:  # two in a row mirror each other; one alone is a miscounted line
                wanted = {place: firmness * ((after == 7) - (before == 7)) for place, firmness in _FIRST_SEVEN.items()}
            else:
                wanted = {place: firmness for place, firmness in _SIX_EIGHT.items() if place < length}
            self.tones[[starts[index] + place for place in wanted]] = list(wanted.values())
            if {length, after} == {6, 8}:
                self.rhymes.append((starts[index + 1] - 1, starts[index + 1] + 5))
