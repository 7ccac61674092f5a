"""The patches that the classifier learns from, and how often each is drawn."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from nomread.vision.crops import cut_glyphs
from training.classifier import augment
from training.classifier.compose import Composer
from training.classifier.prior import log_prior
from training.clutter import clutter_patches
from training.fonts import FACES, PATCH_SIZE
from training.labels import load_labels
from training.loop import DEVICE
from training.repertoire import NOT_A_CHARACTER, class_numbers, repertoire
from training.sources import cached, page_image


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

    def class_shares(self) -> NDArray[np.float64]:
        return np.bincount(self.labels, self.weights, len(repertoire())).astype(np.float64)


def real_pool() -> Pool:
    patches, labels, books = [], [], []
    for page in load_labels():
        known = [index for index, text in enumerate(page.texts) if text in class_numbers()]
        grey = page_image(page.book, page.image)
        crops = cut_glyphs(grey, [page.boxes[index] for index in known], PATCH_SIZE)
        if known:
            dark, paper = np.percentile(crops[::4], [1, 80])
            patches.append((255 * (paper - crops.astype(np.float32)) / (paper - dark)).clip(0, 255).astype(np.uint8))
            labels += [class_numbers()[page.texts[index]] for index in known]
            books += [page.book] * len(known)
    # The thousandth 之 of one carver teaches less than the first of another.
    _, book_numbers = np.unique(books, return_inverse=True)
    _, group, counts = np.unique(book_numbers * len(repertoire()) + labels, return_inverse=True, return_counts=True)
    return Pool(np.concatenate(patches), np.array(labels), counts[group] ** -0.5)


def font_pool() -> Pool:
    fonts = np.load(cached("fonts.npz"))
    labels, weights = fonts["labels"], np.array(list(FACES.values()))[fonts["faces"]]
    weights /= np.bincount(labels, weights)[labels]
    weights *= np.exp(0.35 * log_prior())[labels]  # characters in use must be known in many hands
    clutter = clutter_patches(10_000, np.random.default_rng(0))
    return Pool(
        np.concatenate([fonts["patches"], clutter]),
        np.concatenate([labels, np.full(len(clutter), class_numbers()[NOT_A_CHARACTER])]),
        np.concatenate([weights, np.full(len(clutter), 0.04 * weights.sum() / len(clutter))]),
    )


def composed_pool(real: Pool, count: int = 400_000) -> Pool:
    rng = np.random.default_rng(0)
    composer = Composer(real.patches, real.labels, rng)
    wanted = np.array([composer.can_compose(character) for character in repertoire()]) * np.exp(0.5 * log_prior())
    wanted /= 1 + np.bincount(real.labels, minlength=len(wanted)) / 10
    labels = rng.choice(len(wanted), count, p=wanted / wanted.sum())
    return Pool(np.array([composer.compose(repertoire()[label]) for label in labels]), labels, np.ones(count))


class Samples:
    """Endless augmented batches: real glyphs, then glyphs composed of real parts, then font renderings."""

    SHARES = (0.5, 0.125, 0.375)

    def __init__(self) -> None:
        real = real_pool()
        self.pools = (real, composed_pool(real), font_pool())
        shares = sum(share * pool.class_shares() for share, pool in zip(self.SHARES, self.pools, strict=True))
        self.log_shares = torch.tensor(np.log(shares + 1e-6), dtype=torch.float32, device=DEVICE)

    def batch(self, size: int) -> tuple[Tensor, Tensor]:
        draws = (pool.draw(round(share * size)) for share, pool in zip(self.SHARES, self.pools, strict=True))
        (real, composed, drawn), labels = zip(*draws, strict=True)
        real = augment.warp(torch.cat([real, composed]), wobble=1.05)
        real[::3] = real[::3].lerp(augment.print_unevenly(real[::3] ** 1.5), 0.7)
        drawn = augment.print_unevenly(augment.warp(augment.add_surroundings(drawn), wobble=1.3))
        return augment.scan(augment.punctuate(torch.cat([real, augment.coarsen(drawn)]))), torch.cat(labels)
