"""The formats that are for reading: book-txt, docx, html, and TEI's verse."""

import io
import shutil
import subprocess
import zipfile
from dataclasses import replace

import pypdfium2
import pytest
from books import KIEU, book_of, line, page_of, region, with_glyph
from conftest import IN_CI, VERSE, optional, read_here, run
from fontTools.ttLib import TTFont
from lxml import etree

from nomread import Candidate, Correction
from nomread.edition.verses import verse_starts
from nomread.formats import book_text, docx, font, html, tei
from nomread.language.script import is_private_use
from nomread.stages.models import classifier

PRIVATE = "\U000f0778"
HISTORY = [
    ("戊辰春丁先皇卽位國號", "mậu thìn xuân đinh tiên hoàng tức vị quốc hiệu"),
    ("大瞿越建都", "đại cồ việt kiến đô"),
]


def prose():
    first, second = page_of(HISTORY).lines
    note = line("音瞿", "âm cù", 420, top=260, note=True)
    gloss = line("正月", "chính nguyệt", 525, beside=first.glyphs[2].box)
    margins = region([gloss], "gloss"), region([line("<批>", "a b c", 20)], "headnote")
    return with_glyph(replace(page_of(HISTORY), regions=(region([first, second, note]), *margins)), 7, punctuation="。")


def verse():
    page = with_glyph(page_of(KIEU[:4]), 5, candidates=(Candidate(PRIVATE, 0.9),))
    page = with_glyph(page, 6, reading="chứ", correction=Correction("review", reading=True, old_reading="chữ"))
    return with_glyph(page, 7, candidates=(Candidate("才", 0.4),))


def test_plain_text_has_capitals_punctuation_folios_and_notes(tmp_path):
    book_text.write(book_of(verse(), prose()), tmp_path / "b.txt")
    rows = [row.split("\t")[-1] for row in (tmp_path / "b.txt").read_text(encoding="utf-8").splitlines()]
    assert rows[:5] == ["Kiều", "", "[1a]", "Trăm năm trong cõi người ta", "chứ tài chữ mệnh khéo là ghét nhau"]
    assert rows[8:] == [
        "[1b] (1)",
        "Mậu Thìn xuân (2) Đinh Tiên Hoàng tức vị. Quốc hiệu Đại Cồ Việt kiến đô (3)",
        "A b c",
        "Chính nguyệt",
        "Âm cù",
    ]


def test_verse_is_known_by_its_lengths_and_tones():
    lines = [reading.split() for _, reading in KIEU]
    assert verse_starts([*lines[:3], lines[3][:-3], *lines[4:]]) == [(0,)] * 8
    assert verse_starts([first + second for first, second in zip(lines[::2], lines[1::2], strict=True)]) == [(0, 6)] * 4
    assert verse_starts([["chữ"] * 14] * 4 + [["chữ"] * 6]) == [()] * 5


def test_tei_has_numbered_verses(tmp_path):
    tei.write(book_of(verse(), page_of(KIEU[4:]), prose()), tmp_path / "b.xml")
    document = etree.parse(tmp_path / "b.xml")
    assert [own.get("n") for own in document.iterfind(".//{*}lg/{*}l")] == list("12345678")
    assert [own.get("n") for own in document.iter("{*}pb")] == ["1a", "1b", "2a"]
    assert document.find(".//{*}reg").text == "Trăm năm trong cõi người ta"


def test_the_font_has_every_standard_character_of_the_classifier(tmp_path):
    assert all(font.draws(own) for own in classifier(None).classes if own and not is_private_use(own))
    run("font", tmp_path)
    with TTFont(tmp_path / "NomreadMincho.ttf") as written:
        assert {ord("𱺵"), 0x16FF0} <= written.getBestCmap().keys() and written["OS/2"].fsType == 0
    assert "GlyphWiki" in (tmp_path / "NomreadMincho-LICENSE.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def word_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("word") / "b.docx"
    docx.write(book_of(verse(), prose()), path)
    return path


def test_a_word_file_has_both_texts_side_by_side(word_file):
    (table,) = optional("docx").Document(word_file).tables
    assert [cell.text.strip() for cell in table.rows[2].cells] == ["3", KIEU[2][0], "Trải qua một cuộc bể dâu"]
    assert [run.text for run in table.cell(1, 1).paragraphs[0].runs if run.style.name == "Doubtful"] == ["才"]
    with zipfile.ZipFile(word_file) as archive:
        notes = "".join(etree.fromstring(archive.read("word/footnotes.xml")).itertext())
        assert notes.split() == "Headnote: <批> A b c Gloss: 正月 Chính nguyệt Note: 音瞿 Âm cù".split()  # noqa: SIM905
        assert sum(name.endswith(".png") for name in archive.namelist()) == 1
    assert word_file.stat().st_size < 100_000


@pytest.mark.skipif(not (shutil.which("soffice") or IN_CI), reason="LibreOffice is not installed")
def test_libreoffice_draws_it_with_the_embedded_font(word_file, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--convert-to", "pdf", "--outdir", tmp_path, word_file], check=True, timeout=120
    )
    content = (tmp_path / "b.pdf").read_bytes()
    text = pypdfium2.PdfDocument(io.BytesIO(content))[0].get_textpage().get_text_range()
    assert b"NomreadMincho" in content and KIEU[2][0] in text and "Gloss" in text


@pytest.mark.skipif(not (shutil.which("chromium") or IN_CI), reason="Chromium is not installed")
def test_the_web_page_works_from_a_disk_and_asks_for_nothing(tmp_path):
    optional("playwright")
    from playwright.sync_api import expect, sync_playwright

    html.write(book_of(verse(), prose(), title="<script>alert(1)</script>"), tmp_path / "b.html")
    with sync_playwright() as driver:
        tab, troubles = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(), []
        tab.on("request", lambda request: request.url.startswith(("data:", "file:")) or troubles.append(request.url))
        for event in ("pageerror", "dialog", "console"):
            tab.on(event, lambda what: troubles.append(what))
        tab.goto((tmp_path / "b.html").as_uri())
        expect(tab.locator("h1")).to_have_text("<script>alert(1)</script>")
        expect(tab.locator("ruby img")).to_have_attribute("alt", PRIVATE)
        assert tab.evaluate("document.fonts.load('1em Embedded', '𤾓').then(faces => faces.length)") == 1
        for query, count in (("dau nhung", 1), ("lòng mậu", 1), ("lỏng", 0), ("大瞿", 1), ("国", 1), ("瞿", 2)):
            tab.fill("#query", query)
            expect(tab.locator("#count")).to_have_text(f"{min(count, 1)} / {count}")
        tab.press("#query", "Enter")
        expect(tab.locator("#count")).to_have_text("2 / 2")
        expect(tab.locator("section rect")).to_have_attribute("y", "300")
    assert not troubles


def test_a_books_text_is_neither_a_pages_nor_a_transcription(tmp_path):
    (tmp_path / "kieu").mkdir()
    shutil.copy(VERSE, tmp_path / "kieu" / "kieu.jpg")
    read_here(tmp_path / "kieu", tmp_path / "out", formats=("txt", "book-txt", "pdf"))
    assert "Trăm năm" in (tmp_path / "out" / "kieu-book.txt").read_text(encoding="utf-8")
    assert "trăm năm" in (tmp_path / "out" / "kieu.txt").read_text(encoding="utf-8")
    assert "nothing to learn" in run("train", tmp_path / "out", "-o", tmp_path / "model", status=2).stderr
