"""The user's own books, which the start screen lists, or else the one folder that was named on the command line.

A book is a folder with `scans/NAME/`, `results/`, and a file `unfinished` for as long as it has scans to read.
"""

import hashlib
import itertools
import os
import re
import shutil
import tempfile
import threading
import unicodedata
from functools import partial
from pathlib import Path
from typing import IO, Any

from platformdirs import user_data_path

from nomread.document.errors import NomreadError
from nomread.document.files import digest, natural_order, replacing, writing
from nomread.document.names import printable
from nomread.document.settings import Settings
from nomread.plugin.registry import Registry
from nomread.review import work
from nomread.review.refusals import Refusal
from nomread.review.workspace import Workspace

MAX_UPLOAD_BYTES = 8_000_000_000
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ud800-\udfff]')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)")
_LONGEST_NAME = 120
"""In bytes, which leaves room for a page's number and suffixes."""


def home() -> Path:
    return Path(os.environ.get("NOMREAD_HOME") or user_data_path("nomread", appauthor=False)).absolute()


def safe_name(name: str) -> str:
    """One that every system takes for a plain file in the folder that it is put in."""
    plain = _NOT_IN_NAMES.sub("_", unicodedata.normalize("NFC", name)).strip(". ")
    plain = plain.encode()[:_LONGEST_NAME].decode(errors="ignore").rstrip(". ") or "book"
    return f"_{plain}" if _DEVICES.match(plain) else plain


def _free(folder: Path, stem: str, suffix: str = "") -> Path:
    names = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    return next(path for name in names if not (path := folder / (name + suffix)).exists())


def _key(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]


def receive(stream: IO[bytes], folder: Path, name: str) -> Path:
    """Store a file that the browser sends. Another of the same name is kept, and the same one is not stored twice."""
    stem, suffix = safe_name(Path(name).stem), Path(name).suffix.lower()
    with replacing(folder / ".incoming") as scratch, scratch.open("wb") as file:
        shutil.copyfileobj(stream, file)
    incoming, namesake = folder / ".incoming", folder / (stem + suffix)
    return incoming.replace(
        namesake if namesake.exists() and digest(namesake) == digest(incoming) else _free(folder, stem, suffix)
    )


class Library:
    """Books go by keys that say nothing of where they are."""

    def __init__(self, settings: Settings, only: Path | None = None) -> None:
        self._settings, self.only, self._shelf = settings, only, home() / "books"
        self.suffixes = list(Registry(settings).readers())
        """Those of the files that can be added as scans."""
        self._open: dict[str, Workspace] = {}
        self._lock, self._receiving = threading.Lock(), threading.Lock()
        self._scratch = tempfile.TemporaryDirectory(prefix="nomread-", ignore_cleanup_errors=True)
        self.scratch = Path(self._scratch.name)
        """For editions on their way in, and downloads on their way out."""

    def _books(self) -> dict[str, Path]:
        if self.only:
            return {_key(self.only): self.only}
        found = (scans.parent for scans in self._shelf.glob("*/scans"))
        return {_key(folder): folder for folder in sorted(found, key=natural_order)}

    def keys(self) -> list[str]:
        return list(self._books())

    def _own_book(self, key: str) -> Path:
        if self.only or not (folder := self._books().get(key)):
            raise Refusal("noSuchBook")
        return folder

    def workspace(self, key: str) -> Workspace:
        with self._lock:
            if key not in self._open:
                results = self.only if self.only and key == _key(self.only) else self._own_book(key) / "results"
                self._open[key] = Workspace(results, self._settings)
            return self._open[key]

    def describe(self, key: str) -> dict[str, Any]:
        folder = self._books()[key]
        about: dict[str, Any] = {"key": key, "title": printable(folder.name), "pages": 0, "checked": 0, "jobs": []}
        about["unfinished"] = not self.only and (folder / "unfinished").exists()
        try:
            workspace = self.workspace(key)
            (catalogue := workspace.catalogue).update()
        except NomreadError as error:  # one damaged book must not hide the others
            return about | {"fault": str(error)}
        if len(catalogue.books) == 1:
            about["title"] = printable(next(iter(catalogue.books.values())).title)
        checked = sum(entry.summary.checked for entry in catalogue.pages.values())
        jobs = [job.view() for job in workspace.jobs.values()]
        return about | {
            "pages": len(catalogue.pages),
            "checked": checked,
            "jobs": jobs,
            "cover": next(iter(catalogue.pages), None),
        }

    def add_book(self, name: str) -> str:
        if self.only:
            raise Refusal("noSuchBook")
        with self._lock, writing(self._shelf):
            self._shelf.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder = _free(self._shelf, safe_name(name))
            (folder / "scans" / folder.name).mkdir(parents=True)
        return _key(folder)

    def add_scan(self, key: str, name: str, stream: IO[bytes]) -> None:
        folder = self._own_book(key)
        if Path(name).suffix.lower() not in self.suffixes:
            raise Refusal("notAScan", name)
        with self._receiving:
            (folder / "unfinished").touch()
            receive(stream, self._scans(folder), name)

    @staticmethod
    def _scans(folder: Path) -> Path:
        """Its name is that of the book's files. It stays when a user renames the book's own folder."""
        return next((path for path in sorted((folder / "scans").iterdir()) if path.is_dir()), folder / "scans")

    def read(self, key: str) -> None:
        folder, workspace = self._own_book(key), self.workspace(key)
        task = partial(work.read, self._settings, self._scans(folder), workspace.folder, folder / "unfinished")
        workspace.start("read", "", task)

    def remove(self, key: str) -> Path:
        """Nothing is deleted: the book moves to the folder that is returned."""
        folder, removed = self._own_book(key), self._shelf.with_name("removed")
        with self._lock:
            if workspace := self._open.pop(key, None):
                workspace.close()
            removed.mkdir(mode=0o700, exist_ok=True)
            return folder.rename(_free(removed, folder.name))

    def close(self) -> list[tuple[str, str]]:
        """Returns the files that could not be brought up to date, each with the cause."""
        with self._lock:
            for workspace in self._open.values():
                workspace.stop_jobs()
            for workspace in self._open.values():
                workspace.close()
            self._scratch.cleanup()
            return [problem for workspace in self._open.values() for problem in workspace.refresher.problems]
