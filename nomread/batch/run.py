"""What reading and converting share: a pool, an output folder, and the books' files at the end."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from nomread.batch.books import plan_books, write_book_file
from nomread.batch.pools import Lost, Pool
from nomread.batch.report import Outcome
from nomread.batch.worker import Job, Worker
from nomread.document.errors import UsageError, cause_of


class Run(ABC):
    """Everything that can be wrong with the call is found on making one, before any file is touched."""

    page_count: int

    def __init__(self, job: Job, formats: Sequence[str], output: Path, pool: Pool) -> None:
        self._job, self._formats, self._pool, self._worker = job, formats, pool, Worker(job)
        self._suffixes = self._worker.store.page_suffixes(formats)
        self.output = output.absolute()

    @abstractmethod
    def outcomes(self) -> Iterator[Outcome]:
        """Do the work, telling of each page and book as it ends."""

    def finish(self, outcomes: Sequence[Outcome]) -> None:  # noqa: B027
        """Called at the end, also of a run that was stopped."""

    def _make_output(self) -> None:
        try:
            self.output.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"{self.output}: cannot make the output folder: {cause_of(error)}") from None

    def _write_books(self, stems: Collection[Path], left: Iterable[Path] = ()) -> Iterator[Outcome]:
        tasks = plan_books(self._worker.store, stems, self._formats, left)
        for task, outcome in self._pool.map(self._job, write_book_file, tasks):
            target = task.target(self._worker.store)
            yield (
                Outcome(target, None, target, "failed", outcome.cause, kind="book")
                if isinstance(outcome, Lost)
                else outcome
            )
