"""New samples of rare characters, put together from the halves of real ones.

Most Nôm characters are two common components side by side, so the 口 of a real 吐 and a real 安 make a 咹.
"""

from collections import defaultdict

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.crops import BOX_SIZE
from training.clutter import Ink
from training.fonts import PATCH_SIZE
from training.repertoire import class_numbers, repertoire
from training.sources import cached, decompositions

_RIM = (PATCH_SIZE - BOX_SIZE) // 2


class Composer:
    def __init__(self, patches: Ink, labels: NDArray[np.int64], rng: np.random.Generator) -> None:
        self._patches, self._rng = patches, rng
        fonts = np.load(cached("fonts.npz"))
        drawn = fonts["labels"]
        ink = np.bincount(drawn, fonts["patches"].mean(axis=(1, 2)), len(repertoire()))
        self._ink = ink / np.maximum(np.bincount(drawn, minlength=len(ink)), 1)
        rows = np.split(labels.argsort(kind="stable"), np.bincount(labels).cumsum()[:-1])
        self._rows = {repertoire()[label]: own for label, own in enumerate(rows) if len(own)}
        self._donors: dict[tuple[str, int, str], list[str]] = defaultdict(list)
        for character in self._rows:
            for key in self._halves(character):
                self._donors[key].append(character)

    @staticmethod
    def _halves(character: str) -> list[tuple[str, int, str]]:
        operator, parts = decompositions().get(character, ("", []))
        return (
            [(operator, side, part) for side, part in enumerate(parts)]
            if operator in ("⿰", "⿱") and len(parts) == 2
            else []
        )

    def can_compose(self, character: str) -> bool:
        halves = self._halves(character)
        return bool(halves) and all(half in self._donors or half[2] in self._rows for half in halves)

    def _split(self, character: str) -> float:
        """Where the halves should meet: the one with more ink takes more room."""
        first, second = (self._ink[class_numbers().get(half[2], 0)] or 35 for half in self._halves(character))
        lean = 0.42 if decompositions()[character][0] == "⿰" else 0.48
        return _RIM + BOX_SIZE * float(np.clip(lean + 0.5 * (first - second) / (first + second), 0.3, 0.62))

    def _half(self, key: tuple[str, int, str]) -> Ink:
        """A real component with the rim on its outer side, transposed if the halves are stacked."""
        operator, side, part = key
        donors = self._donors.get(key, [])
        alone = part in self._rows and (not donors or self._rng.random() < 0.1 + 0.4 * side)
        donor = part if alone else donors[self._rng.integers(len(donors))]
        patch = self._patches[self._rng.choice(self._rows[donor])]
        patch = patch if operator == "⿰" else patch.T
        if alone:
            cut = _RIM - 1 if side else PATCH_SIZE - _RIM + 1
        else:
            profile = patch[_RIM:-_RIM].mean(axis=0)
            cut = int(
                (profile / profile.max(initial=1) + ((np.arange(PATCH_SIZE) - self._split(donor)) / 8) ** 2).argmin()
            )
        return np.asarray(patch[:, cut:] if side else patch[:, :cut])

    def compose(self, character: str) -> Ink:
        halves, split = self._halves(character), round(self._split(character) + self._rng.normal(0, 1))
        parts = [
            cv2.resize(self._half(half), (width, PATCH_SIZE), interpolation=cv2.INTER_AREA)
            for half, width in zip(halves, (split, PATCH_SIZE - split), strict=True)
        ]
        joined = np.hstack([cv2.normalize(part, part, 0, 255, cv2.NORM_MINMAX) for part in parts]).astype(np.uint8)
        return joined if halves[0][0] == "⿰" else joined.T
