"""Reading users' text files, and writing files so that a crash never leaves half of one."""

import hashlib
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nomread.document.errors import InputError, UsageError, cause_of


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


def natural_order(path: Path) -> list[tuple[list[str | int], str]]:
    """A sort key that puts 2 before 10."""
    return [
        ([int(run) if index % 2 else run for index, run in enumerate(re.split(r"(\d+)", part.casefold()))], part)
        for part in path.parts
    ]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` once the block has written it whole.

    Its name is fixed, so the next attempt clears away what a killed process left.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.part")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)
