"""A proofreader's actions, each made whole or not at all, and kept so that it can be undone and redone.

An action is written down before any page is. If the process dies part of the way through, the next one finishes it.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import quote_from_bytes, unquote_to_bytes

from pydantic import TypeAdapter

from nomread.document.errors import NomreadError, OutputError
from nomread.document.names import RECEIPTS
from nomread.results.corrections.patches import Conflict, Patch
from nomread.results.locks import locked
from nomread.results.store import Store

_FILE = "history-1.sqlite"
_SCHEMA = """
CREATE TABLE IF NOT EXISTS steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT, author TEXT, patches BLOB, undone INTEGER, unfinished INTEGER
);
CREATE TABLE IF NOT EXISTS requests (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS stale (id INTEGER PRIMARY KEY AUTOINCREMENT, stem TEXT UNIQUE);
"""
_MOST_STEPS = 2000
_PATCHES = TypeAdapter(list[tuple[str, Patch]])

Patches = Mapping[Path, Patch]
"""By each page's stem."""
Way = Literal["undo", "redo"]


class Retraced(NamedTuple):
    patches: Patches
    kept: int
    """The places that stay as they are, since someone else has changed them."""


class History:
    """Each `author`, which is a browser's tab, has its own steps. A `request` that comes again is not done again."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder, self._path = store, folder, folder / RECEIPTS / _FILE

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=60)) as database:
                database.executescript(_SCHEMA)
                yield database
        except sqlite3.Error as error:
            raise OutputError(f"cannot use {self._path}: {error}") from error

    def _name(self, stem: Path) -> str:
        """In ASCII, since a file's name may not be valid Unicode."""
        return quote_from_bytes(os.fsencode(stem.relative_to(self._folder).as_posix()))

    def _stem(self, name: str) -> Path:
        return self._folder / os.fsdecode(unquote_to_bytes(name))

    def _patches(self, stored: bytes, undone: bool) -> Patches:
        return {self._stem(name): own.reversed() if undone else own for name, own in _PATCHES.validate_json(stored)}

    def _lay(self, patches: Patches, strict: bool) -> int:
        """Returns how many places were kept. If it raises, the pages are as they were."""
        laid, kept = {}, 0
        try:
            for stem, patch in patches.items():
                with self._store.open(stem) as stored:
                    old = stored.page
                    try:
                        if old is None:
                            raise Conflict("the page has gone")
                        new, missed = patch.onto(old)
                    except Conflict:
                        if strict or len(patches) == 1:
                            raise
                        kept += len(patch.glyphs)
                        continue
                    if missed and strict:
                        raise Conflict("one of its characters has changed")
                    laid[stem], kept = Patch.between(new, old), kept + missed
                    stored.save(new, pictures=False)
        except BaseException:
            for stem, back in laid.items():
                with suppress(NomreadError, OSError), self._store.open(stem) as stored:
                    stored.save(back.onto(stored.require())[0], pictures=False)
            raise
        return kept

    def _begin(self, database: sqlite3.Connection, request: str, patches: Patches) -> None:
        """Commits, together with the caller's mark that the step is unfinished."""
        number = database.execute("INSERT INTO requests VALUES (NULL, ?)", [request]).lastrowid or 0
        database.execute("DELETE FROM requests WHERE id < ?", [number - _MOST_STEPS])
        database.executemany("REPLACE INTO stale VALUES (NULL, ?)", ([self._name(stem)] for stem in patches))
        database.commit()

    def _finish_interrupted(self, database: sqlite3.Connection) -> None:
        for step, stored, undone in database.execute(
            "SELECT id, patches, undone FROM steps WHERE unfinished"
        ).fetchall():
            with suppress(Conflict):
                self._lay(self._patches(stored, undone), strict=False)
            with database:
                database.execute("UPDATE steps SET unfinished = 0 WHERE id = ?", [step])

    @contextmanager
    def _alone(self) -> Iterator[sqlite3.Connection]:
        with locked(self._folder / _FILE, "plan"), self._database() as database:
            self._finish_interrupted(database)
            yield database

    def recover(self) -> None:
        if self._path.exists():
            with self._alone():
                pass

    def _ask(self, query: str, *arguments: object) -> list[Any]:
        """Only an action makes the file, so that results on a disc can still be looked at."""
        if not self._path.exists():
            return []
        with self._database() as database:
            return database.execute(query, arguments).fetchall()

    def has_done(self, request: str) -> bool:
        return bool(self._ask("SELECT 1 FROM requests WHERE name = ?", request))

    def ways(self, author: str) -> list[Way]:
        rows = self._ask("SELECT DISTINCT undone FROM steps WHERE author = ?", author)
        return ["redo" if undone else "undo" for (undone,) in rows]

    def do(self, author: str, request: str, patches: Patches) -> None:
        """Raises `Conflict` if a page is no longer as its patch expects."""
        stored = _PATCHES.dump_json([(self._name(stem), patch) for stem, patch in patches.items()], warnings=False)
        with self._alone() as database:
            step = database.execute("INSERT INTO steps VALUES (NULL, ?, ?, 0, 1)", [author, stored]).lastrowid or 0
            self._begin(database, request, patches)
            try:
                self._lay(patches, strict=True)
            except Exception:
                with database:
                    database.execute("DELETE FROM steps WHERE id = ?", [step])
                    database.execute("DELETE FROM requests WHERE name = ?", [request])
                raise
            with database:
                database.execute("UPDATE steps SET unfinished = 0 WHERE id = ?", [step])
                database.execute(
                    "DELETE FROM steps WHERE id < ? OR (author = ? AND undone)", [step - _MOST_STEPS, author]
                )

    def retrace(self, author: str, request: str, way: Way) -> Retraced | None:
        """None if there is no step to go back or forward by. One that raises `Conflict` is forgotten."""
        undoing = way == "undo"
        with self._alone() as database:
            query = (
                f"SELECT id, patches FROM steps WHERE author = ? AND undone != ? ORDER BY id {'DESC' * undoing} LIMIT 1"
            )
            if not (found := database.execute(query, [author, undoing]).fetchone()):
                return None
            step, patches = found[0], self._patches(found[1], undoing)
            database.execute("UPDATE steps SET undone = ?, unfinished = 1 WHERE id = ?", [undoing, step])
            self._begin(database, request, patches)
            try:
                kept = self._lay(patches, strict=False)
            except Exception as error:
                with database:
                    database.execute("UPDATE steps SET undone = ?, unfinished = 0 WHERE id = ?", [not undoing, step])
                    database.execute("DELETE FROM steps WHERE id = ? AND ?", [step, isinstance(error, Conflict)])
                    database.execute("DELETE FROM requests WHERE name = ?", [request])
                raise
            with database:
                database.execute("UPDATE steps SET unfinished = 0 WHERE id = ?", [step])
        return Retraced(patches, kept)

    def stale(self) -> dict[int, Path]:
        """The pages whose overlays and whole-book files have yet to follow an action, each under a mark."""
        return {mark: self._stem(name) for mark, name in self._ask("SELECT id, stem FROM stale")}

    def mark_stale(self, stems: Iterable[Path]) -> None:
        with self._alone() as database, database:
            database.executemany("REPLACE INTO stale VALUES (NULL, ?)", ([self._name(stem)] for stem in stems))

    def mark_fresh(self, up_to: int) -> None:
        with self._database() as database, database:
            database.execute("DELETE FROM stale WHERE id <= ?", [up_to])
