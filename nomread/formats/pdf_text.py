"""The invisible text layer of a searchable PDF page."""

import math
from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import pairwise

from pikepdf import Dictionary, Name, Object, Pdf, String

from nomread.document.page import Direction, Line, Page
from nomread.formats import markup

_Codes = dict[tuple[str, int], int]
"""A code for each character at each width, in thousandths of an em, that it has on a page."""
_READING_WIDTH = 0.22
"""The share of a column's width that its Quốc ngữ takes, along its edge."""


def blank_font(pdf: Pdf) -> Object:
    """A font whose every character is an empty square em. `python -m training.blank_font` makes its file."""
    program = (files("nomread.formats") / "blank.ttf").read_bytes()
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name.NomreadBlank,
        Flags=5,
        FontBBox=[0, 0, 1000, 1000],
        ItalicAngle=0,
        Ascent=1000,
        Descent=-1,
        CapHeight=1000,
        StemV=80,
        FontFile2=pdf.make_stream(program, Length1=len(program)),
    )
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=Name.NomreadBlank,
        CIDSystemInfo=Dictionary(Registry=String("Adobe"), Ordering=String("Identity"), Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        DW=1000,
        CIDToGIDMap=pdf.make_stream(b"\0\1" * (1 << 15)),
    )
    return pdf.make_indirect(font)


def _to_unicode(codes: _Codes) -> bytes:
    entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for (text, _), code in codes.items()]
    blocks = (entries[start : start + 100] for start in range(0, len(entries), 100))  # a CMap's limit
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()


def _runs(line: Line, direction: Direction, height: int, codes: _Codes) -> Iterator[str]:
    """The operators for a line's characters, then those for its reading.

    The text is one string laid along the line, each character just wide enough to meet the next,
    so viewers find no gap in it and each character lies on its image.
    """
    (x0, y0), (x1, y1) = markup.baseline(line, direction)
    length = math.hypot(x1 - x0, y1 - y0) or 1
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    # Text extractors cope with quarter turns only, so a slant is left out.
    dx, dy = (0, math.copysign(1, dy)) if abs(dy) >= abs(dx) else (math.copysign(1, dx), 0)
    x0, y0 = ((x0 + x1) / 2, y0) if dy else (x0, (y0 + y1) / 2)
    width = max(1.0, *(glyph.box.width if dy else glyph.box.height for glyph in line.glyphs))
    along = [(glyph.box.centre[0] - x0) * dx + (glyph.box.centre[1] - y0) * dy for glyph in line.glyphs]
    edges = [0, *(sum(pair) / 2 for pair in pairwise(along)), abs((x1 - x0) * dx + (y1 - y0) * dy)]
    spans = [max(end - start, 0.1) for start, end in pairwise(edges)]

    def show(pieces: Iterable[tuple[str, float]], size: float, offset: float) -> str:
        """Each piece is a character and the length that it is to fill."""
        matrix = f"{dx:.0f} {-dy:.0f} {dy:.0f} {dx:.0f} {x0 + dy * offset:.2f} {height - y0 + dx * offset:.2f}"
        numbers = (
            codes.setdefault((text, 20 * max(1, round(50 * span / size))), len(codes) + 1) for text, span in pieces
        )
        return f"BT 3 Tr /F {size:.2f} Tf {matrix} Tm <{''.join(f'{number:04x}' for number in numbers)}> Tj ET"

    characters = zip((glyph.text for glyph in line.glyphs), spans, strict=True)
    yield show(characters, width * (1 - _READING_WIDTH), width * (_READING_WIDTH - 0.5))
    # A wide space would be taken for the gap between two columns of a table.
    size, text = width * _READING_WIDTH, line.reading
    letter = sum(spans) / max(1, len(text))
    space = min(letter, size / 2)
    letter += (letter - space) * text.count(" ") / max(1, len(text.replace(" ", "")))
    yield show(((character, space if character == " " else letter) for character in text), size, -width / 2)


def text_layer(pdf: Pdf, page: Page, font: Object) -> Object:
    """A form in the page's pixels: all the characters in reading order, then all the readings."""
    codes: _Codes = {}
    runs = [
        tuple(_runs(line, region.direction, page.height, codes))
        for region in page.regions
        for line in region.lines
        if line.glyphs
    ]
    composite = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=Name.NomreadBlank,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[
            pdf.make_indirect(Dictionary({**dict(font.items()), "/W": [1, [width for _, width in codes]]}))
        ],
        ToUnicode=pdf.make_stream(_to_unicode(codes)),
    )
    return pdf.make_stream(
        "\n".join(run for layer in zip(*runs, strict=True) for run in layer).encode(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, page.width, page.height],
        Resources=Dictionary(Font=Dictionary(F=pdf.make_indirect(composite))),
    )
