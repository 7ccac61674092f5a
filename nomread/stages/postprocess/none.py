"""postprocess: leave the classifier's ranking alone."""

from collections.abc import Sequence

from nomread.document.page import Candidate, Line
from nomread.plugin.hooks import hookimpl


@hookimpl
def postprocess(passage: Sequence[Line]) -> list[Sequence[Candidate]]:
    return [glyph.candidates for line in passage for glyph in line.glyphs]
