"""`nomread train`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, echo

from nomread.document.errors import InputError, NomreadError, UsageError
from nomread.document.files import write_atomically
from nomread.document.names import RECORD
from nomread.document.settings import Limits, Settings

if TYPE_CHECKING:
    from nomread.inputs.opener import Opener
    from nomread.teaching.examples import Example


def train(
    inputs: Annotated[
        list[Path], Argument(metavar="INPUT...", help="Proofread or transcribed pages, or glyph images.")
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the model goes.")],
    settings_file: Annotated[
        Path | None, Option("--settings", metavar="FILE.toml", help="GANN settings, for glyph images.")
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a model that is already in DIR.")] = False,
) -> None:
    """Make a model for `nomread read --model`.

    Pages teach the shipped model your book: results marked as checked, corrected ALTO or PAGE files, or scans with a
    .txt transcription beside each. A folder of glyph images, a subfolder a class, trains a new GANN classifier.
    """
    from nomread.inputs.opener import Opener
    from nomread.plugin.registry import Registry
    from nomread.teaching.examples import find_examples

    if (output / "model.json").exists() and not overwrite:
        raise UsageError(f"{output} already holds a model; choose another folder, or pass --overwrite")
    with closing(Opener(Registry(Settings()).readers(), Limits())) as opener:
        if examples := find_examples(inputs, opener):
            if settings_file:
                raise UsageError("--settings is for glyph images, and these inputs are pages")
            return _teach(examples, opener, output)
    for folder in inputs:
        if not folder.is_dir() or any(folder.rglob(f"*{RECORD}")) or not any(folder.glob("[!.]*/*")):
            raise UsageError(
                f"{folder}: nothing to learn from. Mark pages as checked in `nomread review`, put a .txt"
                " transcription beside each scan, or give a subfolder of glyph images for each character"
            )
    _train_classifier(inputs, settings_file, output)


def _teach(examples: "list[Example]", opener: "Opener", output: Path) -> None:
    from nomread.cli.progress import progress_bar
    from nomread.stages.models import classifier
    from nomread.teaching.teacher import Teacher

    teacher = Teacher(opener)
    with progress_bar() as progress:
        for example in progress.track(examples, description="Pages"):
            try:
                if not teacher.study(example):
                    page = f"page {example.number} " if example.number else ""
                    raise InputError(example.image, f"{page}does not match its transcription")
            except InputError as fault:
                progress.console.print(f"{fault}; left out")
    if not teacher.pages:
        raise NomreadError("no page could be learnt from")
    lessons = teacher.lessons()
    lessons.save(output)
    new = set(lessons.labels) - set(classifier(None).classes)
    echo(
        f"Learnt {len(lessons.labels):,} glyphs of {len(set(lessons.labels)):,} characters ({len(new)} new to nomread)"
        f" from {len(teacher.pages)} of {len(examples)} pages. Use it with --model {output}",
        err=True,
    )
    if trial := teacher.trial():
        before, after = trial
        echo(f"Pages held back for a trial: {before.pages}", err=True)
        for unit, old, now in (
            ("character", before.characters, after.characters),
            ("syllable", before.syllables, after.syllables),
        ):
            if old.length:
                echo(f"  {unit} errors: {old.value:.1%} before, {now.value:.1%} after", err=True)
    else:
        echo("With two pages or more, the gain would be measured too.", err=True)
    if len(teacher.pages) < len(examples):
        raise Exit(1)


def _train_classifier(inputs: list[Path], settings_file: Path | None, output: Path) -> None:
    import numpy as np

    from nomread.cli.progress import progress_bar
    from nomread.gann import trainer
    from nomread.gann.features import glyph_features
    from nomread.gann.model import Model
    from nomread.gann.plot import plot
    from nomread.gann.settings import TrainingSettings, load_settings
    from nomread.inputs.glyph_folder import read_glyph_folder

    settings = load_settings(settings_file) if settings_file else TrainingSettings()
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
