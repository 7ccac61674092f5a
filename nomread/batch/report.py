"""What became of each page."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from nomread.document.errors import InputError, cause_of
from nomread.document.files import natural_order, write_atomically
from nomread.document.names import REPORT
from nomread.results.listing import Link, links_in
from nomread.results.locks import locked
from nomread.results.receipts import Files
from nomread.results.store import StoredPage


@dataclass(frozen=True)
class Outcome:
    source: Path
    number: int | None
    stem: Path
    status: str
    """In a report: read, written, unchanged, kept or failed. Empty for a notice."""
    cause: str = ""
    seconds: float = 0.0
    characters: int = 0
    confidence: float | None = None
    warnings: tuple[str, ...] = ()
    kind: Literal["page", "book", "notice"] = "page"
    """Whether this is about a page, about a whole book's file, or only something that the user should know."""
    changed: int = 0
    """How many glyphs a collation gave another character or reading."""


def notice(about: Path, number: int | None, message: str) -> Outcome:
    return Outcome(about, number, about, "", message, kind="notice")


def cause_for(source: Path, error: Exception) -> str:
    """The cause, after the name of the file at fault if that is not `source`."""
    named = error.args[0] if isinstance(error, InputError) else getattr(error, "filename", None)
    return f"{named}: {cause_of(error)}" if named and Path(named) != source else cause_of(error)


def outcome_from(files: Files, source: Path, number: int | None, status: str, cause: str = "") -> Outcome:
    """With what the page's receipt says of it."""
    receipt = files.receipt
    summary = receipt.characters, receipt.confidence, tuple(receipt.warnings)
    return Outcome(source, number, files.stem, status, cause, 0, *summary)


def outcome_of(stored: StoredPage, source: Path, number: int | None, status: str, suffixes: tuple[str, ...]) -> Outcome:
    """For a page that has just been saved. A file of it that could not be read makes it a failure."""
    causes, receipt = [*map(str, stored.faults), *stored.remarks], stored.files.receipt
    if not causes and (foreign := stored.foreign(suffixes)):
        causes = [f"kept, since it was changed outside this run: {', '.join(foreign)}"]
        status = "read" if status == "read" and stored.require().corrected else "kept"
    elif status == "kept" and not causes:
        causes = [f"kept, since it was {'checked' if receipt.checked else 'corrected'}"]
    status = "failed" if stored.faults else status
    return outcome_from(stored.files, source, number, status, "; ".join(causes))


def as_it_stands(link: Link) -> Outcome:
    """For a page that this run did not touch."""
    receipt = link.files.receipt
    status = "failed" if receipt.fault else "kept" if link.has_work else "unchanged"
    return outcome_from(link.files, link.source or link.stem, link.number, status, receipt.fault)


def _row(outcome: Outcome, folder: Path) -> dict[str, Any]:
    return {
        "source": str(outcome.source),
        "page": outcome.number,
        "output": outcome.stem.relative_to(folder).as_posix(),
        "status": outcome.status,
        "cause": outcome.cause or None,
        "seconds": round(outcome.seconds, 3),
        "characters": outcome.characters,
        "confidence": outcome.confidence,
        "warnings": list(outcome.warnings),
    }


def _earlier_failures(folder: Path, sources: set[str]) -> Iterator[dict[str, Any]]:
    """Whole files that an earlier run could not open, and that this one did not try. They have no pages to list."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        for row in map(json.loads, (folder / REPORT).read_bytes().splitlines()):
            source = Path(row["source"])
            if row["status"] == "failed" and row["source"] not in sources and source.exists():
                yield row


def write_report(outcomes: Iterable[Outcome], folder: Path, subfolders: Sequence[Path]) -> None:
    """A line for every page in `subfolders`, whether or not this run came to it."""
    known = {o.stem: o for o in outcomes if o.kind == "page" or (o.kind == "book" and o.status == "failed")}
    with locked(folder / REPORT, "plan"):
        links = (link for subfolder in subfolders for link in links_in(subfolder, skipping=known))
        rows = [_row(outcome, folder) for outcome in (*known.values(), *map(as_it_stands, links))]
        rows += _earlier_failures(folder, {row["source"] for row in rows})
        rows.sort(key=lambda row: natural_order(Path(row["output"])))
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        write_atomically(folder / REPORT, text.encode(errors="backslashreplace"))
