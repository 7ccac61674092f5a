"""Random windows on training pages."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.maps import CHARACTER_SIZE, normalise
from training.clutter import Ink
from training.segmenter import page as known
from training.segmenter.page import KNOWN, UNKNOWN, Boxes, TrainingPage

WINDOW = 256
_FIRST_LOOKS = 0.16
"""The first look at a page is at an unknown scale and angle, so this share of windows are far from the usual ones."""
_TURNS = [0.62, 0.15, 0.08, 0.15]
_MIRRORED = 0.15
_ON_RARE = 0.5


@dataclass
class Window:
    """Part of a page as the network is to see it, with the characters that are in it or just outside."""

    ink: NDArray[np.float32]
    """Black, then coloured."""
    zones: Ink
    areas: Ink
    areas_known: NDArray[np.bool_]
    centres: Boxes
    sizes: Boxes
    steps: Boxes
    """To the next character down the column; NaN if there is none, or it is not known."""
    traits: NDArray[np.int64]
    measured: bool
    first_look: bool
    mirrored: bool

    @property
    def boxes(self) -> NDArray[np.int64]:
        return np.hstack([self.centres - self.sizes / 2, self.centres + self.sizes / 2]).round().astype(np.int64)


def _placed(page: TrainingPage, linear: Boxes, scale: float, rng: np.random.Generator) -> Boxes:
    """The affine map that puts a random part of the page in the window."""
    extent = np.array(page.grey.shape[::-1])
    reach = np.maximum(extent / 2 - WINDOW * 0.42 / scale, 0)
    centre = extent / 2 + (rng.uniform(-1.3, 1.3, 2) * reach).clip(-reach, reach)
    if len(page.rare) and rng.random() < _ON_RARE:
        centre = page.rare[rng.integers(len(page.rare))] + rng.uniform(-0.35, 0.35, 2) * WINDOW / scale
    return np.column_stack([linear, WINDOW / 2 - linear @ centre])


def _warp(plane: Ink, view: Boxes, outside: float, flags: int = cv2.INTER_NEAREST) -> Ink:
    by_pixel_centres = view + np.outer(view[:, :2].sum(axis=1) / 2 - 0.5, [0, 0, 1])
    return np.asarray(cv2.warpAffine(plane, by_pixel_centres, (WINDOW, WINDOW), None, flags, 0, (outside,)), np.uint8)


def random_window(page: TrainingPage, rng: np.random.Generator) -> Window:
    first_look = rng.random() < _FIRST_LOOKS
    turns, mirrored = (int(rng.choice(4, p=_TURNS)), rng.random() < _MIRRORED) if first_look else (0, False)
    inverted = first_look and rng.random() < 0.22
    scale = CHARACTER_SIZE / page.size * np.exp(rng.uniform(-0.95, 1.05) if first_look else rng.normal(0.02, 0.15))
    scales = scale * np.exp(rng.normal(0, 0.06, 2))
    angle = np.radians(90 * turns + rng.normal(0, 7 if first_look else rng.choice([0.5, 1, 2.5])))
    linear = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) * scales
    linear[1, 0] += scale * rng.normal(0, 0.015)
    view = _placed(page, linear * [-1 if mirrored else 1, 1], scale, rng)
    grey = page.grey if scale > 0.75 else np.asarray(cv2.GaussianBlur(page.grey, (0, 0), 0.35 / scale), np.uint8)
    paper = float(np.median(page.grey[::8, ::8]))
    grey = _warp(grey, view, float(rng.choice([10, 245, paper, paper])), cv2.INTER_LINEAR)
    if rng.random() < 0.15:  # a tiny scan, enlarged
        cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.5, 1.1), grey)

    centres = page.centres @ view[:, :2].T + view[:, 2]
    steps = np.where(page.following[:, None] >= 0, centres[page.following] - centres, np.nan)
    sizes, traits = np.maximum(page.boxes[:, 2:] - page.boxes[:, :2], 1) * scales, page.traits.copy()
    traits[:, known.INVERTED] = inverted
    if first_look:
        traits[:, [known.PUNCTUATION, known.READING_MARK]] = UNKNOWN
    if turns or mirrored:
        traits[:, [known.ROLE, known.ENDS_LINE, known.IN_ROW]], steps[:] = UNKNOWN, np.nan
    near, zones = (np.abs(centres - WINDOW / 2) < WINDOW / 2 + 4).all(axis=1), _warp(page.zones, view, KNOWN)
    return Window(
        normalise(~grey if inverted else grey),
        zones,
        np.zeros_like(zones) if page.areas is None else _warp(page.areas, view, 0),
        (zones == KNOWN) | (page.areas is not None),
        centres[near],
        sizes[near, :: -1 if turns % 2 else 1],
        steps[near],
        traits[near],
        page.measured,
        first_look,
        mirrored,
    )
