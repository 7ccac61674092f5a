"""The files that cover a whole book."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from nomread.document.errors import InputError
from nomread.document.files import digest, replacing
from nomread.document.names import RECEIPTS
from nomread.document.page import Page
from nomread.plugin.file_types import Book, BookWriter, Result
from nomread.results.books import StoredBook, folios_of
from nomread.results.listing import link_of, relative_source
from nomread.results.locks import locked
from nomread.results.receipts import BOOK, Files, State
from nomread.results.store import Store
from nomread.version import VERSION

_PLACEHOLDER_SIZE = (1240, 1754)


def book_files(folder: Path) -> list[Files]:
    """The whole-book files that nomread has written in a folder, and that are still there."""
    found = (Files(folder / path.stem, BOOK) for path in sorted((folder / RECEIPTS).glob(f"*{BOOK}")))
    return [files for files in found if files.stem.is_file()]


def is_book_file(path: Path) -> bool:
    """Whether nomread wrote it, and nobody has changed it."""
    files = Files(path, BOOK)
    return files.has_receipt and files.state("") is not State.EDITED


def remove_book_file(path: Path) -> None:
    """Delete a file that the same book's file under another name has replaced, unless someone has changed it."""
    with locked(path, "book"):
        if (files := Files(path, BOOK)).state("") is not State.EDITED:
            path.unlink(missing_ok=True)
            files.receipt_path.unlink(missing_ok=True)


def _placeholder(store: Store, stem: Path, fault: str, size: tuple[int, int]) -> Result:
    link, files = link_of(stem), Files(stem)
    source = relative_source(link.source, stem.parent) if link and link.source else stem.name
    files.receipt.fault = files.receipt.fault or fault
    return store.result(Page(source, *size, number=link.number if link else None, scan_sha256="unread"), files)


def _unlabelled(
    store: Store, stems: tuple[Path, ...], needs: tuple[str, ...], faults: list[InputError]
) -> Iterator[Result]:
    size = _PLACEHOLDER_SIZE
    for stem in stems:
        try:
            with store.open(stem) as stored:
                if stored.page and any(stored.files.state(s) in (State.MISSING, State.OUTDATED) for s in needs):
                    stored.save(stored.page, needs)
        except InputError as fault:
            faults.append(fault)
            yield _placeholder(store, stem, fault.cause, size)
            continue
        if stored.page:
            size = stored.page.width, stored.page.height
            yield store.result(stored.page, stored.files)
        else:
            yield _placeholder(store, stem, "no result", size)


def _results(store: Store, book: StoredBook, needs: tuple[str, ...], faults: list[InputError]) -> Iterator[Result]:
    for result, folios in zip(_unlabelled(store, book.stems, needs, faults), folios_of(store, book), strict=True):
        yield replace(result, folios=folios.labels)


def _contents(store: Store, book: StoredBook) -> str:
    """A hash of everything that the book's files are made from."""
    pages = [
        (files.stem.name, files.receipt.image, files.receipt.fault, files.revision())
        for files in map(Files, book.stems)
    ]
    return hashlib.sha256(
        ascii([VERSION, store.registry.fingerprint(), book.title, book.settings, pages]).encode()
    ).hexdigest()


class Written(NamedTuple):
    faults: list[InputError]
    """Those of the pages that the file holds only a place for."""
    remarks: list[str]


def write_copy(
    store: Store, book: StoredBook, writer: BookWriter, path: Path, count: Callable[[int], None] = lambda done: None
) -> Written:
    """A file that is not kept up to date."""
    written, about = Written([], []), book.settings.description
    needs = store.page_suffixes([*writer.needs, *(writer.needs_online if about.base_url else ())])

    def results() -> Iterator[Result]:
        for done, result in enumerate(_results(store, book, needs, written.faults), 1):
            yield result
            count(done)

    writer.write(
        Book(book.title, book.folder, results, book.settings.reversed, book.name, about, written.remarks.append), path
    )
    return written


def write_book(store: Store, book: StoredBook, writer: BookWriter) -> tuple[State, Written]:
    """Returns the state that the file was in, and what there is to say of writing it."""
    target = book.target(writer.suffix)
    with locked(target, "book"):
        files, contents = Files(target, BOOK), _contents(store, book)
        if (state := files.state("")) is State.CURRENT and files.receipt.settings != contents:
            state = State.OUTDATED
        if state in (State.CURRENT, State.EDITED):
            return state, Written([], [])
        with replacing(target) as scratch:
            written = write_copy(store, book, writer, scratch)
            files.receipt.settings, files.receipt.scans = contents, sorted(book.scans)
            files.expect({"": digest(scratch)})
        return state, written
