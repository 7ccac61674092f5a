"""Notes, glosses, registers, rows and marks."""

import numpy as np
import pytest
from conftest import LEAF, convert_here, error_rate, read_here, read_one
from leaves import retype
from lxml import etree
from PIL import Image, ImageDraw, ImageOps
from typesetting import SIDE, columns, paper, rows, set_type

import nomread
from nomread.document.page import DOUBTFUL

INK = 40
NHAY = "\U00016ff1"


def test_an_unruled_square_grid_is_read_in_columns():
    page, text = set_type([(400 - 56 * column, 50 + 56 * row) for column in range(7) for row in range(7)], (500, 500))
    assert error_rate(text, read_one(page)) < 0.1


def test_a_column_may_open_with_a_note():
    note = [(x, 40 + SIDE * row, 28) for x in (196, 166) for row in range(3)]
    page, text = set_type(columns(1, 10, 240) + note + columns(1, 7, 170, 184) + columns(1, 10, 100), (380, 560))
    found = read_one(page)
    assert error_rate(text, found) < 0.1
    assert [line.note for line in found.lines] == [False, True, True, False, False]


@pytest.mark.parametrize(("depth", "count"), [(10, 3), (5, 6)])
def test_prose_in_registers_is_read_a_register_at_a_time_unless_told_otherwise(depth, count):
    page, text = set_type(columns(count, depth) + columns(count, depth, top=120 + SIDE * depth), (500, 1130))
    assert error_rate(text, read_one(page)) < 0.1
    assert read_one(page, registers="down").lines[1].box.top > SIDE * depth


def test_verse_is_read_down_each_column_unless_told_otherwise():
    places = [(400 - 72 * column, 40 + SIDE * row + 30 * (row >= 6)) for column in range(4) for row in range(14)]
    page, _ = set_type(places, (500, 790))
    assert [len(line.glyphs) for line in read_one(page).lines] == [6, 8] * 4
    assert [len(line.glyphs) for line in read_one(page, registers="across").lines] == [6] * 4 + [8] * 4


def test_horizontal_text_is_recognised_and_can_be_overruled():
    page, text = set_type(rows(5, 10), (560, 500))
    assert error_rate(text, read_one(page)) < 0.1
    assert read_one(page, direction="vertical").text[0] == read_one(page, rows="right-to-left").text[0] == text[9]


def test_a_plaque_is_read_from_the_right_and_stays_so_in_other_formats(tmp_path):
    plaque, text = set_type(rows(1, 7)[::-1], (420, 150))
    page = read_one(plaque)
    assert (page.text, page.regions[0].direction) == (text, "right-to-left")
    assert read_one(plaque, rows="left-to-right").text == text[::-1]
    for path in nomread.save(page, tmp_path / "p", ["alto", "page"])[1:]:
        assert nomread.load(path).regions[0].direction == "right-to-left"


def test_blocks_of_rows_side_by_side_are_read_one_after_the_other():
    page, text = set_type(rows(4, 6) + rows(4, 6, left=460), (800, 420))
    assert error_rate(text, read_one(page)) < 0.1


def test_rows_and_columns_share_a_page():
    page, text = set_type(columns(5, 7) + rows(2, 11, top=430, leading=56, side=38), (500, 570))
    found = read_one(page)
    assert error_rate(text, found) < 0.1
    assert [region.direction for region in found.regions] == ["vertical", "horizontal"]


def glossed(length):
    """Five columns, with small characters beside the fourth character of the second."""
    gloss = [(362, 184 + 27 * row, 27, 27) for row in range(length)]
    return set_type(columns(5, 9, pitch=86) + gloss, (500, 520))


