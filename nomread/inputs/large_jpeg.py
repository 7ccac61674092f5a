"""A JPEG can be decoded at a half, a quarter or an eighth of its size, and that is mostly all that reading needs."""

import io
from collections.abc import Sequence

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from nomread.vision.maps import LARGEST_LOOK

_LEAST_DRAFT_PIXELS = LARGEST_LOOK**2
_REDUCTIONS = (8, 4, 2)
LARGE = _LEAST_DRAFT_PIXELS * min(_REDUCTIONS) ** 2


class LargeJpeg(JpegImageFile):
    """Of at least `LARGE` pixels. Like any Pillow file, it is decoded in full when its pixels are first used."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        wanted = next(own for own in _REDUCTIONS if self.width * self.height / own**2 >= _LEAST_DRAFT_PIXELS)
        self.small = JpegImageFile(io.BytesIO(data))
        self.small.draft(None, (max(1, self.width // wanted), max(1, self.height // wanted)))
        self.small.load()  # damage shows now
        self.reduction = round(max(self.size) / max(self.small.size))


def at_hand(scan: Image.Image, factor: int) -> tuple[Image.Image, int]:
    """The scan, or a decoded copy that is at most `factor` times smaller, and how many times it is."""
    # It has tiles until it is decoded. After that, a plugin may have changed it.
    if isinstance(scan, LargeJpeg) and scan.tile and scan.reduction <= factor:
        return scan.small, scan.reduction
    return scan, 1


def reduced(scan: Image.Image, factor: int, box: Sequence[int]) -> tuple[Image.Image, int]:
    """A part of the scan, shrunk by a whole number that is at most `factor`, and that number."""
    source, done = at_hand(scan, factor)
    left, top, right, bottom = (edge // done for edge in box)
    return source.reduce(factor // done, (left, top, right, bottom)), factor // done * done
