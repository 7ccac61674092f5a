"""postprocess and transliterate: leave the classifier's ranking alone, and give no readings."""

from collections.abc import Sequence

from nomread.document import Candidate, Line, Reading
from nomread.plugin.hooks import hookimpl


@hookimpl
def postprocess(passage: Sequence[Line]) -> list[Sequence[Candidate]]:
    return [glyph.candidates for line in passage for glyph in line.glyphs]


@hookimpl
def transliterate(text: Sequence[Sequence[str]]) -> list[Reading]:
    return [Reading("") for line in text for _ in line]