def test_a_gloss_is_kept_out_of_the_text_and_tied_to_its_place(tmp_path):
    scan, text = glossed(3)
    scan.save(tmp_path / "p.png")
    read_here(tmp_path / "p.png", out := tmp_path / "out", ("alto",))
    retype(out / "p.alto.xml", f'CONTENT="{text[0]}"', 'CONTENT="龜"')
    convert_here(out, ("alto", "tei"))
    page = nomread.load(out / "p.nomread.json")
    (gloss,) = (line for region in page.regions if region.role == "gloss" for line in region.lines)
    assert page.text[0] == "龜" and [len(line.glyphs) for line in (*page.lines, gloss)] == [9] * 5 + [3]
    assert gloss.beside == page.lines[1].glyphs[3].box
    tei = etree.parse(next(out.glob("*.tei.xml")))
    (anchor,) = tei.xpath("//*[local-name()='anchor']/@xml:id")
    assert tei.find(".//{*}note[@place='interlinear']").get("target") == f"#{anchor}"


def test_a_single_character_beside_a_column_is_an_insertion():
    page = read_one(glossed(1)[0])
    assert [len(line.glyphs) for line in page.all_lines] == [9, 10, 9, 9, 9]
    assert page.lines[1].glyphs[3].box.left > 355


def marked(draw_one, places=(2, 12, 13, 25, 40)):
    scan, text = set_type(columns(5, 9), (500, 520))
    for place in places:
        draw_one(scan, *columns(5, 9)[place])
    page = read_one(scan)
    assert len(page.glyphs) == len(text)
    return page, text, set(places)


def test_white_characters_on_black():
    def whiten(scan, x, y):
        box = (x, y, x + SIDE, y + SIDE)
        scan.paste(ImageOps.invert(scan.crop(box)).point(lambda level: min(level + 10, paper())), box)

    page, text, places = marked(whiten)
    assert {place for place, glyph in enumerate(page.glyphs) if glyph.inverted} == places
    assert [page.glyphs[place].text for place in places] == [text[place] for place in places]


@pytest.mark.parametrize("shape", ["ellipse", "rectangle"])
def test_circled_and_boxed_characters(shape):
    def enclose(scan, x, y):
        getattr(ImageDraw.Draw(scan), shape)((x - 3, y - 1, x + SIDE + 3, y + SIDE + 1), outline=INK, width=2)

    page, text, places = marked(enclose)
    assert np.mean([page.glyphs[place].text == text[place] for place in places]) >= 0.8


def test_punctuation_rings_belong_to_the_character_before_them():
    def ring(scan, x, y):
        ImageDraw.Draw(scan).ellipse((x + 44, y + 32, x + 57, y + 45), outline=INK, width=2)

    page, text, places = marked(ring)
    assert {place: g.punctuation for place, g in enumerate(page.glyphs) if g.punctuation} == dict.fromkeys(places, "。")
    assert error_rate(text, page) < 0.1


def test_a_reading_mark_joins_its_character_and_leaves_its_reading():
    def nhay(scan, x, y):
        ImageDraw.Draw(scan).line([(x + 56, y + 3), (x + 48, y + 10), (x + 56, y + 18)], INK, 3)

    page, text, places = marked(nhay)
    found = {place: glyph for place, glyph in enumerate(page.glyphs) if NHAY in glyph.text}
    assert len(found) >= 4 and found.keys() <= places
    assert all(glyph.text == text[place] + NHAY and glyph.reading for place, glyph in found.items())


def test_made_up_characters_are_mostly_doubtful():
    page, _ = set_type(places := columns(4, 10), (500, 560))
    made_up = range(2, 40, 4)
    for place in made_up:  # its left half is turned over
        x, y = places[place]
        page.paste(page.crop((x, y, x + SIDE // 2, y + SIDE)).rotate(180), (x, y))
    glyphs = read_one(page).glyphs
    assert len(glyphs) == len(places)
    doubtful = {place for place, glyph in enumerate(glyphs) if glyph.confidence < DOUBTFUL}
    assert len(doubtful & set(made_up)) >= 7 and len(doubtful - set(made_up)) <= 1


@pytest.mark.parametrize("scale", [0.7, 0.8, 0.9, 1, 1.2])
def test_a_folio_number_keeps_all_its_strokes(scale):
    scan = Image.open(LEAF)
    page = read_one(scan.resize([round(side * scale) for side in scan.size]))
    assert "".join(line.text for own in page.regions if own.role == "fold" for line in own.lines) == "詩集三"
