"""What a user sees of a run: a progress bar, a line for each fault, and a summary."""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from nomread.batch.report import Outcome
from nomread.document.names import REPORT

if TYPE_CHECKING:
    from nomread.batch.run import Run


def progress_bar() -> Progress:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal)


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _summary(outcomes: Sequence[Outcome], seconds: float, folder: Path) -> str:
    pages = [outcome for outcome in outcomes if outcome.kind == "page"]
    parts = []
    for noun, group in (("page", pages), ("book file", [outcome for outcome in outcomes if outcome.kind == "book"])):
        if group:
            counts = ", ".join(f"{count} {status}" for status, count in Counter(o.status for o in group).most_common())
            parts.append(f"{len(group)} {noun}{'s' * (len(group) != 1)}: {counts}.")
    if characters := sum(page.characters for page in pages):
        confidence = sum(page.characters * (page.confidence or 0) for page in pages) / characters
        parts.append(f"{characters:,} characters, mean confidence {confidence:.0%}.")
    if changed := sum(page.changed for page in pages):
        parts.append(f"{changed:,} of them changed.")
    if warned := sum(bool(page.warnings) for page in pages):
        parts.append(f"{warned} page{'s have' if warned > 1 else ' has'} warnings, listed in {REPORT}.")
    return " ".join([*parts, f"{seconds:.1f} s. Results are in {_short(folder)}"])


def follow(run: Run) -> None:
    began, outcomes = time.monotonic(), []
    try:
        with progress_bar() as progress:
            bar = progress.add_task("Pages", total=run.page_count)
            for outcome in run.outcomes():
                outcomes.append(outcome)
                progress.advance(bar, outcome.kind == "page")
                if outcome.cause:
                    page = f", page {outcome.number}" if outcome.number else ""
                    progress.console.print(f"{_short(outcome.source)}{page}: {outcome.cause}")
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command will do what is left.", err=True)
        raise typer.Exit(130) from None
    finally:
        typer.echo(_summary(outcomes, time.monotonic() - began, run.output), err=True)
        run.finish(outcomes)
    if any(outcome.status == "failed" for outcome in outcomes):
        raise typer.Exit(1)
