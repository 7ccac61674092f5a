"""Transliterating typed text, whose punctuation and Latin letters stay where they are."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from nomread.language.script import ATTACHED_MARKS, IDEOGRAPH, split_characters
from nomread.pipeline.readings import transliterate_plain
from nomread.plugin.registry import Registry

_PHRASE = re.compile(f"((?:{IDEOGRAPH.pattern}[{ATTACHED_MARKS}]*[ \u3000]*)+)")
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_LATIN_PUNCTUATION = str.maketrans(
    dict(zip("。、，；：！？", (". ", ", ", ", ", "; ", ": ", "! ", "? "), strict=True))
    | dict(zip("「」『』《》〈〉", "“”" * 4, strict=True))
)
_LOOSE_SPACE = re.compile(r" +(?=[.,;:!?)\]”’])|(?<=[(\[“‘]) +")
_CHARACTERS_AT_ONCE = 4000


def _batch(lines: list[list[str]], registry: Registry) -> Iterator[str]:
    """Each line is split so that its odd pieces are Hán-Nôm."""
    phrases = [split_characters(phrase) for pieces in lines for phrase in pieces[1::2]]
    readings, characters = iter(transliterate_plain(phrases, registry)), iter(phrases)
    for pieces in lines:
        # A character with no reading stays, so that nothing is lost.
        pieces[1::2] = [" ".join(next(readings).syllable or c for c in next(characters)) for _ in pieces[1::2]]
        pieces[::2] = [unicodedata.normalize("NFKC", piece.translate(_LATIN_PUNCTUATION)) for piece in pieces[::2]]
        yield _LOOSE_SPACE.sub("", " ".join(" ".join(pieces).split()))


def transliterate_lines(lines: Iterable[str], registry: Registry) -> Iterator[str]:
    """One line out for each line in."""
    registry.set_up(("transliterate",))
    batch, size = [], 0
    for line in lines:
        batch.append(_PHRASE.split(unicodedata.normalize("NFC", line.translate(_INVISIBLE))))
        size += len(line)
        if size >= _CHARACTERS_AT_ONCE:
            yield from _batch(batch, registry)
            batch, size = [], 0
    yield from _batch(batch, registry)
