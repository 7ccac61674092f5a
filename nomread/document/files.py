"""Reading users' text files, and writing files so that a crash never leaves half of one."""

import hashlib
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from nomread.document.errors import InputError, OutputError, UsageError, cause_of
from nomread.document.numerals import NUMERALS, number_in

_PARTS = "上中下"
_NUMBER = re.compile(rf"(\d+|[{NUMERALS}]+|(?<=[卷巻冊册集編之])[{_PARTS}])")


def decode_text(data: bytes, name: object) -> str:
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise InputError(name, "not UTF-8 text; save it as UTF-8") from None


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(path, cause_of(error)) from None


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise UsageError(f"{path}: {cause_of(error)}") from None


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def stamp(path: Path) -> tuple[int, ...]:
    """Numbers that change whenever the file at a path does, its size first.

    Size and time alone would not do: the masters of one book often share both, and renumbering swaps them.
    """
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


@lru_cache(maxsize=64)
def _digest_at(path: Path, when: tuple[int, ...]) -> str:
    return digest(path)


def remembered_digest(path: Path) -> str:
    """For large files that are asked about again and again, such as a PDF for each of its pages."""
    return _digest_at(path, stamp(path))


def _pieces(name: str) -> list[str | int]:
    """Text and numbers by turns."""
    pieces: list[str | int] = list(_NUMBER.split(name.casefold()))
    for place in range(1, len(pieces), 2):
        run = str(pieces[place])
        pieces[place] = int(run) if run.isdecimal() else _PARTS.find(run) + 1 or number_in(run) or 0
    return pieces


def natural_order(path: Path) -> list[tuple[list[str | int], str]]:
    """A sort key that puts 2 before 10, 卷二 before 卷十, and 卷中 before 卷下."""
    return [(_pieces(part), part) for part in path.parts]


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Blame `path` for a full disk or the like. A fault of some other file that the block reads stays that file's."""
    try:
        yield
    except OSError as error:
        named = Path(os.fsdecode(error.filename)) if isinstance(error.filename, str | bytes | Path) else path
        if named not in (path, _scratch(path), *path.parents):
            raise
        raise OutputError(f"cannot write {path}: {cause_of(error)}") from error


def _scratch(path: Path) -> Path:
    return path.with_name(f".{path.name}.part")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` once the block has written it whole.

    Its name is fixed, so the next attempt clears away what a killed process left.
    """
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield _scratch(path)
            _scratch(path).replace(path)
        finally:
            _scratch(path).unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, durable: bool = False) -> None:
    """A `durable` file reaches the disk before it replaces the old one, so that a power cut cannot empty it."""
    with replacing(path) as scratch:
        scratch.write_bytes(data)
        if durable:
            with scratch.open("r+b") as file:
                os.fsync(file)
