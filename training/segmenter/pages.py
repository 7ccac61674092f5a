"""The pages that the segmenter learns from, real and made up, in one form."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from training.classifier.samples import real_pool
from training.clutter import Ink
from training.labels import LabelledPage, load_labels
from training.repertoire import repertoire
from training.sources import BOOKS, labelled_pages, page_image
from training.synthetic.ageing import age, lay_on_ground
from training.synthetic.layouts import EM, random_sheet
from training.synthetic.sheet import INSIDE_BOX, FontHands, Hand

# What is known about each pixel of a page.
BODY, MARGIN, UNSURE_BODY, UNLABELLED_MARGIN, ANY_ROLE = range(5)

SHARES = {
    "synthetic": 0.5,
    "boxes": 0.1,
    "dai-viet-su-ky": 0.18,
    "kieu-1866": 0.03,
    "kieu-1871": 0.03,
    "kieu-1872": 0.03,
    "kieu-1902": 0.05,
    "cac-thanh-truyen": 0.09,
    "truyen-cac-thanh": 0.04,
}
_GLYPHS_OF_A_HAND = 600


@dataclass
class TrainingPage:
    grey: Ink
    zones: Ink
    boxes: NDArray[np.float64]
    size: float
    measured: bool = True

    @cached_property
    def rare(self) -> NDArray[np.float64]:
        """The centres of notes and of margin characters, which are few and hard."""
        centres = (self.boxes[:, :2] + self.boxes[:, 2:]) / 2
        x, y = centres.astype(int).clip(0, np.subtract(self.zones.shape[::-1], 1)).T
        narrow = self.boxes[:, 2] - self.boxes[:, 0] < 0.66 * self.size
        return np.asarray(centres[narrow | (self.zones[y, x] == MARGIN)])


def _usual_size(boxes: NDArray[np.float64]) -> float:
    return float(np.median(np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))))


def _synthetic(hand: Hand, rng: np.random.Generator) -> TrainingPage:
    sheet = random_sheet(hand, rng)
    border = int(rng.choice([0, 0, 8, 30, 60]))
    grey = lay_on_ground(age(sheet.ink, EM, rng), border, rng)
    drawn = np.array(sheet.boxes, float).reshape(-1, 5)
    visible = drawn[:, :4].clip(0, sheet.ink.shape[::-1] * 2)
    whole = visible[:, 2] - visible[:, 0] > 0.55 * (drawn[:, 2] - drawn[:, 0])
    zones = np.full_like(grey, ANY_ROLE)
    for (left, top, right, bottom), margin in zip(visible.astype(int) + border, drawn[:, 4], strict=True):
        zones[top:bottom, left:right] = MARGIN if margin else BODY
    return TrainingPage(grey, zones, visible[whole] + border, EM)


def _transcribed(page: LabelledPage, quads: list[list[list[float]]]) -> TrainingPage:
    grey, boxes = page_image(page.book, page.image), np.array(page.boxes)
    zones, size = np.full_like(grey, UNLABELLED_MARGIN), _usual_size(boxes)
    for polygon in quads:
        cv2.polylines(zones, [np.array(polygon, np.int32)], True, (BODY,), int(size * 0.6))
        cv2.fillPoly(zones, [np.array(polygon, np.int32)], (BODY,))
    for left, top, right, bottom in boxes.astype(int).clip(0):
        zones[top:bottom, left:right] = BODY
    for left, top, right, bottom in np.array(page.margins, int).reshape(-1, 4).clip(0):
        zones[top:bottom, left:right] = MARGIN
    for polygon in page.unsure:
        cv2.fillPoly(zones, [np.array(polygon, np.int32)], (UNSURE_BODY,))
    return TrainingPage(grey, zones, np.array(page.boxes + page.margins), size, page.measured)


def _boxed(image: str, boxes: NDArray[np.float64]) -> TrainingPage:
    """A whole leaf with boxes but no roles. Its fold is the column of the solid fishtail near the middle."""
    grey, size = page_image("boxes", image), _usual_size(boxes)
    zones, middle = (
        np.full_like(grey, BODY),
        slice(int(grey.shape[1] / 2 - 2.5 * size), int(grey.shape[1] / 2 + 2.5 * size)),
    )
    strip = grey[int(boxes[:, 1].min()) : int(boxes[:, 3].max()), middle].copy()
    paper = float(np.median(strip))
    for left, top, right, bottom in (boxes - [middle.start, boxes[:, 1].min()] * 2).astype(int).clip(0):
        strip[top:bottom, left:right] = paper
    darkest, _, (x, _), _ = cv2.minMaxLoc(cv2.blur(strip, (int(size * 1.2), int(size / 2))))
    if darkest < 0.78 * paper:
        zones[:, middle.start + x - int(size * 0.8) : middle.start + x + int(size * 0.8)] = MARGIN
    else:
        zones[:, middle] = ANY_ROLE
    return TrainingPage(grey, zones, boxes, size)


def _real_hand(patches: Ink, rng: np.random.Generator) -> Hand:
    """Writes with the glyphs of a few neighbouring pages, which are in one hand."""
    own = patches[rng.integers(max(1, len(patches) - _GLYPHS_OF_A_HAND)) :][:_GLYPHS_OF_A_HAND]
    return lambda: (own[rng.integers(len(own)), INSIDE_BOX, INSIDE_BOX], np.ones(2))


def training_pages(synthetic_count: int, rng: np.random.Generator) -> dict[str, list[TrainingPage]]:
    pages: dict[str, list[TrainingPage]] = {}
    quads = {
        (book, record["image"]): [column["quad"] for column in record["columns"] if "quad" in column]
        for book in BOOKS
        for record in labelled_pages(book)
    }
    labels = [page for page in load_labels() if page.whole and len(page.boxes) > 20]
    for page in labels:
        ready = _transcribed(page, quads[page.book, page.image])
        pages.setdefault(page.book, []).extend([ready] * (4 if len(ready.rare) > 8 else 1))
    pages["boxes"] = [
        _boxed(record["image"], np.array(record["boxes"], float)) for record in labelled_pages("boxes", "boxes")
    ]
    real = real_pool()
    fonts = FontHands(np.bincount(real.labels, minlength=len(repertoire())).astype(float))
    # The brush book comes last, and would be rare among hands chosen by length.
    stretches = [real.patches, real.patches[:70_000], real.patches[-20_000:]]
    pages["synthetic"] = []
    for index in range(synthetic_count):
        by_real_hand = labels[0].measured and index % 3 == 0
        hand = _real_hand(stretches[rng.integers(3)], rng) if by_real_hand else fonts.pick(rng)
        pages["synthetic"].append(_synthetic(hand, rng))
    return pages
