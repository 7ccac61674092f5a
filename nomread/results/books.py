"""Which pages make a book, and the files that cover a whole one."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.files import digest, replacing
from nomread.document.names import RECEIPTS
from nomread.document.page import Page
from nomread.plugin.file_types import Book, BookWriter, Result
from nomread.results.listing import Link, link_of, links_in, relative_source
from nomread.results.locks import locked
from nomread.results.receipts import BOOK, Files, State
from nomread.results.store import Store
from nomread.version import VERSION

_PLACEHOLDER_SIZE = (1240, 1754)
_SHORT_HASH = 12


def book_of(stem: Path, source: Path | None, number: int | None) -> tuple[str, Path]:
    """A page's book: its title, and the file or folder that it comes from. `source` is a `real_path`."""
    source = source or stem
    return (stem.name.rpartition("-")[0], source) if number else (source.parent.name or "book", source.parent)


@dataclass(frozen=True)
class StoredBook:
    title: str
    folder: Path
    origin: Path
    stems: tuple[Path, ...]
    scans: frozenset[str]
    """The start of each scan's hash, by which the book is known again under another name."""

    def target(self, suffix: str) -> Path:
        path = self.folder / (self.title + suffix)
        return self.folder / f"{self.title}-searchable{suffix}" if path.resolve() == self.origin.resolve() else path


def books_in(folder: Path) -> list[StoredBook]:
    """With the pages that earlier runs read, and those that could not be read."""
    members: dict[tuple[str, Path], list[Link]] = defaultdict(list)
    for link in links_in(folder):
        members[book_of(link.stem, link.source, link.number)].append(link)
    books, taken = [], Counter[str]()
    for (title, origin), links in sorted(members.items(), key=lambda item: item[1][0].number is None):
        if any(link.has_result for link in links):
            taken[title.casefold()] += 1
            name = title if taken[title.casefold()] == 1 else f"{title}~{taken[title.casefold()]}"
            scans = frozenset(link.scan_sha256[:_SHORT_HASH] for link in links if link.scan_sha256)
            books.append(StoredBook(name, folder, origin, tuple(link.stem for link in links), scans))
    return books


def book_files(folder: Path) -> list[Files]:
    """The whole-book files that nomread has written in a folder, and that are still there."""
    found = (Files(folder / path.stem, BOOK) for path in sorted((folder / RECEIPTS).glob(f"*{BOOK}")))
    return [files for files in found if files.stem.is_file()]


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


def _results(store: Store, stems: Sequence[Path], needs: tuple[str, ...], faults: list[InputError]) -> Iterator[Result]:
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


def _contents(store: Store, book: StoredBook) -> str:
    """A hash of everything that the book's files are made from."""
    pages = [
        (files.stem.name, files.receipt.image, files.receipt.fault, files.revision())
        for files in map(Files, book.stems)
    ]
    return hashlib.sha256(ascii([VERSION, store.registry.fingerprint(), pages]).encode()).hexdigest()


def write_book(store: Store, book: StoredBook, writer: BookWriter) -> tuple[State, list[InputError]]:
    """Returns the state that the file was in, and the faults of pages that it holds only a place for."""
    target, faults = book.target(writer.suffix), list[InputError]()
    with locked(target, "book"):
        files, contents = Files(target, BOOK), _contents(store, book)
        if (state := files.state("")) is State.CURRENT and files.receipt.settings != contents:
            state = State.OUTDATED
        if state in (State.CURRENT, State.EDITED):
            return state, faults
        needs = store.page_suffixes(writer.needs)
        with replacing(target) as scratch:
            writer.write(Book(book.title, book.folder, lambda: _results(store, book.stems, needs, faults)), scratch)
            files.receipt.settings, files.receipt.scans = contents, sorted(book.scans)
            files.expect({"": digest(scratch)})
        return state, faults
