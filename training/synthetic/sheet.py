"""A sheet of ink that characters and page furniture are drawn on."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.crops import BOX_SIZE
from training.clutter import Ink
from training.fonts import FACES, PATCH_SIZE
from training.repertoire import REPETITION_MARK, SECTION_MARK, class_numbers
from training.sources import cached

Hand = Callable[[], tuple[Ink, NDArray[np.float64]]]
"""Gives the next character's ink, cut to its box, and that box's width and height in ems."""

INSIDE_BOX = slice((PATCH_SIZE - BOX_SIZE) // 2, (PATCH_SIZE + BOX_SIZE) // 2)


class FontHands:
    """Hands that write random characters in one font each."""

    def __init__(self, frequencies: NDArray[np.float64]) -> None:
        fonts = np.load(cached("fonts.npz"))
        self._patches, self._sizes, self._faces = fonts["patches"], fonts["sizes"], fonts["faces"]
        weights = frequencies**0.8 + 0.3
        for mark in (SECTION_MARK, REPETITION_MARK):
            weights[class_numbers()[mark]] = weights.sum() / 150
        self._weights = weights[fonts["labels"]]

    def pick(self, rng: np.random.Generator) -> Hand:
        shares = np.array([0 if "Jigmo" in face else weight for face, weight in FACES.items()])
        (members,) = np.nonzero(self._faces == rng.choice(len(FACES), p=shares / shares.sum()))
        chosen = rng.choice(members, 500, p=self._weights[members] / self._weights[members].sum())

        def hand() -> tuple[Ink, NDArray[np.float64]]:
            index = chosen[rng.integers(len(chosen))]
            return self._patches[index, INSIDE_BOX, INSIDE_BOX], self._sizes[index] / 0.9

        return hand


class Sheet:
    def __init__(self, width: float, height: float, hand: Hand, rng: np.random.Generator) -> None:
        self.ink: Ink = np.zeros((int(height), int(width)), np.uint8)
        self.hand, self.rng = hand, rng
        self.boxes: list[tuple[float, float, float, float, bool]] = []
        """Left, top, right, bottom, and whether the character belongs to a margin."""
        self._boldness = rng.uniform(0.5, 1.2)

    def paste(self, ink: Ink, left: float, top: float) -> None:
        x, y = round(left), round(top)
        target = self.ink[max(y, 0) : max(y + ink.shape[0], 0), max(x, 0) : max(x + ink.shape[1], 0)]
        np.maximum(target, ink[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]], out=target)

    def character(self, x: float, top: float, width: float, height: float, margin: bool, snug: bool = False) -> float:
        """Draw a character in a cell centred on `x`, and return the height that it took.

        A `snug` cell shrinks to the character, as in brush writing.
        """
        ink, size = self.hand()
        w, h = np.maximum(size * (width, height) * self.rng.normal(1, 0.04, 2), 4).round().astype(int).tolist()
        left, top = round(x - w / 2), round(top if snug else top + (height - h) / 2)
        scaled = cv2.resize(ink, (w, h), interpolation=cv2.INTER_AREA if w < BOX_SIZE else cv2.INTER_LINEAR)
        self.paste((255 * (scaled / 255) ** self._boldness).astype(np.uint8), left, top)
        self.boxes.append((left, top, left + w, top + h, margin))
        return float(h) if snug else height

    def rule(self, left: float, top: float, right: float, bottom: float, weight: float = 1) -> None:
        """A line, or the outline of a rectangle."""
        cv2.rectangle(self.ink, (int(left), int(top)), (int(right), int(bottom)), (255,), max(1, round(weight)))

    def ring(self, x: float, y: float, radius: float, filled: bool) -> None:
        cv2.circle(self.ink, (int(x), int(y)), max(1, round(radius)), (255,), -1 if filled else 1, cv2.LINE_AA)

    def fishtail(self, left: float, right: float, top: float, height: float) -> None:
        """The notched black mark on a leaf's fold; it points up if `height` is negative."""
        notch = ((left + right) / 2, top + height / 2)
        corners = [(left, top), (right, top), (right, top + height), notch, (left, top + height)]
        cv2.fillPoly(self.ink, [np.array(corners, np.int32)], (255,), cv2.LINE_AA)
        self.rule(left, top - height / 6, right, top - height / 6)
