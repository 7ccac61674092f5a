"""The ways in which each place of a passage could be read. Each way, a state, is a character with a reading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Candidate, Language
from nomread.language.lexicon import NO_READING, Lexicon
from nomread.language.script import repeated_place

Choices = Sequence[Candidate]
"""The characters that one place may hold."""

NOM, HAN = slice(0, 11), slice(11, 16)
"""Each place keeps this many of its likeliest states in each language."""
STATES = HAN.stop

_AS_A_MARK = {"々": (1.0, 1.0), "匕": (0.98, 0.3), "又": (0.05, 0.0)}
"""How often each of these only repeats what went before, in Nôm and in Hán."""
_LEAST_LANGUAGE_SHARE = 0.01
_LEAST_WEIGHT = 1e-12
_LEAST_CHANCE, _LEAST_GUESS = 0.0005, 0.002
"""Less likely readings cost more time than they mend errors."""


class _Option(NamedTuple):
    """A character that a place may hold, or may stand for."""

    place: int
    choice: int
    entry: int
    borrowed: bool
    """The entry is only that of a variant or a component."""
    distance: int
    """For a repetition mark, how many places back its character is; otherwise 0."""
    in_nom: float
    in_han: float


@dataclass(frozen=True)
class Lattice:
    """Its arrays are of places × states."""

    places: Sequence[Choices]
    weights: NDArray[np.float32]
    """How likely each state is out of context; 0 where there is no such state."""
    choices: NDArray[np.intp]
    """Which of its place's choices each state is."""
    readings: NDArray[np.void]
    """Rows of the lexicon."""
    distances: NDArray[np.intp]
    """As in `_Option`."""

    def by_choice(self, chances: NDArray[np.float32]) -> NDArray[np.float64]:
        """From the probability of each state, that of each of each place's choices."""
        width = max(map(len, self.places))
        cells = np.arange(len(chances))[:, None] * width + self.choices
        return np.bincount(cells.ravel(), chances.ravel(), len(chances) * width).astype(float).reshape(-1, width)


def _options(places: Sequence[Choices], words: Lexicon) -> Iterator[_Option]:
    def is_mark(place: int) -> bool:
        return place < len(places) and places[place][0].text in ("々", "匕")

    meant: list[str] = []  # the likeliest character of each place so far, with marks spelt out
    for place, choices in enumerate(places):
        for choice, (text, confidence) in enumerate(choices):
            if not place or text not in _AS_A_MARK:
                yield _Option(place, choice, *words.find(text), 0, confidence, confidence)
                continue
            nom_mark, han_mark = _AS_A_MARK[text]
            source = repeated_place(place, is_mark) if text != "又" else place - 1
            weights = confidence * nom_mark, confidence * han_mark
            yield _Option(place, choice, *words.find(meant[source]), place - source, *weights)
            if han_mark < 1:
                weights = confidence * (1 - nom_mark), confidence * (1 - han_mark)
                yield _Option(place, choice, *words.find(text), 0, *weights)
        meant.append(meant[repeated_place(place, is_mark)] if place and is_mark(place) else choices[0].text)


def _standings(groups: NDArray[np.intp], weights: NDArray[np.floating]) -> NDArray[np.intp]:
    """For each item, how many of its own group weigh more."""
    order, standings = np.lexsort((-weights, groups)), np.empty(len(groups), np.intp)
    standings[order] = np.arange(len(order)) - groups[order].searchsorted(groups[order])
    return standings


def build_lattice(places: Sequence[Choices], language: Language | None, words: Lexicon) -> Lattice:
    """Every place must have at least one choice."""
    options = np.fromiter(chain.from_iterable(_options(places, words)), float).reshape(-1, len(_Option._fields))
    place, choice, entry, borrowed, distance = options[:, :5].T.astype(np.intp)
    # The classifier has weighed how common a character is, so only each language's share of it is added.
    shares = words.frequencies[entry] / words.frequencies[entry].sum(axis=1, keepdims=True) + _LEAST_LANGUAGE_SHARE
    in_each_language = options[:, 5:] * shares

    # From here on there is a row for each reading of each option.
    option, readings = words.readings_of(entry)
    likely = readings["chance"] >= np.where(readings["guess"], _LEAST_GUESS, _LEAST_CHANCE)
    option, readings = option[likely], readings[likely]
    readings["guess"] |= (borrowed[option] > 0) & (readings["syllable"] > 0)
    is_han = readings["han"].astype(np.intp)
    weight = in_each_language[option, is_han] * readings["chance"]
    state = _standings(2 * place[option] + is_han, weight) + is_han * HAN.start
    kept = state < np.where(is_han, HAN.stop, NOM.stop)

    shape, at = (len(places), STATES), (place[option[kept]], state[kept])
    empty = np.zeros(shape, np.intp)
    lattice = Lattice(places, np.zeros(shape, np.float32), empty.copy(), np.full(shape, NO_READING), empty)
    lattice.weights[at], lattice.readings[at] = weight[kept] + _LEAST_WEIGHT, readings[kept]
    lattice.choices[at], lattice.distances[at] = choice[option[kept]], distance[option[kept]]
    if language:
        lattice.weights[:, NOM if language == "lzh" else HAN] = 0
    return lattice
