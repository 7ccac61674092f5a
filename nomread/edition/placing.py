"""Finding where each page of a book lies in an edition. The time for a page does not grow with the edition."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from nomread.document.page import Excerpt, Page
from nomread.edition.alignment import SOME_AGREEMENT, Pair
from nomread.edition.facing import optional_glyphs, pair_up, says
from nomread.edition.tokens import Text, Token, key_of, written

_SEED = 3
"""Pages are looked up by runs of this many words."""
_MOST_PLACES = 8
"""Of a run that the edition keeps repeating, only this many places near the page before count."""
_BAND = 32
"""Seeds are counted together if they put the page's start within about this many tokens."""
_AS_GOOD = 0.8
LONGEST_ADDITION = 2000
"""In tokens. No longer passage is looked past within a page, or reported between two."""
_LEAST_AGREEING, _AGREEING_SHARE, _AMPLY_AGREEING = 4, 0.35, 60
_LONGEST_VERSE = 14
_NOTE_AGREEMENT = 0.4
"""A note may quote the page, but less than this share of it agrees."""
_SURE = 0.9
_PRIOR_WORDS, _PRIOR_AGREEMENT = 20, 0.8
_WRONG_THOUGH_SURE, _HIGHEST_AGREEMENT = 0.02, 0.98
"""Even a book's own transcription has slips, so a clear glyph is never overruled by a word that is nothing like it."""


class _Seed(NamedTuple):
    start: int
    """Where the page would start in the edition."""
    glyph: int


@dataclass(frozen=True)
class Place:
    """Where a page lies, from the first token that agrees with it to the last."""

    start: int
    stop: int
    glyphs_before: int
    glyphs_after: int
    """How many of the page's glyphs lie outside that."""
    agreeing_in_line: Counter[int]
    sure: int
    sure_and_agreeing: int


def is_placed(pairs: Sequence[Pair], page: Page) -> bool:
    """Whether a text agrees with enough of the page to be its own, rather than to share some stock phrases."""
    agreeing, needed = sum(pair.fit > SOME_AGREEMENT for pair in pairs), optional_glyphs(page).count(False)
    return agreeing >= min(max(_LEAST_AGREEING, _AGREEING_SHARE * needed), _AMPLY_AGREEING)


def _runs(keys: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(keys[start:] for start in range(_SEED)), strict=False)


