"""Planning a run, and handing its tasks to a pool."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from nomread.batch.pools import Lost, Pool
from nomread.batch.report import Outcome
from nomread.batch.store import stored_stems
from nomread.batch.work import Job, PageTask, Worker
from nomread.document.errors import UsageError, cause_of
from nomread.document.files import digest
from nomread.inputs.discovery import find_inputs
from nomread.plugin.registry import DEFAULTS, Registry
from nomread.version import VERSION

_CHECKED_AT_ONCE = 100


def _fingerprint(registry: Registry) -> str:
    settings = registry.settings
    folders = [
        Path(str(files("nomread") / "models")),
        Path(str(files("nomread_dictionaries"))),
        *filter(None, [settings.model]),
    ]
    data = [
        digest(path)
        for folder in folders
        for path in sorted(folder.iterdir())
        if path.suffix in (".onnx", ".npz", ".json")
    ]
    data += map(digest, settings.dictionaries)
    steps = [registry.chosen(stage) for stage in DEFAULTS]
    options = [sorted(settings.plugin_options.get(step.implementation, {}).items()) for step in steps]
    return hashlib.sha256(
        ascii([VERSION, data, steps, options, settings.language, settings.direction]).encode()
    ).hexdigest()


class Run:
    """Everything that can be wrong with the call is found while planning, before any page is read."""

    def __init__(self, job: Job, output: Path, pool: Pool, timeout: float | None) -> None:
        self._job, self._pool, self._timeout = job, pool, timeout
        self._worker = Worker(job)
        self.output = output.absolute()
        self.tasks: list[PageTask] = []
        self.refused: list[Outcome] = []
        self._converting = False

    def _make_output(self) -> None:
        try:
            self.output.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"{self.output}: cannot make the output folder: {cause_of(error)}") from None

    def plan_reading(self, given: Sequence[Path], pages: Sequence[range] | None) -> None:
        """`pages` counts within each PDF or multi-page TIFF, and over the single images of each folder."""
        self._worker.registry.set_up()
        self._job = replace(self._job, fingerprint=_fingerprint(self._worker.registry))
        readers = self._worker.opener.readers
        inputs = find_inputs(given, readers)
        paged = {suffix for suffix, reader in readers.items() if reader.paged}
        calls = [(item.path.absolute(),) for item in inputs if item.path.suffix.lower() in paged and not item.fault]
        counts = dict(self._pool.map(self._job, "count", calls, self._timeout))
        positions: dict[Path, int] = defaultdict(int)
        for item in inputs:
            source, stem = item.path.absolute(), self.output / item.name
            count = item.fault or counts.get(source)
            if isinstance(count, int):
                numbered = [
                    (n, PageTask(source, n, stem.with_name(f"{stem.name}-{n:04}"))) for n in range(1, count + 1)
                ]
            else:
                positions[source.parent] += 1
                numbered = [(positions[source.parent], PageTask(source, None, stem))]
            if isinstance(count, str | Lost):
                self.refused.append(
                    Outcome(source, None, stem, "failed", count if isinstance(count, str) else count.cause)
                )
            else:
                self.tasks += [task for n, task in numbered if pages is None or any(n in span for span in pages)]
        if not self.tasks and not self.refused:
            raise UsageError("--pages selects no page of these inputs")
        self._make_output()

    def plan_conversion(self, folder: Path) -> None:
        self._worker.registry.set_up(("transliterate",))
        self._converting, folder = True, folder.absolute()
        self.tasks = [PageTask(stem, None, self.output / stem.relative_to(folder)) for stem in stored_stems(folder)]
        if not self.tasks:
            raise UsageError(f"{folder}: no stored results (nomread records, ALTO or PAGE files)")
        self._make_output()

    def _finished(self) -> Iterator[Outcome]:
        groups = (
            (self.tasks[start : start + _CHECKED_AT_ONCE],) for start in range(0, len(self.tasks), _CHECKED_AT_ONCE)
        )
        for _, outcomes in () if self._converting else self._pool.map(self._job, "finished", groups, self._timeout):
            yield from () if isinstance(outcomes, Lost) else outcomes

    def outcomes(self) -> Iterator[Outcome]:
        yield from self.refused
        done = set()
        for outcome in self._finished():
            done.add(outcome.stem)
            yield outcome
        calls = ((task, self._converting) for task in self.tasks if task.stem not in done)
        for task, outcome in self._pool.map(self._job, "page", calls, self._timeout):
            lost = isinstance(outcome, Lost)
            yield Outcome(task.source, task.number, task.stem, "failed", outcome.cause) if lost else outcome
        folders: dict[Path, list[Path]] = defaultdict(list)
        for task in self.tasks:
            folders[task.stem.parent].append(task.stem)
        if self._worker.book_writers:
            for stems, written in self._pool.map(self._job, "books", [(stems,) for stems in folders.values()], None):
                folder = stems[0].parent
                yield from (
                    [Outcome(folder, None, folder, "failed", written.cause, book=True)]
                    if isinstance(written, Lost)
                    else written
                )
