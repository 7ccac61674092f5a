"""`nomread review`."""

import signal
import threading
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from nomread.cli import options
from nomread.document.errors import UsageError

_STOPPING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Ctrl-C, a shutdown, and a terminal or a Windows console that is closed."""
_POLL_SECONDS = 0.2


def _stop_on_signals() -> threading.Event:
    stop = threading.Event()
    for name in _STOPPING_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: threading.Thread(target=stop.set).start())
    return stop


def review(
    folder: Annotated[Path | None, Argument(metavar="[DIR]", help="A folder of results.")] = None,
    font: Annotated[Path | None, Option(exists=True, dir_okay=False, help="A Nôm font to show the text in.")] = None,
    model: options.ModelFolder = None,
    dictionary: options.Dictionaries = None,
    use: options.Use = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    port: Annotated[int | None, Option(min=0, max=65535, help="0 takes any free port.")] = None,
    browser: Annotated[bool, Option(help="Open the page in a browser.")] = True,
    verbose: options.Verbose = False,
) -> None:
    """Work in a browser: read, proofread, teach, collate and download. Without DIR, it shows your own books."""
    stop = _stop_on_signals()
    import webbrowser

    from nomread.pipeline.readings import transliterate_plain
    from nomread.plugin.registry import Registry
    from nomread.results.stamps import page_stamps
    from nomread.review.library import Library
    from nomread.review.serving import Server, only_start_screen, running_addresses
    from nomread.stages.models import classifier

    settings = options.make_settings(use, plugin, plugin_settings, model=model, dictionaries=dictionary)
    (registry := Registry(settings)).set_up()
    if folder and not (folder.is_dir() and page_stamps(folder)):
        raise UsageError(f"{folder}: no stored results; `nomread read` makes them")
    with nullcontext(lambda address: None) if folder else only_start_screen() as leave_address:
        if leave_address is None:
            address, for_browser = running_addresses()
            echo(f"nomread is already at {address}", err=True)
            if browser:
                webbrowser.open(for_browser)
            return
        library = Library(settings, folder and folder.resolve())
        if folder:
            library.workspace(library.keys()[0])  # finishes an action that a kill interrupted
        server = Server(library, font and font.resolve(), port, stop)
        try:
            leave_address(server.address)
            if browser:
                threading.Thread(target=webbrowser.open, args=[server.one_time_address()], daemon=True).start()
            echo(f"Proofreading at {server.address} (Ctrl-C stops)", err=True)
            # The first edit should not wait for the tables and the classifier.
            transliterate_plain([["一"]], registry)
            classifier(settings.model)
            while not stop.wait(_POLL_SECONDS):  # Windows delivers no signal during a wait
                pass
        finally:
            with suppress(OSError):  # the terminal may have gone
                echo("Stopping, once the book files are up to date…", err=True)
            problems = server.close()
    for name, cause in problems:
        with suppress(OSError):
            echo(f"{name}: {cause}", err=True)
