"""The training books as pages for the segmenter: their boxes, and what their transcriptions say of lines and notes."""

import cv2
import numpy as np
from numpy.typing import NDArray

from nomread.vision.columns import nearest_above, nearest_below
from nomread.vision.crops import SMALLEST_BOX
from training.clutter import Ink
from training.labels import LabelledPage, load_labels
from training.segmenter import page as known
from training.segmenter.page import KNOWN, MARGIN, NOTE, OPEN, OUTSIDE, TEXT, UNKNOWN, UNSURE, Boxes, TrainingPage
from training.sources import BOOKS, is_held_out, labelled_pages, page_image

_PUNCTUATED = ("cac-thanh-truyen", "truyen-cac-thanh", "kieu-1902")
_IN_HAN = ("dai-viet-su-ky", "tripitaka", "boxes")
"""These have no reading marks. Which characters of the other books have one is not known."""
_WITH_INSERTIONS = "cac-thanh-truyen"
_FEWEST_BOXES = 20
_NOTE_WIDTH, _TEXT_WIDTH = 0.7, 0.82
"""Shares of the usual width. Nothing is said of a line that is between the two."""
_TIGHT = 0.5
"""In characters: a wider gap in a column whose lines are not given may or may not end one."""


def _usual_size(boxes: Boxes) -> float:
    return float(np.median(np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))))


def _role(width: float, usual: float) -> int:
    return NOTE if width < _NOTE_WIDTH * usual else TEXT if width > _TEXT_WIDTH * usual else UNKNOWN


def _page(book: str, grey: Ink, zones: Ink, boxes: Boxes, measured: bool) -> TrainingPage:
    """With what holds for a whole book, and nothing yet of lines."""
    traits = np.zeros((len(boxes), len(known.TRAITS)), np.int64)
    traits[:, [known.ROLE, known.ENDS_LINE]] = UNKNOWN
    traits[:, known.PUNCTUATION] = UNKNOWN if book in _PUNCTUATED else 0
    traits[:, known.READING_MARK] = 0 if book in _IN_HAN else UNKNOWN
    return TrainingPage(grey, zones, None, boxes, traits, np.full(len(boxes), -1), _usual_size(boxes), measured)


def _zone_at(page: TrainingPage, points: Boxes) -> Ink:
    x, y = points.astype(int).clip(0, np.subtract(page.zones.shape[::-1], 1)).T
    return np.asarray(page.zones[y, x])


def _link_in_quads(page: TrainingPage, quads: list[NDArray[np.float32]], count: int) -> None:
    """The first `count` boxes lie in the transcription's columns, each of which is a line."""
    usual = float(np.percentile([quad[1, 0] - quad[0, 0] for quad in quads], 80))
    centres = page.centres[:count].tolist()
    for quad in quads:
        inside = np.flatnonzero([cv2.pointPolygonTest(quad, centre, False) >= 0 for centre in centres])
        line = inside[page.centres[inside, 1].argsort()]
        page.traits[line, known.ROLE] = _role(quad[1, 0] - quad[0, 0], usual)
        page.traits[line, known.ENDS_LINE] = np.arange(len(line)) == len(line) - 1
        page.following[line[:-1]] = line[1:]
    unsure_below = _zone_at(page, page.centres + np.array([0, 0.8 * page.size])) == UNSURE
    page.following[unsure_below], page.traits[unsure_below, known.ENDS_LINE] = -1, UNKNOWN


def _link_by_place(page: TrainingPage, count: int) -> None:
    """Where no lines are given, only what is plain is taught: a like neighbour close below, or nothing below."""
    boxes = page.boxes[:count].astype(np.float32)
    below, above, widths = nearest_below(boxes), nearest_above(boxes), boxes[:, 2] - boxes[:, 0]
    linked = (below >= 0) & (above[below] == np.arange(count)) & (boxes[below, 1] - boxes[:, 3] < _TIGHT * page.size)
    linked &= np.abs(page.centres[below, 0] - page.centres[:count, 0]) < 0.25 * np.maximum(widths, widths[below])
    unsure_below = _zone_at(page, page.centres[:count] + np.array([0, page.size])) == UNSURE
    page.following[:count] = np.where(linked, below, -1)
    page.traits[:count, known.ENDS_LINE] = np.select([linked, (below < 0) & ~unsure_below], [0, 1], UNKNOWN)
    usual = float(np.percentile(widths, 85))
    for start in np.setdiff1d(np.arange(count), below[linked]).tolist():
        line = [start]
        while linked[line[-1]]:
            line.append(int(below[line[-1]]))
        if len(line) > 1:  # one narrow character may be 卜
            page.traits[line, known.ROLE] = _role(float(np.percentile(widths[line], 70)), usual)


