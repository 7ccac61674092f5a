"""Running the application on the loopback address, and stopping it without losing anything."""

import logging
import os
import socket
import threading
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from flask import Response, jsonify
from waitress.server import create_server
from waitress.wasyncore import close_all

from nomread.document.errors import UsageError, cause_of
from nomread.review.library import MAX_UPLOAD_BYTES, Library, home
from nomread.review.secret import BehindSecret
from nomread.review.server import create_app

_USUAL_PORT = 47318
"""On the same port, a tab that was open before a restart can carry on, and the browser keeps its unsaved edits."""
_THREADS = 8
_SECONDS_TO_FINISH = 600


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server(("127.0.0.1", _USUAL_PORT))
    try:
        return socket.create_server(("127.0.0.1", port or 0))
    except OSError as error:
        raise UsageError(f"cannot listen on port {port}: {cause_of(error)}") from None


class Server:
    def __init__(self, library: Library, font: Path | None, port: int | None, stop: threading.Event) -> None:
        """The page's Quit button sets `stop`."""
        listener, app = _listen(port), create_app(library, font)
        self._library, self._guarded = library, BehindSecret(app)
        self._host = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.address = self._host + self._guarded.path

        @app.post("/api/quit")
        def quit_() -> Response:
            stop.set()
            return jsonify()

        @app.post("/api/ticket")
        def ticket() -> str:
            return self.one_time_address()

        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server: Any = create_server(
            self._guarded, sockets=[listener], threads=_THREADS, max_request_body_size=MAX_UPLOAD_BYTES
        )
        self._loop = threading.Thread(target=self._server.run, daemon=True)
        self._loop.start()

    def one_time_address(self) -> str:
        return self._host + self._guarded.one_time_path()

    def close(self) -> list[tuple[str, str]]:
        """Requests that have begun are finished. Returns the files that could not be brought up to date."""
        self._server.task_dispatcher.shutdown(timeout=_SECONDS_TO_FINISH)
        self._server.trigger.pull_trigger(lambda: close_all(self._server._map))
        self._loop.join()
        return self._library.close()


@contextmanager
def only_start_screen() -> Iterator[Callable[[str], None] | None]:
    """Gives a way to leave our address for a second start, or None if another process has the start screen."""
    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    path, lock = home() / "address", FileLock(home() / "address.lock")

    def leave(address: str) -> None:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="ascii") as file:
            file.write(address)

    try:
        lock.acquire(blocking=False)
    except Timeout:
        yield None
        return
    try:
        path.unlink(missing_ok=True)
        yield leave
    finally:
        path.unlink(missing_ok=True)
        lock.release()


def running_addresses() -> tuple[str, str]:
    """Those of the start screen that is already open: its own, and one for a browser's command line."""
    try:
        address = (home() / "address").read_text(encoding="ascii")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{address}api/ticket", data=b"", timeout=10) as answer:
            return address, answer.read().decode()
    except OSError, ValueError:
        raise UsageError("nomread is just starting or stopping; try again in a moment") from None
