"""What the tasks of one run share in each process, local or on a cluster."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from nomread.document.logs import is_verbose, log, show_everything
from nomread.document.settings import Limits, Settings
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry
from nomread.results.store import Store


@dataclass(frozen=True, eq=False)
class Job:
    settings: Settings
    limits: Limits
    verbose: bool = field(default_factory=is_verbose)


class Worker:
    def __init__(self, job: Job) -> None:
        self.registry = Registry(job.settings)
        self.store = Store(self.registry, job.limits)

    @cached_property
    def pipeline(self) -> Pipeline:
        return Pipeline(self.registry)

    def log_failure(self, path: Path) -> None:
        """Inside an `except` block: show the traceback to someone who asked for `--verbose`."""
        log.debug("%s failed", path, exc_info=True)


_workers: dict[str, Worker] = {}


def worker_for(job: Job, run: str) -> Worker:
    """This process's worker for a run. A cluster's processes outlive runs, so only the latest is kept."""
    if run not in _workers:
        for old in _workers.values():
            old.store.close()
        _workers.clear()
        if job.verbose:
            show_everything()
        _workers[run] = Worker(job)
    return _workers[run]
