"""Mending a page from an edition where its glyphs allow that, and taking the mending back.

An edition is another witness, not the truth. Each of its words is weighed against the page by Bayes's rule: the odds
that the two agree at that place, times how much likelier the glyph makes the word than chance does.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nomread.document.page import Candidate, Excerpt, Glyph, Page, Reading
from nomread.document.regions import map_glyphs
from nomread.edition.alignment import SOME_AGREEMENT, Pair, readings_of
from nomread.edition.facing import Facing
from nomread.edition.likeness import looks_like, shares_a_part, sounds_like
from nomread.edition.placing import is_placed
from nomread.edition.tokens import Token, key_of
from nomread.language.lexicon import lexicon
from nomread.language.script import POSSIBLE_MARKS, REPETITION_MARKS, SECTION_MARK

_BY_CHANCE = 0.006
"""How often an edition that differs from the page has any one word that suits the glyph."""
_ANOTHER_SPELLING = 0.3
"""The same, for another way to write the same word."""
_LEAST_CONFIDENCE = 3e-4
"""Stored confidences are rounded, and a candidate was listed for some reason."""
_AGAINST_CONTEXT = 0.3
"""What is left of a reading's chance when the search did not make it a runner-up."""
_UNLISTED_IF_SURE, _UNLISTED_PER_DOUBT = 0.002, 0.3
"""The chance that the right word is none of those on offer."""
_LIFT_BY_LIKENESSES = (0.3, 2.0, 5.0)
"""For such a word that neither looks nor sounds like the glyph, that does one, and that does both."""
_SUPPORT = (0.02, 0.3, 1.0)
"""How far the odds count when neither neighbour agrees too, when one does, and when both do."""
_HIGHEST_CONFIDENCE = 0.99
"""Only a person makes a glyph certain."""
_SURE = 0.9
"""A reading with this confidence needs no confirming."""
_AT_ODDS = 0.5
"""The most that is left to a character which the syllable taken for it does not suit."""
_KEPT = 5


class Weighed(NamedTuple):
    """An edition's word at a glyph."""

    glyph: int
    token: Token
    odds: float
    """That the edition agrees with the page here, before the glyph is looked at."""
    repeats: bool
    """The word is the one before it again."""


def weighed_pairs(facing: Facing) -> Iterator[Weighed]:
    tokens = facing.text.tokens
    ends = Pair(-1, -1, 1), Pair(len(facing.page.glyphs), len(tokens), 1)
    agreeing = {pair[:2] for pair in (*ends, *facing.pairs) if pair.fit > SOME_AGREEMENT}
    odds = facing.excerpt.agreement / (1 - facing.excerpt.agreement)
    for glyph, token, _ in facing.pairs:
        # One more word may be misread or differ, as long as the one after it is in step.
        sides = sum(any((glyph + way * n, token + way * n) in agreeing for n in (1, 2)) for way in (-1, 1))
        repeats = token > 0 and tokens[token].key == tokens[token - 1].key
        yield Weighed(glyph, tokens[token], odds * _SUPPORT[sides], repeats)


def _unlisted(confidence: float, likenesses: int) -> float:
    return (_UNLISTED_IF_SURE + _UNLISTED_PER_DOUBT * (1 - confidence)) * _LIFT_BY_LIKENESSES[likenesses]


def _chance(odds: float) -> float:
    return min(odds / (odds + 1), _HIGHEST_CONFIDENCE)


def _favouring(candidates: Sequence[Candidate], favoured: Sequence[str], share: float) -> tuple[Candidate, ...]:
    """With `share` of the belief among the `favoured`. Within either group, the ratios stay as they were."""
    floored = [Candidate(text, max(confidence, _LEAST_CONFIDENCE)) for text, confidence in candidates]
    old_share = sum(confidence for text, confidence in floored if text in favoured)
    gain, loss = share / old_share, (1 - share) / max(1 - old_share, 1 - _HIGHEST_CONFIDENCE)
    scaled = (Candidate(text, round(own * (gain if text in favoured else loss), 3)) for text, own in floored)
    return tuple(sorted(scaled, key=lambda candidate: -candidate.confidence)[:_KEPT])


def _with_character(glyph: Glyph, token: Token, odds: float) -> Glyph:
    if key_of(glyph.text) == token.key or glyph.text in REPETITION_MARKS:
        return glyph
    listed = dict(glyph.candidates).get(token.key)
    same_word = lexicon().are_variants(glyph.text, token.key) or key_of(glyph.reading) in readings_of(token.key)
    if listed is None and (same_word or not shares_a_part(glyph.text, token.key)):
        return glyph
    if listed is None:
        odds *= _unlisted(glyph.confidence, likenesses=2)
    else:
        odds *= max(listed, _LEAST_CONFIDENCE) / (_ANOTHER_SPELLING if same_word else _BY_CHANCE)
    if odds <= 1:
        return glyph
    candidates = glyph.candidates if listed is not None else (*glyph.candidates, Candidate(token.key, 0.0))
    mended = replace(glyph, candidates=_favouring(candidates, [token.key], _chance(odds)))
    return mended if same_word else mended.read_as(Reading(""))


