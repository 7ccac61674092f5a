"""A person's corrections, from every interface, through every later reading and edit."""

import hashlib
import os
import re
import shutil
import unicodedata
from dataclasses import replace

import pytest
from conftest import ROOT, SAMPLES, convert_here, read_here, run, statuses
from hypothesis import given
from hypothesis import strategies as st
from leaves import correct, correct_together, edit, make_scans, reads_everything_as, retype, stored, with_character
from lxml import etree

import nomread
from nomread import Box, Candidate, Glyph, Line, Page, Region
from nomread.document.regions import into_regions, placed_lines
from nomread.pipeline.reading import Pipeline
from nomread.results.corrections.carrying import carry_over
from nomread.results.corrections.from_text import from_text
from nomread.results.corrections.marking import authors, mark_changes

NAME = "synthetic-leaf"


@pytest.fixture
def book(tmp_path):
    scans, out = make_scans(tmp_path / "scans", 2), tmp_path / "out"
    read_here(scans, out)
    return scans, out


def text_of(out, name):
    return stored(out, name).text.replace("\n", "")


@pytest.mark.parametrize("force", [False, True])
def test_a_correction_saved_while_the_page_is_being_read_is_kept(book, monkeypatch, force):
    (scans, out), read = book, Pipeline.read

    def read_slowly(*arguments):
        correct(out, "p1", checked=True)
        return read(*arguments)

    monkeypatch.setattr(Pipeline, "read", read_slowly)
    read_here(scans / "p1.png", out, language="lzh", force=force)
    assert (text_of(out, "p1")[1], stored(out, "p1").checked, statuses(out)["p1"]) == ("龜", True, "kept")


def test_a_page_corrected_together_is_read_again_around_the_correction(book, tmp_path):
    scans, out = book
    correct_together(out, "p1", 3, "龜")
    read_here(scans, out, **reads_everything_as(tmp_path, "天"))
    assert text_of(out, "p1") == "天天天龜" + "天" * 17
    assert stored(out, "p1").glyphs[3].reading


def test_force_reads_around_hand_edits_but_never_a_checked_page(book, tmp_path):
    scans, out = book

    def restructure(page):
        first, second, third = placed_lines(with_character(page, 8, "龜", "con rùa").regions)
        return replace(page, regions=into_regions([third, first.with_glyphs(first.line.glyphs[2:]), second]))

    edit(out, "p1", restructure)
    correct(out, "p2", checked=True)
    before, plugin = [stored(out, name) for name in ("p1", "p2")], reads_everything_as(tmp_path, "天")
    read_here(scans, out, **plugin)
    assert [stored(out, name) for name in ("p1", "p2")] == before
    run("read", scans, "-o", out, "--force", "--plugin", *plugin["plugin_files"], "-j", 1)
    page = stored(out, "p1")
    assert page.text.split() == ["天" * 7, "天" * 5, "天龜天天天天天"]
    assert [glyph.box for glyph in page.glyphs] == [glyph.box for glyph in before[0].glyphs]
    assert page.glyphs[13].reading == "con rùa"
    assert stored(out, "p2") == before[1]


def test_force_reads_unchanged_pages_again(book):
    scans, out = book
    read_here(scans, out, force=True)
    assert set(statuses(out).values()) == {"read"}


def test_saving_one_format_brings_the_others_along(book):
    out = book[1]
    nomread.save(with_character(stored(out, "p1"), 1, "龜"), out / "p1", ["txt"])
    assert all("龜" in (out / f"p1{suffix}").read_text(encoding="utf-8") for suffix in (".alto.xml", ".hocr", ".txt"))


def test_a_program_cannot_undo_a_correction_that_it_has_not_seen(book):
    out = book[1]
    loaded_earlier = stored(out, "p1")
    correct(out, "p1")
    assert nomread.save(loaded_earlier, out / "p1") == []
    nomread.save(replace(with_character(loaded_earlier, 2, "鶴"), corrected=True), out / "p1")
    assert text_of(out, "p1")[1:3] == "龜鶴"
    nomread.save(with_character(stored(out, "p1"), 1, loaded_earlier.text[1]), out / "p1")
    assert text_of(out, "p1")[:3] == loaded_earlier.text[:2] + "鶴"


