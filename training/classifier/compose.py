"""New samples of rare characters, put together from the halves of others.

Most Nôm characters are two common components side by side, so the 口 of a real 吐 and a real 安 make a 咹.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from nomread.vision.crops import BOX_SIZE
from training.classifier.lottery import Lottery, on_device
from training.classifier.material import Material, Pool
from training.fonts import PATCH_SIZE
from training.loop import DEVICE
from training.repertoire import class_numbers, repertoire

_RIM = (PATCH_SIZE - BOX_SIZE) // 2
_SIDE_BY_SIDE, _STACKED = "⿰", "⿱"
_USUAL_INK = 35
_USAGE_POWER = 0.45
_ENOUGH_EXAMPLES = 10
"""A character with this many of its own is composed half as often as one with none."""
_ALONE = (0.1, 0.5)
"""How often the first and the second half is a whole character, squeezed, in place of another's half."""
_CUT_REACH = 8
"""How many pixels from the expected place a cut may go, to find a gap in the ink."""


class Half(NamedTuple):
    operator: str
    side: int
    component: str


class Anatomy:
    """The two halves of each class that has two, and where they meet."""

    def __init__(self, material: Material) -> None:
        fonts = material.fonts
        ink = np.bincount(fonts.labels, fonts.patches.mean(axis=(1, 2)), len(repertoire())) / fonts.sightings().clip(1)
        self.halves: dict[int, list[Half]] = {}
        meetings, stacked = np.zeros(len(repertoire()), np.float32), np.zeros(len(repertoire()), bool)
        for label, character in enumerate(repertoire()):
            operator, parts = material.decompositions.get(character, ("", []))
            if operator in (_SIDE_BY_SIDE, _STACKED) and len(parts) == 2:
                self.halves[label] = [Half(operator, side, part) for side, part in enumerate(parts)]
                # The half with more ink takes more room.
                first, second = (ink[class_numbers().get(part, 0)] or _USUAL_INK for part in parts)
                share = (0.48 if operator == _STACKED else 0.42) + 0.5 * (first - second) / (first + second)
                meetings[label], stacked[label] = _RIM + BOX_SIZE * min(max(share, 0.3), 0.62), operator == _STACKED
        self.meetings, self.stacked = on_device(meetings), on_device(stacked)


def _donors(anatomy: Anatomy, shares: NDArray[np.float64]) -> dict[Half, list[tuple[int, bool, float]]]:
    """For each half: a class that can give it, whether it is that whole character, and how often it should."""
    within: dict[Half, list[int]] = defaultdict(list)
    for label, halves in anatomy.halves.items():
        for half in halves:
            within[half] += [label] if shares[label] else []
    donors = {}
    for half, labels in within.items():
        weights = np.sqrt(shares[labels])
        own = [(label, False, weight) for label, weight in zip(labels, weights / weights.sum(), strict=True)]
        if half.component in class_numbers() and shares[whole := class_numbers()[half.component]]:
            own.append((whole, True, _ALONE[half.side] / (1 - _ALONE[half.side])))
        if own:
            donors[half] = own
    return donors


def _turned(patches: Tensor, which: Tensor) -> Tensor:
    return torch.where(which[:, None, None], patches.mT, patches)


def _squeezed(patches: Tensor, span: tuple[Tensor, Tensor], into: tuple[Tensor, Tensor]) -> Tensor:
    """Each patch's columns within `span`, stretched to fill `into`. The rest is blank."""
    (start, end), (first, last) = ([edge[:, None] for edge in edges] for edges in (span, into))
    columns, step = torch.arange(PATCH_SIZE, device=DEVICE) + 0.5, (end - start) / (last - first)
    sources = start + (columns - first) * step
    blend = (1 - (columns[:, None] - sources[:, None]).abs() / step[:, None].clamp(min=1)).clamp(min=0)
    blend = blend / blend.sum(1, keepdim=True).clamp(min=1e-6) * ((first < columns) & (columns < last))[:, None]
    part = patches @ blend
    return part / part.amax((1, 2), keepdim=True).clamp(min=0.1)


class Composer:
    def __init__(self, pool: Pool, anatomy: Anatomy, usage: NDArray[np.float64]) -> None:
        self._anatomy, self._patches = anatomy, on_device(pool.patches)
        self._examples = Lottery(pool.weights, pool.labels)
        donors = _donors(anatomy, pool.class_shares())
        numbers = {half: number for number, half in enumerate(donors)}
        rows = [(numbers[half], *donor) for half, own in donors.items() for donor in own]
        groups, labels, whole, weights = map(np.array, zip(*rows, strict=True))
        self._donors, self._donor_labels, self._is_whole = Lottery(weights, groups), on_device(labels), on_device(whole)

        halves, wanted = np.zeros((len(usage), 2), np.int64), np.zeros(len(usage))
        for label, own in anatomy.halves.items():
            if all(half in donors for half in own):
                halves[label], wanted[label] = [numbers[half] for half in own], usage[label] ** _USAGE_POWER
        if not wanted.any():
            raise SystemExit("There are too few glyphs to compose any character from their halves.")
        wanted /= 1 + pool.sightings() / _ENOUGH_EXAMPLES
        self._halves, self._classes = on_device(halves), Lottery(wanted)
        self.class_shares: NDArray[np.float64] = wanted / wanted.sum()

    def _half(self, labels: Tensor, side: int) -> tuple[Tensor, Tensor]:
        """Patches that hold that half of each character, turned if the halves are stacked, and where to cut them."""
        chosen = self._donors.draw_from(self._halves[labels, side])
        donors = self._donor_labels[chosen]
        patches = _turned(self._patches[self._examples.draw_from(donors)] / 255, self._anatomy.stacked[labels])
        profiles = patches[:, _RIM:-_RIM].mean(1)
        distances = (torch.arange(PATCH_SIZE, device=DEVICE) - self._anatomy.meetings[donors, None]) / _CUT_REACH
        gaps = (profiles / profiles.amax(1, keepdim=True).clamp(min=0.01) + distances**2).argmin(1)
        return patches, (gaps + 0.5).masked_fill(self._is_whole[chosen], _RIM - 1 if side else PATCH_SIZE - _RIM + 1)

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        labels = self._classes.draw(count)
        meetings = (self._anatomy.meetings[labels] + 1.3 * torch.randn(count, device=DEVICE)).round()
        start, end = torch.zeros_like(meetings), torch.full_like(meetings, PATCH_SIZE)
        (first, first_cuts), (second, second_cuts) = self._half(labels, 0), self._half(labels, 1)
        joined = _squeezed(first, (start, first_cuts), (start, meetings))
        joined += _squeezed(second, (second_cuts, end), (meetings, end))
        return _turned(joined, self._anatomy.stacked[labels])[:, None], labels
