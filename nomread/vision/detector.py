"""The network that finds characters, and the decoding of its maps."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection
from nomread.vision.runtime import MODELS, run_network

SEGMENTER = MODELS / "segmenter.onnx"
CHARACTER_SIZE = 22.0
"""The size in pixels at which the network sees characters best."""
STRIDE = 4
SIDE_MULTIPLE = 32

# The network's output channels.
CENTRE = 0
OFFSET = slice(1, 3)
LOG_SIZE = slice(3, 5)
MARGIN = 5
INVERTED = 6
CHANNELS = 7

_FAINTEST_CENTRE = 0.2


@dataclass(frozen=True)
class Detections:
    """Characters found on an image, one row each."""

    boxes: NDArray[np.float32]
    scores: NDArray[np.float32]
    margin: NDArray[np.float32]
    """The probability of belonging to a fold title, folio number or headnote."""
    inverted: NDArray[np.float32]
    """The logit of being light on dark."""

    @classmethod
    def accepted(cls, detections: Iterable[Detection]) -> Self:
        """Those of a `detect` stage's results that it did not reject."""
        rows = [(*found.box, found.confidence, found.margin) for found in detections if not found.rejected]
        table = np.array(rows, np.float32).reshape(-1, 6)
        return cls(table[:, :4], table[:, 4], table[:, 5], inverted=np.zeros(len(table), np.float32))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: NDArray[np.intp] | NDArray[np.bool_]) -> Self:
        return type(self)(**{name: column[rows] for name, column in vars(self).items()})

    @property
    def centres(self) -> NDArray[np.float32]:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def sizes(self) -> NDArray[np.float32]:
        return np.asarray(np.sqrt((self.boxes[:, 2:] - self.boxes[:, :2]).prod(axis=1)), np.float32)


def centred_in(found: Detections, box: Box) -> NDArray[np.bool_]:
    return np.asarray(((found.centres >= box[:2]) & (found.centres <= box[2:])).all(axis=1))


def normalise(grey: NDArray[np.uint8]) -> NDArray[np.float32]:
    """The network's input: 0 at the paper's level and 1 at the darkest ink's."""
    dark, light = np.percentile(grey[::3, ::3], [0.5, 95]).tolist()
    return np.asarray((light - grey.astype(np.float32)) / np.float32(max(light - dark, 40)))


def resize(grey: NDArray[np.uint8], scale: float) -> NDArray[np.uint8]:
    size = (max(1, round(grey.shape[1] * scale)), max(1, round(grey.shape[0] * scale)))
    return np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC), np.uint8)


def detect(grey: NDArray[np.uint8], scale: float) -> Detections:
    """Find the characters of `grey` as seen at `scale`. The boxes are in the pixels of `grey`."""
    seen = resize(grey, scale)
    # A rim of the image's own edge, so that characters which touch it look like any others.
    rim = 2 * STRIDE
    padding = [(rim, rim + -(side + 2 * rim) % SIDE_MULTIPLE) for side in seen.shape]
    maps = run_network(SEGMENTER, np.pad(normalise(seen), padding, mode="edge")[None, None])[0]
    heat = maps[CENTRE]
    rows, columns = np.nonzero((heat >= cv2.dilate(heat, np.ones((3, 3)))) & (_sigmoid(heat) > _FAINTEST_CENTRE))
    peaks = maps[:, rows, columns].T
    centres = (np.stack([columns, rows], axis=1) + 0.5 + peaks[:, OFFSET]) * STRIDE - rim
    halves = np.exp(peaks[:, LOG_SIZE]) * CHARACTER_SIZE / 2
    boxes = np.hstack([centres - halves, centres + halves]) * np.tile(np.divide(grey.shape, seen.shape)[::-1], 2)
    scores, margin = _sigmoid(peaks[:, CENTRE]), _sigmoid(peaks[:, MARGIN])
    found = Detections(boxes.astype(np.float32), scores, margin, peaks[:, INVERTED])
    found = found[((centres > 0) & (centres < seen.shape[::-1])).all(axis=1)]
    corners_and_sizes = np.hstack([found.boxes[:, :2], found.boxes[:, 2:] - found.boxes[:, :2]])
    return found[np.array(cv2.dnn.NMSBoxes(corners_and_sizes.tolist(), found.scores.tolist(), 0, 0.3), np.intp)]


def _sigmoid(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)
