"""Deciding which whole-book files to write, and writing them."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from nomread.batch.report import Outcome, cause_for
from nomread.batch.worker import Worker
from nomread.plugin.file_types import BookWriter
from nomread.results.book_files import book_files, remove_book_file, write_book
from nomread.results.books import StoredBook, books_in
from nomread.results.receipts import Files, State
from nomread.results.store import Store


@dataclass(frozen=True)
class BookTask:
    book: StoredBook
    format: str
    supersedes: tuple[Path, ...] = ()
    """The same book's files from before its scans were renamed."""

    def target(self, store: Store) -> Path:
        return self.book.target(store.writers[self.format].suffix)


def plan_books(
    store: Store, stems: Collection[Path], formats: Iterable[str], left: Iterable[Path] = ()
) -> list[BookTask]:
    """`formats` for each book with a page among `stems`, and every format that such a book already has.

    `left` are the folders that pages have left, whose books have changed too.
    """
    writers = {name: writer for name, writer in store.writers.items() if isinstance(writer, BookWriter)}
    asked, touched, changed_folders = writers.keys() & set(formats), set(stems), set(left)
    folders = sorted(changed_folders | {stem.parent for stem in touched})
    existing = {files.stem: files for folder in folders for files in book_files(folder)}
    if not asked and not existing:
        return []
    books = [book for folder in folders for book in books_in(folder)]
    targets = {book.target(writer.suffix) for book in books for writer in writers.values()}
    orphans = [files for path, files in existing.items() if path not in targets]

    def was_of(book: StoredBook, writer: BookWriter, files: Files) -> bool:
        suffixes = (own.suffix for own in writers.values() if files.stem.name.endswith(own.suffix))
        return max(suffixes, key=len, default="") == writer.suffix and not book.scans.isdisjoint(files.receipt.scans)

    tasks = []
    for book in books:
        in_run = not touched.isdisjoint(book.stems)
        for name, writer in writers.items() if in_run or book.folder in changed_folders else ():
            superseded = tuple(files.stem for files in orphans if was_of(book, writer, files))
            if (in_run and name in asked) or superseded or book.target(writer.suffix) in existing:
                tasks.append(BookTask(book, name, superseded))
    return tasks


def write_book_file(worker: Worker, task: BookTask) -> Outcome:
    began, writer, target = time.perf_counter(), worker.store.writers[task.format], task.target(worker.store)
    assert isinstance(writer, BookWriter)
    try:
        state, (faults, remarks) = write_book(worker.store, task.book, writer)
        for path in task.supersedes if state is not State.EDITED else ():
            remove_book_file(path)
    except Exception as error:
        worker.log_failure(target)
        status, cause = "failed", cause_for(target, error)
    else:
        status, cause = {
            State.EDITED: ("kept", "kept, since it was changed outside this run"),
            State.CURRENT: ("unchanged", ""),
        }.get(state, ("written", "; ".join(remarks)))
        if faults:
            status, cause = "failed", f"written, with only a place held for {'; '.join(map(str, faults))}"
    return Outcome(target, None, target, status, cause, time.perf_counter() - began, kind="book")
