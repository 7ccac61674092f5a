"""Train the shipped GANN perceptron on the learned features: `python -m training.classifier.perceptron`."""

import argparse
from dataclasses import dataclass, replace

import numpy as np
import torch
from numpy.typing import NDArray

from nomread.gann.features import agreed, learned
from nomread.gann.model import Model
from nomread.gann.perceptron import Floats, Labels, Perceptron
from nomread.gann.settings import TrainingSettings, parse_settings
from nomread.gann.trainer import History, train
from training.classifier.material import Material, Pool
from training.classifier.prior import PRIOR_POWER, TEMPERATURE, log_prior
from training.classifier.samples import SHARES, Samples
from training.repertoire import repertoire
from training.sources import MODELS, cached

BATCH, BATCHES = 512, 200
WEIGHT_RANGE = 0.012
"""Of the hidden layer. A wider range bends tanh further, and loses what the features hold; see docs/gann.md."""
GENERATIONS = 10
_HIDDEN = 320
_VALIDATION_SHARE = 0.05
_HANDICAP = 2.0
"""Of a class that is on no training page, as a logit."""
_UNLIKE_ANY_CLASS = 0.01
"""This share of the glyphs on held-out pages are taken to be more likely of no class than of their best one."""


def described(crops: NDArray[np.uint8]) -> Floats:
    return agreed(crops, cached("features.onnx"), learned(crops, cached("glance.onnx")))


@dataclass(frozen=True)
class Glyphs:
    """The features of augmented real, composed and font glyphs, drawn as the features' own training drew them."""

    inputs: Floats
    labels: Labels
    linear_head: Floats
    """The class vectors that were learnt with the features, and a last row of biases for how often each is drawn."""
    sightings: Labels
    """How often each class is on a training page."""
    held_out: Pool

    @classmethod
    def draw(cls, batches: int) -> "Glyphs":
        torch.manual_seed(0)
        material = Material.gather()
        samples, inputs, labels = Samples(material, batches * BATCH), [], []
        for crops, classes in map(samples.batch, [BATCH] * batches):
            inputs.append(described(crops.cpu().numpy()[:, 0]))
            labels.append(classes.cpu().numpy())
        shares = sum(share * samples.class_shares[kind] for kind, share in SHARES.items())
        head = np.vstack([np.load(cached("prototypes.npy")), np.log(shares)], dtype=np.float32)
        return cls(np.concatenate(inputs), np.concatenate(labels), head, material.real.sightings(), material.held_out)


def settings(weight_range: float = WEIGHT_RANGE, generations: int = GENERATIONS) -> TrainingSettings:
    return parse_settings(
        {
            "network": {"hidden": [_HIDDEN]},
            "genetic": {"generations": generations, "sample": 3000, "weight_range": weight_range},
            # Adam would push every class that a batch lacks as hard as those it has.
            "descent": {"method": "momentum", "learning_rate": 0.0001, "batch": 1024, "epochs": 1},
        }
    )


def fit(glyphs: Glyphs, chosen: TrainingSettings) -> tuple[Perceptron, History]:
    held = round(_VALIDATION_SHARE * len(glyphs.labels))
    validation = (glyphs.inputs[:held], glyphs.labels[:held])
    return train(glyphs.inputs[held:], glyphs.labels[held:], chosen, validation, prototypes=glyphs.linear_head)


def for_new_books(perceptron: Perceptron, glyphs: Glyphs) -> Perceptron:
    """With biases for how often each class is expected on a page, in place of how often it was drawn."""
    # Transcribers write the usual form of a word, so a form known only from fonts must be the clearly better match.
    doubt = np.where([bool(character) for character in repertoire()], _HANDICAP / (1 + glyphs.sightings / 2), 0)
    output = perceptron.layers[-1].copy()
    output[-1] += PRIOR_POWER * log_prior(repertoire()) - glyphs.linear_head[-1] - doubt
    return replace(perceptron, layers=[*perceptron.layers[:-1], output / TEMPERATURE])


def unknown_logit(perceptron: Perceptron, held_out: Pool) -> float:
    inputs = described(held_out.crops())
    best = [perceptron.logits(batch).max(axis=1) for batch in np.split(inputs, range(BATCH, len(inputs), BATCH))]
    return round(float(np.quantile(np.concatenate(best), _UNLIKE_ANY_CLASS)), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=BATCHES, help=f"of {BATCH} glyphs")
    parser.add_argument("--generations", type=int, default=GENERATIONS, help="0 leaves out the genetic phase")
    arguments = parser.parse_args()
    glyphs = Glyphs.draw(arguments.batches)
    perceptron, history = fit(glyphs, settings(generations=arguments.generations))
    print(history)
    perceptron = for_new_books(perceptron, glyphs)
    unknown = unknown_logit(perceptron, glyphs.held_out)
    Model(repertoire(), perceptron, "learned", cached("features.onnx"), unknown, cached("glance.onnx")).save(MODELS)


if __name__ == "__main__":
    main()
