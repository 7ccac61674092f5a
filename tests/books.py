"""Pages made from text alone, and books of them, for what needs no scan to be read."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from nomread import Book, Box, Candidate, Glyph, Line, Page, Region, Result

SIDE, PITCH = 40, 60
KIEU = [
    ("𤾓𢆥𥪝𡎝𠊛些", "trăm năm trong cõi người ta"),
    ("𡨸才𡨸命窖羅恄饒", "chữ tài chữ mệnh khéo là ghét nhau"),
    ("𣦆戈沒局𣷭橷", "trải qua một cuộc bể dâu"),
    ("仍調𥊛𧡊㐌𤴬疸𢚸", "những điều trông thấy đã đau đớn lòng"),
    ("邏之彼嗇斯豐", "lạ gì bỉ sắc tư phong"),
    ("𡗶撑涓貝𦟐紅打慳", "trời xanh quen với má hồng đánh ghen"),
    ("稿𦹳吝𢷣𠓀畑", "cảo thơm lần giở trước đèn"),
    ("風情固錄群傳史撑", "phong tình có lục còn truyền sử xanh"),
]


def line(characters, readings, x, top=40, **more):
    boxes = [Box(x, top + SIDE * row, x + SIDE, top + SIDE * (row + 1)) for row in range(len(characters))]
    glyphs = (
        Glyph(box, (Candidate(character, 0.99),), reading, reading_confidence=0.97)
        for box, character, reading in zip(boxes, characters, readings.split(), strict=True)
    )
    return Line(Box.around(boxes), tuple(glyphs), **more)


def region(lines, role="body"):
    return Region(Box.around(own.box for own in lines), role, lines=tuple(lines))


def page_of(columns, width=600, height=900, right=480, margins=()):
    lines = [line(*column, right - PITCH * number) for number, column in enumerate(columns)]
    return Page("p.png", width, height, (region(lines), *margins))


def with_glyph(page, place, **changes):
    target = page.all_glyphs[place]

    def changed(own):
        return replace(own, glyphs=tuple(replace(g, **changes) if g == target else g for g in own.glyphs))

    return replace(page, regions=tuple(replace(r, lines=tuple(map(changed, r.lines))) for r in page.regions))


def book_of(*pages, title="Kiều"):
    def results():
        for number, page in enumerate(pages, 2):
            scan = Image.new("L", (page.width, page.height), 200)
            yield Result(page, Path(f"p{number}"), lambda scan=scan: scan, folios=(f"{number // 2}{'ab'[number % 2]}",))

    return Book(title, Path(), results)
