"""The page that an edited text file describes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from nomread.document.page import UNREADABLE, Box, Line, Page
from nomread.document.regions import PlacedLine, into_regions, placed_lines
from nomread.language.script import IDEOGRAPH, SECTION_MARK, split_characters
from nomread.results.corrections.repetitions import readings_left_over
from nomread.results.corrections.retyping import Slot, aligned, retyped, words_of

_LINE_BREAK = "\n"
_RECOGNISABLE = 60
"""A line has moved to another row only if that matches this many per cent of it."""


@dataclass
class _Row:
    characters: list[str]
    words: list[str]


def _rows(text: str, known: Set[str]) -> list[_Row]:
    """Editors turn tabs into spaces, and people add blank lines, punctuation and further columns of notes."""
    rows: list[_Row] = []
    for row in text.replace("□", UNREADABLE).split("\n"):
        written, *beside = re.split("\t+", row.strip())
        characters = [c for c in split_characters(written) if IDEOGRAPH.match(c) or c == SECTION_MARK or c in known]
        words = words_of(beside[0] if beside else IDEOGRAPH.sub(" ", written))
        if characters:
            rows.append(_Row(characters, words))
        elif rows and not rows[-1].words and len(words) == len(rows[-1].characters):  # a reading under its line
            rows[-1].words = words
    return rows


def _tokens(lines: Sequence[PlacedLine]) -> list[str]:
    return [text for placed in lines for text in (*(glyph.text for glyph in placed.line.glyphs), _LINE_BREAK)]


def _in_order_of(rows: Sequence[_Row], lines: list[PlacedLine], typed: Sequence[str]) -> list[PlacedLine]:
    """The lines in the order in which the rows have them, so that a row that was moved keeps its own boxes."""
    texts = ["".join(row.characters) for row in rows]
    likeness = process.cdist([placed.line.text for placed in lines], texts, scorer=fuzz.ratio)
    places = [0]
    for scores in likeness.tolist():
        best = max(range(len(rows)), key=lambda row: (scores[row], -abs(row - places[-1] - 1)))
        places.append(best if scores[best] >= _RECOGNISABLE else places[-1])
    moved = [lines[number] for number in sorted(range(len(lines)), key=lambda number: places[number + 1])]
    return min(lines, moved, key=lambda order: Levenshtein.distance(_tokens(order), typed))


def _slots(lines: Sequence[PlacedLine], typed: Sequence[str]) -> Iterator[tuple[list[Slot], PlacedLine | None]]:
    """For each row, its slots and the line that most of them come from."""
    old = [(glyph, number) for number, placed in enumerate(lines) for glyph in (*placed.line.glyphs, None)]
    slots, votes = list[Slot](), Counter[int]()
    for before, after in aligned(_tokens(lines), typed):
        glyph, number = (None, 0) if before is None else old[before]
        text = None if after is None or typed[after] == _LINE_BREAK else typed[after]
        if glyph or text:
            slots.append(Slot(glyph, text))
        if glyph and text:
            votes[number] += 1
        if after is not None and typed[after] == _LINE_BREAK:
            yield slots, lines[votes.most_common(1)[0][0]] if votes else None
            slots, votes = [], Counter()


def _beside(placed: PlacedLine) -> PlacedLine:
    """Where a line that was typed in after this one is most likely to be."""
    left, top, right, bottom = box = placed.line.box
    if placed.direction == "vertical":
        box = Box(max(0, left - box.width), top, max(1, left), bottom)
    else:
        box = Box(left, bottom, right, bottom + box.height)
    return placed._replace(line=Line(box, language=placed.line.language))


def from_text(stored: Page, text: str) -> Page:
    """The stored page with the text's characters, readings and line breaks. The margins are not in the file."""
    everything = placed_lines(stored.regions)
    body = [placed for placed in everything if placed.role == "body"]
    known = {glyph.text for glyph in stored.glyphs} if "\t" in text else set()
    rows, left_over = _rows(text, known), readings_left_over(stored)
    typed = [token for row in rows for token in (*row.characters, _LINE_BREAK)]
    body = _in_order_of(rows, body, typed) if rows and body else body
    right_edge = Box(stored.width * 0.9, 0, stored.width, stored.height)
    last = body[0] if body else PlacedLine(Line(right_edge), "body", "vertical", -1)
    lines = []
    for row, (slots, origin) in zip(rows, _slots(body, typed), strict=True):
        last = origin or _beside(last)
        lines.append(last.with_glyphs(retyped(slots, row.words, last.line.box, left_over)))
    return replace(stored, regions=into_regions([*lines, *(p for p in everything if p.role != "body")]))
