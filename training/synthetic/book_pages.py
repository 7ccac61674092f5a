"""Random pages of a bound book: leaves and spreads, of prose or verse, with their folds, frames and margins."""

from dataclasses import replace

import numpy as np

from training.clutter import drawing, grime, latin_text, ornament
from training.synthetic.sheet import EM, Hand, Sheet
from training.synthetic.writing import Style, write_column, write_row, write_run, write_short_column, write_small_notes

_FORMS = ("half leaf", "whole leaf", "spread", "plain")
_REGISTERS = ([6, 8], [6, 8], [6, 8], [7, 7], [5, 5, 5], [6, 6, 8], [4, 4, 4, 4], [8, 6], [7, 6, 8], [3, 3, 3, 3])


def _prose(sheet: Sheet, style: Style, centres: list[float], top: float, bottom: float) -> None:
    rng = sheet.rng
    if rng.random() < 0.1:
        cut = int(rng.integers(1, len(centres)))
        picture = drawing(int(bottom - top), int((cut - 0.2) * style.column), EM, rng)
        sheet.paste(picture, centres[0] - style.column / 2, top, "ornament")
        centres = centres[cut:]
    for x in centres:
        if rng.random() < style.ragged / 2:
            write_short_column(sheet, style, x, top + EM * rng.integers(4), bottom)
        else:
            write_column(sheet, style, x, top, bottom)


def _verse(sheet: Sheet, style: Style, centres: list[float], top: float, bottom: float, registers: list[int]) -> None:
    rng, pitch = sheet.rng, style.height + style.gap
    left, right = centres[0] - style.column / 2, centres[-1] + style.column / 2
    space, ruled = (bottom - top - pitch * sum(registers) - 4) / (len(registers) - 1), rng.random() < 0.35
    even, uneven = replace(style, blanks=0, punctuation=0), EM * rng.choice([0.02, 0.1, 0.2])
    for index, length in enumerate(registers):
        for x in centres:
            start = top + rng.normal(0, uneven)
            write_run(sheet, even, x, (start, start + length * pitch + max(0, -style.gap) + 1))
        top += length * pitch
        if index + 1 < len(registers) and space > 2 * EM and rng.random() < 0.5:
            write_small_notes(sheet, style, left, right, top + 5, top + space - 5)
            for y in (top + 3, top + space - 3):
                sheet.rule(left, y, right, y)
        elif ruled:
            sheet.rule(left, top + space / 2, right, top + space / 2)
        elif space > EM and rng.random() < 0.3:  # a reader's verse number
            number = latin_text(int(EM * 0.6), EM, EM * 0.35, rng)
            sheet.paste(number, rng.choice(centres) - EM / 2, top + space / 2 - EM / 3, "Latin text")
        top += space


def _text_block(
    sheet: Sheet, style: Style, left: float, count: int, top: float, bottom: float, registers: list[int]
) -> None:
    centres = [left + style.column * (index + 0.5) for index in range(count)]
    for x in centres[1:] if style.ruled else []:
        sheet.rule(x - style.column / 2, top, x - style.column / 2, bottom)
    top, bottom = top + sheet.rng.uniform(1, 9), bottom - 2
    if registers:
        _verse(sheet, style, centres, top, bottom, registers)
    elif sheet.rng.random() < 0.08:  # two tiers of prose
        middle = top + (bottom - top) * sheet.rng.uniform(0.3, 0.6)
        sheet.rule(left, middle, left + count * style.column, middle)
        _prose(sheet, style, centres, top, middle - 2)
        _prose(sheet, style, centres, middle + 4, bottom)
    else:
        _prose(sheet, style, centres, top, bottom)


