"""One page that tells an archive which of its books and pages to look at first."""

import heapq
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from nomread.document.errors import InputError, UsageError
from nomread.document.files import replacing
from nomread.document.names import REPORT, printable
from nomread.formats.html import template
from nomread.formats.pictures import data_url, upright
from nomread.inputs.images import grey_or_rgb
from nomread.results.books import StoredBook, books_in, folios_of
from nomread.results.listing import result_folders
from nomread.results.store import Store

MOST_BOOKS, MOST_PAGES, MOST_THUMBNAILS = 5000, 1000, 48
_THUMBNAIL = (420, 420)
_PER_WARNING = 0.1
"""A warning ranks a page as if this share more of its words were wrong, since lost text has no confidence at all."""


@dataclass(frozen=True)
class Tally:
    """Of a page or of a book."""

    name: str
    title: str
    characters: int
    errors: float
    """How many of those are expected to have the wrong character or reading."""
    risk: float
    troubles: tuple[str, ...] = ()
    stem: Path | None = None
    pages: int = 1
    warned: int = 0
    failed: int = 0

    @property
    def rate(self) -> float:
        return self.errors / max(1, self.characters)


def _pages(store: Store, book: StoredBook, root: Path) -> Iterator[Tally]:
    for link, folios in zip(book.pages, folios_of(store, book), strict=True):
        own, name = store.summary(link.files), printable(link.stem.relative_to(root).as_posix())
        troubles, title = (*filter(None, [own.fault]), *own.warnings), f"{book.title} {'–'.join(folios.labels)}"
        risk = 1 if own.fault else own.expected_errors / max(1, own.characters) + _PER_WARNING * len(own.warnings)
        counts = {"warned": int(bool(own.warnings)), "failed": int(bool(own.fault))}
        yield Tally(name, printable(title), own.characters, own.expected_errors, risk, troubles, link.stem, **counts)


def _total(name: str, title: str, parts: list[Tally]) -> Tally:
    characters, pages, warned, failed = (
        sum(getattr(own, key) for own in parts) for key in ("characters", "pages", "warned", "failed")
    )
    errors, risk = sum(own.errors for own in parts), sum(own.risk * own.pages for own in parts) / max(1, pages)
    return Tally(name, title, characters, errors, risk, pages=pages, warned=warned, failed=failed)


def _unopened(root: Path, known: set[str]) -> Iterator[tuple[str, str]]:
    """Whole files that gave no page at all."""
    with suppress(OSError, ValueError, KeyError), (root / REPORT).open("rb") as report:
        for row in map(json.loads, report):
            if row["status"] == "failed" and printable(row["output"]) not in known:
                yield printable(row["output"]), row["cause"]


def _thumbnail(store: Store, stem: Path | None) -> str:
    with suppress(InputError):
        if stem and (stored := store.look(stem)).page and not stored.files.receipt.fault:
            scan = grey_or_rgb(store.result(stored.page, stored.files).scan())
            scan.thumbnail(_THUMBNAIL)
            upright(scan, stored.page).save(buffer := io.BytesIO(), "JPEG", quality=70)
            return data_url("image/jpeg", buffer.getvalue())
    return ""


def write_triage(store: Store, root: Path, path: Path) -> Tally:
    """Returns the total. Only the worst pages are held, so the folder may be of any size."""
    books, worst, failed = list[Tally](), list[Tally](), set[str]()
    for book in (book for folder, _ in result_folders(root) for book in books_in(folder)):
        pages = list(_pages(store, book, root))
        books.append(
            _total(printable((book.folder / book.name).relative_to(root).as_posix()), printable(book.title), pages)
        )
        worst = heapq.nlargest(
            MOST_PAGES, [*worst, *(page for page in pages if page.risk)], key=lambda own: (own.risk, own.name)
        )
        failed.update(page.name for page in pages if page.failed)
    total, unopened = _total("", "", books), list(_unopened(root, failed))
    if not books and not unopened:
        raise UsageError(f"{root}: no stored results; `nomread read` makes them")
    pictured = (
        (page, _thumbnail(store, page.stem))
        for page in islice((own for own in worst if not own.failed), MOST_THUMBNAILS)
    )
    pieces = template("triage.html").generate(
        title=printable(root.resolve().name),
        total=total,
        book_count=len(books),
        books=heapq.nlargest(MOST_BOOKS, books, key=lambda own: (own.risk, own.name)),
        pages=worst,
        pictured=pictured,
        unopened=unopened,
    )
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        file.writelines(pieces)
    return total
