"""The patches that the classifier learns from, and how often each is drawn."""

from dataclasses import dataclass
from math import ceil

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from nomread.document.page import Box
from nomread.vision.crops import BOX_SIZE, CROP_SIZE, cut_glyphs
from training.classifier import augment
from training.classifier.compose import Composer
from training.clutter import Ink, clutter_patches, overprints
from training.fonts import BRUSH_FACES, FACES, PATCH_SIZE
from training.labels import load_labels
from training.loop import DEVICE
from training.repertoire import NOT_A_CHARACTER, class_numbers, repertoire, usage
from training.sources import cached, is_held_out, page_image

_LEAST_AREA = 100
"""In square pixels. A smaller glyph is a blur, whatever its label says."""
_MOST_COMPOSED = 600_000
"""A stage composes this many patches afresh, or fewer if it is too short to draw them."""
# How many of each other kind are made, for each of those.
_COMPOSED_BY_BRUSH, _CLUTTER, _OVERPRINTS = 1 / 3, 1 / 30, 1 / 150
_BOOK_POWER = 0.7
"""A book's share grows more slowly than its size, since a new hand teaches more than more of one."""
_HANDWRITTEN, _HANDWRITING_WEIGHT, _COMPOSED_BY_HAND = "cac-thanh-truyen", 2.5, 0.25
"""The one manuscript, which must stand for all."""


@dataclass
class Pool:
    """Patches of ink (0 is paper, 255 is full ink) with their classes and sampling weights."""

    patches: NDArray[np.uint8]
    labels: NDArray[np.int64]
    weights: NDArray[np.float64]

    def __post_init__(self) -> None:
        self.weights = self.weights / self.weights.sum()
        self._cumulative = self.weights.cumsum()

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = np.searchsorted(self._cumulative[:-1], torch.rand(count, dtype=torch.float64).numpy())
        ink = torch.from_numpy(self.patches[chosen]).to(DEVICE)[:, None] / 255
        return ink, torch.from_numpy(self.labels[chosen]).to(DEVICE)

    def crops(self) -> NDArray[np.uint8]:
        """As the classifier would see them on a clean page."""
        rim = (PATCH_SIZE - CROP_SIZE) // 2
        return ~self.patches[:, rim:-rim, rim:-rim]

    def class_shares(self) -> NDArray[np.float64]:
        return np.bincount(self.labels, self.weights, len(repertoire())).astype(np.float64)


def mixed(*parts: tuple[float, Pool]) -> Pool:
    """Pools, each with its share."""
    return Pool(
        np.concatenate([pool.patches for _, pool in parts]),
        np.concatenate([pool.labels for _, pool in parts]),
        np.concatenate([share * pool.weights for share, pool in parts]),
    )


def real_pool(held_out: bool = False, only: str | None = None) -> Pool:
    """The labelled glyphs of the pages that are learnt from, or of those kept for validation."""
    patches, labels, books = [], [], []
    for page in load_labels():
        legible = [Box(*box).width * Box(*box).height >= _LEAST_AREA for box in page.boxes]
        known = [index for index, text in enumerate(page.texts) if text in class_numbers() and legible[index]]
        if known and is_held_out(page.book, page.image) == held_out and only in (None, page.book):
            crops = cut_glyphs(
                page_image(page.book, page.image), [page.boxes[index] for index in known], PATCH_SIZE, BOX_SIZE
            )
            dark, paper = np.percentile(crops[::4], [1, 80])
            patches.append((255 * (paper - crops.astype(np.float32)) / (paper - dark)).clip(0, 255).astype(np.uint8))
            labels += [class_numbers()[page.texts[index]] for index in known]
            books += [page.book] * len(known)
    # The thousandth 之 of one carver teaches less than the first of another.
    names, book_numbers = np.unique(books, return_inverse=True)
    _, group, counts = np.unique(book_numbers * len(repertoire()) + labels, return_inverse=True, return_counts=True)
    weights = (counts[group] ** -0.5).astype(np.float64)
    of_books = np.bincount(book_numbers, weights) ** (_BOOK_POWER - 1)
    of_books[names == _HANDWRITTEN] *= _HANDWRITING_WEIGHT
    return Pool(np.concatenate(patches), np.array(labels), weights * of_books[book_numbers])


def font_pool(composed: int, rng: np.random.Generator) -> Pool:
    fonts = np.load(cached("fonts.npz"))
    patches, labels, faces = fonts["patches"], fonts["labels"], fonts["faces"]
    weights = np.array(list(FACES.values()))[faces]
    weights /= np.bincount(labels, weights)[labels]
    weights *= usage()[labels] ** 0.35  # characters in use must be known in many hands
    by_brush = np.isin(faces, BRUSH_FACES)
    brushed = composed_pool(patches[by_brush], labels[by_brush], ceil(_COMPOSED_BY_BRUSH * composed), rng)
    clutter = clutter_patches(ceil(_CLUTTER * composed), rng)
    marks = Pool(clutter, np.full(len(clutter), class_numbers()[NOT_A_CHARACTER]), np.ones(len(clutter)))
    return mixed((0.8, Pool(patches, labels, weights)), (0.16, brushed), (0.04, marks))


def composed_pool(patches: Ink, labels: NDArray[np.int64], count: int, rng: np.random.Generator) -> Pool:
    """Characters that `labels` seldom or never has, put together from halves of `patches`."""
    composer = Composer(patches, labels, rng)
    wanted = np.array([composer.can_compose(character) for character in repertoire()]) * usage() ** 0.45
    wanted /= 1 + np.bincount(labels, minlength=len(wanted)) / 10
    chosen = rng.choice(len(wanted), count, p=wanted / wanted.sum())
    return Pool(np.array([composer.compose(repertoire()[label]) for label in chosen]), chosen, np.ones(count))


class Samples:
    """Endless augmented batches: real glyphs, then glyphs composed of real parts, then font renderings."""

    SHARES = (0.4375, 0.1875, 0.375)

    def __init__(self, count: int, seed: int = 0) -> None:
        """`count` is how many samples will be drawn."""
        real, rng = real_pool(), np.random.default_rng(seed)
        composed = min(_MOST_COMPOSED, ceil(self.SHARES[1] * count))
        sources = ((1 - _COMPOSED_BY_HAND, real), (_COMPOSED_BY_HAND, real_pool(only=_HANDWRITTEN)))
        rare = ((share, composed_pool(own.patches, own.labels, ceil(share * composed), rng)) for share, own in sources)
        self.pools = (real, mixed(*rare), font_pool(composed, rng))
        self._overprints = torch.from_numpy(overprints(ceil(_OVERPRINTS * composed), rng)).to(DEVICE)[:, None] / 255
        shares = sum(share * pool.class_shares() for share, pool in zip(self.SHARES, self.pools, strict=True))
        self.log_shares = torch.tensor(np.log(shares + 1e-6), dtype=torch.float32, device=DEVICE)

    def batch(self, size: int) -> tuple[Tensor, Tensor]:
        draws = (pool.draw(round(share * size)) for share, pool in zip(self.SHARES, self.pools, strict=True))
        (real, composed, drawn), labels = zip(*draws, strict=True)
        real = augment.warp(torch.cat([real, composed]), wobble=1.05)
        real[::3] = real[::3].lerp(augment.print_unevenly(real[::3] ** 1.5), 0.7)
        drawn = augment.print_unevenly(augment.warp(augment.add_surroundings(drawn), wobble=1.3))
        ink = augment.punctuate(torch.cat([real, augment.coarsen(drawn)]))
        return augment.scan(augment.overprint(ink, self._overprints)), torch.cat(labels)
