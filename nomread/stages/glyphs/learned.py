"""glyphs: the detections that lie in each line, and a closer look at any stretch of it that they leave empty."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from nomread.document.page import Box, Detection, Region
from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.vision import detector
from nomread.vision.detections import Detections
from nomread.vision.maps import CHARACTER_SIZE

_STICKING_OUT_COST = 10
_LEAST_GAP = 0.8
"""In characters. A shorter stretch is only the space between two."""
_LEAST_INK = 0.04
_LEAST_SCORE = 0.4
_CUT_LEEWAY = 0.25
"""How far from its even place a cut may move to cross less ink, in characters."""


def _share_out(found: Detections, lines: Sequence[tuple[Box, int]]) -> list[list[Box]]:
    """The boxes of slanting lines overlap, so a character goes to the line that it sticks out of least."""
    owner, best, centres = np.full(len(found), -1), np.full(len(found), np.inf), found.centres
    for index, (box, along) in enumerate(lines):
        outside = np.maximum(np.hstack([box[:2] - found.boxes[:, :2], found.boxes[:, 2:] - box[2:]]), 0).sum(axis=1)
        misfit = _STICKING_OUT_COST * outside + np.abs(centres[:, 1 - along] - box.centre[1 - along])
        closer = found.centred_in(box) & (misfit < best)
        owner[closer], best[closer] = index, misfit[closer]
    return [[Box(*edges) for edges in found.boxes[owner == index].tolist()] for index in range(len(lines))]


def _stretch(line: Box, along: int, start: float, stop: float) -> Box:
    return line._replace(top=start, bottom=stop) if along else line._replace(left=start, right=stop)


def _gaps(line: Box, along: int, boxes: Sequence[Box], size: float) -> Iterator[Box]:
    reached = line[along]
    for start, stop in [*sorted((box[along], box[along + 2]) for box in boxes), (line[along + 2], line[along + 2])]:
        if start - reached > _LEAST_GAP * size or not boxes:
            yield _stretch(line, along, reached, start)
        reached = max(reached, stop)


def _look_closer(page: PreparedPage, gap: Box, sizes: set[float]) -> list[Box]:
    """The segmenter on this stretch alone, at its own contrast and at whichever size of character suits it best."""
    rows, columns = gap.widened(max(sizes) / 2).pixels()
    looks = []
    for size in sorted(sizes):
        sight = detector.look(page.grey[rows, columns], CHARACTER_SIZE / size)
        found = Detections.of(sight.characters((columns.start, rows.start)))
        looks.append(found[found.centred_in(gap) & (found.scores > _LEAST_SCORE)])
    best = max(looks, key=lambda found: float((found.scores * found.sizes).sum()))
    return [Box(*edges) for edges in best.boxes.tolist()]


def _cut_evenly(ink: Ink, line: Box, along: int, size: float) -> list[Box]:
    """For writing that the segmenter does not know: cells about as long as the line is wide, cut where ink is least."""
    window = line.pixels()
    profile, origin = ink[window].sum(axis=along), window[1 - along].start
    (inked,) = np.nonzero(profile)
    first, last = int(inked[0]), int(inked[-1]) + 1
    cuts, leeway = [first], max(1, int(_CUT_LEEWAY * size))
    for place in np.linspace(first, last, max(1, round((last - first) / size)) + 1)[1:-1].astype(int).tolist():
        nearby = np.arange(max(cuts[-1] + 1, place - leeway), min(last, place + leeway + 1))
        cuts += nearby[np.lexsort((np.abs(nearby - place), profile[nearby]))[:1]].tolist()
    cells = pairwise([*cuts, last])
    return [_stretch(line, along, origin + start, origin + stop) for start, stop in cells if profile[start:stop].any()]


def _has_ink(ink: Ink, box: Box, size: float) -> bool:
    return bool(np.count_nonzero(ink[box.pixels()]) > _LEAST_INK * size**2)


def _cut(page: PreparedPage, ink: Ink, line: Box, along: int, known: list[Box]) -> list[Box]:
    thickness = line.width if along else line.height
    size = median((box.width * box.height) ** 0.5 for box in known) if known else thickness
    boxes = list(known)
    for gap in _gaps(line, along, known, size):
        if _has_ink(ink, gap, min(size, page.character_size)):
            sizes = {size} if known else {max(size, page.character_size / 3), page.character_size}
            found = [box for box in _look_closer(page, gap, sizes) if not any(map(box.overlaps, known))]
            boxes += found if found or known else _cut_evenly(ink, gap, along, size)
    return sorted(boxes, key=lambda box: box.centre[along])


@hookimpl
def glyphs(page: PreparedPage, ink: Ink, regions: Sequence[Region], detections: Sequence[Detection]) -> list[list[Box]]:
    # Each line with the axis that it runs along.
    lines = [(line.box, int(region.direction == "vertical")) for region in regions for line in region.lines]
    known = _share_out(Detections.accepted(detections), lines)
    return [_cut(page, ink, line, along, own) for (line, along), own in zip(lines, known, strict=True)]
