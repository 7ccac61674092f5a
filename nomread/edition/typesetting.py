"""A book's pages as a text to read: verses and paragraphs, with capitals, punctuation, notes and variants."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median
from typing import Literal

from nomread.document.page import Glyph, Line, Role
from nomread.document.regions import placed_lines
from nomread.edition.capitals import capitalised, in_names
from nomread.edition.facing import Facing
from nomread.edition.leaves import positions
from nomread.edition.tokens import key_of
from nomread.edition.variants import Variant, variants
from nomread.edition.verses import verse_starts
from nomread.language.script import SECTION_MARK
from nomread.plugin.file_types import Result

_AS_LATIN = str.maketrans("。、，；：！？「」『』", ".,,;:!?“”“”")
_HAN_MARKS = "。、，；：！？"
_ENDS_A_SENTENCE = frozenset(".!?")
_SHORT_COLUMN = 0.75
"""A column of prose that fills less than this share of the usual length ends its paragraph."""


@dataclass
class Word:
    """A glyph as it is set."""

    glyph: Glyph
    syllable: str
    before: str = ""
    after: str = ""
    """The punctuation of its Quốc ngữ."""
    mark: str = ""
    """That after its character."""
    starts: Literal["", "verse", "paragraph"] = ""
    verse: int = 0
    """The number of the verse that it starts."""
    from_edition: bool = False

    @property
    def han_nom(self) -> str:
        return self.glyph.text + self.mark

    @property
    def quoc_ngu(self) -> str:
        """With the space that follows it. A character with no reading stands for itself."""
        shown = self.syllable or ("" if self.glyph.text == SECTION_MARK else self.glyph.text)
        return shown and f"{self.before}{shown}{self.after}{' ' * (self.after != '-')}"

    @property
    def is_typed(self) -> bool:
        mark = self.glyph.correction
        return bool(mark and mark.reading and self.glyph.reading != mark.old_reading)


@dataclass
class SetLine:
    line: Line
    role: Role
    folio: str
    column: int
    words: list[Word]
    variants: list[Variant] = field(default_factory=list)

    @property
    def is_main_text(self) -> bool:
        return self.role == "body" and not self.line.note


@dataclass
class SetPage:
    result: Result
    lines: list[SetLine]
    """One for each of the page's `all_lines`."""

    @property
    def body(self) -> list[SetLine]:
        return [line for line in self.lines if line.role == "body"]

    @property
    def variants(self) -> list[tuple[SetLine, Variant]]:
        return [(line, variant) for line in self.lines for variant in line.variants]


def han_nom(words: Iterable[Word]) -> str:
    return "".join(word.han_nom for word in words)


def quoc_ngu(words: Iterable[Word]) -> str:
    return "".join(word.quoc_ngu for word in words).rstrip()


def _plain(result: Result) -> SetPage:
    """With the page's own punctuation."""

    def word(glyph: Glyph) -> Word:
        return Word(glyph, glyph.reading, after=glyph.punctuation.translate(_AS_LATIN), mark=glyph.punctuation)

    lines = zip(placed_lines(result.page.regions), positions(result.page), strict=True)
    return SetPage(
        result,
        [
            SetLine(line, role, result.folio(side), column, list(map(word, line.glyphs)))
            for (line, role, *_), (side, column) in lines
        ],
    )


def _take_from_edition(facing: Facing, page: SetPage) -> None:
    body, tokens = page.body, facing.text.tokens
    words, paired = [word for line in body for word in line.words], {pair.token: pair.glyph for pair in facing.pairs}
    for variant in variants(facing):
        body[variant.line].variants.append(variant)
    agreeing = {pair.glyph for pair in facing.agreeing()}
    is_punctuated, word = any(token.after not in ("", "-") for token in tokens), None
    for place, token in enumerate(tokens):
        if place not in paired:
            if word and not word.after and facing.text.is_optional(token) and token.after != "-":
                word.after = token.after.translate(_AS_LATIN)
            continue
        word, is_same = words[paired[place]], paired[place] in agreeing
        if is_punctuated:
            word.before, word.after = token.before.translate(_AS_LATIN), token.after.translate(_AS_LATIN)
            word.mark = word.mark or "".join(mark for mark in token.after if mark in _HAN_MARKS)
        if token.after == "-":
            word.after = "-" if is_same else ""
        if is_same and not token.is_character and not word.is_typed:
            word.syllable, word.from_edition = word.syllable if token.text.islower() else token.text, True


def _extent(line: Line) -> float:
    return max(line.box.width, line.box.height)


class _Setter:
    """Carries from page to page what has been counted, and whether a sentence or paragraph is still open."""

    def __init__(self) -> None:
        self._verses, self._in_paragraph, self._in_sentence = 0, False, False

    def divide(self, page: SetPage) -> None:
        lines = [line for line in page.lines if line.is_main_text and line.words]
        if not lines:
            return
        spoken = [[word for word in line.words if word.glyph.text != SECTION_MARK] for line in lines]
        usual = median(_extent(line.line) for line in lines)
        with_notes = {(line.folio, line.column) for line in page.body if line.line.note}
        for line, words, starts in zip(
            lines, spoken, verse_starts([[w.syllable for w in own] for own in spoken]), strict=True
        ):
            for place in starts:
                first, self._verses = words[place] if place else line.words[0], self._verses + 1
                first.starts, first.verse = "verse", self._verses
            if not starts:
                for word in line.words:
                    if not self._in_paragraph or word.glyph.text == SECTION_MARK:
                        word.starts, self._in_paragraph = "paragraph", True
            is_short = _extent(line.line) < _SHORT_COLUMN * usual and (line.folio, line.column) not in with_notes
            self._in_paragraph = not starts and not is_short

    def capitalise(self, page: SetPage) -> None:
        main = [word for line in page.lines if line.is_main_text for word in line.words]
        self._in_sentence = _capitalise(main, self._in_sentence)
        for _, lines in groupby(page.lines, key=lambda line: (line.role, line.line.note)):
            _capitalise([word for line in lines if not line.is_main_text for word in line.words], in_sentence=False)


def _capitalise(words: Sequence[Word], in_sentence: bool) -> bool:
    """Returns whether the last sentence is still open."""
    keys, named = [], list[bool]()
    for word, following in zip(words, [*words[1:], None], strict=False):
        keys.append(key_of(word.syllable))
        if not following or following.starts or word.after not in ("", "-"):
            named, keys = named + in_names(keys), []
    # An edition that uses capitals knows the names better than a list does.
    is_cased = any(word.from_edition and word.syllable.istitle() and not word.starts for word in words)
    for word, in_name in zip(words, named, strict=True):
        in_sentence = in_sentence and not word.starts
        if not word.is_typed and (not in_sentence or (in_name and not (is_cased and word.from_edition))):
            word.syllable = capitalised(word.syllable)
        in_sentence = (in_sentence or bool(word.syllable)) and _ENDS_A_SENTENCE.isdisjoint(word.after)
    return in_sentence


def set_pages(results: Iterable[Result]) -> Iterator[SetPage]:
    """One at a time, so that memory stays level."""
    setter = _Setter()
    for result in results:
        page = _plain(result)
        for excerpt in result.page.excerpts:
            _take_from_edition(Facing.of(result.page, excerpt), page)
        setter.divide(page)
        setter.capitalise(page)
        for word in (word for line in page.lines for word in line.words):
            if word.is_typed and not word.syllable[-1:].isalpha():  # it was typed with its own punctuation
                word.after = ""
        yield page
