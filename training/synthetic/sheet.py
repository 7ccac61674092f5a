"""A sheet of ink that characters and page furniture are drawn on."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.crops import BOX_SIZE
from nomread.vision.maps import AREAS
from training.clutter import Ink
from training.fonts import FACES, PATCH_SIZE
from training.repertoire import REPETITION_MARK, SECTION_MARK, class_numbers
from training.sources import cached

Hand = Callable[[], tuple[Ink, NDArray[np.float64]]]
"""Gives the next character's ink, cut to its box, and that box's width and height in ems."""

EM = 25
INSIDE_BOX = slice((PATCH_SIZE - BOX_SIZE) // 2, (PATCH_SIZE + BOX_SIZE) // 2)
_NUMERALS = "一一二二三三四五六七八九十十廿卷"
_EASILY_MISSED = "一二三" + SECTION_MARK + REPETITION_MARK
_CHARACTERS_OF_A_HAND = 500


def area_bit(area: str) -> int:
    return 1 << AREAS.index(area)


class FontHands:
    """Hands that write random characters in one font each."""

    def __init__(self, frequencies: NDArray[np.float64]) -> None:
        fonts = np.load(cached("fonts.npz"))
        self._patches, self._sizes, faces = fonts["patches"], fonts["sizes"], fonts["faces"]
        weights = frequencies**0.8 + 0.3
        weights[[class_numbers()[character] for character in _EASILY_MISSED]] = weights.sum() / 120
        numerals = np.bincount([class_numbers().get(numeral, 0) for numeral in _NUMERALS], minlength=len(weights))
        self._weights = {False: weights[fonts["labels"]], True: numerals[fonts["labels"]] + 1e-9}
        self._members = [np.flatnonzero(faces == face) for face in range(len(FACES))]

    def pick(self, rng: np.random.Generator, numerals: bool = False) -> Hand:
        shares = np.array([0 if "Jigmo" in face else weight for face, weight in FACES.items()])
        members = self._members[rng.choice(len(FACES), p=shares / shares.sum())]
        weights = self._weights[numerals][members]
        chosen = rng.choice(members, _CHARACTERS_OF_A_HAND, p=weights / weights.sum())

        def hand() -> tuple[Ink, NDArray[np.float64]]:
            index = chosen[rng.integers(len(chosen))]
            return self._patches[index, INSIDE_BOX, INSIDE_BOX], self._sizes[index] / 0.9

        return hand


@dataclass
class Written:
    """A character on a sheet."""

    box: tuple[int, int, int, int]
    line: int
    role: str
    in_row: bool
    punctuation: str = ""


class Sheet:
    def __init__(self, width: float, height: float, hand: Hand, rng: np.random.Generator) -> None:
        self.ink: Ink = np.zeros((int(height), int(width)), np.uint8)
        self.areas: Ink = np.zeros_like(self.ink)
        """A bit for each kind of thing that is not text."""
        self.hand, self.numerals, self.rng = hand, hand, rng
        self.written: list[Written] = []
        self._line, self._role, self._in_row = 0, "text", False
        self._tones = (255 * np.linspace(0, 1, 256) ** rng.uniform(0.5, 1.2)).astype(np.uint8)

    def paste(self, ink: Ink, left: float, top: float, area: str = "") -> None:
        x, y = round(left), round(top)
        place = slice(max(y, 0), max(y + ink.shape[0], 0)), slice(max(x, 0), max(x + ink.shape[1], 0))
        target = self.ink[place]
        visible = ink[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]]
        np.maximum(target, visible, out=target)
        if area and target.size:
            covered = cv2.dilate(visible, np.ones((EM // 3, EM // 3), np.uint8)) > 60
            self.areas[place][covered] |= area_bit(area)

    def clear(self, left: float, top: float, right: float, bottom: float) -> None:
        for plane in (self.ink, self.areas):
            plane[int(top) : int(bottom), int(left) : int(right)] = 0

    def start_line(self, role: str = "text", in_row: bool = False) -> None:
        self._line, self._role, self._in_row = self._line + 1, role, in_row

    def character(
        self, x: float, top: float, width: float, height: float, snug: bool = False, hand: Hand | None = None
    ) -> float:
        """Draw the line's next character in a cell centred on `x`, and return the height that it took.

        A `snug` cell shrinks to the character, as in brush writing.
        """
        ink, size = (hand or self.hand)()
        w, h = np.maximum(size * (width, height) * self.rng.normal(1, 0.04, 2), 4).round().astype(int).tolist()
        left, top = round(x - w / 2), round(top if snug else top + (height - h) / 2)
        scaled = cv2.resize(ink, (w, h), interpolation=cv2.INTER_AREA if w < BOX_SIZE else cv2.INTER_LINEAR)
        self.paste(cv2.LUT(scaled, self._tones), left, top)  # type: ignore[arg-type]
        self.written.append(Written((left, top, left + w, top + h), self._line, self._role, self._in_row))
        return float(h) if snug else height

    def rule(self, left: float, top: float, right: float, bottom: float, weight: float = 1) -> None:
        """A line, or the outline of a rectangle."""
        cv2.rectangle(self.ink, (int(left), int(top)), (int(right), int(bottom)), (255,), max(1, round(weight)))

    def fishtail(self, left: float, right: float, top: float, height: float) -> None:
        """The notched black mark on a leaf's fold; it points up if `height` is negative."""
        notch = ((left + right) / 2, top + height / 2)
        corners = [(left, top), (right, top), (right, top + height), notch, (left, top + height)]
        cv2.fillPoly(self.ink, [np.array(corners, np.int32)], (255,), cv2.LINE_AA)
        self.rule(left, top - height / 6, right, top - height / 6)
