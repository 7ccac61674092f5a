"""What the application's jobs do, with the same code as the commands. Each runs in a process of its own."""

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from nomread.batch.books import plan_books, write_book_file
from nomread.batch.collating import Collation
from nomread.batch.pools import LocalPool, available_cores
from nomread.batch.reading import Reading
from nomread.batch.report import Outcome
from nomread.batch.rereading import Rereading
from nomread.batch.run import Run
from nomread.batch.tasks import convert_page
from nomread.batch.worker import Job, Worker
from nomread.document.errors import NotInEdition
from nomread.document.files import replacing
from nomread.document.names import printable
from nomread.document.settings import PAGE_SECONDS, Limits, Settings
from nomread.plugin.file_types import BookWriter
from nomread.results.book_files import write_copy
from nomread.results.books import StoredBook, books_in
from nomread.results.relinking import ScanPage
from nomread.review.jobs import Report
from nomread.review.refusals import Refusal
from nomread.stages.models import classifier
from nomread.teaching.examples import worked_on
from nomread.teaching.teacher import Teacher

ALTO = "alto"
_PAGE_FORMATS = (ALTO, "txt")


def model_folder(book: StoredBook) -> Path:
    return book.target(".model")


def taught(settings: Settings, book: StoredBook) -> Settings:
    """With the model that the book has been taught here, if it has one."""
    return replace(settings, model=model_folder(book)) if (model_folder(book) / "model.json").exists() else settings


def _pool() -> closing[LocalPool]:
    return closing(LocalPool(available_cores()))


def _follow(run: Run, phase: str, report: Report) -> list[Outcome]:
    outcomes, done = [], 0
    report(phase=phase, done=0, total=run.page_count)
    for outcome in run.outcomes():
        outcomes.append(outcome)
        if outcome.kind == "page":
            report(done=(done := done + 1))
        if outcome.status in ("failed", "not placed") or outcome.kind == "notice":
            name = outcome.source.name + (f" ({outcome.number})" if outcome.number else "")
            report(problem=(printable(name), outcome.cause))
    run.finish(outcomes)
    return outcomes


def read(settings: Settings, scans: Path, results: Path, unfinished: Path, report: Report) -> None:
    """`unfinished` is a file that stands for as long as there is reading to do."""
    books = books_in(results) if results.is_dir() else []
    job = Job(taught(settings, books[0]) if len(books) == 1 else settings, Limits())
    with _pool() as pool:
        outcomes = _follow(Reading(job, _PAGE_FORMATS, [scans], results, pool, timeout=PAGE_SECONDS), "read", report)
    unfinished.unlink(missing_ok=True)
    report(result={"pages": sum(own.kind == "page" and own.status != "failed" for own in outcomes)})


def teach(settings: Settings, book: StoredBook, report: Report) -> None:
    def track(pages: Sequence[Any]) -> Iterator[Any]:
        report(done=0, total=len(pages))
        for done, page in enumerate(pages, 1):
            yield page
            report(done=done)

    with closing(Worker(Job(settings, Limits())).store) as store:
        teacher, found = Teacher(store), worked_on(store, book.stems)
        if not found.examples and not found.faults:
            raise Refusal("nothingToTeach")
        for left_out in teacher.study(found, track):
            report(problem=("", left_out.message))
    teacher.lessons().save(model_folder(book))
    classifier(model_folder(book))
    with _pool() as pool:
        outcomes = _follow(Rereading(Job(taught(settings, book), Limits()), book, pool), "reread", report)
    report(result={"taught": len(teacher.pages), "pages": sum(own.status == "read" for own in outcomes)})


def collate(settings: Settings, book: StoredBook, edition: Path | None, report: Report) -> None:
    """Without an edition, it takes back the earlier ones."""
    with _pool() as pool:
        try:
            outcomes = _follow(
                Collation(Job(settings, Limits()), edition, [book], book.folder, pool),
                "collate" if edition else "uncollate",
                report,
            )
        except NotInEdition:
            raise Refusal("notThisBook") from None
    placed = sum(own.status == "collated" for own in outcomes)
    report(result={"pages": placed, "changed": sum(own.changed for own in outcomes)})


def _write_alto(worker: Worker, book: StoredBook, path: Path, report: Report) -> None:
    suffixes, pages = worker.store.page_suffixes([ALTO]), [link for link in book.pages if link.has_result]
    report(done=0, total=len(pages))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for done, link in enumerate(pages, 1):
            outcome, alto = (
                convert_page(worker, ScanPage(link.stem, None, link.stem), suffixes),
                link.files.path(*suffixes),
            )
            if outcome.status == "failed":
                report(problem=(printable(link.stem.name), outcome.cause))
            else:
                archive.write(alto, printable(alto.name))
            report(done=done)


def write_download(settings: Settings, book: StoredBook, name: str, path: Path, report: Report) -> None:
    """`name` is a whole book's format, or `ALTO` for a ZIP file with each page's."""
    worker = Worker(Job(settings, Limits()))
    with closing(worker.store) as store, replacing(path) as scratch:
        if isinstance(writer := store.writers[name], BookWriter):
            report(done=0, total=len(book.links))
            for fault in write_copy(store, book, writer, scratch, lambda done: report(done=done)).faults:
                report(problem=("", str(fault)))
        else:
            _write_alto(worker, book, scratch, report)


def refresh(settings: Settings, stems: Sequence[Path], report: Report) -> None:
    """Bring up to date the overlays and whole-book files, which are too slow to write after every action."""
    worker = Worker(Job(settings, Limits()))
    with closing(worker.store) as store:
        present = [stem for stem in stems if store.look(stem).page]
        outcomes = [convert_page(worker, ScanPage(stem, None, stem), ()) for stem in present]
        outcomes += [write_book_file(worker, task) for task in plan_books(store, present, ())]
    for outcome in outcomes:
        if outcome.status == "failed" or (outcome.kind, outcome.status) == ("book", "kept"):
            report(problem=(printable(outcome.source.name), outcome.cause))
