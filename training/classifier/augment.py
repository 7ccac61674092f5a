"""Random distortions of batches of patches, from clean font renderings to worn print."""

from functools import cache

import torch
import torch.nn.functional as F
from torch import Tensor

from nomread.vision.crops import BOX_SIZE, CROP_SIZE
from training.fonts import PATCH_SIZE
from training.loop import DEVICE

_OVERPRINTED_ONE_IN, _PHOTOCOPIED_ONE_IN = 6, 9
_IDENTITY = torch.eye(2, 3, device=DEVICE)
_SPREAD = torch.tensor([[0.07, 0.045, 0.05], [0.075, 0.06, 0.05]], device=DEVICE)
"""Of each entry of the affine map from a crop to its patch."""


def _uniform(like: Tensor, low: float, high: float) -> Tensor:
    return torch.empty(len(like), 1, 1, 1, device=like.device).uniform_(low, high)


def _sometimes(like: Tensor, chance: float) -> Tensor:
    return (_uniform(like, 0, 1) < chance).float()


@cache
def _resizing(old: int, new: int) -> Tensor:
    return F.interpolate(torch.eye(old)[None, None], (old, new), mode="bilinear", antialias=True)[0, 0].to(DEVICE)


@cache
def _blurring(size: int) -> Tensor:
    positions = torch.arange(size, device=DEVICE)
    kernel = torch.exp(-0.5 * (positions[:, None] - positions) ** 2 / 0.9**2)
    return kernel / kernel.sum(0)


def _both_ways(images: Tensor, matrix: Tensor) -> Tensor:
    """For many small images, a product of matrices is much faster than a filter or `interpolate`."""
    return ((images @ matrix).mT @ matrix).mT.contiguous()


def _resized(images: Tensor, size: int) -> Tensor:
    return _both_ways(images, _resizing(images.shape[-1], size))


def _blur(images: Tensor) -> Tensor:
    return _both_ways(images, _blurring(images.shape[-1]))


def _smooth_noise(like: Tensor, cells: int, channels: int = 1) -> Tensor:
    return _resized(torch.randn(len(like), channels, cells, cells, device=like.device), like.shape[-1])


def _distances(like: Tensor, x: Tensor, y: Tensor) -> Tensor:
    places = torch.arange(like.shape[-1], device=like.device)
    return torch.hypot(places - x, places[:, None] - y)


def warp(patches: Tensor, wobble: float) -> Tensor:
    """Crops from patches, as if boxed a little wrongly and written by a hand that strays by `wobble` pixels."""
    count = len(patches)
    # A few are as far askew as on a page photographed from one side.
    spread = _SPREAD * (_uniform(patches, 0.4, 1.25) + 0.6 * _sometimes(patches, 0.08))[:, 0]
    affine = _IDENTITY + spread * torch.randn(count, 2, 3, device=patches.device)
    grid = F.affine_grid(affine * CROP_SIZE / PATCH_SIZE, [count, 1, CROP_SIZE, CROP_SIZE], align_corners=False)
    like = patches[..., :CROP_SIZE, :CROP_SIZE]
    stray = _smooth_noise(like, 4, 2) + 0.5 * _smooth_noise(like, 9, 2)
    grid = grid + (stray * _uniform(like, 0.2, 1.5) * wobble * 2 / PATCH_SIZE).permute(0, 2, 3, 1)
    return F.grid_sample(patches, grid, padding_mode="border", align_corners=False)


def add_surroundings(ink: Tensor) -> Tensor:
    """The ends of the characters above and below, and column rules."""
    ink, rim = ink.clone(), (PATCH_SIZE - BOX_SIZE) // 2
    for gap, part in enumerate(ink.chunk(6)):
        if (depth := rim - gap) > 1:
            part[..., :depth, :] += part.roll(1, 0)[..., -rim - depth : -rim, :]
            part[..., -depth:, :] += part.roll(2, 0)[..., rim : rim + depth, :]
    x = torch.arange(PATCH_SIZE, device=ink.device)
    for low, high in ((1, rim), (PATCH_SIZE - rim - 1, PATCH_SIZE - 2)):
        ink += _sometimes(ink, 0.25) * (1.3 - (x - _uniform(ink, low, high)).abs()).clamp(0, 1)
    return ink.clamp(0, 1)


