"""A page's files in the output folder: which are current, which a person has changed, and how to replace them.

A receipt, written before the files, holds the hash of each. A file with any other content was changed by someone
else and is never overwritten. Whenever the process stops, each file is missing, current, or known to be outdated.
"""

import contextlib
import hashlib
import itertools
import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import Enum
from functools import lru_cache
from pathlib import Path

from nomread.document.errors import InputError
from nomread.document.files import digest, natural_order, write_atomically
from nomread.document.names import CORRECTABLE, RECEIPTS, RECORD
from nomread.document.page import Page
from nomread.formats import record
from nomread.formats.merging import merge

RECEIPT_VERSION = 1


class State(Enum):
    MISSING = "missing"
    CURRENT = "current"
    OUTDATED = "outdated"
    EDITED = "edited"


@dataclass
class Receipt:
    source: str = ""
    stamp: list[int] = field(default_factory=list)
    """The source's size and time of change, which spare hashing it again."""
    image: str = ""
    settings: str = ""
    characters: int = 0
    confidence: float | None = None
    corrected: bool = False
    checked: bool = False
    written: dict[str, str] = field(default_factory=dict)
    replaced: dict[str, str] = field(default_factory=dict)
    version: int = RECEIPT_VERSION


@lru_cache(maxsize=16)
def _way(origin: Path, destination: Path) -> Path:
    try:
        return Path(os.path.relpath(destination.resolve(), origin.resolve()))
    except ValueError:  # on another drive
        return destination.resolve()


def relative_source(source: Path, folder: Path) -> str:
    return (_way(folder.absolute(), source.parent.absolute()) / source.name).as_posix()


class Files:
    """The files that share a stem and a receipt."""

    def __init__(self, stem: Path, kind: str = ".page") -> None:
        self.stem, self._receipt_path = stem, stem.parent / RECEIPTS / (stem.name + kind)
        self.receipt, self._hashes = Receipt(), dict[str, str | None]()
        # Without a receipt every file counts as someone else's, which is the safe side.
        with contextlib.suppress(OSError, ValueError, TypeError):
            self.receipt = Receipt(**json.loads(self._receipt_path.read_bytes()))

    def path(self, suffix: str) -> Path:
        return self.stem.with_name(self.stem.name + suffix)

    def hash(self, suffix: str) -> str | None:
        if suffix not in self._hashes:
            try:
                self._hashes[suffix] = digest(self.path(suffix))
            except FileNotFoundError:
                self._hashes[suffix] = None
        return self._hashes[suffix]

    def state(self, suffix: str) -> State:
        if (found := self.hash(suffix)) is None:
            return State.MISSING
        if found == self.receipt.written.get(suffix):
            return State.CURRENT
        return State.OUTDATED if found == self.receipt.replaced.get(suffix) else State.EDITED

    def outdate(self) -> None:
        """Mark every current file as needing to be written again."""
        for suffix, content in self.receipt.written.items():
            if self.state(suffix) is State.CURRENT:
                self.receipt.replaced[suffix], self.receipt.written[suffix] = content, ""

    def expect(self, hashes: Mapping[str, str]) -> list[str]:
        """Record what the files are about to hold. Returns the suffixes that need writing and may be written."""
        # A file that already holds what we would write is ours, whoever made it.
        states = {
            s: State.CURRENT if self.hash(s) == hashes.get(s) else self.state(s)
            for s in (*self.receipt.written, *hashes)
        }
        ours = [suffix for suffix, state in states.items() if state is not State.EDITED]
        self.receipt.replaced = {
            s: found for s in ours if (found := self.hash(s)) and found != hashes.get(s, self.receipt.written.get(s))
        }
        self.receipt.written |= {suffix: hashes[suffix] for suffix in ours if suffix in hashes}
        write_atomically(self._receipt_path, json.dumps(asdict(self.receipt)).encode())
        return [suffix for suffix in hashes if suffix in ours and self._hashes.pop(suffix) != hashes[suffix]]


class PageFiles(Files):
    def edited(self, suffixes: tuple[str, ...] = ()) -> list[str]:
        """The suffixes of the files that someone else has made or changed."""
        known = dict.fromkeys((RECORD, *CORRECTABLE[:-1], *self.receipt.written, *suffixes))
        return [suffix for suffix in known if self.state(suffix) is State.EDITED]

    def holds_page(self) -> bool:
        """False for a stem that is only that of some other XML file."""
        from nomread.formats.importing import is_importable

        return any(
            self.path(s).exists() and (s != ".xml" or is_importable(self.path(s))) for s in (RECORD, *CORRECTABLE)
        )

    def changed_at(self) -> int:
        return max((self.path(s).stat().st_mtime_ns for s in (RECORD, *CORRECTABLE) if self.hash(s)), default=0)

    def keep_copy(self, suffix: str) -> None:
        """Put a copy of a file under a free name, before something that took in its corrections replaces it."""
        copies = (self.path(f"{suffix}.{number}.bak") for number in itertools.count(1))
        write_atomically(next(path for path in copies if not path.exists()), self.path(suffix).read_bytes())

    def adopt(self, suffix: str) -> None:
        """Let an edited file be replaced, keeping a copy of it."""
        self.keep_copy(suffix)
        self.receipt.written[suffix] = self.hash(suffix) or ""

    def save(self, page: Page, contents: Mapping[str, bytes]) -> None:
        """Write each suffix's content, except over a person's changes."""
        glyphs = page.glyphs
        self.receipt.characters, self.receipt.corrected, self.receipt.checked = (
            len(glyphs),
            page.corrected,
            page.checked,
        )
        self.receipt.confidence = round(sum(glyph.confidence for glyph in glyphs) / len(glyphs), 3) if glyphs else None
        for suffix in self.expect({suffix: hashlib.sha256(data).hexdigest() for suffix, data in contents.items()}):
            write_atomically(self.path(suffix), contents[suffix])

    def load(self) -> Page:
        """The page as it stands: the record, unless an ALTO or PAGE file holds later corrections."""
        from nomread.formats import importing

        stored = record.parse(self.path(RECORD)) if self.hash(RECORD) else None
        if stored and self.state(RECORD) is State.EDITED:
            stored = replace(stored, corrected=True)
        sources = [
            self.path(suffix)
            for suffix in CORRECTABLE
            if self.hash(suffix) and (not stored or self.state(suffix) is State.EDITED)
            if suffix != ".xml" or importing.is_importable(self.path(suffix))
        ]
        if stored and stored.corrected:
            sources.append(self.path(RECORD))
        latest = max(sources, key=lambda path: path.stat().st_mtime_ns, default=None)
        if stored and latest in (None, self.path(RECORD)):
            return stored
        if latest is None:
            raise InputError(self.stem, "no stored result")
        page = replace(importing.parse(latest), corrected=True)
        if not stored:
            return page
        if page.regions == stored.regions:
            return stored
        return merge(stored, page)


def stored_stems(folder: Path, recursive: bool = True) -> list[Path]:
    """The stem of every page that has a record, ALTO or PAGE file under `folder`, in natural order."""
    from nomread.formats.importing import is_importable

    stems = set()
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if recursive and name[0] != "."]
        for name in names:
            suffix = next((suffix for suffix in (RECORD, *CORRECTABLE) if name.endswith(suffix)), None)
            if suffix and name[0] != "." and (suffix != ".xml" or is_importable(Path(parent, name))):
                stems.add(Path(parent, name.removesuffix(suffix)))
    return sorted(stems, key=natural_order)
