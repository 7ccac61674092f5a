"""Teach cheaper networks from the kept classifier: `python -m training.classifier.distil STAGE --steps N`."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from training.classifier.network import SHARPNESS, Classifier
from training.classifier.rivals import Rivals
from training.classifier.samples import Samples
from training.classifier.stage import material_for, parse_stage
from training.classifier.students import students
from training.classifier.validation import Validation
from training.loop import DEVICE, compiled, half_precision, restore_kept, train

_LABEL_SHARE = 0.2
"""Of the wanted answer. The rest is the teacher's, which stays true to a glyph that damage has made another."""
_LIKENESS_WEIGHT = 4.0
"""Of the distance from the teacher's vectors, beside that from its answers."""


def _losses(
    networks: nn.ModuleDict, crops: Tensor, wanted: Tensor, vectors: Tensor, labels: Tensor, offsets: Tensor
) -> dict[str, Tensor]:
    """`wanted` are the teacher's features, and `vectors` those of the classes."""

    def logits(features: Tensor) -> Tensor:
        return (SHARPNESS * features @ vectors.T).float() + offsets

    parts = {}
    with half_precision():
        answers = logits(wanted).softmax(1)
        for name, network in networks.items():
            features = network(crops)
            chances = logits(features).log_softmax(1)
            by_teacher, by_label = -(answers * chances).sum(1).mean(), F.nll_loss(chances, labels)
            parts[name] = by_teacher.lerp(by_label, _LABEL_SHARE)
            parts[f"{name}-unlikeness"] = _LIKENESS_WEIGHT * (1 - F.cosine_similarity(features, wanted).mean())
    return parts


def main() -> None:
    arguments = parse_stage(__doc__)
    torch.manual_seed(0)
    material = material_for(arguments)
    samples = Samples(material, arguments.steps * arguments.batch, arguments.stage)
    teacher = Classifier(material.decompositions).to(DEVICE).eval().requires_grad_(False)
    restore_kept(teacher, "classifier")
    networks, rivals, vectors = students().to(DEVICE), Rivals(samples, arguments.batch), teacher.head()
    describe, losses_of = compiled(teacher.describe), compiled(_losses)

    def losses() -> dict[str, Tensor]:
        crops, labels = samples.batch(arguments.batch)
        classes, places, offsets = rivals.of(labels)
        return losses_of(networks, crops, describe(crops), vectors[classes], places, offsets)

    validation = Validation(material)
    measured: dict[str, Callable[[Tensor], Tensor]] = {"teacher": teacher.describe, **dict(networks.items())}
    train("students", networks, losses, arguments, 0.008, validate=lambda: validation.errors(vectors, measured))


if __name__ == "__main__":
    main()
