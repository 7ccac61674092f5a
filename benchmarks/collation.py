"""What an edition mends: `python -m benchmarks.collation`."""

import tempfile
from pathlib import Path

from benchmarks.accuracy import read, score
from benchmarks.editions import independent, own_readings
from benchmarks.timing import NOMREAD, process
from training.sources import DATA


def _accuracy(name: str, scratch: Path) -> None:
    book, edition = DATA / "dev" / name, scratch / "edition.txt"
    lines = [line for line in own_readings(book) if line]
    read(book / "pages", scratch / name)
    print(name, "as read:", score("misread", book, scratch / name))
    for label, text in (("an independent edition", independent(lines)), ("its own readings", "\n".join(lines))):
        edition.write_text(text, encoding="utf-8")
        process(*NOMREAD, "collate", edition, scratch / name)
        print(f"  with {label}:", score("misread", book, scratch / name))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("new-verse", "new-brush"):
            _accuracy(name, Path(folder))


if __name__ == "__main__":
    main()
