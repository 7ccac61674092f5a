"""Formats that cover a whole book."""

import hashlib
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from nomread.batch.report import Outcome
from nomread.batch.store import Files, PageFiles, State, stored_stems
from nomread.document.errors import InputError, cause_of
from nomread.document.files import digest, replacing
from nomread.document.names import CORRECTABLE, RECORD
from nomread.plugin.file_types import Book, BookWriter, Result
from nomread.version import VERSION


def _books(folder: Path) -> dict[str, list[Path]]:
    """The stems of each book in a folder, including pages that earlier runs read."""
    members: dict[tuple[str, Path], list[Path]] = defaultdict(list)
    for stem in stored_stems(folder, recursive=False):
        try:
            page = PageFiles(stem).load()
        except InputError:
            continue  # reported as a page
        source = (folder / (page.source or stem.name)).resolve()
        members[
            (stem.name.rpartition("-")[0], source) if page.number else (source.parent.name or "book", source.parent)
        ].append(stem)
    books, taken = {}, Counter[str]()
    for (title, _), stems in sorted(members.items(), key=lambda item: item[0][1].is_dir()):
        taken[title.casefold()] += 1
        books[title if taken[title.casefold()] == 1 else f"{title}~{taken[title.casefold()]}"] = stems
    return books


def _write(book: Book, writer: BookWriter, pages: str) -> tuple[Path, str, str]:
    target = book.folder / (book.title + writer.suffix)
    if target.resolve() == next(book.results()).source:
        target = book.folder / f"{book.title}-searchable{writer.suffix}"
    files = Files(target, ".book")
    if files.state("") is State.EDITED:
        return target, "kept", "kept, since it was changed outside this run"
    if files.state("") is State.CURRENT and files.receipt.settings == pages:
        return target, "unchanged", ""
    with replacing(target) as scratch:
        writer.write(book, scratch)
        files.receipt.settings = pages
        files.expect({"": digest(scratch)})
    return target, "written", ""


def write_books(stems: Sequence[Path], writers: Sequence[BookWriter], load: Callable[[Path], Result]) -> list[Outcome]:
    """Write each book that has a page among `stems`, which share a folder."""
    outcomes, folder, wanted = [], stems[0].parent, set(stems)
    for title, members in _books(folder).items():
        if wanted.isdisjoint(members):
            continue
        contents = [
            (files.stem.name, files.receipt.image, *map(files.hash, (RECORD, *CORRECTABLE)))
            for files in map(PageFiles, members)
        ]
        pages = hashlib.sha256(ascii([VERSION, contents]).encode()).hexdigest()
        book = Book(title, folder, lambda members=members: map(load, members))  # type: ignore[misc]
        for writer in writers:
            began = time.perf_counter()
            try:
                target, status, cause = _write(book, writer, pages)
            except Exception as error:
                named = getattr(error, "filename", None) or (error.args[0] if isinstance(error, InputError) else None)
                target, status, cause = (
                    folder / (title + writer.suffix),
                    "failed",
                    f"{named}: " * bool(named) + cause_of(error),
                )
            outcomes.append(Outcome(target, None, target, status, cause, time.perf_counter() - began, book=True))
    return outcomes
