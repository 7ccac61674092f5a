"""prepare: find the text's size, polarity and angle at a first look, then give every page the same ones."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from nomread.plugin.hooks import PreparedPage, hookimpl
from nomread.stages.models import classifier, model_files
from nomread.vision.crops import cut_glyphs
from nomread.vision.detector import SEGMENTER, Detections, detect, resize

WORKING_SIZE = 36.0
_MOST_PIXELS = 24e6
_LOOKS = (400, 900, 180, 1500)
"""The side of a square with the area of each attempt to find characters."""
_TRIAL_GLYPHS = 12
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
        scale = min(side / grey.size**0.5, 3.0)
        if side == _LOOKS[-1] and scale > 1:
            break
        found = detect(grey, scale)
        found = found[found.scores > 0.6]
        looks.append(found)
        if np.sum(found.scores > 0.75) >= 16 and 11 < np.median(found.sizes) * scale < 48:
            return found
    return max(looks, key=lambda found: float(np.square(found.scores).sum()))


def _skew(found: Detections) -> float:
    """The angle at which the characters' centres line up best, down the page or across it."""
    if len(found) < 6:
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


def _quarter_turns(grey: NDArray[np.uint8], found: Detections, inverted: bool) -> int:
    """How far the page is turned anticlockwise: the way up in which a few of its characters can be read."""
    spread = found.boxes[:: -(-len(found) // _TRIAL_GLYPHS)]
    crops = cut_glyphs(grey, spread.tolist()) ^ np.uint8(255 * inverted)

    def legibility(turns: int) -> float:
        ranked = classifier(None).classify(np.rot90(crops, -turns, (1, 2)).copy(), 1)
        return sum(best.confidence for (best,) in ranked if best.text) / len(ranked)

    if (upright := legibility(0)) > 0.72 or len(spread) < 3:
        return 0
    return int(np.argmax([upright + 0.15, *map(legibility, (1, 2, 3))]))


@hookimpl
def models() -> list[Path]:
    return [SEGMENTER, *model_files(None)]


@hookimpl
def prepare(scan: Image) -> PreparedPage:
    whole = np.asarray(scan.convert("L", _GREY) if scan.mode == "RGB" else scan)
    rows, columns = _inside_ground(whole)
    grey = whole[rows, columns]
    shrink = max(1, int(grey.size**0.5 / _LOOKS[-1]))  # by a whole number, which is fast
    small = resize(grey, 1 / shrink)
    found = _first_look(small)
    size, angle, inverted = grey.size**0.5 / 16, 0.0, False
    if len(found):
        size, angle = shrink * float(np.median(found.sizes)), _skew(found)
        inverted = bool(found.inverted.sum() > 4)
        angle = (angle if abs(angle) > 0.3 else 0) + 90 * _quarter_turns(small, found, inverted)
    scale = min(WORKING_SIZE / size, (_MOST_PIXELS / grey.size) ** 0.5)
    scaled = resize(small, scale * shrink) if scale * shrink <= 1 else resize(grey, scale)
    to_source = np.array([[1.0, 0, columns.start], [0, 1, rows.start]]) @ np.diag(
        [*np.divide(grey.shape, scaled.shape)[::-1], 1]
    )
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
