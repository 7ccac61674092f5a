"""`nomread train`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, echo

from nomread.cli import options
from nomread.document.errors import UsageError

if TYPE_CHECKING:
    from nomread.teaching.examples import Found
    from nomread.teaching.teacher import Teacher


def train(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Pages with their text, or glyph images.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the model goes.")],
    settings_file: Annotated[
        Path | None, Option("--settings", metavar="FILE.toml", help="GANN settings, for glyph images.")
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a model that is already in DIR.")] = False,
    use: options.Use = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    verbose: options.Verbose = False,
) -> None:
    """Make a model for `nomread read --model`.

    Pages teach the shipped model your book: results that were checked, collated or corrected in another program;
    scans with a .txt transcription beside each; or a book and one file with its whole text. A folder of glyph images,
    a subfolder a class, trains a new GANN classifier.
    """
    from nomread.plugin.registry import Registry
    from nomread.results.store import Store
    from nomread.teaching.examples import find_examples
    from nomread.teaching.from_glyphs import is_glyph_folder
    from nomread.teaching.teacher import Teacher

    if (output / "model.json").exists() and not overwrite:
        raise UsageError(f"{output} already holds a model; choose another folder, or pass --overwrite")
    with closing(Store(Registry(options.make_settings(use, plugin, plugin_settings)))) as store:
        found = find_examples(inputs, store)
        if found.examples or found.books or found.faults:
            if settings_file:
                raise UsageError("--settings is for glyph images, and these inputs are pages")
            return _teach(Teacher(store), found, output)
    for folder in inputs:
        if not is_glyph_folder(folder):
            raise UsageError(
                f"{folder}: nothing to learn from. Mark pages as checked in `nomread review`, put a .txt"
                " transcription beside each scan, name the book's edition too,"
                " or give a subfolder of glyph images for each character"
            )
    _train_classifier(inputs, settings_file, output)


def _teach(teacher: Teacher, found: Found, output: Path) -> None:
    from nomread.cli.progress import progress_bar
    from nomread.stages.models import classifier

    failed = False
    with progress_bar() as progress:
        for message, is_fault in teacher.study(found, lambda pages: progress.track(pages, description="Pages")):
            progress.console.print(f"{message}; left out")
            failed |= is_fault
    lessons = teacher.lessons()
    lessons.save(output)
    classifier(output)  # learns the glyphs now, and keeps that for whoever loads the model
    echo(
        f"Learnt {len(lessons.labels):,} glyphs ({len(lessons.syllables):,} by their reading alone;"
        f" {len(teacher.new_characters(lessons))} new to nomread)"
        f" from {len(teacher.pages)} of {teacher.offered + len(found.faults)} pages. Use it with --model {output}",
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
    if failed:
        raise Exit(1)


def _train_classifier(inputs: list[Path], settings_file: Path | None, output: Path) -> None:
    from nomread.cli.progress import progress_bar
    from nomread.gann.settings import TrainingSettings, load_settings
    from nomread.teaching.from_glyphs import train_classifier

    settings = load_settings(settings_file) if settings_file else TrainingSettings()
    with progress_bar() as progress:
        bars = {
            "genetic": progress.add_task("genetic", total=settings.genetic.generations),
            "descent": progress.add_task("descent", total=settings.descent.epochs),
        }

        def show(phase: str, step: int, error: float) -> None:
            progress.update(bars[phase], completed=step, description=f"{phase}, error {error:.4f}")

        trained = train_classifier(inputs, settings, output, show)
    echo(
        f"{trained.glyphs:,} glyphs in {trained.classes:,} classes. "
        f"Stopped by {trained.history.stopped_by}, after {len(trained.history.training)} epochs.",
        err=True,
    )
    for name, (count, right) in trained.accuracy.items():
        echo(f"Right on {count:,} {name} glyphs: {right:.1%}", err=True)
    echo(f"The model and a plot of its training are in {output}", err=True)
