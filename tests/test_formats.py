"""Each output format, through the tools that consume it."""

import csv
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest
from conftest import ROOT, needs_shared, program, run, validate
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree, html

import nomread
from nomread import Book, Box, Candidate, Glyph, Line, Page, Region, Result
from nomread.document.regions import map_glyphs
from nomread.formats import alto, hocr, importing, page_xml, record, tables

NAMES = ["blank", "synthetic-leaf", "synthetic-prose", "synthetic-verse"]


def tool(name, *arguments):
    script = Path(sysconfig.get_path("scripts"), name)
    done = subprocess.run(
        [sys.executable, script, *arguments],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def awkward_page():
    texts = ["<", "&", "及\U00016ff1", "\U000f0778", "〓"]
    glyphs = tuple(
        Glyph(Box(5, 10 * n, 15, 10 * n + 9), (Candidate(t, 0.5), Candidate("乃", 0.25)), '"<b>' * (n % 2), n == 1)
        for n, t in enumerate(texts)
    )
    box = Box.around(glyph.box for glyph in glyphs)
    regions = tuple(
        Region(box, role, "vertical", (Line(box, glyphs, role == "body", "lzh"),))
        for role in ("body", "headnote", "fold")
    )
    return Page('a&b; "c".jpg', 100, 100, regions)


@needs_shared
@pytest.mark.parametrize(
    ("pattern", "schema"),
    [
        ("*.alto.xml", "alto-4-4.xsd"),
        ("*.columns.xml", "alto-4-4.xsd"),
        ("*.page.xml", "pagecontent.xsd"),
        ("*.mets.xml", "mets.xsd"),
    ],
)
def test_schemas(own_results, pattern, schema):
    nomread.save(awkward_page(), own_results / "awkward", ["alto", "alto-columns", "page"])
    paths = list(own_results.glob(pattern))
    assert paths
    for path in paths:
        validate(path, schema)


@pytest.mark.parametrize(
    "name", ["synthetic-prose.alto.xml", "synthetic-prose.page.xml", "book.mets.xml", "book.tei.xml"]
)
def test_no_reference_dangles(results, name):
    tree = etree.parse(results / name)
    references = tree.xpath("//@REF|//@TAGREFS|//@regionRef|//@FILEID|//@DMDID|//@facs|//@*[local-name()='to']")
    assert references
    assert {target.lstrip("#") for value in references for target in value.split()} <= set(
        tree.xpath("//@ID|//@id|//@xml:id")
    )


def test_alto_keeps_margins_apart_and_names_each_stage(results):
    tree, page = etree.parse(results / "synthetic-leaf.alto.xml"), nomread.load(results / "synthetic-leaf.nomread.json")
    assert [s.get("CONTENT") for s in tree.iterfind(".//{*}PrintSpace//{*}String")] == [
        glyph.text for glyph in page.glyphs
    ]
    assert tree.xpath("//*[contains(local-name(), 'Margin')]//*[local-name()='String']")
    assert "gann" in [e.text for e in tree.iterfind(".//{*}softwareName")]
    assert (results / tree.findtext(".//{*}fileName")).is_file()


@pytest.mark.parametrize("name", NAMES)
def test_hocr_tools_accept_the_hocr(results, name):
    path = results / f"{name}.hocr"
    checks = tool("hocr-check", path)
    assert "ok 1" in checks and "not ok" not in checks
    found = "".join(tool("hocr-text", "-f", path).split())
    assert found.startswith(nomread.load(results / f"{name}.nomread.json").text.replace("\n", ""))
    assert bool(found) == (name != "blank")


def test_dinglehopper_reads_alto_and_page_alike(results, tmp_path):
    page = nomread.load(results / "synthetic-verse.nomread.json")
    nomread.save(replace(page, regions=page.regions[:1]), tmp_path / "p", ["page", "alto-columns"])
    subprocess.run(
        [program("dinglehopper"), tmp_path / "p.page.xml", tmp_path / "p.columns.xml", "r", tmp_path],
        check=True,
    )
    found = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))
    assert found["cer"] == 0 and found["n_characters"] > 70


def test_text_stays_text():
    result = Result(awkward_page(), Path("p"), None)
    words = html.fromstring(hocr.render(result)).find_class("ocrx_word")
    assert [word.text for word in words[:2]] == ["<", "&"] and words[1].get("data-reading") == '"<b>'
    assert b'TAGREFS="private-use"' in alto.render(result) and b'"private_use": true' in record.render(result)


@pytest.mark.parametrize("writer", [alto, page_xml])
def test_xml_comes_back_whole(results, tmp_path, writer):
    for page in (awkward_page(), nomread.load(results / "synthetic-prose.nomread.json")):
        (tmp_path / "p.xml").write_bytes(writer.render(Result(page, tmp_path / "p", None)))
        # Only the record says how sure a reading is, and only from there does punctuation come back.
        expected = map_glyphs(
            page, lambda glyph: replace(glyph, reading_confidence=None, reading_runners_up=(), punctuation="")
        )
        assert importing.parse(tmp_path / "p.xml").regions == expected.regions