@pytest.mark.parametrize(
    "as_saved",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\t", "    ").replace("\n", " \n\n"),
        lambda text: unicodedata.normalize("NFD", text).rstrip(),
        lambda text: "Trang 3\n" + text.replace("\t", "。\t").replace("\n", ".\tđã soát\n"),
        lambda text: text.replace("\t", "\n"),
    ],
)
def test_an_edited_text_file_is_taken_in(own_results, as_saved):
    path, before = own_results / f"{NAME}.txt", stored(own_results, NAME)
    text = path.read_text(encoding="utf-8").replace("南國", "南越").replace("sơn hà", "san hà")
    path.write_bytes(saved := as_saved(text).encode())
    assert NAME in run("search", "nam viet san ha", own_results, "--json").stdout
    convert_here(own_results)
    page = stored(own_results, NAME)
    assert [(glyph.text, glyph.reading) for glyph in page.all_glyphs if glyph.correction] == [
        ("越", "việt"),
        ("山", "san"),
    ]
    assert [glyph.box for glyph in page.all_glyphs] == [glyph.box for glyph in before.all_glyphs]
    assert "nam việt san hà" in (own_results / "book.csv").read_text(encoding="utf-8")
    assert path.read_bytes() == saved


def test_a_text_file_can_be_edited_again_and_changed_back(own_results):
    path = own_results / f"{NAME}.txt"
    for old, new, reading in (("南國", "南越", "việt"), ("南越", "南北", "bắc"), ("南北", "南國", "quốc")):
        retype(path, old, new)
        convert_here(own_results)
        assert stored(own_results, NAME).glyphs[1].reading == reading


def test_rows_of_a_text_file_may_be_moved_joined_and_filled_out(own_results):
    before = stored(own_results, NAME)
    first, second, third, *rest = (line.text for line in before.lines)
    page = from_text(before, "\n".join([second, first[:3] + "之" + first[3:6], third + rest[0], *rest[1:]]))
    assert page.lines[0] == before.lines[1]
    assert page.lines[1].glyphs[2].box.centre[1] < page.lines[1].glyphs[3].box.centre[1]
    assert page.lines[1].glyphs[4:] == before.lines[0].glyphs[3:6]
    assert page.lines[2].glyphs == before.lines[2].glyphs + before.lines[3].glyphs
    assert page.regions[-1] == before.regions[-1]


def test_another_pages_file_is_not_taken_in(own_results):
    before = stored(own_results, NAME)
    for suffix in (".txt", ".alto.xml"):
        shutil.copy(own_results / f"synthetic-prose{suffix}", own_results / f"{NAME}{suffix}")
    causes = " ".join(outcome.cause for outcome in convert_here(own_results))
    assert causes.count("does not seem to be the text of this page") == 2
    assert stored(own_results, NAME) == before


def test_two_files_edited_side_by_side_are_both_taken_in(own_results):
    retype(own_results / f"{NAME}.txt", "帝居", "帝之居")
    retype(own_results / f"{NAME}.alto.xml", 'g2" CONTENT="國"', 'g2" CONTENT="越"')
    convert_here(own_results)
    assert (own_results / f"{NAME}.txt").read_text(encoding="utf-8").startswith("南越山河南帝之居\t")
    assert "南國山河南帝之居" in (own_results / f"{NAME}.txt.1.bak").read_text(encoding="utf-8")


