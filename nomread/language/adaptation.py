"""The language model, bent towards one book's own readings and phrases."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from nomread.language.bigrams import ANY_TOKEN, Context, context
from nomread.language.lexicon import READING, Lexicon, lexicon
from nomread.language.script import REPETITION_MARKS, spelling_key

_READING_TRUST = 1.0
"""The shipped probabilities of a character's readings count as this many sightings."""
_PHRASE_TRUST = 12.0


@dataclass(frozen=True)
class LanguageModel:
    words: Lexicon
    context: Context


@cache
def shipped() -> LanguageModel:
    return LanguageModel(lexicon(), context())


def _with_readings(words: Lexicon, counts: dict[str, Counter[int]]) -> Lexicon:
    entries = {}
    for character, seen in counts.items():
        old, rows = words.rows(character), []
        for han in (False, True):
            known = {row[0]: row for row in old[old["han"] == han].tolist()}
            for syllable in dict.fromkeys([*known, *seen]):
                _, token, chance, _, guess = known.get(syllable, (0, ANY_TOKEN if han else syllable, 0, han, False))
                chance = (seen[syllable] + _READING_TRUST * chance) / (seen.total() + _READING_TRUST)
                rows.append((syllable, token, chance, han, guess and not seen[syllable]))
        entries[character] = np.array(rows, READING)
    return words.with_entries(entries)


def adapted_to(lines: Sequence[Sequence[tuple[str, str]]]) -> LanguageModel:
    """`lines` hold (character, syllable) pairs; either may be empty where it is not known."""
    words = lexicon()
    numbers = {spelling_key(syllable): number for number, syllable in enumerate(words.syllables) if syllable}
    readings: dict[str, Counter[int]] = defaultdict(Counter)
    pairs: Counter[tuple[int, int]] = Counter()
    for line in lines:
        spoken = [numbers.get(spelling_key(syllable), 0) for _, syllable in line]
        pairs.update(pair for pair in pairwise(spoken) if all(pair))
        for (character, _), number in zip(line, spoken, strict=True):
            if number and character not in REPETITION_MARKS:
                readings[character][number] += 1
    nom = ~words.readings["han"]
    usage = words.readings["chance"][nom] * words.frequencies[words.entry_of_reading[nom], 0]
    shares = np.bincount(words.readings["syllable"][nom], usage, len(words.syllables)) + 1e-4
    firsts = Counter(first for first, _ in pairs.elements())
    lifts = {pair: count / (firsts[pair[0]] + _PHRASE_TRUST) / shares[pair[1]] for pair, count in pairs.items()}
    return LanguageModel(_with_readings(words, readings), context().with_lifts(lifts))
