"""Random windows on training pages, with the maps that the segmenter should give for them."""

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.detector import CHARACTER_SIZE, STRIDE, normalise
from training.clutter import mottle
from training.segmenter.pages import ANY_ROLE, TrainingPage

WINDOW = 256
CELLS = WINDOW // STRIDE


def _view(page: TrainingPage, turns: int, rng: np.random.Generator) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """A random affine map from the page to a window, and its scale along the page's axes."""
    # The first look at a page is at an unknown scale and skew, so some windows are far from the usual ones.
    first_look = rng.random() < 0.2
    scale = CHARACTER_SIZE / page.size * np.exp(rng.uniform(-1.0, 1.1) if first_look else rng.normal(0, 0.13))
    scales = scale * np.exp(rng.normal(0, 0.06, 2))
    angle = np.radians(90 * turns + rng.normal(0, 5 if first_look else 1))
    linear = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) * scales
    extent = np.array(page.grey.shape[::-1])
    reach = np.maximum(extent / 2 - WINDOW * 0.42 / scale, 0)
    centre = extent / 2 + (rng.uniform(-1.3, 1.3, 2) * reach).clip(-reach, reach)
    if len(page.rare) and rng.random() < 0.45:
        centre = page.rare[rng.integers(len(page.rare))] + rng.uniform(-0.35, 0.35, 2) * WINDOW / scale
    return np.column_stack([linear, WINDOW / 2 - linear @ centre]), scales


def _centre_maps(
    centres: NDArray[np.float64], sizes: NDArray[np.float64]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """A bump on each centre, and under it the offset to that centre and the box's size."""
    heat, geometry = np.zeros((CELLS, CELLS), np.float32), np.zeros((4, CELLS, CELLS), np.float32)
    near = ((centres > -STRIDE) & (centres < WINDOW + STRIDE)).all(axis=1)
    if near.any():
        centres, sizes = centres[near] / STRIDE - 0.5, sizes[near]
        distances = (np.arange(-2, CELLS + 2) - centres[..., None]) / np.maximum(sizes / STRIDE / 6, 0.55)[..., None]
        bumps = np.exp(-0.5 * distances**2).astype(np.float32)
        bumps = (bumps / bumps.max(axis=2, keepdims=True))[..., 2:-2]
        owner = np.zeros((CELLS, CELLS), np.intp)
        spans = bumps > 0.02
        starts, stops = spans.argmax(axis=2), CELLS - spans[..., ::-1].argmax(axis=2)
        for index, ((left, top), (right, bottom)) in enumerate(zip(starts.tolist(), stops.tolist(), strict=True)):
            bump, there = bumps[index, 1, top:bottom, None] * bumps[index, 0, left:right], heat[top:bottom, left:right]
            owner[top:bottom, left:right][bump > there] = index
            np.maximum(there, bump, out=there)
        geometry[:2] = centres[owner].transpose(2, 0, 1) - np.mgrid[:CELLS, :CELLS][::-1]
        geometry[2:] = np.log(sizes / CHARACTER_SIZE)[owner].transpose(2, 0, 1)
    return heat, geometry


def random_window(page: TrainingPage, rng: np.random.Generator) -> dict[str, NDArray[np.generic]]:
    turns, inverted = int(rng.choice(4, p=[0.9, 0.04, 0.02, 0.04])), rng.random() < 0.05
    view, scales = _view(page, turns, rng)
    grey = page.grey if scales[0] > 0.75 else cv2.GaussianBlur(page.grey, (0, 0), 0.35 / scales[0])
    by_pixel_centres = view + np.outer(view[:, :2].sum(axis=1) / 2 - 0.5, [0, 0, 1])
    ground = (float(rng.choice([10, 245, np.median(page.grey[::8, ::8])])),)
    grey = cv2.warpAffine(grey, by_pixel_centres, (WINDOW, WINDOW), borderValue=ground)
    if rng.random() < 0.15:  # a tiny scan, enlarged
        grey = cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.5, 1.1))
    ink = normalise(np.asarray(255 - grey if inverted else grey, np.uint8))
    # Beside a black ground the ink is faint; on a page that is mostly ground, the paper is off its level.
    ink = ink * rng.uniform(0.4, 1.15) + rng.uniform(-0.05, 0.2) + rng.uniform(0, 0.08) * mottle(ink.shape, 90, rng)
    ink += rng.uniform(0, 0.04) * mottle(ink.shape, 2, rng)
    sizes = np.maximum(page.boxes[:, 2:] - page.boxes[:, :2], 1) * scales
    centres = (page.boxes[:, :2] + page.boxes[:, 2:]) / 2 @ view[:, :2].T + view[:, 2]
    heat, geometry = _centre_maps(centres, sizes[:, ::-1] if turns % 2 else sizes)
    zones = cv2.warpAffine(
        page.zones, by_pixel_centres, (WINDOW, WINDOW), flags=cv2.INTER_NEAREST, borderValue=(ANY_ROLE,)
    )
    return {
        "ink": ink[None].astype(np.float32),
        "heat": heat,
        "geometry": geometry,
        "zones": zones[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE],
        "inverted": np.full(heat.shape, inverted, np.float32),
        "measured": np.full(heat.shape, page.measured, np.float32),
    }
