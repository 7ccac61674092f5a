"""Whether the GANN trainer teaches a book better than the closed form: `python -m benchmarks.teaching_methods`.

The first pages of a book teach. The glyphs of the rest are labelled by alignment, and classified without context.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import nomread
from benchmarks.teaching import TAUGHT_PAGES
from nomread.document.page import Excerpt
from nomread.evaluation.truth import read_truths
from nomread.gann.adaptation import adapt
from nomread.gann.descent import descend
from nomread.gann.lessons import Lessons
from nomread.gann.model import Model
from nomread.gann.perceptron import Floats
from nomread.gann.settings import DescentSettings, parse_settings
from nomread.gann.trainer import train
from nomread.language.lexicon import lexicon
from nomread.pipeline.close_reading import CloseReading
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry
from nomread.stages.models import classifier
from nomread.teaching.labelling import Labelled, labels_of, lessons_from
from training.sources import DATA

BOOK = DATA / "dev" / "new-verse"
Reader = Callable[[NDArray[np.uint8]], list[str]]


def _labelled_pages() -> list[Labelled]:
    registry = Registry(nomread.Settings())
    pipeline, truths, pages = Pipeline(registry), read_truths(BOOK), []
    for path in sorted((BOOK / "pages").iterdir()):
        page = pipeline.read(scan := Image.open(path).convert("L"))
        text = "\n".join(column.nom or "" for column in truths[path.stem].columns)
        page = replace(page, excerpts=(Excerpt(path.stem, "han-nom", text, agreement=0.98),))
        pages.append(Labelled(CloseReading(registry, scan, page).crops(page.glyphs), labels_of(page, proofread=False)))
    return pages


def _reader(model: Model) -> Reader:
    return lambda crops: [ranked[0].text for ranked in model.classify(crops, 1)]


def _chances(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _trained_further(model: Model, features: Floats, labels: NDArray[np.intp]) -> Reader:
    """The shipped perceptron, after more back-propagation on the book's glyphs."""
    network = replace(model.perceptron, layers=[layer.copy() for layer in model.perceptron.layers])
    settings = DescentSettings(method="momentum", learning_rate=0.001, epochs=5)
    list(descend(network, features, labels, settings, np.random.default_rng(0)))
    return _reader(replace(model, perceptron=network))


def _second_network(model: Model, features: Floats, labels: NDArray[np.intp], generations: int) -> Reader:
    """A new GANN for the book's own characters. It has half the say in sharing out what the shipped one gives them."""
    taught, numbers = np.unique(labels, return_inverse=True)
    own, _ = train(features, numbers, parse_settings({"genetic": {"generations": generations}}))

    def read(crops: NDArray[np.uint8]) -> list[str]:
        described = model.describe(crops)
        chances = _chances(model.scores(described))
        shared_out = chances[:, taught].sum(axis=1, keepdims=True) * _chances(own.logits(described))
        chances[:, taught] = (chances[:, taught] + shared_out) / 2
        return [model.classes[number] for number in chances.argmax(axis=1)]

    return read


def _error_rate(read: Reader, rest: Lessons) -> float:
    pairs = zip(read(rest.load_crops()), rest.labels, strict=True)
    return float(np.mean([found != true and not lexicon().are_variants(found, true) for found, true in pairs]))


def main() -> None:
    model, pages = classifier(None), _labelled_pages()
    lessons, rest = lessons_from(pages[:TAUGHT_PAGES], model), lessons_from(pages[TAUGHT_PAGES:], model)
    numbers = {character: number for number, character in enumerate(model.classes)}
    known = [row for row, label in enumerate(lessons.labels) if label in numbers]
    features = model.describe(lessons.load_crops()[known])
    labels = np.array([numbers[lessons.labels[row]] for row in known])
    readers = {
        "untaught": _reader(model),
        "closed form, as `nomread train` does": _reader(adapt(model, lessons)),
        "the shipped perceptron trained further": _trained_further(model, features, labels),
        "a second network, from a genetic start": _second_network(model, features, labels, generations=8),
        "a second network, from a random start": _second_network(model, features, labels, generations=0),
    }
    for name, read in readers.items():
        print(f"{name}: {_error_rate(read, rest):.2%} of {len(rest.labels):,} glyphs misread")


if __name__ == "__main__":
    main()
