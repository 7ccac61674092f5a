"""Keeping a folder's overlays and whole-book files in step with the proofreading, in its pauses."""

import threading
import time
from functools import partial
from pathlib import Path

from nomread.document.errors import NomreadError
from nomread.document.settings import Settings
from nomread.results.book_files import book_files
from nomread.results.history import History
from nomread.results.receipts import Files
from nomread.review import work
from nomread.review.jobs import Job

_SHORTEST_PAUSE = 2.0
_PAUSE_PER_SECOND = 4
"""A large book is written this much less often, so that writing it takes little of the computer."""


class Refresher:
    """What is stale is on the disk, so after a kill the next start takes it up."""

    def __init__(self, settings: Settings, history: History) -> None:
        self._settings, self._history, self._pause = settings, history, _SHORTEST_PAUSE
        self._wanted, self._closing, self._lock = threading.Event(), threading.Event(), threading.Lock()
        self._job: Job | None = None
        self.problems: list[tuple[str, str]] = []
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def soon(self) -> None:
        self._wanted.set()

    def _stale(self) -> dict[int, Path]:
        """Empty also where no file would change, which spares starting a process."""
        stale = self._history.stale()
        has_books = any(map(book_files, {stem.parent for stem in stale.values()}))
        if stale and not has_books and all(all(Files(stem).receipt.written.values()) for stem in stale.values()):
            self._history.mark_fresh(max(stale))
            return {}
        return stale

    def _refresh_apart(self) -> None:
        began, stale = time.monotonic(), self._stale()
        with self._lock:
            if not stale or self._closing.is_set():
                return
            self._job = job = Job("refresh", "", partial(work.refresh, self._settings, list(stale.values())))
        job.wait()
        if job.state == "done":
            self._history.mark_fresh(max(stale))
        self.problems = job.view()["problems"]
        self._pause = max(_SHORTEST_PAUSE, _PAUSE_PER_SECOND * (time.monotonic() - began))

    def _serve(self) -> None:
        while self._wanted.wait() and not self._closing.wait(self._pause):
            self._wanted.clear()
            try:
                self._refresh_apart()
            except NomreadError as error:
                self.problems = [("", str(error))]

    def close(self) -> None:
        """Finishes in this process, since a closing terminal ends its children."""
        with self._lock:
            self._closing.set()
            self._wanted.set()
            if self._job:
                self._job.cancel()
        self._thread.join()
        self.problems = []
        if stale := self._stale():
            work.refresh(self._settings, list(stale.values()), lambda problem: self.problems.append(problem))
            self._history.mark_fresh(max(stale))
