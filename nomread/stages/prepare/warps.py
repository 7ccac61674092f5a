"""Turning, mirroring and straightening images. A map is a 3 × 3 array, from the new image to the old."""

import cv2
import numpy as np
from numpy.typing import NDArray

Map = NDArray[np.float64]
MIRRORING: Map = np.diag([-1.0, 1.0, 1.0])
_BACKWARDS = cv2.WARP_INVERSE_MAP


def turning(angle: float) -> Map:
    """Clockwise, in degrees."""
    cos, sin = np.round([np.cos(np.radians(angle)), np.sin(np.radians(angle))], 12)
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


def shifting(x: float, y: float) -> Map:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def scaling(x: float, y: float) -> Map:
    return np.diag([x, y, 1.0])


def mapped(points: NDArray[np.floating], by: NDArray[np.floating]) -> NDArray[np.float64]:
    """`points` has x and y on its last axis."""
    moved = points @ by[:, :2].T + by[:, 2]
    return np.asarray(moved[..., :2] / moved[..., 2:])


def corners(width: float, height: float) -> NDArray[np.float64]:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], float)


def warped(image: NDArray[np.uint8], back: Map, ground: float | None = None) -> tuple[NDArray[np.uint8], Map]:
    """The new image, on a canvas that holds all of it, and its map. The ground is by default the paper's grey."""
    if np.allclose(back, np.eye(3)):
        return image, np.eye(3)
    outline = mapped(corners(*image.shape[::-1]), np.linalg.inv(back))
    back = back @ shifting(*outline.min(axis=0))
    by_pixel_centres = shifting(-0.5, -0.5) @ back @ shifting(0.5, 0.5)
    canvas = np.ptp(outline, axis=0).round().clip(1).astype(int).tolist()
    fill = (float(np.median(image[::8, ::8])) if ground is None else ground,)
    moves_whole_pixels = np.isin(back[:2, :2], (-1, 0, 1)).all() and not back[2, :2].any()
    if moves_whole_pixels:
        new = cv2.warpAffine(image, by_pixel_centres[:2], canvas, None, cv2.INTER_NEAREST | _BACKWARDS, 0, fill)
    else:
        new = cv2.warpPerspective(image, by_pixel_centres, canvas, None, cv2.INTER_LINEAR | _BACKWARDS, 0, fill)
    return np.asarray(new, np.uint8), back
