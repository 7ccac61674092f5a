"""Each stage does its own work on what it is given, and nothing is dropped without a trace."""

import gc
import weakref

import numpy as np
import pytest
from conftest import LEAF, VERSE, error_rate, read_one, true_text
from PIL import Image

import nomread
from nomread import Box, Candidate
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry
from nomread.stages.classify.weighing import Seen, weighed
from nomread.vision.detector import resize

GIVEN_LINES = "def layout(page): return [Region(Box(0, 0, *page.grey.shape[::-1]))]\n@hookimpl\n"
AS_SCANNED = "def prepare(scan): return PreparedPage(np.asarray(scan.convert('L')), np.eye(2, 3), 38)\n@hookimpl\n"


def test_later_stages_follow_a_detector(plugin):
    boxes = [tuple(glyph.box) for glyph in read_one(VERSE).lines[0].glyphs]
    page = read_one(VERSE, plugins=[plugin(f"{AS_SCANNED}def detect(): return [Detection(Box(*b)) for b in {boxes}]")])
    assert [tuple(glyph.box) for glyph in page.glyphs] == boxes and page.text == true_text(VERSE)[:6]


def test_lines_are_cut_where_nothing_was_detected(plugin):
    lines = [tuple(line.box) for line in read_one(VERSE).lines]
    body = f"{AS_SCANNED}{GIVEN_LINES}def detect(): return []\n@hookimpl\n"
    page = read_one(VERSE, plugins=[plugin(f"{body}def lines(): return [[Line(Box(*box)) for box in {lines}]]")])
    assert len(page.glyphs) == 70 and error_rate(true_text(VERSE), page) < 0.05


def test_one_box_for_a_whole_line_is_shared_out_and_each_character_is_read(plugin):
    glyphs = "[Glyph(line.box, (Candidate('天下太平', 0.9),))]"
    body = f"def recognise(regions): return [{glyphs} for region in regions for line in region.lines]"
    page = read_one(VERSE, plugins=[plugin(body)])
    line = page.lines[0]
    assert line.reading == "thiên hạ thái bình"
    assert [glyph.box.height for glyph in line.glyphs] == pytest.approx([line.box.height / 4] * 4, abs=1)
    assert not {"glyphs", "classify"} & {step.stage for step in page.steps}


def test_a_choice_that_a_recogniser_would_override_is_refused(plugin):
    plugins = [plugin("def recognise(): ...", "whole"), plugin("def classify(): ...", "single")]
    with pytest.raises(nomread.UsageError, match="classify=single would not run"):
        read_one(VERSE, plugins=plugins)


def test_the_chosen_classifier_alone_is_used(plugin, monkeypatch):
    monkeypatch.setattr("nomread.gann.model.Model.logits", lambda *_: pytest.fail("the shipped classifier ran"))
    page = read_one(VERSE, plugins=[plugin("def classify(boxes): return [[Candidate('天', 0.01)] for _ in boxes]")])
    assert len(page.glyphs) == 70  # however unsure it is


def test_what_is_rejected_stays_in_the_record(plugin, tmp_path):
    answer = "Rejected('a seal', [Candidate('印', 0.5)]) if n == 3 else [] if n == 4 else [Candidate('天', 1)]"
    page = read_one(
        VERSE, plugins=[plugin(f"{AS_SCANNED}def classify(boxes): return [{answer} for n in range(len(boxes))]")]
    )
    nomread.save(page, tmp_path / "p", [])
    reasons = {glyph.rejected: glyph.text for glyph in nomread.load(tmp_path / "p.nomread.json").rejected}
    assert len(page.glyphs) == 68 and reasons["a seal"] == "印" and "no candidate was given for it" in reasons


