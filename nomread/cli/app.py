"""The list of commands."""

from typing import Annotated

import typer

from nomread.cli import (
    edition,
    evaluate,
    export,
    font,
    options,
    plugins,
    read,
    review,
    search,
    train,
    transliterate,
    triage,
)
from nomread.version import VERSION

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (
    read.read,
    read.convert,
    transliterate.transliterate,
    search.search,
    review.review,
    edition.collate,
    edition.book,
    train.train,
    triage.triage,
    evaluate.evaluate,
    export.export,
    font.font,
    plugins.plugins,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"nomread {VERSION}")
        raise typer.Exit


@app.callback()
def nomread(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
    verbose: options.Verbose = False,
) -> None:
    """Read scanned Hán-Nôm books, with a Quốc ngữ reading for each character."""
