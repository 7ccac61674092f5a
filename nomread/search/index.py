"""An SQLite FTS5 index of a results folder. It is only a cache, and catches up with the files before each search."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

from nomread.document.errors import InputError, UsageError
from nomread.document.files import stamp as stamp_of
from nomread.document.names import BOOK_SETTINGS, RECEIPTS, printable
from nomread.document.page import Box, Page
from nomread.document.settings import Settings
from nomread.edition.leaves import leaf_of
from nomread.results.stamps import page_stamps
from nomread.search.hits import Cited, Hit, hit_in
from nomread.search.streams import match_starts, streams
from nomread.search.terms import RUNNER_UP, Query, parse_query

if TYPE_CHECKING:
    from nomread.results.store import Store

_FILE = "search-3.sqlite"
"""A change of schema or of terms takes a new name, and the index is built again."""
_SCHEMA = """
CREATE TABLE IF NOT EXISTS pages (
    id INTEGER PRIMARY KEY, name TEXT UNIQUE, stamp TEXT, book TEXT, number INTEGER, leaf TEXT,
    place INTEGER, title TEXT, folios TEXT
);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, stamp TEXT);
CREATE INDEX IF NOT EXISTS in_order ON pages (book, place);
CREATE TABLE IF NOT EXISTS texts (id INTEGER PRIMARY KEY, body TEXT, margins TEXT, glyphs TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5(anywhere, last, tokenize="ascii tokenchars '=~?'", detail=column);
"""


class Index:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise UsageError(f"{folder}: no such folder")
        self._folder = folder
        try:
            self._database = self._open(folder / RECEIPTS / _FILE)
        except OSError, sqlite3.OperationalError:  # results on a disc or a read-only share
            self._database = self._open(None)

    @staticmethod
    def _open(path: Path | None) -> sqlite3.Connection:
        if path:
            path.parent.mkdir(exist_ok=True)
        database = sqlite3.connect(path or "", timeout=600)
        try:
            database.executescript(f"{_SCHEMA} BEGIN IMMEDIATE; DELETE FROM pages WHERE id IS NULL; COMMIT;")
        except sqlite3.DatabaseError as error:
            database.close()
            if path is None or isinstance(error, sqlite3.OperationalError):
                raise
            path.unlink()  # damaged, and only a cache
            return Index._open(path)
        return database

    def close(self) -> None:
        self._database.close()

    def update(self, track: Callable[[list[str]], Iterable[str]] = iter) -> list[InputError]:
        """Index the pages that are new or changed, and forget those that are gone. Returns what could not be read."""
        if not (pages := page_stamps(self._folder)):
            raise UsageError(f"{self._folder}: no stored results; `nomread read` makes them")
        known, stamps = dict(self._database.execute("SELECT name, stamp FROM pages")), {n: pages[n][1] for n in pages}
        changed, faults = [name for name in stamps.keys() | known.keys() if stamps.get(name) != known.get(name)], []
        with self._database:
            layouts = {name: self._layout(name) for name in changed}
            for name in track(sorted(changed)) if changed else ():
                for table, key in (("terms", "rowid"), ("texts", "id"), ("pages", "id")):
                    self._database.execute(
                        f"DELETE FROM {table} WHERE {key} = (SELECT id FROM pages WHERE name = ?)", [name]
                    )
                try:
                    faults += self._add(name, self._folder / pages[name][0], stamps[name]) if name in pages else []
                except InputError as fault:
                    faults.append(fault)
            for subfolder in self._to_lay_out(pages, layouts):
                self._lay_out(subfolder)
        return faults

    def _layout(self, name: str) -> tuple[Any, ...] | None:
        """What of a page bears on its book's order and folios, and then what those make of it."""
        query = "SELECT book, number, leaf, place, title, folios FROM pages WHERE name = ?"
        row: tuple[Any, ...] | None = self._database.execute(query, [name]).fetchone()
        return row

    def _to_lay_out(self, pages: dict[str, tuple[str, str]], layouts: dict[str, tuple[Any, ...] | None]) -> set[str]:
        """The folders whose books have changed. A page whose text alone was corrected gets its place back."""
        folders = {name.rpartition("/")[0]: real.rpartition("/")[0] for name, (real, _) in pages.items()}
        changed = set()
        for name, old in layouts.items():
            if old and (new := self._layout(name)) and old[:3] == new[:3]:
                self._database.execute(
                    "UPDATE pages SET place = ?, title = ?, folios = ? WHERE name = ?", [*old[3:], name]
                )
            else:
                changed.add(name.rpartition("/")[0])
        known = dict(self._database.execute("SELECT name, stamp FROM settings"))
        for name, real in folders.items():
            path = self._folder / real / BOOK_SETTINGS
            if (now := repr(path.exists() and stamp_of(path))) != known.get(name):
                self._database.execute("REPLACE INTO settings VALUES (?, ?)", [name, now])
                changed.add(name)
        return {folders[name] for name in changed & folders.keys()}

    def _lay_out(self, subfolder: str) -> None:
        from nomread.results.books import books_in, folios_of

        rows: list[tuple[int, str, str, str]] = []
        for book in books_in(self._folder / subfolder):
            # Books in subfolders are often named alike, so one with no title goes by its path.
            title = printable("" if subfolder and book.title == book.name else book.title)
            for stem, folios in zip(book.stems, folios_of(self._store, book), strict=True):
                name = printable(stem.relative_to(self._folder).as_posix())
                rows.append((len(rows), title, " ".join(folios.labels), name))
        self._database.executemany("UPDATE pages SET place = ?, title = ?, folios = ? WHERE name = ?", rows)

    @cached_property
    def _store(self) -> Store:
        # An index that is up to date needs none of this.
        from nomread.plugin.registry import Registry
        from nomread.results.store import Store

        return Store(Registry(Settings()))

    def _add(self, name: str, stem: Path, stamp: str) -> list[InputError]:
        """Returns the faults of files that the page was indexed without."""
        from nomread.results.books import book_of
        from nomread.results.listing import real_path

        stored, path = self._store.look(stem), PurePosixPath(name)
        page = stored.page or Page("", 0, 0)
        title, _ = book_of(stem, real_path(stem.parent / page.source) if page.source else None, page.number)
        # Single images go by their results' folder, which stays the same when the scans' folder is renamed.
        book = (path.parent / printable(title) if page.number else path.parent).as_posix()
        stamp = "" if stored.faults else stamp  # so that the fault is told again next time
        body, margins, glyphs = streams(page)
        row = self._database.execute(
            "INSERT INTO pages VALUES (NULL, ?, ?, ?, ?, ?, 0, '', '')",
            (name, stamp, book, page.number, repr((leaf_of(page), page.scan_sha256, page.source))),
        ).lastrowid
        details = json.dumps(glyphs, ensure_ascii=False, separators=(",", ":"))
        self._database.execute(
            "INSERT INTO texts VALUES (?, ?, ?, ?)", (row, " ".join(body), " ".join(margins), details)
        )
        anywhere = " ".join(set("".join(body + margins).split("|")))
        self._database.execute(
            "INSERT INTO terms (rowid, anywhere, last) VALUES (?, ?, ?)", (row, anywhere, "".join(body[-1:]))
        )
        return stored.faults

    def _candidates(self, terms: Query, loose: bool) -> sqlite3.Cursor:
        """Pages that hold every term, or that end with one which the phrase might go on from."""
        leads = ("", RUNNER_UP) if loose else ("",)
        options = ["(" + " OR ".join(f'"{lead}{term}"' for term in own for lead in leads) + ")" for own in terms]
        query = f"anywhere: ({' AND '.join(options)})" + (
            f" OR last: ({' OR '.join(options[:-1])})" if options[1:] else ""
        )
        return self._database.execute(
            "SELECT id, name, book, number, place, title, folios FROM pages"
            " WHERE id IN (SELECT rowid FROM terms(?)) ORDER BY book, place",
            [query],
        )

    def _following(self, book: str, place: int, count: int) -> Iterator[tuple[int, str, list[str]]]:
        """The next pages of a book, with their first cells, up to `count` of those in all."""
        query = (
            "SELECT id, name, body FROM pages JOIN texts USING (id)"
            " WHERE book = ? AND place > ? AND body != '' ORDER BY place"
        )
        for row, name, body in self._database.execute(query, (book, place)) if count else ():
            yield row, name, (cells := body.split(" ", count)[:count])
            if not (count := count - len(cells)):
                return

    def _glyphs(self, row: int, name: str) -> list[Any]:
        (details,) = self._database.execute("SELECT glyphs FROM texts WHERE id = ?", [row]).fetchone()
        return [(name, *glyph) for glyph in json.loads(details)]

    def _hits(self, terms: Query, loose: bool, only_book: str | None) -> Iterator[Hit]:
        for row, name, book, number, place, title, folios in self._candidates(terms, loose):
            if only_book not in (None, book):
                continue
            body, margins = self._database.execute("SELECT body, margins FROM texts WHERE id = ?", [row]).fetchone()
            length, last = body.count(" ") + bool(body), body[body.rfind(" ") + 1 :]
            runs_on = any(f"{term}|" in last for own in terms[:-1] for term in own)
            following = list(self._following(book, place, len(terms) - 1)) if runs_on else []
            text = " ".join([body, *(cell for _, _, cells in following for cell in cells)])
            in_body, in_margins = list(match_starts(text, terms, loose)), list(match_starts(margins, terms, loose))
            if in_body or in_margins:
                glyphs = self._glyphs(row, name)
                onward = [
                    glyph for other, page, cells in following for glyph in self._glyphs(other, page)[: len(cells)]
                ]
                called = printable(self._folder.resolve().name) if book == "." else book
                cited = Cited(called, number, title or called, folios.split() or [""])
                hits: dict[tuple[int, Box], Hit] = {}
                for stream, starts in ((glyphs[:length] + onward, in_body), (glyphs[length:], in_margins)):
                    for start in starts:
                        hit = hit_in(cited, stream, start, start + len(terms))
                        hits.setdefault((hit.column, Box(*stream[start][2])), hit)
                yield from sorted(hits.values(), key=lambda hit: hit.column)

    def book_of(self, page: str) -> str:
        return str(self._database.execute("SELECT book FROM pages WHERE name = ?", [page]).fetchone()[0])

    def search(
        self, query: str, runners_up: bool = False, limit: int | None = None, book: str | None = None
    ) -> list[Hit]:
        """Hits in the order of the books and their pages."""
        return list(islice(self._hits(parse_query(query), runners_up, book), limit))
