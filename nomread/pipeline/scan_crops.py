"""Cutting from the scan itself, for stages that want its colour or its full resolution."""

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
    linear = page.to_source[:, :2]
    scales, crops = np.linalg.norm(linear, axis=0), []
    for left, top, right, bottom in boxes:
        extent = np.array([right - left, bottom - top])
        pixels = np.maximum((extent * scales).round(), 1).astype(int)
        to_scan = np.column_stack([linear * extent / pixels, page.to_source @ [left, top, 1]])
        crop = scan.transform(
            tuple(pixels.tolist()),
            Image.Transform.AFFINE,
            to_scan.ravel().tolist(),
            Image.Resampling.BILINEAR,
            fillcolor="white",
        )
        if size is not None:
            crop = crop.resize((size, size) if isinstance(size, int) else size, Image.Resampling.BILINEAR)
        crops.append(np.asarray(crop))
    return crops
