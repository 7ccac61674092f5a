"""A run of `nomread collate`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from nomread.batch.pools import Lost, Pool
from nomread.batch.report import Outcome, cause_for, notice, outcome_of
from nomread.batch.run import Run
from nomread.batch.worker import Job, Worker
from nomread.document.errors import InputError, NotInEdition
from nomread.document.page import Excerpt, Page
from nomread.edition.whole import Edition
from nomread.results.book_files import remove_book_file
from nomread.results.books import StoredBook

VARIANTS = "variants"


class PageTask(NamedTuple):
    stem: Path
    excerpts: Sequence[Excerpt] | None
    """They replace the page's earlier ones in the same script. None takes every one away."""


def collate_page(worker: Worker, task: PageTask) -> Outcome:
    try:
        with worker.store.open(task.stem) as stored:
            old = stored.require()
            excerpts = {} if task.excerpts is None else {own.script: own for own in (*old.excerpts, *task.excerpts)}
            new = worker.store.collated(old, list(excerpts.values()))
            if new != old or stored.has_unrecorded_changes:
                stored.save(new)
            outcome = outcome_of(stored, task.stem, None, "", ())
    except Exception as error:
        worker.log_failure(task.stem)
        return Outcome(task.stem, None, task.stem, "failed", cause_for(task.stem, error))
    changed = sum(
        (before.text, before.reading.lower()) != (now.text, now.reading.lower())
        for before, now in zip(old.glyphs, new.glyphs, strict=True)
    )
    status = "collated" if task.excerpts else "unchanged" if new == old else "restored"
    return replace(outcome, status="failed" if stored.faults else status, changed=changed)


class Collation(Run):
    """Without an edition, it undoes any earlier one."""

    def __init__(self, job: Job, edition: Path | None, books: Sequence[StoredBook], folder: Path, pool: Pool) -> None:
        super().__init__(job, [VARIANTS] if edition else [], folder, pool)
        self._worker.registry.set_up(("transliterate",))
        self._path, self._edition, self._books = edition, Edition.load(edition) if edition else None, books
        self.page_count = sum(len(book.links) for book in books)

    def _pages(self, book: StoredBook, passed_over: dict[Path, Outcome]) -> Iterator[Page]:
        """Each page, and an empty one for each that is added to `passed_over`."""
        for stem in book.stems:
            page = Page("", 0, 0)
            try:
                page = self._worker.store.look(stem).page or page
            except InputError as fault:
                passed_over[stem] = Outcome(stem, None, stem, "failed", cause_for(stem, fault))
            if not page.glyphs:
                passed_over.setdefault(stem, Outcome(stem, None, stem, "without text"))
            yield page

    def _place(self, edition: Edition, book: StoredBook, tasks: list[PageTask]) -> Iterator[Outcome]:
        passed_over: dict[Path, Outcome] = {}
        placed = edition.place(self._pages(book, passed_over))
        for stem, excerpts in zip(book.stems, placed.excerpts, strict=True):
            if excerpts:
                tasks.append(PageTask(stem, excerpts))
            else:
                yield passed_over.get(stem) or Outcome(stem, None, stem, "not placed", f"not found in {edition.name}")
        if placed.backwards:
            advice = "its pages run against the edition's order; see `nomread book --reverse`"
            yield notice(book.folder / book.name, None, advice)

    def outcomes(self) -> Iterator[Outcome]:
        tasks: list[PageTask] = []
        for book in self._books:
            if self._edition:
                yield from self._place(self._edition, book, tasks)
            else:
                tasks += [PageTask(link.stem, None) for link in book.links if link.has_result]
                remove_book_file(book.target(self._worker.store.writers[VARIANTS].suffix))
        for task, outcome in self._pool.map(self._job, collate_page, tasks):
            yield Outcome(task.stem, None, task.stem, "failed", outcome.cause) if isinstance(outcome, Lost) else outcome
        if self._edition and not tasks:
            raise NotInEdition(self._path, "none of the pages was found in it; is it this book, and in Unicode?")
        yield from self._write_books([task.stem for task in tasks])
