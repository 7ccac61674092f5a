"""Train the shipped GANN perceptron on the learned features: `python -m training.classifier.perceptron`."""

import argparse

import numpy as np
import torch

from nomread.gann.features import learned
from nomread.gann.model import Model
from nomread.gann.settings import parse_settings
from nomread.gann.trainer import train
from training.classifier.prior import PRIOR_POWER, TEMPERATURE, log_prior
from training.classifier.samples import Samples
from training.repertoire import repertoire
from training.sources import MODELS, cached


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=100, help="of 512 augmented glyphs")
    parser.add_argument("--generations", type=int, default=12, help="0 leaves out the genetic phase")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    samples, network = Samples(arguments.batches * 512), cached("features.onnx")
    batches = (
        (crops.cpu().numpy(), labels.cpu().numpy()) for crops, labels in map(samples.batch, [512] * arguments.batches)
    )
    inputs, labels = map(np.concatenate, zip(*((learned(c[:, 0], network), y) for c, y in batches), strict=True))
    held = len(labels) // 10
    log_shares = samples.log_shares.cpu().numpy()
    settings = parse_settings(
        {
            "seed": arguments.seed,
            "network": {"hidden": [288]},
            # Small weights keep tanh off its flat ends, where it would lose what the features hold.
            "genetic": {"generations": arguments.generations, "sample": 2000, "weight_range": 0.025},
            "descent": {"method": "momentum", "learning_rate": 0.0005, "batch": 1024, "epochs": 2, "patience": 1},
        }
    )
    perceptron, history = train(
        inputs[held:],
        labels[held:],
        settings,
        validation=(inputs[:held], labels[:held]),
        prototypes=np.vstack([np.load(cached("prototypes.npy")), log_shares]),
    )
    print(history)
    # Transcribers write the usual form of a word, so a form known only from fonts must be the clearly better match.
    sightings = np.bincount(samples.pools[0].labels, minlength=len(log_shares))
    doubt = np.where([bool(character) for character in repertoire()], 1 / (1 + sightings / 2), 0)
    perceptron.layers[-1][-1] += PRIOR_POWER * log_prior(repertoire()) - log_shares - doubt
    perceptron.layers[-1] /= TEMPERATURE
    Model(repertoire(), perceptron, network=network).save(MODELS)


if __name__ == "__main__":
    main()
