"""What a worker can be asked to do. Each task takes the process's `Worker`, and reports rather than raises."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from nomread.batch.report import Outcome, cause_for, outcome_from, outcome_of
from nomread.batch.worker import Worker
from nomread.document.errors import InputError, NomreadError
from nomread.document.logs import log
from nomread.inputs.images import grey_or_rgb
from nomread.inputs.opener import in_frame_of
from nomread.results import readings
from nomread.results.edits import save_copy
from nomread.results.listing import relative_source
from nomread.results.readings import Policy, Scan
from nomread.results.receipts import Files
from nomread.results.relinking import ScanPage


def count_pages(worker: Worker, path: Path) -> int | InputError | None:
    """The number of pages, None for a file of one unnumbered page, or what is wrong with the file."""
    try:
        scans = worker.store.opener.scans(path)
    except InputError as error:
        return error
    return scans.count if scans.numbered else None


def find_finished(worker: Worker, pages: Sequence[ScanPage], policy: Policy) -> list[Outcome]:
    """The outcomes of those pages that plainly need no work. Asking about many at once makes resuming quick."""
    outcomes = []
    for page in pages:
        with suppress(OSError):  # `read_page` will meet it again, and report it
            files = Files(page.stem)
            if readings.is_plainly_done(page, files, policy):
                outcomes.append(outcome_from(files, page.source, page.number, "unchanged"))
    return outcomes


def failure(worker: Worker, page: ScanPage, cause: str) -> Outcome:
    """For a page whose scan could not be read. It keeps its place in the book."""
    with suppress(NomreadError, OSError):  # the first fault is the one to tell of
        readings.note_fault(worker.store, page, cause)
    return Outcome(page.source, page.number, page.stem, "failed", cause)


def _read(worker: Worker, page: ScanPage, policy: Policy, selected: bool) -> Outcome:
    store = worker.store
    try:
        scan = Scan.of(page)
    except OSError as error:
        return failure(worker, page, cause_for(page.source, error))
    with store.open(page.stem) as stored:
        status = readings.keep_if_possible(stored, scan, policy, selected)
    if status is None:
        log.debug("reading %s%s", page.source, f", page {page.number}" if page.number else "")
        try:
            image = grey_or_rgb(store.opener.load(page.source, page.number))
            old = stored.page if scan.made(stored.page) else None
            if old and (old.corrected or old.turned):  # a person's boxes are in its frame
                image = in_frame_of(image, old)
            found = worker.pipeline.read(image, scan.source, page.number, old if old and old.turned else None)
        except Exception as error:
            worker.log_failure(page.source)
            return failure(worker, page, cause_for(page.source, error))
        status, stored = readings.store_reading(store, scan, found, image, policy)
    return outcome_of(stored, page.source, page.number, status, policy.suffixes)


def read_page(worker: Worker, page: ScanPage, policy: Policy, selected: bool = True) -> Outcome:
    """Bring a page's files up to date with its scan. One that is not `selected` is only tied to it again."""
    began = time.perf_counter()
    try:
        outcome = _read(worker, page, policy, selected)
    except Exception as error:
        worker.log_failure(page.source)
        outcome = Outcome(page.source, page.number, page.stem, "failed", cause_for(page.source, error))
    return replace(outcome, seconds=time.perf_counter() - began)


def _convert(worker: Worker, page: ScanPage, suffixes: tuple[str, ...]) -> Outcome:
    # If only whole-book files are wanted, most pages need not be opened twice.
    if page.stem == page.source and not suffixes and (files := Files(page.stem)).receipt.leaf and files.are_in_step():
        return outcome_from(files, page.source, None, "written")
    origin = worker.store.look(page.source) if page.stem != page.source else None
    with worker.store.open(page.stem) as stored:
        if origin:
            found = origin.require()
            source = relative_source(page.source.parent / found.source, page.stem.parent) if found.source else ""
            save_copy(stored, replace(found, source=source), suffixes)
            stored.faults += origin.faults
            stored.remarks += origin.remarks
        else:
            stored.save(stored.require(), suffixes)
    return outcome_of(stored, page.source, None, "written", suffixes)


def convert_page(worker: Worker, page: ScanPage, suffixes: tuple[str, ...]) -> Outcome:
    """Write a page's formats from the result that is stored under the stem `page.source`."""
    try:
        return _convert(worker, page, suffixes)
    except Exception as error:
        worker.log_failure(page.source)
        return Outcome(page.source, None, page.stem, "failed", cause_for(page.source, error))