def _odds_of_syllable(glyph: Glyph, key: str, odds: float) -> float:
    """That the page has this syllable, which the glyph was not read as."""
    heard = max((chance for text, chance in glyph.reading_runners_up if key_of(text) == key), default=0.0)
    offered = sum(max(own, _LEAST_CONFIDENCE) * readings_of(text).get(key, 0) for text, own in glyph.candidates)
    likenesses = looks_like(glyph.text, key) + sounds_like(glyph.text, key)
    unlisted = _unlisted(glyph.reading_confidence or 0, likenesses)
    return odds * (max(heard, _AGAINST_CONTEXT * offered) / _BY_CHANCE + unlisted)


def _candidates_given(glyph: Glyph, key: str, confidence: float) -> tuple[Candidate, ...]:
    """A syllable tells the characters that can be read so from the rest, but never one of them from another."""
    fitting = [text for text, _ in glyph.candidates if key in readings_of(text)]
    could_stay = glyph.text in POSSIBLE_MARKS or key == key_of(glyph.reading) or sounds_like(glyph.text, key)
    if glyph.text not in fitting and could_stay:
        return glyph.candidates
    if not fitting:
        return _favouring(glyph.candidates, [glyph.text], min(glyph.confidence, _AT_ODDS))
    already = sum(own for text, own in glyph.candidates if text in fitting)
    return _favouring(glyph.candidates, fitting, confidence) if confidence > already else glyph.candidates


def _read_as(glyph: Glyph, token: Token, confidence: float) -> Glyph:
    is_new = key_of(glyph.reading) != token.key
    others = (Candidate(glyph.reading, 1.0), *glyph.reading_runners_up)
    runners_up = tuple(
        Candidate(text, round(min(chance, 1 - confidence), 3))
        for text, chance in others
        if text and key_of(text) != token.key
    )
    glyph = replace(glyph, candidates=_candidates_given(glyph, token.key, confidence))
    guessed = token.key not in readings_of(glyph.text) if is_new else glyph.reading_guessed
    return glyph.read_as(Reading(token.text, guessed=guessed, confidence=round(confidence, 3), runners_up=runners_up))


def _with_syllable(glyph: Glyph, token: Token, odds: float) -> Glyph:
    if key_of(glyph.reading) != token.key:
        odds = _odds_of_syllable(glyph, token.key, odds)
        return _read_as(glyph, token, _chance(odds)) if odds > 1 else glyph
    confidence = glyph.reading_confidence or _AT_ODDS
    if confidence < _SURE:
        return _read_as(glyph, token, _chance((1 + odds) * confidence / (1 - confidence)))
    has_own_capital = token.text.islower() and not glyph.reading.islower()  # from the user's dictionary
    return glyph if glyph.reading == token.text or has_own_capital else replace(glyph, reading=token.text)


def _mended(facing: Facing, fill_readings: Callable[[Page], Page]) -> Page:
    glyphs = facing.page.glyphs
    for place, token, odds, _ in weighed_pairs(facing):
        glyph = glyphs[place]
        if glyph.candidates and not glyph.correction and glyph.text != SECTION_MARK:
            glyphs[place] = (_with_character if token.is_character else _with_syllable)(glyph, token, odds)
    unvoiced = [bool(old.reading and not new.reading) for old, new in zip(facing.page.glyphs, glyphs, strict=True)]
    if any(unvoiced):
        voiced = fill_readings(_with_main_text(facing.page, glyphs)).glyphs
        glyphs = [new if wanted else old for old, new, wanted in zip(glyphs, voiced, unvoiced, strict=True)]
    return _with_main_text(facing.page, glyphs)


def _with_main_text(page: Page, glyphs: Sequence[Glyph]) -> Page:
    following = iter(glyphs)
    regions = (
        replace(
            region,
            lines=tuple(replace(line, glyphs=tuple(next(following) for _ in line.glyphs)) for line in region.lines),
        )
        if region.role == "body"
        else region
        for region in page.regions
    )
    return replace(page, regions=tuple(regions))


def _is_settled(page: Page) -> bool:
    return page.checked or page.kept_whole


def uncollated(page: Page) -> Page:
    """The page without any edition. What a person has since corrected or checked stays as it is."""

    def restored(glyph: Glyph) -> Glyph:
        if not glyph.as_read or glyph.correction or _is_settled(page):
            return replace(glyph, as_read=None) if glyph.as_read else glyph
        candidates, reading = glyph.as_read
        return replace(glyph, candidates=candidates, as_read=None).read_as(reading)

    return replace(map_glyphs(page, restored), excerpts=()) if page.excerpts else page


def collated(page: Page, excerpts: Sequence[Excerpt], fill_readings: Callable[[Page], Page]) -> Page:
    """The page as it was read, mended from those `excerpts` that are of it. `fill_readings` voices new characters."""
    page = plain = uncollated(page)
    if not excerpts:
        return page
    for excerpt in sorted(excerpts, key=lambda excerpt: excerpt.script != "han-nom"):
        facing = Facing.of(page, excerpt)
        if is_placed(facing.pairs, page):
            mended = page if _is_settled(page) else _mended(facing, fill_readings)
            page = replace(mended, excerpts=(*page.excerpts, excerpt))
    glyphs = [
        new if new is old else replace(new, as_read=(old.candidates, old.voicing))
        for old, new in zip(plain.glyphs, page.glyphs, strict=True)
    ]
    return _with_main_text(page, glyphs)
