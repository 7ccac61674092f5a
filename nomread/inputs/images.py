"""Image files, through Pillow."""

import io
import itertools
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from nomread.document.errors import InputError
from nomread.document.settings import Limits
from nomread.inputs.large_jpeg import LARGE, LargeJpeg
from nomread.plugin.file_types import Scans

# Naming them keeps a mislabelled file away from Pillow's other decoders, one of which runs Ghostscript.
_FORMATS = ("JPEG", "PNG", "TIFF", "JPEG2000", "WEBP", "BMP")
_SUBFILE_TYPE, _REDUCED_OR_MASK = 254, 0b101
_LOSSY = ("JPEG", "MPO", "HEIF")
_WEBP_HEADERS = 1 << 16
_SIDEWAYS = (5, 6, 7, 8)

LOSSY_BYTES = "nomread-lossy-bytes"
"""In a page's `info`: its size in the file, if it was stored with loss."""
TRUE_RESOLUTION = "nomread-true-resolution"
"""In a page's `info`: its `dpi` is right, however low."""


def white_level(pixels: NDArray[Any]) -> float:
    """Scanners store 10, 12 or 14 bits in 16."""
    brightest = max(float(pixels.max()), 1e-6)
    return brightest if pixels.dtype.kind == "f" else float(2 ** max(8, int(brightest).bit_length()) - 1)


def grey_or_rgb(image: Image.Image) -> Image.Image:
    """The image in 8-bit grey or RGB, with anything transparent on white."""
    if image.mode in ("I", "F") or image.mode.startswith("I;16"):
        pixels = np.asarray(image)
        white = white_level(pixels)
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


def _opened(file: IO[bytes], path: Path) -> Image.Image:
    formats: tuple[str, ...] = _FORMATS
    if file.read(8)[4:] == b"ftyp":  # whatever it is called, since phones' files are often renamed to .jpg
        import pillow_heif

        pillow_heif.register_heif_opener()
        formats = ("HEIF",)
    file.seek(0)
    try:
        return Image.open(file, formats=formats)
    except UnidentifiedImageError:
        raise InputError(path, "not an image in a known format, or its header is damaged") from None


def _lossy_bytes(image: Image.Image, file: IO[bytes]) -> int | None:
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        parts = image.tag_v2.get(TiffImagePlugin.STRIPBYTECOUNTS) or image.tag_v2.get(TiffImagePlugin.TILEBYTECOUNTS)
        return sum(parts) if parts and image.info.get("compression") in ("jpeg", "tiff_jpeg", "webp") else None
    file.seek(0)
    is_lossy = b"VP8L" not in file.read(_WEBP_HEADERS) if image.format == "WEBP" else image.format in _LOSSY
    return file.seek(0, io.SEEK_END) if is_lossy else None


def _dark_on_light(image: Image.Image) -> Image.Image:
    """Pillow heeds TIFF's WhiteIsZero only up to 8 bits."""
    white_is_zero = getattr(image, "tag_v2", {}).get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0
    if not (white_is_zero and image.mode.startswith("I;16")):
        return image
    pixels = np.asarray(ImageOps.exif_transpose(image))
    positive = Image.fromarray((int(white_level(pixels)) - pixels).astype(np.uint16))
    positive.info = {key: value for key, value in image.info.items() if key in ("dpi", "icc_profile")}
    return positive


def _decoded(image: Image.Image, shared: bool) -> Image.Image:
    """`shared` says that the next frame will be decoded into the same pixels."""
    image.load()
    page = _dark_on_light(image)
    page = page.copy() if shared else page
    ImageOps.exif_transpose(page, in_place=True)
    return page


def open_stream(file: IO[bytes], path: Path, limits: Limits) -> Scans:
    """`path` is the file to blame."""
    with unguarded():
        image = _opened(file, path)
        frames = (
            _tiff_pages(image, path, limits) if isinstance(image, TiffImagePlugin.TiffImageFile) else [image.tell()]
        )

    def load(index: int) -> Image.Image:
        with unguarded():
            image.seek(frames[index])
            limits.check_pixels(image.size, path)
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            if image.format == "JPEG" and orientation == 1 and image.width * image.height >= LARGE:
                file.seek(0)
                page: Image.Image = LargeJpeg(file.read())
            else:
                page = _decoded(image, shared=len(frames) > 1)
        page.info[LOSSY_BYTES] = _lossy_bytes(image, file)
        if orientation in _SIDEWAYS and "dpi" in page.info:
            page.info["dpi"] = page.info["dpi"][::-1]
        return page

    def encoded(index: int) -> bytes | None:
        limits.check_pixels(image.size, path)
        file.seek(0)
        return file.read() if image.format in ("JPEG", "MPO", "JPEG2000") else None

    return Scans(len(frames), load, numbered=len(frames) > 1, encoded=encoded)


@contextmanager
def open_image(path: Path, limits: Limits) -> Iterator[Scans]:
    with path.open("rb") as file:
        yield open_stream(file, path, limits)
