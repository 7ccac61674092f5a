"""How often each character is expected, and how far the shipped classifier heeds that."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nomread.language.lexicon import lexicon
from training.repertoire import NOT_A_CHARACTER, REPETITION_MARK, SECTION_MARK

PRIOR_POWER = 0.55
"""How far a character's frequency counts. A new book's are not ours, so it counts less than fully."""
TEMPERATURE = 1.05
"""A new book's glyphs are less familiar than those of training, so the probabilities are softened."""
_MARK_SHARES = {NOT_A_CHARACTER: 1e-3, SECTION_MARK: 2e-3, REPETITION_MARK: 3e-3}


def log_prior(classes: Sequence[str]) -> NDArray[np.float64]:
    """The log of each class's expected share of a new book."""
    words = lexicon()
    entries = np.array([words.find(character)[0] if character else -1 for character in classes])
    shares = np.where(entries >= 0, words.frequencies[entries].mean(axis=1), 1e-6)
    shares[[classes.index(mark) for mark in _MARK_SHARES]] = list(_MARK_SHARES.values())
    return np.asarray(np.log(shares))
