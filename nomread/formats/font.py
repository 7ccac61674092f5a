"""The shipped font, and the parts of it that documents embed."""

import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from nomread.document.page import UNREADABLE
from nomread.language.script import IDEOGRAPH

FAMILY = "Nomread Mincho"
FONT = Path(__file__).parents[1] / "fonts" / "NomreadMincho.ttf"
LICENCE = FONT.with_name("LICENSE.txt")


@cache
def _codes() -> frozenset[int]:
    with TTFont(FONT, lazy=True) as font:
        return frozenset(font.getBestCmap())


def draws(text: str) -> bool:
    """Whether the font has a glyph's character. Whatever is not an ideograph is left to the reader's fonts."""
    return ord(text[0]) in _codes() or not IDEOGRAPH.match(text)


def part_for(characters: Iterable[str], family: str = FAMILY, compressed: bool = False) -> bytes:
    """A font with only these characters, as TrueType or as WOFF."""
    from fontTools.subset import Options, Subsetter

    with TTFont(FONT, lazy=True, recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter = Subsetter(Options(name_IDs=["*"], prune_codepage_ranges=False, notdef_outline=True))
        subsetter.populate(text="".join(characters) + UNREADABLE)
        subsetter.subset(font)
        for record in font["name"].names:
            record.string = (
                record.toUnicode().replace(FAMILY, family).replace(FAMILY.replace(" ", ""), family.replace(" ", ""))
            )
        font.flavor = "woff" if compressed else None
        font.save(buffer := io.BytesIO())
    return buffer.getvalue()
