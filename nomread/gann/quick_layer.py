"""A large layer in whole numbers, which is several times as fast as in floats."""

import numpy as np
from numpy.typing import NDArray

from nomread.gann.perceptron import Floats
from nomread.vision.runtime import MODELS, Network

MOST_INPUTS, FEW_UNITS, MOST_UNITS = 320, 6144, 27_648
"""ONNX Runtime lays weights out once only if their shape is fixed, so a layer is padded to one of two shapes."""
PRODUCTS = {FEW_UNITS: MODELS / "product-small.onnx", MOST_UNITS: MODELS / "product.onnx"}
"""Each is one operator with no weights of its own. `python -m training.product` makes them."""
_SEVEN_BITS = 63
"""Larger weights could overflow the 16-bit sums of processors without VNNI."""


def rounded(weights: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers, and each unit's scale. Weights that were rounded like this before come out the same."""
    scales = np.maximum(weights.max(axis=0), -weights.min(axis=0)).clip(1e-12) / np.float32(_SEVEN_BITS)
    whole = np.empty(weights.shape, np.int8)
    for row, own in zip(whole, weights, strict=True):  # row by row, which needs no second copy in floats
        row[:] = np.rint(own / scales)
    return whole, scales.astype(np.float32)


def fits(layer: Floats) -> bool:
    inputs, units = layer[:-1].shape
    return bool(inputs <= MOST_INPUTS and units <= MOST_UNITS)


class QuickLayer:
    def __init__(self, layer: Floats) -> None:
        """`layer` is a `Perceptron`'s, and `fits`."""
        weights, scales = rounded(layer[:-1])
        inputs, self._units = weights.shape
        width = min(units for units in PRODUCTS if units >= self._units)
        self._spare_inputs, spare_units = (0, MOST_INPUTS - inputs), (0, width - self._units)
        self._product = Network(
            PRODUCTS[width],
            weights=np.pad(weights, [self._spare_inputs, spare_units]),
            scales=np.pad(scales, spare_units),
            biases=np.pad(layer[-1].astype(np.float32), spare_units),
        )

    def sums(self, inputs: Floats) -> Floats:
        padded = np.pad(inputs.astype(np.float32, copy=False), [(0, 0), self._spare_inputs])
        return self._product.run(padded)[:, : self._units]
