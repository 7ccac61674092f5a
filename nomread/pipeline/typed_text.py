"""Transliterating typed text. Whatever is not Hán-Nôm stays exactly as it is."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from nomread.language.script import ATTACHED_MARKS, IDEOGRAPH, RADICALS, split_characters
from nomread.pipeline.readings import transliterate_plain
from nomread.plugin.registry import Registry

_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
_CHARACTER = f"(?:{IDEOGRAPH.pattern}|[{RADICALS}])[{ATTACHED_MARKS}{_INVISIBLE}]*"
_PHRASE = re.compile(f"({_CHARACTER}(?:[ \u3000]*{_CHARACTER})*)")
_SPACE_IF_NEEDED = "\ud800"
"""Stands in the output until its neighbours are known. No text holds it."""
_CLOSING = dict(zip("。、，；：！？」』》〉）", ".,,;:!?””””)", strict=True))
_OPENING = dict(zip("「『《〈（", "““““(", strict=True))
_LATIN_PUNCTUATION = str.maketrans(
    {mark: latin + _SPACE_IF_NEEDED for mark, latin in _CLOSING.items()}
    | {mark: _SPACE_IF_NEEDED + latin for mark, latin in _OPENING.items()}
    | {"\u3000": " "}
)
_WANTS_NO_SPACE_AFTER, _WANTS_NO_SPACE_BEFORE = "([{“‘«\"'/|<>-*_", ".,;:!?…)]}”’»\"'/|<>-*_"
_CHARACTERS_AT_ONCE = 4000


def _spaced(text: str) -> str:
    """Syllables are parted from words beside them, but not from punctuation or from white space that was there."""
    parts = [part for part in text.split(_SPACE_IF_NEEDED) if part]
    spaced = parts[:1]
    for before, after in pairwise(parts):
        joined = before[-1] in _WANTS_NO_SPACE_AFTER or after[0] in _WANTS_NO_SPACE_BEFORE
        spaced += [after] if joined or before[-1].isspace() or after[0].isspace() else [" ", after]
    return "".join(spaced)


def _batch(lines: list[list[str]], registry: Registry) -> Iterator[str]:
    """Each line is split so that its odd pieces are Hán-Nôm."""
    phrases = [split_characters(re.sub(f"[{_INVISIBLE}]", "", phrase)) for pieces in lines for phrase in pieces[1::2]]
    readings, characters = iter(transliterate_plain(phrases, registry)), iter(phrases)
    for pieces in lines:
        if len(pieces) > 1:
            # A character with no reading stays, so that nothing is lost.
            spoken = (" ".join(next(readings).syllable or c for c in next(characters)) for _ in pieces[1::2])
            pieces[1::2] = [f"{_SPACE_IF_NEEDED}{phrase}{_SPACE_IF_NEEDED}" for phrase in spoken]
            pieces[::2] = [piece.translate(_LATIN_PUNCTUATION) for piece in pieces[::2]]
        yield _spaced("".join(pieces))


def transliterate_lines(lines: Iterable[str], registry: Registry) -> Iterator[str]:
    """One line out for each line in."""
    registry.set_up(("transliterate",))
    batch, size = [], 0
    for line in lines:
        batch.append(_PHRASE.split(line))
        size += len(line)
        if size >= _CHARACTERS_AT_ONCE:
            yield from _batch(batch, registry)
            batch, size = [], 0
    yield from _batch(batch, registry)
