"""Readings, post-processing and alignment."""

import pytest
from conftest import run
from hypothesis import given
from hypothesis import strategies as st

import nomread
from nomread import Box, Candidate, Glyph, Line, Settings
from nomread.language.script import spelling_key, syllables
from nomread.stages.postprocess.context import postprocess
from nomread.stages.transliterate.context import transliterate
from nomread.teaching.alignment import align


def keys(text):
    return [spelling_key(syllable) for syllable in syllables(text)]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("𤾓𢆥𥪝𡎝𠊛些", "trăm năm trong cõi người ta"),
        ("學而時習之", "học nhi thời tập chi"),
        ("天下太平國家無事", "thiên hạ thái bình quốc gia vô sự"),
        ("埃匕拱別", "ai ai cũng biết"),
        ("𣈜々𠫾學", "ngày ngày đi học"),
        ("𠊛\U00016ff1些", "người ta"),
    ],
)
def test_readings(text, reading):
    assert keys(nomread.transliterate(text)) == keys(reading)


def test_the_passage_decides_between_nom_and_han_unless_told():
    nom, han = nomread.transliterate("沒𠊛𠫾𧗱茹\n及其沒也天下哀之").split("\n")
    assert (nom.split()[0], han.split()[0]) == ("một", "cập")
    assert nomread.transliterate("固𠊛").startswith("có")
    assert nomread.transliterate("固𠊛", language="lzh").startswith("cố")


def test_an_unlisted_character_gets_a_marked_guess_from_its_phonetic():
    listed, unlisted = transliterate([["由"], ["𧙄"]], Settings())
    assert (listed.guessed, unlisted.guessed) == (False, True)
    assert unlisted.syllable


def test_punctuation_latin_and_unknown_characters_stay():
    assert nomread.transliterate("天下，「太平」。 p. 12 〓") == "thiên hạ, “thái bình”. p. 12 〓"


@given(st.lists(st.text("天𠊛匕々又〓○ a,\U000f0001\U00016ff1", max_size=9), max_size=8).map("\n".join))
def test_one_line_out_for_each_line_in(text):
    assert nomread.transliterate(text).count("\n") == text.count("\n")


def test_a_very_long_line_is_read_whole():
    assert len(nomread.transliterate("天下太平" * 2500).split()) == 10_000


def test_command_takes_files_as_windows_saves_them(tmp_path):
    path = tmp_path / "text.txt"
    path.write_bytes("\ufeff天下\r\n\r\n太平".encode())
    assert (
        run("transliterate", path).stdout
        == run("transliterate", input="天下\n\n太平\n").stdout
        == "thiên hạ\n\nthái bình\n"
    )
    path.write_text("天下", encoding="utf-16")
    assert "text.txt: not UTF-8" in run("transliterate", path, status=1).stderr


def corrected(*places):
    glyphs = tuple(Glyph(Box(0, 0, 1, 1), tuple(Candidate(*pair) for pair in place.items())) for place in places)
    return "".join(ranked[0].text for ranked in postprocess([Line(Box(0, 0, 1, 1), glyphs)], Settings()))


def test_context_settles_a_doubt_but_never_rewrites_clear_print():
    assert corrected({"天": 1}, {"下": 1}, {"大": 0.55, "太": 0.45}, {"平": 1}) == "天下太平"
    assert corrected({"天": 1}, {"下": 1}, {"犬": 0.98, "太": 0.02}, {"平": 1}) == "天下犬平"


def seen(text):
    return [[Candidate(character, 0.9)] for character in text]


def test_alignment_tolerates_skipped_extra_variant_and_misread_characters():
    pairs = align(seen("○天下爲馬公之也"), list("天下為公選之也"))
    assert [pair[:2] for pair in pairs if pair[2]] == [(1, 0), (2, 1), (3, 2), (5, 3), (6, 5), (7, 6)]
    assert [pair[:2] for pair in align(seen("天馬太平"), list("天下太平"))] == [(0, 0), (1, 1), (2, 2), (3, 3)]


def test_alignment_with_quoc_ngu():
    pairs = align(seen("金𤾓𢆥𥪝𠊛々"), syllables("Trăm năm trong cõi người người"))
    assert [pair[:2] for pair in pairs] == [(1, 0), (2, 1), (3, 2), (4, 4), (5, 5)]


@given(st.text("天下太平○", max_size=12), st.text("天下太平", max_size=12))
def test_alignment_keeps_order(found, text):
    pairs = align(seen(found), list(text))
    for side in (0, 1):
        assert [pair[side] for pair in pairs] == sorted({pair[side] for pair in pairs})
