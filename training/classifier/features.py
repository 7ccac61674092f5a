"""Train the convolutional features: `python -m training.classifier.features STAGE --steps N`."""

import torch
import torch.nn.functional as F
from torch import Tensor

from training.classifier.network import SHARPNESS, Classifier
from training.classifier.rivals import Rivals
from training.classifier.samples import SHARES, Samples
from training.classifier.stage import material_for, parse_stage
from training.classifier.validation import Validation
from training.loop import DEVICE, compiled, half_precision, train

_LIKENESS_WEIGHT = 3.0
"""Of the distance between the two networks' vectors, beside that between their answers."""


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
    arguments = parse_stage(__doc__)
    torch.manual_seed(0)
    material = material_for(arguments)
    samples = Samples(material, arguments.steps * arguments.batch, arguments.stage)
    model, rivals = Classifier(material.decompositions).to(DEVICE), Rivals(samples, arguments.batch)
    losses_of = compiled(_losses)

    def losses() -> dict[str, Tensor]:
        crops, labels = samples.batch(arguments.batch)
        classes, places, offsets = rivals.of(labels)
        return losses_of(model, model.head(classes), crops, places, offsets)

    validation = Validation(material)
    networks = dict(model.networks().items())
    train(
        "classifier",
        model,
        losses,
        arguments,
        adam_rate=0.008,
        validate=lambda: validation.errors(model.head(), networks),
    )


if __name__ == "__main__":
    main()
