"""What libraries, time and cameras do to a page, added to a window with its labels."""

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.maps import CHARACTER_SIZE
from training.clutter import Ink, latin_text, mottle, texture
from training.segmenter import marking
from training.segmenter.page import KNOWN, UNSURE
from training.segmenter.windows import WINDOW, Window
from training.synthetic import seals
from training.synthetic.sheet import FontHands, area_bit

_SEALS = 800
_FAINTEST_MIRRORED = 0.6
"""A photograph of a woodblock is mirrored as show-through is, but has at least this contrast."""


_VISIBLE, _BLACK_GROUND = 0.022, 0.7
_USUAL_CONTRAST, _LEAST_CONTRAST = 0.16, 0.055
"""Standard deviations of the ink inside characters' boxes."""


def _half_plane(rng: np.random.Generator) -> NDArray[np.float32]:
    """0 on one side of a random line and 1 on the other, with an edge that is sharp or soft."""
    angle, places = rng.uniform(0, 2 * np.pi), np.arange(-WINDOW // 2, WINDOW // 2, dtype=np.float32)
    across = places * np.float32(np.cos(angle)) + places[:, None] * np.float32(np.sin(angle)) + rng.normal(0, 50)
    return np.asarray((0.5 + across / rng.choice([3, 20, 150])).clip(0, 1), np.float32)


def _roughness(ink: NDArray[np.floating]) -> NDArray[np.floating]:
    """The standard deviation around each pixel, over most of a character."""
    mean, mean_square = (cv2.blur(own, (15, 15)) for own in (ink, ink * ink))
    return np.asarray(np.sqrt((mean_square - mean * mean).clip(0)))


def _label(window: Window, covered: NDArray[np.bool_], area: str) -> None:
    """Call it before the ink is added. Nothing shows on a black ground."""
    covered = covered & (cv2.blur(window.ink[0], (21, 21)) < _BLACK_GROUND)
    window.areas[covered] |= area_bit(area)
    window.areas_known |= covered
    window.zones[covered & (window.zones != UNSURE)] = KNOWN


def _cover(window: Window, rng: np.random.Generator) -> None:
    """Cloth, leather, wood or the edges of other leaves, on the part of the window that is far from any writing."""
    far = cv2.dilate(_boxes_of(window, 14) | (window.zones == UNSURE) | (window.areas > 0), np.ones((5, 5))) == 0
    covered = far & (_half_plane(rng) > 0.5) & (window.zones == KNOWN)
    grain = rng.uniform(0.1, 1) + rng.uniform(0.03, 0.22) * texture(covered.shape, rng)
    window.ink[0][covered] = grain[covered]


def _watermark(window: Window, rng: np.random.Generator) -> None:
    letters = latin_text(WINDOW, WINDOW, size := CHARACTER_SIZE * rng.uniform(0.6, 2.5), rng)
    letters[int(size * rng.choice([1.5, 5])) :] = 0
    letters = np.asarray(cv2.dilate(letters, np.ones((int(rng.integers(1, 4)),) * 2)), np.uint8)
    turn = cv2.getRotationMatrix2D((WINDOW / 2, size), float(rng.choice([0, 30, 45, -30])), 1.2)
    turn[1, 2] += rng.uniform(0, WINDOW - 2 * size)
    letters = np.asarray(cv2.warpAffine(letters, turn, (WINDOW, WINDOW)), np.uint8)
    _label(window, cv2.dilate(letters, np.ones((9, 9))) > 60, "Latin text")
    marking.print_over(window, letters, rng.uniform(0.2, 0.65), rng.random() < 0.25, rng)


def _boxes_of(window: Window, rim: int) -> Ink:
    mask = np.zeros((WINDOW, WINDOW), np.uint8)
    for left, top, right, bottom in window.boxes.tolist():
        cv2.rectangle(mask, (left - rim, top - rim), (right + rim, bottom + rim), (1,), -1)
    return mask


def _show_through(window: Window, behind: Window, rng: np.random.Generator) -> None:
    """The writing of the other side, mirrored, or that of the next leaf, which is not but is fainter."""
    mirrored, written = rng.random() < 0.75, _boxes_of(behind, 1) > 0
    way, (paper, ink) = -1 if mirrored else 1, np.percentile(behind.ink[0][written], [25, 97]).tolist()
    ghost = ((behind.ink[0] - paper) / (ink - paper + 0.01)).clip(0, 1) * (_boxes_of(behind, 8) > 0)
    strength = rng.uniform(0.08, 0.45 if mirrored else 0.2) * (0.7 if len(window.centres) else 1)
    ghost = (
        cv2.GaussianBlur(ghost[:, ::way], (0, 0), rng.uniform(0.35, 1.2)) * strength * (1 - window.ink[0]).clip(0, 1)
    )
    visible = _roughness(ghost) > np.maximum(_VISIBLE, _roughness(window.ink[0]))
    _label(window, written[:, ::way] & visible & (_boxes_of(window, 6) == 0), "show-through")
    window.ink[0] += ghost


def _light(window: Window, rng: np.random.Generator) -> None:
    kind, (black, coloured) = rng.random(), window.ink
    # Writing that is made too faint to see would teach the network to find it in any grain.
    written = window.ink.sum(axis=0)[_boxes_of(window, 0) > 0]
    contrast = float(written.std()) + 0.01 if written.size else _USUAL_CONTRAST
    least = min(1.0, _LEAST_CONTRAST / contrast)
    # Beside a black ground the ink is faint.
    gain = weakest = max(least, rng.uniform(_FAINTEST_MIRRORED if window.mirrored else 0.45, 1.15))
    window.ink *= gain
    if kind < 0.14 and not window.mirrored:  # faded, or washed out by glare
        weakest = max(least, gain * rng.uniform(0.2, 0.7))
        window.ink *= 1 - _half_plane(rng) * (1 - weakest / gain)
    elif kind < (0.4 if window.first_look else 0.18):  # a shadow that has not been evened out
        shade = rng.uniform(0.2, 0.7 if window.first_look else 0.4)
        black += (1.15 - black) * _half_plane(rng) * shade
        weakest *= 1 - shade
    black += rng.uniform(-0.05, 0.15) + rng.uniform(0, 0.06) * mottle(black.shape, 90, rng)
    black += rng.uniform(0, 0.22) * contrast * weakest * mottle(black.shape, 2, rng)
    if rng.random() < 0.3:  # coarse paper
        black += rng.uniform(0, 0.35) * contrast * weakest * texture(black.shape, rng)
    if rng.random() < 0.25:  # brown ink and stains pass in part for colour
        leak = black.clip(0) * rng.uniform(0, 0.3) * (1 + 0.5 * mottle(black.shape, 40, rng)).clip(0)
        black -= leak
        coloured += leak + rng.uniform(0, 0.3) * (mottle(black.shape, rng.uniform(10, 80), rng) - 1.2).clip(0, 1)


class Damage:
    def __init__(self, fonts: FontHands, count: int, rng: np.random.Generator) -> None:
        self._seals = [seals.random_seal(fonts.pick(rng), rng) for _ in range(min(count, _SEALS))]

    def _stamp(self, window: Window, rng: np.random.Generator) -> None:
        ink, shape = self._seals[rng.integers(len(self._seals))]
        coloured, size = rng.random() < 0.65, float(np.median(window.sizes)) if len(window.sizes) else CHARACTER_SIZE
        side = size * np.exp(rng.uniform(0.05 if coloured else 0.4, 1.75 if rng.random() < 0.5 else 0.9))
        width, height = np.maximum(side * np.exp(rng.normal(0, 0.12, 2)), 8).astype(int).tolist()
        turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.normal(0, 3), 1)
        turn[:, 2] += rng.uniform(0, WINDOW, 2) - (width / 2, height / 2)
        placed = [
            cv2.warpAffine(cv2.resize(plane, (width, height), interpolation=cv2.INTER_AREA), turn, (WINDOW, WINDOW))
            for plane in (ink, shape)
        ]
        _label(window, placed[1] > 127, "seal")
        marking.print_over(window, np.asarray(placed[0], np.uint8), rng.uniform(0.3, 0.9), coloured, rng)

    def apply(self, window: Window, behind: Window | None, rng: np.random.Generator) -> None:
        """`behind` is an undamaged window with writing, on another page."""
        if len(window.centres) and not window.first_look:
            for mark, chance in (
                (marking.write_in_colour, 0.07),
                (marking.cut_in_white, 0.1),
                (marking.enclose, 0.1),
                (marking.add_reading_marks, 0.12),
                (marking.punctuate, 0.3),
            ):
                if rng.random() < chance:
                    mark(window, rng)
        if rng.random() < 0.16:
            _cover(window, rng)
        for _ in range(rng.choice(3, p=[0.74, 0.2, 0.06])):
            self._stamp(window, rng)
        if rng.random() < 0.08:
            _watermark(window, rng)
        if behind and rng.random() < (0.15 if len(window.centres) else 0.5):
            _show_through(window, behind, rng)
        _light(window, rng)
