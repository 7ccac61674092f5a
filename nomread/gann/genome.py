"""How a row of genes becomes a perceptron, and how fit that perceptron is."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from nomread.gann.perceptron import Floats, Labels, Perceptron
from nomread.gann.settings import TrainingSettings

_RIDGE = 1e-3


def nearest_mean_layer(inputs: Floats, labels: Labels, classes: int) -> Floats:
    """The linear layer that picks the class whose mean input is nearest."""
    means = np.zeros((classes, inputs.shape[1]), np.float32)
    np.add.at(means, labels, inputs)
    means /= np.maximum(np.bincount(labels, minlength=classes), 1)[:, None]
    # Features are far from independent, so logits that assumed they were would be much too sure.
    spread = float(inputs.var(axis=0).mean() + 1e-6) * np.sqrt(inputs.shape[1]) / 2
    return np.asarray(np.vstack([means.T, -0.5 * np.square(means).sum(axis=1)]) / spread, np.float32)


class Genome:
    """Genes hold the evolved layers' weights and then, if connections evolve too, a switch for each.

    An output layer with thousands of classes is too large to evolve. With `evolve = "hidden"` it is computed instead:
    least squares recovers the inputs from the last hidden layer, and `prototypes`, a linear layer, classifies those.
    """

    def __init__(
        self,
        inputs: Floats,
        labels: Labels,
        classes: int,
        settings: TrainingSettings,
        rng: Generator,
        prototypes: Floats | None = None,
    ) -> None:
        self._settings, self._classes = settings, classes
        sample = rng.permutation(len(labels))[: settings.genetic.sample]
        self._inputs, self._labels = inputs[sample], labels[sample]
        widths = [inputs.shape[1], *settings.network.hidden]
        if settings.genetic.evolve == "all":
            widths.append(1 if settings.network.output == "single" else classes)
            self._prototypes = None
        else:
            self._prototypes = nearest_mean_layer(inputs, labels, classes) if prototypes is None else prototypes
        self._shapes = [(before + 1, units) for before, units in pairwise(widths)]
        self._ends = np.cumsum([rows * units for rows, units in self._shapes])
        self.length = int(self._ends[-1]) * (2 if settings.genetic.connections else 1)

    def _layers(self, genes: Floats) -> list[Floats]:
        parts = zip(np.split(genes, self._ends, axis=-1), self._shapes, strict=False)
        return [part.reshape(*genes.shape[:-1], *shape) for part, shape in parts]

    def masks(self, genes: Floats) -> list[Floats] | None:
        """For each evolved layer, 1 where a connection is kept."""
        if not self._settings.genetic.connections:
            return None
        masks = self._layers((genes[..., self._ends[-1] :] > 0).astype(np.float32))
        for mask in masks:
            mask[..., -1, :] = 1  # biases are not connections
        return masks

    def network(self, genes: Floats, among: Labels | None = None) -> Perceptron:
        """The perceptron for each row of genes. A computed output layer may be cut to the classes `among`."""
        fixed, shape = self._settings.genetic.weight_range, self._settings.network
        layers = [layer * (fixed or (3 / layer.shape[-2]) ** 0.5) for layer in self._layers(genes)]
        for layer, mask in zip(layers, self.masks(genes) or [], strict=False):
            layer *= mask
        if self._prototypes is None:
            return Perceptron(layers, self._classes, shape.activation, shape.loss)
        prototypes = self._prototypes if among is None else self._prototypes[:, among]
        network = Perceptron([*layers, prototypes], prototypes.shape[1], shape.activation, shape.loss)
        hidden = network.signals(self._inputs, len(layers))[-1]
        centre = hidden.mean(axis=-2, keepdims=True)
        centred = (hidden - centre).mT
        gram = centred @ centred.mT
        gram += np.eye(gram.shape[-1], dtype=np.float32) * (
            _RIDGE * np.square(centred).mean() * len(self._labels) + 1e-6
        )
        recover = np.linalg.solve(gram, centred @ self._inputs)
        output = np.concatenate([recover, self._inputs.mean(axis=0) - centre @ recover], axis=-2) @ prototypes[:-1]
        output[..., -1, :] += prototypes[-1]
        network.layers[-1] = output.astype(np.float32)
        return network

    def errors(self, population: Floats) -> Floats:
        among, labels = np.unique(self._labels, return_inverse=True)
        if self._prototypes is None:
            labels = self._labels
        widest = max(len(among), *(units for _, units in self._shapes))
        at_once = max(1, (1 << 20) // (widest * len(labels)))  # as many members as stay in the processor's cache
        groups = np.split(population, range(at_once, len(population), at_once))
        errors = np.concatenate([self.network(group, among).error(self._inputs, labels) for group in groups])
        kept = (population[:, self._ends[-1] :] > 0).sum(axis=1) / self._ends[-1]
        return np.asarray(errors + self._settings.genetic.connection_cost * kept, np.float32)
