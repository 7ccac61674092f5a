"""Pages put together from the samples' characters."""

from functools import cache

import numpy as np
from conftest import PROSE, glyph_images
from PIL import Image

SIDE = 48


@cache
def sorts():
    """The prose sample's running text: each character with its image."""
    return list(glyph_images(PROSE))[6:]


def paper():
    return int(np.median(sorts()[0][1])) + 8


def set_type(places, size, start=0):
    """A page with that text at `places`, each an (x, y), an (x, y, width) or an (x, y, width, height)."""
    page, chosen = Image.new("L", size, paper()), sorts()[start : start + len(places)]
    for (x, y, *shape), (_, image) in zip(places, chosen, strict=True):
        page.paste(image.resize((*shape, SIDE)[:2], Image.Resampling.LANCZOS) if shape else image, (x, y))
    return page, "".join(character for character, _ in chosen)


def columns(count, depth, right=400, top=40, pitch=72):
    return [(right - pitch * column, top + SIDE * row) for column in range(count) for row in range(depth)]


def rows(count, length, left=40, top=50, leading=80, side=SIDE):
    return [(left + side * place, top + leading * row, side, side) for row in range(count) for place in range(length)]
