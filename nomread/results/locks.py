"""Locks that let commands, workers and the proofreading server share a results folder.

They are the operating system's, so a process that is killed leaves none behind.
"""

import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock

from nomread.document.files import writing
from nomread.document.names import RECEIPTS, printable

Kind = Literal["plan", "book", "page"]
"""Whoever holds more than one lock takes them in this order, and only one of each kind."""

_LOCKS_OF_A_KIND = 16
"""Names share this many lock files in a folder: enough that workers seldom wait, without a file for every page."""
_POLL_SECONDS = 0.003


def _lock_file(path: Path, kind: Kind) -> Path:
    name = unicodedata.normalize("NFC", printable(path.name)).casefold()
    return path.parent / RECEIPTS / f"{kind}-{zlib.crc32(name.encode()) % _LOCKS_OF_A_KIND}.lock"


@contextmanager
def locked(path: Path, kind: Kind = "page") -> Iterator[None]:
    file = _lock_file(path, kind)
    with ExitStack() as stack:
        with writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(file).acquire(poll_interval=_POLL_SECONDS))
        yield


@contextmanager
def locked_to_read(stem: Path) -> Iterator[None]:
    """Results on a disc or a read-only share cannot be locked, and nobody is writing to a folder with no receipts."""
    file = _lock_file(stem, "page")
    with ExitStack() as stack:
        if file.parent.is_dir():
            with suppress(OSError):
                stack.enter_context(FileLock(file).acquire(poll_interval=_POLL_SECONDS))
        yield
