"""The invisible text layer of a searchable PDF page."""

import math
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import chain, count, pairwise
from statistics import median
from typing import NamedTuple

from nomread.document.page import Direction, Line, Page
from nomread.document.regions import placed_lines
from nomread.document.upright import as_read
from nomread.formats import markup
from nomread.formats.pdf.streaming import PdfWriter, Reference, text_string

_Codes = dict[tuple[str, int], int]
"""A code for each character at each width, in thousandths of an em, that it has on a page."""
_READING_WIDTH = 0.22
"""The share of a column's width that its Quốc ngữ takes, along its edge."""
_FONT = "NomreadBlank"
_WIDEST_PITCH, _SAME_RUN = 2.5, 0.7
"""In characters: how far apart two columns of one block may be, and two lines of one column."""
_PITCH_FILLED = 0.7
_SPACE = 0.4
"""In ems. A wider one would be taken for the gap between two columns of a table."""
_UNSEEN = 0.001


def blank_font(pdf: PdfWriter) -> dict[str, object]:
    """A font whose every character is an empty square em. `python -m training.blank_font` makes its file."""
    program = (files("nomread.formats.pdf") / "blank.ttf").read_bytes()
    metrics = {"FontBBox": [0, 0, 1000, 1000], "ItalicAngle": 0, "Ascent": 1000, "Descent": -1, "CapHeight": 1000}
    descriptor = {"Type": "FontDescriptor", "FontName": _FONT, "Flags": 5, "StemV": 80} | metrics
    return {
        "Type": "Font",
        "Subtype": "CIDFontType2",
        "BaseFont": _FONT,
        "CIDSystemInfo": {"Registry": b"Adobe", "Ordering": b"Identity", "Supplement": 0},
        "FontDescriptor": pdf.add(descriptor | {"FontFile2": pdf.add_compressed(program, Length1=len(program))}),
        "DW": 1000,
        "CIDToGIDMap": pdf.add_compressed(b"\0\1" * (1 << 15)),
    }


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


class _Run(NamedTuple):
    """Lines that follow one another down a column."""

    lines: list[Line]
    direction: Direction
    size: float
    """Of its type."""


def _text_size(page: Page) -> float:
    """pdftotext keeps columns in order only within a block, whose type has one size and fills most of their pitch."""
    sizes = [max(glyph.box.width, glyph.box.height) for line in page.lines if not line.note for glyph in line.glyphs]
    size = median(sizes) if sizes else 1
    steps = (as_read(first.box, page)[0] - as_read(second.box, page)[0] for first, second in pairwise(page.lines))
    pitches = [step for step in steps if size < step < _WIDEST_PITCH * size]
    return max(size, _PITCH_FILLED * max(pitches, default=0))


def _goes_on(run: _Run, line: Line, page: Page) -> bool:
    """Whether a line is in the run's column. Only the halves of a note stand side by side there."""
    if abs(as_read(line.box, page)[0] - as_read(run.lines[0].box, page)[0]) >= _SAME_RUN * run.size:
        return False
    last = run.lines[-1]
    return line.note or last.note or as_read(line.glyphs[0].box, page)[1] > as_read(last.glyphs[-1].box, page)[1]


def _runs(page: Page) -> list[_Run]:
    runs: list[_Run] = []
    size, last = _text_size(page), None
    for line, role, direction, _ in placed_lines(page.regions):
        if not line.glyphs:
            continue
        in_text = (role, direction) == ("body", "vertical")
        if in_text and last and _goes_on(runs[-1], line, page):
            runs[-1].lines.append(line)
        else:
            runs.append(_Run([line], direction, size if in_text else max(1, min(line.box.width, line.box.height))))
        last = in_text
    return runs


