"""`nomread triage`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from nomread.cli import options

_FILE = "nomread-triage.html"


def triage(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of results, with any number of books.")],
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help=f"[default: DIR/{_FILE}]")] = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    verbose: options.Verbose = False,
) -> None:
    """Write one HTML page that ranks the books and pages by their expected errors and warnings."""
    from nomread.batch.triage import write_triage
    from nomread.plugin.registry import Registry
    from nomread.results.store import Store

    with closing(Store(Registry(options.make_settings(None, plugin, plugin_settings)))) as store:
        total = write_triage(store, folder, output or folder / _FILE)
    echo(f"{total.pages:,} pages, about {total.rate:.1%} errors. See {output or folder / _FILE}", err=True)
