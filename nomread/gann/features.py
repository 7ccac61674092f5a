"""What the perceptron sees of a glyph. Each kind turns 40 × 40 grey crops into rows of about unit-sized numbers."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.gann.perceptron import Floats
from nomread.vision.crops import BOX_SIZE, CROP_SIZE
from nomread.vision.runtime import MODELS, run_network

SHIPPED_NETWORK = MODELS / "features.onnx"
_BATCH = 16
"""Few enough for the maps to stay in the processor's cache."""
_GLANCE_SHARE = 0.35
_RIM = (CROP_SIZE - BOX_SIZE) // 2


def learned(crops: NDArray[np.uint8], network: Path = SHIPPED_NETWORK) -> Floats:
    """The output of the convolutional network."""
    batches = np.split(crops, range(_BATCH, len(crops), _BATCH))
    unit_vectors = np.concatenate([run_network(network, batch[:, None].astype(np.float32)) for batch in batches])
    return np.asarray(unit_vectors * np.float32(unit_vectors.shape[1] ** 0.5))


def agreed(crops: NDArray[np.uint8], network: Path, glanced: Floats) -> Floats:
    """A network's features, blended with a smaller one's. They err differently, so this is better than either."""
    return np.asarray((1 - _GLANCE_SHARE) * learned(crops, network) + _GLANCE_SHARE * glanced)


def grid(crops: NDArray[np.uint8]) -> Floats:
    """The share of ink in each cell of a 10 × 10 grid: the thesis's 100 inputs."""
    inside = crops[:, _RIM:-_RIM, _RIM:-_RIM]
    inks = (cv2.threshold(crop, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1] for crop in inside)
    cells = [cv2.resize(ink.astype(np.float32), (10, 10), interpolation=cv2.INTER_AREA) for ink in inks]
    return np.asarray(np.reshape(cells, (len(crops), 100)) * 2 - 1, np.float32)


def gradient(crops: NDArray[np.uint8]) -> Floats:
    """The strength of edges in 8 directions, pooled on an 8 × 8 grid."""
    places = np.linspace(_RIM + 2, CROP_SIZE - _RIM - 3, 8)
    pool = np.exp(-0.5 * np.square((np.arange(CROP_SIZE) - places[:, None]) / 2.4)).astype(np.float32)
    directions = np.arange(8, dtype=np.float32)[:, None, None]
    rows = []
    for crop in crops:
        strength, angle = cv2.cartToPolar(cv2.Sobel(crop, cv2.CV_32F, 1, 0), cv2.Sobel(crop, cv2.CV_32F, 0, 1))
        planes = strength * np.maximum(np.abs(np.abs(angle * (4 / np.pi) - directions) - 4) - 3, 0)
        pooled = np.sqrt(pool @ planes @ pool.T).ravel()
        rows.append((pooled - pooled.mean()) / (pooled.std() + 1e-6))
    return np.array(rows, np.float32)


def glyph_features(kind: str, crops: NDArray[np.uint8], network: Path = SHIPPED_NETWORK) -> Floats:
    return learned(crops, network) if kind == "learned" else {"grid": grid, "gradient": gradient}[kind](crops)
