"""Each command and library call on a book and on a longer one: `python -m benchmarks.commands [--pages 100 1000]`.

The book is the longest that has a transcription. It was trained on, so it is read faster than a new one would be.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import nomread
from benchmarks.timing import NOMREAD, Cost, process, seconds_of
from nomread.formats.writers import writers
from training.sources import DATA, labelled_pages

_BOOK = "dai-viet-su-ky"
_ONE_IN = 4
"""Teaching and reading in one process are slow, so they get this share of the pages."""


def _lay_out(count: int, scratch: Path) -> None:
    """The scans, their transcription as a whole and by page, and a share of them to teach with."""
    pages = list(islice(labelled_pages(_BOOK), count))
    texts = ["\n".join(column.get("nom", "") for column in page["columns"]) for page in pages]
    for folder in ("scans", "some"):
        (scratch / folder).mkdir()
    for number, (page, text) in enumerate(zip(pages, texts, strict=True)):
        scan = shutil.copyfile(DATA / "train" / _BOOK / "pages" / page["image"], scratch / "scans" / f"{number}.jpg")
        if number < count // _ONE_IN:
            Path(shutil.copy(scan, scratch / "some")).with_suffix(".txt").write_text(text, encoding="utf-8")
    rows = (json.dumps(page | {"image": f"{number}.jpg"}) for number, page in enumerate(pages))
    (scratch / "truth.jsonl").write_text("\n".join(rows), encoding="utf-8")
    (scratch / "edition.txt").write_text("\n".join(texts), encoding="utf-8")


def _commands(scratch: Path) -> Iterator[tuple[str, Cost]]:
    scans, out, model = scratch / "scans", scratch / "out", scratch / "model"
    yield "read", process(*NOMREAD, "read", scans, "-o", scratch / "usual")
    yield "read, writing only the record", process(*NOMREAD, "read", scans, "-o", out, "-f", "json")
    yield "read again, with nothing to do", process(*NOMREAD, "read", scans, "-o", out, "-f", "json")
    yield "evaluate", process(*NOMREAD, "evaluate", scratch / "truth.jsonl", out)
    yield "search, making the index", process(*NOMREAD, "search", "天下", out)
    yield "search", process(*NOMREAD, "search", "hoang de", out)
    yield "triage", process(*NOMREAD, "triage", out)
    for name in (writer.name for writer in writers() if writer.name != "json"):
        # A copy for each, since the formats that a folder already has are kept up to date too.
        copy = shutil.copytree(out, scratch / "copy")
        yield f"convert to {name}", process(*NOMREAD, "convert", copy, "-f", name)
        shutil.rmtree(copy)
    yield "collate", process(*NOMREAD, "collate", scratch / "edition.txt", out)
    yield "convert to docx, once collated", process(*NOMREAD, "convert", out, "-f", "docx")
    yield f"train on one page in {_ONE_IN}", process(*NOMREAD, "train", scratch / "some", "-o", model)
    for name, options in (("without", ()), ("with", ("--model", model))):
        yield f"read one page {name} it", process(*NOMREAD, "read", scans / "0.jpg", "-o", scratch / name, *options)


def _library(scratch: Path) -> Iterator[tuple[str, float]]:
    pages: list[nomread.Page] = []
    records = list((scratch / "out").glob("*.nomread.json"))
    yield f"read one page in {_ONE_IN}", seconds_of(lambda: list(nomread.read(scratch / "some")))
    yield "load", seconds_of(lambda: pages.extend(map(nomread.load, records)))
    stems = (scratch / "saved" / str(number) for number in range(len(pages)))
    yield "save", seconds_of(lambda: list(map(nomread.save, pages, stems, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="*", default=[100, 1000])
    for count in parser.parse_args().pages:
        with tempfile.TemporaryDirectory() as folder:
            _lay_out(count, scratch := Path(folder))
            print(f"{count} pages")
            for name, cost in _commands(scratch):
                print(f"  {name}: {cost}", flush=True)
            for name, seconds in _library(scratch):
                print(f"  nomread.{name}: {seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main()
