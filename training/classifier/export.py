"""Export a stage's features and class vectors to the cache: `python -m training.classifier.export STAGE`."""

import argparse

import numpy as np
import torch

from nomread.vision.crops import CROP_SIZE
from training.classifier.network import FEATURES, SHARPNESS, Classifier
from training.loop import export, restore
from training.repertoire import repertoire
from training.sources import cached


def export_classifier(model: Classifier) -> None:
    export(model.features, torch.zeros(2, 1, CROP_SIZE, CROP_SIZE), {0: "glyphs"}, cached("features.onnx"))
    with torch.no_grad():
        vectors = model.cpu().head(torch.arange(len(repertoire())))
    np.save(cached("prototypes.npy"), (vectors.T * SHARPNESS / FEATURES**0.5).numpy())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", type=int)
    classifier = Classifier()
    restore(classifier, "classifier", parser.parse_args().stage)
    export_classifier(classifier)
