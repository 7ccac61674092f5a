"""Laying an edition beside a book."""

import csv
import shutil
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from books import KIEU, book_of, page_of, with_glyph
from conftest import PROSE, TRUTH, VERSE, read_here, run, snapshot
from hypothesis import given
from hypothesis import strategies as st
from leaves import correct, stored

from nomread import Candidate, Correction, InputError
from nomread.document.page import Excerpt
from nomread.edition.alignment import Gaps, align
from nomread.edition.facing import Facing
from nomread.edition.mending import collated, uncollated
from nomread.edition.source import read_edition
from nomread.edition.tokens import tokenise, written
from nomread.edition.typesetting import quoc_ngu, set_pages
from nomread.edition.variants import variants
from nomread.edition.whole import Edition

TEXT = "\n".join(reading for _, reading in KIEU)
AS_PRINTED = """TRUYỆN KIỀU
Lời nói đầu của người chú giải, viết năm 1925.

Trăm năm trong cõi người ta, (1)
(1) Trăm năm: ý nói một đời người, do chữ bách niên 百年 mà ra.
Chữ tài, chữ mệnh khéo là ghét nhau.²
Trải qua một cuộc bể dâu (桑滄),
Những điều trông thấy mà đau đớn lòng.
5. Lạ gì bỉ sắc tư phong,
Trời xanh quen thói má hồng đánh ghen.
Cảo thơm lần giở trước đèn,
Phong tình có lục còn truyền sử xanh.
HẾT
"""


def collate(tmp_path, text, *pages):
    (tmp_path / "edition.txt").write_text(text, encoding="utf-8")
    placed = Edition.load(tmp_path / "edition.txt").place(pages)
    return [collated(page, own, lambda page: page) for page, own in zip(pages, placed.excerpts, strict=True)]


def differences(*pages):
    found = (variant for page in pages for own in page.excerpts for variant in variants(Facing.of(page, own)))
    return [(variant.reading, variant.other) for variant in found]


def test_only_real_differences_are_variants_and_the_page_keeps_its_own_words(tmp_path):
    pages = collate(tmp_path, AS_PRINTED, page_of(KIEU[:4]), page_of(KIEU[4:]))
    assert differences(*pages) == [("đã", "mà"), ("với", "thói")]
    assert "\n".join(page.reading for page in pages).lower() == TEXT
    lines = [quoc_ngu(line.words) for page in set_pages(book_of(*pages).results()) for line in page.lines]
    assert lines[1:4] == [
        "Chữ tài, chữ mệnh khéo là ghét nhau.",
        "Trải qua một cuộc bể dâu,",
        "Những điều trông thấy đã đau đớn lòng.",
    ]


@pytest.mark.parametrize("place", [2, 4])
def test_a_missing_and_an_extra_line_are_variants_within_a_page_or_between_two(tmp_path, place):
    lines = TEXT.split("\n")
    edition = "\n".join([*lines[:place], "Rằng năm Gia Tĩnh triều Minh", *lines[place:6], lines[7]])
    pages = collate(tmp_path, edition, page_of(KIEU[:4]), page_of(KIEU[4:]))
    assert differences(*pages) == [("", "Rằng năm Gia Tĩnh triều Minh"), (KIEU[6][1], "")]


def test_a_long_commentary_amid_a_page_is_passed_over(tmp_path):
    lines = TEXT.split("\n")
    edition = "\n".join([*lines[:4], "sách xưa bàn rằng " * 200, *lines[4:]])
    (page,) = collate(tmp_path, edition, page_of(KIEU))
    assert page.excerpts[0].text == TEXT


def test_a_doubtful_glyph_is_mended_only_to_what_it_allows(tmp_path):
    doubtful = {
        "candidates": (Candidate("牛", 0.6), Candidate("𢆥", 0.3)),
        "reading": "ngưu",
        "reading_confidence": 0.5,
    }
    page = with_glyph(page_of(KIEU), 1, **doubtful)
    (mended,) = collate(tmp_path, TEXT, page)
    assert (mended.glyphs[1].text, mended.glyphs[1].reading) == ("𢆥", "năm") and mended.glyphs[1].confidence < 1
    assert uncollated(mended) == page
    another_witness = Excerpt("e.txt", "quoc-ngu", TEXT.replace("năm", "lớp"), agreement=0.8)
    kept = collated(page, [another_witness], lambda page: page)
    assert kept.glyphs[1] == page.glyphs[1]
    (by_characters,) = collate(tmp_path, "\n".join(characters for characters, _ in KIEU), page)
    assert by_characters.glyphs[1].text == "𢆥"
    for theirs in (with_glyph(page, 1, correction=Correction("review", text=True)), replace(page, checked=True)):
        assert collate(tmp_path, TEXT, theirs)[0].glyphs[1] == theirs.glyphs[1]


def test_a_reading_does_not_choose_between_characters_that_share_it(tmp_path):
    page = with_glyph(page_of(KIEU), 11, candidates=(Candidate("羅", 0.5), Candidate("𱺵", 0.4)), reading="la")
    glyph = collate(tmp_path, TEXT, page)[0].glyphs[11]
    assert (glyph.text, glyph.reading) == ("羅", "là")
    assert glyph.confidence / glyph.candidates[1].confidence == pytest.approx(0.5 / 0.4, abs=0.01)


