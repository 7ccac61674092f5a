"""Which characters the classifier knows."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from nomread.language.script import is_private_use
from training.sources import CHECKPOINTS, DATA, ILLEGIBLE, cached, characters, in_folder, read_tsv

NOT_A_CHARACTER = ""
SECTION_MARK = "○"
REPETITION_MARK = "々"
_VOTES_NEEDED = 2.0
_NOM_TEXTS = ("text/train/[!d]*", "text/train/dictionary-citations.tsv", "text/mono/nom_clc.txt")
_HAN_TEXTS = ("text/mono/lzh_*", "text/train/dai-viet-su-ky.tsv")
_LEAST_SHARE = 5e-7
_MARK_SHARE = 2e-3


def _count(patterns: Iterable[str]) -> Counter[str]:
    texts = (path.read_text(encoding="utf-8") for pattern in patterns for path in sorted(DATA.glob(pattern)))
    return Counter(character for text in texts for character in characters(text))


def _choose() -> list[str]:
    """Every character of the training texts, and those attested in Nôm books, several lists or Chinese texts."""
    votes: dict[str, float] = {}
    for path in sorted(DATA.glob("readings/*.tsv")):
        weight = 2.0 if path.name.startswith(("unihan", "vnpf")) else 0.6 if "hanviet" in path.name else 1.0
        for character in set(characters("".join(row["text"] for row in read_tsv(path)))):
            if not is_private_use(character):  # no font draws these, so they can be learnt from pages only
                votes[character] = votes.get(character, 0) + weight
    for character, count in _count(_HAN_TEXTS).items():
        if not is_private_use(character):
            votes[character] = votes.get(character, 0) + min(3.0, count / 2)
    for character, count in _count(_NOM_TEXTS).items():
        if not is_private_use(character):
            votes[character] = votes.get(character, 0) + _VOTES_NEEDED * count
    votes.update(dict.fromkeys(_count(["train/*/truth.jsonl"]), _VOTES_NEEDED))
    for mark in (ILLEGIBLE, REPETITION_MARK):
        votes.pop(mark, None)
    marks = [NOT_A_CHARACTER, SECTION_MARK, REPETITION_MARK]
    return marks + sorted(character for character, count in votes.items() if count >= _VOTES_NEEDED)


@cache
def repertoire() -> list[str]:
    """The classes of the kept checkpoint. Delete its list to choose them afresh, and then train from the start."""
    path = in_folder(CHECKPOINTS, "repertoire.txt")
    if not path.exists():
        path.write_text("\n".join(_choose()), encoding="utf-8")
    return path.read_text(encoding="utf-8").split("\n")


@cache
def class_numbers() -> dict[str, int]:
    return {character: number for number, character in enumerate(repertoire())}


@cache
def usage() -> NDArray[np.float64]:
    """Each class's share of the training texts, Nôm counting twice as much as Hán."""
    path = cached("usage.npy")
    if not path.exists():
        nom, han = (np.array([counts[c] for c in repertoire()]) for counts in map(_count, (_NOM_TEXTS, _HAN_TEXTS)))
        shares = _LEAST_SHARE + (2 * nom / nom.sum() + han / han.sum()) / 3
        shares[[class_numbers()[mark] for mark in (NOT_A_CHARACTER, SECTION_MARK, REPETITION_MARK)]] = _MARK_SHARE
        np.save(path, shares)
    return np.asarray(np.load(path))