class Placer:
    """Takes the pages of a book in their order, so that a refrain goes to the place after the page before."""

    def __init__(self, name: str, text: Text) -> None:
        self._name, self._text, self._expected = name, text, 0
        self._places_of: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for place, run in enumerate(_runs([token.key for token in text.tokens])):
            self._places_of[run].append(place)
        self._line_lengths = Counter(token.line for token in text.tokens)

    def _seeds(self, page: Page) -> Iterator[_Seed]:
        for words in ([glyph.text for glyph in page.glyphs], [glyph.reading for glyph in page.glyphs]):
            for glyph, run in enumerate(_runs(list(map(key_of, words)))):
                places = self._places_of.get(run, [])
                nearest = bisect_left(places, self._expected + glyph)
                first = max(0, min(nearest - _MOST_PLACES // 2, len(places) - _MOST_PLACES))
                yield from (_Seed(place - glyph, glyph) for place in places[first : first + _MOST_PLACES])

    def _window(self, page: Page) -> range:
        """The tokens among which the page most likely lies."""
        seeds, starts = list(self._seeds(page)), [self._expected]
        if seeds:
            counts = Counter(seed.start // _BAND for seed in seeds)
            votes = {band: counts[band - 1] + count + counts[band + 1] for band, count in counts.items()}
            enough = _AS_GOOD * max(votes.values())
            good = (band for band in votes if votes[band] >= enough)
            best = min(good, key=lambda band: abs(band * _BAND - self._expected))
            core = [seed for seed in seeds if abs(seed.start // _BAND - best) <= 1]
            covered = range(min(seed.glyph for seed in core), max(seed.glyph for seed in core) + 1)
            # The rest of the page may lie beyond a passage that only one of the two has.
            others = (seed for seed in seeds if seed.glyph not in covered and votes[seed.start // _BAND] > 1)
            starts = [seed.start for seed in (*core, *others) if abs(seed.start - best * _BAND) < LONGEST_ADDITION]
        follows_on = _AS_GOOD * max(Counter(starts).values()) <= starts.count(self._expected) and bool(seeds)
        first = self._expected if follows_on else max(0, min(starts) - 2 * _BAND)
        return range(first, max(starts) + len(page.glyphs) + 2 * _BAND)

    def place(self, page: Page) -> Place | None:
        window, glyphs = self._window(page), page.glyphs
        tokens = self._text.tokens[window.start : window.stop]
        pairs = pair_up(page, self._text._replace(tokens=tokens), anywhere=True)
        if not is_placed(pairs, page):
            return None
        agreeing = [pair for pair in pairs if pair.fit > SOME_AGREEMENT]
        first, last, optional = agreeing[0], agreeing[-1], optional_glyphs(page)
        sure = [
            pair.fit > SOME_AGREEMENT or says(glyphs[pair.glyph], tokens[pair.token])
            for pair in pairs
            if (glyphs[pair.glyph].reading_confidence or 0) >= _SURE
        ]
        self._expected = window.start + last.token + 1
        return Place(
            window.start + first.token,
            self._expected,
            optional[: first.glyph].count(False),
            optional[last.glyph + 1 :].count(False),
            Counter(tokens[pair.token].line for pair in agreeing),
            len(sure),
            sum(sure),
        )

    def _without_notes(self, start: int, stop: int, agreeing: Counter[int]) -> list[Token]:
        """A line is the editor's note if the pages hardly have it, and it starts like one or is too long for verse."""
        lengths = self._line_lengths
        in_verse = 2 * sum(lengths[line] <= _LONGEST_VERSE for line in agreeing) > len(agreeing)

        def is_note(line: int) -> bool:
            looks_it = line in self._text.like_notes or (in_verse and lengths[line] > _LONGEST_VERSE)
            return looks_it and agreeing[line] < _NOTE_AGREEMENT * min(lengths[line], _AMPLY_AGREEING)

        lines = groupby(self._text.tokens[max(0, start) : stop], key=lambda token: token.line)
        return [token for line, own in lines if not is_note(line) for token in own]

    def _tokens(self, place: Place, before: Place | None, after: Place | None) -> list[Token]:
        """With those for the page's loose ends, and with whatever the edition has before the next page starts."""
        agreeing = sum((own.agreeing_in_line for own in (before, place, after) if own), Counter[int]())
        reach = place.start - before.stop if before else LONGEST_ADDITION
        leading = self._without_notes(place.start - reach, place.start, agreeing) if place.glyphs_before else []
        trailing = self._without_notes(place.stop, after.start if after else place.stop + LONGEST_ADDITION, agreeing)
        kept = max(0, len(trailing) - after.glyphs_before) if after else place.glyphs_after
        inner = self._without_notes(place.start, place.stop, agreeing)
        return [*leading[max(0, len(leading) - place.glyphs_before) :], *inner, *trailing[:kept]]

    def whole(self) -> Excerpt:
        return Excerpt(self._name, self._text.script, written(self._text.tokens), _HIGHEST_AGREEMENT)

    def excerpts(self, places: Sequence[Place | None]) -> list[Excerpt | None]:
        """Each page's part of the edition. `places` are those of consecutive pages."""
        found = [place for place in places if place]
        sure, agreeing = sum(place.sure for place in found), sum(place.sure_and_agreeing for place in found)
        share = (agreeing + _PRIOR_WORDS * _PRIOR_AGREEMENT) / (sure + _PRIOR_WORDS)
        agreement = round(min(share + _WRONG_THOUGH_SURE, _HIGHEST_AGREEMENT), 3)
        blank = Excerpt(self._name, self._text.script, "", agreement)
        adjoining = [False, *(_adjoins(first, second) for first, second in pairwise(places)), False]
        excerpts: list[Excerpt | None] = []
        for index, place in enumerate(places):
            before = places[index - 1] if adjoining[index] else None
            after = places[index + 1] if adjoining[index + 1] else None
            excerpts.append(replace(blank, text=written(self._tokens(place, before, after))) if place else None)
        return excerpts


def _adjoins(first: Place | None, second: Place | None) -> bool:
    return bool(first and second and first.start < second.start < first.stop + LONGEST_ADDITION)


def runs_backwards(places: Sequence[Place | None]) -> bool:
    """Whether most pages lie before the one that they follow."""
    steps = [second.start < first.start for first, second in pairwise(filter(None, places))]
    return 2 * sum(steps) > len(steps)
