"""The convolutional features, and the component-sharing output layer that they are learnt with."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from training.loop import Residual, convolution
from training.repertoire import repertoire
from training.sources import decompositions

_MOST_PARTS = 9
FEATURES = 256
SHARPNESS = 24.0
"""Turns the cosine between a glyph and a class into a logit."""


class Features(nn.Module):
    """Grey 40 × 40 crops, from 0 to 255, to unit vectors."""

    def __init__(self) -> None:
        super().__init__()
        self.edges = nn.Sequential(convolution(1, 32, 2, kernel=5), convolution(32, 32))
        self.strokes = nn.Sequential(convolution(32, 96, 2), Residual(96))
        self.components = nn.Sequential(convolution(96, 192, 2), Residual(192), Residual(192))
        self.project = nn.Sequential(nn.Flatten(), nn.Linear(192 * 25, FEATURES, bias=False), nn.BatchNorm1d(FEATURES))

    def forward(self, crops: Tensor) -> Tensor:
        ink = crops.mean((2, 3), keepdim=True) - crops
        ink = ink / (ink.square().mean((2, 3), keepdim=True) + 16).sqrt()
        return F.normalize(self.project(self.components(self.strokes(self.edges(ink)))).float())


def _parts(character: str) -> dict[str, float]:
    """What a character shares with others, and how much each part counts."""
    parts = {character: 1.0}
    operator, components = decompositions().get(character, ("", []))
    for position, component in enumerate(components):
        parts[component] = 0.7
        parts[f"{operator}{position}{component}"] = 0.7
        for piece in decompositions().get(component, ("", []))[1]:
            parts.setdefault(f"{operator}{position}/{piece}", 0.4)
    return parts


class ComponentClasses(nn.Module):
    """Each class vector is a sum over the character's components, so rare characters borrow from common ones."""

    members: Tensor
    shares: Tensor

    def __init__(self) -> None:
        super().__init__()
        parts = [_parts(character) for character in repertoire()]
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

    def forward(self, classes: Tensor) -> Tensor:
        members, shares = self.members[classes], self.shares[classes]
        return F.normalize(F.embedding_bag(members, self.vectors, mode="sum", per_sample_weights=shares))


class Classifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = Features().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.head = ComponentClasses()
