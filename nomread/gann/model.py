"""A trained classifier, and its folder: model.json, weights.npz and the networks of learned features."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nomread.document.files import replacing, write_atomically
from nomread.document.page import Candidate
from nomread.gann.features import SHIPPED_NETWORK, agreed, glyph_features, learned
from nomread.gann.perceptron import Floats, Perceptron
from nomread.gann.quick_layer import FEW_UNITS, QuickLayer, fits, rounded
from nomread.vision.crops import CROP_SIZE

FORMAT, FORMAT_VERSION = "nomread-gann", 1
GLANCE_FILE = "glance.onnx"
_BATCH = 64
_SURE_AT_A_GLANCE = 0.85
_CANDIDATES_IN_DOUBT = 16
_NEGLIGIBLE = 11.0
"""Classes this far below the best logit are left out of the softmax, which makes ranking several times faster."""
_FEW_TO_SORT = 10
"""Times the candidates that are wanted. Of more, the best are picked out first."""
_LARGE_LAYER = 1_000_000
"""A layer with more weights than this is stored, and run, in whole numbers."""


def rank(logits: Floats, classes: Sequence[str], most: int, unknown: float | None = None) -> list[list[Candidate]]:
    """The `most` likeliest classes of each row, with their probabilities. `unknown` is as in `Model`."""
    ranked = []
    for row, best in zip(logits, logits.max(axis=1).tolist(), strict=True):
        (near,) = (row >= best - _NEGLIGIBLE).nonzero()
        odds = np.exp(row[near] - best)
        total = float(odds.sum()) + (0 if unknown is None else math.exp(unknown - best))
        if len(near) > _FEW_TO_SORT * most:
            kept = odds >= np.partition(odds, -most)[-most]
            near, odds = near[kept], odds[kept]
        likeliest = (-odds).argsort(kind="stable")[:most]
        found = zip(near[likeliest].tolist(), odds[likeliest].tolist(), strict=True)
        ranked.append([Candidate(classes[number], own / total) for number, own in found])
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
    """A smaller network with the same kind of features: enough for most glyphs, and a second opinion on the rest."""

    @cached_property
    def _quick_output(self) -> QuickLayer | None:
        output = self.perceptron.layers[-1]
        is_worth_it = output[:-1].size > _LARGE_LAYER and self.perceptron.loss == "cross-entropy"
        return QuickLayer(output) if is_worth_it and fits(output) else None

    @cached_property
    def _for_glancing(self) -> Model:
        """With only the classes that the biases favour. A rarer character is mostly left in doubt by them."""
        *hidden, output = self.perceptron.layers
        usual = np.argsort(-output[-1], kind="stable")[:FEW_UNITS]
        perceptron = replace(self.perceptron, layers=[*hidden, output[:, usual]], classes=len(usual))
        return Model([self.classes[number] for number in usual.tolist()], perceptron, unknown=self.unknown)

    def describe(self, crops: NDArray[np.uint8]) -> Floats:
        if self.glance:
            return agreed(crops, self.network, learned(crops, self.glance))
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

    def classify_roughly(self, crops: NDArray[np.uint8]) -> list[list[Candidate]]:
        """The likeliest classes at a glance, which is enough to tell writing from its mirror image."""
        if not (self.glance and len(crops)):
            return self.classify(crops)
        return self._for_glancing.candidates(learned(crops, self.glance))

    def classify_quickly(self, crops: NDArray[np.uint8]) -> list[list[Candidate]]:
        """Like `classify`, but only the glyphs that a glance leaves in doubt meet the large network and every class."""
        if not (self.glance and len(crops)):
            return self.classify(crops)
        glanced = learned(crops, self.glance)
        ranked = self._for_glancing.candidates(glanced)
        if doubtful := [place for place, own in enumerate(ranked) if own[0].confidence < _SURE_AT_A_GLANCE]:
            features = agreed(crops[doubtful], self.network, glanced[doubtful])
            for place, own in zip(doubtful, self.candidates(features, _CANDIDATES_IN_DOUBT), strict=True):
                ranked[place] = own
        return ranked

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
        model.classify(np.zeros((1, CROP_SIZE, CROP_SIZE), np.uint8))  # parts that do not fit fail here
        return model
