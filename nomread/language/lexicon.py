"""The shipped reading table. dictionaries/README.md describes its arrays."""

import copy
import unicodedata
from collections.abc import Mapping
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nomread.language.script import spelling_key, without_diacritics

FORMAT_VERSION = 1
TABLES = Path(str(files("nomread_dictionaries")))
READING = np.dtype([("syllable", "i2"), ("token", "i4"), ("chance", "f2"), ("han", "?"), ("guess", "?")])


def load_table(name: str) -> dict[str, NDArray[Any]]:
    with np.load(TABLES / name) as arrays:
        return dict(arrays)


class Lexicon:
    """Each character's readings in Nôm and in Hán, with their probabilities."""

    def __init__(self) -> None:
        self._table = table = load_table("readings.npz")
        self.syllables: list[str] = table["syllables"].tolist()
        self.readings: NDArray[np.void] = table["readings"]
        self.starts: NDArray[np.int32] = table["starts"]
        """The readings of entry `n` are the rows from `starts[n]` to `starts[n + 1]`."""
        self.frequencies: NDArray[np.float32] = table["frequencies"]
        """Each entry's share of Nôm text and of Hán text."""
        self.characters = [chr(code) for code in table["characters"].tolist()]
        self._entries = {character: entry for entry, character in enumerate(self.characters)}
        self._private_use = dict(table["private_use"].T.tolist())

    def standard_form(self, text: str) -> str:
        """`text` with compatibility and Nom Na Tong private-use characters replaced by standard ones."""
        return unicodedata.normalize("NFC", text.translate(self._private_use))

    def find(self, character: str) -> tuple[int, bool]:
        """A character's entry (-1 if it has none), and whether that is only the entry of a variant or component."""
        if (entry := self._entries.get(character)) is not None:
            return entry, False
        base = self.standard_form(character)[:1]
        if base in self._entries:
            return self._entries[base], False
        return next((self._entries[stand_in] for stand_in in self._related("stand_ins", base)), -1), True

    def variants(self, character: str) -> list[str]:
        return self._related("variants", character[:1])

    def are_variants(self, first: str, second: str) -> bool:
        return second in self.variants(first) or first in self.variants(second)

    def components(self, character: str) -> list[str]:
        return self._related("components", character[:1])

    def variant_groups(self) -> dict[str, str]:
        """For each character that has variants, the one that stands for its whole family."""
        groups: dict[str, set[str]] = {}
        for first, second in self._table["variants"].T.tolist():
            family = groups.get(chr(first), {chr(first)}) | groups.get(chr(second), {chr(second)})
            groups.update(dict.fromkeys(family, family))
        return {character: min(family) for character, family in groups.items()}

    def spellings(self, syllable: str, exact: bool = False) -> list[str]:
        """The characters that may be read as a syllable. Without diacritics it stands for many, unless `exact`."""
        fold = without_diacritics if syllable.isascii() and not exact else spelling_key
        wanted = fold(syllable)
        numbers = [number for number, known in enumerate(map(fold, self.syllables)) if known == wanted]
        rows = self.readings[places := np.flatnonzero(np.isin(self.readings["syllable"], numbers))]
        entries = self.entry_of_reading[places]
        usage = rows["chance"] * self.frequencies[entries, rows["han"].astype(np.intp)]
        return [self.characters[entry] for entry in dict.fromkeys(entries[np.argsort(-usage)].tolist())]

    def rows(self, character: str) -> NDArray[np.void]:
        entry, _ = self.find(character)
        return self.readings[self.starts[entry] : self.starts[entry + 1]] if entry >= 0 else self.readings[:0]

    def chances(self, character: str) -> dict[str, float]:
        """Each reading of a character, least likely first, with its probability in whichever language it is higher."""
        return {self.syllables[row[0]]: row[2] for row in sorted(self.rows(character).tolist(), key=lambda row: row[2])}

    def with_entries(self, entries: Mapping[str, NDArray[np.void]]) -> "Lexicon":
        """A copy in which some characters have these readings."""
        other = copy.copy(self)
        other.__dict__.pop("entry_of_reading", None)
        other.characters = self.characters + list(entries)
        other.readings = np.concatenate([self.readings, *entries.values()])
        other.starts = np.append(
            self.starts, len(self.readings) + np.cumsum([*map(len, entries.values())], dtype=np.int32)
        )
        other.frequencies = np.concatenate([self.frequencies, self.frequencies[[self.find(c)[0] for c in entries]]])
        other._entries = {character: entry for entry, character in enumerate(other.characters)}
        return other

    @cached_property
    def entry_of_reading(self) -> NDArray[np.intp]:
        return np.repeat(np.arange(len(self.characters)), np.diff(self.starts))

    def _related(self, relation: str, character: str) -> list[str]:
        if not character:
            return []
        codes, related = self._table[relation]
        start, stop = codes.searchsorted(np.array([ord(character), ord(character) + 1], codes.dtype))
        return [chr(code) for code in related[start:stop].tolist()]


@cache
def lexicon() -> Lexicon:
    return Lexicon()
