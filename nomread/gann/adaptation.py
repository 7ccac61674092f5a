"""The shipped classifier, adapted to the glyphs of one book. Everything is in closed form."""

from dataclasses import dataclass, field
from functools import cached_property, reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomread.document.files import replacing
from nomread.document.page import Candidate
from nomread.gann.lessons import Lessons
from nomread.gann.model import Model
from nomread.gann.perceptron import Floats, Labels
from nomread.gann.spelling import spellings

_MOST_OF_A_LABEL = 24
"""Only this many glyphs of each character or syllable are kept as examples, from all over the book."""
_STYLE_RIDGE, _STYLE_REACH = 30.0, 1.25
_SHARPNESS, _EXAMPLE_LOGIT = 32.0, 20.5
"""How fast an example's pull falls with the cosine to it, and its pull on a glyph that is just like it."""
_UNKNOWN_LOGIT = -30.0
_SMOOTHING = 1.0
_BATCH = 256


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9), np.float32)


class Hand(NamedTuple):
    """What has been learnt of one book's glyphs."""

    style: Floats
    """Maps the features of this hand towards those of the hands that the classifier knows."""
    examples: Floats
    shares: Floats
    """How sure it is that each example is of its class."""
    taught: Labels
    starts: Labels
    """The classes that have examples, and the row at which each one's start."""
    bias: Floats

    def save(self, path: Path, key: str) -> None:
        with replacing(path) as scratch, scratch.open("wb") as file:
            np.savez(file, key=key, **self._asdict())

    @classmethod
    def load(cls, path: Path, key: str) -> Hand | None:
        """None if it was saved under another key."""
        with np.load(path, allow_pickle=False) as arrays:
            return cls(*(arrays[name] for name in cls._fields)) if arrays["key"] == key else None


@dataclass(frozen=True)
class AdaptedModel(Model):
    """A glyph may look like the shipped idea of a character, or like this book's examples of it."""

    hand: Hand = field(kw_only=True)

    def scores(self, features: Floats) -> Floats:
        hand = self.hand
        features = _unit(features @ hand.style)
        logits = np.full((len(features), len(self.classes)), _UNKNOWN_LOGIT, np.float32)
        logits[:, : self.perceptron.classes] = super().scores(features * len(hand.style) ** 0.5)
        pulls = np.add.reduceat(
            np.exp(_SHARPNESS * (features @ hand.examples.T - 1)) * hand.shares, hand.starts, axis=1
        )
        pulls /= np.sqrt(np.maximum(np.add.reduceat(hand.shares, hand.starts), 1))
        logits[:, hand.taught] = np.logaddexp(logits[:, hand.taught], np.log(pulls + 1e-30) + _EXAMPLE_LOGIT)
        return logits + hand.bias

    @cached_property
    def _for_glancing(self) -> Model:
        """The book's own characters may be in any class."""
        return self

    def classify_quickly(self, crops: NDArray[np.uint8]) -> list[list[Candidate]]:
        """A glance alone is too rough to match the examples."""
        return self.classify(crops)


def _style(model: Model, features: Floats, labels: Labels, shares: Floats) -> Floats:
    """The linear map, kept near the identity, that best moves each example to its class's own direction."""
    identity = np.eye(features.shape[1], dtype=np.float32)
    if not len(labels):
        return identity
    *hidden, output = (layer[:-1] for layer in model.perceptron.layers)
    targets = _unit(reduce(np.matmul, [*hidden, output[:, labels]]).T)
    targets *= _STYLE_REACH * np.average((targets * features).sum(axis=1), weights=shares)
    weighted = features * (shares / np.sqrt(np.maximum(np.bincount(labels, shares), 1))[labels])[:, None]
    shift = np.linalg.solve(weighted.T @ features + _STYLE_RIDGE * identity, weighted.T @ (targets - features))
    return np.asarray(identity + shift, np.float32)


def _expected(model: Model, examples: Floats, shares: Floats) -> NDArray[np.float64]:
    """How many of the examples the shipped perceptron would put in each class."""
    counts = np.zeros(len(model.classes))
    for start in range(0, len(examples), _BATCH):
        logits = model.scores(examples[start : start + _BATCH] * examples.shape[1] ** 0.5)
        chances = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), _UNKNOWN_LOGIT))
        counts += (shares[start : start + _BATCH] / chances.sum(axis=1)) @ chances
    return counts


def _spread(names: list[str]) -> Labels:
    """Which glyphs to keep."""
    _, groups = np.unique(names, return_inverse=True)
    order = np.lexsort((np.random.default_rng(0).random(len(names)), groups))
    return np.asarray(order[np.arange(len(order)) - groups[order].searchsorted(groups[order]) < _MOST_OF_A_LABEL])


def _classes(model: Model, lessons: Lessons) -> list[str]:
    return list(dict.fromkeys([*model.classes, *filter(None, lessons.labels)]))


def learn_hand(model: Model, lessons: Lessons) -> Hand:
    numbers = {character: number for number, character in enumerate(_classes(model, lessons))}
    syllables = iter(lessons.syllables)
    names = [label or next(syllables) for label in lessons.labels]
    kept = _spread(names)
    features = model.describe(lessons.load_crops()[kept])
    # From here on there is a row for each character that a glyph may be.
    rows = [(place, numbers[label], 1.0) for place, glyph in enumerate(kept) if (label := lessons.labels[glyph])]
    unspelt = [place for place, glyph in enumerate(kept) if not lessons.labels[glyph]]
    spelt = spellings(model, features[unspelt], [names[kept[place]] for place in unspelt])
    rows += [(unspelt[glyph], character, share) for glyph, character, share in spelt]
    places, labels, shares = map(np.array, zip(*sorted(rows, key=lambda row: row[1]), strict=True))
    features, shares, known = _unit(features)[places], shares.astype(np.float32), labels < len(model.classes)
    style = _style(model, features[known], labels[known], shares[known])
    examples = _unit(features @ style)
    # Characters that the classifier would have put too seldom gain, and the reverse.
    expected = np.pad(_expected(model, examples, shares), (0, len(numbers) - len(model.classes)))
    bias = np.log((np.bincount(labels, shares, len(numbers)) + _SMOOTHING) / (expected + _SMOOTHING))
    return Hand(style, examples, shares, *np.unique(labels, return_index=True), bias.astype(np.float32))


def adapt(model: Model, lessons: Lessons, hand: Hand | None = None) -> Model:
    """`hand` spares learning it again."""
    hand = hand or learn_hand(model, lessons)
    return AdaptedModel(
        _classes(model, lessons),
        model.perceptron,
        model.features,
        model.network,
        model.unknown,
        model.glance,
        hand=hand,
    )
