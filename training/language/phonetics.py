"""How a character's sound follows from the sounds of its components."""

from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray

from nomread.language.script import sounds
from training.sources import decompositions


class Phonetics:
    """Learns from the reading lists how onsets, rimes and tones drift when a sound is borrowed."""

    def __init__(self, syllables: list[str], listed: dict[str, dict[int, float]]) -> None:
        """`listed` gives each character's readings, as shares by their number in `syllables`."""
        self._listed = listed
        self._users: dict[str, list[str]] = defaultdict(list)
        for character in listed:
            for component in self._components(character):
                self._users[component].append(character)
        parts = [np.unique(column, return_inverse=True)[1] for column in zip(*map(sounds, syllables), strict=True)]
        borrowings = np.array(list(self._borrowings(np.array(parts).T.tolist())))
        self._drift = np.ones((len(syllables), len(syllables)), np.float32)
        for part in parts:
            table = np.eye(part.max() + 1, dtype=np.float32) + 0.02
            np.add.at(table, (part[borrowings[:, 0]], part[borrowings[:, 1]]), 1)
            self._drift *= (table / table.sum(axis=1, keepdims=True))[:, part][part]

    @staticmethod
    def _components(character: str) -> list[str]:
        return decompositions().get(character, ("", []))[1]

    def _borrowings(self, parts: list[list[int]]) -> list[tuple[int, int]]:
        """Each reading beside the usual reading of the character or component that it is nearest to."""
        found = []
        for character, readings in self._listed.items():
            lenders = [self._listed[c] for c in (character, *self.sound_bearers(character))]
            sources = [max(lender, key=lender.__getitem__) for lender in lenders]
            for reading in readings:
                onset, rime, _ = parts[reading]
                likeness = {s: (parts[s][0] == onset) + 1.5 * (parts[s][1] == rime) for s in sources}
                if reading == sources[0] and reading not in sources[1:]:
                    del likeness[reading]
                if likeness:
                    found.append((max(likeness, key=likeness.__getitem__), reading))
        return found

    def sound_bearers(self, character: str) -> dict[str, float]:
        """The components that may give the sound, with their shares. Radicals are too common to be likely."""
        weights = {c: 1 / (20 + len(self._users[c])) ** 2 for c in self._components(character) if c in self._listed}
        total = sum(weights.values())
        return {c: weight / total for c, weight in weights.items() if weight / total > 0.05}

    def drifted(self, shares: dict[str, float]) -> NDArray[np.float32]:
        """The chance of each syllable, as borrowed from the readings of some characters."""
        rows = [(s, share * p) for c, share in shares.items() for s, p in self._listed.get(c, {}).items()]
        return np.asarray(np.array([p for _, p in rows], np.float32) @ self._drift[[s for s, _ in rows]])

    def series(self, character: str) -> Counter[int]:
        """The readings of the other characters that are built on the same sound."""
        found: Counter[int] = Counter()
        for bearer, share in (self.sound_bearers(character) | {character: 1.0}).items():
            if len(self._users[bearer]) < 80:
                for sibling in self._users[bearer]:
                    if sibling != character:
                        found.update({s: share * p for s, p in self._listed[sibling].items()})
        return found