def print_unevenly(ink: Tensor) -> Tensor:
    """Strokes that swell, thin and break, as from a worn block or a brush."""
    soft = ink.lerp(_blur(ink), _uniform(ink, 0.4, 1))
    level = (_uniform(ink, 0.16, 0.52) + 0.07 * _smooth_noise(ink, 7)).clamp(min=0.1)
    ink = ((soft - level) / level * _uniform(ink, 0.6, 1.8) + 0.5).clamp(0, 1)
    return ink * (1 - _uniform(ink, 0, 0.9) * (_smooth_noise(ink, 14) - 0.3).clamp(0, 1))


def punctuate(ink: Tensor) -> Tensor:
    """A reader's dot or ring, which sits on a character's right side and often over its strokes."""
    beyond = _distances(ink, _uniform(ink, 28, 40), _uniform(ink, 8, 40)) - _uniform(ink, 2, 5)
    mark = (1.2 - beyond.lerp(beyond.abs(), _sometimes(ink, 0.5))).clamp(0, 1)
    return torch.maximum(ink, mark * _sometimes(ink, 0.06) * _uniform(ink, 0.3, 0.9))


def eat_holes(ink: Tensor) -> Tensor:
    """A worm's hole, which a photograph shows as paper or as black."""
    beyond = _distances(ink, _uniform(ink, 0, CROP_SIZE), _uniform(ink, 0, CROP_SIZE)) - _uniform(ink, 3, 8)
    hole = (1.5 * _smooth_noise(ink, 8) - beyond).clamp(0, 1) * _sometimes(ink, 0.07)
    return ink.lerp(_sometimes(ink, 0.25), hole)


def overprint(ink: Tensor, marks: Tensor) -> Tensor:
    """Some of the crops under a seal, a watermark or a reader's circle, taken from `marks`."""
    ink = ink.clone()
    some = ink[int(torch.randint(_OVERPRINTED_ONE_IN, ())) :: _OVERPRINTED_ONE_IN]
    mark = marks[torch.randint(len(marks), (len(some),), device=ink.device)] * _uniform(some, 0.15, 1.25)
    # Writing that is grey, not black, still shows under a mark as dark as itself.
    some += mark * (1 - some * _uniform(some, 0.3, 0.8))
    some /= some.amax((2, 3), keepdim=True).clamp(min=1)
    return ink


def coarsen(ink: Tensor) -> Tensor:
    """Some of the crops as if from a scan whose characters are only 15 to 28 pixels across."""
    ink = ink.clone()
    for offset, low, high in ((0, 17, 23), (3, 23, 32)):
        ink[offset::7] = _resized(_resized(ink[offset::7], int(torch.randint(low, high, ()))), CROP_SIZE)
    return ink


def scan(ink: Tensor) -> Tensor:
    """Grey levels from 0 to 255, with blur, fading, stains, show-through and grain."""
    ink = ink.lerp(_blur(ink), _uniform(ink, -0.7, 0.7)).clamp(1e-4, 1) ** _uniform(ink, -0.4, 0.5).exp()
    ink = ink * (1 + _uniform(ink, 0, 0.25) * _smooth_noise(ink, 5))
    ink = ink + _sometimes(ink, 0.15) * _uniform(ink, 0, 0.3) * ink.roll(1, 0).flip(-1)
    ink = ink + _uniform(ink, 0, 0.07) * _smooth_noise(ink, 4) + _uniform(ink, 0, 0.07) * _smooth_noise(ink, 24)
    photocopied = ink[int(torch.randint(_PHOTOCOPIED_ONE_IN, ())) :: _PHOTOCOPIED_ONE_IN]
    photocopied.copy_(((photocopied / photocopied.amax((2, 3), keepdim=True).clamp(min=0.3) - 0.45) * 7).sigmoid())
    return 230 - ink * _uniform(ink, 60, 220)
