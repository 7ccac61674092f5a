"""What a glyph can be found by, and what a query asks for.

A glyph is a cell such as `|為|=vi|~vi|?烏|`: its character's family, its likely readings, the same without diacritics,
and its runner-up characters. A run of text is its cells with spaces between.
"""

import re
import unicodedata
from functools import cache

from nomread.document.errors import UsageError
from nomread.document.page import Glyph
from nomread.language.lexicon import lexicon
from nomread.language.script import (
    IDEOGRAPH,
    POSSIBLE_MARKS,
    REPETITION_MARKS,
    spelling_key,
    syllables,
    without_diacritics,
)

Query = list[tuple[str, ...]]
"""For each character or syllable, the terms of which a cell must have one."""

RUNNER_UP = "?"
_EXACT, _BARE = "=", "~"
_LEAST_CONFIDENCE = 0.002
_LIKELY_READING, _USUAL_READING = 0.025, 0.25
"""A glyph is found by its character's likely readings, but only by a runner-up's usual ones."""
_LONGEST_QUERY = 200


@cache
def family(character: str) -> str:
    base = lexicon().standard_form(character)[:1]
    return lexicon().family(base) if IDEOGRAPH.match(base) else "〓"


@cache
def _sounds(reading: str) -> tuple[str, ...]:
    return tuple(term for s in syllables(reading) for term in (_EXACT + spelling_key(s), _BARE + without_diacritics(s)))


@cache
def _sounds_of(character: str, least: float) -> tuple[str, ...]:
    readings = (reading for reading, chance in lexicon().chances(character).items() if chance > least)
    return tuple(term for reading in readings for term in _sounds(reading))


def cell(glyph: Glyph, before: Glyph | None) -> str:
    terms, word = [family(glyph.text), *_sounds(glyph.reading)], glyph.text
    if before and (word == "々" or (word in POSSIBLE_MARKS and glyph.reading in ("", before.reading))):
        terms, word = [*terms, *map(family, REPETITION_MARKS), family(before.text)], before.text
    terms += _sounds_of(word, _LIKELY_READING)
    for text, confidence in glyph.candidates[1:]:
        if confidence >= _LEAST_CONFIDENCE:
            terms += [RUNNER_UP + term for term in (family(text), *_sounds_of(text, _USUAL_READING))]
    return f"|{'|'.join(dict.fromkeys(terms))}|"


def _marks(syllable: str) -> set[str]:
    return {letter for letter in unicodedata.normalize("NFD", syllable) if not letter.isascii()}


def _syllable_terms(syllable: str) -> tuple[str, ...]:
    """One with no diacritics stands for any. One that is no word, like trươc, stands for those that add to its own."""
    if syllable.isascii():
        return (_BARE + without_diacritics(syllable),)
    known, bare = lexicon().syllables if not lexicon().number_of(syllable) else [], without_diacritics(syllable)
    fuller = (other for other in known if without_diacritics(other) == bare and _marks(other) >= _marks(syllable))
    return tuple(_EXACT + spelling_key(own) for own in (syllable, *fuller))


def _character_terms(character: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(family, (character, *lexicon().variants(character)))))


def parse_query(query: str) -> Query:
    terms: Query = []
    for index, piece in enumerate(re.split(f"({IDEOGRAPH.pattern})", lexicon().standard_form(query))):
        terms += [_character_terms(piece)] if index % 2 else map(_syllable_terms, syllables(piece))
    if not 0 < len(terms) <= _LONGEST_QUERY:
        raise UsageError(f"a query needs from 1 to {_LONGEST_QUERY} Hán-Nôm characters or Quốc ngữ syllables")
    return terms
