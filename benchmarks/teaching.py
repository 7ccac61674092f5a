"""What teaching gains: `python -m benchmarks.teaching`. The first 10 pages of a book teach, and the rest measure."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.accuracy import read, score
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


if __name__ == "__main__":
    for book in ("new-verse", "new-brush"):
        with tempfile.TemporaryDirectory() as folder:
            _measure(book, Path(folder))
