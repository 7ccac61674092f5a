"""Each syllable's tone class and rime, and which rimes poets rhyme."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nomread.language.script import is_level_tone, sounds
from training.language import corpus
from training.language.texts import STOP, Language

_SAME_RIME_COUNT, _PRIOR_COUNT = 2, 10
_MOST_RHYMES_OF_A_TEXT = 8000
"""So that modern verse, of which there is most, does not drown the old."""


def arrays(nom: Language) -> dict[str, NDArray[np.generic]]:
    syllables = list(corpus.syllable_numbers())
    names, rimes = np.unique([sounds(syllable)[1] for syllable in syllables], return_inverse=True)
    table = _SAME_RIME_COUNT * np.eye(len(names))
    for text in (text for text in nom.texts if text.is_verse and text.name != corpus.CITATIONS):
        lines = np.split(text.tokens, np.flatnonzero(text.pauses == STOP))
        couplets = ((line, after) for line, after in pairwise(lines) if {len(line), len(after)} == {6, 8})
        pairs = np.array([(line[-1], after[5]) for line, after in couplets], int).reshape(-1, 2)
        pairs = pairs[(pairs > 0).all(axis=1)]
        np.add.at(table, tuple(rimes[pairs].T), min(1, _MOST_RHYMES_OF_A_TEXT / max(1, len(pairs))))
    table += table.T
    shares = table.sum(axis=1) / table.sum()
    lifts = (table + _PRIOR_COUNT * shares) / (table.sum(axis=1, keepdims=True) + _PRIOR_COUNT) / shares
    return {
        "level_tone": np.array([is_level_tone(syllable) for syllable in syllables]),
        "rimes": rimes.astype(np.int16),
        "rhyme_lifts": lifts.astype(np.float16),
    }
