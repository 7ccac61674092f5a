"""How well characters follow each other, for choosing between two orders of reading."""

from collections.abc import Sequence

import numpy as np

from nomread.language.model import shipped

_MISREAD = 0.1
"""The share of pairs that say nothing, since one of them is misread or they straddle two sentences."""


def fluency(pairs: Sequence[tuple[str, str]]) -> float:
    """The log of how much likelier than chance the pairs are, in whichever language suits them better."""
    model, totals = shipped(), np.zeros(2)
    for pair in pairs:
        readings = [model.words.rows(character) for character in pair]
        for in_han, context in enumerate((model.nom, model.han)):
            first, second = (own[own["han"] == in_han] for own in readings)
            if len(first) and len(second):
                lifts = context.lift(first["token"][:, None], second["token"])
                lift = first["chance"] @ lifts @ second["chance"] / first["chance"].sum() / second["chance"].sum()
                totals[in_han] += np.log(_MISREAD + (1 - _MISREAD) * lift)
    return float(totals.max())
