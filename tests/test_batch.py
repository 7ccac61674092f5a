"""Resuming, keeping edits, and surviving workers."""

import errno
import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from conftest import (
    LEAF,
    PROSE,
    SAMPLES,
    VERSE,
    command,
    optional,
    read_here,
    read_one,
    report,
    run,
    snapshot,
    statuses,
)
from PIL import Image

from nomread import UsageError
from nomread.vision import runtime

posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """Twelve pages, and their results from one undisturbed worker."""
    folder = tmp_path_factory.mktemp("batch")
    (folder / "scans").mkdir()
    for index in range(12):
        shutil.copy([VERSE, PROSE, LEAF][index % 3], folder / "scans" / f"{index}.jpg")
    run("read", folder / "scans", "-o", folder / "expected", "-j", 1)
    return folder / "scans", snapshot(folder / "expected")


@posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_a_stopped_run_resumes_to_the_same_results_with_any_number_of_jobs(book, ending):
    scans, expected = book
    out = scans.parent / ending
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs ignore it
    reading = command("read", scans, "-o", out, "-j", 1)
    with subprocess.Popen(reading, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as process:
        wait_for((out / "1.txt").exists)
        process.send_signal(getattr(signal, ending))
        assert b"Traceback" not in process.communicate(timeout=60)[1]  # returns only once the workers are gone too
    run("read", scans, "-o", out, "-j", 3)
    assert snapshot(out) == expected
    assert set(statuses(out).values()) == {"unchanged", "read"}


@pytest.mark.parametrize("failing_write", range(4))
def test_a_full_disk_at_any_write_leaves_nothing_that_looks_done_or_edited(tmp_path, monkeypatch, failing_write):
    def read(language, folder):
        return read_here(VERSE, tmp_path / folder, formats=("alto", "txt"), language=language)[0]

    def write_until_full(path, data, writes=itertools.count(), write=Path.write_bytes):  # noqa: B008
        if next(writes) == failing_write:
            write(path, data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    read("lzh", "out")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_until_full)
        cause = read("vi-Hani", "out").cause
    assert re.fullmatch(r"cannot write .*out.*synthetic-verse\.[a-z.]+: No space left on device", cause)
    assert read("vi-Hani", "out").status in ("read", "unchanged")
    read("vi-Hani", "expected")
    assert snapshot(tmp_path / "out") == snapshot(tmp_path / "expected")


def test_changes_are_read_again_and_edits_are_kept(own_results):
    scans = own_results.parent / "book"
    shutil.copy(PROSE, scans / VERSE.name)
    os.utime(scans / "blank.png")
    (own_results / "synthetic-prose.hocr").unlink()
    (own_results / "synthetic-leaf.txt").write_text("my correction", encoding="utf-8")
    assert "synthetic-leaf.txt" in run("read", scans, "-o", own_results).stderr
    assert list(statuses(own_results).values()) == ["unchanged", "kept", "unchanged", "read"]
    assert (own_results / "synthetic-prose.hocr").exists()
    assert "順" in (own_results / "synthetic-verse.page.xml").read_text(
        encoding="utf-8"
    )  # not asked for, but not left stale
    run("read", scans, "-o", own_results, "--language", "han")
    assert list(statuses(own_results).values()) == ["read", "kept", "read", "read"]
    assert (own_results / "synthetic-leaf.txt").read_text(encoding="utf-8") == "my correction"


def test_files_that_were_there_before_are_kept(tmp_path):
    for name in ("synthetic-verse.txt", "samples.csv"):
        (tmp_path / name).write_text("mine", encoding="utf-8")
    for _ in range(2):
        run("read", VERSE, "-o", tmp_path, "-f", "txt,alto,csv")
    assert {(tmp_path / name).read_text(encoding="utf-8") for name in ("synthetic-verse.txt", "samples.csv")} == {
        "mine"
    }
    assert (tmp_path / "synthetic-verse.alto.xml").exists()


TROUBLE = """
import os, time, nomread
from nomread.stages.prepare import upright

@nomread.hookimpl
def prepare(scan, read_boxes, warn):
    if scan.width == 11:
        os._exit(1)
    if scan.width == 12:
        time.sleep(600)
    return upright.prepare(scan, read_boxes, warn)
"""


def test_a_worker_that_dies_or_hangs_costs_one_page(tmp_path):
    (tmp_path / "trouble.py").write_text(TROUBLE, encoding="utf-8")
    for width in range(10, 15):
        Image.new("L", (width, 20)).save(tmp_path / f"{width}.png")
    run("read", tmp_path, "-o", tmp_path / "out", "--plugin", tmp_path / "trouble.py", "--timeout", 5, status=1)
    assert list(statuses(tmp_path / "out").values()) == ["read", "failed", "failed", "read", "read"]
    assert "worker died" in report(tmp_path / "out")["11"]["cause"]
    assert "--timeout" in report(tmp_path / "out")["12"]["cause"]


@posix
def test_a_dask_cluster_gives_the_same_results_though_a_worker_is_killed(book):
    distributed = optional("distributed")
    scans, expected = book
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"tcp://127.0.0.1:{probe.getsockname()[1]}"
    dask, out = [sys.executable, "-m", "dask"], scans.parent / "cluster"
    local = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = [*dask, "worker", address, "--nthreads", "1", "--no-nanny", "--host", "127.0.0.1", *local]
    processes = [
        subprocess.Popen(c, stderr=subprocess.DEVNULL)
        for c in ([*dask, "scheduler", "--host", address, *local], worker, worker)
    ]
    try:
        with distributed.Client(address, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
        processes.append(subprocess.Popen(command("read", scans, "-o", out, "--scheduler", address)))
        wait_for(lambda: list(out.glob("*.txt")))
        processes[1].kill()
        assert processes[-1].wait(120) == 0
    finally:
        for process in processes:
            process.kill()
            process.wait()
    assert snapshot(out) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere.jpg"], "nowhere.jpg: no such file"),
        ([SAMPLES, "-f", "rtf"], "known: json, alto"),
        ([SAMPLES, "--use", "classify=magic"], "known: gann"),
        ([SAMPLES, "--use", "magic=gann"], "known: prepare"),
        ([SAMPLES, "--model", SAMPLES], "not a nomread model"),
        ([SAMPLES, "--pages", "99"], "selects no page"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(tmp_path, arguments, message):
    assert message in run("read", *arguments, "-o", tmp_path / "out", status=2).stderr
    assert not (tmp_path / "out").exists()


def test_evaluate_takes_each_kind_of_truth(results, tmp_path):
    def figures(truth):
        return json.loads(run("evaluate", truth, results, "--json").stdout)

    assert figures(SAMPLES / "truth.jsonl")["cer"] < 0.1
    assert figures(results / "synthetic-verse.alto.xml")["cer"] == 0
    (tmp_path / "synthetic-leaf.txt").write_text(
        (results / "synthetic-leaf.txt").read_text(encoding="utf-8").replace("國", "越"), encoding="utf-8"
    )
    (tmp_path / "unread.txt").write_text("天下", encoding="utf-8")
    found = figures(tmp_path)
    assert (found["missing"], found["cer"], found["ser"]) == (1, round(3 / 58, 4), 0)
    assert ["越", "國", 1] in found["cer_confusions"]


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_is_not_offered_or_does_not_load_is_an_error(monkeypatch):
    monkeypatch.setattr(runtime, "_providers", runtime._providers)
    monkeypatch.setattr(runtime.onnxruntime, "get_available_providers", lambda: ["CPUExecutionProvider"])
    with pytest.raises(UsageError, match="no GPU"):
        read_one(VERSE, device="gpu")
    monkeypatch.setattr(runtime.onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    with pytest.raises(UsageError, match="could not load CUDA"):  # this build has no such provider
        read_one(VERSE, device="gpu")
