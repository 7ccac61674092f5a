"""A large layer in whole numbers, which is about four times as fast as in floats."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.gann.perceptron import Floats
from nomread.vision.runtime import MODELS, run_network

PRODUCT = MODELS / "product.onnx"
"""One operator with no weights of its own. `python -m training.product` makes it."""
SEVEN_BITS = 63
"""Larger weights could overflow the 16-bit sums of processors without VNNI."""


class QuickLayer(NamedTuple):
    weights: NDArray[np.int8]
    scales: Floats
    biases: Floats

    @classmethod
    def of(cls, layer: Floats) -> "QuickLayer":
        """`layer` is a `Perceptron`'s. One that was rounded like this before comes out the same."""
        weights = layer[:-1]
        scales = np.maximum(weights.max(axis=0), -weights.min(axis=0)).clip(1e-12) / np.float32(SEVEN_BITS)
        rounded = np.empty(weights.shape, np.int8)
        for row, own in zip(rounded, weights, strict=True):  # row by row, which needs no second copy in floats
            row[:] = np.rint(own / scales)
        return cls(rounded, scales.astype(np.float32), layer[-1].astype(np.float32))

    def sums(self, inputs: Floats) -> Floats:
        return run_network(PRODUCT, inputs.astype(np.float32, copy=False), **self._asdict())
