"""Which way up and round a page is: the way in which a few of its characters can be read."""

import numpy as np

from nomread.document.page import Box
from nomread.plugin.hooks import PreparedPage, ReadBoxes, Warn
from nomread.stages.prepare.warps import MIRRORING, Map, mapped, turning, warped
from nomread.vision.detections import Detections

_WAYS: list[Map] = [turning(90 * turns) @ side for side in (np.eye(3), MIRRORING) for turns in range(4)]
_FEWEST_TO_TURN = 3
_TRIAL_GLYPHS, _DECIDING_GLYPHS = 12, 24
# Mean confidences.
_PLAINLY_RIGHT, _UPRIGHT, _UPRIGHT_BIAS, _CLEAR_LEAD = 0.92, 0.72, 0.15, 0.05


def orientation(page: PreparedPage, found: Detections, read_boxes: ReadBoxes, warn: Warn) -> Map:
    """The quarter turns and the mirroring that would put `page` right."""

    def legibility(way: Map, count: int) -> float:
        grey, back = warped(page.grey, way)
        ends = mapped(found.boxes[:: -(-len(found) // count)].reshape(-1, 2, 2), np.linalg.inv(back))
        boxes = [Box(*edges) for edges in np.sort(ends, axis=1).reshape(-1, 4).tolist()]
        glyphs = read_boxes(PreparedPage(grey, page.to_source @ back, page.character_size), boxes)
        return sum(glyph.confidence for glyph in glyphs if not glyph.rejected) / len(glyphs)

    if len(found) < _FEWEST_TO_TURN or (as_it_is := legibility(_WAYS[0], _TRIAL_GLYPHS)) > _PLAINLY_RIGHT:
        return _WAYS[0]
    # Many characters are nearly symmetrical, so a mirrored page is half legible.
    if as_it_is > _UPRIGHT and as_it_is > legibility(MIRRORING, _TRIAL_GLYPHS):
        return _WAYS[0]
    # More glyphs decide, since a classifier that knows few of them is unsure every way up.
    scores = [legibility(way, _DECIDING_GLYPHS) for way in _WAYS]
    scores[0] += _UPRIGHT_BIAS
    second, best = np.argsort(scores, kind="stable")[-2:].tolist()
    if scores[best] - scores[second] < _CLEAR_LEAD:
        warn("it is uncertain which way up or round the page is")
    return _WAYS[int(best)]
