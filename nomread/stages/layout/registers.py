"""Registers, the bands that run across a page's columns, and whether each column runs on down through them."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from nomread.document.page import Box, Glyph
from nomread.document.settings import RegisterOrder
from nomread.language.fluency import fluency
from nomread.plugin.hooks import Warn
from nomread.vision.columns import Chain, reading_order

Register = list[Chain]
"""Its lines, from right to left."""
Read = Callable[[Sequence[Box]], Sequence[Glyph]]

_OVERHANG = 0.3
"""How far a line may reach into the next register, in characters."""
_CROSSED_BY, _LEAST_FILLED = 1 / 6, 1 / 3
"""Shares of the page's columns: those that may cross between two registers, and those that each must have."""
_LONGEST_VERSE = 8
_COUPLET = (6, 8)
_SAME_TYPE = 0.8
_VERSE_ODDS, _PROSE_ODDS, _UNSURE = 4.0, -6.0, 1.5
"""Log odds of reading down: for lines as short as verse, for longer ones, and the least that settles it."""
_MOST_COLUMNS = 12
_WIDE_PERCENTILE, _NOTE_WIDTH = 75, 0.7


def _split(columns: list[Chain]) -> list[Register]:
    size = float(np.median([column.width for column in columns]))
    tops, bottoms = np.array([(column.top, column.bottom) for column in columns]).T
    ys = np.arange(tops.min(), bottoms.max(), size / 10)
    crossing = np.sort(tops + _OVERHANG * size).searchsorted(ys) - np.sort(bottoms - _OVERHANG * size).searchsorted(ys)
    fewest = 3 if crossing.max() > 3 else 2  # two lines side by side may be only a note
    full, empty = crossing >= max(fewest, _LEAST_FILLED * crossing.max()), crossing <= _CROSSED_BY * crossing.max()
    cuts = [
        ys[start + crossing[start:stop].argmin()]
        for start, stop in pairwise(np.flatnonzero(full).tolist())
        if empty[start:stop].any()
    ]
    cuts = [cut for cut in cuts if np.sum(tops + size / 2 > cut) >= fewest]
    numbers = np.searchsorted(cuts, tops + size / 2)
    return [[columns[index] for index in np.flatnonzero(numbers == number)] for number in np.unique(numbers)]


def _type_size(register: Register) -> float:
    return float(np.percentile([line.width for line in register], _WIDE_PERCENTILE))


def _full_lines(register: Register) -> Register:
    """Without its notes."""
    least = _NOTE_WIDTH * _type_size(register)
    return [line for line in register if line.width > least]


def _depth(register: Register) -> int:
    """The length of the line that the usual character stands in."""
    lengths = [len(line.members) for line in register]
    return int(np.median(np.repeat(lengths, lengths)))


def _fluency(order: Sequence[Chain], read: Read) -> float:
    """How well each line goes on from the one before."""
    boxes = [Box(*box.tolist()) for first, second in pairwise(order) for box in (first.boxes[-1], second.boxes[0])]
    texts = [glyph.text for glyph in read(boxes)] if boxes else []
    return fluency(list(zip(texts[::2], texts[1::2], strict=True)))


def _odds_of_down(upper: Register, lower: Register, read: Read) -> float:
    sizes = sorted(map(_type_size, (upper, lower)))
    like_verse = max(_depth(upper), _depth(lower)) <= _LONGEST_VERSE and sizes[0] > _SAME_TYPE * sizes[1]
    across = upper[:_MOST_COLUMNS] + lower[:_MOST_COLUMNS]
    evidence = _fluency(reading_order(across), read) - _fluency(across, read)
    return evidence + (_VERSE_ODDS if like_verse else _PROSE_ODDS)


def registers(columns: list[Chain], order: RegisterOrder | None, read: Read, warn: Warn) -> list[list[Chain]]:
    """The blocks to read one after another. Registers that are read down each column make one block."""
    found = _split(columns)
    texts, blocks = list(map(_full_lines, found)), found[:1]
    depths = list(map(_depth, texts))
    for number, lower in enumerate(found[1:]):
        if order:
            down = order == "down"
        elif sorted(depths[number : number + 2]) == list(_COUPLET):
            down = True
        elif tuple(depths[number + 1 : number + 3]) == _COUPLET and depths[: number + 1] != [7, 7]:
            down = False  # a text above its rendering in lục bát
        else:
            down = (odds := _odds_of_down(texts[number], texts[number + 1], read)) > 0
            if abs(odds) < _UNSURE:
                warn("the order of the registers is uncertain (--registers sets it)")
        blocks[-1:] = [blocks[-1] + lower] if down else [blocks[-1], lower]
    return blocks
