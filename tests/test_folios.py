"""Folio labels, the order of a book's pages, and the places that cite them."""

import csv
import json
from dataclasses import replace

import pikepdf
import pypdfium2
import pytest
from books import KIEU, line, page_of, region
from conftest import PROSE, VERSE, read_here, run
from leaves import make_scans, stored
from PIL import Image

from nomread import Box
from nomread.document.numerals import number_in
from nomread.document.regions import map_glyphs
from nomread.edition.folios import folios
from nomread.edition.leaves import Leaf, leaf_of, positions


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("七", 7),
        ("十三", 13),
        ("二十", 20),
        ("廿一", 21),
        ("二一", 21),
        ("一百零五", 105),
        ("卷二", None),
        ("十十", None),
    ],
)
def test_numerals(text, number):
    assert number_in(text) == number


def fold(x, number="十二"):
    return region([line("卷三", "a a", x), line(number, "a " * len(number), x, top=400)], "fold")


def two_halves(*margins):
    halves = [page_of(KIEU[:4], right=right).regions[0] for right in (760, 380)]
    return replace(page_of(KIEU, 1000, 600), regions=(*halves, *margins))


def labels(leaves, chosen=None):
    return [" ".join(own.labels) for own in folios(leaves, chosen or {})]


@pytest.mark.parametrize(
    ("page", "label"),
    [
        (page_of(KIEU[:6], margins=[fold(20)]), "12a"),
        (page_of(KIEU[:6], margins=[fold(550)]), "12b"),
        (two_halves(fold(480)), "12a 12b"),
        (two_halves(fold(100)), "11b 12a"),
        (two_halves(fold(880)), "12b 13a"),
        (two_halves(), "1a 1b"),
    ],
)
def test_a_fold_gives_the_folio_however_the_scan_is_turned(page, label):
    def turned(glyph):
        left, top, right, bottom = glyph.box
        return replace(glyph, box=Box(top, page.width - right, bottom, page.width - left))

    sideways = replace(map_glyphs(page, turned), width=page.height, height=page.width, rotation=90)
    assert labels([leaf_of(page)]) == labels([leaf_of(sideways)]) == [label]
    assert positions(sideways) == positions(page)


def test_columns_count_from_the_right_of_each_side_and_registers_share_one():
    assert positions(two_halves(fold(480)))[3:] == [(0, 4), (1, 1), (1, 2), (1, 3), (1, 4), (0, 0), (0, 0)]
    lines = [line(*KIEU[number], 400 - 60 * (number // 2), top=40 + 300 * (number % 2)) for number in range(4)]
    assert [column for _, column in positions(replace(page_of(KIEU), regions=(region(lines),)))] == [1, 1, 2, 2]


def leaves(*numbers):
    return [Leaf(2, number and 2 * number, 0.9, is_wide=True) for number in numbers]


def firsts(found):
    return [label.split()[0] for label in found]


def test_a_misread_number_is_outvoted_but_a_lost_leaf_or_a_new_chapter_is_followed():
    assert firsts(labels(leaves(None, 9, 10, 2, None, 13))) == ["8a", "9a", "10a", "11a", "12a", "13a"]
    assert firsts(labels(leaves(4, 5, 7, 8, 1, 2))) == ["4a", "5a", "7a", "8a", "1a", "2a"]
    assert labels([Leaf(1), Leaf(1), Leaf(1), Leaf(1, 20, 0.9)]) == ["1a", "1b", "2a", "2b"]
    assert labels([Leaf(), Leaf(1), Leaf(1, 2, 0.9)]) == ["i", "ii", "1a"]


def test_a_start_overrules_the_numbers_that_it_contradicts():
    assert firsts(labels(leaves(1, 2, 3, 1, 2), {1: "12a"})) == ["1a", "12a", "13a", "1a", "2a"]
    assert firsts(labels(leaves(None, None, None), {1: "5r"})) == ["4a", "5a", "6a"]


def test_settings_follow_renamed_scans_and_reach_every_citation(tmp_path):
    scans, out = make_scans(tmp_path / "scans", 3), tmp_path / "out"
    read_here(scans, out, formats=("csv", "tei", "mets", "pdf"))
    phrase = stored(out, "p2").text[-2:] + stored(out, "p1").text[:2]
    assert run("search", phrase, out).stdout == ""
    listed = run("book", out, "--reverse", "--start", "12b", "--title", "=Chiếu <dời> đô").stdout
    assert [row.split("\t")[1:] for row in listed.splitlines()] == [
        ["p3", "12b", "set"],
        ["p2", "13a", "counted"],
        ["p1", "13b", "counted"],
    ]
    assert run("search", phrase, out).stdout.startswith("=Chiếu <dời> đô\tfolio 13a\tcolumn 3\t")
    read_here(scans.rename(tmp_path / "chieu"), out, formats=("csv",))
    run("convert", out, "-o", tmp_path / "copy", "-f", "csv")
    for folder in (out, tmp_path / "copy"):
        with (folder / "chieu.csv").open(encoding="utf-8-sig") as file:
            row = next(csv.DictReader(file))
        assert (row["book"], row["image"], row["folio"]) == ("'=Chiếu <dời> đô", "p3.png", "12b")
    assert '<pb n="12b"' in (out / "chieu.tei.xml").read_text(encoding="utf-8")
    assert 'ORDER="1" ORDERLABEL="12b"' in (out / "chieu.mets.xml").read_text(encoding="utf-8")
    with pikepdf.open(out / "chieu.pdf") as pdf:
        assert [page.label for page in pdf.pages] == ["12b", "13a", "13b"]
    assert "not a folio" in run("book", out, "--start", "twelve", status=2).stderr
    (out / "nomread-books.json").write_text(json.dumps({"format": "nomread-books", "version": 1}))
    assert "nomread-books.json: damaged" in run("book", out, status=1).stderr


def test_a_pdf_that_was_scanned_back_to_front_is_turned_round(tmp_path):
    first, second = (Image.open(sample) for sample in (PROSE, VERSE))
    first.save(tmp_path / "book.pdf", save_all=True, append_images=[second], resolution=150)
    read_here(tmp_path / "book.pdf", tmp_path / "out", formats=("pdf",))
    run("book", tmp_path / "out", "--reverse", "--start", "3a", "--at", "1")
    pdf = pypdfium2.PdfDocument(tmp_path / "out" / "book.pdf")
    assert [pdf.get_page_label(index) for index in (0, 1)] == ["1a", "3a"]  # the verse has its number on its fold
    assert "trăm năm" in pdf[0].get_textpage().get_text_range()
    pdf.close()
