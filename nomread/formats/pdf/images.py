"""A scan as a PDF image that keeps its look and about its size."""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil

import numpy as np
from PIL import ExifTags, Image, ImageChops, TiffImagePlugin

from nomread.formats.pdf.streaming import PdfWriter, Reference
from nomread.inputs.images import LOSSY_BYTES, TRUE_RESOLUTION, grey_or_rgb, unguarded, white_level
from nomread.plugin.file_types import Result

_SPACES = {"1": "DeviceGray", "L": "DeviceGray", "I;16": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_PROFILE_SPACES = {b"GRAY": 1, b"RGB ": 3, b"CMYK": 4}
_SIGNATURES = {b"\xff\xd8\xff": "DCTDecode", b"\0\0\0\x0cjP  ": "JPXDecode"}
_GROWTH = 1.2
_JPEG_QUALITIES = (95, 90, 85, 80, 75, 70)
_LONGEST_JPEG_SIDE = 65_000
_UNKNOWN_RESOLUTION = 150.0
_ACCESS_PIXELS, _ACCESS_QUALITY = 1_600_000, 50


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    """For its size, mode, resolution and colour profile."""
    data: bytes
    compression: str
    parameters: dict[str, object] = field(default_factory=dict)
    orientation: int = 1
    """As in EXIF."""
    bits: int = 8

    def _space(self, pdf: PdfWriter) -> object:
        if self.image.mode == "P":
            palette = bytes(self.image.getpalette() or ())
            return ["Indexed", "DeviceRGB", len(palette) // 3 - 1, palette]
        if profile := _profile(self.image):
            return ["ICCBased", pdf.add_compressed(profile, N=len(self.image.getbands()))]
        return _SPACES[self.image.mode]

    def add_to(self, pdf: PdfWriter) -> Reference:
        shape = {"Width": self.image.width, "Height": self.image.height, "BitsPerComponent": self.bits}
        coding = {"Filter": self.compression, "DecodeParms": self.parameters or None}
        colour = {"ColorSpace": self._space(pdf), "Decode": [1, 0] * 4 if self.image.mode == "CMYK" else None}
        return pdf.add({"Type": "XObject", "Subtype": "Image"} | shape | coding | colour, self.data)

    @property
    def resolution(self) -> tuple[float, float]:
        """Pixels an inch, across and down the page as it is shown."""
        across, down = (float(own) for own in self.image.info.get("dpi", (0, 0)))
        if not (across > 0 and down > 0):
            return _UNKNOWN_RESOLUTION, _UNKNOWN_RESOLUTION
        # Cameras and editors write 72 or 96 when they do not know, and JPEG may give only the pixels' shape.
        scale = 1 if max(across, down) > 96.5 or self.image.info.get(TRUE_RESOLUTION) else _UNKNOWN_RESOLUTION / across
        return (down * scale, across * scale) if self.orientation > 4 else (across * scale, down * scale)


def _profile(image: Image.Image) -> bytes | None:
    """The scan's own, if it fits the pixels and PDF/A allows its class and version."""
    profile: bytes = image.info.get("icc_profile") or b""
    allowed = profile[12:16] in (b"scnr", b"mntr", b"prtr", b"spac") and profile[8] < 5
    return profile if allowed and _PROFILE_SPACES.get(profile[16:20]) == len(image.getbands()) else None


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def _as_it_is(data: bytes) -> Picture | None:
    """JPEG and JPEG 2000 need no decoding."""
    compression = next((name for signature, name in _SIGNATURES.items() if data.startswith(signature)), None)
    if not compression:
        return None
    with unguarded():
        image = Image.open(io.BytesIO(data))
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    usable = image.mode in ("L", "RGB") or (image.mode == "CMYK" and "adobe" in image.info and _profile(image))
    return (
        Picture(image, data, compression, orientation=orientation if orientation in range(9) else 1) if usable else None
    )


def _group_4(image: Image.Image) -> Picture:
    # The coder takes zeros for paper.
    data = _saved(
        ImageChops.invert(image.convert("L")).convert("1"), "TIFF", compression="group4", strip_size=2**31 - 1
    )
    with unguarded():
        tags = TiffImagePlugin.TiffImageFile(io.BytesIO(data)).tag_v2
    (start,), (length,) = tags[TiffImagePlugin.STRIPOFFSETS], tags[TiffImagePlugin.STRIPBYTECOUNTS]
    parameters: dict[str, object] = {"K": -1, "Columns": image.width, "Rows": image.height}
    return Picture(image, data[start : start + length], "CCITTFaxDecode", parameters, bits=1)


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    place = 8
    while place < len(data):
        length, kind = struct.unpack_from(">I4s", data, place)
        yield kind, data[place + 8 : place + 8 + length]
        place += length + 12


def _lossless(image: Image.Image) -> Picture:
    """PDF's Flate filter can undo PNG's predictors, so a PNG's pixels go in as they are."""
    chunks = list(_png_chunks(_saved(image, "PNG")))
    bits, pixels = chunks[0][1][8], b"".join(content for kind, content in chunks if kind == b"IDAT")
    parameters = {"Predictor": 15, "Colors": len(image.getbands()), "BitsPerComponent": bits, "Columns": image.width}
    return Picture(image, pixels, "FlateDecode", dict(parameters), bits=bits)


def _lossy(image: Image.Image, budget: float) -> Picture:
    """A good JPEG if one is small enough. JPEG 2000 is slower to make, but matches WebP and HEIC at their size."""
    for quality in _JPEG_QUALITIES if max(image.size) < _LONGEST_JPEG_SIDE else ():
        if len(data := _saved(image, "JPEG", quality=quality, optimize=True)) <= budget:
            return Picture(image, data, "DCTDecode")
    rate = image.width * image.height * len(image.getbands()) / budget
    options = {"quality_mode": "rates", "quality_layers": [rate], "irreversible": True, "mct": int(image.mode == "RGB")}
    return Picture(image, _saved(image, "JPEG2000", **options), "JPXDecode")


def _in_a_pdf_mode(scan: Image.Image) -> Image.Image:
    if scan.mode.startswith("I;16"):
        pixels = np.asarray(scan)
        image = Image.fromarray((pixels.astype(np.uint32) * 65535 // int(white_level(pixels))).astype(np.uint16))
    else:
        image = (scan if scan.mode in ("1", "P") and not scan.has_transparency_data else grey_or_rgb(scan)).copy()
    image.info = {key: scan.info[key] for key in ("dpi", "icc_profile", TRUE_RESOLUTION) if key in scan.info}
    return image


def faithful(result: Result) -> Picture:
    """Whatever was stored without loss stays so."""
    if (data := result.encoded()) and (picture := _as_it_is(data)):
        return picture
    scan = result.scan()
    lossy_bytes, image = scan.info.get(LOSSY_BYTES), _in_a_pdf_mode(scan)
    if image.mode == "1":
        return _group_4(image)
    return _lossy(image, _GROWTH * lossy_bytes) if lossy_bytes and image.mode in ("L", "RGB") else _lossless(image)


def small(result: Result) -> Picture:
    """For an access copy. The page keeps its size on paper."""
    scan = result.scan()
    if scan.mode == "1":
        return _group_4(_in_a_pdf_mode(scan))
    shrinking = min(1.0, (_ACCESS_PIXELS / (scan.width * scan.height)) ** 0.5, _LONGEST_JPEG_SIDE / max(scan.size))
    image = grey_or_rgb(scan).resize(
        (ceil(scan.width * shrinking), ceil(scan.height * shrinking)), Image.Resampling.LANCZOS, reducing_gap=2
    )
    image.info = {key: scan.info[key] for key in ("dpi", TRUE_RESOLUTION) if key in scan.info}
    return Picture(image, _saved(image, "JPEG", quality=_ACCESS_QUALITY, optimize=True), "DCTDecode")
