"""Reading, downloading, collating and teaching in Chromium: `python -m benchmarks.book_jobs [--pages 100 1000]`."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browsing import BOOK, application, lay_out_scans
from benchmarks.editions import own_readings
from benchmarks.timing import seconds_of

_DOWNLOADS = ("docx", "pdf", "html", "book-txt", "tei", "alto")


def _jobs(tab: Page, scans: list[Path], edition: Path) -> Iterator[tuple[str, float]]:
    def add() -> None:
        tab.set_input_files("#files", scans)
        tab.wait_for_selector("#books .job progress")

    def download(name: str) -> None:
        with tab.expect_download():
            tab.click("#download-menu summary")
            tab.click(f"#formats [value={name}]")

    def collate() -> None:
        tab.set_input_files("#edition", edition)
        tab.wait_for_selector("text=Pages found in the edition")

    def teach() -> None:
        tab.dispatch_event("[data-command=teach]", "click")
        tab.click("#question-yes")
        tab.wait_for_selector("text=Pages learnt from")

    yield "adding the scans", seconds_of(add)
    yield "reading them", seconds_of(lambda: tab.wait_for_selector(f"text=Pages read: {len(scans)}"))
    tab.get_by_text("Open", exact=True).click()
    tab.wait_for_selector(".glyph")
    for name in _DOWNLOADS:
        yield f"downloading {name}", seconds_of(partial(download, name))
    yield "applying an edition", seconds_of(collate)
    yield "teaching from the collated pages, and reading again", seconds_of(teach)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="*", default=[100, 1000])
    for count in parser.parse_args().pages:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["NOMREAD_HOME"] = str(Path(scratch, "home"))
            scans, edition = lay_out_scans(count, Path(scratch, "scans")), Path(scratch, "edition.txt")
            edition.write_text("\n".join(own_readings(BOOK)), encoding="utf-8")
            print(f"{count} pages")
            with application() as (tab, address, server):
                tab.goto(address)
                tab.wait_for_selector("#shelf:not([hidden])")
                for name, seconds in _jobs(tab, scans, edition):
                    print(f"  {name}: {seconds:.1f} s", flush=True)
                print("  " + "; ".join(tab.locator("#jobs .job > span").all_inner_texts()))
            server.communicate()


if __name__ == "__main__":
    main()
