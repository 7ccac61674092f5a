"""What the rules of lục bát and song thất lục bát say about a syllable's tone and rime."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nomread.language.context import Lifts
from nomread.language.lexicon import load_table
from nomread.language.neighbours import Numbers

# The tone that each place of a line wants (+ level, - oblique), and how firmly.
_SIX_OR_EIGHT = {1: 0.8, 3: -0.85, 5: 0.96, 7: 0.96}
_FIRST_SEVEN = {2: -0.4, 4: 0.85, 6: -0.9}
_LINES_AROUND = 2
_INNER_RHYME = 5
"""The place in a line that rhymes with the end of the line before."""
_RHYME_FLOOR, _RHYME_POWER = 0.05, 0.8


@dataclass(frozen=True)
class Sounds:
    level_tone: NDArray[np.bool_]
    rimes: NDArray[np.int16]
    """By the syllable's number, like `level_tone`."""
    rhyme_lifts: NDArray[np.float32]
    """How much likelier than chance two rimes are at rhyming places."""

    @classmethod
    def load(cls, folder: Path) -> Sounds:
        table = load_table(folder / "verse.npz")
        return cls(table["level_tone"], table["rimes"], table["rhyme_lifts"].astype(np.float32))


def _is_verse(lengths: Sequence[int], line: int) -> bool:
    """Judged by the lengths of a line and its neighbours, of which one may be miscounted."""
    near = lengths[max(0, line - _LINES_AROUND) : line + _LINES_AROUND + 1]
    strays = sum(length not in (6, 7, 8) for length in near)
    return lengths[line] in (6, 7, 8) and {6, 8} <= {*near} and strays <= len(near) // 5


def _wanted_tones(before: int, length: int, after: int) -> dict[int, float]:
    if length == 7:  # two in a row mirror each other; one alone is a miscounted line
        return {place: firmness * ((after == 7) - (before == 7)) for place, firmness in _FIRST_SEVEN.items()}
    return {place: firmness for place, firmness in _SIX_OR_EIGHT.items() if place < length}


class Metre:
    """The verse in a passage whose lines have these lengths."""

    def __init__(self, lengths: Sequence[int], sounds: Sounds) -> None:
        self._sounds = sounds
        starts, padded = np.cumsum([0, *lengths]).tolist(), [0, *lengths, 0]
        self.in_verse = np.array([_is_verse(lengths, line) for line in range(len(lengths))], bool)
        self.tones = np.zeros(starts[-1], np.float32)
        """For each place, from 1 (a level tone is certain) to -1 (an oblique one is)."""
        self.rhymes: list[tuple[int, int]] = []
        for line in np.flatnonzero(self.in_verse).tolist():
            before, length, after = padded[line : line + 3]
            for place, firmness in _wanted_tones(before, length, after).items():
                self.tones[starts[line] + place] = firmness
            if {length, after} == {6, 8}:
                self.rhymes.append((starts[line + 1] - 1, starts[line + 1] + _INNER_RHYME))

    def tone_lifts(self, syllables: Numbers) -> Lifts:
        """For each of each place's possible syllables."""
        is_level = np.where(self._sounds.level_tone[syllables], 1, -1) * (syllables > 0)
        return np.asarray(1 + self.tones[:, None] * is_level, np.float32)

    def rhyme_lifts(self, syllables: Numbers, chances: NDArray[np.float32]) -> Lifts:
        """For each of each place's possible syllables, how well it rhymes with what `chances` say of its partner."""
        lifts = np.ones(syllables.shape, np.float32)
        if self.rhymes:
            here, there = np.array([*self.rhymes, *(pair[::-1] for pair in self.rhymes)]).T
            rimes = self._sounds.rimes[syllables]
            fits = self._sounds.rhyme_lifts[rimes[here, :, None], rimes[there, None, :]]
            unheard = 1 - chances[there].sum(axis=1, keepdims=True)  # the partner may be in Hán
            heard = (fits * chances[there, None, :]).sum(axis=2) + unheard
            np.multiply.at(lifts, here, (heard + _RHYME_FLOOR) ** _RHYME_POWER)
        return lifts
