"""The classes that a glyph must be told from in a step of training."""

import numpy as np
import torch
from torch import Tensor

from training.classifier.lottery import on_device
from training.classifier.samples import SHARES, Samples
from training.loop import DEVICE

_RIVALS_TO_A_GLYPH = 12
_DRAWN_RIVALS = 0.1
"""A scanned glyph must also be told from classes that are only ever drawn, as if they were this share of its kind."""


class Rivals:
    """The classes that a step scores, which for a small batch are a sample, and what is added to their logits.

    The offsets correct for the sampling, and for how often each class is drawn among scanned and among drawn glyphs.
    So the networks learn shape alone, and not that what looks scanned is common.
    """

    def __init__(self, samples: Samples, batch: int) -> None:
        scanned, drawn = samples.class_shares["scanned"], samples.class_shares["drawn"]
        self._log_shares = on_device(np.log([scanned + _DRAWN_RIVALS * (drawn - scanned), drawn])).float()
        self._kinds = (torch.arange(batch, device=DEVICE) >= round(SHARES["scanned"] * batch)).long()
        self._weights = on_device((scanned + drawn).clip(1 / len(drawn))).float()
        self._count = min(len(drawn), _RIVALS_TO_A_GLYPH * batch)

    def of(self, labels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The classes, the place of each label among them, and a row of offsets for each glyph."""
        tickets = (torch.rand_like(self._weights) / self._weights).index_fill(0, labels, 0)
        lowest = tickets.topk(self._count, largest=False)
        classes = lowest.indices.sort().values
        chances = (self._weights[classes] * lowest.values[-1]).clamp(max=1)
        offsets = (self._log_shares[:, classes] - chances.log()).bfloat16()
        return classes, torch.searchsorted(classes, labels), offsets[self._kinds]
