"""Parts of a scan, to show beside or in place of its text."""

import base64
import io

from PIL import ExifTags, Image, ImageOps

from nomread.document.page import Glyph, Page
from nomread.document.upright import quarter_turns
from nomread.inputs.images import grey_or_rgb, unguarded
from nomread.plugin.file_types import Result

_VIEWABLE_QUALITY = 85
_GLYPH_PIXELS = 96


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def viewable(result: Result) -> bytes:
    """The whole scan as a JPEG that any browser shows, in the frame that the boxes refer to."""
    if (data := result.encoded()) and data.startswith(b"\xff\xd8"):
        with unguarded(), Image.open(io.BytesIO(data)) as stored:
            if stored.mode in ("L", "RGB") and stored.getexif().get(ExifTags.Base.Orientation, 1) == 1:
                return data
    grey_or_rgb(result.scan()).save(buffer := io.BytesIO(), "JPEG", quality=_VIEWABLE_QUALITY)
    return buffer.getvalue()


def upright(image: Image.Image, page: Page) -> Image.Image:
    """A page's scan, or part of it, the right way up and round."""
    image = image.rotate(-90 * quarter_turns(page), expand=True) if quarter_turns(page) else image
    return ImageOps.mirror(image) if page.mirrored else image


def as_printed(crop: Image.Image, page: Page, white_on_black: bool = False) -> Image.Image:
    """Part of a page's scan, grey or RGB, upright and dark on light."""
    crop = upright(crop, page)
    return ImageOps.invert(crop) if page.inverted != white_on_black else crop


def glyph_png(scan: Image.Image, page: Page, glyph: Glyph) -> bytes:
    """A square picture that can stand in a line of type. `scan` is grey or RGB."""
    left, top, right, bottom = (round(edge) for edge in glyph.box)
    crop = as_printed(scan.crop((left, top, max(right, left + 1), max(bottom, top + 1))), page, glyph.inverted)
    crop = ImageOps.autocontrast(crop.convert("L"), cutoff=(3, 35))
    ImageOps.pad(crop, (_GLYPH_PIXELS, _GLYPH_PIXELS), color=255).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()
