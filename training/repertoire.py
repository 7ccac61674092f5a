"""Which characters the classifier knows."""

from collections import Counter
from functools import cache

from nomread.language.script import is_private_use
from training.sources import DATA, ILLEGIBLE, cached, characters, read_tsv

NOT_A_CHARACTER = ""
SECTION_MARK = "○"
REPETITION_MARK = "々"
_VOTES_NEEDED = 2.0


def _choose() -> list[str]:
    """Every character of the training texts, and those attested in Nôm books, several lists or Chinese texts."""
    votes: dict[str, float] = {}
    for path in sorted(DATA.glob("readings/*.tsv")):
        weight = 2.0 if path.name.startswith(("unihan", "vnpf")) else 0.6 if "hanviet" in path.name else 1.0
        for character in set(characters("".join(row["text"] for row in read_tsv(path)))):
            if not is_private_use(character):  # no font draws these, so they can be learnt from pages only
                votes[character] = votes.get(character, 0) + weight
    chinese = Counter(c for path in DATA.glob("text/mono/lzh_*") for c in characters(path.read_text(encoding="utf-8")))
    for character, count in chinese.items():
        votes[character] = votes.get(character, 0) + min(3.0, count / 2)
    texts = [
        path.read_text(encoding="utf-8") for path in (*DATA.glob("text/train/*"), *DATA.glob("train/*/truth.jsonl"))
    ]
    votes.update(dict.fromkeys(characters("".join(texts)), 100.0))
    del votes[ILLEGIBLE]
    marks = [NOT_A_CHARACTER, SECTION_MARK, REPETITION_MARK]
    return marks + sorted(character for character, count in votes.items() if count >= _VOTES_NEEDED)


@cache
def repertoire() -> list[str]:
    path = cached("repertoire.txt")
    if not path.exists():
        path.write_text("\n".join(_choose()), encoding="utf-8")
    return path.read_text(encoding="utf-8").split("\n")


@cache
def class_numbers() -> dict[str, int]:
    return {character: number for number, character in enumerate(repertoire())}
