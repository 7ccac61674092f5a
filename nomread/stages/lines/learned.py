"""lines: the segmenter's characters, joined into columns in reading order."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nomread.document.page import Box, Line, Region
from nomread.plugin.hooks import Ink, PreparedPage, hookimpl
from nomread.stages.detect.segmenter import characters_on
from nomread.vision.columns import Boxes, Chain, as_vertical, chains, reading_order, register_of, stacked


def _inside(points: NDArray[np.float32], box: Box) -> NDArray[np.bool_]:
    return np.asarray(((points >= box[:2]) & (points <= box[2:])).all(axis=1))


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
        if (
            columns
            and band[last.members[-1]] == band[piece.members[0]]
            and -0.5 * wide < piece.top - last.bottom < 1.5 * wide
            and abs(last.axis[2] - piece.axis[0]) < (0.5 * narrow if narrow > 0.75 * wide else 0.15 * wide)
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
    interrupts = ((above | above.T) & (width[:, None] < 0.8 * width) & (apart > 0.15 * width)).any(axis=1)
    twins = (apart > 0) & (apart < 1.35 * width) & (top[:, None] < bottom) & (top < bottom[:, None])
    small = width < 0.72 * np.percentile(np.repeat(width, [len(c.members) for c in columns]), 85)
    return np.asarray(interrupts | (small & (twins & small).any(axis=1)))


@hookimpl
def lines(page: PreparedPage, ink: Ink, regions: Sequence[Region]) -> list[list[Line]]:
    found = characters_on(page, ink)
    owner = np.full(len(found), -1)
    for index, region in sorted(enumerate(regions), key=lambda item: -item[1].box.width * item[1].box.height):
        owner[_inside(found.centres, region.box)] = index
    by_region = []
    for index, region in enumerate(regions):
        boxes = found.boxes[owner == index]
        columns = _columns(as_vertical(boxes, region.direction))
        notes = _are_notes(columns).tolist() if columns and region.role == "body" else [False] * len(columns)
        by_region.append(
            [Line(Box.around(boxes[c.members].tolist()), note=n) for c, n in zip(columns, notes, strict=True)]
        )
    return by_region
