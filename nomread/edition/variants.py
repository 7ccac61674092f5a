"""Where an edition really differs from the page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from nomread.document.page import Excerpt, Glyph
from nomread.edition.alignment import Pair
from nomread.edition.facing import Facing, optional_glyphs
from nomread.edition.tokens import Token, written


@dataclass(frozen=True)
class Variant:
    """It lies within one line."""

    line: int
    """Counted from 0 among the lines of the main text."""
    start: int
    glyphs: tuple[Glyph, ...]
    """From `start` in that line. None if the edition only adds something there."""
    other: str
    """What the edition has in their place; empty if it lacks them."""
    excerpt: Excerpt

    @property
    def stop(self) -> int:
        return self.start + len(self.glyphs)

    @property
    def characters(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)

    @property
    def reading(self) -> str:
        return " ".join(glyph.reading for glyph in self.glyphs if glyph.reading)

    @property
    def is_doubtful(self) -> bool:
        """Whether the difference may be only a misreading."""
        return any(glyph.is_doubtful for glyph in self.glyphs)


def _bare(tokens: Sequence[Token]) -> str:
    """Without the punctuation at its ends, which belongs to the sentence and not to the variant."""
    if not tokens:
        return ""
    inner = [tokens[0]._replace(before=""), *tokens[1:]]
    return written([*inner[:-1], inner[-1]._replace(after="")]).replace("\n", " / ")


def variants(facing: Facing) -> Iterator[Variant]:
    """In the order of the page."""
    glyphs, tokens, optional = facing.page.glyphs, facing.text.tokens, optional_glyphs(facing.page)
    places = [(number, index) for number, line in enumerate(facing.page.lines) for index in range(len(line.glyphs))]
    anchors = [Pair(-1, -1, 1), *facing.agreeing(), Pair(len(glyphs), len(tokens), 1)]
    paired = {pair.glyph: pair.token for pair in facing.pairs}
    for first, second in pairwise(anchors):
        own = [place for place in range(first.glyph + 1, second.glyph) if place in paired or not optional[place]]
        faced = {paired.get(place) for place in own}
        between = range(first.token + 1, second.token)
        others = [tokens[place] for place in between if place in faced or not facing.text.is_optional(tokens[place])]
        if others and not own:
            line, index = places[max(first.glyph, 0)]
            yield Variant(line, index + (first.glyph >= 0), (), _bare(others), facing.excerpt)
        for line, members in groupby(own, key=lambda place: places[place][0]):
            start, *rest = members
            stop = rest[-1] + 1 if rest else start + 1
            taken = len(others) if stop > own[-1] else stop - start
            yield Variant(line, places[start][1], tuple(glyphs[start:stop]), _bare(others[:taken]), facing.excerpt)
            others = others[taken:]
