"""Readings, post-processing and alignment."""

import numpy as np
import pytest
from conftest import VERSE, read_one, run
from hypothesis import given
from hypothesis import strategies as st

import nomread
from nomread import Box, Candidate, Glyph, Line, Settings
from nomread.language import decoder
from nomread.language.lexicon import lexicon
from nomread.language.model import shipped
from nomread.language.script import spelling_key, syllables
from nomread.language.verse import Metre
from nomread.stages.postprocess.context import postprocess
from nomread.stages.transliterate.context import transliterate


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
        ("南無阿彌陀佛", "nam mô a di đà phật"),
        ("南無", "nam mô"),
        ("三藏", "tam tạng"),
        ("取匕首刺之", "thủ chuỷ thủ thích chi"),
        ("矯公哴", "kiều công rằng"),
        ("\u2f24\u2f08不知\u2ed8山", "đại nhân bất tri thanh sơn"),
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
    listed, unlisted = transliterate([["由"], ["𧙄"]], [False, False], None, Settings())
    assert (listed.guessed, unlisted.guessed) == (False, True)
    assert unlisted.syllable


def test_punctuation_latin_and_unknown_characters_stay():
    assert nomread.transliterate(" x²  №5天下(1)") == " x²  №5 thiên hạ (1)"
    assert nomread.transliterate("天下，「太平」。 p. 12 〓") == "thiên hạ, “thái bình”. p. 12 〓"


@given(st.text(st.characters(max_codepoint=0x2E7F, exclude_categories=["Cs"])))
def test_what_is_not_han_nom_is_left_alone(text):
    assert nomread.transliterate(text) == text
    assert nomread.transliterate(f"{text}\t天下\t{text}") == f"{text}\tthiên hạ\t{text}"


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


def line(*places, note=False):
    """Each place is a character, or its candidates."""
    places = [{place: 1} if isinstance(place, str) else place for place in places]
    glyphs = tuple(Glyph(Box(0, 0, 1, 1), tuple(map(Candidate._make, place.items()))) for place in places)
    return Line(Box(0, 0, 1, 1), glyphs, note)


def corrected(*lines):
    return "".join(answer.candidates[0].text for answer in postprocess(lines, Settings()))


def test_context_settles_a_doubt_but_never_rewrites_clear_print():
    assert corrected(line(*"天下", {"大": 0.55, "太": 0.45}, "平")) == "天下太平"
    assert corrected(line(*"安上治民莫", {"犬": 0.9, "大": 0.1}, *"於禮")) == "安上治民莫大於禮"
    assert corrected(line(*"南無阿彌", {"院": 0.98, "陀": 0.02}, "佛")) == "南無阿彌陀佛"
    assert corrected(line(*"唐", {"二": 0.8, "三": 0.2}, *"藏法師")) == "唐三藏法師"
    assert corrected(line(*"天下", {"犬": 0.9999, "太": 0.00005}, "平")) == "天下犬平"


def test_a_seven_is_not_taken_for_a_repetition_mark():
    assert corrected(line(*"使得", {"匕": 0.55, "七": 0.45}, *"大圓融")) == "使得七大圓融"


def test_the_main_text_runs_on_across_a_note():
    notes = [line(*"音泰", note=True), line(*"下同", note=True)]
    assert corrected(*notes, line({"院": 0.7, "陀": 0.3})).endswith("院")
    assert corrected(line(*"南無阿彌"), *notes, line({"院": 0.7, "陀": 0.3})).endswith("下同陀")


def test_one_search_gives_both_the_characters_and_the_readings(monkeypatch):
    searches, search = [], decoder._search
    monkeypatch.setattr(decoder, "_search", lambda *arguments: searches.append(1) or search(*arguments))
    page = read_one(VERSE)
    assert len(searches) == 1 + sum(region.role != "body" for region in page.regions)
    assert page.reading.startswith("trăm năm trong cõi người ta")


def test_a_reading_has_a_confidence_and_runners_up_that_are_stored(tmp_path):
    sure, unsure = (postprocess([line(*text)], Settings(language="vi-Hani"))[0].reading for text in ("𤾓𢆥", "塘"))
    assert sure.confidence > 0.9 > unsure.confidence
    assert {unsure.syllable, unsure.runners_up[0].text} == {"đường", "đàng"}
    nomread.save(page := read_one(VERSE), tmp_path / "p", [])
    assert nomread.load(tmp_path / "p.nomread.json").glyphs == page.glyphs
    assert all(glyph.reading_confidence for glyph in page.glyphs)


@pytest.mark.parametrize(("character", "southern"), [("武", "võ"), ("漢", "hớn"), ("福", "phước"), ("仁", "nhơn")])
def test_southern_forms_are_on_offer(character, southern):
    assert lexicon().chances(character)[southern] > 0.01


def numbers(*places):
    return np.array([[lexicon().number_of(syllable) for syllable in place.split()] for place in places])


def test_verse_is_known_by_its_lengths_and_wants_its_tones():
    assert not Metre([20, 6, 19, 8, 20], shipped().sounds).in_verse.any()
    six_eight, seven_seven = Metre([6, 8, 6, 8], shipped().sounds), Metre([6, 8, 7, 7, 6, 8], shipped().sounds)
    assert np.sign(six_eight.tones[6:14]).tolist() == [0, 1, 0, -1, 0, 1, 0, 1]
    assert np.sign(seven_seven.tones[14:28]).tolist() == [0, 0, -1, 0, 1, 0, -1, 0, 0, 1, 0, -1, 0, 1]
    level, oblique = six_eight.tone_lifts(numbers(*["ta tá"] * 28)).T
    assert level[5] > 10 * oblique[5] and oblique[3] > 5 * level[3] and level[0] == oblique[0]


def test_the_end_of_a_line_rhymes_with_the_sixth_place_of_the_next():
    metre, syllables = Metre([6, 8], shipped().sounds), numbers(*["ta tinh"] * 14)
    chances = np.tile(np.float32([0.5, 0.5]), (14, 1))
    syllables[5], chances[5] = numbers("hoa mình")[0], [1, 0]
    lifts = metre.rhyme_lifts(syllables, chances)
    assert metre.rhymes == [(5, 11)] and lifts[11, 0] > 10 * lifts[11, 1] and (lifts[10] == 1).all()
