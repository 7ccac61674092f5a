"""transliterate: give no readings."""

from collections.abc import Sequence

from nomread.document.page import Reading
from nomread.plugin.hooks import hookimpl


@hookimpl
def transliterate(text: Sequence[Sequence[str]]) -> list[Reading]:
    return [Reading("") for line in text for _ in line]
