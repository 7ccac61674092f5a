"""The convolutional features, and the component-sharing output layer that they are learnt with."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from training.loop import Residual, convolution
from training.repertoire import repertoire
from training.sources import Decompositions

_MOST_PARTS = 9
_ALL = slice(None)
_BLOCK = 2
"""The pixels of each block this size become channels, since a convolution of one channel is slow in whole numbers."""
FEATURES = 256
SHARPNESS = 24.0
"""Turns the cosine between a glyph and a class into a logit."""


class Features(nn.Module):
    """Grey 40 × 40 crops, from 0 to 255, to unit vectors."""

    def __init__(self, channels: int, *layers: nn.Module) -> None:
        """`layers` end in 5 × 5 maps of so many `channels`."""
        super().__init__()
        self.layers = nn.Sequential(*layers).to(memory_format=torch.channels_last)
        self.project = nn.Sequential(
            nn.Flatten(), nn.Linear(channels * 25, FEATURES, bias=False), nn.BatchNorm1d(FEATURES)
        )

    def forward(self, crops: Tensor) -> Tensor:
        ink = crops.mean((2, 3), keepdim=True) - crops
        ink = ink / (ink.square().mean((2, 3), keepdim=True) + 16).sqrt()
        blocks = F.pixel_unshuffle(ink, _BLOCK).contiguous(memory_format=torch.channels_last)
        return F.normalize(self.project(self.layers(blocks)).float())


def _large() -> Features:
    edges = convolution(_BLOCK**2, 64), convolution(64, 64)
    strokes = convolution(64, 128, 2), Residual(128), Residual(128)
    components = convolution(128, 256, 2), Residual(256), Residual(256), Residual(256)
    return Features(256, *edges, *strokes, *components)


def _small() -> Features:
    strokes = convolution(32, 64, 2), Residual(64)
    components = convolution(64, 128, 2), Residual(128)
    return Features(128, convolution(_BLOCK**2, 32), *strokes, *components)


def _parts(character: str, decompositions: Decompositions) -> dict[str, float]:
    """What a character shares with others, and how much each part counts."""
    parts = {character: 1.0}
    operator, components = decompositions.get(character, ("", []))
    for position, component in enumerate(components):
        parts[component] = 0.7
        parts[f"{operator}{position}{component}"] = 0.7
        for piece in decompositions.get(component, ("", []))[1]:
            parts.setdefault(f"{operator}{position}/{piece}", 0.4)
    return parts


class ComponentClasses(nn.Module):
    """Each class vector is a sum over the character's components, so rare characters borrow from common ones."""

    members: Tensor
    shares: Tensor

    def __init__(self, decompositions: Decompositions) -> None:
        super().__init__()
        parts = [_parts(character, decompositions) for character in repertoire()]
        users: dict[str, int] = {}
        for part in (part for own in parts for part in own):
            users[part] = users.get(part, 0) + 1
        shared = [part for part, count in users.items() if count > 2]
        numbers = {part: number for number, part in enumerate(dict.fromkeys(repertoire() + shared))}
        parts = [{part: share for part, share in own.items() if part in numbers} for own in parts]
        members = [torch.tensor([numbers[part] for part in own][:_MOST_PARTS]) for own in parts]
        shares = [torch.tensor(list(own.values())[:_MOST_PARTS]) for own in parts]
        self.register_buffer("members", pad_sequence(members, batch_first=True))
        self.register_buffer("shares", pad_sequence(shares, batch_first=True))
        self.vectors = nn.Parameter(0.03 * torch.randn(len(numbers), FEATURES))

    def forward(self, classes: Tensor | slice = _ALL) -> Tensor:
        members, shares = self.members[classes], self.shares[classes]
        return F.normalize(F.embedding_bag(members, self.vectors, mode="sum", per_sample_weights=shares))


class Classifier(nn.Module):
    """`glance` is about a seventh of the work of `features`, and learns to give the same vectors."""

    def __init__(self, decompositions: Decompositions) -> None:
        super().__init__()
        self.features, self.glance = _large(), _small()
        self.head = ComponentClasses(decompositions)
