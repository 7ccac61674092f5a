"""The books and pages of a results folder, kept in step with whatever else writes there."""

import hashlib
import threading
from pathlib import Path
from typing import Any, NamedTuple

from nomread.document.files import stamp
from nomread.document.names import BOOK_SETTINGS, printable
from nomread.results.books import StoredBook, books_under, folios_of
from nomread.results.receipts import Files, Receipt
from nomread.results.stamps import page_stamps
from nomread.results.store import Store
from nomread.review.refusals import Refusal


class Entry(NamedTuple):
    stem: Path
    book: str
    folios: tuple[str, ...]
    summary: Receipt

    def row(self, name: str) -> dict[str, Any]:
        own = self.summary
        counts = {"doubtful": own.doubtful, "warnings": len(own.warnings) + bool(own.fault)}
        states = {"corrected": own.corrected, "checked": own.checked, "collated": own.collated}
        return {"name": name, "book": self.book, "scan": own.image, "folios": self.folios} | counts | states


def _bearing_on_order(summary: Receipt) -> object:
    return tuple(summary.leaf or ()), summary.image, summary.source


class Catalogue:
    """Pages and books go by name: their path from the folder. No other file can be reached by a name."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder, self._lock = store, folder, threading.Lock()
        self._stamps: dict[str, tuple[str, str]] = {}
        self._settings: list[object] = []
        self.pages: dict[str, Entry] = {}
        """In reading order."""
        self.books: dict[str, StoredBook] = {}
        self.revision = ""

    def name(self, path: Path) -> str:
        return printable(path.relative_to(self._folder).as_posix())

    def _settings_stamps(self) -> list[object]:
        paths = sorted({book.folder / BOOK_SETTINGS for book in self.books.values()})
        return [path.exists() and stamp(path) for path in paths]

    def _survey(self) -> None:
        books, pages = {self.name(book.folder / book.name): book for book in books_under(self._folder)}, {}
        for key, book in books.items():
            for link, folios in zip(book.pages, folios_of(self._store, book), strict=True):
                pages[self.name(link.stem)] = Entry(link.stem, key, folios.labels, self._store.summary(link.files))
        self.books, self.pages = books, pages

    def _follow_corrections(self, changed: list[str]) -> bool:
        """False if more than the text of some pages has changed."""
        for name in filter(self.pages.__contains__, changed):
            old = self.pages[name]
            self.pages[name] = new = old._replace(summary=self._store.summary(Files(old.stem)))
            if _bearing_on_order(new.summary) != _bearing_on_order(old.summary):
                return False
        return True

    def update(self) -> None:
        with self._lock:
            stamps, settings = page_stamps(self._folder) if self._folder.is_dir() else {}, self._settings_stamps()
            if (stamps, settings) == (self._stamps, self._settings):
                return
            same_pages = stamps.keys() == self._stamps.keys() and settings == self._settings
            if not (
                same_pages and self._follow_corrections([own for own in stamps if stamps[own] != self._stamps[own]])
            ):
                self._survey()
            self._stamps, self._settings = stamps, self._settings_stamps()
            self.revision = hashlib.sha256(ascii([sorted(stamps.items()), self._settings]).encode()).hexdigest()[:16]

    def entry(self, name: str) -> Entry:
        if name not in self.pages:
            self.update()
        if entry := self.pages.get(name):
            return entry
        raise Refusal("noSuchPage", name)

    def stem(self, name: str) -> Path:
        return self.entry(name).stem

    def book(self, key: str) -> StoredBook:
        self.update()
        if book := self.books.get(key):
            return book
        raise Refusal("noSuchBook", key)