@given(st.text(st.characters(), max_size=8), st.floats(0, 1))
def test_the_record_is_lossless(tmp_path_factory, name, confidence):
    box = Box(0, 1, 2, 3)
    page = Page(
        name, 5, 5, (Region(box, lines=(Line(box, (Glyph(box, (Candidate('{"box"', confidence),), "à"),)),)),), 3, 1.5
    )
    path = tmp_path_factory.getbasetemp() / "p.nomread.json"
    path.write_bytes(record.render(Result(page, path, None)))
    assert record.parse(path) == page


def test_a_version_1_record_opens():
    page = nomread.load(ROOT / "tests/stored/version-1.nomread.json")
    assert (page.text, page.reading, page.number, page.glyphs[1].candidates[1]) == ("𠊛些", "người ta", 3, ("此", 0.25))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": "nomread-page", "version": 99}', "newer nomread"),
        ("{", "damaged"),
        ('{"format": "nomread-page", "version": 1}', "damaged record: source"),
    ],
)
def test_a_bad_record_is_named(tmp_path, content, cause):
    (tmp_path / "p.nomread.json").write_text(content, encoding="utf-8")
    with pytest.raises(nomread.InputError, match=rf"p\.nomread\.json.*{cause}"):
        nomread.load(tmp_path / "p.nomread.json")


def test_entities_are_refused(tmp_path):
    (tmp_path / "secret").write_text("secret", encoding="utf-8")
    (tmp_path / "p.xml").write_text(
        '<!DOCTYPE alto [<!ENTITY e SYSTEM "secret">]><alto><Page>&e;</Page></alto>', encoding="utf-8"
    )
    with pytest.raises(nomread.InputError, match="entities"):
        nomread.load(tmp_path / "p.xml")


def test_text_has_each_reading_beside_its_column(results):
    first = (results / "synthetic-verse.txt").read_text(encoding="utf-8").splitlines()[0]
    assert first.split("\t")[1] == "trăm năm trong cõi người ta"


def test_csv_opens_in_a_spreadsheet(results, tmp_path):
    data = (results / "book.csv").read_bytes()
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert data.startswith(b"\xef\xbb\xbf") and rows[0]["text"] == "南國山河南帝居"
    page = replace(awkward_page(), source="=1+1.jpg")
    tables.write_columns(Book("b", tmp_path, lambda: iter([Result(page, tmp_path / "p", None)])), tmp_path / "b.csv")
    assert "\n'=1+1.jpg," in (tmp_path / "b.csv").read_text(encoding="utf-8")


def test_mets_checksums_match_the_files(results):
    files = etree.parse(results / "book.mets.xml").findall(".//{*}file")
    assert len(files) == 2 * len(NAMES)
    for entry in files:
        path = results / unquote(entry[0].get("{http://www.w3.org/1999/xlink}href"))
        assert hashlib.sha256(path.read_bytes()).hexdigest() == entry.get("CHECKSUM")


def test_tei_holds_every_line(results):
    tree = etree.parse(results / "book.tei.xml")
    assert len(tree.findall(".//{*}surface")) == len(NAMES)
    lines = ["".join(line.itertext()) for line in tree.iterfind(".//{*}orig")]
    assert {line.text for line in nomread.load(results / "synthetic-verse.nomread.json").lines} <= set(lines)


def test_convert_gives_the_same_files_without_the_images(own_results):
    before = {
        path: path.read_bytes() for pattern in ("*.hocr", "*.page.xml", "*.csv") for path in own_results.glob(pattern)
    }
    shutil.rmtree(own_results.parent / "book")
    for path in before:
        path.unlink()
    run("convert", own_results, "-f", "hocr,page,csv")
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize(
    ("suffix", "old", "new"),
    [
        (".alto.xml", 'g2" CONTENT="國"', 'g2" CONTENT="越"'),
        (".columns.xml", "南國山河南帝居", "南越山河南帝居"),
        (".page.xml", "<Unicode>南國山河南帝居<", "<Unicode>南越山河南帝居<"),
        (".nomread.json", '"quốc"', '"việt"'),
    ],
)
def test_corrections_reach_the_other_formats(own_results, suffix, old, new):
    path = own_results / f"synthetic-leaf{suffix}"
    edited = path.read_text(encoding="utf-8").replace(old, new, 1)
    path.write_text(edited, encoding="utf-8")
    run("convert", own_results, "-f", "txt,csv", "-j", 1)
    assert "\tnam việt sơn hà" in (own_results / "synthetic-leaf.txt").read_text(encoding="utf-8")
    assert "nam việt sơn hà" in (own_results / "book.csv").read_text(encoding="utf-8")
    assert path.read_text(encoding="utf-8") == edited


def test_alto_from_another_tool_is_transliterated(tmp_path):
    (tmp_path / "p1.xml").write_text(
        '<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Layout><Page WIDTH="50" HEIGHT="200"><PrintSpace>'
        '<TextBlock><TextLine><Shape><Polygon POINTS="0 0 40 0 40 160 0 160"/></Shape><String CONTENT="天 下 太 平"/>'
        "</TextLine></TextBlock></PrintSpace></Page></Layout></alto>",
        encoding="utf-8",
    )
    run("convert", tmp_path, "-f", "txt")
    assert (tmp_path / "p1.txt").read_text(encoding="utf-8") == "天下太平\tthiên hạ thái bình\n"
    assert nomread.load(tmp_path / "p1.nomread.json").glyphs[1].box == (0, 40, 40, 80)
