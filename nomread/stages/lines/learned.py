"""lines: the segmenter's characters, linked into lines in reading order."""

from collections.abc import Sequence

import numpy as np

from nomread.document.page import Box, Detection, Line, Region
from nomread.plugin.hooks import hookimpl
from nomread.vision.columns import Chain, reading_order
from nomread.vision.detections import Detections

_SAME_ROW = 0.5
"""How far out of line two pieces of one row may be, in characters."""
_INSERTION_REACH = 1.3
"""How far to the right of a column's axis a character that was left out of it is written, in the column's widths."""


def _rows(found: Detections) -> list[Line]:
    rows: list[list[Chain]] = []
    for piece in found.row_pieces():
        if rows and abs(rows[-1][-1].axis[2] - piece.axis[0]) < _SAME_ROW * piece.width:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [Line(found[np.concatenate([piece.members for piece in row])].box) for row in rows]


def _host(insertion: Box, columns: Sequence[Chain]) -> Chain | None:
    """The column that a single character beside it belongs to."""
    x, y = insertion.centre

    def distance(column: Chain) -> float:
        left, _, right, _ = column.boxes[np.abs(column.boxes[:, [1, 3]].mean(axis=1) - y).argmin()]
        return float(x - (left + right) / 2) / column.width

    level = (column for column in columns if column.top - column.width < y < column.bottom + column.width)
    return min((column for column in level if 0 < distance(column) < _INSERTION_REACH), key=distance, default=None)


def _columns(found: Detections, in_body: bool) -> list[Line]:
    columns = found.columns()
    insertions = [own for own in columns if in_body and len(own.members) == 1 and found.gloss[own.members[0]] > 0.5]
    boxes = {column: column.box for column in columns if column not in insertions}
    hosts = list(boxes)
    for insertion in insertions:
        host = _host(insertion.box, hosts) or insertion
        boxes[host] = Box.around([boxes.get(host, insertion.box), insertion.box])
    return [
        Line(boxes[column], note=in_body and bool(found.note[column.members].mean() > 0.5))
        for column in reading_order(list(boxes))
    ]


def _is_one_line(region: Region) -> bool:
    """For a region in which nothing was detected: whether it has the shape of a line, which `glyphs` can cut."""
    width, height = region.box.width, region.box.height
    return height >= width if region.direction == "vertical" else width >= height


@hookimpl
def lines(regions: Sequence[Region], detections: Sequence[Detection]) -> list[list[Line]]:
    owners = sorted(range(len(regions)), key=lambda index: regions[index].box.width * regions[index].box.height)
    found = Detections.accepted(detections)
    doubted = Detections.of(detection for detection in detections if detection.rejected and not detection.is_area)
    free, by_region = np.ones(len(found), bool), list[list[Line]]([] for _ in regions)
    for index in owners:  # the smallest first, since it owns what two share
        region = regions[index]
        inside = found.centred_in(region.box)
        # A layout that sees text where every detection was doubted knows better.
        own = found[inside & free] if inside.any() else doubted[doubted.centred_in(region.box)]
        free &= ~inside
        by_region[index] = _columns(own, region.role == "body") if region.direction == "vertical" else _rows(own)
        if not inside.any() and not len(own) and _is_one_line(region):
            by_region[index] = [Line(region.box)]
    return by_region
