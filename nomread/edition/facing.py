"""A page laid beside the part of an edition that it corresponds to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nomread.document.page import Excerpt, Glyph, Page
from nomread.edition.alignment import Gaps, Pair, agreement, align
from nomread.edition.tokens import Text, Token, key_of, tokenise
from nomread.language.lexicon import lexicon
from nomread.language.script import POSSIBLE_MARKS, SECTION_MARK

# An edition drops or adds whole lines and long notes, so a gap costs much to open, less at a line's start, and little
# to go on with.
_OPENING_AT_A_LINE, _OPENING = -3.0, -4.5
_EACH_GLYPH, _EACH_TOKEN = -0.3, -0.03


def optional_glyphs(page: Page) -> list[bool]:
    """For each glyph of the main text, whether editions commonly leave it out."""
    return [line.note or glyph.text == SECTION_MARK for line in page.lines for glyph in line.glyphs]


def _gaps(lines: Sequence[int], optional: Sequence[bool], each: float) -> Gaps:
    starts_line = np.diff(lines, prepend=-1) != 0
    opening = np.where(starts_line, _OPENING_AT_A_LINE, _OPENING)
    return Gaps(np.where(optional, _EACH_TOKEN, each), np.where(optional, 0.0, opening))


def pair_up(page: Page, text: Text, anywhere: bool = False) -> list[Pair]:
    """Which glyph of the main text stands for which token."""
    if not page.glyphs or not text.tokens:
        return []
    lines = [number for number, line in enumerate(page.lines) for _ in line.glyphs]
    glyph_gaps = _gaps(lines, optional_glyphs(page), _EACH_GLYPH)
    token_gaps = _gaps([token.line for token in text.tokens], list(map(text.is_optional, text.tokens)), _EACH_TOKEN)
    return align(agreement(page.glyphs, [token.key for token in text.tokens]), glyph_gaps, token_gaps, anywhere)


def says(glyph: Glyph, token: Token, before: Token | None = None) -> bool:
    """Whether a glyph, as it is now read, is the token. `before` is the one that a repetition mark would repeat."""
    if not token.is_character:
        return key_of(glyph.reading) == token.key
    if glyph.text in POSSIBLE_MARKS and before and (before.key == token.key or token.text in POSSIBLE_MARKS):
        return True
    return key_of(glyph.text) == token.key or lexicon().are_variants(key_of(glyph.text), token.key)


@dataclass(frozen=True)
class Facing:
    page: Page
    excerpt: Excerpt
    text: Text
    pairs: list[Pair]

    @classmethod
    def of(cls, page: Page, excerpt: Excerpt) -> Facing:
        text = Text(excerpt.script, tokenise(excerpt.text))
        return cls(page, excerpt, text, pair_up(page, text))

    def agreeing(self) -> list[Pair]:
        glyphs, tokens = self.page.glyphs, self.text.tokens
        return [
            pair
            for pair in self.pairs
            if says(glyphs[pair.glyph], tokens[pair.token], tokens[pair.token - 1] if pair.token else None)
        ]
