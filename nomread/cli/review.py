"""`nomread review`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from nomread.cli import options
from nomread.document.errors import UsageError, cause_of


def review(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of results.")],
    font: Annotated[Path | None, Option(exists=True, dir_okay=False, help="A Nôm font to show the text in.")] = None,
    model: options.ModelFolder = None,
    dictionary: options.Dictionaries = None,
    use: options.Use = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, Option(help="Open the page in a browser.")] = True,
    verbose: options.Verbose = False,
) -> None:
    """Proofread in a browser. Every edit is saved at once."""
    import logging
    import socket
    import threading
    import webbrowser

    from werkzeug.serving import make_server

    from nomread.review.proofreading import Proofreading
    from nomread.review.secret import BehindSecret
    from nomread.review.server import create_app

    settings = options.make_settings(use, plugin, plugin_settings, model=model, dictionaries=dictionary)
    proofreading = Proofreading(folder.resolve(), settings)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise UsageError(f"cannot listen on port {port}: {cause_of(error)}") from None
    with listener:
        guarded = BehindSecret(create_app(proofreading, font and font.resolve()))
        server = make_server("127.0.0.1", port, guarded, threaded=True, fd=listener.fileno())
        host = f"http://127.0.0.1:{listener.getsockname()[1]}"
        threading.Thread(target=proofreading.warm_up, daemon=True).start()
        if browser:
            threading.Thread(target=webbrowser.open, args=[host + guarded.one_time_path()], daemon=True).start()
        echo(f"Proofreading at {host}{guarded.path} (Ctrl-C stops)", err=True)
        server.serve_forever()  # returns at Ctrl-C
    for outcome in proofreading.refresh_books():
        if outcome.cause:
            echo(f"{outcome.source}: {outcome.cause}", err=True)
