"""`nomread export`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from nomread.cli import options


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of results.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new or empty folder for the images.")],
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    verbose: options.Verbose = False,
) -> None:
    """Write labelled images of the glyphs and lines of checked pages, to train other recognisers on."""
    from nomread.plugin.registry import Registry
    from nomread.results.store import Store
    from nomread.teaching.export import export_images

    with closing(Store(Registry(options.make_settings(None, plugin, plugin_settings)))) as store:
        exported = export_images(store, folder, output)
    for fault in exported.faults:
        echo(f"{fault}; left out", err=True)
    echo(
        f"{exported.glyphs:,} glyphs and {exported.lines:,} lines of {exported.pages:,} pages are in {output}", err=True
    )
    if exported.faults:
        raise Exit(1)
