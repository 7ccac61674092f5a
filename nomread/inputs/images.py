"""Image files, through Pillow."""

import itertools
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from nomread.document.errors import InputError
from nomread.document.settings import Limits
from nomread.plugin.file_types import Scans

# Naming them keeps a mislabelled file away from Pillow's other decoders, one of which runs Ghostscript.
_FORMATS = ("JPEG", "PNG", "TIFF", "JPEG2000", "WEBP", "BMP")
_SUBFILE_TYPE, _REDUCED_OR_MASK = 254, 0b101


def grey_or_rgb(image: Image.Image) -> Image.Image:
    """The image in 8-bit grey or RGB, with anything transparent on white."""
    if image.mode in ("I", "F") or image.mode.startswith("I;16"):
        pixels = np.asarray(image)
        brightest = max(float(pixels.max()), 1e-6)
        # Scanners store 10, 12 or 14 bits in 16.
        white = brightest if image.mode == "F" else 2 ** max(8, int(brightest).bit_length()) - 1
        grey = np.empty(pixels.shape, np.uint8)
        for top in range(0, len(pixels), 256):
            grey[top : top + 256] = (pixels[top : top + 256] * (255 / white)).round().clip(0, 255)
        return Image.fromarray(grey)
    if image.has_transparency_data:
        image, paper = image if image.mode == "RGBA" else image.convert("RGBA"), Image.new("RGB", image.size, "white")
        paper.paste(image, mask=image)
        return paper
    if image.mode == "LAB":
        return image.getchannel("L")
    return image if image.mode in ("L", "RGB") else image.convert("L" if image.mode == "1" else "RGB")


@contextmanager
def unguarded() -> Iterator[None]:
    """Pillow's own limit is below real masters, and it warns of metadata that does not concern us."""
    theirs, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        Image.MAX_IMAGE_PIXELS = theirs


def _tiff_pages(image: TiffImagePlugin.TiffImageFile, path: Path, limits: Limits) -> list[int]:
    """The frames that are pages and not thumbnails. A broken one counts, so that it is reported."""
    frames: list[int] = []
    for frame in itertools.count():
        try:
            image.seek(frame)
        except EOFError:
            break
        except Exception:  # Pillow raises all sorts on a damaged directory
            if image.tell() != frame:
                return [*frames, frame]
        limits.check_pages(frame + 1, path)
        if not image.tag_v2.get(_SUBFILE_TYPE, 0) & _REDUCED_OR_MASK:
            frames.append(frame)
    return frames or [0]


@contextmanager
def open_image(path: Path, limits: Limits) -> Iterator[Scans]:
    with path.open("rb") as file:
        with unguarded():
            try:
                image = Image.open(file, formats=_FORMATS)
            except UnidentifiedImageError:
                raise InputError(path, "not an image in a known format, or its header is damaged") from None
            frames = _tiff_pages(image, path, limits) if isinstance(image, TiffImagePlugin.TiffImageFile) else [0]

        def load(index: int) -> Image.Image:
            with unguarded():
                image.seek(frames[index])
                limits.check_pixels(image.size, path)
                image.load()
                if len(frames) > 1:  # the next frame would be decoded into the same pixels
                    return ImageOps.exif_transpose(image)
                ImageOps.exif_transpose(image, in_place=True)
                return image

        yield Scans(len(frames), load, numbered=len(frames) > 1)
