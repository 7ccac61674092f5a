"""Random page layouts: leaves, spreads, verse, notes, title pages, modern editions and pages without text."""

from dataclasses import dataclass

import numpy as np

from training.clutter import drawing, grime, latin_text, ornament
from training.synthetic.sheet import Hand, Sheet

EM = 25


@dataclass
class Style:
    """What stays the same across one page."""

    width: float
    height: float
    gap: float
    column: float
    brush: bool
    ruled: bool
    notes: float
    punctuation: float
    ragged: float

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Style":
        brush, aspect = rng.random() < 0.25, np.exp(rng.normal(0.06, 0.12))
        return cls(
            width=EM * aspect,
            height=EM / aspect,
            gap=EM * (rng.uniform(-0.08, 0.2) if rng.random() < 0.75 else rng.uniform(0.2, 0.7)),
            column=EM * aspect * (rng.uniform(1.2, 2.2) if brush else rng.uniform(1.03, 1.85)),
            brush=brush,
            ruled=rng.random() < (0.1 if brush else 0.7),
            notes=rng.choice([0, 0, 0.2, 0.6]),
            punctuation=rng.choice([0, 0, 0.12, 0.3, 0.9], p=[0.3, 0.3, 0.2, 0.15, 0.05]),
            ragged=rng.choice([0.03, 0.2, 0.8]),
        )


def _run(
    sheet: Sheet, style: Style, x: float, y: float, bottom: float, scale: tuple[float, float], margin: bool
) -> float:
    """Characters from `y` down to `bottom`; returns where they end."""
    rng, width, height = sheet.rng, style.width * scale[0], style.height * scale[1]
    while y + height <= bottom:
        loose = 3.0 if style.brush else 1.0
        x += rng.normal(0, 0.008 * width * loose)
        tall = height * (rng.uniform(0.72, 1.25) if style.brush else 1)
        y += sheet.character(x + rng.normal(0, 0.015 * width * loose), y, width, tall, margin, style.brush)
        if not margin and rng.random() < style.punctuation:
            sheet.ring(
                x + width * rng.uniform(0.5, 0.7),
                y - height * rng.uniform(0, 0.4),
                EM * rng.uniform(0.07, 0.15),
                style.brush,
            )
        y += style.gap * scale[1]
    return y


def _column(sheet: Sheet, style: Style, x: float, top: float, bottom: float) -> None:
    rng = sheet.rng
    if rng.random() < style.ragged:
        top += EM * rng.integers(0, 4)
        bottom = rng.uniform(top, bottom)
    note = rng.random() < style.notes / 2
    while top + style.height < bottom:
        end = min(bottom, top + EM * rng.uniform(1.3, 12)) if rng.random() < style.notes * 1.5 or note else bottom
        if note:
            scale = (min(0.75, style.column * 0.46 / style.width), rng.uniform(0.65, 1))
            _run(sheet, style, x - style.column * 0.23, top, end - EM * rng.integers(2), scale, False)
            top = _run(sheet, style, x + style.column * 0.23, top, end, scale, False)
        else:
            top = _run(sheet, style, x, top, end, (1, 1), False)
        note = not note and rng.random() < style.notes * 1.5
        top += EM * (rng.random() < 0.1)


def _small_notes(sheet: Sheet, style: Style, left: float, right: float, top: float, bottom: float) -> None:
    """Headnotes, or glosses between two registers."""
    scale, share = sheet.rng.uniform(0.5, 0.72), sheet.rng.uniform(0.15, 1)
    start = sheet.rng.uniform(left, right - share * (right - left))
    for x in np.arange(start + EM / 2, start + share * (right - left), style.width * scale * 1.15):
        _run(sheet, style, x, top + 3, bottom - 2, (scale, scale), True)


def _text_block(
    sheet: Sheet, style: Style, left: float, count: int, top: float, bottom: float, registers: list[int]
) -> None:
    rng, right = sheet.rng, left + count * style.column
    centres = left + style.column * (np.arange(count) + 0.5)
    for x in centres[1:] - style.column / 2 if style.ruled else []:
        sheet.rule(x, top, x, bottom)
    top, bottom = top + rng.uniform(2, 9), bottom - 2
    if not registers:
        if rng.random() < 0.12:
            cut = int(rng.integers(1, count))
            sheet.paste(drawing(int(bottom - top), int((cut - 0.2) * style.column), EM, rng), left, top)
            centres = centres[cut:]
        for x in centres:
            _column(sheet, style, x, top, bottom)
        return
    pitch = style.height + style.gap
    space = (bottom - top - pitch * sum(registers) - 4) / (len(registers) - 1)
    for index, length in enumerate(registers):
        for x in centres:
            _run(sheet, style, x, top, top + length * pitch + max(0, -style.gap) + 1, (1, 1), False)
        top += length * pitch
        if index + 1 < len(registers) and space > 2 * EM and rng.random() < 0.5:
            _small_notes(sheet, style, left, right, top + 5, top + space - 5)
            for y in (top + 3, top + space - 3):
                sheet.rule(left, y, right, y)
        elif rng.random() < 0.3:
            sheet.rule(left, top + space / 2, right, top + space / 2)
        top += space


