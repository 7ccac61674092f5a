"""How much each state of a place favours each state of the next."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nomread.language.context import BREAK, Context, Lifts
from nomread.language.lattice import HAN, NOM, STATES, Lattice
from nomread.language.lexicon import ANY_TOKEN
from nomread.language.model import LanguageModel
from nomread.language.neighbours import Numbers

_SWITCH_IN_LINE, _SWITCH_AT_BREAK = 1e-5, 1e-3
"""The chance that the language changes from one place to the next."""
_HAN_PRIOR = 0.5
_REPEATS = 0.01
"""The share of words that are the one before them again."""
_NEW_REPEAT = 1.0
"""The lift for repeating a word that no text repeats."""
_DOUBLED_LIFT = 3.0


@dataclass(frozen=True)
class Links:
    """Arrays of places × states of the place before × states of the place."""

    bigrams: Lifts
    others: Lifts
    """From compounds and from changes of language."""


def _pairs(values: Numbers, states: slice) -> tuple[Numbers, Numbers]:
    """The values of each place's states and of the place before, shaped to be broadcast into a square."""
    before = np.roll(values[:, states], 1, axis=0)
    before[0] = ANY_TOKEN
    return before[:, :, None], values[:, None, states]


def _bigrams(lattice: Lattice, states: slice, pauses: NDArray[np.float32], context: Context) -> Lifts:
    first, second = _pairs(lattice.readings["token"], states)
    lifts = context.lift(first, second)

    # That a word is repeated is already known from its mark, so the pair says only which word that is.
    same = np.equal(*_pairs(lattice.readings["syllable"], states)) & (first == second)
    is_mark = lattice.distances[:, None, states] == 1
    marked = np.flatnonzero(is_mark.any(axis=(1, 2)))
    as_marks = lifts[marked] * context.shares[second[marked]] / _REPEATS + _NEW_REPEAT * same[marked]
    lifts += _DOUBLED_LIFT * (same & (first != ANY_TOKEN))
    lifts[marked] = np.where(is_mark[marked], as_marks, lifts[marked])

    (starts,), phrase_break = np.nonzero(pauses), np.array(BREAK)
    paused = context.lift(first[starts], phrase_break) * context.lift(phrase_break, second[starts])
    lifts[starts] += pauses[starts, None, None] * (paused - lifts[starts])
    return lifts


def link(lattice: Lattice, pauses: NDArray[np.float32], model: LanguageModel) -> Links:
    """`pauses` is the probability of a pause before each place."""
    shape = (len(pauses), STATES, STATES)
    bigrams, others = np.ones(shape, np.float32), np.empty(shape, np.float32)
    others[:] = np.where(pauses, _SWITCH_AT_BREAK, _SWITCH_IN_LINE)[:, None, None]
    runs_on = 1 - pauses[:, None, None]
    for states, context in ((NOM, model.nom), (HAN, model.han)):
        bigrams[:, states, states] = _bigrams(lattice, states, pauses, context)
        compounds = context.compound_lift(*_pairs(lattice.readings["word"], states))
        others[:, states, states] = compounds**runs_on
    others[0, :, NOM], others[0, :, HAN] = 1, _HAN_PRIOR
    return Links(bigrams, others)
