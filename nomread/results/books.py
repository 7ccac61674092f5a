"""Which pages make a book, in which order, and what their folios are called."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from nomread.document.description import described, description_files
from nomread.document.names import BOOK_SETTINGS, TEXT
from nomread.edition.folios import Folios, folios, label_of, side_named
from nomread.edition.leaves import Leaf
from nomread.results.book_settings import BookSettings, FolioStart, load_settings, save_settings, settings_for
from nomread.results.listing import Link, links_in, result_folders
from nomread.results.store import Store

_SHORT_HASH = 12
_FORMAT_FOLDERS = ("tif", "tiff", "tiffs", "jpg", "jpeg", "jpegs", "jp2", "png", "img", "images")


def book_of(stem: Path, source: Path | None, number: int | None) -> tuple[str, Path]:
    """A page's book: its name, and the file or folder that it comes from. `source` is a `real_path`."""
    source = source or stem
    return (stem.name.rpartition("-")[0], source) if number else (source.parent.name or "book", source.parent)


@dataclass(frozen=True)
class StoredBook:
    name: str
    """That of its files."""
    folder: Path
    origin: Path
    links: tuple[Link, ...]
    """In the order of the scans."""
    settings: BookSettings

    @property
    def title(self) -> str:
        """A folder such as `A.1/tiff` is named after its format, and the one above it after the book."""
        unnamed = self.origin.parent.name if self.origin.name.lower() in _FORMAT_FOLDERS else ""
        return self.settings.title or self.settings.description.title or unnamed or self.name

    @property
    def pages(self) -> tuple[Link, ...]:
        """In reading order."""
        return self.links[::-1] if self.settings.reversed else self.links

    @property
    def stems(self) -> tuple[Path, ...]:
        return tuple(link.stem for link in self.pages)

    @property
    def scans(self) -> frozenset[str]:
        """The start of each scan's hash, by which the book is known again under another name."""
        return frozenset(link.scan_sha256[:_SHORT_HASH] for link in self.links if link.scan_sha256)

    def target(self, suffix: str) -> Path:
        path = self.folder / (self.name + suffix)
        if suffix == TEXT and any(link.stem.name.casefold() == self.name.casefold() for link in self.links):
            return self.folder / f"{self.name}-book{suffix}"
        return self.folder / f"{self.name}-searchable{suffix}" if path.resolve() == self.origin.resolve() else path


def books_in(folder: Path) -> list[StoredBook]:
    """With the pages that earlier runs read, and those that could not be read."""
    members: dict[tuple[str, Path], list[Link]] = defaultdict(list)
    for link in links_in(folder):
        members[book_of(link.stem, link.source, link.number)].append(link)
    books, taken = [], Counter[str]()
    for (name, origin), links in sorted(members.items(), key=lambda item: item[1][0].number is None):
        if any(link.has_result for link in links):
            taken[name.casefold()] += 1
            own_name = name if taken[name.casefold()] == 1 else f"{name}~{taken[name.casefold()]}"
            books.append(StoredBook(own_name, folder, origin, tuple(links), BookSettings()))
    known, names = load_settings(folder), {book.name for book in books}
    return [replace(book, settings=settings_for(book.name, book.scans, known, names)) for book in books]


def books_under(root: Path) -> list[StoredBook]:
    return [book for folder in sorted(folder for folder, _ in result_folders(root)) for book in books_in(folder)]


def _place_of(start: FolioStart, pages: tuple[Link, ...]) -> int | None:
    scans = [(link.scan_sha256[:_SHORT_HASH], link.number) for link in pages]
    same_scan = [place for place, scan in enumerate(scans) if start.scan and scan == (start.scan, start.number)]
    same_name = [place for place, link in enumerate(pages) if link.stem.name == start.page]
    return next(iter([place for place in same_scan if place in same_name] + same_scan + same_name), None)


def folios_of(store: Store, book: StoredBook) -> list[Folios]:
    """For each of its pages, in reading order. The pages of a PDF that have not been read are counted too."""
    pages, leaves, places = book.pages, list[Leaf](), []
    for index, link in enumerate(pages):
        if index and link.number and (before := pages[index - 1].number):
            leaves += [Leaf()] * (abs(link.number - before) - 1)
        places.append(len(leaves))
        leaves.append(Leaf(*store.summary(link.files).leaf or ()))
    starts = ((_place_of(start, pages), start.label) for start in book.settings.starts)
    found = folios(leaves, {places[index]: label for index, label in starts if index is not None})
    return [found[place] for place in places]


def with_start(book: StoredBook, page: Link, label: str) -> BookSettings:
    """The book's settings, with this label for the first side of one of its pages."""
    start = FolioStart(label_of(side_named(label)), page.stem.name, page.scan_sha256[:_SHORT_HASH], page.number)
    others = (own for own in book.settings.starts if _place_of(own, book.pages) != book.pages.index(page))
    return replace(book.settings, starts=(*others, start))


def with_settings(book: StoredBook, settings: BookSettings) -> StoredBook:
    """Stores them too."""
    settings = replace(settings, name=book.name, scans=tuple(sorted(book.scans)))
    if settings != book.settings:
        save_settings(book.folder, book.settings, settings)
    return replace(book, settings=settings)


def describe(books: Iterable[StoredBook]) -> None:
    """Copy each book's description from beside its scans, so that its files keep it while the scans are away."""
    for book in books:
        if book.origin.exists() and (description := described(book.origin)) != book.settings.description:
            with_settings(book, replace(book.settings, description=description))


def describe_books(places: Iterable[tuple[Path, Path]]) -> None:
    """For each results folder and origin. Listing a folder's books is slow, and most have no description."""
    folders = {folder for folder, origin in places if description_files(origin) or (folder / BOOK_SETTINGS).exists()}
    describe(book for folder in sorted(folders) for book in books_in(folder))
