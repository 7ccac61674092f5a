"""What a glyph can be found by, and what a query asks for.

A glyph is a cell such as `|為|=vi|~vi|?烏|`: its character's family, its reading, its reading without diacritics, and
its runner-up characters. A run of text is its cells with spaces between.
"""

import re
import unicodedata
from functools import cache

from nomread.document.errors import UsageError
from nomread.document.page import Glyph
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, REPETITION_MARKS, spelling_key, syllables, without_diacritics

RUNNER_UP = "?"
_LEAST_CONFIDENCE = 0.002
_LONGEST_QUERY = 200


@cache
def _families() -> dict[str, str]:
    return lexicon().variant_groups()


@cache
def family(character: str) -> str:
    base = lexicon().standard_form(character)[:1]
    return "々" if base in REPETITION_MARKS else _families().get(base, base) if IDEOGRAPH.match(base) else "〓"


@cache
def _sounds(reading: str) -> tuple[str, ...]:
    return tuple(term for s in syllables(reading) for term in (f"={spelling_key(s)}", f"~{without_diacritics(s)}"))


@cache
def _usual_sounds(character: str) -> tuple[str, ...]:
    return tuple(
        term for reading, chance in lexicon().chances(character).items() if chance > 0.25 for term in _sounds(reading)
    )


def cell(glyph: Glyph, before: Glyph | None) -> str:
    terms = [family(glyph.text), *_sounds(glyph.reading)]
    if before and terms[0] == "々":
        terms.append(family(before.text))
    for text, confidence in glyph.candidates[1:]:
        if confidence >= _LEAST_CONFIDENCE:
            terms += [RUNNER_UP + term for term in (family(text), *_usual_sounds(text))]
    return f"|{'|'.join(dict.fromkeys(terms))}|"


def parse_query(query: str) -> list[str]:
    """A term for each character or syllable. Diacritics count unless the query has none at all."""
    pieces = re.split(f"({IDEOGRAPH.pattern})", unicodedata.normalize("NFC", query))
    bare = all(syllable.isascii() for piece in pieces[::2] for syllable in syllables(piece))
    terms = [
        term
        for index, piece in enumerate(pieces)
        for term in ([family(piece)] if index % 2 else _sounds(piece)[bare::2])
    ]
    if not 0 < len(terms) <= _LONGEST_QUERY:
        raise UsageError(f"a query needs from 1 to {_LONGEST_QUERY} Hán-Nôm characters or Quốc ngữ syllables")
    return terms
