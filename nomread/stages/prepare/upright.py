"""prepare: find the text's size, polarity and angle at a first look, then give every page the same ones."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nomread.inputs.large_jpeg import at_hand, reduced
from nomread.plugin.hooks import PreparedPage, ReadBoxes, Warn, hookimpl
from nomread.stages.prepare.colour import coloured_ink
from nomread.stages.prepare.first_look import Look, first_look
from nomread.stages.prepare.light import even_light
from nomread.stages.prepare.orientation import orientation
from nomread.stages.prepare.slant import straightening
from nomread.stages.prepare.warps import Map, scaling, shifting, warped
from nomread.vision.detector import SEGMENTER, resize
from nomread.vision.inks import as_faint_as_show_through
from nomread.vision.maps import LARGEST_LOOK

WORKING_SIZE = 36.0
_MOST_PIXELS = 24e6
_LONGEST_SHAPE = 4
"""Of a scroll, which is longer for its width than this, the first look sees only a part."""
_EDGE_SAMPLES, _EDGE_CONTRAST = 300, 16


class _Part(NamedTuple):
    """Of the scan, in its pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> NDArray[np.int64]:
        return np.subtract(self[2:], self[:2])

    def map_from(self, image: NDArray[np.uint8]) -> Map:
        """To the scan, from a scaled copy of this part."""
        return np.asarray(shifting(self.left, self.top) @ scaling(*self.size / image.shape[1::-1]))


def _inside_ground(scan: Image.Image) -> _Part:
    """What is left when a plain ground or blank margin is trimmed."""
    step = max(1, min(scan.size) // _EDGE_SAMPLES)
    source, _ = at_hand(scan, step)
    sample = np.asarray(source.resize((scan.width // step, scan.height // step), Image.Resampling.NEAREST).convert("L"))
    edges = cv2.morphologyEx(cv2.blur(sample, (2, 2)), cv2.MORPH_GRADIENT, np.ones((3, 3))) > _EDGE_CONTRAST
    left, top, width, height = cv2.boundingRect(edges.astype(np.uint8))
    if not width:
        return _Part(0, 0, *scan.size)
    rim = 3 + max(width, height) // 30
    inside = np.array([left - rim, top - rim, left + width + rim, top + height + rim]) * step
    return _Part(*inside.clip(0, scan.size * 2).tolist())


def _sample(part: _Part) -> _Part:
    """What to look at first: all of it, or the middle of a scroll."""
    kept = np.minimum(part.size, max(_LONGEST_SHAPE * int(part.size.min()), LARGEST_LOOK))
    start = part[:2] + (part.size - kept) // 2
    return _Part(*start.tolist(), *(start + kept).tolist())


def _grey(image: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return image if image.ndim == 2 else np.asarray(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), np.uint8)


class _Survey(NamedTuple):
    look: Look
    """At the page the right way up and round."""
    way: Map
    """From there to the image that was given."""
    inverted: bool = False
    show_through: bool = False


def _survey(small: NDArray[np.uint8], to_scan: Map, read_boxes: ReadBoxes, warn: Warn) -> _Survey:
    look = first_look(small)
    if not len(found := look.found):
        return _Survey(look, np.eye(3))
    inverted = bool(found.inverted.mean() > 0.5)
    trial = PreparedPage(~look.grey if inverted else look.grey, (to_scan @ look.back)[:2], look.character_size)
    way = orientation(trial, found, read_boxes, warn)
    if np.linalg.det(way) < 0 and as_faint_as_show_through(trial.grey, found.boxes).mean() > 0.5:
        return _Survey(look, np.eye(3), inverted, show_through=True)  # a woodblock is mirrored too, but not faint
    turned, back = warped(small, way)
    # The segmenter follows columns only when they run down.
    return _Survey(look if turned is small else first_look(turned), back, inverted)


@hookimpl
def models() -> list[Path]:
    return [SEGMENTER]


@hookimpl
def prepare(scan: Image.Image, read_boxes: ReadBoxes, warn: Warn) -> PreparedPage:
    @cache
    def shrunk(part: _Part, most: int) -> tuple[NDArray[np.uint8], int]:
        """By a whole number, which is fast, and that number."""
        image, factor = reduced(scan, most, part)
        return np.asarray(image), factor

    part = _inside_ground(scan)
    sample = _sample(part)
    small = _grey(shrunk(sample, max(1, int(sample.size.prod() ** 0.5 / LARGEST_LOOK)))[0])
    small_to_scan = sample.map_from(small)
    look, way, inverted, show_through = _survey(small, small_to_scan, read_boxes, warn)
    straight = way @ straightening(look, saw_all=sample == part)
    size = look.character_size * small_to_scan[0, 0]
    scale = min(WORKING_SIZE / size, (_MOST_PIXELS / part.size.prod()) ** 0.5)
    image, factor = shrunk(part, max(1, int(1 / scale)))
    image, size = resize(image, scale * factor), float(size * scale)
    image = even_light(~_grey(image) if inverted else image, size)
    grey, to_scan = _grey(image), part.map_from(image)
    coloured = coloured_ink(image, grey, size) if image.ndim == 3 else None
    # The same map, between images of the working size.
    zoom = scaling(*[scale * small_to_scan[0, 0]] * 2)
    placed = np.linalg.inv(to_scan) @ small_to_scan @ straight @ np.linalg.inv(zoom)
    straight = placed if straight[2, :2].any() else straight * [[1, 1, 0], [1, 1, 0], [0, 0, 1]]
    grey, back = warped(grey, straight)
    whole = to_scan @ back / back[2, 2]
    coloured = None if coloured is None else warped(coloured, straight, ground=0)[0]
    return PreparedPage(grey, whole[:2], size, (whole[2, 0], whole[2, 1]), inverted, coloured, show_through)
