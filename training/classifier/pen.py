"""Characters written stroke by stroke, each time in another hand.

A font repeats itself exactly. Here every stroke strays by itself, and a quick hand runs one into the next.
"""

import json
from multiprocessing import Pool

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.crops import BOX_SIZE, SMALLEST_BOX
from training.clutter import Ink
from training.fonts import FONT_FOLDER, PATCH_SIZE
from training.repertoire import class_numbers

Strokes = list[list[list[int]]]
"""The points along the middle of each stroke, in the order of writing, with y upwards."""

_FOLDER = FONT_FOLDER / "hanzi-writer-data"
_EM, _EM_IN_THE_FILES = 128, 1024
_MAGNIFIED = 3
"""Strokes are drawn this much larger, and shrunk, which smooths their edges."""
_LONGEST_LINK = 0.45
"""In ems. Further than this, even a quick hand lifts the brush."""
_CHUNK = 100


def stroke_orders() -> dict[str, Strokes]:
    files = [path for path in sorted(_FOLDER.glob("?.json")) if path.stem in class_numbers()]
    if not files:
        raise SystemExit(f"No strokes are in {_FOLDER}; training/README.md names the package.")
    medians = {path.stem: json.loads(path.read_bytes())["medians"] for path in files}
    return {
        character: [(np.array(stroke) * _EM // _EM_IN_THE_FILES).astype(int).tolist() for stroke in strokes]
        for character, strokes in medians.items()
    }


def _strayed(
    points: NDArray[np.complex128], owners: NDArray[np.intp], rng: np.random.Generator
) -> NDArray[np.complex128]:
    """Each stroke turned, stretched and moved. Strokes that follow each other drift together, as a component does."""
    lengths, looseness = np.bincount(owners), rng.uniform(0.3, 1.3)
    turns, shifts, drifts = looseness * (rng.standard_normal((3, len(lengths), 2)) @ [1, 1j])
    middles = (np.add.reduceat(points, lengths.cumsum() - lengths) / lengths)[owners]
    points = middles + (points - middles) * (1 + 0.09 * turns.real + 0.06j * turns.imag)[owners]
    points += (0.011 * shifts + 0.008 * drifts.cumsum())[owners]
    return np.asarray(points + 1j * rng.uniform(-0.1, 0.12) * points.real)  # level strokes rise, or do not


def write(strokes: Strokes, rng: np.random.Generator) -> Ink:
    """Points are complex numbers, in ems. A step leads from each to the next, on the paper or through the air."""
    owners = np.repeat(np.arange(len(strokes)), [len(stroke) for stroke in strokes])
    points = _strayed(np.concatenate(strokes) @ [1, -1j] / _EM, owners, rng)
    steps, in_the_air, haste = np.diff(points), np.diff(owners) > 0, max(0, rng.uniform(-0.7, 1))
    inked = ~in_the_air | ((rng.random(len(steps)) < haste) & (np.abs(steps) < _LONGEST_LINK))
    pulls = 0.22 * haste * steps * inked  # a quick hand cuts its corners
    points[:-1] += pulls
    points[1:] -= pulls

    weight = rng.uniform(0.03, 0.085) * min(1.2, (10 / len(strokes)) ** 0.3) * BOX_SIZE * _MAGNIFIED
    upright = np.abs(np.sin(np.angle(steps)))
    pressures = 0.18 * rng.standard_normal(len(strokes))[owners[1:]] + 0.12 * rng.standard_normal(len(steps))
    widths = weight * np.exp(pressures + rng.uniform(0, 0.6) * (upright - 0.6)) * np.where(in_the_air, 0.55, 1)
    thicknesses = widths.round().clip(2).astype(int) * inked

    places = np.column_stack([points.real, points.imag])
    low, high = places.min(axis=0), places.max(axis=0)
    scale = (BOX_SIZE * _MAGNIFIED - weight) / np.maximum(high - low, SMALLEST_BOX)
    places = (places - (low + high) / 2) * scale + PATCH_SIZE * _MAGNIFIED / 2
    segments = np.stack([places[:-1], places[1:]], axis=1).astype(np.int32)
    canvas = np.zeros((PATCH_SIZE * _MAGNIFIED,) * 2, np.uint8)
    for thickness in set(thicknesses.tolist()) - {0}:
        cv2.polylines(canvas, list(segments[thicknesses == thickness]), False, (255,), thickness)
    return np.asarray(cv2.resize(canvas, (PATCH_SIZE, PATCH_SIZE), interpolation=cv2.INTER_AREA), np.uint8)


def _write_each(characters: list[Strokes], times: list[int], rng: np.random.Generator) -> Ink:
    return np.array([write(strokes, rng) for strokes, own in zip(characters, times, strict=True) for _ in range(own)])


def write_all(characters: list[Strokes], times: list[int], rng: np.random.Generator) -> Ink:
    """Each character so many times over, in order, on every core."""
    starts = range(0, len(characters), _CHUNK)
    tasks = [(characters[start : start + _CHUNK], times[start : start + _CHUNK], rng.spawn(1)[0]) for start in starts]
    with Pool() as pool:
        return np.concatenate(pool.starmap(_write_each, tasks))
