"""A proofreader's actions: whole or not at all, and undone without harm to anyone else's."""

import shutil
from dataclasses import replace

import pytest
from conftest import PROSE, VERSE, error_rate, read_here, snapshot, true_text
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from leaves import as_character, make_scans, stored
from PIL import Image
from proofreader import Proofreader

import nomread
from nomread import Box, Glyph
from nomread.document.errors import OutputError
from nomread.document.regions import map_glyphs
from nomread.results.store import StoredPage

LEAF, POEM = "synthetic-leaf", "synthetic-verse"


@pytest.fixture(scope="module")
def three_pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    read_here(make_scans(folder / "scans", 3), folder / "out", formats=("alto", "txt"))
    return folder


@pytest.fixture
def out(three_pages, tmp_path):
    return shutil.copytree(three_pages, tmp_path / "copy") / "out"


@pytest.fixture
def user(out):
    with Proofreader(out) as own:
        yield own


@pytest.fixture
def reader(own_results):
    with Proofreader(own_results) as own:
        yield own


def lines(folder, name="p1"):
    return stored(folder, name).text.split("\n")


ACTIONS = [
    {"kind": "choose", "text": "龜"},
    {"kind": "readAs", "reading": "Rùa,"},
    {"kind": "resize", "box": [5, 5, 30, 30]},
    *({"kind": kind} for kind in ("delete", "splitLine", "joinLines", "deleteLine")),
    *({"kind": kind, "step": step} for kind in ("moveLine", "moveGlyph") for step in (-1, 1)),
    *({"kind": "setKind", "to": to} for to in ("text", "note", "margin", "gloss")),
]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 20)), max_size=5))
def test_any_actions_are_undone_without_a_trace_and_redone_exactly(out, user, steps):
    before = snapshot(out)
    for action, place in steps:
        if count := len(user.glyphs("p1")):
            assert user.send("p1", place=place % count, **action).status_code in (200, 400)
    after, undone = snapshot(out), 0
    while "undo" in user.page("p1")["ways"]:
        user.act("p1", "undo")
        undone += 1
    assert snapshot(out) == before
    for way, expected in (("redo", after), ("undo", before)):
        for _ in range(undone):
            user.act("p1", way)
        assert snapshot(out) == expected


def test_an_action_finds_its_glyph_wherever_that_has_moved_and_never_hits_another(out, user):
    fourth, text = user.target("p1", 3), lines(out)[0]
    user.act("p1", "delete", 0)
    user.act("p1", "delete", glyph=fourth)
    assert user.send("p1", "delete", glyph=fourth).status_code == 409
    seen = user.target("p1", 0)
    user.act("p1", "choose", 0, text="龜")
    assert user.send("p1", "readAs", glyph=seen, reading="a").status_code == 409
    assert lines(out)[0] == "龜" + text[2] + text[4:]


def test_a_request_that_comes_twice_is_done_once(out, user):
    text, first = lines(out)[0], user.target("p1", 0)
    for _ in range(2):
        user.act("p1", "moveGlyph", glyph=first, step=1, request="same")
    assert lines(out)[0] == text[1] + text[0] + text[2:]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        *(({"kind": "choose", "text": text}, "notACharacter") for text in ("?", "0", "天地", "a", "\0", "")),
        *(({"kind": "readAs", "reading": text}, "notASyllable") for text in ("hai ba", "123", "a1", "天", "=a")),
        ({"kind": "resize", "box": [-50, -50, 1, 1]}, "boxTooSmall"),
    ],
)
def test_typed_input_is_checked(out, user, action, code):
    before = snapshot(out)
    assert user.send("p1", place=0, **action).json["code"] == code
    assert snapshot(out) == before


def test_the_geta_mark_a_radical_and_a_decomposed_reading_are_taken(out, user):
    user.act("p1", "choose", 0, text="〓")
    user.act("p1", "choose", 1, text="⼈", reading="ngu\u031bo\u031b\u0300i")
    assert [(glyph.text, glyph.reading) for glyph in stored(out, "p1").glyphs[:2]] == [("〓", ""), ("人", "người")]


EVERY_PAGE = [("p1", 0), ("p2", 0), ("p3", 0)]