def test_a_refrain_goes_to_the_place_after_the_page_before(tmp_path):
    lines = TEXT.split("\n")
    edition = "\n".join([*lines[:4], *lines[4:], *(f"{line}!" for line in lines[:4])])
    pages = collate(tmp_path, edition, page_of(KIEU[:4]), page_of(KIEU[4:]), page_of(KIEU[:4]))
    assert ["!" in page.excerpts[0].text for page in pages] == [False, False, True]


@given(st.lists(st.sampled_from(["đê", "Ba", "天", " ", " ", ", ", ". ", "-", " “", "” ", "\n", "(1)"]), max_size=20))
def test_an_excerpt_keeps_its_words_and_punctuation(pieces):
    tokens = tokenise("".join(pieces))
    assert [own.written for own in tokenise(written(tokens))] == [own.written for own in tokens]


@given(st.integers(0, 10_000), st.integers(0, 5), st.integers(0, 5))
def test_the_alignment_is_the_best_there_is(seed, height, width):
    rng = np.random.default_rng(seed)
    fits = rng.random((height, width)) * (rng.random((height, width)) < 0.3)
    gains = np.log1p(fits / 1e-4) / 2 - 1.5
    glyphs, tokens = (Gaps(-rng.random(count), -3 * rng.random(count)) for count in (height, width))

    def cost(gaps, start, stop):
        """A gap may also be closed and opened again, but that never helps."""
        return gaps.opening[start] + gaps.each[start:stop].sum() if start < stop else 0

    def score(pairs):
        ends = zip([(-1, -1), *pairs], [*pairs, (height, width)], strict=True)
        gaps = sum(cost(glyphs, a + 1, c) + cost(tokens, b + 1, d) for (a, b), (c, d) in ends)
        return gaps + sum(gains[pair] for pair in pairs)

    def ways(row, column):
        yield []
        for pair in ((r, c) for r in range(row, height) for c in range(column, width)):
            yield from ([pair, *rest] for rest in ways(pair[0] + 1, pair[1] + 1))

    assert score([pair[:2] for pair in align(fits, glyphs, tokens)]) == pytest.approx(max(map(score, ways(0, 0))))


def word_file(path, body):
    with zipfile.ZipFile(path, "w") as archive:
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>')
    return path


def test_a_word_file_gives_its_text_without_deletions_or_note_marks(tmp_path):
    body = (
        "<w:p><w:r><w:t>Tră</w:t></w:r><w:ins><w:r><w:t>m năm</w:t></w:r></w:ins>"
        "<w:del><w:r><w:t>xoá</w:t></w:r></w:del>"
        '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>a</w:t></w:r>'
        "<w:r><w:br/><w:t>trong</w:t></w:r></w:p>"
        "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>cõi</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
    )
    assert written(tokenise(read_edition(word_file(tmp_path / "e.docx", body)))) == "Trăm năm\ntrong\ncõi"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("e.docx", b"not a zip", "damaged Word"),
        ("e.doc", b"", "text or .docx"),
        ("e.txt", "trăm".encode("utf-16"), "UTF-8"),
        ("e.txt", b" 12 \n", "neither"),
    ],
)
def test_an_unusable_edition_is_named(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        Edition.load(tmp_path / name)


def test_the_command_names_what_it_cannot_place_survives_a_new_reading_and_is_undone(tmp_path):
    scans, out, edition = tmp_path / "kieu", tmp_path / "out", tmp_path / "in-1925.txt"
    scans.mkdir()
    for sample in (PROSE, VERSE):
        shutil.copy(sample, scans)
    read_here(scans, out, formats=("alto", "txt", "tei"))
    correct(out, "synthetic-verse", place=2, text="龜")
    run("convert", out, "-f", "alto")
    before, lines = snapshot(out), [column["reading"].capitalize() for column in TRUTH[VERSE.name]]
    edition.write_text("\ufeff" + ",\r\n".join(lines).replace("người ta", "=trần gian"), encoding="utf-8")
    said = run("collate", edition, out).stderr
    assert "synthetic-prose: not found in in-1925.txt" in said and "1 collated" in said
    with (out / "kieu.variants.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["folio"], row["column"], row["characters"], row["edition_text"]) for row in csv.DictReader(file)]
    assert ("1a", "1", "龜", "trong") in rows and ("1a", "1", "𠊛些", "trần gian") in rows
    assert '<rdg wit="#edition1">trần gian</rdg>' in (out / "kieu.tei.xml").read_text(encoding="utf-8")
    collated_page = stored(out, "synthetic-verse")
    assert collated_page.reading.startswith("Trăm năm") and collated_page.glyphs[2].text == "龜"

    read_here(scans, out, formats=("alto",), force=True)
    again = stored(out, "synthetic-verse")
    assert (again.text, again.reading, again.excerpts) == (
        collated_page.text,
        collated_page.reading,
        collated_page.excerpts,
    )
    run("collate", edition, out)
    run("collate", "--undo", out)
    assert snapshot(out).keys() == before.keys()
    assert all(snapshot(out)[name] == before[name] for name in ("synthetic-verse.txt", "kieu.tei.xml"))

    edition.write_text("đây là một cuốn sách khác hẳn", encoding="utf-8")
    assert "none of the pages" in run("collate", edition, out, status=1).stderr
