"""Moving boxes between the prepared page and the scan."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from nomread.document.page import Box, Glyph, Page
from nomread.document.regions import into_regions, placed_lines
from nomread.plugin.hooks import PreparedPage

_STEEP = 0.2


def off_scan(boxes: Sequence[Box], prepared: PreparedPage) -> list[Box]:
    """The boxes of `prepared.grey` that `on_scan` would turn into these."""
    if not boxes:
        return []
    centres = cv2.perspectiveTransform(
        np.array([[box.centre for box in boxes]], float), np.linalg.inv(prepared.homography)
    )[0]
    # How much wider and higher a box on the scan is for each pixel of width and of height.
    growth = np.abs(prepared.in_scan(centres[:, None] + np.eye(2)) - prepared.in_scan(centres)[:, None]).mT
    sizes = np.array([(box.width, box.height) for box in boxes], float)
    squares = (sizes / growth.sum(axis=2)).mean(axis=1, keepdims=True)
    # Near 45° the two sides cannot be told apart, so there the answer tends to a square.
    beyond = np.linalg.pinv(growth, rcond=_STEEP) @ (sizes - squares * growth.sum(axis=2))[..., None]
    halves = np.maximum(squares + beyond[..., 0], squares / 4) / 2
    return list(map(Box._make, np.hstack([centres - halves, centres + halves]).tolist()))


def on_scan(boxes: Sequence[Box], prepared: PreparedPage, size: tuple[int, int]) -> list[Box]:
    """Boxes of `prepared.grey` in the whole pixels of a scan of this size."""
    corners = prepared.in_scan(np.array(boxes, float).reshape(-1, 4)[:, [[0, 1], [2, 1], [2, 3], [0, 3]]])
    low = corners.min(axis=1).round().clip(0, np.subtract(size, 1))
    high = corners.max(axis=1).round().clip(low + 1, size)
    return list(map(Box._make, np.hstack([low, high]).astype(int).tolist()))


def onto_scan(page: Page, prepared: PreparedPage) -> Page:
    """`page` has the scan's size, but boxes in the pixels of `prepared.grey`."""
    boxes = [glyph.box for glyph in (*page.all_glyphs, *page.rejected)]
    places = dict(zip(boxes, on_scan(boxes, prepared, (page.width, page.height)), strict=True))

    def moved(glyphs: tuple[Glyph, ...]) -> tuple[Glyph, ...]:
        return tuple(replace(glyph, box=places[glyph.box]) for glyph in glyphs)

    lines = (
        placed._replace(line=replace(line, glyphs=moved(line.glyphs), beside=line.beside and places[line.beside]))
        for placed in placed_lines(page.regions)
        for line in [placed.line]
    )
    middle, beside, below = prepared.in_scan(np.divide(prepared.grey.shape[::-1], 2) + np.eye(3, 2, -1))
    return replace(
        page,
        regions=into_regions(lines),
        rejected=moved(page.rejected),
        rotation=round(float(np.degrees(np.arctan2(*below - middle))), 1) + 0.0,
        mirrored=bool(np.linalg.det([beside - middle, below - middle]) < 0),
        inverted=bool(prepared.inverted),
    )
