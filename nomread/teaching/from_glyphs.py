"""Training a new GANN classifier on folders of glyph images."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nomread.document.errors import UsageError
from nomread.document.files import write_atomically
from nomread.document.names import RECORD
from nomread.gann import trainer
from nomread.gann.features import glyph_features
from nomread.gann.model import Model
from nomread.gann.settings import TrainingSettings
from nomread.inputs.glyph_folder import read_glyph_folder
from nomread.teaching.plot import plot


@dataclass(frozen=True)
class Trained:
    glyphs: int
    classes: int
    history: trainer.History
    accuracy: dict[str, tuple[int, float]]
    """For "training" and "validation", the number of glyphs and the share that the model gets right."""


def is_glyph_folder(folder: Path) -> bool:
    return folder.is_dir() and not any(folder.rglob(f"*{RECORD}")) and any(folder.glob("[!.]*/*"))


def train_classifier(
    folders: Sequence[Path], settings: TrainingSettings, output: Path, progress: trainer.Progress
) -> Trained:
    """Writes the model to `output`, with its settings and a plot of its training."""
    contents = [read_glyph_folder(folder) for folder in folders]
    crops = np.concatenate([own for own, _ in contents])
    classes, labels = np.unique([label for _, own in contents for label in own], return_inverse=True)
    if len(classes) < 2:
        raise UsageError(f"{folders[0]}: training needs at least two classes, each in a subfolder of its own")
    output.mkdir(parents=True, exist_ok=True)
    features = glyph_features(settings.features, crops)
    kept, held = trainer.hold_back(labels, settings.validation, np.random.default_rng(settings.seed))
    validation = (features[held], labels[held])
    perceptron, history = trainer.train(features[kept], labels[kept], settings, validation, progress=progress)
    Model(classes.tolist(), perceptron, settings.features).save(output)
    write_atomically(output / "training.svg", plot(history))
    write_atomically(output / "settings.json", settings.model_dump_json(indent=2).encode())
    accuracy = {
        name: (len(rows), trainer.accuracy(perceptron, features[rows], labels[rows]))
        for name, rows in (("training", kept), ("validation", held))
        if len(rows)
    }
    return Trained(len(labels), len(classes), history, accuracy)
