"""Teaching from pages, and a user's own dictionary."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from conftest import LEAF, PROSE, ROOT, TRUTH, VERSE, read_one, run, true_text

import nomread
from nomread.stages.models import classifier

NEW = "\U000f7abc"


def test_transcriptions_teach_a_new_character_and_a_new_reading(tmp_path):
    for sample in (PROSE, VERSE):
        shutil.copy(sample, tmp_path)
    shutil.copy(PROSE, tmp_path / "wrong.jpg")
    (tmp_path / "wrong.txt").write_text("đây không phải là bản phiên âm của trang này đâu", encoding="utf-8")
    lines = "\r\n".join(f"{column['nom']}\t{column['reading']}" for column in TRUTH[PROSE.name])
    (tmp_path / "synthetic-prose.txt").write_text(
        "\ufeff" + lines.replace("徙", NEW).replace("tỉ", "dời"), encoding="utf-8"
    )
    (tmp_path / "synthetic-verse.gt.txt").write_text(true_text(VERSE), encoding="utf-8")
    said = run("train", tmp_path, "-o", tmp_path / "model", status=1).stderr
    assert "wrong.jpg: does not match" in said and "1 new to nomread" in said and "% before" in said
    taught = read_one(PROSE, model=tmp_path / "model")
    assert [glyph.reading for glyph in taught.glyphs if glyph.text == NEW] == ["dời"] * 3


def test_quoc_ngu_alone_teaches(tmp_path):
    shutil.copy(LEAF, tmp_path)
    text = " ".join(column["reading"] for column in TRUTH[LEAF.name]).replace("sơn", "san")
    (tmp_path / "synthetic-leaf.txt").write_text(text.capitalize() + ".", encoding="utf-8")
    run("train", tmp_path / LEAF.name, "-o", tmp_path / "model")
    assert read_one(LEAF, model=tmp_path / "model").reading.startswith("nam quốc san hà")


def test_only_checked_or_corrected_results_teach(own_results, tmp_path):
    assert "nothing to learn from" in run("train", own_results, "-o", tmp_path / "model", status=2).stderr
    page = nomread.load(own_results / "synthetic-verse.nomread.json")
    nomread.save(replace(page, checked=True, corrected=True), own_results / "synthetic-verse", [])
    alto = own_results / "synthetic-leaf.alto.xml"
    alto.write_text(alto.read_text(encoding="utf-8").replace('g2" CONTENT="國"', 'g2" CONTENT="国"'), encoding="utf-8")
    assert "from 2 of 2 pages" in run("train", own_results, "-o", tmp_path / "model").stderr


def test_version_1_lessons_open():
    folder = ROOT / "tests/stored/version-1-lessons"
    assert classifier(folder).classify(np.load(folder / "glyphs.npz")["crops"])[0][0].text == NEW


@pytest.mark.parametrize(
    "content",
    [
        "陸雲仙\tLục Vân Tiên\n武 võ\n",
        '\ufeffchữ;âm\r\n"陸雲仙";"Lục Vân Tiên"\r\n\r\n武,võ # in the south\r\n',
        "漢字\tQuốc ngữ\tGhi chú\n陸雲仙\tLục Vân Tiên\ttên người\n武\tvõ\tcũng viết 珷\n",
        "Bảng tên riêng trong truyện 陸雲仙\nvõ\t武\thọ\n陸雲仙: Lục Vân Tiên\n",
    ],
)
def test_a_dictionary_sets_readings(tmp_path, content):
    (tmp_path / "d.txt").write_text(content, encoding="utf-8", newline="")
    assert nomread.transliterate("陸雲仙文武", dictionaries=[tmp_path / "d.txt"]) == "Lục Vân Tiên văn võ"


def test_a_dictionary_favours_its_names(tmp_path):
    from nomread.stages.postprocess.context import postprocess

    (tmp_path / "d.txt").write_text("犬平 khuyển bình", encoding="utf-8")
    box, places = nomread.Box(0, 0, 1, 1), [[("大", 0.9), ("犬", 0.1)], [("平", 1)]]
    line = nomread.Line(box, tuple(nomread.Glyph(box, tuple(map(nomread.Candidate._make, place))) for place in places))
    assert postprocess([line], nomread.Settings())[0].candidates[0].text == "大"
    assert postprocess([line], nomread.Settings(dictionaries=(tmp_path / "d.txt",)))[0].candidates[0].text == "犬"


@pytest.mark.parametrize(("content", "line"), [("武 võ\n雲仙 vân\n", 2), ("雲仙 vân\n武 võ", 1), ("武\t\thọ\n", 1)])
def test_a_wrong_dictionary_line_is_named(tmp_path, content, line):
    (tmp_path / "d.txt").write_text(content, encoding="utf-8")
    with pytest.raises(nomread.UsageError, match=f"d.txt: line {line}"):
        nomread.transliterate("武", dictionaries=[tmp_path / "d.txt"])
