"""A small network that says how well a token fits between the four on either side of it.

It sees further than a pair can, and it knows which words behave alike, so it can judge phrases that no text has.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nomread.language.lexicon import ANY_TOKEN

REACH = 4
OFFSETS = (*range(-REACH, 0), *range(1, REACH + 1))
PAUSE_OFFSETS = tuple(range(1 - REACH, REACH + 1))
"""The pauses that it is told of are those before the tokens at these places."""
_LIKELIEST = 3
"""A doubtful neighbour is seen as a blend of this many of its tokens."""

Floats = NDArray[np.float32]
Numbers = NDArray[np.integer]


def _around(rows: Floats, places: Numbers, offsets: tuple[int, ...]) -> Floats:
    """For each of `places`, the rows at `offsets` from it, side by side."""
    padded = np.pad(rows, ((REACH, REACH), (0, 0)))
    nearby: Numbers = places[:, None] + np.add(offsets, REACH)
    return padded[nearby].reshape(len(places), -1)


class Neighbours:
    def __init__(self, table: Mapping[str, NDArray[Any]]) -> None:
        self._table = table
        self._layers = [(self._rows(f"layer{n}", slice(None)).T, table[f"bias{n}"]) for n in range(3)]

    def _rows(self, name: str, which: Numbers | slice) -> Floats:
        """Matrices are stored in 8 bits, with a scale for each row."""
        whole, scales = self._table[name][which], self._table[f"{name}_scales"][which]
        rows: Floats = whole * scales[..., None]
        return rows

    def _blended(self, tokens: Numbers, chances: Floats) -> Floats:
        likeliest = np.argsort(-chances, axis=1)[:, :_LIKELIEST]
        tokens, chances = np.take_along_axis(tokens, likeliest, 1), np.take_along_axis(chances, likeliest, 1)
        totals = chances.sum(axis=1, keepdims=True) + np.finfo(np.float32).tiny
        shares: Floats = (tokens != ANY_TOKEN) * chances / totals
        blends: Floats = shares[:, None, :] @ self._rows("seen", tokens)
        return blends[:, 0]

    def _expected(self, inputs: Floats) -> Floats:
        """For each place, a vector for the kind of token that fits between those around it."""
        (first, first_bias), (second, second_bias), (last, last_bias) = self._layers
        hidden = np.maximum(inputs @ first + first_bias, 0)
        hidden += np.maximum(hidden @ second + second_bias, 0)
        return np.asarray(hidden @ last + last_bias)

    def log_lifts(self, tokens: Numbers, chances: Floats, pauses: Floats, places: Numbers) -> Floats:
        """For each of `places`, how well each of its possible `tokens` fits there, up to a constant for the place.

        `chances` are the tokens' probabilities so far, and `pauses` the probability of a pause before each place.
        """
        neighbours = _around(self._blended(tokens, chances), places, OFFSETS)
        expected = self._expected(np.hstack([neighbours, _around(pauses[:, None], places, PAUSE_OFFSETS)]))
        asked = tokens[places]
        lifts, known = np.zeros(asked.shape, np.float32), np.nonzero(asked != ANY_TOKEN)
        lifts[known] = np.vecdot(self._rows("expected", asked[known]), expected[known[0]])
        return lifts
