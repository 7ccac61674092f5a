"""From the kept checkpoint to networks in whole numbers: `python -m training.classifier.export`."""

import argparse

import numpy as np
import torch

from nomread.vision.crops import CROP_SIZE
from training.classifier.material import Material
from training.classifier.network import FEATURES, SHARPNESS, Classifier
from training.classifier.samples import Samples
from training.export import export, quantise
from training.loop import restore_kept
from training.sources import cached

_CALIBRATION_BATCH = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=32, help="of glyphs that show the range of each layer")
    count = parser.parse_args().batches
    torch.manual_seed(0)
    material = Material.gather()
    samples, model = Samples(material, count * _CALIBRATION_BATCH), Classifier(material.decompositions)
    restore_kept(model, "classifier")
    np.save(cached("prototypes.npy"), (model.head().T * SHARPNESS / FEATURES**0.5).detach().numpy())
    batches = [samples.batch(_CALIBRATION_BATCH)[0] for _ in range(count)]
    for name, network in (("features.onnx", model.features), ("glance.onnx", model.glance)):
        export(network, torch.zeros(2, 1, CROP_SIZE, CROP_SIZE), {0: "glyphs"}, cached(name))
        quantise(cached(name), batches)


if __name__ == "__main__":
    main()
