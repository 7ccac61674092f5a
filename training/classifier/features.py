"""Train the convolutional features: `python -m training.classifier.features STAGE --steps N`."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from nomread.vision.crops import CROP_SIZE
from training.classifier.network import FEATURES, SHARPNESS, Classifier
from training.classifier.samples import Samples
from training.classifier.validation import Validation
from training.export import export, quantise
from training.loop import DEVICE, half_precision, stage_parser, train
from training.repertoire import repertoire
from training.sources import cached

BATCH = 512
_CALIBRATION_BATCHES = 32


def main() -> None:
    arguments = stage_parser(__doc__).parse_args()
    torch.manual_seed(0)
    samples, model = Samples(arguments.steps * BATCH, arguments.stage), Classifier().to(DEVICE)
    # Each step scores a sample of the classes. The offsets correct for that, and for how often each class is
    # drawn, so that the class vectors learn shape alone and not frequency.
    chances = (samples.log_shares.exp() * 8000).clamp(0.15, 1)
    offsets = samples.log_shares - chances.log()

    def losses() -> dict[str, Tensor]:
        crops, labels = samples.batch(BATCH)
        competing = torch.rand_like(chances) < chances
        competing[labels] = True
        classes = competing.nonzero()[:, 0]
        with half_precision():
            logits = (SHARPNESS * model.features(crops) @ model.head(classes).T).float() + offsets[classes]
        each = F.cross_entropy(logits, torch.searchsorted(classes, labels), reduction="none") * (2 / BATCH)
        parts = torch.split(each, [round(share * BATCH) for share in samples.SHARES])
        return {kind: part.sum() for kind, part in zip(("real", "composed", "drawn"), parts, strict=True)}

    validation = Validation(samples.pools[0])
    train("classifier", model, losses, arguments, adam_rate=0.008, validate=lambda: validation.errors(model))
    with torch.no_grad():
        vectors = model.head(torch.arange(len(repertoire()), device=DEVICE))
    np.save(cached("prototypes.npy"), (vectors.T * SHARPNESS / FEATURES**0.5).cpu().numpy())
    export(model.features, torch.zeros(2, 1, CROP_SIZE, CROP_SIZE), {0: "glyphs"}, cached("features.onnx"))
    quantise(cached("features.onnx"), [samples.batch(64)[0] for _ in range(min(_CALIBRATION_BATCHES, arguments.steps))])


if __name__ == "__main__":
    main()