def _fill(zones: Ink, boxes: Boxes, zone: int, rim: float = 0) -> None:
    for left, top, right, bottom in (boxes + np.array([-rim, -rim, rim, rim])).astype(int).clip(0):
        zones[top:bottom, left:right] = zone


def _transcribed(labels: LabelledPage, corners: list[list[list[float]]]) -> TrainingPage:
    grey, body = page_image(labels.book, labels.image), np.array(labels.boxes)
    quads, size = [np.array(quad, np.float32) for quad in corners], _usual_size(body)
    has_strays = labels.book == _WITH_INSERTIONS or not labels.whole
    zones = np.full_like(grey, OPEN if has_strays else OUTSIDE)
    for quad in quads if not has_strays else []:
        cv2.polylines(zones, [quad.astype(np.int32)], True, (KNOWN,), int(size * 0.6))
        cv2.fillPoly(zones, [quad.astype(np.int32)], (KNOWN,))
    boxes = np.array(labels.boxes + ([] if has_strays else labels.margins))
    _fill(zones, boxes, KNOWN, rim=0.1 * size)
    for polygon in labels.unsure:
        cv2.fillPoly(zones, [np.array(polygon, np.int32)], (UNSURE,))
    page = _page(labels.book, grey, zones, boxes, labels.measured)
    page.traits[len(body) :, known.ROLE] = MARGIN
    if quads:
        _link_in_quads(page, quads, len(body))
    else:
        _link_by_place(page, len(body))
    return page


def _fold_of(grey: Ink, boxes: Boxes, size: float) -> tuple[float, float, int]:
    """The left and right of a whole leaf's fold, and the role of what lies there: it has a solid fishtail."""
    left, right, top = int(grey.shape[1] / 2 - 2.5 * size), int(grey.shape[1] / 2 + 2.5 * size), boxes[:, 1].min()
    strip = grey[int(top) : int(boxes[:, 3].max()), left:right].copy()
    paper = int(np.median(strip))
    _fill(strip, boxes - np.array([left, top] * 2), paper)
    darkest, _, (x, _), _ = cv2.minMaxLoc(cv2.blur(strip, (int(size * 1.2), int(size / 2))))
    return (left + x - 0.8 * size, left + x + 0.8 * size, MARGIN) if darkest < 0.78 * paper else (left, right, UNKNOWN)


def _boxed(book: str, image: str, boxes: Boxes) -> TrainingPage:
    """A page whose boxes came with the data. The Tripitaka's are tighter than ours, and leave out its margins."""
    grey, flatness = page_image(book, image), SMALLEST_BOX * (boxes[:, 2] - boxes[:, 0]) - (boxes[:, 3] - boxes[:, 1])
    boxes = boxes + np.outer(flatness.clip(0), [0, -0.5, 0, 0.5])
    page = _page(book, grey, np.full_like(grey, KNOWN if book == "boxes" else OPEN), boxes, book == "boxes")
    _fill(page.zones, boxes, KNOWN, rim=0.5 * page.size)
    _link_by_place(page, len(boxes))
    if book == "boxes":
        left, right, role = _fold_of(grey, boxes, page.size)
        page.traits[(left < page.centres[:, 0]) & (page.centres[:, 0] < right), known.ROLE] = role
    return page


def real_pages(held_out: bool = False) -> dict[str, list[TrainingPage]]:
    """The pages of each book that are learnt from, or those that are kept for validation."""
    quads = {
        (book, record["image"]): [column["quad"] for column in record["columns"] if "quad" in column]
        for book in BOOKS
        for record in labelled_pages(book)
    }
    pages: dict[str, list[TrainingPage]] = {}
    for labels in load_labels():
        key = (labels.book, labels.image)
        if key in quads and len(labels.boxes) > _FEWEST_BOXES and is_held_out(*key) == held_out:
            pages.setdefault(labels.book, []).append(_transcribed(labels, quads[key]))
    for book in ("boxes", "tripitaka"):
        for record in labelled_pages(book, "boxes"):
            if is_held_out(book, record["image"]) == held_out:
                pages.setdefault(book, []).append(_boxed(book, record["image"], np.array(record["boxes"], float)))
    return pages
