"""A trained classifier, and its folder: model.json, weights.npz and the networks of learned features."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nomread.document.files import replacing, write_atomically
from nomread.document.page import Candidate
from nomread.gann.features import SHIPPED_NETWORK, glyph_features, learned
from nomread.gann.perceptron import Floats, Perceptron
from nomread.gann.quick_layer import QuickLayer, fits, rounded
from nomread.vision.crops import CROP_SIZE

FORMAT, FORMAT_VERSION = "nomread-gann", 1
GLANCE_FILE = "glance.onnx"
_BATCH = 256
_NEGLIGIBLE = 11.0
"""Classes this far below the best logit are left out of the softmax, which makes ranking several times faster."""
_LARGE_LAYER = 1_000_000
"""A layer with more weights than this is stored, and run, in whole numbers."""


def rank(logits: Floats, classes: Sequence[str], most: int, unknown: float | None = None) -> list[list[Candidate]]:
    """The `most` likeliest classes of each row, with their probabilities. `unknown` is as in `Model`."""
    ranked = []
    for row in logits:
        best = float(row.max())
        near = np.flatnonzero(row >= best - _NEGLIGIBLE)
        odds = np.exp(row[near] - best, dtype=float)
        chances = odds / (odds.sum() + (0 if unknown is None else exp(unknown - best)))
        top = np.argsort(-chances)[:most]
        texts = (classes[number] for number in near[top].tolist())
        ranked.append(list(map(Candidate, texts, chances[top].tolist(), strict=True)))
    return ranked


@dataclass(frozen=True)
class Model:
    classes: list[str]
    """The empty class, if there is one, is for marks that are not characters."""
    perceptron: Perceptron
    features: str = "learned"
    network: Path = SHIPPED_NETWORK
    unknown: float | None = None
    """The logit of a character that is in no class. A glyph that is not much like any is then doubtful."""
    glance: Path | None = None
    """A smaller network that gives nearly the same features, which is enough for most glyphs."""

    @cached_property
    def _quick_output(self) -> QuickLayer | None:
        output = self.perceptron.layers[-1]
        is_worth_it = output[:-1].size > _LARGE_LAYER and self.perceptron.loss == "cross-entropy"
        return QuickLayer(output) if is_worth_it and fits(output) else None

    def describe(self, crops: NDArray[np.uint8]) -> Floats:
        return glyph_features(self.features, crops, self.network)

    def scores(self, features: Floats) -> Floats:
        """The logits of glyphs that have been described."""
        if self._quick_output is None:
            return self.perceptron.logits(features)
        return self._quick_output.sums(self.perceptron.signals(features, -1)[-1])

    def logits(self, crops: NDArray[np.uint8]) -> Floats:
        return self.scores(self.describe(crops))

    def candidates(self, features: Floats, most: int = 10) -> list[list[Candidate]]:
        batches = (features[start : start + _BATCH] for start in range(0, len(features), _BATCH))
        return [ranked for batch in batches for ranked in rank(self.scores(batch), self.classes, most, self.unknown)]

    def classify(self, crops: NDArray[np.uint8], most: int = 10) -> list[list[Candidate]]:
        return self.candidates(self.describe(crops), most) if len(crops) else []

    def at_a_glance(self, crops: NDArray[np.uint8]) -> list[list[Candidate]]:
        """Quicker than `classify`, and rougher. Only for a model that has a `glance`."""
        assert self.glance
        return self.candidates(learned(crops, self.glance))

    def save(self, folder: Path) -> None:
        """The feature network is copied in, so the model reads the same whatever later releases ship."""
        arrays: dict[str, NDArray[np.generic]] = {}
        for index, layer in enumerate(self.perceptron.layers):
            whole = layer[:-1], np.ones(layer.shape[1], np.float32)
            weights, scales = rounded(layer[:-1]) if layer[:-1].size > _LARGE_LAYER else whole
            arrays |= {f"weights{index}": weights, f"scales{index}": scales, f"biases{index}": layer[-1]}
        if self.features == "learned":
            write_atomically(folder / SHIPPED_NETWORK.name, self.network.read_bytes())
        if self.glance:
            write_atomically(folder / GLANCE_FILE, self.glance.read_bytes())
        with replacing(folder / "weights.npz") as scratch, scratch.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)
        description = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "features": self.features,
            "layers": len(self.perceptron.layers),
            "activation": self.perceptron.activation,
            "loss": self.perceptron.loss,
            "unknown": self.unknown,
            "glance": bool(self.glance),
            "classes": self.classes,
        }
        write_atomically(folder / "model.json", json.dumps(description, ensure_ascii=False).encode())

    @classmethod
    def load(cls, folder: Path, about: dict[str, Any]) -> Model:
        """`about` is the content of model.json."""
        layers = []
        with np.load(folder / "weights.npz", allow_pickle=False) as arrays:
            for index in range(about["layers"]):
                weights = arrays[f"weights{index}"]
                layers.append(np.empty((len(weights) + 1, weights.shape[1]), np.float32))
                np.multiply(weights, arrays[f"scales{index}"], out=layers[-1][:-1])
                layers[-1][-1] = arrays[f"biases{index}"]
        perceptron = Perceptron(layers, len(about["classes"]), about["activation"], about["loss"])
        network, glance = folder / SHIPPED_NETWORK.name, folder / GLANCE_FILE if about.get("glance") else None
        model = cls(about["classes"], perceptron, about["features"], network, about.get("unknown"), glance)
        blank = np.zeros((1, CROP_SIZE, CROP_SIZE), np.uint8)
        model.classify(blank)  # parts that do not fit fail here
        if glance:
            model.at_a_glance(blank)
        return model
