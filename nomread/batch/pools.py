"""Where tasks run: local processes, or a Dask cluster. A task that kills or hangs its worker costs only itself."""

import faulthandler
import itertools
import multiprocessing
import os
import signal
import sys
import threading
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pebble import CONSTS, ProcessExpired, ProcessPool

from nomread.document.errors import UsageError, cause_of
from nomread.document.garbage import collect_seldom

if TYPE_CHECKING:
    from nomread.batch.worker import Job, Worker

_NO_LIMIT = 1e6
_POLL_SECONDS = 0.02
"""How often Pebble looks at its workers, and so how long it takes to stop them."""
_one_task_at_a_time = threading.Lock()
"""A Dask worker may have several threads, but pdfium and the watchdog serve only one."""


@dataclass(frozen=True)
class Lost:
    """Stands for the result of a task whose worker ended."""

    cause: str


def available_cores() -> int:
    return os.process_cpu_count() or 1


def _perform[Item, Answer](job: Job, run: str, task: Callable[[Worker, Item], Answer], item: Item) -> Answer:
    from nomread.batch.worker import worker_for
    from nomread.vision.runtime import use_one_thread

    use_one_thread()
    return task(worker_for(job, run), item)


def _perform_on_cluster(timeout: float | None, *call: Any) -> Any:
    with _one_task_at_a_time, Path(os.devnull).open("wb") as silence:
        # Dask has no time limit for a task. This watchdog ends the process even when it is stuck in C code.
        faulthandler.dump_traceback_later(timeout or _NO_LIMIT, exit=True, file=silence)
        try:
            return _perform(*call)
        finally:
            faulthandler.cancel_dump_traceback_later()


def follow_parent() -> None:
    """In a child process: leave Ctrl-C to the parent, and end when it does."""

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _start_local_worker() -> None:
    # libtiff prints its own complaints, which name no file. Python's messages, a plugin's among them, still get out.
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding="utf-8", errors="backslashreplace")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    follow_parent()
    import nomread.batch.tasks  # noqa: F401 (loaded while the parent checks the call)


class Pool(ABC):
    width: int
    """How many tasks are handed out at once."""

    def __init__(self) -> None:
        self._run = uuid.uuid4().hex

    @abstractmethod
    def _submit(self, timeout: float | None, *call: Any) -> Any: ...

    @abstractmethod
    def _finished(self, running: list[Any], timeout: float | None) -> Iterator[tuple[Any, Lost | None]]:
        """Wait for some futures to end, and give each with what became of its worker if that ended too."""

    @abstractmethod
    def close(self) -> None: ...

    def map[Item, Answer](
        self, job: Job, task: Callable[[Worker, Item], Answer], items: Iterable[Item], timeout: float | None = None
    ) -> Iterator[tuple[Item, Answer | Lost]]:
        """Run `task` on each item in some worker, and give the item with its answer as each ends."""
        running: dict[Any, Item] = {}
        waiting = iter(items)
        while True:
            for item in itertools.islice(waiting, self.width - len(running)):
                running[self._submit(timeout, job, self._run, task, item)] = item
            if not running:
                return
            for future, lost in self._finished(list(running), timeout):
                yield running.pop(future), lost or future.result()


class LocalPool(Pool):
    """Pebble's pools start all their workers at once, so each worker is a pool, started when there is work for it."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        CONSTS.sleep_unit = _POLL_SECONDS
        self.width = jobs
        self._busy: dict[futures.Future[Any], ProcessPool] = {}
        self._idle = [self._new_worker()]
        self._idle[0].schedule(int)  # starts it, while the parent checks the call

    @staticmethod
    def _new_worker() -> ProcessPool:
        return ProcessPool(1, initializer=_start_local_worker, context=multiprocessing.get_context("spawn"))

    def _submit(self, timeout: float | None, *call: Any) -> futures.Future[Any]:
        worker = self._idle.pop() if self._idle else self._new_worker()
        if not worker.active:  # killed while idle
            worker = self._new_worker()
        future = worker.schedule(_perform, call, timeout=timeout)
        self._busy[future] = worker
        return future

    def _finished(self, running: list[Any], timeout: float | None) -> Iterator[tuple[Any, Lost | None]]:
        for future in futures.wait(running, return_when=futures.FIRST_COMPLETED).done:
            self._idle.append(self._busy.pop(future))
            if isinstance(future.exception(), TimeoutError):
                yield future, Lost(f"took more than {timeout:g} s (--timeout)")
            else:
                died = isinstance(future.exception(), ProcessExpired | BrokenProcessPool)
                yield future, Lost("the worker died") if died else None

    def close(self) -> None:
        workers = [*self._idle, *self._busy.values()]
        for worker in workers:
            worker.stop()  # type: ignore[no-untyped-call]
        for worker in workers:
            worker.join()


class DaskPool(Pool):
    def __init__(self, address: str) -> None:
        super().__init__()
        try:
            import distributed
        except ImportError:
            raise UsageError("--scheduler needs Dask: install nomread with its `cluster` extra") from None
        self._dask: Any = distributed
        try:
            self._client = self._dask.Client(address, timeout=10)
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot reach a Dask scheduler at {address}: {cause_of(error)}") from None
        self.width = 2 * max(32, len(self._client.nthreads()))

    def _submit(self, timeout: float | None, *call: Any) -> Any:
        return self._client.submit(partial(_perform_on_cluster, timeout, *call), pure=False)

    def _finished(self, running: list[Any], timeout: float | None) -> Iterator[tuple[Any, Lost | None]]:
        lost = Lost("the worker died" + (f", or took more than {timeout:g} s (--timeout)" if timeout else ""))
        # Dask tries a dead worker's tasks elsewhere, and gives up only on one that keeps killing workers.
        for future in self._dask.wait(running, return_when="FIRST_COMPLETED").done:
            yield future, lost if isinstance(future.exception(), self._dask.KilledWorker) else None

    def close(self) -> None:
        self._client.close()
