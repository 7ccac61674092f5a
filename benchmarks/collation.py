"""What an edition mends, and how long a large book takes: `python -m benchmarks.collation [--pages 100 1000]`."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import nomread
from benchmarks.accuracy import read, score
from benchmarks.editions import independent
from nomread.document.regions import into_regions, placed_lines
from training.sources import DATA

_BOOK_FORMATS = ("book-txt", "docx", "html", "tei")


def _timed(*arguments: object) -> float:
    began = time.monotonic()
    subprocess.run([sys.executable, "-m", "nomread", *map(str, arguments)], check=True, capture_output=True)
    return time.monotonic() - began


def _accuracy(name: str, scratch: Path) -> None:
    book, edition = DATA / "dev" / name, scratch / "edition.txt"
    pages = map(json.loads, (book / "truth.jsonl").read_text(encoding="utf-8").splitlines())
    lines = [column["reading"] for page in pages for column in page["columns"] if "reading" in column]
    read(book / "pages", scratch / name)
    print(name, "as read:", score("misread", book, scratch / name))
    for label, text in (("an independent edition", independent(lines)), ("its own readings", "\n".join(lines))):
        edition.write_text(text, encoding="utf-8")
        _timed("collate", edition, scratch / name)
        print(f"  with {label}:", score("misread", book, scratch / name))


def _speed(results: Path, count: int, scratch: Path) -> None:
    """Each page is one of `results` with its lines in an order of its own."""
    originals, rng = [nomread.load(path) for path in sorted(results.glob("*.nomread.json"))], random.Random(0)
    book, edition, lines = scratch / f"{results.name}-{count}", scratch / "edition.txt", list[str]()
    for number in range(count):
        page = originals[number % len(originals)]
        rng.shuffle(shuffled := placed_lines(page.regions))
        page = replace(page, regions=into_regions(shuffled))
        nomread.save(page, book / f"p{number}")
        lines += page.reading.split("\n")
    edition.write_text(independent(lines), encoding="utf-8")
    times = {"collate": _timed("collate", edition, book)}
    times |= {name: _timed("convert", book, "-f", name) for name in _BOOK_FORMATS}
    print(f"{count} pages of {results.name}:", ", ".join(f"{name} {seconds:.1f} s" for name, seconds in times.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="*", default=[100, 1000])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("new-verse", "new-brush"):
            _accuracy(name, scratch := Path(folder))
        _timed("collate", "--undo", prose := scratch / "new-brush")  # its pages are the fuller
        for count in arguments.pages:
            _speed(prose, count, scratch)


if __name__ == "__main__":
    main()
