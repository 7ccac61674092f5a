"""Which syllables belong to a known name."""

from collections.abc import Sequence
from functools import cache

from nomread.language.lexicon import TABLES, load_table

NAMES = TABLES / "names.npz"
LONGEST_NAME = 4


@cache
def _names() -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(name.split()) for name in load_table(NAMES)["names"].tolist())


def in_names(keys: Sequence[str]) -> list[bool]:
    """For the `spelling_key` of each syllable of a phrase. The longest name at each place counts."""
    found: list[bool] = []
    while (start := len(found)) < len(keys):
        lengths = range(min(LONGEST_NAME, len(keys) - start), 0, -1)
        length = next((own for own in lengths if tuple(keys[start : start + own]) in _names()), 0)
        found += [True] * length or [False]
    return found


def capitalised(syllable: str) -> str:
    return syllable[:1].upper() + syllable[1:]