def firsts(out):
    return [lines(out, name)[0][0] for name, _ in EVERY_PAGE]


def test_a_batch_with_a_changed_or_confirmed_place_is_refused_whole(out, user):
    user.act("p3", "readAs", 0, reading="rùa")
    before = snapshot(out)
    assert user.together("龜", EVERY_PAGE).status_code == 409
    assert snapshot(out) == before


def fail_at_the_second_page(monkeypatch, error):
    save = StoredPage.save

    def failing(self, *arguments, **options):
        if self.files.stem.name == "p2":
            error()
        save(self, *arguments, **options)

    monkeypatch.setattr(StoredPage, "save", failing)


def test_a_batch_that_cannot_be_written_leaves_nothing(out, user, monkeypatch):
    def disk_full():
        raise OutputError("cannot write")

    before = snapshot(out)
    fail_at_the_second_page(monkeypatch, disk_full)
    assert user.together("龜", EVERY_PAGE).json["code"] == "cannotWrite"
    assert snapshot(out) == before and user.page("p1")["ways"] == []


def test_a_batch_that_a_kill_interrupts_is_finished_at_the_next_start_and_can_be_undone(
    out, user, monkeypatch, tmp_path
):
    before, killed = firsts(out), tmp_path / "killed"
    fail_at_the_second_page(monkeypatch, lambda: killed.exists() or shutil.copytree(out, killed))
    user.together("龜", EVERY_PAGE)
    assert firsts(killed) == ["龜", *before[1:]]
    with Proofreader(killed) as again:
        again.page("p1")
        assert firsts(killed) == ["龜"] * 3
        again.act("p1", "undo")
    assert firsts(killed) == before


def test_undoing_keeps_another_tabs_edits(out, user):
    other, before = Proofreader(library=user.library, author="other"), firsts(out)
    user.together("龜", EVERY_PAGE)
    user.act("p1", "deleteLine", 20)
    other.act("p2", "choose", 0, text="鶴")
    other.act("p1", "choose", 1, text="鹿")
    user.act("p1", "undo")
    assert user.act("p1", "undo")["kept"] == 1
    assert firsts(out) == [before[0], "鶴", before[2]]
    assert (lines(out)[0][1], len(lines(out))) == ("鹿", 3)
    user.act("p3", "delete", 0)
    other.act("p3", "delete", 0)
    assert user.send("p3", "undo").json["code"] == "stepOvertaken" and len(lines(out, "p3")[0]) == 5


@pytest.mark.parametrize("name", [LEAF, POEM, "synthetic-prose"])
def test_every_line_comes_back_from_the_margin_to_its_own_place(own_results, reader, name):
    before = [(line.text, line.note) for line in stored(own_results, name).lines]
    for line in reader.page(name)["lines"][: len(before)]:
        glyph = {"id": line["glyphs"][0]["id"]}
        reader.act(name, "setKind", glyph=glyph, to="margin")
        assert len(stored(own_results, name).lines) == len(before) - 1
        reader.act(name, "setKind", glyph=glyph, to="text")
        assert [(own.text, own.note) for own in stored(own_results, name).lines] == before


def test_a_line_comes_back_to_the_place_that_a_person_gave_it(out, user):
    user.act("p1", "moveLine", 0, step=1)
    text, glyph = lines(out), user.target("p1", 7)
    for to in ("margin", "text"):
        user.act("p1", "setKind", glyph=glyph, to=to)
    assert lines(out) == text


def test_lines_are_split_and_joined_and_a_character_moves_between_them(out, user):
    first, second, third = lines(out)
    user.act("p1", "splitLine", 3)
    user.act("p1", "joinLines", 3)
    user.act("p1", "moveGlyph", 2, step=1)
    user.act("p1", "moveLine", 20, step=-1)
    assert lines(out) == [first[:2], third, first[2:] + second]


def test_a_drawn_box_amid_the_text_does_not_join_the_headnote_above_it(out, user):
    text, box = lines(out), user.glyphs("p1")[8]["box"]
    user.act("p1", "splitLine", 8)
    user.act("p1", "setKind", 7, to="headnote")
    user.act("p1", "delete", 7)
    user.act("p1", "addBox", box=box)
    assert lines(out) == [text[0], text[1][1:], text[2]]