def _fold(sheet: Sheet, style: Style, left: float, width: float, top: float, bottom: float) -> None:
    """The strip on a leaf's fold: title, fishtails, chapter and folio number."""
    rng, length, x = sheet.rng, bottom - top, left + width / 2
    sheet.rule(left, top, left + width, bottom)
    size = min(1.2, width / style.width * rng.uniform(0.6, 0.92)) if rng.random() < 0.7 else 1.0
    scale, tail = (size, size * rng.uniform(0.6, 1)), top + length * rng.uniform(0.18, 0.36)
    if rng.random() < 0.75:
        write_run(sheet, style, x, (top + rng.uniform(3, EM), tail - 4), scale, "margin")
    elif rng.random() < 0.5:
        sheet.paste(np.full((int(tail - top - 8), int(width * 0.5)), 255, np.uint8), x - width / 4, top)
    if rng.random() < 0.9:
        sheet.fishtail(left, left + width, tail, EM * rng.uniform(0.35, 1.3))
    small = rng.uniform(0.55, 1)
    scale, x = (scale[0] * small, scale[1] * small), x + (1 - small) * width * rng.uniform(0, 0.4)
    write_run(sheet, style, x, (tail + EM * 1.4, tail + EM * 1.4 + length * rng.uniform(0.1, 0.26)), scale, "margin")
    folio, small = top + length * rng.uniform(0.72, 0.8), rng.uniform(0.45, 0.9)
    span = (folio, folio + style.height * small * rng.choice([1.1, 1.1, 2.3, 3.4]))
    end = write_run(sheet, style, x, span, (small, small * rng.uniform(0.7, 1)), "margin", sheet.numerals)
    if rng.random() < 0.4:
        sheet.fishtail(left, left + width, end + EM * 1.2, -EM)
    elif rng.random() < 0.8:
        sheet.rule(left, y := end + rng.uniform(2, 10), left + width, y)


def frame(sheet: Sheet, left: float, top: float, right: float, bottom: float) -> None:
    """Rules around a text block, or a border of flowers."""
    rng = sheet.rng
    if rng.random() < 0.72:
        sheet.rule(left - 2, top - 2, right + 2, bottom + 2, rng.uniform(1, 4))
        if rng.random() < 0.5:
            sheet.rule(left - 7, top - 7, right + 7, bottom + 7, rng.uniform(2, 5))
        return
    band, inset = int(EM * rng.uniform(0.35, 1.6)), rng.uniform(2, EM * 0.8)
    left, top, right, bottom = left - inset - band, top - inset - band, right + inset, bottom + inset
    flowers, pitch = [ornament(band, rng) for _ in range(rng.choice([1, 2, 6]))], band * max(1, rng.uniform(0.6, 1.6))
    for index, x in enumerate(np.arange(left, right, pitch)):
        sheet.paste(flowers[index % len(flowers)], x, top, "ornament")
        sheet.paste(flowers[index % len(flowers)][::-1], x, bottom, "ornament")
    for index, y in enumerate(np.arange(top, bottom, pitch)):
        sheet.paste(flowers[index % len(flowers)].T, left, y, "ornament")
        sheet.paste(flowers[index % len(flowers)].T[:, ::-1], right, y, "ornament")


def _side_margin(sheet: Sheet, style: Style, left: float, room: float, top: float, bottom: float) -> None:
    """A typeset running title, or the dirt of an uncut edge."""
    rng = sheet.rng
    if room > 1.6 * EM and rng.random() < 0.5:
        scale, x = rng.uniform(0.7, 1), left + EM * 0.55 + (left > 0) * (room - 1.6 * EM)
        for start in (top + (bottom - top) * rng.uniform(0.05, 0.3), top + (bottom - top) * 0.75):
            write_run(sheet, style, x, (start, start + EM * rng.uniform(1, 5)), (scale, scale), "margin")
    elif room > EM and not style.brush and rng.random() < 0.5:
        sheet.paste(grime(len(sheet.ink), int(rng.uniform(0.3, 1) * (room - 10)), EM, rng), left, 0)


def _head(sheet: Sheet, style: Style, left: float, right: float, top: float) -> None:
    """Headnotes, a running title in a row, or a page number."""
    rng, kind = sheet.rng, sheet.rng.random()
    if top > 2.2 * EM and kind < 0.45:
        write_small_notes(sheet, style, left, right, EM * 0.4, top - 6)
        if rng.random() < 0.5:
            sheet.rule(left, EM * 0.3, right, top)
    elif top > 2.2 * EM and kind < 0.55:
        size, start = rng.uniform(0.6, 1.2), left + (right - left) * rng.uniform(0, 0.4)
        span = (start, min(right, start + EM * rng.uniform(4, 9)))
        write_row(sheet, style, top - EM * (size + rng.uniform(0.5, 0.9)), span, size, rng.uniform(1, 1.6), "margin")
    elif top > 1.5 * EM and kind < 0.75:
        number = latin_text(int(EM * 0.8), int(EM * rng.uniform(1, 5)), EM * 0.5, rng)
        sheet.paste(number, rng.uniform(left, right), top - 1.4 * EM, "Latin text")


