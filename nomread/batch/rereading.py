"""Reading a stored book again, each page under the name that it has."""

from collections.abc import Iterator
from functools import partial

from nomread.batch import tasks
from nomread.batch.pools import Lost, Pool
from nomread.batch.reading import fingerprint
from nomread.batch.report import Outcome
from nomread.batch.run import Run
from nomread.batch.worker import Job
from nomread.document.settings import PAGE_SECONDS
from nomread.results.books import StoredBook
from nomread.results.readings import Policy
from nomread.results.relinking import ScanPage


class Rereading(Run):
    """Checked pages stay whole, and the others are read around their corrections, unless these settings read them."""

    def __init__(self, job: Job, book: StoredBook, pool: Pool) -> None:
        super().__init__(job, (), book.folder, pool)
        self._policy = Policy((), fingerprint(self._worker.registry), force=True)
        self._pages = [
            ScanPage(link.source, link.number, link.stem)
            for link in book.pages
            if link.source and not link.files.receipt.checked and link.files.receipt.settings != self._policy.settings
        ]
        self.page_count = len(self._pages)

    def outcomes(self) -> Iterator[Outcome]:
        task = partial(tasks.read_page, policy=self._policy)
        for page, outcome in self._pool.map(self._job, task, self._pages, PAGE_SECONDS):
            yield tasks.failure(self._worker, page, outcome.cause) if isinstance(outcome, Lost) else outcome
        yield from self._write_books([page.stem for page in self._pages])
