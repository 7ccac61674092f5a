"""PDF files, through pdfium."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2
from PIL.Image import Image

from nomread.document.errors import InputError
from nomread.document.settings import Limits
from nomread.inputs.images import TRUE_RESOLUTION
from nomread.plugin.file_types import Scans

Size = tuple[int, int]

_INCH = 72
_SCALE_WITHOUT_SCAN = 300 / _INCH
_LEAST_SCAN, _LEAST_LAYER = 0.2, 0.06
"""Shares of the page."""
_LAYERS_IN_A_DOUBLING = 4
_DEEPEST_FORM = 3
_PAGES_PER_OPENING = 16
"""pdfium keeps every stream that it has read until the document is closed."""


def _mask_sizes(resources: Any, depth: int = 0) -> Iterator[tuple[Size, Size]]:
    """The size of each picture that has a mask, and that of the mask. pdfium does not tell of masks."""
    for _, drawn in resources.get("/XObject", {}).items():
        if isinstance(drawn, pikepdf.Stream):
            for mask in (own for key in ("/Mask", "/SMask") if isinstance(own := drawn.get(key), pikepdf.Stream)):
                yield (int(drawn.Width), int(drawn.Height)), (int(mask.Width), int(mask.Height))
            if depth < _DEEPEST_FORM:
                yield from _mask_sizes(drawn.get("/Resources", {}), depth + 1)


def _scale(page: Any, masks: Mapping[Size, Size], path: Path, limits: Limits) -> float:
    """Pixels a point in the page's sharpest layer. A small picture, such as a library's stamp, is not a layer."""
    shares, sharpest, area = defaultdict[int, float](float), dict[int, float](), math.prod(page.get_size())
    for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, holder = image.get_matrix(), image.container
        while holder is not None:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        width, height = size = max(own := image.get_px_size(), masks.get(own, own))
        limits.check_pixels(size, path)
        if share := abs(matrix.a * matrix.d - matrix.b * matrix.c) / area:
            scale = max(width / math.hypot(matrix.a, matrix.b), height / math.hypot(matrix.c, matrix.d))
            # A layer may be cut into many pieces, which have about the same resolution.
            layer = round(_LAYERS_IN_A_DOUBLING * math.log2(scale))
            shares[layer], sharpest[layer] = shares[layer] + share, max(scale, sharpest.get(layer, 0))
    if sum(shares.values()) < _LEAST_SCAN:
        return _SCALE_WITHOUT_SCAN
    return max(sharpest[layer] for layer, share in shares.items() if share >= min(_LEAST_LAYER, max(shares.values())))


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
    document, loaded, stack = _document(path), 0, ExitStack()

    @cache
    def structure() -> list[pikepdf.Page]:
        with suppress(pikepdf.PdfError, pikepdf.PasswordError):  # pdfium forgives more
            return list(stack.enter_context(pikepdf.open(path)).pages)
        return []

    def masks(index: int) -> dict[Size, Size]:
        with suppress(pikepdf.PdfError, AttributeError, IndexError, TypeError):
            return dict(sorted(_mask_sizes(structure()[index].obj.get("/Resources", {}))))
        return {}

    def load(index: int) -> Image:
        nonlocal document, loaded
        loaded += 1
        if loaded % _PAGES_PER_OPENING == 0:
            document.close()
            document = _document(path)
        with closing(document[index]) as page:
            scale = _scale(page, masks(index), path, limits) * (1 - 1e-6)  # pdfium rounds the size up
            limits.check_pixels([math.ceil(side * scale) for side in page.get_size()], path)
            image: Image = page.render(scale, draw_annots=False).to_pil()
            image.info |= {"dpi": (scale * _INCH, scale * _INCH), TRUE_RESOLUTION: True}
            return image

    try:
        limits.check_pages(len(document), path)
        yield Scans(len(document), load, numbered=True)
    finally:
        stack.close()
        document.close()
