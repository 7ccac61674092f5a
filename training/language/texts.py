"""The running texts of both languages, as arrays of tokens: syllables for Nôm, and characters for Hán."""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nomread.language.context import PairTable
from nomread.language.lexicon import ANY_TOKEN
from training.language import corpus
from training.sources import DATA, cached, characters, labelled_pages

NO_PAUSE, PAUSE, STOP = range(3)
_PAUSES, _STOPS = ",;:，、；：", "\n.!?/。！？"
_VIETNAMESE_PIECE = re.compile(rf"[\w\u0300-\u036f]+|[{_PAUSES}{_STOPS}]")
_LEAST_HAN_COUNT, _LEAST_COUNT_OF_A_VARIANT = 12, 300
"""A rarer character has no token of its own."""
_VERSE_LINE = 45
"""In letters."""
_VERSE = ("kieu", "quoc-am-thi-tap", corpus.CITATIONS, "vi_verse", "vi_cadao", "lzh_tang_poems")


@dataclass(frozen=True)
class Text:
    name: str
    tokens: NDArray[np.int32]
    pauses: NDArray[np.int8]
    """What stands before each token."""

    @property
    def is_verse(self) -> bool:
        return self.name.startswith(_VERSE)


def _text(name: str, pieces: list[str], token_of: Callable[[str], int]) -> Text:
    """`pieces` are words and punctuation marks."""
    codes = {piece: token_of(piece) for piece in set(pieces)}
    codes |= dict.fromkeys(_PAUSES, ANY_TOKEN - PAUSE) | dict.fromkeys(_STOPS, ANY_TOKEN - STOP)
    stream = np.array([*map(codes.__getitem__, ["\n", *pieces])], np.int32)
    (places,) = np.nonzero(stream >= ANY_TOKEN)
    return Text(name, stream[places], (ANY_TOKEN - stream[places - 1]).clip(0).astype(np.int8))


def _remembered(name: str, make: Callable[[], list[Text]]) -> list[Text]:
    path = cached(f"{name}-texts.npz")
    if not path.exists():
        np.savez(path, allow_pickle=False, **{text.name: np.stack([text.tokens, text.pauses]) for text in make()})
    with np.load(path) as arrays:
        return [Text(key, tokens, pauses.astype(np.int8)) for key, (tokens, pauses) in arrays.items()]


def _syllable_token(word: str) -> int:
    found = corpus.keys(word)
    return corpus.syllable_numbers().get(found[0], ANY_TOKEN) if len(found) == 1 else ANY_TOKEN


def _vietnamese() -> list[Text]:
    texts = []
    for work in (*corpus.NOM_WORKS, corpus.HAN_WORK):
        lines = max(corpus.editions(work), key=len)
        pieces = [piece for line in lines for piece in (*(syllable for _, syllable in line), "\n")]
        texts.append(_text(work, pieces, lambda key: corpus.syllable_numbers().get(key, ANY_TOKEN)))
    for path in sorted(DATA.glob("text/mono/vi_*")):
        lines_of_text = dict.fromkeys(path.read_text(encoding="utf-8").lower().splitlines())
        distinct = "\n".join(line for line in lines_of_text if not corpus.is_quotation(corpus.keys(line[:_VERSE_LINE])))
        texts.append(_text(path.stem, _VIETNAMESE_PIECE.findall(re.sub(r"\d+", "", distinct)), _syllable_token))
    return texts


def nom_texts() -> list[Text]:
    return _remembered("nom", _vietnamese)


def pairs_in_words() -> dict[tuple[str, str], int]:
    """The syllables that stand side by side in some Vietnamese word, with how often they do in all the texts."""
    tokens, numbers = np.concatenate([text.tokens for text in nom_texts()]), corpus.syllable_numbers()
    seen = PairTable(*np.unique(PairTable.keys(tokens[:-1], tokens[1:]), return_counts=True))
    pairs = sorted({pair for word in corpus.word_list().splitlines() for pair in pairwise(corpus.keys(word))})
    first, second = np.array([[numbers.get(syllable, ANY_TOKEN) for syllable in pair] for pair in pairs]).T
    return dict(zip(pairs, map(int, seen.get(first, second)), strict=True))


@cache
def _chinese() -> dict[str, str]:
    texts = {
        corpus.HAN_WORK: "\n".join("".join(c for c, _ in line) for line in corpus.editions(corpus.HAN_WORK)[0]),
        "tripitaka": "".join(column["nom"] for page in labelled_pages("tripitaka") for column in page["columns"]),
    }
    for path in sorted(DATA.glob("text/mono/lzh_*")):
        # Lines are wrapped anywhere but in verse. Notes are moved to the end, so that they interrupt nothing.
        text = path.read_text(encoding="utf-8").replace("\n", "")
        notes = re.findall(r"\(([^()]*)\)", text)
        texts[path.stem] = "\n".join([re.sub(r"\([^()]*\)", "", text), *notes]).replace("/", "").replace(".", "")
    return texts


@cache
def han_character_counts() -> Counter[str]:
    return Counter("".join(_chinese().values()))


def han_character_pairs() -> Counter[str]:
    text = "\n".join(_chinese().values())
    return Counter(map(str.__add__, text, text[1:]))


@cache
def han_tokens() -> dict[str, int]:
    """Each character's token, from 1. A rare form shares the token of its commonest variant."""
    path = cached("han-tokens.json")
    if not path.exists():
        counts, usual = han_character_counts(), {}
        for character in sorted({*counts, *corpus.variants()}):
            forms = corpus.variants().get(character, []) if counts[character] < _LEAST_COUNT_OF_A_VARIANT else []
            form = max([character, *forms], key=counts.__getitem__)
            if characters(character) == [character] != ["?"] and counts[form] >= _LEAST_HAN_COUNT:
                usual[character] = form
        numbers = {form: number for number, form in enumerate(sorted(set(usual.values())), 1)}
        path.write_text(json.dumps({character: numbers[form] for character, form in usual.items()}), encoding="utf-8")
    return dict(json.loads(path.read_text(encoding="utf-8")))


def _han_text(name: str, text: str) -> Text:
    standard = {c: "".join(characters(c)) if c not in _PAUSES + _STOPS else c for c in set(text)}
    pieces = list(text.translate(str.maketrans(standard)))
    return _text(name, pieces, lambda character: han_tokens().get(character, ANY_TOKEN))


def han_texts() -> list[Text]:
    return _remembered("han", lambda: [_han_text(name, text) for name, text in _chinese().items()])


@dataclass(frozen=True)
class Language:
    name: str
    texts: list[Text]
    token_count: int
    old_texts: tuple[str, ...]
    """Those that the others are judged on. They are like what nomread will be given."""


def language(name: str) -> Language:
    if name == "nom":
        return Language(name, nom_texts(), len(corpus.syllable_numbers()), corpus.JUDGES)
    return Language(name, han_texts(), 1 + max(han_tokens().values()), (corpus.HAN_WORK, "tripitaka"))
