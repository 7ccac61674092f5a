"""PDF files, through pdfium."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pypdfium2
from PIL.Image import Image

from nomread.document.errors import InputError
from nomread.document.settings import Limits
from nomread.plugin.file_types import Scans

_SCALE_WITHOUT_SCAN = 300 / 72
_PAGES_PER_OPENING = 16
"""pdfium keeps every stream that it has read until the document is closed."""


def _scale(page: Any, path: Path, limits: Limits) -> float:
    """Pixels a point in the page's finest scan. A small picture, such as a library's stamp, is not the scan."""
    scales, covered = [], 0.0
    area = math.prod(page.get_size())
    for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, holder = image.get_matrix(), image.container
        while holder is not None:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        width, height = image.get_px_size()
        limits.check_pixels((width, height), path)
        share = abs(matrix.a * matrix.d - matrix.b * matrix.c) / area
        covered += share
        if share > 0:
            scales.append((share, max(width / math.hypot(matrix.a, matrix.b), height / math.hypot(matrix.c, matrix.d))))
    if covered < 0.2:
        return _SCALE_WITHOUT_SCAN
    return float(max(scale for share, scale in scales if share > max(scales)[0] / 4))


def _document(path: Path) -> Any:
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise InputError(
            path, "the PDF is encrypted; save it without a password" if locked else "not a PDF, or a damaged one"
        ) from None


@contextmanager
def open_pdf(path: Path, limits: Limits) -> Iterator[Scans]:
    document, loaded = _document(path), 0

    def load(index: int) -> Image:
        nonlocal document, loaded
        loaded += 1
        if loaded % _PAGES_PER_OPENING == 0:
            document.close()
            document = _document(path)
        with closing(document[index]) as page:
            scale = _scale(page, path, limits) * (1 - 1e-6)  # pdfium rounds the size up
            limits.check_pixels([math.ceil(side * scale) for side in page.get_size()], path)
            image: Image = page.render(scale, draw_annots=False).to_pil()
            return image

    try:
        limits.check_pages(len(document), path)
        yield Scans(len(document), load, numbered=True)
    finally:
        document.close()
