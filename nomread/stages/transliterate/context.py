"""transliterate: the dictionary and context statistics."""

from collections.abc import Sequence

from nomread.document.page import Candidate, Reading
from nomread.document.settings import Settings
from nomread.language.decoder import decode
from nomread.language.glossary import glossary
from nomread.plugin.hooks import hookimpl
from nomread.stages.models import language_model
from nomread.stages.postprocess.context import _PAUSE


@hookimpl
def transliterate(text: Sequence[Sequence[str]], settings: Settings) -> list[Reading]:
    choices = [[[Candidate(character, 1.0)] for character in line] for line in text]
    readings = [reading for _, reading in decode(choices, settings.language, _PAUSE, language_model(settings.model))]
    return glossary(settings.dictionaries).apply([character for line in text for character in line], readings)
