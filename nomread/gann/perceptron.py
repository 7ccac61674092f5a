"""A multi-layer perceptron: its outputs, its error and the gradient of that error."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Labels = NDArray[np.intp]
Activation = Literal["sigmoid", "tanh", "relu"]
Loss = Literal["squared", "cross-entropy"]


def _sigmoid(sums: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * sums))


# Each function, and its slope in terms of its own output.
_ACTIVATIONS: dict[Activation, tuple[Callable[[Floats], Floats], Callable[[Floats], Floats]]] = {
    "sigmoid": (_sigmoid, lambda output: output * (1 - output)),
    "tanh": (np.tanh, lambda output: 1 - output * output),
    "relu": (lambda sums: np.maximum(sums, 0), np.sign),
}


@dataclass
class Perceptron:
    """Each layer is an (inputs + 1) × units matrix whose last row holds the biases.

    Layers with a leading axis are a whole population, evaluated at once. One output unit stands for the class's
    number, spread over 0 to 1, as in the thesis; otherwise there is a unit for each class.
    """

    layers: list[Floats]
    classes: int
    activation: Activation = "tanh"
    loss: Loss = "cross-entropy"

    def signals(self, inputs: Floats, depth: int | None = None) -> list[Floats]:
        """The inputs, then the outputs of the first `depth` layers; the output layer's are its plain sums."""
        signals = [inputs]
        for layer in self.layers[:depth]:
            sums = signals[-1] @ layer[..., :-1, :]
            sums += layer[..., -1:, :]
            signals.append(sums if len(signals) == len(self.layers) else _ACTIVATIONS[self.activation][0](sums))
        return signals

    def logits(self, inputs: Floats) -> Floats:
        """For each class, its log probability up to a constant."""
        sums = self.signals(inputs)[-1]
        if sums.shape[-1] != self.classes:
            misses: Floats = _sigmoid(sums) * self.classes - 0.5 - np.arange(self.classes, dtype=np.float32)
            return -np.square(misses)
        return sums if self.loss == "cross-entropy" else -np.logaddexp(0, -sums)

    def error(self, inputs: Floats, labels: Labels) -> Floats:
        """The mean over the samples."""
        return self._error_and_slope(self.signals(inputs)[-1], labels)[0]

    def gradients(self, inputs: Floats, labels: Labels) -> tuple[float, list[Floats]]:
        """The error, and its gradient for each layer, by back-propagation."""
        *signals, sums = self.signals(inputs)
        error, slope = self._error_and_slope(sums, labels)
        gradients: list[Floats] = []
        for layer, signal in zip(self.layers[::-1], signals[::-1], strict=True):
            with_bias = np.concatenate([signal, np.ones_like(signal[:, :1])], axis=1) / len(labels)
            gradients.insert(0, np.asarray(with_bias.T @ slope))
            if signal is not inputs:
                slope = slope @ layer[:-1].T * _ACTIVATIONS[self.activation][1](signal)
        return float(error), gradients

    def _error_and_slope(self, sums: Floats, labels: Labels) -> tuple[Floats, Floats]:
        wanted = (..., np.arange(len(labels)), labels)
        if self.loss == "cross-entropy":
            sums -= sums.max(axis=-1, keepdims=True)
            logits = sums[wanted]
            # The floor keeps denormal numbers, which are very slow, out of the products that follow.
            chances = np.exp(np.maximum(sums, -40, out=sums), out=sums)
            totals = chances.sum(axis=-1, keepdims=True)
            chances /= totals
            chances[wanted] -= 1
            return (np.log(totals[..., 0]) - logits).mean(axis=-1), chances
        outputs = _sigmoid(sums)
        misses = outputs.copy()
        if sums.shape[-1] == self.classes:
            misses[wanted] -= 1
        else:
            misses[..., 0] -= (labels + 0.5) / self.classes
        return 0.5 * np.square(misses).sum(axis=-1).mean(axis=-1), misses * outputs * (1 - outputs)
