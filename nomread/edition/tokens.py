"""An edition's text as syllables and characters, each with its punctuation."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nomread.document.page import Script
from nomread.language.lexicon import lexicon
from nomread.language.script import IDEOGRAPH, spelling_key

_SYLLABLE = "[A-Za-zÀ-ÖØ-öø-ɏḀ-ỹ\u0300-\u036f]+"
_WORD = re.compile(f"({_SYLLABLE}|{IDEOGRAPH.pattern})")
_TIDIED = str.maketrans("ðÐ\u2028\u2029\f\v", "đĐ\n\n\n\n", "\u00ad\u200b\u200c\u200d\u2060\ufeff")
_NOTE_MARK = r"[(\[（](?:\d+[a-z]?|[a-z]|\*+)[)\]）]|[⁰¹²³⁴-⁹*†‡]+"
_NUMBERING = re.compile(rf"{_NOTE_MARK}|^\W*\d+[.):]?|\d+(?:[ab]\b)?")
_STARTS_LIKE_A_NOTE = re.compile(
    rf"\s*(?:{_NOTE_MARK}|\d+\)|(?i:chú thích|chú giải|ghi chú|khảo dị)|[^:]{{1,45}}:\s*\S)"
)
_ALWAYS_AFTER = ".,;:!?…”»。、，；：！？」』"
_AFTER_IF_TOUCHING, _BEFORE = "\"'’", "“«‘\"'「『"
_MINOR_SCRIPT = 0.25


class Token(NamedTuple):
    text: str
    """As it is written."""
    key: str
    """As it is compared."""
    before: str
    after: str
    """Punctuation. A hyphen joins it to the next."""
    line: int
    bracketed: bool

    @property
    def is_character(self) -> bool:
        return _is_character(self.text)

    @property
    def written(self) -> str:
        return self.before + self.text + self.after


class Text(NamedTuple):
    """What an edition has in one script."""

    script: Script
    tokens: list[Token]
    like_notes: frozenset[int] = frozenset()
    """The lines that start as footnotes do."""

    def is_optional(self, token: Token) -> bool:
        """Whether a token may be the editor's gloss, which the page need not have."""
        return token.bracketed or (self.script == "quoc-ngu" and token.is_character)


@lru_cache(maxsize=1 << 16)
def _is_character(text: str) -> bool:
    return IDEOGRAPH.match(text) is not None


@lru_cache(maxsize=1 << 16)
def key_of(word: str) -> str:
    return lexicon().standard_form(word)[:1] if _is_character(word) else spelling_key(word.lower())


@lru_cache(maxsize=1 << 12)
def _punctuation(gap: str) -> tuple[str, str]:
    """What stands between two words, as the marks after the first and those before the second."""
    if gap == "-":
        return gap, ""
    touching, _, rest = re.sub(r"\s", " ", gap).partition(" ")
    after = [mark for mark in touching if mark in _ALWAYS_AFTER + _AFTER_IF_TOUCHING]
    after += [mark for mark in rest if mark in _ALWAYS_AFTER]
    before = [mark for mark in touching if mark in _BEFORE and mark not in _AFTER_IF_TOUCHING]
    return "".join(after), "".join(before + [mark for mark in rest if mark in _BEFORE])


def _of_line(line: str, number: int) -> Iterator[Token]:
    pieces = _WORD.split(f" {_NUMBERING.sub('', line)} ")
    bracketed = False
    for place in range(1, len(pieces), 2):
        gap, word, following = pieces[place - 1 : place + 2]
        if gap != " " and (brackets := re.findall(r"[()\[\]（）]", gap)):
            bracketed = brackets[-1] in "([（"
        yield Token(word, key_of(word), _punctuation(gap)[1], _punctuation(following)[0], number, bracketed)


def _lines(text: str) -> list[str]:
    return unicodedata.normalize("NFC", lexicon().standard_form(text.translate(_TIDIED))).split("\n")


def tokenise(text: str) -> list[Token]:
    """Without verse numbers and the marks that refer to notes."""
    return [token for number, line in enumerate(_lines(text)) for token in _of_line(line, number)]


def is_stray(count: int, of_other_script: int) -> bool:
    """Whether so few words in one script are only glosses or quotations, and not a text of their own."""
    return count < _MINOR_SCRIPT * of_other_script


def texts_of(edition: str) -> list[Text]:
    """The Hán-Nôm text and the Quốc ngữ one, as far as the edition has them."""
    tokens = tokenise(edition)
    like_notes = frozenset(number for number, line in enumerate(_lines(edition)) if _STARTS_LIKE_A_NOTE.match(line))
    characters = [token for token in tokens if token.is_character]
    spoken = [token for token in tokens if not token.is_character]
    if is_stray(len(characters), len(spoken)):
        return [Text("quoc-ngu", tokens, like_notes)]
    texts = [Text("han-nom", characters, like_notes)] if characters else []
    return texts + (
        [Text("quoc-ngu", spoken, like_notes)] if spoken and not is_stray(len(spoken), len(characters)) else []
    )


def written(tokens: Sequence[Token]) -> str:
    """Text that `tokenise` turns back into the same words, lines and punctuation."""
    parts = []
    for place, token in enumerate(tokens):
        if place:
            before = tokens[place - 1]
            joined = before.after == "-" or (before.is_character and token.is_character)
            parts.append("\n" if token.line != before.line else "" if joined else " ")
        parts.append(f"({token.written})" if token.bracketed else token.written)
    return "".join(parts)
