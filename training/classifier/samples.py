"""Endless distorted batches of the classifier's material, and how often each kind is drawn."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from training.classifier import augment, pen
from training.classifier.compose import Anatomy, Composer
from training.classifier.lottery import Lottery, on_device
from training.classifier.material import MANUSCRIPT, USAGE_POWER, Material, Pool, evenly
from training.fonts import BRUSH_FACES
from training.repertoire import NOT_A_CHARACTER, class_numbers

SHARES = {"scanned": 0.56, "drawn": 0.44}
"""Of each batch. Scanned glyphs are real or composed of real halves; drawn ones come from fonts and the pen."""
_MOST_WRITTEN, _DRAWS_OF_EACH_WRITTEN = 500_000, 100
"""How many glyphs the pen writes afresh for a stage: one for every so many samples, up to a limit."""
_FLOOR = 1e-7


class _Whole:
    """Draws a pool's patches as they are."""

    def __init__(self, pool: Pool) -> None:
        self._patches, self._labels = on_device(pool.patches), on_device(pool.labels)
        self._lottery, self.class_shares = Lottery(pool.weights), pool.class_shares()

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        rows = self._lottery.draw(count)
        return self._patches[rows, None] / 255, self._labels[rows]


class _Mixture:
    def __init__(self, parts: Sequence[tuple[float, _Whole | Composer]]) -> None:
        self._sources, self._ends = [source for _, source in parts], np.cumsum([0] + [share for share, _ in parts])
        self.class_shares = np.sum([share * source.class_shares for share, source in parts], axis=0)

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        counts = np.diff((self._ends * count).round()).astype(int).tolist()
        ink, labels = zip(*(source.draw(own) for source, own in zip(self._sources, counts, strict=True)), strict=True)
        return torch.cat(ink), torch.cat(labels)


def _written(material: Material, count: int, seed: int) -> Pool:
    labels = np.array([class_numbers()[character] for character in material.strokes])
    wanted = material.usage[labels] ** USAGE_POWER
    times = np.ceil(count * wanted / wanted.sum()).astype(int)
    patches = pen.write_all(list(material.strokes.values()), times.tolist(), np.random.default_rng(seed))
    return evenly(patches, labels.repeat(times))


class Samples:
    def __init__(self, material: Material, count: int, seed: int = 0) -> None:
        """`count` is how many samples will be drawn."""
        written = _written(material, min(_MOST_WRITTEN, count // _DRAWS_OF_EACH_WRITTEN + 1), seed)
        real, fonts, anatomy = material.real, material.fonts, Anatomy(material)
        clutter = evenly(material.clutter, np.full(len(material.clutter), class_numbers()[NOT_A_CHARACTER]))

        def composed(pool: Pool) -> Composer:
            return Composer(pool, anatomy, material.usage)

        self._scanned = _Mixture(
            [(0.55, _Whole(real)), (0.34, composed(real)), (0.11, composed(real[real.sources == MANUSCRIPT]))]
        )
        self._drawn = _Mixture(
            [
                (0.57, _Whole(fonts)),
                (0.14, composed(fonts[np.isin(fonts.sources, BRUSH_FACES)])),
                (0.15, _Whole(written)),
                (0.11, composed(written)),
                (0.03, _Whole(clutter)),
            ]
        )
        self._overprints = on_device(material.overprints)[:, None] / 255
        self.class_shares = {
            "scanned": self._scanned.class_shares + _FLOOR,
            "drawn": self._drawn.class_shares + _FLOOR,
        }

    def batch(self, size: int) -> tuple[Tensor, Tensor]:
        """Crops and their classes, the scanned ones first."""
        scanned, labels = self._scanned.draw(round(SHARES["scanned"] * size))
        drawn, more_labels = self._drawn.draw(size - len(scanned))
        scanned = augment.warp(scanned, wobble=1.2)
        scanned[::3] = scanned[::3].lerp(augment.print_unevenly(scanned[::3] ** 1.5), 0.7)
        drawn = augment.print_unevenly(augment.warp(augment.add_surroundings(drawn), wobble=1.4))
        ink = augment.eat_holes(augment.punctuate(torch.cat([scanned, augment.coarsen(drawn)])))
        return augment.scan(augment.overprint(ink, self._overprints)), torch.cat([labels, more_labels])
