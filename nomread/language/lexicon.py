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

from nomread.language.script import RADICALS_AS_IDEOGRAPHS, spelling_key, without_diacritics

FORMAT_VERSION = 2
TABLES = Path(str(files("nomread_dictionaries")))
READING = np.dtype(
    [("syllable", "i2"), ("token", "i2"), ("word", "i4"), ("chance", "f4"), ("han", "?"), ("guess", "?")]
)
ANY_TOKEN = -1
"""A token that says nothing about its neighbours."""
NO_READING = np.array((0, ANY_TOKEN, -1, 1, False, False), READING)


def load_table(path: Path) -> dict[str, NDArray[Any]]:
    with np.load(path) as arrays:
        return dict(arrays)


class Lexicon:
    """Each character's readings in Nôm and in Hán, with their probabilities."""

    def __init__(self, folder: Path) -> None:
        self._table = table = load_table(folder / "readings.npz")
        self.syllables: list[str] = table["syllables"].tolist()
        self.readings: NDArray[np.void] = table["readings"]
        self.starts: NDArray[np.int32] = table["starts"][:-1]
        self.stops: NDArray[np.int32] = table["starts"][1:]
        """The readings of entry `n` are the rows from `starts[n]` to `stops[n]`. Entry -1 has no reading."""
        self.frequencies: NDArray[np.float32] = table["frequencies"]
        """Each entry's share of Nôm text and of Hán text."""
        self.characters = [chr(code) for code in table["characters"].tolist()]
        self._entries = {character: entry for entry, character in enumerate(self.characters)}
        self._standard_forms = dict(table["private_use"].T.tolist()) | RADICALS_AS_IDEOGRAPHS

    def standard_form(self, text: str) -> str:
        """`text` with radicals, compatibility forms and Nom Na Tong's private-use codes as standard characters."""
        return unicodedata.normalize("NFC", text.translate(self._standard_forms))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {spelling_key(syllable): number for number, syllable in enumerate(self.syllables)}

    def number_of(self, syllable: str) -> int:
        """0 for one that is not known."""
        return self._numbers.get(spelling_key(syllable.lower()), 0)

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

    def family(self, character: str) -> str:
        """The character that stands for all those which Unihan joins with this one, however indirectly."""
        return next(iter(self._related("families", character)), character)

    def spellings(self, syllable: str, exact: bool = False) -> list[str]:
        """The characters that may be read as a syllable. Without diacritics it stands for many, unless `exact`."""
        fold = without_diacritics if syllable.isascii() and not exact else spelling_key
        wanted = fold(syllable)
        numbers = [number for number, known in enumerate(map(fold, self.syllables)) if known == wanted]
        entries, rows = self.every_reading
        fitting = np.isin(rows["syllable"], numbers)
        entries, rows = entries[fitting], rows[fitting]
        usage = rows["chance"] * self.frequencies[entries, rows["han"].astype(np.intp)]
        return [self.characters[entry] for entry in dict.fromkeys(entries[np.argsort(-usage)].tolist())]

    def rows(self, character: str) -> NDArray[np.void]:
        entry, _ = self.find(character)
        return self.readings[self.starts[entry] : self.stops[entry]] if entry >= 0 else self.readings[:0]

    def readings_of(self, entries: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.void]]:
        """All the readings of some entries, and for each reading the index in `entries` that it belongs to."""
        counts = self.stops[entries] - self.starts[entries]
        owners = np.repeat(np.arange(len(entries)), counts)
        within = np.arange(len(owners)) - (counts.cumsum() - counts)[owners]
        return owners, self.readings[self.starts[entries][owners] + within]

    def chances(self, character: str) -> dict[str, float]:
        """Each reading of a character, least likely first, with its probability in whichever language it is higher."""
        rows = np.sort(self.rows(character), order="chance")
        return {self.syllables[number]: chance for number, chance in rows[["syllable", "chance"]].tolist()}

    def with_entries(self, entries: Mapping[str, NDArray[np.void]]) -> "Lexicon":
        """A copy in which some characters have these readings."""
        other, added = copy.copy(self), [character for character in entries if character not in self._entries]
        other.__dict__.pop("every_reading", None)
        other.characters = self.characters + added
        other._entries = {character: entry for entry, character in enumerate(other.characters)}
        like = [*range(len(self.characters)), *(self.find(character)[0] for character in added), -1]
        other.starts, other.stops, other.frequencies = self.starts[like], self.stops[like], self.frequencies[like]
        other.readings = np.concatenate([self.readings, *entries.values()])
        edges = len(self.readings) + np.cumsum([0, *map(len, entries.values())])
        changed = [other._entries[character] for character in entries]
        other.starts[changed], other.stops[changed] = edges[:-1], edges[1:]
        return other

    @cached_property
    def every_reading(self) -> tuple[NDArray[np.intp], NDArray[np.void]]:
        return self.readings_of(np.arange(len(self.characters)))

    def _related(self, relation: str, character: str) -> list[str]:
        if not character:
            return []
        codes, related = self._table[relation]
        start, stop = codes.searchsorted(np.array([ord(character), ord(character) + 1], codes.dtype))
        return [chr(code) for code in related[start:stop].tolist()]


@cache
def lexicon() -> Lexicon:
    return Lexicon(TABLES)
