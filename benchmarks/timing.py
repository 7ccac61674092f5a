"""Timing processes and calls. Peak memory comes from wait4, so this needs Linux."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

NOMREAD = (sys.executable, "-m", "nomread")


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest single process, workers included."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


# A child inherits its parent's peak, so it is started from a small process and not from this one.
_LAUNCHER = """
import os, subprocess, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - began, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""


def process(*command: object, status: int = 0) -> Cost:
    done = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)], capture_output=True, text=True)
    seconds, megabytes, ended = map(float, done.stdout.split())
    if ended != status:
        raise SystemExit(f"{command} ended with {ended:.0f}:{os.linesep}{done.stderr}")
    return Cost(seconds, megabytes)


def seconds_of(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def median_seconds(call: Callable[[], object], times: int = 5) -> float:
    return statistics.median(seconds_of(call) for _ in range(times))
