"""Teaching from pages, and a user's own dictionary."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from conftest import LEAF, PROSE, ROOT, TRUTH, VERSE, read_here, read_one, run, true_text
from leaves import edit, stored
from PIL import Image, ImageDraw, ImageFont

import nomread
from nomread.formats.font import FONT
from nomread.gann.adaptation import adapt
from nomread.gann.lessons import Lessons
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


def readings(sample):
    return "\n".join(column["reading"] for column in TRUTH[sample.name])


def test_a_whole_books_text_teaches_every_page(tmp_path):
    scans = tmp_path / "scans"
    scans.mkdir()
    first, *rest = (Image.open(shutil.copy(sample, scans)) for sample in (PROSE, VERSE))
    first.save(tmp_path / "book.pdf", save_all=True, append_images=rest, resolution=150)
    text = f"Lời tựa\n{readings(PROSE)}\n{readings(VERSE)}"
    for name in ("book.txt", "edition.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
    read_here(scans, tmp_path / "out")
    run("collate", tmp_path / "edition.txt", tmp_path / "out")
    for inputs in ([tmp_path / "book.pdf"], [scans, tmp_path / "edition.txt"], [tmp_path / "out"]):
        assert "from 2 of 2 pages" in run("train", *inputs, "-o", tmp_path / "model", "--overwrite").stderr
        assert len(lessons_in(tmp_path / "model").labels) > 0.9 * len(true_text(PROSE) + true_text(VERSE))


def lessons_in(folder):
    return Lessons.load(folder, json.loads((folder / "model.json").read_bytes()))


def test_a_stray_han_word_or_an_empty_transcription_spoils_nothing_else(tmp_path):
    for sample in (PROSE, VERSE):
        shutil.copy(sample, tmp_path)
    (tmp_path / "synthetic-prose.txt").write_text("", encoding="utf-8")
    (tmp_path / "synthetic-verse.txt").write_text(readings(VERSE).replace("dâu", "dâu 桑滄"), encoding="utf-8")
    assert "synthetic-prose.txt: holds neither" in run("train", tmp_path, "-o", tmp_path / "model", status=1).stderr
    assert len(lessons_in(tmp_path / "model").labels) > 0.9 * len(true_text(VERSE))
    read_here(tmp_path / VERSE.name, tmp_path / "out")
    rates = json.loads(run("evaluate", tmp_path / "synthetic-verse.txt", tmp_path / "out", "--json").stdout)
    assert "cer" not in rates and rates["ser"] < 0.1


def test_a_reading_leaves_the_doubt_between_its_characters():
    """A blend of two characters that are both read thiên."""
    face = ImageFont.truetype(FONT, 36)
    images = [Image.new("L", (40, 40), 230) for _ in range(2)]
    for image, character in zip(images, "偏篇", strict=True):
        ImageDraw.Draw(image).text((20, 20), character, 30, face, anchor="mm")
    blends = np.array([Image.blend(*images, share) for share in np.linspace(0, 1, 60)])
    crops = blends[[np.argmin([ranked[0].confidence for ranked in classifier(None).classify(blends)])]]
    taught = adapt(classifier(None), Lessons(lambda: crops, [""], ["thiên"], []))
    before, after = (dict(model.classify(crops)[0]) for model in (classifier(None), taught))
    assert after["偏"] / after["篇"] == pytest.approx(before["偏"] / before["篇"], rel=0.5)
    assert max(after.values()) < 0.9


@pytest.mark.parametrize("turn", [0, 20, 90])
def test_the_proofreaders_boxes_are_what_is_learnt(tmp_path, turn):
    Image.open(PROSE).convert("L").rotate(turn, Image.Resampling.BICUBIC, True, fillcolor=225).save(tmp_path / "p.png")
    read_here(tmp_path / "p.png", tmp_path / "out")
    page = stored(tmp_path / "out", "p")
    chosen = replace(page.lines[2], glyphs=page.lines[2].glyphs[5:1:-1])
    edit(
        tmp_path / "out",
        "p",
        lambda old: replace(old, checked=True, regions=(replace(old.regions[0], lines=(chosen,)),)),
    )
    run("train", tmp_path / "out", "-o", tmp_path / "model")
    lessons = lessons_in(tmp_path / "model")
    assert "".join(lessons.labels) == "".join(own[0].text for own in classifier(None).classify(lessons.load_crops()))
    assert "".join(lessons.labels) == chosen.text


def test_what_was_learnt_is_kept_until_the_lessons_change(tmp_path, monkeypatch):
    crops = np.random.default_rng(0).integers(0, 255, (600, 40, 40), np.uint8)
    for label in "天地":
        Lessons(lambda: crops, [label] * len(crops), [], []).save(tmp_path / "first")
        assert classifier(tmp_path / "first").classify(crops[:1])[0][0].text == label
    shutil.copytree(tmp_path / "first", tmp_path / "copy")
    with monkeypatch.context() as patched:
        patched.setattr("nomread.gann.adaptation.learn_hand", None)
        classifier(tmp_path / "copy")
    shutil.copytree(tmp_path / "first", tmp_path / "damaged")
    (tmp_path / "damaged" / "adapted.npz").write_bytes(b"PK\3\4")
    assert classifier(tmp_path / "damaged").classify(crops[:1])[0][0].text == "地"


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
