"""A first look at a page whose scale and skew are not known, to find some of its characters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.stages.prepare.warps import turning, warped
from nomread.vision import detector
from nomread.vision.detections import Detections
from nomread.vision.maps import CHARACTER_SIZE, LARGEST_LOOK

_LOOKS = (400, 900, 180, LARGEST_LOOK)
"""The side of a square with the area of each attempt to find characters."""
_TILTED_LOOKS = (400, 640)
"""The same for a page that has been turned, whose canvas is then about twice as large."""
_NARROW = 1.25
"""An image may be one column, or one character, and so about this many characters wide."""
_CONFIDENT, _VERY_CONFIDENT, _ENOUGH_FOUND = 0.6, 0.75, 16
_WELL_SEEN = (11, 48)
"""The sizes of character, in pixels, that the segmenter measures well."""
_CLOSE_ENOUGH = 16
_LARGEST_ZOOM = 3.0
_CHARACTERS_ACROSS = 16
"""The guess for a page on which none is found."""
_FEWEST_FOR_SKEW = 6
_SKEWS = np.concatenate([np.arange(-25, -15), np.arange(-15, 15.1, 0.25), np.arange(16, 26)])
_TOO_SKEWED_TO_SEE = 16
"""Past this many degrees the look is taken again, on the straightened page."""
_STEEP = 28
"""A page on which little is found, or little surely, may lie about this many degrees to either side."""
_MOSTLY_SURE, _TILT_GAIN = 0.75, 1.3


@dataclass(frozen=True)
class Look:
    grey: NDArray[np.uint8]
    """The image, turned clockwise by `angle`."""
    angle: float
    back: NDArray[np.float64]
    """The 3 × 3 map from `grey` to the image."""
    found: Detections
    """The confident characters of `grey`."""

    @property
    def sure(self) -> int:
        return int(np.sum(self.found.scores > _VERY_CONFIDENT))

    @property
    def character_size(self) -> float:
        return float(np.median(self.found.sizes) if len(self.found) else self.grey.size**0.5 / _CHARACTERS_ACROSS)

    @cached_property
    def skew(self) -> float:
        """The angle at which the text still lies in `grey`."""
        return _skew(self.found)


def _scale_to(side: int, grey: NDArray[np.uint8]) -> float:
    return float(min(side / grey.size**0.5, _LARGEST_ZOOM))


def _scales(grey: NDArray[np.uint8]) -> Iterator[float]:
    for side in _LOOKS:
        scale = _scale_to(side, grey)
        if side != LARGEST_LOOK or scale <= 1:
            yield scale
    yield min(_NARROW * CHARACTER_SIZE / min(grey.shape), _LARGEST_ZOOM)


def _look(image: NDArray[np.uint8], angle: float, scales: Iterable[float]) -> Look:
    """At whichever scale shows the characters best."""
    looks, (grey, back) = list[Look](), warped(image, turning(angle))
    for scale in scales:
        if looks and looks[-1].sure >= _ENOUGH_FOUND:  # it saw them badly, but it shows how large they are
            scale = min(scale, _CLOSE_ENOUGH / looks[-1].character_size)
        found = Detections.of(detector.look(grey, scale).characters())
        looks.append(look := Look(grey, angle, back, found[found.scores > _CONFIDENT]))
        if look.sure >= _ENOUGH_FOUND and _WELL_SEEN[0] < np.median(look.found.sizes) * scale < _WELL_SEEN[1]:
            return look
    # A few whole characters explain more of the image than many of their parts do.
    return max(looks, key=lambda look: float(np.sum(look.found.scores**4 * look.found.sizes**2)))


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


def first_look(image: NDArray[np.uint8]) -> Look:
    scales = list(_scales(image))
    look = _look(image, 0, scales)
    if look.sure < max(_ENOUGH_FOUND, _MOSTLY_SURE * len(look.found)):
        few = [_scale_to(side, image) for side in _TILTED_LOOKS]
        tilted = max((_look(image, angle, few) for angle in (-_STEEP, _STEEP)), key=lambda own: own.sure)
        look = tilted if tilted.sure >= _ENOUGH_FOUND + _TILT_GAIN * look.sure else look
    if abs(look.skew) >= _TOO_SKEWED_TO_SEE:
        again = _look(image, look.angle + look.skew, scales)
        look = again if again.sure >= look.sure else look
    return look
