"""The maps that the segmenter should give for a window, and how far its own are from them."""

from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor

from nomread.vision import maps
from nomread.vision.maps import CHARACTER_SIZE, STRIDE
from training.loop import DEVICE
from training.segmenter import page as known
from training.segmenter.page import KNOWN, OUTSIDE, UNKNOWN, UNSURE, Boxes
from training.segmenter.windows import WINDOW, Window

CELLS = WINDOW // STRIDE
_ON_CENTRE = 0.3
"""A cell with this much heat is taught everything about its character."""
_FLAGS = {
    "ends": (maps.ENDS_LINE, known.ENDS_LINE, 2.0),
    "row": (maps.IN_ROW, known.IN_ROW, 1.0),
    "inverted": (maps.INVERTED, known.INVERTED, 1.5),
}
_CLASSES = {
    "role": (maps.ROLE, known.ROLE, 2.0),
    "punctuation": (maps.PUNCTUATION, known.PUNCTUATION, 3.0),
    "mark": (maps.READING_MARK, known.READING_MARK, 3.0),
}


def _bumps(centres: Boxes, sizes: Boxes) -> tuple[NDArray[np.float32], NDArray[np.intp]]:
    """A bump on each centre, and whose bump each cell lies under. The centres are in cells."""
    heat, owner = np.zeros((CELLS, CELLS), np.float32), np.zeros((CELLS, CELLS), np.intp)
    distances = (np.arange(-2, CELLS + 2) - centres[..., None]) / np.maximum(sizes / STRIDE / 6, 0.55)[..., None]
    bumps = np.exp(-0.5 * distances**2).astype(np.float32)
    bumps = (bumps / bumps.max(axis=2, keepdims=True))[..., 2:-2]
    spans = bumps > 0.02
    starts, stops = spans.argmax(axis=2), CELLS - spans[..., ::-1].argmax(axis=2)
    for index, ((left, top), (right, bottom)) in enumerate(zip(starts.tolist(), stops.tolist(), strict=True)):
        bump, there = bumps[index, 1, top:bottom, None] * bumps[index, 0, left:right], heat[top:bottom, left:right]
        owner[top:bottom, left:right][bump > there] = index
        np.maximum(there, bump, out=there)
    return heat, owner


def _targets(window: Window) -> dict[str, NDArray[np.generic]]:
    """Maps with one leading axis, and a row for each cell that is on a centre."""
    centres = window.centres / STRIDE - 0.5
    heat, owner = _bumps(centres, window.sizes)
    rows, columns = np.nonzero(heat > _ON_CENTRE)
    own, cells = owner[rows, columns], (slice(STRIDE // 2, None, STRIDE),) * 2
    return {
        "ink": window.ink[None],
        "heat": heat[None],
        "zones": window.zones[cells][None],
        "areas": np.unpackbits(window.areas[cells][None, ..., None], -1, len(maps.AREAS), "little"),
        "areas known": window.areas_known[cells][None],
        "offset": centres[own] - np.column_stack([columns, rows]),
        "size": window.sizes[own] / CHARACTER_SIZE,
        "step": window.steps[own] / CHARACTER_SIZE,
        "traits": window.traits[own],
        "measured": np.full(len(own), window.measured),
    }


def batch(windows: Sequence[Window]) -> dict[str, Tensor]:
    each = list(map(_targets, windows))
    joined = {key: torch.from_numpy(np.concatenate([own[key] for own in each])) for key in each[0]}
    return {key: (own.float() if own.is_floating_point() else own).to(DEVICE) for key, own in joined.items()}


def _mean(losses: Tensor, weights: Tensor) -> Tensor:
    return (losses * weights).sum() / (weights.sum() + 1)


def _entropy(logits: Tensor, truth: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")


def _of_characters(said: Tensor, heat: Tensor, target: dict[str, Tensor]) -> dict[str, Tensor]:
    """`said` has a row for each cell that is on a centre."""
    size, step, traits, measured = target["size"], target["step"], target["traits"], target["measured"]
    weights = heat / size.prod(1).clamp(0.4, 4).sqrt()  # a large character has many more cells
    astray = (said[:, maps.STEP] - step.nan_to_num()).abs().sum(1) / size.mean(1)
    parts = {
        "offset": 0.35
        * _mean((said[:, maps.OFFSET] - target["offset"]).abs().sum(1), weights * (0.4 + 0.6 * measured)),
        "size": 1.3 * _mean((said[:, maps.LOG_SIZE] - size.log()).abs().sum(1), weights * (0.15 + 0.85 * measured)),
        "step": 0.5 * _mean(astray, weights * step[:, 0].isfinite()),
    }
    for name, (channel, trait, weight) in _FLAGS.items():
        truth = traits[:, trait]
        parts[name] = weight * _mean(_entropy(said[:, channel], truth > 0), weights * (truth != UNKNOWN))
    for name, (channels, trait, weight) in _CLASSES.items():
        truth = traits[:, trait]
        wrong = F.cross_entropy(said[:, channels], truth, ignore_index=UNKNOWN, reduction="none")
        parts[name] = weight * _mean(wrong, weights * (truth != UNKNOWN))
    return parts


def losses(said: Tensor, target: dict[str, Tensor]) -> dict[str, Tensor]:
    """`said` is the network's output, with its channels last."""
    heat, zones, centre = target["heat"], target["zones"], said[..., maps.CENTRE].float()
    found, on_centre = centre.detach().sigmoid(), heat > _ON_CENTRE
    # Not every character in a real margin has a box, so finding one there is only a small mistake.
    labelled = torch.where((zones == KNOWN) | (heat > 0.02), 1.0, 0.15) * (zones != UNSURE)
    parts = {"centre": 30 * _mean(_entropy(centre, heat) * (0.1 + (found - heat).abs()), labelled)}
    parts |= _of_characters(said[on_centre].float(), heat[on_centre], target)
    strays = said[(zones == OUTSIDE) & (found > 0.25)][:, maps.ROLE].float()
    parts["role"] -= strays.log_softmax(1)[:, known.MARGIN].sum() / (on_centre.sum() + 1)
    areas = _entropy(said[..., maps.AREA].float(), target["areas"]).sum(-1)
    return parts | {"areas": 4 * _mean(areas, 0.03 + 0.97 * target["areas known"])}


def found_and_missed(said: Tensor, target: dict[str, Tensor]) -> Tensor:
    """How many true centres there are, how many of them have no peak, and how many peaks lie on none."""
    heat, sure, found = target["heat"], target["zones"] == KNOWN, said[..., maps.CENTRE].float().sigmoid()
    nearby = F.max_pool2d(found, 3, 1, 1)
    true, peaks = (heat == 1) & sure, (found == nearby) & (found > 0.5) & sure
    return torch.stack([true.sum(), (true & (nearby <= 0.5)).sum(), (peaks & (heat < 0.1)).sum()])
