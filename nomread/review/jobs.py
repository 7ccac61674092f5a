"""Long work, each in a process of its own, so that the browser is answered meanwhile and the work can be cancelled.

The store survives a kill at any moment, so cancelling is no more than that.
"""

import multiprocessing
import os
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Literal

from nomread.batch.pools import follow_parent
from nomread.document.errors import NomreadError, cause_of
from nomread.document.logs import log
from nomread.review.refusals import Refusal

Report = Callable[..., None]
"""Takes any of `phase`, `done`, `total`, `problem` (a file's name and its fault) and `result`."""
Work = Callable[[Report], None]

_MOST_PROBLEMS = 200
_FEWEST_TO_ESTIMATE = 3
_POLITENESS = 5


def _perform(work: Work, pipe: Connection) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(_POLITENESS)
    try:
        work(lambda **news: pipe.send(news))
        pipe.send({"state": "done"})
    except Refusal as refusal:
        pipe.send({"state": "failed", "error": {"code": refusal.code, "detail": refusal.detail}})
    except Exception as error:
        log.debug("a job failed", exc_info=True)
        detail = str(error) if isinstance(error, NomreadError) else cause_of(error)
        pipe.send({"state": "failed", "error": {"code": "failed", "detail": detail}})


class Job:
    """It starts once it has its `turn`."""

    def __init__(self, kind: str, book: str, work: Work, turn: AbstractContextManager[Any] | None = None) -> None:
        self.state: Literal["waiting", "running", "done", "failed", "cancelled"] = "waiting"
        self.id, self._problems = uuid.uuid4().hex, list[tuple[str, str]]()
        self._news: dict[str, Any] = {"kind": kind, "book": book, "phase": kind, "done": 0, "total": 0}
        self._first_done: tuple[float, int] | None = None
        self._process: BaseProcess | None = None
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._watch, args=[work, turn or nullcontext()], daemon=True)
        self._thread.start()

    @property
    def is_active(self) -> bool:
        return self.state in ("waiting", "running")

    def _watch(self, work: Work, turn: AbstractContextManager[Any]) -> None:
        context = multiprocessing.get_context("spawn")
        with turn:
            ours, theirs = context.Pipe(duplex=False)
            with self._lock:
                if not self.is_active:
                    return
                self._process = process = context.Process(target=_perform, args=[work, theirs])
                process.start()
                self.state = "running"
            theirs.close()
            with ours, suppress(EOFError, OSError):
                while self.is_active:
                    self._hear(ours.recv())
            process.join()
            self._hear({"state": "failed", "error": {"code": "died", "detail": ""}})

    def _hear(self, news: dict[str, Any]) -> None:
        with self._lock:
            if not self.is_active:
                return
            if problem := news.pop("problem", None):
                self._problems.append(problem)
            if "total" in news:
                self._first_done = None
            elif "done" in news and not self._first_done:  # the time until then went on starting
                self._first_done = time.monotonic(), news["done"]
            self.state = news.pop("state", self.state)
            self._news |= news

    def _seconds_left(self) -> int | None:
        if not self._first_done or (since := self._news["done"] - self._first_done[1]) < _FEWEST_TO_ESTIMATE:
            return None
        left: int = self._news["total"] - self._news["done"]
        return round(float((time.monotonic() - self._first_done[0]) / since) * left)

    def view(self) -> dict[str, Any]:
        with self._lock:
            problems = {"problems": self._problems[:_MOST_PROBLEMS], "problemCount": len(self._problems)}
            return self._news | problems | {"id": self.id, "state": self.state, "secondsLeft": self._seconds_left()}

    def cancel(self) -> None:
        with self._lock:
            if self.is_active:
                self.state = "cancelled"
                if self._process:
                    self._process.kill()

    def wait(self) -> None:
        self._thread.join()
