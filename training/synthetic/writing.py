"""Writing lines on a sheet: columns with their notes and glosses, and rows."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from nomread.vision.maps import PUNCTUATION_MARKS
from training.clutter import MARK_EM, grime, ornament, printed_mark
from training.synthetic.sheet import EM, Hand, Sheet

Scale = tuple[float, float]
FULL_SIZE = (1.0, 1.0)
_BRACKETS = "「」『』（）《》"
_PRINTED_MARKS = [*PUNCTUATION_MARKS[1:], *"。，，？", *_BRACKETS[:2]]


@dataclass
class Style:
    """What stays the same across one page. The shares are of characters or of columns."""

    width: float
    height: float
    gap: float
    column: float
    brush: bool
    ruled: bool
    notes: float
    glosses: float
    ragged: float
    blanks: float
    punctuation: float
    """Of the kind that is printed in a cell of its own."""
    face: int
    """Any number. It chooses the font, size and place of that punctuation."""

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Style":
        brush, aspect = rng.random() < 0.25, np.exp(rng.normal(0.06, 0.13))
        gap = EM * (rng.uniform(-0.08, 0.2) if rng.random() < 0.8 else rng.uniform(0.2, 0.8))
        column = max(EM * aspect * (rng.uniform(1.15, 2.2) if brush else rng.uniform(1.03, 1.95)), EM * aspect + gap)
        return cls(
            width=EM * aspect,
            height=EM / aspect,
            gap=gap,
            column=column,
            brush=brush,
            ruled=rng.random() < (0.15 if brush else 0.65),
            notes=rng.choice([0, 0, 0.25, 0.6]),
            glosses=rng.choice([0, 0.3, 0.8]) if column > 1.5 * EM * aspect else 0,
            ragged=rng.choice([0.03, 0.2, 0.8]),
            blanks=rng.choice([0, 0.01, 0.06]),
            punctuation=0.17 * (not brush and rng.random() < 0.3),
            face=int(rng.integers(100)),
        )


def _print_mark(sheet: Sheet, style: Style, x: float, y: float, scale: Scale) -> None:
    """In the cell whose centre is given, in the middle or towards the character before it."""
    mark = str(sheet.rng.choice(_PRINTED_MARKS))
    factor = EM * scale[0] / MARK_EM * (0.9 + style.face / 300)
    ink = np.asarray(cv2.resize(printed_mark(mark, style.face), None, None, factor, factor, cv2.INTER_AREA), np.uint8)
    aside = EM * scale[0] * np.array([(0, 0), (0.25, -0.22), (-0.25, 0.22), (0, 0)][style.face % 4])
    aside *= ink.shape[0] < EM * scale[0] / 2
    sheet.paste(ink, x + aside[0] - ink.shape[1] / 2, y + aside[1] - ink.shape[0] / 2)
    if mark not in _BRACKETS:
        sheet.written[-1].punctuation = mark


def write_run(
    sheet: Sheet,
    style: Style,
    x: float,
    span: tuple[float, float],
    scale: Scale = FULL_SIZE,
    role: str = "text",
    hand: Hand | None = None,
) -> float:
    """One line, from the top of `span` down to its bottom. Returns where the line ends."""
    rng, width, height = sheet.rng, style.width * scale[0], style.height * scale[1]
    (y, bottom), loose, after_character = span, 3.0 if style.brush else 1.0, False
    sheet.start_line(role)
    while y + height <= bottom:
        x += rng.normal(0, 0.008 * width * loose)
        if after_character and role == "text" and (chance := rng.random()) < style.punctuation + style.blanks:
            if chance < style.punctuation:
                _print_mark(sheet, style, x, y + height / 2, scale)
            y, after_character = y + height, False
        else:
            tall = height * (rng.uniform(0.72, 1.25) if style.brush else 1)
            y += sheet.character(x + rng.normal(0, 0.015 * width * loose), y, width, tall, style.brush, hand)
            after_character = True
        y += style.gap * scale[1]
    return y


def _note(sheet: Sheet, style: Style, x: float, top: float, bottom: float) -> float:
    """Two half-width lines side by side, or only the right one."""
    rng = sheet.rng
    scale = (min(0.75, style.column * rng.uniform(0.4, 0.48) / style.width), min(1.0, rng.uniform(0.55, 1.15)))
    apart, pitch = max(style.column * 0.22, style.width * scale[0] / 2), (style.height + style.gap) * scale[1]
    bottom = min(bottom, top + pitch * rng.choice([1, 1, 2, 3, int(rng.integers(3, 20))]) + max(0, -style.gap) + 1)
    if rng.random() < 0.85:
        write_run(sheet, style, x - apart, (top, bottom - pitch * (rng.random() < 0.3)), scale, "note")
    return write_run(sheet, style, x + apart, (top, bottom), scale, "note")


def _glosses(sheet: Sheet, style: Style, x: float, top: float, bottom: float) -> None:
    """Short small lines in the space to the right of a column."""
    rng = sheet.rng
    size = min(rng.uniform(0.42, 0.75), (style.column / style.width - 1) * 0.9)
    while (top := top + EM * rng.uniform(0, 12)) < bottom - EM:
        end = min(bottom, top + (style.height + abs(style.gap)) * size * (rng.choice([1, 1, 2, 2, 3, 6]) + 0.1))
        top = EM + write_run(sheet, style, x + style.width * (0.52 + size / 2), (top, end), (size, size), "gloss")


def _blot(sheet: Sheet, style: Style, x: float, top: float) -> None:
    """An uncut part of the block, or a flower, in a character's place."""
    rng, side = sheet.rng, int(min(style.width, style.height) * sheet.rng.uniform(0.6, 1))
    ink = ~(grime(side, side, EM, rng) // int(rng.integers(1, 9))) if rng.random() < 0.5 else ornament(side, rng)
    sheet.paste(ink, x - side / 2, top, "ornament")


def write_column(sheet: Sheet, style: Style, x: float, top: float, bottom: float) -> None:
    rng, start = sheet.rng, top
    if rng.random() < style.ragged:
        start = top = top + EM * rng.integers(0, 4)
        bottom = top + (bottom - top) * rng.random()
    note, plain = rng.random() < style.notes / 2, True
    while top + style.height < bottom:
        if note:
            top, plain = _note(sheet, style, x, top, bottom), False
        else:
            end = min(bottom, top + EM * rng.uniform(1.3, 12)) if rng.random() < style.notes * 1.5 else bottom
            top = write_run(sheet, style, x, (top, end))
        note = not note
        top += EM * rng.choice([0.05, 0.3, 1], p=[0.7, 0.2, 0.1]) if note or rng.random() < 0.5 else 1
    if plain and rng.random() < style.glosses:
        _glosses(sheet, style, x, start, bottom)


def write_short_column(sheet: Sheet, style: Style, x: float, top: float, bottom: float) -> None:
    """A heading or an author's name: perhaps widely spaced, numbered, or followed by a blot."""
    rng = sheet.rng
    spaced = replace(style, gap=EM * rng.uniform(0.4, 1.4), blanks=0) if rng.random() < 0.5 else style
    before, end = len(sheet.written), top + (bottom - top) * rng.uniform(0.15, 0.8)
    end = write_run(sheet, spaced, x, (top, end))
    for _ in range(rng.integers(4) if len(sheet.written) > before else 0):
        if end + style.height < bottom:
            end += sheet.character(x, end, style.width, style.height, style.brush, sheet.numerals) + spaced.gap
    if rng.random() < 0.5 and (y := end + EM * rng.choice([0, 0.3, 2])) < bottom - EM:
        _blot(sheet, style, x, y)


def write_small_notes(sheet: Sheet, style: Style, left: float, right: float, top: float, bottom: float) -> None:
    """Headnotes, or notes between two registers."""
    scale, share = sheet.rng.uniform(0.45, 0.75), min(1.0, sheet.rng.uniform(0.15, 1.3))
    start = left + (1 - share) * (right - left) * sheet.rng.random()
    for x in np.arange(start + EM / 2, start + share * (right - left), style.width * scale * 1.15):
        write_run(sheet, style, x, (top + 3, bottom - 2), (scale, scale), "margin")


def write_row(
    sheet: Sheet, style: Style, y: float, span: tuple[float, float], size: float, pitch: float, role: str = "text"
) -> None:
    """Characters of `size` ems, `pitch` of their own widths apart."""
    sheet.start_line(role, in_row=True)
    side, after_character = EM * size, False
    for x in np.arange(span[0] + side / 2, span[1] - side / 2 + 1, side * pitch):
        if after_character and sheet.rng.random() < style.punctuation:
            _print_mark(sheet, style, x, y + side / 2, (size, size))
            after_character = False
        else:
            sheet.character(x, y, side, side)
            after_character = True
