"""What the `readers` and `writers` hooks return."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from PIL.Image import Image

from nomread.document.description import Description
from nomread.document.page import Page
from nomread.document.settings import Limits


@dataclass(frozen=True)
class Scans:
    """An open input file."""

    count: int
    load: Callable[[int], Image]
    """Decodes one page, counted from 0, as it is meant to be displayed."""
    numbered: bool = False
    """Whether output names carry a page number."""
    encoded: Callable[[int], bytes | None] = lambda index: None
    """A page as the bytes of an image file of its own, if it is stored as one."""


@dataclass(frozen=True)
class Reader:
    suffixes: tuple[str, ...]
    open: Callable[[Path, Limits], AbstractContextManager[Scans]]
    paged: bool = False
    """Whether such a file may hold several pages."""


@dataclass(frozen=True)
class Result:
    """A page to be written. Its `source` is relative to `stem`'s folder."""

    page: Page
    stem: Path
    """Where the page's outputs go, less their suffixes."""
    scan: Callable[[], Image]
    """Decodes the page's image."""
    fault: str = ""
    """Why the scan could not be read. The page is then its last good record or empty, and `scan` is blank paper."""
    check_source: Callable[[], None] = lambda: None
    """Raises `InputError` if the file at `source` is no longer the one that was read. `scan` checks this itself."""
    folios: tuple[str, ...] = ()
    """Within a `Book`, the label of each side that the scan shows, such as 12a and 12b."""
    encoded: Callable[[], bytes | None] = lambda: None
    """The page's own image file, if it has one, undecoded."""

    @property
    def label(self) -> str:
        return "–".join(self.folios)

    def folio(self, side: int) -> str:
        return self.folios[min(side, len(self.folios) - 1)] if self.folios else ""

    @property
    def source(self) -> Path:
        return (self.stem.parent / self.page.source).resolve()

    def path(self, suffix: str) -> Path:
        return self.stem.with_name(self.stem.name + suffix)


@dataclass(frozen=True)
class Writer:
    """A format with a file for each page."""

    name: str
    suffix: str
    render: Callable[[Result], bytes]


@dataclass(frozen=True)
class Book:
    """The pages of one PDF or multi-page TIFF, or the single images of one folder."""

    title: str
    folder: Path
    """Where the book's outputs go."""
    results: Callable[[], Iterator[Result]]
    """Loads the pages one at a time, in reading order."""
    reversed: bool = False
    """That order is the opposite of the scans'."""
    name: str = "book"
    """That of its files, less their suffixes."""
    description: Description = field(default_factory=Description)
    remark: Callable[[str], None] = lambda message: None
    """Tells the user something about the file that is being written."""


@dataclass(frozen=True)
class BookWriter:
    """A format with a file for each book."""

    name: str
    suffix: str
    write: Callable[[Book, Path], None]
    needs: tuple[str, ...] = ()
    """Page formats that the file refers to."""
    needs_online: tuple[str, ...] = ()
    """Those that it refers to as well when the book has a base URL."""
