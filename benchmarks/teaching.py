"""What teaching gains: `python -m benchmarks.teaching`. The first 10 pages of a book teach, and the rest measure."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import mean

import nomread
from benchmarks.accuracy import read, score
from benchmarks.editions import own_readings
from nomread.document.page import DOUBTFUL
from training.sources import DATA

TAUGHT_PAGES = 10


def _measure(name: str, scratch: Path) -> None:
    rows = (DATA / "dev" / name / "truth.jsonl").read_text(encoding="utf-8").splitlines()
    taught, rest = scratch / "taught", scratch / "rest"
    for index, page in enumerate(map(json.loads, rows)):
        folder = taught if index < TAUGHT_PAGES else rest
        folder.mkdir(exist_ok=True)
        shutil.copyfile(DATA / "dev" / name / "pages" / page["image"], folder / page["image"])
        lines = (f"{column.get('nom', '')}\t{column.get('reading', '')}\n" for column in page["columns"])
        (folder / page["image"]).with_suffix(".txt").write_text("".join(lines), encoding="utf-8")
    (rest / "truth.jsonl").write_text("\n".join(rows[TAUGHT_PAGES:]), encoding="utf-8")
    began = time.monotonic()
    subprocess.run([sys.executable, "-m", "nomread", "train", taught, "-o", scratch / "model"], check=True)
    size = sum(path.stat().st_size for path in (scratch / "model").iterdir())
    print(f"{name}: taught in {time.monotonic() - began:.0f} s, {size / 1e6:.1f} MB")
    for label, options in (("before", ()), ("after", ("--model", str(scratch / "model")))):
        read(rest, scratch / label, *options)
        print(f"  {label}: {score('pages', rest, scratch / label)}")


def _flags(results: Path) -> str:
    glyphs = [glyph for path in results.glob("*.nomread.json") for glyph in nomread.load(path).glyphs]
    doubtful, confidence = (
        sum(glyph.confidence < DOUBTFUL for glyph in glyphs),
        mean(glyph.confidence for glyph in glyphs),
    )
    return f"mean confidence {confidence:.1%}, {doubtful} characters flagged"


def _honesty(scratch: Path) -> None:
    """What the taught pages claim of themselves, after teaching with their readings alone."""
    book, edition = DATA / "dev" / "new-verse", scratch / "edition.txt"
    edition.write_text("\n".join(own_readings(book)), encoding="utf-8")
    subprocess.run(
        [sys.executable, "-m", "nomread", "train", book / "pages", edition, "-o", scratch / "model"], check=True
    )
    for label, options in (("before", ()), ("after", ("--model", str(scratch / "model")))):
        read(book / "pages", scratch / label, *options)
        print(f"  {label}: {score('misread', book, scratch / label)}; {_flags(scratch / label)}")


if __name__ == "__main__":
    for measure in (partial(_measure, "new-verse"), partial(_measure, "new-brush"), _honesty):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder))
