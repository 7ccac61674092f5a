"""Finding phrases in stored results."""

import json
from contextlib import closing

import pytest
from conftest import run
from hypothesis import given
from hypothesis import strategies as st

import nomread
from nomread import Box, Candidate, Glyph, Line, Page, Region
from nomread.search.index import Index


def store(folder, name, *columns, margin=None, notes=()):
    """Each column is a list of glyphs such as "為 vi 烏": character, reading and runner-up."""

    def region(lines, role):
        built = []
        for x, column in enumerate(lines):
            parts = [glyph.split() for glyph in column]
            glyphs = tuple(
                Glyph(
                    Box(90 - 10 * x, 10 * y, 99 - 10 * x, 10 * y + 9),
                    tuple(Candidate(t, 0.4) for t in (text, *others)),
                    reading,
                )
                for y, (text, reading, *others) in enumerate(parts)
            )
            built.append(Line(Box.around(glyph.box for glyph in glyphs), glyphs, x in notes))
        return [Region(Box.around(line.box for line in built), role, lines=tuple(built))] if lines else []

    nomread.save(
        Page("", 100, 100, (*region(columns, "body"), *region([margin] if margin else [], "fold"))),
        folder / name,
        ["alto"],
    )


def find(folder, query, **options):
    with closing(Index(folder)) as index:
        assert not index.update()
        return index.search(query, **options)


@pytest.fixture
def books(tmp_path):
    store(tmp_path, "a/2", ["天 thiên", "下 hạ"], ["爲 vi", "公 công", "和 hoà"], margin=["卷 quyển"])
    store(tmp_path, "a/3")
    store(tmp_path, "a/10", ["奇 kỳ", "大 đại 太", "平 bình", "々 bình"])
    store(tmp_path, "b/1", ["金 kim"])
    return tmp_path


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("下為", "下爲"),
        ("Hạ, vi", "下爲"),
        ("ha vi cong", "下爲公"),
        ("hòa kì", "和奇"),
        ("和 kỳ", "和奇"),
        ("dai", "大"),
        ("平平", "平々"),
        ("卷", "卷"),
        ("thien hạ", "天下"),
        ("thiên ha vị", "天下爲"),
        ("quyẻn", "卷"),
        ("quyen", "卷"),
        ("\u2f24平", "大平"),
        ('"天" *', "天"),
    ],
)
def test_ways_to_ask(books, query, text):
    assert [hit.text for hit in find(books, query)] == [text]


@pytest.mark.parametrize("query", ["hà vi", "下天", "太平", "平金", "和卷"])
def test_what_is_not_found(books, query):
    assert find(books, query) == []


@pytest.mark.parametrize("query", ["太平", "thái bình", "thai binh"])
def test_runners_up(books, query):
    assert [hit.text for hit in find(books, query, runners_up=True)] == ["大平"]


def test_a_word_is_found_by_other_readings_and_forms(tmp_path):
    store(tmp_path, "p", ["武 vũ", "公 công", "取 thủ", "匕 chuỷ", "賖 xa"])
    assert [len(find(tmp_path, query)) for query in ("võ công", "vo cong", "賒", "取取")] == [1, 1, 1, 0]


def test_a_phrase_is_found_across_a_note_and_within_it(tmp_path):
    store(tmp_path, "p", ["大 đại"], ["音 âm"], ["泰 thái"], ["圓 viên", "融 dung"], notes=(1, 2))
    assert [len(find(tmp_path, query)) for query in ("大圓融", "音泰", "圓融", "大音", "融音")] == [1, 1, 1, 1, 0]


def test_a_hit_says_where_it_is(books):
    (hit,) = json.loads(run("search", "公和奇", books, "--json").stdout)
    assert (hit["book"], hit["page"], hit["column"], hit["box"], hit["before"]) == (
        "a",
        "a/2",
        2,
        [80, 10, 89, 29],
        "天下爲",
    )
    assert [span["page"] for span in hit["spans"]] == ["a/2", "a/10"]
    assert "天下爲【公和奇】" in run("search", "cong hoa ki", books).stdout


def test_the_index_follows_the_files(books):
    assert find(books, "金")
    path = books / "b/1.alto.xml"
    path.write_text(path.read_text(encoding="utf-8").replace('CONTENT="金"', 'CONTENT="銀"', 1), encoding="utf-8")
    assert find(books, "銀")
    assert not find(books, "金")
    for path in books.glob("a/2.*"):
        path.unlink()
    assert not find(books, "天")
    next(books.glob(".nomread/*.sqlite")).write_bytes(b"damaged" * 1000)
    assert find(books, "奇")


@given(
    st.lists(st.text("天地", min_size=1, max_size=4), min_size=1, max_size=4), st.text("天地", min_size=1, max_size=5)
)
def test_every_occurrence_is_found_however_the_pages_break(tmp_path_factory, pages, query):
    folder, whole = tmp_path_factory.mktemp("search"), "".join(pages)
    for number, text in enumerate(pages):
        store(folder, f"p{number}", [f"{character} a" for character in text])
    assert len(find(folder, query)) == sum(whole.startswith(query, start) for start in range(len(whole)))
