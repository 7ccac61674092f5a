"""The invisible text layer of a searchable PDF page."""

import math
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import pairwise

from pikepdf import Dictionary, Name, Object, Pdf, String

from nomread.document import Direction, Line, Page
from nomread.formats import markup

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


def _to_unicode(codes: dict[str, int]) -> bytes:
    entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for text, code in codes.items()]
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


def _runs(line: Line, direction: Direction, height: int, codes: dict[str, int]) -> Iterator[str]:
    """The operators for a line's characters, then those for its reading.

    The text is laid along the line and each character is stretched to meet the next, so that viewers see one
    unbroken string whose characters lie on their images.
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

    def show(pieces: Sequence[Sequence[str]], size: float, offset: float) -> str:
        matrix = f"{dx:.0f} {-dy:.0f} {dy:.0f} {dx:.0f} {x0 + dy * offset:.2f} {height - y0 + dx * offset:.2f}"
        shown = [
            f"{100 * span / len(piece) / size:.2f} Tz <{''.join(f'{codes.setdefault(c, len(codes) + 1):04x}' for c in piece)}> Tj"
            for piece, span in zip(pieces, spans, strict=True)
        ]
        return f"BT 3 Tr /F {size:.2f} Tf {matrix} Tm {' '.join(shown)} ET"

    yield show([[glyph.text] for glyph in line.glyphs], width * (1 - _READING_WIDTH), width * (_READING_WIDTH - 0.5))
    yield (
        show([f"{glyph.reading} " for glyph in line.glyphs], width * _READING_WIDTH * 0.8, -width / 2)
        if line.reading
        else ""
    )


def text_layer(pdf: Pdf, page: Page, font: Object) -> Object:
    """A form in the page's pixels: all the characters in reading order, then all the readings."""
    codes: dict[str, int] = {}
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
        DescendantFonts=[font],
        ToUnicode=pdf.make_stream(_to_unicode(codes)),
    )
    return pdf.make_stream(
        "\n".join(run for layer in zip(*runs, strict=True) for run in layer).encode(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, page.width, page.height],
        Resources=Dictionary(Font=Dictionary(F=pdf.make_indirect(composite))),
    )
