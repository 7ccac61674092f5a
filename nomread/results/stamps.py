"""A quick way to tell which pages of a results folder have changed, without opening any."""

import os
from collections.abc import Iterator
from pathlib import Path

from nomread.document.names import CORRECTABLE, RECORD, SET_ASIDE, TEXT, printable

_SUFFIXES = (RECORD, *CORRECTABLE)


def _stamps(folder: Path, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    """The name of each page, with the suffix and the stamp of one of its files."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name[0] == "." or entry.name == SET_ASIDE:
                continue
            if entry.name.endswith(_SUFFIXES) and entry.is_file():
                suffix, status = next(filter(entry.name.endswith, _SUFFIXES)), entry.stat()
                yield (
                    prefix + entry.name[: -len(suffix)],
                    suffix,
                    f"{status.st_size},{status.st_mtime_ns},{status.st_ino}",
                )
            elif entry.is_dir(follow_symlinks=False):
                yield from _stamps(Path(entry.path), f"{prefix}{entry.name}/")


def page_stamps(folder: Path) -> dict[str, tuple[str, str]]:
    """By its printable name, each page's real name and a stamp that changes with any of its files."""
    files: dict[str, dict[str, str]] = {}
    for name, suffix, stamp in _stamps(folder):
        files.setdefault(name, {})[suffix] = stamp
    return {printable(name): (name, repr(sorted(own.items()))) for name, own in files.items() if own.keys() != {TEXT}}
