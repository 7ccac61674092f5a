"""Everything that the classifier learns from, gathered from the labelled pages and the fonts."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box
from nomread.vision.crops import BOX_SIZE, CROP_SIZE, cut_glyphs
from training.classifier.pen import Strokes, stroke_orders
from training.clutter import Ink, clutter_patches, overprints
from training.fonts import FACES, PATCH_SIZE
from training.labels import load_labels
from training.repertoire import class_numbers, repertoire, usage
from training.sources import BOOKS, Decompositions, cached, decompositions, is_held_out, page_image

_LEAST_AREA = 100
"""In square pixels. A smaller glyph is a blur, whatever its label says."""
_BOOK_POWER = 0.7
"""A book's share grows more slowly than its size, since a new hand teaches more than more of one."""
_ALL_BOOKS = (*BOOKS, "boxes", "tripitaka", "dang-nhan-duc")
MANUSCRIPT, _MANUSCRIPT_WEIGHT = _ALL_BOOKS.index("cac-thanh-truyen"), 2.5
"""The one manuscript, which must stand for all."""
USAGE_POWER = 0.35
"""Characters in use must be known in many hands, so they are drawn more often."""
_FONT_GLYPHS_TO_A_MARK, _FONT_GLYPHS_TO_AN_OVERPRINT = 20, 60


@dataclass
class Pool:
    """Patches of ink (0 is paper, 255 is full ink) with their classes and sampling weights."""

    patches: Ink
    labels: NDArray[np.int64]
    weights: NDArray[np.float64]
    sources: NDArray[np.int64]
    """The number of each patch's book or face."""

    def __getitem__(self, rows: NDArray[np.bool_] | NDArray[np.int64]) -> "Pool":
        return Pool(self.patches[rows], self.labels[rows], self.weights[rows], self.sources[rows])

    def crops(self) -> NDArray[np.uint8]:
        """As the classifier would see them on a clean page."""
        rim = (PATCH_SIZE - CROP_SIZE) // 2
        return ~self.patches[:, rim:-rim, rim:-rim]

    def groups(self) -> NDArray[np.int64]:
        """A number for each class of each source."""
        return np.unique(self.sources * len(repertoire()) + self.labels, return_inverse=True)[1]

    def sightings(self) -> NDArray[np.int64]:
        return np.bincount(self.labels, minlength=len(repertoire()))

    def class_shares(self) -> NDArray[np.float64]:
        return np.asarray(np.bincount(self.labels, self.weights, len(repertoire())) / self.weights.sum())


def evenly(patches: Ink, labels: NDArray[np.int64]) -> Pool:
    return Pool(patches, labels, np.ones(len(labels)), np.zeros_like(labels))


def real_pool(held_out: bool = False) -> Pool:
    """The labelled glyphs of the pages that are learnt from, or of those kept for validation."""
    patches, labels, books = [], [], []
    for page in load_labels():
        legible = [Box(*box).width * Box(*box).height >= _LEAST_AREA for box in page.boxes]
        known = [index for index, text in enumerate(page.texts) if text in class_numbers() and legible[index]]
        if known and is_held_out(page.book, page.image) == held_out:
            crops = cut_glyphs(
                page_image(page.book, page.image), [page.boxes[index] for index in known], PATCH_SIZE, BOX_SIZE
            )
            dark, paper = np.percentile(crops[::4], [1, 80])
            patches.append((255 * (paper - crops.astype(np.float32)) / (paper - dark)).clip(0, 255).astype(np.uint8))
            labels += [class_numbers()[page.texts[index]] for index in known]
            books += [_ALL_BOOKS.index(page.book)] * len(known)
    pool = Pool(np.concatenate(patches), np.array(labels), np.ones(len(labels)), np.array(books))
    # The thousandth 之 of one carver teaches less than the first of another.
    groups = pool.groups()
    weights = np.bincount(groups)[groups] ** -0.5
    weights *= np.bincount(pool.sources, weights)[pool.sources] ** (_BOOK_POWER - 1)
    weights[pool.sources == MANUSCRIPT] *= _MANUSCRIPT_WEIGHT
    return replace(pool, weights=weights.astype(np.float64))


def font_pool() -> Pool:
    fonts = np.load(cached("fonts.npz"))
    labels, faces = fonts["labels"], fonts["faces"]
    weights = np.array(list(FACES.values()))[faces]
    weights *= usage()[labels] ** USAGE_POWER / np.bincount(labels, weights)[labels]
    return Pool(fonts["patches"], labels, weights, faces)


@dataclass
class Material:
    real: Pool
    held_out: Pool
    fonts: Pool
    clutter: Ink
    """Marks that are no character."""
    overprints: Ink
    """What may lie over a character."""
    strokes: dict[str, Strokes]
    decompositions: Decompositions
    usage: NDArray[np.float64]

    @classmethod
    def gather(cls, seed: int = 0) -> "Material":
        fonts, rng = font_pool(), np.random.default_rng(seed)
        return cls(
            real_pool(),
            real_pool(held_out=True),
            fonts,
            clutter_patches(len(fonts.labels) // _FONT_GLYPHS_TO_A_MARK, rng),
            overprints(len(fonts.labels) // _FONT_GLYPHS_TO_AN_OVERPRINT, rng),
            stroke_orders(),
            decompositions(),
            usage(),
        )
