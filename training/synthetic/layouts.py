"""Random page layouts: book pages, title pages, modern editions, plaques, scraps and pages without text."""

import itertools

import numpy as np

from training.clutter import Ink, drawing, latin_text, ornament
from training.synthetic.book_pages import book_page, frame
from training.synthetic.sheet import EM, FontHands, Hand, Sheet
from training.synthetic.writing import Style, write_column, write_row, write_run


def _title_page(hand: Hand, rng: np.random.Generator) -> Sheet:
    style, pictured = Style.draw(rng), rng.random() < 0.4
    largest = rng.uniform(1, 1.5) if pictured else rng.uniform(1.2, 4.3)
    scales = [*rng.uniform(0.7, 1.3, rng.integers(3)), largest, *rng.uniform(0.7, 1.3, rng.integers(3))]
    widths = [scale * style.width * rng.uniform(1.15, 1.9) for scale in scales]
    side, length = EM * rng.uniform(1, 4), EM * rng.uniform(8, 20)
    headed = rng.random() < 0.5
    top, right = side + 2.4 * EM * headed, side + sum(widths)
    sheet, x = Sheet(right + side, top + length + side, hand, rng), side
    if pictured:
        for _ in range(rng.integers(1, 4)):
            sheet.paste(
                drawing(sheet.ink.shape[0], sheet.ink.shape[1], EM * rng.uniform(0.4, 1), rng), 0, 0, "ornament"
            )
        sheet.clear(side, top, right, top + length)
    if rng.random() < 0.7:
        frame(sheet, side, top, right, top + length)
    if headed:  # a date or a title across the top
        size = rng.uniform(0.7, 1.5)
        sheet.clear(side - 3, side - 3, right + 3, side + size * EM + 3)
        write_row(sheet, style, side, (side, right), size, rng.uniform(1.05, 1.7))
    for scale, width in zip(scales, widths, strict=True):
        span = (top + EM * rng.uniform(0.2, 3), top + length * rng.uniform(0.7, 1))
        write_run(sheet, style, x + width / 2, span, (scale, scale * rng.uniform(0.75, 1)))
        if style.ruled:
            sheet.rule(x, top, x + width, top + length)
        x += width
    return sheet


def _horizontal_page(hand: Hand, rng: np.random.Generator) -> Sheet:
    """One or two blocks of rows, perhaps with Quốc ngữ between them or beside them."""
    style, sheet = Style.draw(rng), Sheet(EM * 20, EM * 16, hand, rng)
    style.punctuation = rng.choice([0, 0.15])
    pitch, glossed = rng.uniform(0.98, 1.3), rng.random() < 0.3
    leading = EM * (pitch + rng.uniform(0.25, 1.1))
    spans = [(EM, EM * 19)] if rng.random() < 0.5 else [(EM, EM * rng.uniform(7.5, 9.5)), (EM * 11, EM * 19)]
    if len(spans) > 1 and rng.random() < 0.5:
        start, stop = spans.pop(int(rng.integers(2)))
        sheet.paste(latin_text(EM * 14, int(stop - start), EM * 0.6, rng), start, EM, "Latin text")
    for left, right in spans:
        for row, y in enumerate(np.arange(EM, EM * 14.5, leading)):
            if glossed and row % 2:
                sheet.paste(latin_text(EM, int(right - left), EM * 0.65, rng), left, y, "Latin text")
            else:
                write_row(sheet, style, y, (left, left + (right - left) * min(1, rng.uniform(0.3, 2.5))), 1, pitch)
    return sheet


def _scrap(hand: Hand, rng: np.random.Generator) -> Sheet:
    """A plaque, a single column or a single character."""
    style, rim, kind = Style.draw(rng), EM * rng.uniform(0.05, 1.2), rng.random()
    if kind < 0.45:
        pitch = rng.uniform(1, 1.6)
        length = EM * (pitch * int(rng.integers(1, 10)) + 1)
        sheet = Sheet(length + 2 * rim, EM + 2 * rim, hand, rng)
        write_row(sheet, style, rim, (rim, rim + length), 1, pitch)
    else:
        length = style.height * (1.1 if kind < 0.75 else rng.uniform(2, 12))
        sheet = Sheet(style.width + 2 * rim, length + 2 * rim, hand, rng)
        style.notes = style.glosses = style.ragged = 0
        write_column(sheet, style, rim + style.width / 2, rim, rim + length)
    if rim > 10 and rng.random() < 0.3:
        sheet.rule(4, 4, sheet.ink.shape[1] - 4, sheet.ink.shape[0] - 4, 2)
    return sheet


def _page_without_text(hand: Hand, rng: np.random.Generator) -> Sheet:
    sheet, kind = Sheet(EM * 14, EM * 16, hand, rng), rng.random()
    if kind < 0.14:
        side, flowers = int(EM * rng.uniform(0.7, 1.8)), list[Ink]()
        for x, y in itertools.product(range(EM, EM * 12, int(side * rng.uniform(1, 4))), range(EM, EM * 14, side + 2)):
            flowers += [ornament(side, rng)] if len(flowers) < 5 else []
            sheet.paste(flowers[rng.integers(len(flowers))], x, y, "ornament")
    elif kind < 0.48:
        sheet.paste(latin_text(EM * 14, EM * 12, np.exp(rng.uniform(1.4, 3.4)), rng), EM, EM, "Latin text")
    elif kind < 0.62:
        sheet.paste(drawing(EM * 14, EM * 12, EM * rng.uniform(0.6, 3), rng), EM, EM, "ornament")
    return sheet


def random_sheet(hand: Hand, fonts: FontHands, rng: np.random.Generator) -> Sheet:
    if rng.random() < 0.58:
        return book_page(hand, fonts.pick(rng, numerals=True), rng)
    kinds = [_title_page, _horizontal_page, _scrap, _page_without_text]
    return kinds[rng.choice(len(kinds), p=[0.28, 0.17, 0.1, 0.45])](hand, rng)
