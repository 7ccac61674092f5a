"""Where tasks run: local processes, or a Dask cluster. A task that kills or hangs its worker costs only itself."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from concurrent import futures
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nomread.document.errors import UsageError, cause_of

if TYPE_CHECKING:
    from nomread.batch.work import Job

_one_task_at_a_time = threading.Lock()
"""A Dask worker may have several threads, but pdfium and the watchdog serve only one."""


@dataclass(frozen=True)
class Lost:
    """Stands for the result of a task whose worker ended."""

    cause: str


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _perform(job: "Job", run: str, timeout: float | None, method: str, arguments: tuple[Any, ...]) -> Any:
    from nomread.batch.work import worker_for
    from nomread.vision.runtime import use_one_thread

    with _one_task_at_a_time, Path(os.devnull).open("wb") as silence:
        # This watchdog ends the process even when it is stuck in C code.
        faulthandler.dump_traceback_later(timeout or 1e6, exit=True, file=silence)
        try:
            use_one_thread()
            return getattr(worker_for(job, run), method)(*arguments)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _start_local_worker() -> None:
    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    # libtiff prints its own complaints, which name no file. Python's messages, a plugin's among them, still get out.
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding="utf-8", errors="backslashreplace")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the workers
    threading.Thread(target=end_with_parent, daemon=True).start()
    import nomread.vision.runtime  # noqa: F401 (loaded while the parent checks the call)


class Pool(ABC):
    width: int
    """How many tasks are handed out at once."""

    def __init__(self) -> None:
        self._run = uuid.uuid4().hex

    @abstractmethod
    def _submit(self, *call: Any) -> Any: ...

    @abstractmethod
    def _finished(self, running: list[Any]) -> Iterator[tuple[Any, bool]]:
        """Wait for some futures to end, and give each with whether its worker died."""

    @abstractmethod
    def close(self) -> None: ...

    def map(
        self, job: "Job", method: str, calls: Iterable[tuple[Any, ...]], timeout: float | None
    ) -> Iterator[tuple[Any, Any]]:
        """Call a method of `Worker` for each tuple of arguments, and give (first argument, result) as each ends."""
        running: dict[Any, Any] = {}
        waiting = iter(calls)
        while True:
            while len(running) < self.width and (call := next(waiting, None)):
                running[self._submit(_perform, job, self._run, timeout, method, call)] = call[0]
            if not running:
                return
            for future, died in self._finished(list(running)):
                cause = "the worker died" + (f", or took more than {timeout:g} s (--timeout)" if timeout else "")
                yield running.pop(future), Lost(cause) if died else future.result()


class LocalPool(Pool):
    """Each process has an executor of its own, since one death breaks a shared executor for every task."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        self.width = jobs
        self._busy: dict[futures.Future[Any], futures.ProcessPoolExecutor] = {}
        self._idle = [self._new_executor()]
        self._idle[0].submit(int)

    @staticmethod
    def _new_executor() -> futures.ProcessPoolExecutor:
        return futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_local_worker)

    def _submit(self, *call: Any) -> futures.Future[Any]:
        executor = self._idle.pop() if self._idle else self._new_executor()
        try:
            future = executor.submit(*call)
        except BrokenProcessPool:  # killed while idle
            future = (executor := self._new_executor()).submit(*call)
        self._busy[future] = executor
        return future

    def _finished(self, running: list[Any]) -> Iterator[tuple[Any, bool]]:
        for future in futures.wait(running, return_when=futures.FIRST_COMPLETED).done:
            executor, died = self._busy.pop(future), isinstance(future.exception(), BrokenProcessPool)
            if not died:
                self._idle.append(executor)
            yield future, died

    def close(self) -> None:
        for executor in (*self._idle, *self._busy.values()):
            for process in list(executor._processes.values()):  # Python 3.14 has kill_workers()
                process.kill()
            executor.shutdown(cancel_futures=True)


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

    def _submit(self, *call: Any) -> Any:
        return self._client.submit(*call, pure=False)

    def _finished(self, running: list[Any]) -> Iterator[tuple[Any, bool]]:
        # Dask tries a dead worker's tasks elsewhere, and gives up only on one that keeps killing workers.
        for future in self._dask.wait(running, return_when="FIRST_COMPLETED").done:
            yield future, isinstance(future.exception(), self._dask.KilledWorker)

    def close(self) -> None:
        self._client.close()
