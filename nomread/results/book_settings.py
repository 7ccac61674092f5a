"""What a user has said about the books of a results folder: titles, order and folios. docs/formats.md describes it."""

import json
from collections.abc import Set
from dataclasses import asdict, dataclass, field
from pathlib import Path

from nomread.document.description import Description
from nomread.document.errors import InputError, NomreadError, cause_of
from nomread.document.files import read_text, write_atomically
from nomread.document.names import BOOK_SETTINGS
from nomread.edition.folios import side_named
from nomread.results.locks import locked

FORMAT, FORMAT_VERSION = "nomread-books", 1


@dataclass(frozen=True)
class FolioStart:
    """A label that the user gave to a page. The page is known by its scan, or by its name if it was scanned again."""

    label: str
    page: str
    scan: str
    number: int | None


@dataclass(frozen=True)
class BookSettings:
    name: str = ""
    scans: tuple[str, ...] = ()
    """The start of each scan's hash, by which the book is known again under another name."""
    title: str = ""
    reversed: bool = False
    starts: tuple[FolioStart, ...] = ()
    description: Description = field(default_factory=Description)
    copied: bool = False
    """They came with `convert` from another folder, and follow that folder's."""


def load_settings(folder: Path) -> list[BookSettings]:
    if not (path := folder / BOOK_SETTINGS).exists():
        return []
    from pydantic import TypeAdapter

    try:
        content = json.loads(read_text(path))
        if (content["format"], content["version"]) != (FORMAT, FORMAT_VERSION):
            raise InputError(path, f"{content['format']} version {content['version']} needs a newer nomread")
        books = TypeAdapter(list[BookSettings]).validate_python(content["books"])
        for start in (start for book in books for start in book.starts):
            side_named(start.label)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, NomreadError) as error:
        raise InputError(path, f"damaged: {cause_of(error)}") from None
    return books


def settings_for(name: str, scans: Set[str], known: list[BookSettings], names_in_use: Set[str]) -> BookSettings:
    """Those of the same name and scans; else of a renamed book with these scans; else of the same name."""
    same_scans = [own for own in known if not scans.isdisjoint(own.scans)]
    fitting = [own for own in same_scans if own.name == name]
    fitting += [own for own in same_scans if own.name not in names_in_use]
    fitting += [own for own in known if own.name == name]
    return next(iter(fitting), BookSettings())


def save_settings(folder: Path, old: BookSettings, new: BookSettings) -> None:
    with locked(folder / BOOK_SETTINGS, "plan"):
        books = [*(own for own in load_settings(folder) if own.name not in (old.name, new.name)), new]
        content = {"format": FORMAT, "version": FORMAT_VERSION, "books": list(map(asdict, books))}
        text = json.dumps(content, ensure_ascii=False, indent=1)
        write_atomically(folder / BOOK_SETTINGS, text.encode(errors="backslashreplace"), durable=True)
