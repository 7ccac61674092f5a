"""What became of each page."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from nomread.document.files import natural_order, write_atomically

REPORT_NAME = "nomread-report.jsonl"


@dataclass(frozen=True)
class Outcome:
    source: Path
    number: int | None
    stem: Path
    status: str
    """read, written, unchanged, kept or failed."""
    cause: str = ""
    seconds: float = 0.0
    characters: int = 0
    confidence: float | None = None
    book: bool = False
    """Whether this is about a whole book's file and not about a page."""


def write_report(outcomes: Iterable[Outcome], folder: Path) -> None:
    rows = (
        {
            "source": str(outcome.source),
            "page": outcome.number,
            "output": outcome.stem.relative_to(folder).as_posix(),
            "status": outcome.status,
            "cause": outcome.cause or None,
            "seconds": round(outcome.seconds, 3),
            "characters": outcome.characters,
            "confidence": outcome.confidence,
        }
        for outcome in sorted(outcomes, key=lambda outcome: natural_order(outcome.stem))
        if not outcome.book or outcome.status == "failed"
    )
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    write_atomically(folder / REPORT_NAME, text.encode(errors="backslashreplace"))
