"""How long each action takes in Chromium, in a long book: `python -m benchmarks.review [--pages 100 1000]`."""

import argparse
import re
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.accuracy import read
from benchmarks.browsing import application, lay_out_scans
from benchmarks.timing import median_seconds, seconds_of

_REPEATS = 9
_POLL_SECONDS = 0.02
_SETTLED = "import('./static/core/messages.js').then(({ inTurn }) => inTurn(() => {}))"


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

    opening = seconds_of(lambda: (tab.goto(address), tab.wait_for_selector(".glyph")))
    print(f"  opening: {opening:.1f} s")
    for name, key in {"next glyph": "ArrowDown", "turning": "PageDown", "saving": "Delete", "undoing": "u"}.items():
        print(f"  {name}: {1000 * median_seconds(partial(press, key), _REPEATS):.0f} ms")
    print(f"  first search, which makes the index: {seconds_of(search):.1f} s; again: {seconds_of(search):.2f} s")
    print(f"  similar glyphs: {seconds_of(similar):.1f} s for {tab.inner_text('#similar-count').strip()}")
    together, undoing = seconds_of(correct_all), seconds_of(partial(press, "u"))
    print(f"  correcting them together: {together:.1f} s; undoing that: {undoing:.1f} s")
    press("x")  # leaves something to write


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="*", default=[100, 1000])
    for count in parser.parse_args().pages:
        with tempfile.TemporaryDirectory() as scratch:
            lay_out_scans(count, scans := Path(scratch, "scans"))
            read(scans, results := Path(scratch, "out"), "-f", "txt,csv,tei")
            print(f"{count} pages")
            with application(results) as (tab, address, server):
                _actions(tab, address)
            status = Path(f"/proc/{server.pid}/status")
            began, peak = time.perf_counter(), 0
            while server.poll() is None:
                peak = max(peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status.read_text("utf-8"))), 0)
                time.sleep(_POLL_SECONDS)
            seconds = time.perf_counter() - began
            print(f"  stopping, with the CSV and TEI to write: {seconds:.1f} s; at most {peak / 1024:.0f} MB")


if __name__ == "__main__":
    main()
