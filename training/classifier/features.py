"""Train the convolutional features: `python -m training.classifier.features STAGE --steps N`."""

from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from training.classifier.lottery import on_device
from training.classifier.material import Material
from training.classifier.network import SHARPNESS, Classifier
from training.classifier.pack import unpack
from training.classifier.samples import SHARES, Samples
from training.classifier.validation import Validation
from training.loop import DEVICE, half_precision, stage_parser, train

_RIVALS_TO_A_GLYPH = 12
_DRAWN_RIVALS = 0.1
"""A scanned glyph must also be told from classes that are only ever drawn, as if they were this share of its kind."""
_LIKENESS_WEIGHT = 3.0
"""Of the distance between the two networks' vectors, beside that between their answers."""


class _Rivals:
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


def _losses(model: Classifier, vectors: Tensor, crops: Tensor, labels: Tensor, offsets: Tensor) -> dict[str, Tensor]:
    with half_precision():
        features, glanced = model.features(crops), model.glance(crops)
        logits = (SHARPNESS * features @ vectors.T).float() + offsets
        glanced_logits = (SHARPNESS * glanced @ vectors.detach().T).float() + offsets
    each, scanned = F.cross_entropy(logits, labels, reduction="none"), round(SHARES["scanned"] * len(labels))
    return {
        "scanned": each[:scanned].sum() / len(each),
        "drawn": each[scanned:].sum() / len(each),
        "glance": F.cross_entropy(glanced_logits, logits.detach().softmax(1)),
        "unlikeness": _LIKENESS_WEIGHT * (1 - (glanced * features.detach()).sum(1).mean()),
    }


def main() -> None:
    parser = stage_parser(__doc__)
    parser.add_argument("--batch", type=int, default=512, help="glyphs a step; a GPU wants thousands")
    parser.add_argument("--pack", type=Path, help="from `training.classifier.pack`, in place of the data and fonts")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    material = unpack(arguments.pack) if arguments.pack else Material.gather(arguments.stage)
    samples = Samples(material, arguments.steps * arguments.batch, arguments.stage)
    model, rivals = Classifier(material.decompositions).to(DEVICE), _Rivals(samples, arguments.batch)
    losses_of = torch.compile(_losses, dynamic=False) if DEVICE.type == "cuda" else _losses

    def losses() -> dict[str, Tensor]:
        crops, labels = samples.batch(arguments.batch)
        classes, places, offsets = rivals.of(labels)
        return losses_of(model, model.head(classes), crops, places, offsets)

    validation = Validation(material)
    train("classifier", model, losses, arguments, adam_rate=0.008, validate=lambda: validation.errors(model))


if __name__ == "__main__":
    main()