def _fold(sheet: Sheet, style: Style, left: float, width: float, top: float, bottom: float) -> None:
    """The strip on a leaf's fold: title, fishtails, chapter and folio number."""
    rng, length, x = sheet.rng, bottom - top, left + width / 2
    sheet.rule(left, top, left + width, bottom)
    size = min(1.2, width / style.width * rng.uniform(0.6, 0.92)) if rng.random() < 0.7 else 1.0
    scale, tail = (size, size * rng.uniform(0.65, 1)), top + length * rng.uniform(0.18, 0.36)
    if rng.random() < 0.75:
        _run(sheet, style, x, top + rng.uniform(3, EM), tail - 4, scale, True)
    elif rng.random() < 0.5:
        sheet.paste(np.full((int(tail - top - 8), int(width * 0.5)), 255, np.uint8), x - width / 4, top)
    if rng.random() < 0.95:
        sheet.fishtail(left, left + width, tail, EM * rng.uniform(0.35, 1.3))
    small = rng.uniform(0.6, 1)
    scale, x = (scale[0] * small, scale[1] * small), x + (1 - small) * width * rng.uniform(0, 0.4)
    _run(sheet, style, x, tail + EM * 1.4, tail + EM * 1.4 + length * rng.uniform(0.1, 0.28), scale, True)
    folio = top + length * rng.uniform(0.7, 0.78)
    end = _run(sheet, style, x, folio, folio + EM * rng.uniform(0.8, 2.2), scale, True)
    if rng.random() < 0.4:
        sheet.fishtail(left, left + width, end + EM * 1.2, -EM)
    elif rng.random() < 0.7:
        sheet.rule(left, end + 4, left + width, end + 4)


def _frame(sheet: Sheet, left: float, top: float, right: float, bottom: float) -> None:
    rng = sheet.rng
    if rng.random() < 0.2:
        band, inset = int(EM * rng.uniform(0.35, 1.4)), rng.uniform(2, EM * 0.8)
        left, top, right, bottom = left - inset - band, top - inset - band, right + inset, bottom + inset
        flower = ornament(band, rng)
        for x in np.arange(left, right, band):
            sheet.paste(flower, x, top)
            sheet.paste(flower[::-1], x, bottom)
        for y in np.arange(top, bottom, band):
            sheet.paste(flower.T, left, y)
            sheet.paste(flower.T[:, ::-1], right, y)
        return
    sheet.rule(left - 2, top - 2, right + 2, bottom + 2, rng.uniform(1, 4))
    if rng.random() < 0.5:
        sheet.rule(left - 7, top - 7, right + 7, bottom + 7, rng.uniform(2, 5))


def _book_page(hand: Hand, rng: np.random.Generator) -> Sheet:
    style = Style.draw(rng)
    form = rng.choice(
        ["half leaf", "whole leaf", "spread", "plain"], p=[0.1, 0, 0.2, 0.7] if style.brush else [0.4, 0.3, 0.08, 0.22]
    )
    registers = [[6, 8], [6, 8], [7, 7], [5, 5, 5], [6, 6, 8]][rng.integers(5)] if rng.random() < 0.25 else []
    rows = sum(registers) + (len(registers) - 1) * rng.uniform(0.8, 3.2) if registers else rng.uniform(10, 22)
    length, count = rows * (style.height + style.gap) + 12, int(rng.integers(4, 10))
    block, fold = count * style.column, style.column * rng.uniform(0.8, 1.3)
    side, top = EM * rng.uniform(0.3, 3.2), EM * rng.uniform(0.4, 5)
    middle = {"whole leaf": fold, "spread": EM * rng.uniform(0.3, 3)}.get(form, 0)
    fold_left = rng.random() < 0.5
    width = block * 2 + middle if middle else block
    seen = fold * rng.uniform(0.35, 1.5)  # how much of the fold a half leaf shows
    sides = [seen, seen] if form == "spread" else [side, side]
    if form == "half leaf":
        sides[not fold_left] = seen
    sheet, left, bottom = (
        Sheet(width + sum(sides), top + length + EM * rng.uniform(0.4, 2), hand, rng),
        sides[0],
        top + length,
    )
    for x in [left, left + block + middle] if middle else [left]:
        _text_block(sheet, style, x, count, top, bottom, registers)
    folds = {
        "whole leaf": [left + block],
        "half leaf": [left - fold if fold_left else left + block],
        "spread": [left - fold, left + width],
    }
    for x in folds.get(form, []) if not style.brush else []:
        _fold(sheet, style, x, fold, top, bottom)
    if form == "spread":
        sheet.rule(left + width / 2, 0, left + width / 2, len(sheet.ink), rng.uniform(1, 4))
    if not style.brush and rng.random() < 0.9:
        _frame(
            sheet,
            left - fold * (form == "half leaf" and fold_left),
            top,
            left + width + fold * (form == "half leaf" and not fold_left),
            bottom,
        )
    for x, room in zip((0, left + width + 9), sides, strict=True):
        if room > 1.6 * EM and form in ("plain", "whole leaf") and rng.random() < 0.5:  # a typeset running title
            scale, y = rng.uniform(0.7, 1), top + length * rng.uniform(0.05, 0.3)
            for start in (y, top + length * 0.75):
                _run(
                    sheet,
                    style,
                    x + EM * 0.55 + (x > 0) * (room - 1.6 * EM),
                    start,
                    start + EM * rng.uniform(1, 5),
                    (scale, scale),
                    True,
                )
        elif room > EM and not style.brush and form in ("plain", "whole leaf") and rng.random() < 0.5:
            sheet.paste(grime(len(sheet.ink), int(rng.uniform(0.3, 1) * (room - 10)), EM, rng), x, 0)
    if form == "half leaf" and sides[fold_left] > EM and rng.random() < 0.4:
        room = sides[fold_left] - 10
        sheet.paste(grime(len(sheet.ink), int(rng.uniform(0.4, 1) * room), EM, rng), (left + width + 10) * fold_left, 0)
    if top > 2.2 * EM and rng.random() < 0.45:
        _small_notes(sheet, style, left, left + width, EM * 0.4, top - 8)
        if rng.random() < 0.5:
            sheet.rule(left, EM * 0.3, left + width, top)
    elif top > 1.5 * EM and rng.random() < 0.3:
        sheet.paste(
            latin_text(int(EM * 0.8), int(EM * rng.uniform(1, 5)), EM * 0.5, rng), rng.uniform(0, width), top - 1.4 * EM
        )
    return sheet


