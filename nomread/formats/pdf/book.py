"""The two kinds of PDF."""

from pathlib import Path

from pikepdf import Pdf

from nomread.formats.pdf import images
from nomread.formats.pdf.archival import write_archival
from nomread.formats.pdf.overlaying import write_over
from nomread.plugin.file_types import Book


def _source_pdf(book: Book) -> Path | None:
    source = next(book.results()).source
    return source if source.suffix.lower() == ".pdf" else None


def write(book: Book, path: Path) -> None:
    if source := _source_pdf(book):
        write_over(book, source, path)
    else:
        write_archival(book, path, images.faithful)


def write_access_copy(book: Book, path: Path) -> None:
    if source := _source_pdf(book):
        with Pdf.open(source) as pdf:
            if pdf.is_encrypted:
                book.remark(
                    f"has neither the encryption nor the restrictions of {source.name}, since PDF/A allows none"
                )
    write_archival(book, path, images.small)
