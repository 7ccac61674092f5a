"""classify: a probabilistic neural network, which needs no training and only a few examples of each class.

The pattern layer has a Gaussian kernel on every example, the summation layer averages each class's kernels, and the
output layer ranks the classes.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, DirectoryPath, PositiveFloat

import nomread


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    examples: DirectoryPath
    """Glyph images, one subfolder a class."""
    features: Literal["learned", "gradient", "grid"] = "learned"
    sigma: PositiveFloat = 0.2
    """The kernels' width, for feature vectors of length 1."""


class Network:
    def __init__(self, options: Options) -> None:
        self._options = options
        crops, labels = nomread.read_glyph_folder(options.examples)
        order = np.argsort(labels, kind="stable")
        self._patterns = self._vectors(crops[order])
        self._classes, self._starts, self._counts = np.unique(
            np.array(labels)[order], return_index=True, return_counts=True
        )

    def _vectors(self, crops: Any) -> Any:
        features = nomread.glyph_features(self._options.features, crops)
        return features / (np.linalg.norm(features, axis=1, keepdims=True) + 1e-9)

    def rank(self, crops: Any) -> list[list[nomread.Candidate]]:
        # Between unit vectors, half the squared distance is 1 less the dot product.
        exponents = self._vectors(crops) @ self._patterns.T / self._options.sigma**2
        kernels = np.exp(np.maximum(exponents - exponents.max(axis=1, keepdims=True), -60))
        densities = np.add.reduceat(kernels, self._starts, axis=1) / self._counts
        chances = densities / densities.sum(axis=1, keepdims=True)
        return [
            [nomread.Candidate(str(self._classes[i]), float(row[i])) for i in np.argsort(-row)[:10]] for row in chances
        ]


_network = cache(Network)


@nomread.hookimpl
def setup(options: Mapping[str, Any]) -> None:
    if "examples" not in options:
        raise nomread.UsageError('it needs examples = "FOLDER" under [pnn] in the --plugin-settings file')
    Options(**options)


@nomread.hookimpl
def classify(
    page: nomread.PreparedPage, boxes: Sequence[nomread.Box], options: Mapping[str, Any]
) -> list[list[nomread.Candidate]]:
    return _network(Options(**options)).rank(nomread.cut_glyphs(page.grey, boxes))
