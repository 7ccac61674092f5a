"""Phase 2: back-propagation, with a choice of update rules."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from nomread.gann.perceptron import Floats, Labels, Perceptron
from nomread.gann.settings import DescentSettings

Rule = Callable[[Floats], Floats]
"""Turns one layer's gradient into the step to subtract from it."""

_RPROP_GROWTH, _RPROP_SHRINK = 1.2, 0.5


def _momentum(layer: Floats, settings: DescentSettings) -> Rule:
    velocity = np.zeros_like(layer)

    def step(gradient: Floats) -> Floats:
        np.add(settings.momentum * velocity, settings.learning_rate * gradient, out=velocity)
        return velocity

    return step


def _rprop(layer: Floats, settings: DescentSettings) -> Rule:
    sizes, last = np.full_like(layer, settings.learning_rate), np.zeros_like(layer)

    def step(gradient: Floats) -> Floats:
        agreement = np.sign(gradient) * last
        sizes[:] = np.clip(
            sizes * np.select([agreement > 0, agreement < 0], [_RPROP_GROWTH, _RPROP_SHRINK], 1), 1e-6, 1
        )
        last[:] = np.where(agreement < 0, 0, np.sign(gradient))  # after overshooting, a weight rests for one step
        return sizes * last

    return step


def _adam(layer: Floats, settings: DescentSettings) -> Rule:
    mean, square, count = np.zeros_like(layer), np.zeros_like(layer), 0

    def step(gradient: Floats) -> Floats:
        nonlocal count
        count += 1
        mean[:] += (1 - settings.momentum) * (gradient - mean)
        square[:] += 0.001 * (gradient * gradient - square)
        rate = settings.learning_rate * (1 - 0.999**count) ** 0.5 / (1 - settings.momentum**count)
        return np.asarray(rate * mean / (np.sqrt(square) + 1e-8))

    return step


def descend(
    network: Perceptron,
    inputs: Floats,
    labels: Labels,
    settings: DescentSettings,
    rng: Generator,
    masks: list[Floats] | None = None,
) -> Iterator[float]:
    """Train `network` in place, yielding each epoch's mean error. Connections that `masks` cut stay cut."""
    make_rule = {"momentum": _momentum, "rprop": _rprop, "adam": _adam}[settings.method]
    rules = [make_rule(layer, settings) for layer in network.layers]
    # RPROP follows only the gradient's sign, which small batches would turn into noise.
    batch = len(labels) if settings.method == "rprop" else settings.batch
    for _ in range(settings.epochs):
        order, total = rng.permutation(len(labels)), 0.0
        for rows in np.split(order, range(batch, len(order), batch)):
            error, gradients = network.gradients(inputs[rows], labels[rows])
            total += error * len(rows)
            for index, (layer, rule, gradient) in enumerate(zip(network.layers, rules, gradients, strict=True)):
                layer -= rule(gradient * masks[index] if masks and index < len(masks) else gradient)
        yield total / len(labels)
