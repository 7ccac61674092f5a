"""prepare: find the text's size, polarity and angle at a first look, then give every page the same ones."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.document.page import Box
from nomread.plugin.hooks import PreparedPage, ReadBoxes, hookimpl
from nomread.stages.prepare.first_look import LARGEST_LOOK, first_look, turn
from nomread.stages.prepare.light import even_light
from nomread.vision.detector import SEGMENTER, Detections, resize

WORKING_SIZE = 36.0
_MOST_PIXELS = 24e6
_FEWEST_TO_TURN = 3
_TRIAL_GLYPHS, _DECIDING_GLYPHS = 12, 24
_PLAINLY_UPRIGHT, _UPRIGHT_BIAS = 0.72, 0.15
_SURELY_INVERTED = 4
"""The sum of the characters' logits for being light on dark."""
_LEAST_SKEW = 0.3
_LONGEST_SHAPE = 4
"""Of a scroll, which is longer for its width than this, the first look sees only a part."""
_CHARACTERS_ACROSS = 16
"""The guess for a page on which none is found."""
# Red counts most, which fades seals and red punctuation and still leaves red writing legible.
_GREY = (0.5, 0.4, 0.1, 0)


def _inside_ground(grey: NDArray[np.uint8]) -> tuple[slice, slice]:
    """The rows and columns left when a plain ground or blank margin is trimmed."""
    step = max(1, min(grey.shape) // 300)
    edges = cv2.morphologyEx(cv2.blur(grey[::step, ::step], (2, 2)), cv2.MORPH_GRADIENT, np.ones((3, 3))) > 16
    left, top, width, height = cv2.boundingRect(edges.astype(np.uint8))
    if not width:
        return slice(0, None), slice(0, None)
    rim = 3 + max(width, height) // 30
    return (
        slice(max(0, top - rim) * step, (top + height + rim) * step),
        slice(max(0, left - rim) * step, (left + width + rim) * step),
    )


def _sample(rows: slice, columns: slice, shape: tuple[int, ...]) -> tuple[slice, slice]:
    """The part of those rows and columns, whose `shape` is given, to look at: all, or the middle of a scroll."""
    kept = max(_LONGEST_SHAPE * min(shape), LARGEST_LOOK)
    starts = [own.start + max(0, (length - kept) // 2) for own, length in zip((rows, columns), shape, strict=True)]
    return slice(starts[0], starts[0] + min(kept, shape[0])), slice(starts[1], starts[1] + min(kept, shape[1]))


def _turned_page(small: PreparedPage, boxes: NDArray[np.float32], turns: int) -> tuple[PreparedPage, list[Box]]:
    """The page and some boxes on it after `turns` clockwise quarter turns."""
    grey, to_source, turned = small.grey, small.to_source, [Box(*edges) for edges in boxes.tolist()]
    for _ in range(turns):
        height = len(grey)
        turned = [Box(height - bottom, left, height - top, right) for left, top, right, bottom in turned]
        grey, to_source = np.rot90(grey, -1), to_source @ np.array([[0, 1, 0], [-1, 0, height], [0, 0, 1]])
    return PreparedPage(np.ascontiguousarray(grey), to_source, small.character_size), turned


def _quarter_turns(small: PreparedPage, found: Detections, read_boxes: ReadBoxes) -> int:
    """How far the page is turned anticlockwise: the way up in which a few of its characters can be read."""

    def legibility(turns: int, count: int) -> float:
        glyphs = read_boxes(*_turned_page(small, found.boxes[:: -(-len(found) // count)], turns))
        return sum(glyph.confidence for glyph in glyphs if not glyph.rejected) / len(glyphs)

    if len(found) < _FEWEST_TO_TURN or legibility(0, _TRIAL_GLYPHS) > _PLAINLY_UPRIGHT:
        return 0
    # More glyphs decide, since a classifier that knows few of them is unsure every way up.
    scores = [legibility(turns, _DECIDING_GLYPHS) for turns in range(4)]
    return int(np.argmax([scores[0] + _UPRIGHT_BIAS, *scores[1:]]))


def _to_scan(scaled: NDArray[np.uint8], grey: NDArray[np.uint8], rows: slice, columns: slice) -> NDArray[np.float64]:
    """The map to the scan from a scaled copy of `grey`, which is those rows and columns of it."""
    scale_y, scale_x = np.divide(grey.shape, scaled.shape)
    return np.array([[scale_x, 0, columns.start], [0, scale_y, rows.start]], float)


@hookimpl
def models() -> list[Path]:
    return [SEGMENTER]


def _survey(whole: NDArray[np.uint8], rows: slice, columns: slice, read_boxes: ReadBoxes) -> tuple[float, float, bool]:
    """The characters' size, their angle, and whether they are light on dark, from those rows and columns of a scan."""
    grey = whole[rows, columns]
    shrink = max(1, int(grey.size**0.5 / LARGEST_LOOK))  # by a whole number, which is fast
    small = resize(grey, 1 / shrink)
    look = first_look(small)
    if not len(found := look.found):
        return grey.size**0.5 / _CHARACTERS_ACROSS, 0.0, False
    size, inverted = float(np.median(found.sizes)), bool(found.inverted.sum() > _SURELY_INVERTED)
    trial = PreparedPage(~look.grey if inverted else look.grey, _to_scan(small, grey, rows, columns) @ look.back, size)
    angle = look.angle + look.skew
    angle = (angle if abs(angle) > _LEAST_SKEW else 0) + 90 * _quarter_turns(trial, found, read_boxes)
    return size * shrink, angle, inverted


@hookimpl
def prepare(scan: Image, read_boxes: ReadBoxes) -> PreparedPage:
    whole = np.asarray(scan.convert("L", _GREY) if scan.mode == "RGB" else scan)
    rows, columns = _inside_ground(whole)
    grey = whole[rows, columns]
    size, angle, inverted = _survey(whole, *_sample(rows, columns, grey.shape), read_boxes)
    scale = min(WORKING_SIZE / size, (_MOST_PIXELS / grey.size) ** 0.5)
    shrink = max(1, int(1 / scale))
    scaled = resize(resize(grey, 1 / shrink), scale * shrink)
    to_source = _to_scan(scaled, grey, rows, columns)
    scaled = even_light(~scaled if inverted else scaled, size * scale)
    if angle:
        scaled, back = turn(scaled, angle)
        to_source = to_source @ back
    return PreparedPage(scaled, to_source, size * scale)
