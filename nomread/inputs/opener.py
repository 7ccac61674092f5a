"""Opening input files with the right reader."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL.Image import Image

from nomread.document.errors import InputError, cause_of
from nomread.document.files import stamp
from nomread.document.page import Page
from nomread.document.settings import Limits
from nomread.plugin.file_types import Reader, Scans


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # decoders raise all sorts on damaged data
        cause = cause_of(error)
        raise InputError(path, cause if getattr(error, "strerror", None) else f"cannot be decoded ({cause})") from error


def in_frame_of(scan: Image, page: Page) -> Image:
    """A PDF's page has no size in pixels of its own, and an earlier release may have drawn it at another."""
    is_drawn = page.source.lower().endswith(".pdf") and page.width and page.height
    return scan.resize((page.width, page.height)) if is_drawn and scan.size != (page.width, page.height) else scan


class Opener:
    """Keeps the last file open, so that going through a long book takes linear time."""

    def __init__(self, readers: Mapping[str, Reader], limits: Limits) -> None:
        self.readers, self._limits = readers, limits
        self._stack = ExitStack()
        self._last: tuple[object, Scans] | None = None

    def scans(self, path: Path) -> Scans:
        with _blaming(path):
            identity = (path, stamp(path))
            if self._last is None or self._last[0] != identity:
                self.close()
                if (reader := self.readers.get(path.suffix.lower())) is None:
                    raise InputError(path, f"not a kind of file that nomread reads ({', '.join(self.readers)})")
                if not path.stat().st_size:
                    raise InputError(path, "the file is empty")
                self._last = identity, self._stack.enter_context(reader.open(path, self._limits))
            return self._last[1]

    def load(self, path: Path, number: int | None) -> Image:
        """A page, numbered from 1, in the mode that it is stored in."""
        with _blaming(path):
            try:
                scans = self.scans(path)
                if (number or 1) > scans.count:
                    raise InputError(path, f"has no page {number}, only {scans.count}")
                return scans.load((number or 1) - 1)
            finally:
                if number is None:
                    self.close()

    def encoded(self, path: Path, number: int | None) -> bytes | None:
        with _blaming(path):
            try:
                return self.scans(path).encoded((number or 1) - 1)
            finally:
                if number is None:
                    self.close()

    def close(self) -> None:
        self._last = None
        self._stack.close()
