"""A user's own readings and names, from `--dictionary` files."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.page import Candidate, Reading
from nomread.language.dictionary_file import read_entries
from nomread.language.lexicon import lexicon
from nomread.language.script import spelling_key

_NAME_LIFT = 200.0
_LISTED_CONFIDENCE = 0.99
"""Only a reading that a person has seen in its place is certain."""


class Glossary:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._readings: dict[tuple[str, ...], list[list[str]]] = {}
        for path in paths:
            if not (entries := list(read_entries(path))):
                raise InputError(path, "no entries; a line is Hán-Nôm characters, then their reading")
            for characters, reading in entries:
                self._readings.setdefault(characters, []).append(reading)
        self._beginnings = {entry[:length] for entry in self._readings for length in range(1, len(entry) + 1)}

    def _matches(self, places: Sequence[Sequence[str]], start: int) -> list[tuple[str, ...]]:
        """The entries that can be spelt from `start` on, shortest first."""
        found: list[tuple[str, ...]] = []
        paths: list[tuple[str, ...]] = [()]
        for index in range(start, len(places)):
            paths = [(*path, text) for path in paths for text in places[index] if (*path, text) in self._beginnings]
            if not paths:
                break
            found += [path for path in paths if path in self._readings]
        return found

    def favour_names(self, places: Sequence[Sequence[Candidate]]) -> list[list[Candidate]]:
        """The candidates, with more weight on those that together spell an entry."""
        texts = [[candidate.text for candidate in place] for place in places]
        spelt = {
            (start + offset, text)
            for start in range(len(places) if self._readings else 0)
            for entry in self._matches(texts, start)
            for offset, text in enumerate(entry if len(entry) > 1 else ())
        }
        return [
            [c._replace(confidence=c.confidence * _NAME_LIFT) if (index, c.text) in spelt else c for c in place]
            for index, place in enumerate(places)
        ]

    def apply(self, characters: Sequence[str], readings: list[Reading]) -> list[Reading]:
        """The longest entry at each place sets the reading. If it has several, the context chooses."""
        places, start = [[lexicon().standard_form(c)[:1]] for c in characters] if self._readings else [], 0
        while start < len(places):
            entry = [(), *self._matches(places, start)][-1]
            if entry:
                old, options = readings[start : start + len(entry)], self._readings[entry]
                heard = [spelling_key(reading.syllable) for reading in old]
                fitting = (own for own in options if [spelling_key(syllable.lower()) for syllable in own] == heard)
                chosen = next(fitting, options[0])
                readings[start : start + len(entry)] = (
                    Reading(s, r.language, confidence=_LISTED_CONFIDENCE) for s, r in zip(chosen, old, strict=True)
                )
            start += len(entry) or 1
        return readings


@lru_cache(maxsize=2)
def _load(paths: tuple[Path, ...], saved: tuple[int, ...]) -> Glossary:
    return Glossary(paths)


def glossary(paths: tuple[Path, ...]) -> Glossary:
    return _load(paths, tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in paths))
