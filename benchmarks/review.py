"""How long each action takes in Chromium, in a long book: `python -m benchmarks.review [--pages 100 1000]`."""

import argparse
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.accuracy import read
from training.sources import DATA

_REPEATS = 9
_POLL_SECONDS = 0.02
_SETTLED = "import('./static/core/messages.js').then(({ inTurn }) => inTurn(() => {}))"


def _book(count: int, scratch: Path) -> Path:
    originals, scans = sorted((DATA / "dev" / "new-verse" / "pages").iterdir()), scratch / "scans"
    scans.mkdir()
    for number in range(count):
        # Bytes after a JPEG's end make it another scan.
        (scans / f"p{number}.jpg").write_bytes(originals[number % len(originals)].read_bytes() + bytes(number))
    read(scans, scratch / "out", "-f", "txt,csv,tei")
    return scratch / "out"


def _seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def _actions(tab: Page, address: str) -> None:
    def press(*keys: str) -> None:
        for key in keys:
            tab.keyboard.press(key)
        tab.evaluate(_SETTLED)

    def search() -> None:
        press("/", "t", "a", "Enter")

    def similar() -> None:
        press("s")
        tab.wait_for_selector("#similar-stop", state="hidden")

    def correct_all() -> None:
        tab.click("#similar-all")
        tab.click("#similar-apply")
        tab.wait_for_selector("text=Corrected together")

    opening = _seconds(lambda: (tab.goto(address), tab.wait_for_selector(".glyph")))
    print(f"  opening: {opening:.1f} s")
    for name, key in {"next glyph": "ArrowDown", "turning": "PageDown", "saving": "Delete", "undoing": "u"}.items():
        print(f"  {name}: {1000 * median(_seconds(partial(press, key)) for _ in range(_REPEATS)):.0f} ms")
    print(f"  first search, which makes the index: {_seconds(search):.1f} s; again: {_seconds(search):.2f} s")
    print(f"  similar glyphs: {_seconds(similar):.1f} s for {tab.inner_text('#similar-count').strip()}")
    together, undoing = _seconds(correct_all), _seconds(partial(press, "u"))
    print(f"  correcting them together: {together:.1f} s; undoing that: {undoing:.1f} s")
    press("x")  # leaves something to write


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="*", default=[100, 1000])
    for count in parser.parse_args().pages:
        with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
            command = [sys.executable, "-m", "nomread", "review", str(_book(count, Path(scratch))), "--no-browser"]
            with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
                assert server.stderr is not None
                tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                tab.set_default_timeout(600_000)
                print(f"{count} pages")
                try:
                    _actions(tab, re.findall(r"http\S+", server.stderr.readline())[0])
                finally:
                    server.send_signal(signal.SIGINT)
                status = Path(f"/proc/{server.pid}/status")
                began, peak = time.perf_counter(), 0
                while server.poll() is None:
                    peak = max(peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status.read_text("utf-8"))), 0)
                    time.sleep(_POLL_SECONDS)
                seconds = time.perf_counter() - began
                print(f"  stopping, with the CSV and TEI to write: {seconds:.1f} s; at most {peak / 1024:.0f} MB")


if __name__ == "__main__":
    main()
