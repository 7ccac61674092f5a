"""layout: text blocks, registers and margins, from the segmenter's characters and their roles."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from nomread.document.page import Box, Detection, Region
from nomread.document.settings import Settings
from nomread.plugin.hooks import PreparedPage, ReadBoxes, Warn, hookimpl
from nomread.stages.layout.margins import margin_regions, sort_out
from nomread.stages.layout.registers import registers
from nomread.stages.layout.rows import in_rows, row_regions
from nomread.vision.columns import Chain
from nomread.vision.detections import Detections

_FEWEST_COLUMNS_OF_A_LEAF = 6
_NEXT_COLUMN = 0.8
"""In characters."""
_GUTTER = 1.6
"""In column pitches."""
_CENTRAL = 0.12
"""How far from the middle a gutter may be, as a share of the text's width."""


def _halves(columns: list[Chain], margins: list[Chain], size: float) -> list[list[Chain]]:
    """A whole leaf or a spread, split at its fold or gutter, the right half first."""
    x = np.sort([column.axis[1] for column in columns])
    steps, middles = np.diff(x), (x[1:] + x[:-1]) / 2
    pitches = steps[steps > size * _NEXT_COLUMN]
    if len(pitches) + 1 < _FEWEST_COLUMNS_OF_A_LEAF:
        return [columns]
    top = min(column.top for column in columns)
    folds = [margin.axis[1] for margin in margins if margin.bottom > top + size]
    holds_fold = np.isin(np.arange(len(steps)), x.searchsorted(folds) - 1)
    central = np.abs(middles - (x[0] + x[-1]) / 2) < _CENTRAL * np.ptp(x)
    (splits,) = np.nonzero((steps > _GUTTER * np.median(pitches)) & (central | holds_fold))
    if not len(splits):
        return [columns]
    split = middles[splits[steps[splits].argmax()]]
    return [[column for column in columns if (column.axis[1] > split) == right] for right in (True, False)]


@hookimpl
def layout(
    page: PreparedPage, detections: Sequence[Detection], read_boxes: ReadBoxes, warn: Warn, settings: Settings
) -> list[Region]:
    found = Detections.accepted(detections)
    across = np.full(len(found), settings.direction == "horizontal") if settings.direction else in_rows(found)
    rows, upright = row_regions(found[across], alone=bool(across.all())), found[~across]
    if not len(upright):
        return rows
    body, margins, glosses = sort_out(upright)
    blocks = [
        Region(Box.around(column.box for column in block))
        for half in _halves(body, margins, page.character_size)
        for block in registers(half, settings.registers, partial(read_boxes, page), warn)
    ]
    top = min(column.top for column in body)
    titles = [region for region in rows if region.role == "body" and region.box.centre[1] < top]
    regions = titles + blocks + [region for region in rows if region not in titles]
    return regions + margin_regions(margins, body, page.character_size) + [Region(own.box, "gloss") for own in glosses]
