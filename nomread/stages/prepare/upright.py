"""prepare: find the text's size, polarity and angle at a first look, then give every page the same ones."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.document.page import Box
from nomread.plugin.hooks import PreparedPage, ReadBoxes, hookimpl
from nomread.vision.detector import SEGMENTER, Detections, detect, resize

WORKING_SIZE = 36.0
_MOST_PIXELS = 24e6
_LOOKS = (400, 900, 180, 1500)
"""The side of a square with the area of each attempt to find characters."""
_CONFIDENT, _VERY_CONFIDENT, _ENOUGH_FOUND = 0.6, 0.75, 16
_WELL_SEEN = (11, 48)
"""The sizes of character, in pixels, that the segmenter measures well."""
_LARGEST_ZOOM = 3.0
_FEWEST_TO_TURN, _FEWEST_FOR_SKEW = 3, 6
_TRIAL_GLYPHS, _DECIDING_GLYPHS = 12, 24
_PLAINLY_UPRIGHT, _UPRIGHT_BIAS = 0.72, 0.15
_SURELY_INVERTED = 4
"""The sum of the characters' logits for being light on dark."""
_LEAST_SKEW = 0.3
_SKEWS = np.arange(-15, 15.1, 0.25)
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


def _first_look(grey: NDArray[np.uint8]) -> Detections:
    """The confident characters at whichever scale shows them best, in the pixels of `grey`."""
    looks = []
    for side in _LOOKS:
        scale = min(side / grey.size**0.5, _LARGEST_ZOOM)
        if side == _LOOKS[-1] and scale > 1:
            break
        found = detect(grey, scale)
        found = found[found.scores > _CONFIDENT]
        looks.append(found)
        enough = np.sum(found.scores > _VERY_CONFIDENT) >= _ENOUGH_FOUND
        if enough and _WELL_SEEN[0] < np.median(found.sizes) * scale < _WELL_SEEN[1]:
            return found
    return max(looks, key=lambda found: float(np.square(found.scores).sum()))


def _skew(found: Detections) -> float:
    """The angle at which the characters' centres line up best, down the page or across it."""
    if len(found) < _FEWEST_FOR_SKEW:
        return 0.0
    angles = np.radians(np.concatenate([_SKEWS, _SKEWS + 90]))
    across = found.centres @ [np.cos(angles), -np.sin(angles)] / (np.median(found.sizes) / 16)
    bins = (across - across.min(axis=0)).astype(np.intp)
    length = bins.max() + 1
    counts = np.bincount((bins + length * np.arange(len(angles))).ravel(), minlength=length * len(angles))
    profiles = cv2.GaussianBlur(
        counts.reshape(-1, length).astype(np.float32), (13, 1), 2, borderType=cv2.BORDER_CONSTANT
    )
    sharpness = np.square(profiles).sum(axis=1).reshape(2, -1)
    gains = sharpness - np.median(sharpness, axis=1, keepdims=True)
    gains[1] /= 2  # a photograph may shear the rows, and it is the columns that must be upright
    return float(_SKEWS[gains.max(axis=0).argmax()])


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


@hookimpl
def prepare(scan: Image, read_boxes: ReadBoxes) -> PreparedPage:
    whole = np.asarray(scan.convert("L", _GREY) if scan.mode == "RGB" else scan)
    rows, columns = _inside_ground(whole)
    grey = whole[rows, columns]
    shrink = max(1, int(grey.size**0.5 / _LOOKS[-1]))  # by a whole number, which is fast
    small = resize(grey, 1 / shrink)
    found = _first_look(small)
    size, angle, inverted = grey.size**0.5 / 16, 0.0, False
    if len(found):
        size, angle = shrink * float(np.median(found.sizes)), _skew(found)
        inverted = bool(found.inverted.sum() > _SURELY_INVERTED)
        trial = PreparedPage(~small if inverted else small, _to_scan(small, grey, rows, columns), size / shrink)
        angle = (angle if abs(angle) > _LEAST_SKEW else 0) + 90 * _quarter_turns(trial, found, read_boxes)
    scale = min(WORKING_SIZE / size, (_MOST_PIXELS / grey.size) ** 0.5)
    scaled = resize(small, scale * shrink) if scale * shrink <= 1 else resize(grey, scale)
    to_source = _to_scan(scaled, grey, rows, columns)
    if angle:
        scaled, back = _turn(scaled, angle)
        to_source = to_source @ back
    return PreparedPage(~scaled if inverted else scaled, to_source, size * scale)


def _turn(grey: NDArray[np.uint8], angle: float) -> tuple[NDArray[np.uint8], NDArray[np.float64]]:
    """The image turned clockwise, on a canvas that holds all of it, and the 3 × 3 map back."""
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    back, extent = np.array([[cos, sin], [-sin, cos]]), np.array(grey.shape[::-1])
    canvas = (np.abs(back.T) @ extent).round().astype(int)
    shift = extent / 2 - back @ canvas / 2
    by_pixel_centres = np.column_stack([back, shift + back.sum(axis=1) / 2 - 0.5])
    paper = (float(np.median(grey[::8, ::8])),)
    turned = cv2.warpAffine(
        grey, by_pixel_centres, canvas.tolist(), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, borderValue=paper
    )
    return np.asarray(turned, np.uint8), np.vstack([np.column_stack([back, shift]), [0, 0, 1]])
