"""The shipped classifier, adapted to the glyphs of one book. Everything is in closed form, so it takes a moment."""

from dataclasses import dataclass, field
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from nomread.gann.features import glyph_features
from nomread.gann.lessons import Lessons
from nomread.gann.model import Model
from nomread.gann.perceptron import Floats, Labels

_MOST_EXAMPLES = 40
_STYLE_RIDGE = 15.0
_SHARPNESS, _EXAMPLE_LOGIT = 32.0, 20.5
"""How fast an example's pull falls with the cosine to it, and its pull on a glyph that is just like it."""
_UNKNOWN_LOGIT = -30.0


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9), np.float32)


@dataclass(frozen=True)
class _Book:
    style: Floats
    """Maps the features of this hand towards those of the hands that the classifier knows."""
    examples: Floats
    """Sorted by class. The classes are `taught`, and each has `counts` rows."""
    taught: Labels
    counts: Labels
    bias: Floats


@dataclass(frozen=True)
class AdaptedModel(Model):
    """A glyph may look like the shipped idea of a character, or like this book's examples of it."""

    book: _Book = field(kw_only=True)

    def logits(self, crops: NDArray[np.uint8]) -> Floats:
        book = self.book
        features = _unit(glyph_features(self.features, crops, self.network) @ book.style)
        logits = np.full((len(crops), len(self.classes)), _UNKNOWN_LOGIT, np.float32)
        logits[:, : self.perceptron.classes] = self.perceptron.logits(features * len(book.style) ** 0.5)
        pulls = np.add.reduceat(
            np.exp(_SHARPNESS * (features @ book.examples.T - 1)), book.counts.cumsum() - book.counts, axis=1
        )
        logits[:, book.taught] = np.logaddexp(logits[:, book.taught], np.log(pulls / book.counts**0.5) + _EXAMPLE_LOGIT)
        return logits + book.bias


def _style(model: Model, features: Floats, labels: Labels) -> Floats:
    """The linear map, kept near the identity, that best moves each example to its class's own direction."""
    identity = np.eye(features.shape[1], dtype=np.float32)
    if not len(labels):
        return identity
    *hidden, output = (layer[:-1] for layer in model.perceptron.layers)
    targets = _unit(reduce(np.matmul, [*hidden, output[:, labels]]).T)
    targets *= 1.25 * (targets * features).sum(axis=1).mean()
    weighted = features / np.sqrt(np.bincount(labels)[labels])[:, None]
    shift = np.linalg.solve(weighted.T @ features + _STYLE_RIDGE * identity, weighted.T @ (targets - features))
    return np.asarray(identity + shift, np.float32)


def adapt(model: Model, lessons: Lessons) -> Model:
    classes = list(dict.fromkeys([*model.classes, *lessons.labels]))
    numbers = {character: number for number, character in enumerate(classes)}
    every = np.array([numbers[label] for label in lessons.labels])
    order = every.argsort(kind="stable")
    order = order[np.arange(len(order)) - every[order].searchsorted(every[order]) < _MOST_EXAMPLES]
    labels, features = every[order], _unit(glyph_features(model.features, lessons.crops[order], model.network))
    style = _style(model, features[known := labels < len(model.classes)], labels[known])
    examples = _unit(features @ style)
    # Characters that this book uses gain. So do those that the classifier would have put too seldom, and the reverse.
    expected = np.zeros(len(classes))
    for batch in np.split(examples, range(256, len(examples), 256)):
        logits = model.perceptron.logits(batch * len(style) ** 0.5)
        chances = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -30))
        expected[: len(model.classes)] += (1 / chances.sum(axis=1)) @ chances
    used, kept = (np.bincount(own, minlength=len(classes)) for own in (every, labels))
    bias = 0.5 * np.log1p(used) + np.log((kept + 0.1) / (expected + 0.1))
    book = _Book(style, examples, np.flatnonzero(kept), kept[kept > 0], bias.astype(np.float32))
    return AdaptedModel(classes, model.perceptron, model.features, model.network, book=book)