def test_a_file_from_before_a_correction_does_not_undo_it(own_results):
    path = own_results / f"{NAME}.txt"
    open_in_an_editor = path.read_text(encoding="utf-8")
    correct(own_results, NAME, 0, "北")
    edit(own_results, NAME, lambda page: replace(page, regions=into_regions(placed_lines(page.regions)[:7])))
    path.write_text(open_in_an_editor.replace("國", "越"), encoding="utf-8")
    assert any("would have undone" in outcome.cause for outcome in convert_here(own_results))
    page = stored(own_results, NAME)
    assert (page.text[:2], len(page.lines)) == ("北越", 7)
    assert path.read_text(encoding="utf-8").startswith("北越")


def through_escriptorium(alto):
    """Only the blocks under PrintSpace, a string for each line, and no languages, tags or readings."""
    tree = etree.parse(alto)
    etree.strip_elements(tree, *(f"{{*}}{tag}" for tag in ("TopMargin", "LeftMargin", "RightMargin", "BottomMargin")))
    etree.strip_elements(tree, "{*}ALTERNATIVE", "{*}Processing", "{*}ReadingOrder", "{*}Tags")
    etree.strip_attributes(tree, "LANG", "TAGREFS", "BASEDIRECTION", "WC")
    return etree.tostring(tree, encoding="unicode")


@pytest.mark.parametrize("suffix", [".alto.xml", ".xml"])
def test_what_a_format_did_not_carry_is_kept(own_results, suffix):
    before = stored(own_results, "synthetic-prose")
    exported = through_escriptorium(own_results / "synthetic-prose.columns.xml").replace("商家至", "商至")
    (own_results / f"synthetic-prose{suffix}").write_text(exported, encoding="utf-8")
    convert_here(own_results)
    page = stored(own_results, "synthetic-prose")
    assert page.all_glyphs == [glyph for glyph in before.all_glyphs if glyph.text != "家"]
    assert [(line.language, line.note) for line in page.lines] == [(line.language, line.note) for line in before.lines]
    assert page.regions[-1] == before.regions[-1] and page.regions[-1].role == "fold"


@pytest.mark.parametrize("by", ["review", "together", "text", "alto", "python"])
def test_a_repetition_mark_follows_the_character_before_it(own_results, by):
    edit(own_results, NAME, lambda page: with_character(page, 2, "々"))
    assert stored(own_results, NAME).glyphs[2].reading == "quốc"
    if by == "review":
        correct(own_results, NAME, 1, "越")
    elif by == "together":
        correct_together(own_results, NAME, 1, "越")
    elif by == "python":
        nomread.save(with_character(stored(own_results, NAME), 1, "越"), own_results / NAME)
    else:
        retype(own_results / f"{NAME}{'.txt' if by == 'text' else '.alto.xml'}", "國", "越")
        convert_here(own_results)
    assert stored(own_results, NAME).reading.startswith("nam việt việt")


def test_results_without_their_hidden_folder_are_nobodys_work(own_results, tmp_path):
    correct(own_results, "synthetic-prose")
    shutil.rmtree(own_results / ".nomread")
    assert "nothing to learn from" in run("train", own_results, "-o", tmp_path / "model", status=2).stderr
    retype(own_results / f"{NAME}.alto.xml", 'g2" CONTENT="國"', 'g2" CONTENT="国"')
    assert "from 1 of 1 pages" in run("train", own_results, "-o", tmp_path / "model").stderr
    read_here(own_results.parent / "book", own_results, language="lzh")
    assert list(statuses(own_results).values()) == ["read", "kept", "kept", "read"]
    assert not list(own_results.glob("*.bak"))


def test_a_copy_follows_its_origin_but_keeps_its_own_corrections(book, tmp_path):
    out, copy = book[1], tmp_path / "copy"
    convert_here(out, out=copy)
    correct(copy, "p1", 0, "鶴")
    correct(out, "p1", 1, "龜")
    correct(out, "p2", 1, "龜")
    for text in ("龜", "鹿"):
        correct(out, "p2", 1, text)
        convert_here(out, out=copy)
        assert (text_of(copy, "p1")[:2], text_of(copy, "p2")[1]) == ("鶴龜", text)


