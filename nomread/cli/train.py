"""`nomread train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from nomread.errors import UsageError
from nomread.files import write_atomically


def train(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Folders of glyph images, a subfolder a class.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the model goes.")],
    settings_file: Annotated[Path | None, Option("--settings", metavar="FILE.toml", help="Training settings.")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a model that is already in DIR.")] = False,
) -> None:
    """Train a GANN classifier, for `nomread read --model`."""
    import numpy as np

    from nomread.cli.progress import progress_bar
    from nomread.gann import trainer
    from nomread.gann.features import glyph_features
    from nomread.gann.model import Model
    from nomread.gann.plot import plot
    from nomread.gann.settings import TrainingSettings, load_settings
    from nomread.glyph_folder import read_glyph_folder

    settings = load_settings(settings_file) if settings_file else TrainingSettings()
    if (output / "model.json").exists() and not overwrite:
        raise UsageError(f"{output} already holds a model; choose another folder, or pass --overwrite")
    folders = [read_glyph_folder(folder) for folder in inputs]
    crops = np.concatenate([own for own, _ in folders])
    classes, labels = np.unique([label for _, own in folders for label in own], return_inverse=True)
    if len(classes) < 2:
        raise UsageError(f"{inputs[0]}: training needs at least two classes, each in a subfolder of its own")
    output.mkdir(parents=True, exist_ok=True)
    features = glyph_features(settings.features, crops)
    kept, held = trainer.hold_back(labels, settings.validation, np.random.default_rng(settings.seed))
    with progress_bar() as progress:
        bars = {
            "genetic": progress.add_task("genetic", total=settings.genetic.generations),
            "descent": progress.add_task("descent", total=settings.descent.epochs),
        }

        def show(phase: str, step: int, error: float) -> None:
            progress.update(bars[phase], completed=step, description=f"{phase}, error {error:.4f}")

        perceptron, history = trainer.train(
            features[kept], labels[kept], settings, (features[held], labels[held]), progress=show
        )
    Model(classes.tolist(), perceptron, settings.features).save(output)
    write_atomically(output / "training.svg", plot(history))
    write_atomically(output / "settings.json", settings.model_dump_json(indent=2).encode())
    echo(
        f"{len(labels):,} glyphs in {len(classes):,} classes. "
        f"Stopped by {history.stopped_by}, after {len(history.training)} epochs.",
        err=True,
    )
    for name, rows in (("training", kept), ("validation", held)):
        if len(rows):
            right = trainer.accuracy(perceptron, features[rows], labels[rows])
            echo(f"Right on {len(rows):,} {name} glyphs: {right:.1%}", err=True)
    echo(f"The model and a plot of its training are in {output}", err=True)
