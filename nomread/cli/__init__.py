"""The command line. Commands import what they need when they run, so that `--help` stays quick."""

import io
import os
import sys


def main(arguments: list[str] | None = None) -> None:
    from nomread.cli.app import app
    from nomread.document.errors import NomreadError, cause_of
    from nomread.document.garbage import collect_seldom
    from nomread.document.logs import log

    collect_seldom()
    # Windows would otherwise encode redirected output in a code page that has no Nôm.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="nomread")
    except NomreadError as error:
        log.debug("stopped by an error", exc_info=True)
        print(f"nomread: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except OSError as error:
        print(
            "nomread:",
            f"{os.fsdecode(error.filename)}: {cause_of(error)}" if error.filename else cause_of(error),
            file=sys.stderr,
        )
        sys.exit(1)


def start_screen() -> None:
    """`nomread-app`, which needs no arguments and so starts by a double-click."""
    main(["review", *sys.argv[1:]])