def test_a_stage_gets_the_colour_and_resolution_of_the_scan(plugin):
    ink = 255 - np.asarray(Image.open(VERSE).convert("L").resize((1500, 2400)))
    red = np.dstack([255 - ink // 4, 255 - ink, 255 - ink])
    body = (
        "def classify(scan, page, boxes):\n"
        "    assert cut_scan(scan, page, boxes, (64, 96))[0].shape == (96, 64, 3)\n"
        "    assert cut_glyphs(page.grey, boxes, 64).shape[1:] == (64, 64)\n"
        "    crops = cut_scan(scan, page, boxes)\n"
        "    red = [len(crop) > 60 and np.mean(crop[..., 1] < crop[..., 0] - 100.0) > 0.05 for crop in crops]\n"
        "    return [[Candidate('朱' if own else '黑', 1)] for own in red]"
    )
    assert [glyph.text for glyph in read_one(red, plugins=[plugin(body)]).glyphs].count("朱") >= 68


def test_a_glyph_folder_is_read_at_any_size(glyph_folder):
    crops, labels = nomread.read_glyph_folder(glyph_folder, 64)
    assert crops.shape == (len(labels), 64, 64)


def test_a_transliterator_sees_the_runners_up(plugin):
    body = (
        "def classify(boxes): return [[Candidate('天', 0.6), Candidate('夭', 0.4)] for _ in boxes]\n@hookimpl\n"
        "def transliterate(candidates): return [Reading(own[1].text) for line in candidates for own in line]"
    )
    assert set(read_one(VERSE, plugins=[plugin(body)], use={"postprocess": "none"}).reading.split()) == {"夭"}


def test_a_scan_is_let_go_as_soon_as_it_is_read():
    pipeline, scan = Pipeline(Registry(nomread.Settings())), Image.open(VERSE).convert("L")
    pipeline.read(scan.copy())  # importing a stage may keep the frames that were running
    remembered = weakref.ref(scan)
    gc.disable()
    try:
        pipeline.read(scan)
        del scan
        assert remembered() is None
    finally:
        gc.enable()


def test_a_weak_detection_stays_if_it_is_legible_or_inside_a_column(plugin):
    boxes = [tuple(glyph.box) for glyph in read_one(VERSE).lines[1].glyphs]
    blank = (60, 10, 100, 50)
    scores = [0.45, 0.9, 0.9, 0.1, 0.9, 0.9, 0.9, 0.9, 0.6]
    found = f"[Detection(Box(*box), score) for box, score in zip({[*boxes, blank]}, {scores})]"
    page = read_one(VERSE, plugins=[plugin(f"{AS_SCANNED}def detect(): return {found}")])
    assert page.text == true_text(VERSE)[6:14] and [tuple(glyph.box) for glyph in page.rejected] == [blank]


def test_the_built_in_stages_keep_their_contracts_and_are_checked_when_verbose(caplog, monkeypatch):
    caplog.set_level("DEBUG", "nomread")
    for sample in (VERSE, LEAF, Image.new("L", (300, 400), "white")):
        read_one(sample)
    monkeypatch.setattr("nomread.stages.binarise.sauvola.without_specks", lambda ink, size: ink[1:])
    with pytest.raises(nomread.PluginError, match="broke the contract of binarise"):
        read_one(VERSE)


@pytest.mark.parametrize("scale", [0.06, 0.25, 0.31, 0.5, 0.61])
def test_shrinking_keeps_every_thin_stroke_in_its_place(scale):
    for x in range(100, 120):
        image = np.zeros((301, 401), np.uint8)
        image[:, x] = 255
        profile = resize(image, scale)[0].astype(float)
        assert profile.sum() > 255 * scale / 2
        assert abs(np.average(np.arange(len(profile)) + 0.5, weights=profile) - (x + 0.5) * len(profile) / 401) < 0.8


@pytest.mark.parametrize("score", [0.6, 0.9])
def test_an_illegible_box_is_kept_between_characters_and_set_aside_after_them(score):
    clear, smudge = (score, [Candidate("天", 0.99)]), (0.4, [Candidate("", 0.6), Candidate("地", 0.2)])
    line = [Seen(Box(0, 40 * n, 36, 40 * n + 36), *own) for n, own in enumerate([clear] * 3 + [smudge, clear, smudge])]
    beside = [Seen(Box(40, 40 * n, 76, 40 * n + 36), 0.9, clear[1]) for n in range(6)]
    answers = weighed([line, beside])
    assert answers[3] == [Candidate("地", 0.2)]
    assert [isinstance(answer, nomread.Rejected) for answer in answers[:6]] == [False] * 5 + [True]


@pytest.mark.parametrize(("punctuation", "score", "is_text"), [("？", 0.5, False), ("", 0.5, True), ("。", 0.9, True)])
def test_a_printed_mark_is_not_a_repetition_mark(punctuation, score, is_text):
    line = [Seen(Box(0, 40 * n, 36, 40 * n + 36), 0.9, [Candidate("天", 0.99)], punctuation) for n in range(5)]
    line[2] = Seen(line[2].box, score, [Candidate("々", 0.47), Candidate("", 0.29)])
    assert isinstance(weighed([line])[2], nomread.Rejected) != is_text


@pytest.mark.parametrize(("confidence", "is_text"), [(0.9, True), (0.5, False)])
def test_a_weakly_detected_title_far_from_the_text_is_kept_if_it_is_plain_to_read(confidence, is_text):
    text = [Seen(Box(0, 40 * n, 36, 40 * n + 36), 0.9, [Candidate("天", 0.99)]) for n in range(9)]
    title = [Seen(Box(400 + 40 * n, 0, 436 + 40 * n, 36), 0.55, [Candidate("地", confidence)]) for n in range(3)]
    assert [not isinstance(answer, nomread.Rejected) for answer in weighed([text, title])[9:]] == [is_text] * 3
