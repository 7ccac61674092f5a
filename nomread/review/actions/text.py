"""Actions on what a page says."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from nomread.document.page import UNREADABLE, Candidate, Glyph, Page, Reading
from nomread.document.regions import into_regions
from nomread.language.script import ATTACHED_MARKS, IDEOGRAPH, RADICALS_AS_IDEOGRAPHS, SECTION_MARK
from nomread.results.corrections.marking import TOGETHER, mark_glyph
from nomread.results.corrections.patches import Conflict
from nomread.review.actions.base import Action, Edited, Sight, Target, edited, find
from nomread.review.refusals import Refusal

_CHARACTER = re.compile(f"(?:{IDEOGRAPH.pattern}|[{SECTION_MARK}〇])[{ATTACHED_MARKS}]*")
_LETTER = "[a-zđ\u0300-\u036f]"
_SYLLABLE = re.compile(f'[“‘"(]?{_LETTER}{{0,4}}[aeiouy]{_LETTER}{{0,9}}[-.,;:!?…”’")]*')


def as_character(typed: str) -> str:
    text = unicodedata.normalize("NFC", typed.strip().translate(RADICALS_AS_IDEOGRAPHS))
    if not _CHARACTER.fullmatch(text):
        raise Refusal("notACharacter", typed)
    return text


def as_reading(typed: str) -> str:
    """One syllable, with whatever capitals and punctuation it was given."""
    text = unicodedata.normalize("NFC", typed.strip().replace("ð", "đ").replace("Ð", "Đ"))
    if not _SYLLABLE.fullmatch(unicodedata.normalize("NFD", text.lower())):
        raise Refusal("notASyllable", typed)
    return text


def _chosen(glyph: Glyph, text: str) -> Glyph:
    """The others stay on offer, but no longer as runners-up that a search would match."""
    others = (Candidate(other, 0.0) for other, _ in glyph.candidates if other not in (text, UNREADABLE))
    chosen = replace(glyph, candidates=(Candidate(text, 1.0), *others))
    return chosen if text == glyph.text else chosen.read_as(Reading(""))


def _read_as(glyph: Glyph, reading: str) -> Glyph:
    return glyph.read_as(Reading(reading, confidence=1.0 if reading else None))


@dataclass(frozen=True)
class Choose(Action):
    """Choosing the character that is already there confirms its reading too."""

    kind: Literal["choose"]
    glyph: Target
    text: str
    reading: str = ""

    def apply(self, page: Page, sight: Sight) -> Edited:
        place = find(page, self.glyph)
        glyph = _chosen(
            place.glyph, self.text if self.text in dict(place.glyph.candidates) else as_character(self.text)
        )
        place.put(_read_as(glyph, as_reading(self.reading) if self.reading else glyph.reading))
        return edited(page, place.lines, glyph)


@dataclass(frozen=True)
class ReadAs(Action):
    """With no reading, the context gives one again."""

    kind: Literal["readAs"]
    glyph: Target
    reading: str

    def apply(self, page: Page, sight: Sight) -> Edited:
        place = find(page, self.glyph)
        place.put(_read_as(place.glyph, as_reading(self.reading) if self.reading.strip() else ""))
        return edited(page, place.lines, None)


@dataclass(frozen=True)
class TakeWords(Action):
    """An edition's character or syllable for each of some glyphs."""

    kind: Literal["takeWords"]
    words: list[tuple[Target, str]]

    def apply(self, page: Page, sight: Sight) -> Edited:
        for target, word in self.words:
            place = find(page, target)
            place.put(
                _chosen(place.glyph, as_character(word))
                if IDEOGRAPH.match(word)
                else _read_as(place.glyph, as_reading(word))
            )
            page = replace(page, regions=into_regions(place.lines))
        return Edited(page)


@dataclass(frozen=True)
class Check(Action):
    kind: Literal["check"]
    checked: bool

    def apply(self, page: Page, sight: Sight) -> Edited:
        return Edited(replace(page, checked=self.checked))


@dataclass(frozen=True)
class Together:
    """One character for glyphs on many pages, by the pages' names."""

    kind: Literal["together"]
    text: str
    places: dict[str, list[Target]]

    def on(self, page: Page, targets: Sequence[Target]) -> Page:
        for target in targets:
            place = find(page, target)
            if page.checked or place.glyph.is_confirmed:
                raise Conflict("one of the characters has been confirmed")
            place.put(mark_glyph(place.glyph, _chosen(place.glyph, as_character(self.text)), TOGETHER))
            page = replace(page, regions=into_regions(place.lines))
        return page