def test_a_drawn_column_is_read_and_put_in_its_place(out, user):
    text, box = lines(out), stored(out, "p1").lines[1].box.widened(6)
    user.act("p1", "deleteLine", 7)
    user.act("p1", "addLine", box=box)
    assert lines(out) == text and all(glyph.reading and not glyph.is_confirmed for glyph in stored(out, "p1").glyphs)
    user.act("p1", "choose", 8, text="龜")
    user.act("p1", "addLine", box=box)
    assert lines(out) == [text[0], text[1][0] + "龜" + text[1][2:], text[2]]
    assert user.send("p1", "addLine", box=[0, 0, 20, 30]).json["code"] == "nothingThere"


def test_what_was_set_aside_is_restored(out, user):
    page = stored(out, "p1")
    mark, sealed = page.glyphs[2], page.glyphs[8:11]
    aside = replace(mark, rejected="not a character"), Glyph(Box.around(own.box for own in sealed), rejected="seal")
    kept = [replace(line, glyphs=tuple(g for g in line.glyphs if g not in (mark, *sealed))) for line in page.lines]
    nomread.save(replace(page, regions=(replace(page.regions[0], lines=tuple(kept)),), rejected=aside), out / "p1")
    for own in user.page("p1")["aside"]:
        user.act("p1", "restore", aside=own["id"])
    assert (stored(out, "p1").text, stored(out, "p1").rejected) == (page.text, ())


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_turned_page_is_read_that_way_up_from_then_on(tmp_path, mirrored):
    scan, out = Image.open(VERSE).rotate(90, expand=True), tmp_path / "out"
    (scan.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if mirrored else scan).save(tmp_path / "p.png")
    read_here(tmp_path / "p.png", out)
    with Proofreader(out) as user:
        user.act("p", "turn", clockwise=1)
        wrong_way = user.page("p")["toUpright"]
        read_here(tmp_path / "p.png", out, force=True)
        assert user.page("p")["toUpright"] == wrong_way and error_rate(true_text(VERSE), stored(out, "p")) > 0.5
        user.act("p", "turn", clockwise=-1)
    assert error_rate(true_text(VERSE), stored(out, "p")) < 0.1


def test_only_what_looks_like_the_corrected_glyph_is_ticked(tmp_path):
    """Each page has three 徙 misread as 之, beside real ones."""
    (scans := tmp_path / "scans").mkdir()
    for name in "ab":
        Image.open(PROSE).rotate(name == "b", Image.Resampling.BICUBIC, fillcolor="white").save(scans / f"{name}.png")
    read_here(scans, out := tmp_path / "out")
    misread = [place for place, glyph in enumerate(stored(out, "a").glyphs) if glyph.text == "徙"]
    for name in "ab":
        planted = map_glyphs(stored(out, name), lambda own: as_character(own, "之", "chi") if own.text == "徙" else own)
        nomread.save(planted, out / name)
    with Proofreader(out) as user:

        def compared(place):
            about = {"page": "a", "glyph": user.target("a", place)["id"]}
            return user.get("compare", on=user.get("similar", **about)["pages"], **about)

        def ticked(place):
            return [own["page"] for own in compared(place) if own["ticked"]]

        assert len(misread) == 3 and ticked(misread[0]) == []
        user.act("a", "choose", misread[0], text="徙")
        assert ticked(misread[0]) == ["a", "a", "b", "b", "b"] and len(compared(misread[0])) > 5
        user.act("a", "readAs", misread[1], reading="tỷ")
        user.act("b", "check", checked=True)
        assert ticked(misread[0]) == ["a"]


def test_edits_from_two_tools_are_both_kept(own_results, reader):
    alto = own_results / "synthetic-leaf.alto.xml"
    edited = alto.read_text(encoding="utf-8").replace('g2" CONTENT="國"', 'g2" CONTENT="越"', 1)
    alto.write_text(edited, encoding="utf-8")
    reader.act(LEAF, "choose", 0, text="北")
    assert nomread.load(alto).text.startswith("北越")
    assert (own_results / "synthetic-leaf.alto.xml.1.bak").read_text(encoding="utf-8") == edited
