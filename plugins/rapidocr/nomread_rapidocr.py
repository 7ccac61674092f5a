"""recognise: RapidOCR's recogniser, shown a whole line at a time. As `classify`, it is shown single glyphs."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

import nomread
from nomread import Box, Candidate, Glyph

_HEIGHT = 48
_RIM = 0.1
"""The margin around a line, as a share of its thickness."""
_CANDIDATES = 5
_BLANK = 0


@cache
def _recogniser() -> Any:
    from rapidocr import RapidOCR  # slow to import, so only when this plugin is chosen

    settings = {"Global.log_level": "error", "EngineConfig.onnxruntime.intra_op_num_threads": 1}
    engine: Any = RapidOCR(params=settings)
    return engine._load_rec_model()


def _frames(strip: NDArray[np.uint8]) -> NDArray[np.float32]:
    """For each step along a strip that reads from the left, the probability of every character and of a blank."""
    recogniser = _recogniser()
    pixels = recogniser.resize_norm_img(np.dstack([strip] * 3), max(1.0, strip.shape[1] / strip.shape[0]))
    return np.asarray(recogniser.session(pixels[None].astype(np.float32))[0])


def _peaks(frames: NDArray[np.float32]) -> list[tuple[float, tuple[Candidate, ...]]]:
    """Each character of the best path, with its place along the strip from 0 to 1, and the runners-up there."""
    names, best = _recogniser().postprocess_op.character, frames.argmax(axis=1)
    peaks = []
    for run in np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1):
        if best[run[0]] != _BLANK and names[best[run[0]]].strip():
            chances = frames[run[frames[run, best[run[0]]].argmax()]]
            top = np.argpartition(-chances, _CANDIDATES + 1)[: _CANDIDATES + 1]
            ranked = [n for n in top[np.argsort(-chances[top])].tolist() if n != _BLANK and names[n].strip()]
            peaks.append(
                ((float(run.mean()) + 0.5) / len(best), tuple(Candidate(names[n], float(chances[n])) for n in ranked))
            )
    return peaks


def _read_line(grey: NDArray[np.uint8], line: Box, vertical: bool) -> list[Glyph]:
    thickness = line.width if vertical else line.height
    left, top, right, bottom = (
        max(0, round(edge)) for edge in np.add(line, np.array([-1, -1, 1, 1]) * _RIM * thickness)
    )
    strip = grey[top:bottom, left:right]
    if not strip.size:
        return []
    peaks = _peaks(_frames(np.rot90(strip) if vertical else strip))
    start, length = (top, strip.shape[0]) if vertical else (left, strip.shape[1])
    half = min(thickness, length / max(1, len(peaks))) / 2
    spans = ((start + place * length - half, start + place * length + half) for place, _ in peaks)
    boxes = [line._replace(top=a, bottom=b) if vertical else line._replace(left=a, right=b) for a, b in spans]
    return [Glyph(box, candidates) for box, (_, candidates) in zip(boxes, peaks, strict=True)]


@nomread.hookimpl
def setup() -> None:
    _recogniser()


@nomread.hookimpl
def recognise(page: nomread.PreparedPage, regions: Sequence[nomread.Region]) -> list[list[Glyph]]:
    return [
        _read_line(page.grey, line.box, region.direction == "vertical") for region in regions for line in region.lines
    ]


@nomread.hookimpl
def classify(page: nomread.PreparedPage, boxes: Sequence[Box]) -> list[Sequence[Candidate]]:
    found = (_peaks(_frames(crop)) for crop in nomread.cut_glyphs(page.grey, boxes, _HEIGHT))
    return [peaks[0][1] if len(peaks) == 1 else [Candidate("〓", 0.0)] for peaks in found]
