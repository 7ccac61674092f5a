"""Readings counted in the Nôm works that have none, as the decoder itself reads them (one round of EM)."""

from collections import defaultdict
from collections.abc import Mapping

from nomread.document.page import Candidate
from nomread.language.decoder import decode_passage
from nomread.language.model import LanguageModel
from training.language import corpus
from training.language.nom_readings import Weighed

_PRIOR_SIGHTINGS = 16.0
_COUNT_POWER = 0.6
"""A character's sightings are not independent, since the same belief went into all of them."""


def count_readings(model: LanguageModel) -> dict[str, dict[int, float]]:
    """How often each character is expected to have each syllable."""
    lines = corpus.unread_nom_lines()
    choices = [[[Candidate(character, 1.0)] for character in line] for line in lines]
    decoded = decode_passage(choices, [False] * len(lines), None, model)
    counts: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for character, (_, reading) in zip((character for line in lines for character in line), decoded, strict=True):
        if reading.language == "vi-Hani" and reading.confidence:
            for syllable, chance in ((reading.syllable, reading.confidence), *reading.runners_up):
                counts[character][model.words.number_of(syllable)] += chance
    return counts


def updated(readings: list[Weighed], counts: Mapping[int, float]) -> list[Weighed]:
    if not (total := sum(counts.get(own.syllable, 0) for own in readings)):
        return readings
    trust = total**_COUNT_POWER / (total**_COUNT_POWER + _PRIOR_SIGHTINGS)
    blended = (
        own._replace(chance=(1 - trust) * own.chance + trust * counts.get(own.syllable, 0) / total) for own in readings
    )
    return sorted(blended, key=lambda own: -own.chance)
