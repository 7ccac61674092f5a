"""The language model, bent towards one book's own readings and phrases."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nomread.language.lexicon import ANY_TOKEN, NO_READING
from nomread.language.model import LanguageModel, shipped
from nomread.language.script import REPETITION_MARKS

_READING_TRUST = 3.0
"""The shipped probabilities of a character's readings count as this many sightings."""
_PHRASE_TRUST = 12.0
_LEAST_SHARE = 1e-4


def _with_sightings(rows: NDArray[np.void], han: bool, seen: Counter[int]) -> NDArray[np.void]:
    """A character's rows in one language, after it was `seen` with these syllables."""
    known = rows[rows["han"] == han]
    added = np.full(len(new := sorted(seen.keys() - set(known["syllable"].tolist()))), NO_READING)
    added["syllable"], added["chance"], added["han"] = new, 0, han
    added["token"] = next(iter(known["token"]), ANY_TOKEN) if han else new
    rows = np.concatenate([known, added])
    sightings = np.array([seen[syllable] for syllable in rows["syllable"].tolist()])
    rows["chance"] = (sightings + _READING_TRUST * rows["chance"]) / (seen.total() + _READING_TRUST)
    rows["guess"] &= sightings == 0
    return rows


def adapted_to(lines: Sequence[Sequence[tuple[str, str]]]) -> LanguageModel:
    """`lines` hold (character, syllable) pairs; either may be empty where it is not known."""
    words = shipped().words
    readings: dict[str, Counter[int]] = defaultdict(Counter)
    pairs: Counter[tuple[int, int]] = Counter()
    for line in lines:
        spoken = [words.number_of(syllable) for _, syllable in line]
        pairs.update(pair for pair in pairwise(spoken) if all(pair))
        for (character, _), number in zip(line, spoken, strict=True):
            if number and character not in REPETITION_MARKS:
                readings[character][number] += 1
    shipped_nom, firsts = shipped().nom, Counter(first for first, _ in pairs.elements())
    lifts = {
        (first, second): count / (firsts[first] + _PHRASE_TRUST) / (shipped_nom.shares[second] + _LEAST_SHARE)
        for (first, second), count in pairs.items()
    }
    entries = {
        character: np.concatenate([_with_sightings(words.rows(character), han, seen) for han in (False, True)])
        for character, seen in readings.items()
    }
    return replace(shipped(), words=words.with_entries(entries), nom=shipped_nom.with_lifts(lifts))
