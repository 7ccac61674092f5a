"""Facts about Hán-Nôm characters and Quốc ngữ syllables."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

SECTION_MARK = "○"
REPETITION_MARKS = "々匕"
POSSIBLE_MARKS = (*REPETITION_MARKS, "又")
"""Every character that may stand for the one before it."""

_PRIVATE_USE = "\ue000-\uf8ff\U000f0000-\U000ffffd"
IDEOGRAPH = re.compile(f"[々〓\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff{_PRIVATE_USE}]")
ATTACHED_MARKS = "\U00016ff0\U00016ff1\ufe00-\ufe0f\U000e0100-\U000e01ef"
"""The reading marks cá and nháy, and variation selectors, as the inside of a regular expression's class."""

RADICALS = "\u2e81-\u2e99\u2e9b-\u2ef3\u2f00-\u2fd5"
"""Code points for radicals, which PDFs often give in place of the ideographs that they look like."""
# Unicode's Equivalent_Unified_Ideograph for the supplement; the Kangxi radicals decompose by themselves.
_SUPPLEMENT = (
    "厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑𫜹忄心扌攵旡日月歺母民氵氺灬爫爫丬牛犭王"
    "𤴔目示礻𥫗糹纟罓罒㓁冗𦉫羊𦍌𦍋耂肀聿肉𦥑艹艹艹虎衤覀西见角𧢲讠贝𧾷车辶辶辶邑钅長"
    "镸长门𨸏阝雨青韦页风飞食𩙿飠饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟"
)
RADICALS_AS_IDEOGRAPHS = dict(zip((*range(0x2E81, 0x2E9A), *range(0x2E9B, 0x2EF4)), map(ord, _SUPPLEMENT), strict=True))
RADICALS_AS_IDEOGRAPHS |= {code: ord(unicodedata.normalize("NFKC", chr(code))) for code in range(0x2F00, 0x2FD6)}

_PRIVATE_USE_PATTERN = re.compile(f"[{_PRIVATE_USE}]")
_SYLLABLE = re.compile(r"[a-zA-ZđĐ\u0300-\u036f]+")
_TONE = re.compile("[\u0300\u0301\u0303\u0309\u0323]")


def is_private_use(text: str) -> bool:
    return _PRIVATE_USE_PATTERN.search(text) is not None


def repeated_place(place: int, is_mark: Callable[[int], bool]) -> int:
    """Which character the repetition mark at `place` stands for. In AB々々 the marks repeat the pair."""
    paired = place > 1 and (is_mark(place - 1) or is_mark(place + 1))
    return place - 2 if paired else place - 1


def written_syllables(text: str) -> list[str]:
    """The Quốc ngữ syllables of a text, with their capitals."""
    # The Icelandic eth looks like Đ, and old Vietnamese fonts and keyboards used it so.
    decomposed = unicodedata.normalize("NFD", text.replace("ð", "đ").replace("Ð", "Đ"))
    return [unicodedata.normalize("NFC", syllable) for syllable in _SYLLABLE.findall(decomposed)]


def syllables(text: str) -> list[str]:
    """The Quốc ngữ syllables of a text, in lower case."""
    return written_syllables(text.lower())


@lru_cache(maxsize=1 << 16)
def spelling_key(syllable: str) -> str:
    """One form for spellings that differ only in tone placement (hòa, hoà) or in i and y (kỳ, kì)."""
    decomposed = unicodedata.normalize("NFD", syllable)
    letters = re.sub(r"^(qu|[^aeiouy]*)y$", r"\1i", _TONE.sub("", decomposed))
    return letters + "".join(_TONE.findall(decomposed))


def sounds(key: str) -> tuple[str, str, str]:
    """The onset, rime and tone mark of a syllable's `spelling_key`."""
    tone = "".join(_TONE.findall(key))
    letters = _TONE.sub("", key)
    onset = re.match(r"gi(?=[aeouy])|qu|[^aeiouy]*", letters)
    assert onset is not None
    return {"k": "c", "gh": "g", "ngh": "ng"}.get(onset[0], onset[0]), letters[onset.end() :], tone


def is_level_tone(key: str) -> bool:
    """Whether a syllable is bằng (no mark, or the grave) and not trắc, in the terms of verse."""
    return sounds(key)[2] in ("", "\u0300")


def split_characters(text: str) -> list[str]:
    """Each character with its reading mark or variation selector; white space is dropped."""
    return re.findall(f"\\S[{ATTACHED_MARKS}]*", unicodedata.normalize("NFC", text))


@lru_cache(maxsize=1 << 16)
def without_diacritics(syllable: str) -> str:
    return re.sub("[\u0300-\u036f]", "", spelling_key(syllable)).replace("đ", "d")


def reading_beside(line: str, count: int) -> list[str] | None:
    """The `count` syllables on a line of a user's file, passing over any further columns, such as notes."""
    fields = map(syllables, (line, *line.split("\t"), *re.split("[\t,;]", line)))
    return next((found for found in fields if len(found) == count), None)
