"""The built-in readers."""

from contextlib import AbstractContextManager
from pathlib import Path

from nomread.document.settings import Limits
from nomread.inputs.archives import open_zip
from nomread.inputs.images import open_image
from nomread.inputs.kinds import IMAGES, TIFFS
from nomread.plugin.file_types import Reader, Scans
from nomread.plugin.hooks import hookimpl


def _open_pdf(path: Path, limits: Limits) -> AbstractContextManager[Scans]:
    from nomread.inputs.pdf import open_pdf  # most runs never need pdfium

    return open_pdf(path, limits)


@hookimpl
def readers() -> list[Reader]:
    return [
        Reader(IMAGES, open_image),
        Reader(TIFFS, open_image, paged=True),
        Reader((".zip", ".cbz"), open_zip, paged=True),
        Reader((".pdf",), _open_pdf, paged=True),
    ]