def _title_page(hand: Hand, rng: np.random.Generator) -> Sheet:
    style = Style.draw(rng)
    scales = [*rng.uniform(0.7, 1.3, rng.integers(3)), rng.uniform(1.2, 4.3), *rng.uniform(0.7, 1.3, rng.integers(3))]
    widths = [scale * style.width * rng.uniform(1.15, 1.9) for scale in scales]
    side, length = EM * rng.uniform(1, 4), EM * rng.uniform(12, 22)
    sheet, x = Sheet(sum(widths) + 2 * side, length + 2 * side, hand, rng), side
    if rng.random() < 0.3:
        _frame(sheet, side, side, side + sum(widths), side + length)
    elif rng.random() < 0.5:
        sheet.paste(drawing(sheet.ink.shape[0], sheet.ink.shape[1], EM, rng), 0, 0)
        sheet.ink[int(side) : int(side + length), int(side) : -int(side)] = 0
    for scale, width in zip(scales, widths, strict=True):
        _run(
            sheet,
            style,
            x + width / 2,
            side + EM * rng.uniform(0.2, 3),
            side + length * rng.uniform(0.7, 1),
            (scale, scale * rng.uniform(0.75, 1)),
            False,
        )
        if style.ruled:
            sheet.rule(x, side, x + width, side + length)
        x += width
    return sheet


def _horizontal_page(hand: Hand, rng: np.random.Generator) -> Sheet:
    pitch, leading, glossed = EM * rng.uniform(1.0, 1.25), EM * rng.uniform(1.35, 2.2), rng.random() < 0.3
    sheet = Sheet(EM * 18, EM * 18, hand, rng)
    for row, y in enumerate(np.arange(EM, EM * 16, leading)):
        if glossed and row % 2:
            sheet.paste(latin_text(EM, EM * 15, EM * 0.65, rng), EM, y)
            continue
        for x in np.arange(EM * 1.5, EM * min(17, rng.uniform(6, 30)), pitch):
            if rng.random() < 0.07:
                sheet.ring(x - EM / 4, y + EM * 0.8, EM / 9, rng.random() < 0.5)
            else:
                sheet.character(x, y, EM, EM, False)
    return sheet


def _page_without_text(hand: Hand, rng: np.random.Generator) -> Sheet:
    sheet, kind = Sheet(EM * 14, EM * 18, hand, rng), rng.random()
    if kind < 0.55:
        sheet.paste(latin_text(EM * 16, EM * 12, np.exp(rng.uniform(1.6, 3.4)), rng), EM, EM)
    elif kind < 0.85:
        sheet.paste(drawing(EM * 16, EM * 12, EM * rng.uniform(0.6, 3), rng), EM, EM)
    return sheet


def random_sheet(hand: Hand, rng: np.random.Generator) -> Sheet:
    kinds = [_book_page, _title_page, _horizontal_page, _page_without_text]
    return kinds[rng.choice(4, p=[0.72, 0.12, 0.03, 0.13])](hand, rng)
