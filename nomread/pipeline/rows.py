"""Which way rows run. They look the same either way, so their words must say."""

from dataclasses import replace
from itertools import islice, pairwise

from nomread.document.page import Region
from nomread.document.settings import RowDirection
from nomread.language.fluency import fluency
from nomread.plugin.hooks import Warn

_LONGEST_PLAQUE = 8
# Log odds of running to the left.
_PLAQUE_ODDS, _PARAGRAPH_ODDS, _UNSURE = 1.0, -2.0, 1.5
_MOST_PAIRS = 60


def _runs_leftwards(region: Region, warn: Warn) -> bool:
    pairs = list(islice((pair for line in region.lines for pair in pairwise(g.text for g in line.glyphs)), _MOST_PAIRS))
    plaque = len(region.lines) == 1 and len(pairs) < _LONGEST_PLAQUE
    odds = fluency([(b, a) for a, b in pairs]) - fluency(pairs) + (_PLAQUE_ODDS if plaque else _PARAGRAPH_ODDS)
    if pairs and abs(odds) < _UNSURE and region.role == "body":
        warn("it is uncertain which way the rows run (--rows sets it)")
    return bool(pairs) and odds > 0


def turned_to_read(region: Region, rows: RowDirection | None, warn: Warn) -> Region:
    """The region, with its glyphs reversed if they are in rows that run from right to left."""
    if region.direction != "horizontal" or not (rows == "right-to-left" if rows else _runs_leftwards(region, warn)):
        return region
    lines = tuple(replace(line, glyphs=line.glyphs[::-1]) for line in region.lines)
    return replace(region, direction="right-to-left", lines=lines)