class _String(NamedTuple):
    """Characters laid along a line, each just wide enough to meet the next, so that each lies on its image."""

    matrix: str
    size: float
    pieces: list[tuple[str, float]]
    """Each character with the length that it is to fill."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)

    def operators(self, codes: _Codes) -> str:
        widths = ((text, 20 * max(1, round(50 * span / self.size))) for text, span in self.pieces)
        string = "".join(f"{codes.setdefault(key, len(codes) + 1):04x}" for key in widths)
        return f"BT 3 Tr /F {self.size:.3f} Tf {self.matrix} Tm <{string}> Tj ET"


def _spelt(reading: str, room: float, size: float) -> list[tuple[str, float]]:
    space = min(room / max(1, len(reading)), _SPACE * size)
    letter = (room - space * reading.count(" ")) / max(1, len(reading.replace(" ", "")))
    return [(character, space if character == " " else letter) for character in reading]


def _joined(lines: Iterable[list[tuple[str, float]]], size: float) -> list[tuple[str, float]]:
    """A space between two lines takes its room from the character before it."""
    pieces: list[tuple[str, float]] = []
    for own in filter(None, lines):
        if pieces:
            text, span = pieces.pop()
            pieces += [(text, span - (space := min(_SPACE * size, span / 2))), (" ", space)]
        pieces += own
    return pieces


def _strings(lines: Sequence[Line], run: _Run, height: int) -> tuple[_String, _String]:
    """The characters and the readings of lines that lie end to end."""
    glyphs = tuple(glyph for line in lines for glyph in line.glyphs)
    (x0, y0), (x1, y1) = markup.baseline(Line(lines[0].box, glyphs), run.direction)
    # Text extractors cope with quarter turns only, so a slant is left out.
    dx, dy = (0, math.copysign(1, y1 - y0)) if abs(y1 - y0) >= abs(x1 - x0) else (math.copysign(1, x1 - x0), 0)
    x0, y0 = ((x0 + x1) / 2, y0) if dy else (x0, (y0 + y1) / 2)
    along = [(glyph.box.centre[0] - x0) * dx + (glyph.box.centre[1] - y0) * dy for glyph in glyphs]
    edges = [0, *(sum(pair) / 2 for pair in pairwise(along)), abs((x1 - x0) * dx + (y1 - y0) * dy)]
    spans = (max(end - start, 0.1) for start, end in pairwise(edges))
    characters, small = (
        [[(glyph.text, next(spans)) for glyph in line.glyphs] for line in lines],
        _READING_WIDTH * run.size,
    )
    rooms = (sum(span for _, span in own) for own in characters)
    readings = (_spelt(line.reading, room, small) for line, room in zip(lines, rooms, strict=True))
    matrix = f"{dx:.0f} {-dy:.0f} {dy:.0f} {dx:.0f} {x0 - dy * run.size / 2:.2f} {height - y0 - dx * run.size / 2:.2f}"
    return _String(matrix, run.size, _joined(characters, run.size)), _String(matrix, small, _joined(readings, small))


def _as_one(strings: Sequence[_String], partings: Iterator[list[str]], codes: _Codes) -> str:
    """For a column with notes. pdftotext would sort its parts apart, but takes a span's `ActualText` as one line.

    So would pdfium, losing each character's place, but for the empty inner ones. MuPDF heeds those, and needs a mark
    outside them to put the text on. That mark is too small for pdfium to see.
    """
    first, *others = (own.operators(codes) for own in strings)
    parts = [first, *(part for own in others for part in (*next(partings), own))]
    mark = strings[0]._replace(size=_UNSEEN, pieces=[(" ", _UNSEEN)]).operators(codes)
    inner = " ".join(f"/NonStruct <</ActualText ()>> BDC {own} EMC" for own in parts)
    return f"/Span <</ActualText <{text_string(' '.join(own.text for own in strings)).hex()}>>> BDC {mark} {inner} EMC"


def _parting(number: int, page: Page, codes: _Codes) -> list[str]:
    """pdfium sorts from the left whatever starts level with the string before it. Two spaces, far apart, end that."""
    code = codes.setdefault((" ", 1000), len(codes) + 1)
    places = ((1 + 2 * number) % page.width, 1), ((2 + 2 * number) % page.width, page.height - 2)
    return [f"BT 3 Tr /F 1 Tf 1 0 0 1 {x} {y} Tm <{code:04x}> Tj ET" for x, y in places]


def _content(page: Page, codes: _Codes) -> Iterator[str]:
    """All the characters in reading order, then all the readings."""
    partings = (_parting(number, page, codes) for number in count())
    columns = []
    for run in _runs(page):
        is_plain = not any(line.note for line in run.lines)
        parts = [run.lines] if is_plain else [[line] for line in run.lines]
        columns.append(tuple(zip(*(_strings(lines, run, page.height) for lines in parts), strict=True)))
    for strings in chain(*zip(*columns, strict=True)):
        yield _as_one(strings, partings, codes) if strings[1:] else strings[0].operators(codes)
        yield from next(partings)


def text_layer(pdf: PdfWriter, page: Page, font: dict[str, object]) -> Reference:
    """A form in the page's pixels."""
    codes: _Codes = {}
    strings = list(_content(page, codes))
    composite = {
        "Type": "Font",
        "Subtype": "Type0",
        "BaseFont": _FONT,
        "Encoding": "Identity-H",
        "DescendantFonts": [pdf.add(font | {"W": [1, [width for _, width in codes]] if codes else None})],
        "ToUnicode": pdf.add_compressed(_to_unicode(codes)),
    }
    form = {"Type": "XObject", "Subtype": "Form", "BBox": [0, 0, page.width, page.height]}
    return pdf.add_compressed("\n".join(strings).encode(), **form, Resources={"Font": {"F": pdf.add(composite)}})
