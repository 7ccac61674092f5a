"""A run of `nomread read`."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from nomread.batch import tasks
from nomread.batch.pools import Lost, Pool
from nomread.batch.report import Outcome, notice, write_report
from nomread.batch.run import Run
from nomread.batch.worker import Job
from nomread.document.description import described
from nomread.document.errors import InputError, UsageError
from nomread.document.names import RECORD
from nomread.inputs.discovery import Input, find_inputs
from nomread.plugin.registry import Registry
from nomread.results.books import describe_books
from nomread.results.readings import Policy
from nomread.results.relinking import Relinked, ScanPage, own_folders, relink
from nomread.results.successors import place_set_aside
from nomread.version import VERSION

_CHECKED_AT_ONCE = 100


def fingerprint(registry: Registry) -> str:
    """Changes whenever the same image might be read differently."""
    settings, steps = registry.settings, registry.steps()
    options = registry.fingerprint()
    models = [model.sha256 for model in registry.models()]
    return hashlib.sha256(
        ascii(
            [VERSION, models, steps, options, settings.language, settings.direction, settings.rows, settings.registers]
        ).encode()
    ).hexdigest()


class Reading(Run):
    def __init__(
        self,
        job: Job,
        formats: Sequence[str],
        inputs: Sequence[Path],
        output: Path,
        pool: Pool,
        *,
        pages: Sequence[range] | None = None,
        force: bool = False,
        timeout: float | None = None,
    ) -> None:
        """`pages` counts within each PDF or multi-page TIFF, and over the single images of each folder."""
        super().__init__(job, formats, output, pool)
        _ = self._worker.pipeline  # checks the device, the plugins and their options
        self._policy = Policy(self._suffixes, fingerprint(self._worker.registry), force)
        self._inputs, self._timeout = inputs, timeout
        self._refused: list[Outcome] = []
        passed: list[Path] = []
        found = find_inputs(inputs, self._worker.store.opener.readers, passed)
        for origin in {item.path.parent for item in found} | {item.path for item in found if self._is_paged(item.path)}:
            described(origin.absolute())  # a fault in its file is the call's
        positions = dict(self._pages_of(found))
        self._passed = list(self._passed_over(passed, {item.path.with_suffix("") for item in found}))
        self._pages = list(positions)
        self._selected = [page for page, n in positions.items() if pages is None or any(n in span for span in pages)]
        if not self._selected and not self._refused:
            raise UsageError("--pages selects no page of these inputs")
        self.page_count = len(self._selected) + len(self._refused)
        self._make_output()

    def _is_paged(self, path: Path) -> bool:
        reader = self._worker.store.opener.readers.get(path.suffix.lower())
        return reader is not None and reader.paged

    def _passed_over(self, paths: Sequence[Path], read: set[Path]) -> Iterator[Outcome]:
        """A page is missing, unless the file is only another form of one that is read, such as a camera's raw file."""
        for path in paths:
            cause = "looks like a page, but nomread reads no such file; convert it, or give it the right suffix"
            if path.with_suffix("") in read:
                yield notice(path.absolute(), None, "passed over for the picture of the same name")
            else:
                yield Outcome(path.absolute(), None, self.output / path.parent.name / path.name, "failed", cause)

    def _pages_of(self, inputs: Sequence[Input]) -> Iterator[tuple[ScanPage, int]]:
        """Each page with its place in its book. Files that cannot be opened go among the refused."""
        files = [item.path.absolute() for item in inputs if self._is_paged(item.path) and not item.fault]
        counts = dict(self._pool.map(self._job, tasks.count_pages, files, self._timeout))
        single_kinds = {(path.parent, path.suffix.lower()) for path, count in counts.items() if count is None}
        positions = Counter[Path]()
        for item in inputs:
            source, stem = item.path.absolute(), self.output / item.name
            count = InputError(source, item.fault) if item.fault else counts.get(source)
            # A damaged TIFF among single-page ones is a page of their book, and must keep its place there.
            among_singles = (source.parent, source.suffix.lower()) in single_kinds
            was_single = isinstance(count, InputError) and stem.with_name(stem.name + RECORD).exists()
            if isinstance(count, int):
                yield from (
                    (ScanPage(source, n, stem.with_name(f"{stem.name}-{n:04}")), n) for n in range(1, count + 1)
                )
            elif count is None or was_single or (among_singles and not _was_multi_page(stem)):
                positions[source.parent] += 1
                yield ScanPage(source, None, stem), positions[source.parent]
            else:
                self._refused.append(Outcome(source, None, stem, "failed", count.cause))

    def _read(self, pages: Sequence[ScanPage], selected: bool) -> Iterator[Outcome]:
        task = partial(tasks.read_page, policy=self._policy, selected=selected)
        for page, outcome in self._pool.map(self._job, task, pages, self._timeout):
            yield tasks.failure(self._worker, page, outcome.cause) if isinstance(outcome, Lost) else outcome

    def _finished(self) -> Iterator[Outcome]:
        groups = [self._selected[n : n + _CHECKED_AT_ONCE] for n in range(0, len(self._selected), _CHECKED_AT_ONCE)]
        for _, outcomes in self._pool.map(self._job, partial(tasks.find_finished, policy=self._policy), groups):
            yield from () if isinstance(outcomes, Lost) else outcomes

    def _folders(self) -> list[Path]:
        return own_folders(self.output, (page.stem for page in self._pages))

    def _set_aside_notices(self, relinked: Relinked) -> Iterator[Outcome]:
        placed = {
            page.stem: page.successor
            for page in place_set_aside(self._worker.store, self.output, self._folders(), self._policy)
        }
        for link, aside in relinked.left:
            if not (aside and aside in placed):
                kept = f"; its results are set aside as {aside}" if aside else ""
                yield notice(link.source or link.stem, link.number, f"is gone, so the page has left its book{kept}")
        for stem, successor in placed.items():
            name = stem.name.rstrip("~").rpartition("~")[0]
            if successor:
                yield notice(successor, None, f"is a new scan of {name}, whose corrections were carried over to it")
            else:
                yield notice(
                    stem, None, f"holds corrections to {name}, set aside since no scan matches that page any more"
                )
        for origin in relinked.absent:
            yield notice(origin, None, "is gone; its results stay until you delete them")

    def outcomes(self) -> Iterator[Outcome]:
        yield from (*self._refused, *self._passed)
        relinked = relink(
            self._worker.store, self.output, self._pages, self._inputs, [outcome.source for outcome in self._refused]
        )
        self._policy = replace(self._policy, expects_rescans=relinked.expects_rescans)
        passed_over = set(relinked.moved) - {page.stem for page in self._selected}
        for outcome in self._read([page for page in self._pages if page.stem in passed_over], selected=False):
            yield from [outcome] if outcome.status == "failed" else []
        done = set()
        for outcome in self._finished():
            done.add(outcome.stem)
            yield outcome
        yield from self._read([page for page in self._selected if page.stem not in done], selected=True)
        yield from self._set_aside_notices(relinked)
        describe_books({(page.stem.parent, page.source if page.number else page.source.parent) for page in self._pages})
        yield from self._write_books({*relinked.moved, *(page.stem for page in self._selected)}, relinked.folders)

    def finish(self, outcomes: Sequence[Outcome]) -> None:
        write_report(outcomes, self.output, self._folders())


def _was_multi_page(stem: Path) -> bool:
    return stem.with_name(f"{stem.name}-0001{RECORD}").exists()
