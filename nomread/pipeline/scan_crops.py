"""Cutting from the scan itself, for stages that want its colour or its full resolution."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nomread.plugin.hooks import PreparedPage


def cut_scan(
    scan: Image.Image, page: PreparedPage, boxes: Iterable[Sequence[float]], size: int | tuple[int, int] | None = None
) -> list[NDArray[np.uint8]]:
    """The scan's own pixels, grey or RGB, inside each box of `page.grey`, turned upright.

    A crop has the scan's resolution, or is stretched to `size`: a side, or a width and height.
    """
    crops = []
    for left, top, right, bottom in boxes:
        corners = page.in_scan(np.array([[left, top], [left, bottom], [right, bottom], [right, top]], float))
        width, height = (max(1, round(math.dist(corners[0], corner))) for corner in corners[[3, 1]])
        crop = scan.transform(
            (width, height),
            Image.Transform.QUAD,
            corners.ravel().tolist(),
            Image.Resampling.BILINEAR,
            fillcolor="white",
        )
        if size is not None:
            crop = crop.resize((size, size) if isinstance(size, int) else size, Image.Resampling.BILINEAR)
        crops.append(np.asarray(crop))
    return crops
