"""The network that finds characters, and the decoding of its maps."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection
from nomread.vision import maps
from nomread.vision.maps import CHARACTER_SIZE, SIDE_MULTIPLE, STRIDE, normalise
from nomread.vision.runtime import MODELS, run_network

SEGMENTER = MODELS / "segmenter.onnx"
_RIM = 2 * STRIDE
"""The image's own edge is repeated this far, so that characters which touch it look like any others."""
_FAINTEST_CENTRE = 0.2
_MOST_OVERLAP = 0.3
_SURE_PUNCTUATION, _SURE_READING_MARK = 0.6, 0.85
"""A reading mark goes into the text, so it must be surer."""
_SURE_AREA, _SMALLEST_AREA = 1.5, 0.4
"""An area must have this logit over this much of a character's square."""
_ONE_AREA = 7
"""Patches of one kind are joined across this many cells."""

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Sight:
    """The segmenter's maps of an image."""

    channels: Floats
    scales: NDArray[np.float64]
    """The image's pixels to one that the network saw, across and down."""
    size: tuple[int, int]
    """The width and height that it saw, without the rim."""

    def characters(self, origin: tuple[int, int] = (0, 0)) -> list[Detection]:
        """Every peak, however weak, in the image's pixels. `origin` is where the image lies in a larger one."""
        heat = self.channels[maps.CENTRE]
        least = np.log(_FAINTEST_CENTRE / (1 - _FAINTEST_CENTRE))
        rows, columns = np.nonzero((heat >= cv2.dilate(heat, np.ones((3, 3)))) & (heat > least))
        peaks = self.channels[:, rows, columns].T
        centres = (np.column_stack([columns, rows]) + 0.5 + peaks[:, maps.OFFSET]) * STRIDE - _RIM
        sizes, scores = np.exp(peaks[:, maps.LOG_SIZE]) * CHARACTER_SIZE, _sigmoid(peaks[:, maps.CENTRE])
        scores *= ((centres > 0) & (centres < self.size)).all(axis=1)
        places = np.hstack([centres - sizes / 2, sizes]).tolist()
        kept = np.array(cv2.dnn.NMSBoxes(places, scores.tolist(), _FAINTEST_CENTRE, _MOST_OVERLAP), np.intp)
        peaks, centres, halves = peaks[kept], centres[kept] * self.scales + origin, sizes[kept] * self.scales / 2
        # In single precision, so that a box comes back the same from the arrays of `Detections`.
        boxes = np.hstack([centres - halves, centres + halves]).astype(np.float32)
        chances, roles = _sigmoid(peaks), dict(zip(maps.ROLES, _softmax(peaks[:, maps.ROLE]).T, strict=True))
        fields = {
            "box": map(Box._make, boxes.tolist()),
            "confidence": scores[kept].tolist(),
            **{role: roles[role].tolist() for role in ("margin", "note", "gloss")},
            "in_row": chances[:, maps.IN_ROW].tolist(),
            "ends_line": chances[:, maps.ENDS_LINE].tolist(),
            "following": map(tuple, (centres + peaks[:, maps.STEP] * CHARACTER_SIZE * self.scales).tolist()),
            "inverted": chances[:, maps.INVERTED].tolist(),
            "punctuation": _marks(peaks[:, maps.PUNCTUATION], maps.PUNCTUATION_MARKS, _SURE_PUNCTUATION),
            "reading_mark": _marks(peaks[:, maps.READING_MARK], maps.READING_MARKS, _SURE_READING_MARK),
        }
        return [Detection(**dict(zip(fields, own, strict=True))) for own in zip(*fields.values(), strict=True)]

    def areas(self) -> list[Detection]:
        """The seals, ornaments and so on, each rejected by its name."""
        found, rim = [], _RIM // STRIDE
        width, height = np.floor_divide(self.size, STRIDE) + 1
        logits = self.channels[maps.AREA, rim:, rim:][:, :height, :width]
        best = logits.max(axis=0)
        for name, own in zip(maps.AREAS, logits, strict=True):
            if not (sure := (own == best) & (own > _SURE_AREA)).any():
                continue
            inside = ((own == best) & (own > 0)).astype(np.uint8)
            joined = cv2.morphologyEx(inside, cv2.MORPH_CLOSE, np.ones((_ONE_AREA, _ONE_AREA)))
            count, patches, places, _ = cv2.connectedComponentsWithStats(joined)
            cores = np.bincount(np.asarray(patches, np.intp)[sure], minlength=count) * (STRIDE / CHARACTER_SIZE) ** 2
            for left, top, across, down, _ in places[cores > _SMALLEST_AREA].tolist():
                edges = np.array([left, top, left + across, top + down]) * STRIDE * np.tile(self.scales, 2)
                found.append(Detection(Box(*edges.tolist()), rejected=name, is_area=True))
        return found


def _sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)


def _softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True), np.float32)


def _marks(logits: Floats, names: tuple[str, ...], least: float) -> list[str]:
    """The likeliest mark of each character that surely has one. The first of `names` is for none."""
    chances = _softmax(logits)
    best = (chances[:, 1:].argmax(axis=1) + 1) * (1 - chances[:, 0] > least)
    return [names[index] for index in best.tolist()]


def resize(image: NDArray[np.uint8], scale: float) -> NDArray[np.uint8]:
    size = (max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale)))
    # Averaging over areas is quick only for a half. Linear interpolation for the rest would cost accuracy.
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        image = np.asarray(cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
    smoothing = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(image, size, interpolation=smoothing), np.uint8)


def look(grey: NDArray[np.uint8], scale: float, coloured: NDArray[np.uint8] | None = None) -> Sight:
    """Show the segmenter `grey` at `scale`. `coloured` is as in `PreparedPage`."""
    seen = resize(grey, scale)
    inputs = normalise(seen, None if coloured is None else resize(coloured, scale))
    padding = [(_RIM, _RIM + -(side + 2 * _RIM) % SIDE_MULTIPLE) for side in seen.shape]
    channels = run_network(SEGMENTER, np.pad(inputs, [(0, 0), *padding], mode="edge")[None])[0]
    return Sight(channels, np.divide(grey.shape, seen.shape)[::-1], (seen.shape[1], seen.shape[0]))
