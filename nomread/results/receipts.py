"""Which files nomread wrote, which of those are current, and which a person has changed.

A receipt, written before the files, holds the hash of each. A file with any other content is someone else's.
Whenever the process stops, each file is missing, current, or known to be outdated.
"""

import contextlib
import itertools
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Final, Literal

from nomread.document.files import digest, write_atomically
from nomread.document.names import CORRECTABLE, POSITIONED, RECEIPTS, RECORD

RECEIPT_VERSION = 2
PAGE: Final = ".page"
BOOK: Final = ".book"


class State(Enum):
    MISSING = "missing"
    CURRENT = "current"
    OUTDATED = "outdated"
    EDITED = "edited"


@dataclass
class Receipt:
    """Apart from the hashes, it repeats what the record says, so that a large folder can be surveyed quickly."""

    source: str = ""
    """Empty unless `nomread read` made the page here."""
    number: int | None = None
    stamp: list[int] = field(default_factory=list)
    """The source's when it was last hashed, which spares hashing it again."""
    image: str = ""
    settings: str = ""
    """A hash of whatever decides how the page is read; for a book's file, of its pages."""
    characters: int = 0
    confidence: float | None = None
    doubtful: int = 0
    expected_errors: float = 0
    warnings: list[str] = field(default_factory=list)
    leaf: tuple[int, int | None, float, bool] | None = None
    """What the scan shows of its sides and their number."""
    corrected: bool = False
    checked: bool = False
    collated: bool = False
    fault: str = ""
    """Why the last attempt to read the scan failed."""
    may_be_rescan: bool = False
    """The page is new, and has yet to be compared with those that were set aside."""
    arriving: bool = False
    """The page is being moved here. Until its record has come, its other files are not a page."""
    scans: list[str] = field(default_factory=list)
    """For a book's file, the start of each scan's hash."""
    written: dict[str, str] = field(default_factory=dict)
    replaced: dict[str, str] = field(default_factory=dict)
    version: int = RECEIPT_VERSION


class Files:
    """The files that share a stem and a receipt."""

    def __init__(self, stem: Path, kind: Literal[".page", ".book"] = ".page") -> None:
        self.stem, self.receipt_path = stem, stem.parent / RECEIPTS / (stem.name + kind)
        self.receipt, self._hashes = Receipt(), dict[str, str | None]()
        with contextlib.suppress(OSError, ValueError, TypeError):
            self.receipt = Receipt(**json.loads(self.receipt_path.read_bytes()))
        self.has_receipt = bool(self.receipt.written)
        """False for files that came from elsewhere, or that were copied without the hidden folder."""

    def path(self, suffix: str) -> Path:
        return self.stem.with_name(self.stem.name + suffix)

    def hash(self, suffix: str) -> str | None:
        if suffix not in self._hashes:
            try:
                self._hashes[suffix] = digest(self.path(suffix))
            except FileNotFoundError, IsADirectoryError:
                self._hashes[suffix] = None
        return self._hashes[suffix]

    def state(self, suffix: str) -> State:
        if (found := self.hash(suffix)) is None:
            return State.MISSING
        if found == self.receipt.written.get(suffix):
            return State.CURRENT
        return State.OUTDATED if found == self.receipt.replaced.get(suffix) else State.EDITED

    def edited(self, suffixes: tuple[str, ...] = ()) -> list[str]:
        """The suffixes of the files that someone else has made or changed."""
        known = dict.fromkeys((RECORD, *POSITIONED[:-1], *self.receipt.written, *suffixes))
        return [suffix for suffix in known if self.state(suffix) is State.EDITED]

    def are_in_step(self) -> bool:
        """Whether the record is as nomread wrote it, and no other file has run ahead of it or fallen behind."""
        has_outdated = any(self.state(suffix) is State.OUTDATED for suffix in self.receipt.written)
        return self.state(RECORD) is State.CURRENT and not (has_outdated or self.hash(".xml") or self.edited())

    def revision(self) -> str:
        """Changes whenever the page may have."""
        return "".join((self.hash(suffix) or "-")[:16] for suffix in (RECORD, *CORRECTABLE))

    def outdate(self) -> None:
        """Mark every current file as needing to be written again."""
        for suffix, content in self.receipt.written.items():
            if self.state(suffix) is State.CURRENT:
                self.receipt.replaced[suffix], self.receipt.written[suffix] = content, ""

    def adopt(self, suffix: str) -> None:
        """Count a file as nomread's own, so that it may be replaced."""
        self.receipt.written[suffix] = self.hash(suffix) or ""

    def keep_copy(self, suffix: str) -> Path:
        """Put a copy of a file under a free name, unless one with the same content is there already."""
        copies = (self.path(f"{suffix}.{number}.bak") for number in itertools.count(1))
        copy = next(path for path in copies if not path.exists() or digest(path) == self.hash(suffix))
        write_atomically(copy, self.path(suffix).read_bytes(), durable=True)
        return copy

    def save_receipt(self) -> None:
        write_atomically(self.receipt_path, json.dumps(vars(self.receipt)).encode())
        self.has_receipt = bool(self.receipt.written)

    def expect(self, hashes: Mapping[str, str]) -> list[str]:
        """Record what the files are about to hold. Returns the suffixes that need writing and may be written."""
        receipt = self.receipt
        # A file that already holds what we would write is ours, whoever made it.
        ours = [
            suffix
            for suffix in dict.fromkeys((*receipt.written, *hashes))
            if self.state(suffix) is not State.EDITED or self.hash(suffix) == hashes.get(suffix)
        ]
        receipt.written |= {suffix: hashes[suffix] for suffix in ours if suffix in hashes}
        present = {suffix: self.hash(suffix) for suffix in ours}
        receipt.replaced = {s: found for s, found in present.items() if found and found != receipt.written[s]}
        self.save_receipt()
        return [suffix for suffix in hashes if suffix in ours and self._hashes.pop(suffix) != hashes[suffix]]
