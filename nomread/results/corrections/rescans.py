"""Telling whether two results are of the same page, and moving corrections from one scan of it to another."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq

from nomread.document.page import Box, Glyph, Page
from nomread.document.pairing import counterparts
from nomread.document.regions import into_regions, map_glyphs, placed_lines
from nomread.results.corrections.carrying import carry_over, insert_lines
from nomread.results.corrections.marking import is_final, is_hand_edited

Transform = NDArray[np.float64]
"""A 3 × 3 perspective map from one scan's pixels to another's."""

_SURE = 0.9
_FEWEST_GLYPHS = 6
_LEAST_SURVIVING = 0.4
"""Unrelated pages of one book share up to about a quarter of their characters in order."""
_LEAST_AGREEING = 0.6
_MOST_CONTRADICTING = 0.03
"""Two pages of a litany differ in only a few characters, but in clearly printed ones."""


def seems_another_page(stored: Page, text: Page) -> bool:
    """Whether `text` lacks most of what was read beyond doubt on the stored page."""
    sure = [glyph.text for glyph in stored.glyphs if glyph.confidence >= _SURE]
    surviving = LCSseq.similarity(sure, [glyph.text for glyph in text.all_glyphs])
    return len(sure) >= _FEWEST_GLYPHS and surviving < _LEAST_SURVIVING * len(sure)


def _mapped(box: Box, transform: Transform) -> Box:
    """The box about its mapped centre. Its sides are mapped, not its corners, so a slight turn does not swell it."""
    (x, y), (left, top, right, bottom) = box.centre, box
    points = cv2.perspectiveTransform(np.array([[(left, y), (x, top), (right, y), (x, bottom)]], float), transform)
    low, high = points[0].min(axis=0).round(), points[0].max(axis=0).round()
    return Box(*low.tolist(), *np.maximum(high, low + 1).tolist())


def _transforms(old: list[Glyph], new: list[Glyph]) -> list[Transform]:
    """The maps that best bring together the characters which both scans have in the same order."""
    blocks = LCSseq.editops([g.text for g in old], [g.text for g in new]).as_matching_blocks()
    pairs = [(old[block.a + n].box, new[block.b + n].box) for block in blocks for n in range(block.size)]
    if len(pairs) < _FEWEST_GLYPHS:
        return []
    before, after = (np.array([pair[side].centre for pair in pairs]) for side in (0, 1))
    tolerance = float(np.median([box.width for _, box in pairs])) / 3
    rigid, _ = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=tolerance)
    perspective, _ = cv2.findHomography(before, after, cv2.RANSAC, tolerance)
    found = [] if rigid is None else [np.vstack([rigid, [0, 0, 1]])]
    return [np.asarray(transform, float) for transform in (*found, perspective) if transform is not None]


def _agreement(old: list[Glyph], new: list[Glyph], transform: Transform) -> float:
    """The share of the old glyphs that the new scan has in the same place, or 0 if it clearly has other text."""
    agreeing = contradicting = 0
    partners = counterparts([_mapped(glyph.box, transform) for glyph in old], [glyph.box for glyph in new])
    for glyph, partner in zip(old, partners, strict=True):
        if partner is not None:
            other = new[partner]
            alike = other.text in dict(glyph.candidates) or glyph.text in dict(other.candidates)
            agreeing += alike
            contradicting += not alike and not glyph.correction and min(glyph.confidence, other.confidence) >= _SURE
    return agreeing / len(old) if contradicting <= _MOST_CONTRADICTING * len(old) else 0.0


def match(old: Page, new: Page) -> tuple[float, Transform] | None:
    """How well the two agree and how the old scan lies on the new, if they are scans of the same page."""
    if seems_another_page(old, new):
        return None
    glyphs, others = old.all_glyphs, new.all_glyphs
    scored = [(_agreement(glyphs, others, transform), transform) for transform in _transforms(glyphs, others)]
    best = max(scored, key=lambda pair: pair[0], default=None)
    if best is None or best[0] < _LEAST_AGREEING:
        return None
    frame = Box(0, 0, new.width, new.height)
    must_stay = (glyph for glyph in glyphs if glyph.correction or is_final(old))
    return best if all(frame.contains(*_mapped(glyph.box, best[1]).centre) for glyph in must_stay) else None


def _with_new_text(page: Page, new: Page, is_new: Callable[[Glyph], bool]) -> Page:
    """The page with the lines that only the new scan shows. Nobody has checked those."""
    source, target = placed_lines(new.regions), placed_lines(page.regions)
    parts = {number: placed.with_glyphs(filter(is_new, placed.line.glyphs)) for number, placed in enumerate(source)}
    if not (added := {number: placed for number, placed in parts.items() if placed.line.glyphs}):
        return page
    # A line that only grew is the one that its new end must follow.
    steps = [placed for number, placed in enumerate(source) for _ in range(1 + (number in added))]
    places = {number + rank + 1: placed for rank, (number, placed) in enumerate(added.items())}
    insert_lines(steps, places, target)
    return replace(page, regions=into_regions(target), checked=False, kept_whole=is_final(page), corrected=True)


def move_to_rescan(old: Page, new: Page, transform: Transform, force: bool) -> Page:
    """The new scan's page with the old one's corrections. A page that was edited by hand moves whole."""
    frame, others = Box(0, 0, new.width, new.height), new.all_glyphs

    def inside(box: Box) -> Box:
        left, top, right, bottom = np.clip(_mapped(box, transform), 0, frame[2:] * 2).tolist()
        return Box(min(left, frame.right - 1), min(top, frame.bottom - 1), max(right, 1), max(bottom, 1))

    boxes = [inside(glyph.box) for glyph in old.all_glyphs]
    partners = counterparts(boxes, [glyph.box for glyph in others])
    fitted = (box if partner is None else others[partner].box for box, partner in zip(boxes, partners, strict=True))
    moved = replace(
        map_glyphs(old, lambda glyph: replace(glyph, box=next(fitted))),
        deletions=tuple(replace(deletion, box=inside(deletion.box)) for deletion in old.deletions),
    )
    if not is_final(old) and (force or not is_hand_edited(old)):
        return carry_over(moved, onto=new)
    about_scan = ("source", "number", "width", "height", "rotation", "scan_sha256", "rejected")
    moved = replace(moved, **{name: getattr(new, name) for name in about_scan})
    old_frame, back = Box(0, 0, old.width, old.height), np.linalg.inv(transform).astype(np.float64)
    found = {others[partner].box for partner in partners if partner is not None}
    return _with_new_text(
        moved, new, lambda glyph: glyph.box not in found and not old_frame.contains(*_mapped(glyph.box, back).centre)
    )
