"""transliterate: the dictionary and context statistics, then the user's own dictionary."""

from collections.abc import Sequence

from nomread.document.page import Candidate, Reading
from nomread.document.settings import Settings
from nomread.language.decoder import decode_passage
from nomread.language.glossary import glossary
from nomread.plugin.hooks import hookimpl
from nomread.stages.models import language_model


@hookimpl
def transliterate(
    text: Sequence[Sequence[str]], notes: Sequence[bool], proposed: Sequence[Reading] | None, settings: Settings
) -> list[Reading]:
    if proposed is None:
        lines = [[[Candidate(character, 1.0)] for character in line] for line in text]
        proposed = [
            own.reading for own in decode_passage(lines, notes, settings.language, language_model(settings.model))
        ]
    return glossary(settings.dictionaries).apply([character for line in text for character in line], list(proposed))
