"""The scans of stored pages: as pictures for the browser, and for reading again."""

import io
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nomread.batch.worker import Worker
from nomread.document.errors import InputError
from nomread.document.page import Box, Glyph, Page
from nomread.formats.pictures import as_printed
from nomread.inputs.images import grey_or_rgb
from nomread.pipeline.close_reading import CloseReading
from nomread.results.receipts import Files
from nomread.review.actions.base import Sight
from nomread.vision.crops import cut_glyphs

_LONGEST_SIDE, _GLYPH_SIDE = 3200, 96
_RIM = 0.1
_decoding = threading.Lock()
"""pdfium serves one thread at a time."""


def jpeg(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "JPEG", quality=88)
    return buffer.getvalue()


def glyph_picture(scan: Image.Image, page: Page, box: Box) -> Image.Image:
    """`scan` may be smaller than the page says."""
    around = np.multiply(box.widened(_RIM * max(box.width, box.height)), scan.width / page.width)
    inside = np.clip(around, 0, scan.size * 2).round()
    picture = as_printed(scan.crop(tuple(np.maximum(inside, [0, 0, *inside[:2] + 1]))), page)
    picture.thumbnail((_GLYPH_SIDE, _GLYPH_SIDE))
    return picture


def quick_crops(scan: Image.Image, page: Page, glyphs: Sequence[Glyph]) -> NDArray[np.uint8]:
    """For the classifier, without the time that preparing the page would take."""
    boxes = (np.array([glyph.box for glyph in glyphs]) * scan.width / page.width).tolist()
    crops = zip(cut_glyphs(np.asarray(scan.convert("L")), boxes), glyphs, strict=True)
    return np.array([as_printed(Image.fromarray(crop), page, glyph.inverted) for crop, glyph in crops])


@dataclass(frozen=True)
class _Sight:
    closely: Callable[[Page], CloseReading]
    read_again: Callable[[Page], Page]


class Scans:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        # A name may come to stand for another scan while the server runs, so its hash is part of each key.
        self._small = lru_cache(maxsize=6)(lambda stem, _: self._reduced(stem))
        self._jpeg = lru_cache(maxsize=12)(lambda stem, _: jpeg(self.small(stem)))
        self._close = lru_cache(maxsize=1)(lambda stem, page: CloseReading(worker.registry, self._whole(stem), page))

    def _whole(self, stem: Path) -> Image.Image:
        stored = self._worker.store.look(stem)
        if not stored.require().source:
            raise InputError(stem, "its record names no scan")
        result = self._worker.store.result(stored.require(), stored.files)
        if result.fault:
            raise InputError(result.source, result.fault)
        with _decoding:
            return grey_or_rgb(result.scan())

    def _reduced(self, stem: Path) -> Image.Image:
        scan = self._whole(stem)
        return scan.reduce(-(-max(scan.size) // _LONGEST_SIDE))

    def small(self, stem: Path) -> Image.Image:
        return self._small(stem, Files(stem).receipt.image)

    def picture(self, stem: Path) -> bytes:
        return self._jpeg(stem, Files(stem).receipt.image)

    def sight(self, stem: Path) -> Sight:
        def closely(page: Page) -> CloseReading:
            # Only these fields matter, so an edit does not make the page be prepared again.
            held = Page("", page.width, page.height, rotation=page.rotation, mirrored=page.mirrored)
            return self._close(stem, replace(held, scan_sha256=page.scan_sha256))

        def read_again(page: Page) -> Page:
            new = self._worker.pipeline.read(self._whole(stem), page.source, page.number, held_as=page)
            return self._worker.store.collated(new, page.excerpts)

        return _Sight(closely, read_again)
