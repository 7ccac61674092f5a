"""`nomread evaluate` and `nomread export`."""

import json
from dataclasses import replace

import pytest
from conftest import VERSE, run, true_text

import nomread
from nomread import Box, Candidate, Glyph, Line, Page, Region
from nomread.stages.models import classifier

BOXES = [Box(10, 10 * place, 20, 10 * place + 10) for place in range(4)]


def store(stem, *places):
    """Each place is a glyph's candidates."""
    glyphs = tuple(Glyph(box, tuple(Candidate(c, 0.4) for c in own)) for box, own in zip(BOXES, places, strict=False))
    whole = Box.around(BOXES)
    nomread.save(Page("", 30, 50, (Region(whole, lines=(Line(whole, glyphs),)),)), stem, [])


@pytest.fixture
def truth(tmp_path):
    rows = [{"image": f"{name}.jpg", "columns": [{"nom": "天下為公"}], "boxes": BOXES} for name in "abc"]
    (tmp_path / "truth.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    store(tmp_path / "one/a", "天", "下", "爲", "公")
    store(tmp_path / "one/b", "夭天", "丁", "為")
    return tmp_path / "truth.jsonl"


def figures(*arguments):
    return json.loads(run("evaluate", *arguments, "--json").stdout)


def test_each_rate_forgives_its_own_kind_of_error(truth, tmp_path):
    found = figures(truth, tmp_path / "one", "--only-read", "--per-page")
    assert [found[key] * 8 for key in ("cer", "misread", "top5")] == [4, 3, 3]
    assert found["box_f1"] == round(2 * 7 / 15, 4)
    assert {name: page["cer"] for name, page in found["per_page"].items()} == {"a": 0.25, "b": 0.75}


def test_an_unread_page_is_wholly_wrong_and_named(truth, tmp_path):
    done = run("evaluate", truth, tmp_path / "one")
    assert "(8 of 12)" in done.stdout and "No result for c" in done.stderr


def test_names_that_match_nothing_are_an_error(truth, tmp_path):
    store(tmp_path / "other/page-1", "天")
    assert "has a, b, c; " in run("evaluate", truth, tmp_path / "other", status=2).stderr


def test_two_runs_are_compared_on_the_same_pages(truth, tmp_path):
    for name in "ab":
        store(tmp_path / "two" / name, *"天下為公")
    gap = figures(truth, tmp_path / "two", "--compare", tmp_path / "one", "--only-read")["difference"]["cer"]
    assert gap == {"change": -0.5, "low": -0.75, "high": -0.25, "better_pages": 2, "worse_pages": 0}


def test_only_checked_pages_are_exported_and_the_images_can_be_trained_on(own_results, tmp_path):
    assert "no page is marked as checked" in run("export", own_results, "-o", tmp_path / "set", status=2).stderr
    page = nomread.load(own_results / "synthetic-verse.nomread.json")
    nomread.save(replace(page, checked=True), own_results / "synthetic-verse", [])
    run("export", own_results, "-o", tmp_path / "set")
    lines = [path.read_text(encoding="utf-8").strip() for path in tmp_path.glob("set/lines/*.gt.txt")]
    assert sorted(lines) == sorted(line.text for line in page.all_lines) and true_text(VERSE)[:6] in lines
    crops, labels = nomread.read_glyph_folder(tmp_path / "set/glyphs")
    assert sorted(labels) == sorted(glyph.text for glyph in page.all_glyphs)
    read_again = [own[0].text for own in classifier(None).classify(crops)]
    assert sum(map(str.__eq__, labels, read_again, strict=True)) > 0.9 * len(labels)
    assert "not empty" in run("export", own_results, "-o", tmp_path / "set", status=2).stderr
