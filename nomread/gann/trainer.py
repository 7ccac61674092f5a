"""The two phases in turn."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from nomread.document.errors import NomreadError
from nomread.gann.descent import descend
from nomread.gann.genetic import evolve, random_genes
from nomread.gann.genome import Genome
from nomread.gann.perceptron import Floats, Labels, Perceptron
from nomread.gann.settings import TrainingSettings

Progress = Callable[[str, int, float], None]
"""Told the phase ("genetic" or "descent"), the generation or epoch, and the error."""


@dataclass
class History:
    genetic: list[float] = field(default_factory=list)
    """The best member's error, from the random population on."""
    training: list[float] = field(default_factory=list)
    validation: list[float] = field(default_factory=list)
    """Before the first epoch, then after each."""
    stopped_by: str = "the last epoch"


def _batches(labels: Labels) -> list[Labels]:
    return np.split(np.arange(len(labels)), range(1024, len(labels), 1024))


def mean_error(network: Perceptron, inputs: Floats, labels: Labels) -> float:
    return sum(float(network.error(inputs[rows], labels[rows])) * len(rows) for rows in _batches(labels)) / len(labels)


def accuracy(network: Perceptron, inputs: Floats, labels: Labels) -> float:
    return sum(int((network.logits(inputs[r]).argmax(axis=1) == labels[r]).sum()) for r in _batches(labels)) / len(
        labels
    )


def hold_back(labels: Labels, share: float, rng: np.random.Generator) -> tuple[Labels, Labels]:
    """Rows to train on and rows to validate with. Every class keeps a sample to train on."""
    order = rng.permutation(len(labels))
    spare = np.delete(order, np.unique(labels[order], return_index=True)[1])
    held = spare[: round(share * len(labels))]
    return np.setdiff1d(order, held), held


def train(
    inputs: Floats,
    labels: Labels,
    settings: TrainingSettings,
    validation: tuple[Floats, Labels] | None = None,
    prototypes: Floats | None = None,
    progress: Progress = lambda phase, step, error: None,
) -> tuple[Perceptron, History]:
    """A perceptron for classes numbered from 0. Inputs should be of about unit size.

    With `validation`, the result is the network of the epoch that did best on it. `Genome` explains `prototypes`.
    """
    deadline = time.monotonic() + (settings.seconds or np.inf)
    rng, history = np.random.default_rng(settings.seed), History()
    classes = int(labels.max()) + 1 if prototypes is None else prototypes.shape[1]
    genome = Genome(inputs, labels, classes, settings, rng, prototypes)
    genes = random_genes((genome.length,), rng)
    if settings.genetic.generations:
        halfway = deadline - (settings.seconds or 0) / 2
        for generation, (fittest, error) in enumerate(evolve(genome.errors, genome.length, settings.genetic, rng)):
            genes = fittest
            history.genetic.append(error)
            progress("genetic", generation, error)
            if time.monotonic() > halfway:
                break
    best = network = genome.network(genes)

    def validate() -> None:
        nonlocal best
        if validation is not None and len(validation[1]):
            history.validation.append(mean_error(network, *validation))
            if np.argmin(history.validation) == len(history.validation) - 1:
                best = replace(network, layers=[layer.copy() for layer in network.layers])

    validate()
    for epoch, error in enumerate(descend(network, inputs, labels, settings.descent, rng, genome.masks(genes)), 1):
        if not np.isfinite(error):
            raise NomreadError(f"training diverged in epoch {epoch}; lower descent.learning_rate")
        history.training.append(error)
        progress("descent", epoch, error)
        validate()
        stalled = bool(history.validation) and epoch - np.argmin(history.validation) >= settings.descent.patience
        reasons = {
            "the target error": error <= settings.descent.target_error,
            "no gain in validation": stalled,
            "the time limit": time.monotonic() > deadline,
        }
        if reason := next((reason for reason, met in reasons.items() if met), None):
            history.stopped_by = reason
            break
    return best, history