def test_the_record_names_its_models(book):
    scans, out = book
    taught = ROOT / "tests/stored/version-1-lessons"
    read_here(scans, out, model=taught)
    for page in (stored(out, "p1"), nomread.load(out / "p1.alto.xml")):
        models = {model.name: model.sha256 for model in page.models}
        assert (
            models["version-1-lessons/glyphs.npz"] == hashlib.sha256((taught / "glyphs.npz").read_bytes()).hexdigest()
        )
        assert {"models/segmenter.onnx", "models/features.onnx", "dictionaries/readings.npz"} < models.keys()


@pytest.fixture
def released(tmp_path):
    """What release 0.1.0 left: the verse as read, the prose corrected in review, and the leaf in its ALTO file."""
    shutil.copytree(ROOT / "tests/stored/version-1-results", tmp_path / "out")
    shutil.copytree(SAMPLES, tmp_path / "scans")
    os.utime(tmp_path / "out" / f"{NAME}.alto.xml", (2e9, 2e9))
    return tmp_path / "scans", tmp_path / "out"


@pytest.mark.parametrize("with_receipts", [True, False])
def test_released_results_open_whole_and_their_corrected_pages_stay(released, with_receipts):
    scans, out = released
    prose = stored(out, "synthetic-prose")
    if not with_receipts:
        shutil.rmtree(out / ".nomread")
    read_here(scans, out, force=True)
    assert list(statuses(out).values()) == ["kept", "kept", "read"]
    assert stored(out, "synthetic-prose").regions == prose.regions and prose.text.startswith("龜")
    assert stored(out, NAME).text.startswith("南越")


def test_released_results_follow_their_scans(released):
    scans, out = released
    for number, name in enumerate(("leaf", "prose", "verse")):
        (scans / f"synthetic-{name}.jpg").rename(scans / f"{number}.jpg")
    read_here(scans, out)
    assert [stored(out, name).text[:2] for name in "01"] == ["南越", "龜都"]
    assert not list(out.glob("synthetic*"))


def grid(texts):
    glyphs = [
        [
            Glyph(Box(90 - 10 * x, 10 * y, 99 - 10 * x, 10 * y + 9), (Candidate(t, 0.5),), "a")
            for y, t in enumerate(text)
        ]
        for x, text in enumerate(texts)
    ]
    lines = tuple(Line(Box.around(glyph.box for glyph in own), tuple(own)) for own in glyphs)
    return Page("", 100, 100, (Region(Box.around(line.box for line in lines), lines=lines),))


columns = st.lists(st.text("天地玄黃", min_size=1, max_size=5), min_size=1, max_size=5)


@given(columns, columns)
def test_any_retyped_text_comes_out_as_typed(before, after):
    assert from_text(grid(before), "\n".join(after)).text == "\n".join(after)


@given(columns, st.data())
def test_any_edit_is_marked_well_enough_to_be_made_again_on_a_new_reading(texts, data):
    page = grid(texts)
    lines = [
        placed.with_glyphs(
            replace(glyph, candidates=(Candidate("龜", 1),)) if fate == "change" else glyph
            for glyph in placed.line.glyphs
            if (fate := data.draw(st.sampled_from(["keep", "change", "delete"]))) != "delete"
        )._replace(role=data.draw(st.sampled_from(["body", "body", "fold"])))
        for placed in data.draw(st.permutations(placed_lines(page.regions)))
    ]
    edited = mark_changes(page, replace(page, regions=into_regions(lines)), "review")
    merged = carry_over(edited, onto=grid(["宇" * len(text) for text in texts]))
    assert [(placed.role, placed.line.text) for placed in placed_lines(merged.regions)] == [
        (placed.role, re.sub("[^龜]", "宇", placed.line.text)) for placed in placed_lines(edited.regions)
    ]
    assert bool(authors(edited)) == ([p[:2] for p in lines] != [p[:2] for p in placed_lines(page.regions)])
