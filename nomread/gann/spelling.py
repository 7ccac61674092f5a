"""Which characters a glyph may be, when all that is known of it is its syllable."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from nomread.gann.model import Model
from nomread.gann.perceptron import Floats
from nomread.language.lexicon import lexicon
from nomread.language.script import REPETITION_MARKS, spelling_key

_UNLISTED = 1e-3
"""How much less likely a character is if no table gives it the reading."""
_LISTED = 0.003
"""A reading with this chance fits as well as any. Beyond it, a syllable does not choose between characters."""
_MOST_SPELLINGS, _LEAST_SHARE = 4, 0.01
_BATCH = 256


class Spelling(NamedTuple):
    glyph: int
    character: int
    """Its class."""
    share: float


def _fits(classes: Sequence[str]) -> dict[str, dict[int, float]]:
    """For each syllable's key, the log of how much better than any other class each of its spellings fits it."""
    words, numbers = lexicon(), {character: number for number, character in enumerate(classes)}
    keys, (entries, rows) = list(map(spelling_key, words.syllables)), words.every_reading
    lifts = np.log(np.clip(rows["chance"] / _LISTED, _UNLISTED, 1) / _UNLISTED)
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for entry, syllable, lift in zip(entries.tolist(), rows["syllable"].tolist(), lifts.tolist(), strict=True):
        if (number := numbers.get(words.characters[entry])) is not None:
            found[keys[syllable]][number] = max(lift, found[keys[syllable]].get(number, 0))
    return found


def spellings(model: Model, features: Floats, syllables: Sequence[str]) -> Iterator[Spelling]:
    """Each glyph's likeliest characters first. `features` are the perceptron's inputs."""
    fits = _fits(model.classes) if syllables else {}
    no_word = [number for number, character in enumerate(model.classes) if character in ("", *REPETITION_MARKS)]
    for start in range(0, len(syllables), _BATCH):
        logits = model.scores(features[start : start + _BATCH])
        logits[:, no_word] = -np.inf
        for glyph, scores in enumerate(logits, start):
            own = fits.get(spelling_key(syllables[glyph]), {})
            scores[list(own)] += list(own.values())
            (near,) = np.nonzero(scores > scores.max() + np.log(_LEAST_SHARE))
            shares = np.exp(scores[near] - scores.max())
            for place in np.argsort(-shares)[:_MOST_SPELLINGS].tolist():
                yield Spelling(glyph, int(near[place]), float(shares[place] / shares.sum()))
