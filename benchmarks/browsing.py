"""The application in Chromium, and a book of any length to give it."""

import re
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import NOMREAD
from training.sources import DATA

BOOK = DATA / "dev" / "new-verse"
_LONGEST_WAIT_MILLISECONDS = 1_800_000


def lay_out_scans(count: int, folder: Path) -> list[Path]:
    """The pages of a book that was not trained on, over and over."""
    originals, scans = sorted((BOOK / "pages").iterdir()), [folder / f"p{number}.jpg" for number in range(count)]
    folder.mkdir()
    for number, scan in enumerate(scans):
        # Bytes after a JPEG's end make it another scan.
        scan.write_bytes(originals[number % len(originals)].read_bytes() + bytes(number))
    return scans


@contextmanager
def application(*arguments: Path) -> Iterator[tuple[Page, str, subprocess.Popen[str]]]:
    """An empty tab, the address and the server. Leaving tells the server to stop, and does not wait for it."""
    command = [*NOMREAD, "review", *map(str, arguments), "--no-browser"]
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.set_default_timeout(_LONGEST_WAIT_MILLISECONDS)
        server = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")
        assert server.stderr is not None
        try:
            yield tab, re.findall(r"http\S+", server.stderr.readline())[0], server
        except BaseException:
            server.kill()
            raise
    server.send_signal(signal.SIGINT)
