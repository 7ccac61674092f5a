"""One folder of results that is open in the application."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from nomread.batch.worker import Job as Choices
from nomread.batch.worker import Worker
from nomread.document.page import Page
from nomread.document.settings import Limits, Settings
from nomread.gann.model import Model
from nomread.results.history import History
from nomread.review import work
from nomread.review.catalogue import Catalogue
from nomread.review.editing import Editor
from nomread.review.jobs import Job, Work
from nomread.review.refreshing import Refresher
from nomread.review.refusals import Refusal
from nomread.review.scans import Scans
from nomread.search.index import Index
from nomread.stages.models import classifier

DOWNLOAD = "download"
_one_book_at_a_time = threading.Lock()
"""Reading, teaching and collating each use every core."""


class Workspace:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder, self.settings, self._worker = folder, settings, Worker(Choices(settings, Limits()))
        self.store = self._worker.store
        self.catalogue, self.scans = Catalogue(self.store, folder), Scans(self._worker)
        self.history = History(self.store, folder)
        self.history.recover()
        self.editor = Editor(self.store, self.catalogue, self.scans, self.history)
        self.refresher = Refresher(settings, self.history)
        self.refresher.soon()
        self.jobs: dict[str, Job] = {}
        """The latest download, and the latest of the others."""
        self.download: Path | None = None
        self._starting, self._indexing = threading.Lock(), threading.Lock()

    def page(self, name: str) -> Page:
        return self.store.look(self.catalogue.stem(name)).require()

    def model_for(self, name: str) -> Model:
        return classifier(work.taught(self.settings, self.catalogue.books[self.catalogue.entry(name).book]).model)

    @contextmanager
    def index(self) -> Iterator[Index]:
        with self._indexing, closing(Index(self.folder)) as index:
            index.update()
            yield index

    def start(self, kind: str, book: str, task: Work) -> Job:
        slot = DOWNLOAD if kind == DOWNLOAD else "main"
        with self._starting:
            if slot in self.jobs and self.jobs[slot].is_active:
                raise Refusal("busy")
            self.jobs[slot] = Job(kind, book, task, None if kind == DOWNLOAD else _one_book_at_a_time)
            return self.jobs[slot]

    def stop_jobs(self) -> None:
        for job in self.jobs.values():
            job.cancel()

    def close(self) -> None:
        self.editor.close()
        self.stop_jobs()
        self.refresher.close()
        self.store.close()
