"""lines: the segmenter's characters, joined into columns in reading order."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Detection, Line, Region
from nomread.plugin.hooks import hookimpl
from nomread.vision.columns import Boxes, Chain, as_vertical, chains, reading_order, register_of, stacked
from nomread.vision.detector import Detections, centred_in

# All in widths of a character.
_MOST_OVERLAP, _LONGEST_BREAK = 0.5, 1.5
_ALIKE_WIDTH = 0.75
_DRIFT_OF_ALIKE, _DRIFT_OF_UNLIKE = 0.5, 0.15
_NOTE_BESIDE_TEXT, _NOTE_ON_PAGE = 0.8, 0.72
"""A note's width is under these shares of the text that it interrupts, and of the page's wider characters."""
_NOTE_OFF_AXIS, _TWINS_APART = 0.15, 1.35
_WIDE_PERCENTILE = 85


def _columns(boxes: Boxes) -> list[Chain]:
    """Chains in reading order, cut between registers and mended where a narrow or missing character broke them."""
    band = register_of(boxes)
    pieces = [
        Chain(members, boxes[members])
        for chain in chains(boxes)
        for members in np.split(chain.members, np.flatnonzero(np.diff(band[chain.members])) + 1)
    ]
    columns: list[Chain] = []
    for piece in reading_order(pieces):
        last = columns[-1] if columns else piece
        narrow, wide = sorted((last.width, piece.width))
        drift = _DRIFT_OF_ALIKE * narrow if narrow > _ALIKE_WIDTH * wide else _DRIFT_OF_UNLIKE * wide
        if (
            columns
            and band[last.members[-1]] == band[piece.members[0]]
            and -_MOST_OVERLAP * wide < piece.top - last.bottom < _LONGEST_BREAK * wide
            and abs(last.axis[2] - piece.axis[0]) < drift
        ):
            members = np.concatenate([last.members, piece.members])
            columns[-1] = Chain(members, boxes[members])
        else:
            columns.append(piece)
    return columns


def _are_notes(columns: list[Chain]) -> NDArray[np.bool_]:
    """Half-width columns that share a column with full-width text, or stand close beside another of their kind."""
    x, width, top, bottom = np.array([(c.axis[1], c.width, c.top, c.bottom) for c in columns], np.float32).T
    apart, above = np.abs(x[:, None] - x), stacked(columns)
    interrupts = (
        (above | above.T) & (width[:, None] < _NOTE_BESIDE_TEXT * width) & (apart > _NOTE_OFF_AXIS * width)
    ).any(axis=1)
    twins = (apart > 0) & (apart < _TWINS_APART * width) & (top[:, None] < bottom) & (top < bottom[:, None])
    small = width < _NOTE_ON_PAGE * np.percentile(np.repeat(width, [len(c.members) for c in columns]), _WIDE_PERCENTILE)
    return np.asarray(interrupts | (small & (twins & small).any(axis=1)))


def _is_one_line(region: Region) -> bool:
    """For a region in which nothing was detected: whether it has the shape of a line, which `glyphs` can cut."""
    width, height = region.box.width, region.box.height
    return height >= width if region.direction == "vertical" else width >= height


@hookimpl
def lines(regions: Sequence[Region], detections: Sequence[Detection]) -> list[list[Line]]:
    owners = sorted(range(len(regions)), key=lambda index: regions[index].box.width * regions[index].box.height)
    found = Detections.accepted(detections)
    doubted = Detections.accepted(detection._replace(rejected="") for detection in detections if detection.rejected)
    free, by_region = np.ones(len(found), bool), list[list[Line]]([] for _ in regions)
    for index in owners:  # the smallest first, since it owns what two share
        region = regions[index]
        inside = centred_in(found, region.box)
        # A layout that sees text where every detection was doubted knows better.
        boxes = found.boxes[inside & free] if inside.any() else doubted.boxes[centred_in(doubted, region.box)]
        free &= ~inside
        columns = _columns(as_vertical(boxes, region.direction))
        notes = _are_notes(columns).tolist() if columns and region.role == "body" else [False] * len(columns)
        by_region[index] = [
            Line(Box.around(boxes[c.members].tolist()), note=n) for c, n in zip(columns, notes, strict=True)
        ]
        if not inside.any() and not columns and _is_one_line(region):
            by_region[index] = [Line(region.box)]
    return by_region