def _foot(sheet: Sheet, style: Style, left: float, right: float, top: float) -> None:
    """Footnotes in rows, in either script."""
    rng, size = sheet.rng, sheet.rng.uniform(0.55, 0.95)
    pitch, leading = rng.uniform(1, 1.12), EM * size * rng.uniform(1.3, 1.8)
    if rng.random() < 0.3:
        sheet.paste(latin_text(4 * EM, int(right - left), EM * size * 0.6, rng), left, top, "Latin text")
        return
    for y in np.arange(top, len(sheet.ink) - EM, leading):
        write_row(sheet, style, y, (left, right), size, pitch)


def book_page(hand: Hand, numerals: Hand, rng: np.random.Generator) -> Sheet:
    style = Style.draw(rng)
    form = rng.choice(_FORMS, p=[0.1, 0, 0.2, 0.7] if style.brush else [0.36, 0.3, 0.08, 0.26])
    registers = _REGISTERS[rng.integers(len(_REGISTERS))] if rng.random() < 0.27 else []
    between = rng.uniform(0.35, 1.2) if rng.random() < 0.6 else rng.uniform(1.2, 3.2)
    rows = sum(registers) + (len(registers) - 1) * between if registers else rng.uniform(9, 20)
    length, count = rows * (style.height + style.gap) + 12, int(rng.integers(4, 10 if form in _FORMS[::3] else 7))
    block, fold = count * style.column, style.column * rng.uniform(0.8, 1.3)
    middle = {"whole leaf": fold, "spread": EM * rng.uniform(0.3, 3)}.get(form, 0)
    width, fold_left = block * 2 + middle if middle else block, rng.random() < 0.5
    seen = fold * rng.uniform(0.35, 1.5)  # how much of the fold a half leaf shows
    sides = [seen, seen] if form == "spread" else [EM * rng.uniform(0.3, 3.2)] * 2
    if form == "half leaf":
        sides[not fold_left] = seen
    top, footnotes = EM * rng.uniform(0.4, 5), form == "plain" and rng.random() < 0.2
    left, right, bottom = sides[0], sides[0] + width, top + length
    sheet = Sheet(right + sides[1], bottom + EM * (rng.uniform(0.4, 2) + 3 * footnotes), hand, rng)
    sheet.numerals = numerals
    for x in [left, left + block + middle] if middle else [left]:
        _text_block(sheet, style, x, count, top, bottom, registers)
    folds = {"whole leaf": [left + block], "half leaf": [left - fold if fold_left else right]}
    folds["spread"] = [left - fold, right]
    for x in folds.get(form, []) if not style.brush else []:
        _fold(sheet, style, x, fold, top, bottom)
    if form == "spread":
        sheet.rule(left + width / 2, 0, left + width / 2, len(sheet.ink), rng.uniform(1, 4))
    if footnotes:
        _foot(sheet, style, left, right, bottom + EM * rng.uniform(0.4, 1.2))
    elif not style.brush and rng.random() < (0.6 if form == "plain" else 0.95):
        outer = fold * (form == "half leaf")
        frame(sheet, left - outer * fold_left, top, right + outer * (not fold_left), bottom)
    if form in ("plain", "whole leaf"):
        for x, room in zip((0, right + 9), sides, strict=True):
            _side_margin(sheet, style, x, room, top, bottom)
    elif form == "half leaf" and sides[fold_left] > EM and rng.random() < 0.4:
        dirt = grime(len(sheet.ink), int(rng.uniform(0.4, 1) * (sides[fold_left] - 10)), EM, rng)
        sheet.paste(dirt, (right + 10) * fold_left, 0)
    _head(sheet, style, left, right, top)
    return sheet
