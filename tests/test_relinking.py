"""Results and corrections follow their scans, whatever happens to the files."""

import csv
import io
import os
import shutil
from contextlib import closing

import numpy as np
import pikepdf
import pytest
from conftest import convert_here, read_here, report, run, statuses
from leaves import correct, correct_together, leaf, make_scans, rescanned, retype, stored
from lxml import etree

import nomread
from nomread.search.index import Index

BOOK = ("alto", "txt", "pdf", "mets", "tei", "csv")


@pytest.fixture
def book(tmp_path):
    """Five pages, read into every book format, with 龜 put on the second."""
    scans, out = make_scans(tmp_path / "scans", 5), tmp_path / "out"
    read_here(scans, out, BOOK)
    correct(out, "p2")
    return scans, out


def hits(out, query="龜"):
    with closing(Index(out)) as index:
        index.update()
        return [hit.page for hit in index.search(query)]


def csv_images(path):
    rows = csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig")))
    return list(dict.fromkeys((int(row["page"]), row["image"]) for row in rows))


def assert_whole(out, title, count):
    with pikepdf.open(out / f"{title}.pdf") as pdf:
        assert len(pdf.pages) == count
    assert len(etree.parse(out / f"{title}.mets.xml").findall(".//{*}div[@TYPE='page']")) == count
    assert len(etree.parse(out / f"{title}.tei.xml").findall(".//{*}pb")) == count
    assert [number for number, _ in csv_images(out / f"{title}.csv")] == list(range(1, count + 1))
    assert len(report(out)) == count


def said(outcomes):
    assert not [outcome for outcome in outcomes if outcome.status == "failed"]
    return "\n".join(f"{outcome.source.name}: {outcome.cause}" for outcome in outcomes if outcome.cause)


def renumber(scans, first, last):
    for number in range(last, first - 1, -1):
        (scans / f"p{number}.png").rename(scans / f"p{number + 1}.png")


@pytest.mark.parametrize("moved", ["scans", "out"])
def test_a_moved_folder_is_relinked_without_reading_again(book, tmp_path, moved):
    (tmp_path / "deeper").mkdir()
    folders = dict(zip(("scans", "out"), book, strict=True))
    folders[moved] = folders[moved].rename(tmp_path / "deeper" / "moved")
    scans, out = folders.values()
    said(read_here(scans, out, BOOK))
    assert set(statuses(out).values()) == {"unchanged", "kept"}
    assert_whole(out, scans.name, 5)
    assert [path.name for path in out.glob("*.pdf")] == [f"{scans.name}.pdf"]
    assert stored(out, "p2").source == str(scans / "p2.png")
    correct(out, "p2", checked=True)
    assert "from 1 of 1 pages" in run("train", out, "-o", tmp_path / "model").stderr


@pytest.mark.parametrize("pages", [None, [range(1, 2)]])
@pytest.mark.parametrize("with_receipts", [True, False])
def test_renamed_scans_take_their_results_along(book, pages, with_receipts):
    scans, out = book
    for number in range(1, 6):
        (scans / f"p{number}.png").rename(scans / f"{number:03}.png")
    if not with_receipts:
        shutil.rmtree(out / ".nomread")
        for path in out.glob("scans.*"):
            path.unlink()
    said(read_here(scans, out, BOOK, pages=pages))
    assert_whole(out, "scans", 5)
    assert hits(out) == ["002"]
    assert {path.name.split(".")[0] for path in out.glob("[!.n]*")} == {"001", "002", "003", "004", "005", "scans"}
    assert "002.png" in (out / "002.alto.xml").read_text(encoding="utf-8")
    assert with_receipts == ("read" not in statuses(out).values())


def test_an_inserted_leaf_is_read_and_the_correction_moves_on(book):
    scans, out = book
    texts = [stored(out, f"p{number}").text for number in range(1, 6)]
    renumber(scans, 2, 5)
    leaf(9).save(scans / "p2.png")
    said(read_here(scans, out, BOOK))
    assert [name for name, status in statuses(out).items() if status == "read"] == ["p2"]
    assert [stored(out, f"p{number}").text for number in (1, 3, 4, 5, 6)] == texts
    assert hits(out) == ["p3"]
    assert_whole(out, "scans", 6)
    assert not (out / "nomread-set-aside").exists()


def test_swapped_masters_of_one_size_and_time_are_told_apart(tmp_path):
    scans, out = tmp_path / "scans", tmp_path / "out"
    scans.mkdir()
    for number in (1, 2):
        leaf(number).save(scans / f"p{number}.tif")
        os.utime(scans / f"p{number}.tif", (1e9, 1e9))
    read_here(scans, out)
    correct(out, "p1")
    for old, new in (("p1", "spare"), ("p2", "p1"), ("spare", "p2")):
        (scans / f"{old}.tif").rename(scans / f"{new}.tif")
    assert "is not the scan that p1 was read from" in convert_here(out, ["pdf"])[-1].cause
    said(read_here(scans, out))
    assert hits(out) == ["p2"]


@pytest.mark.parametrize("name", ["p2.png", "p2-again.tif"])
def test_corrections_are_carried_to_a_rescan(book, name):
    scans, out = book
    correct(out, "p2", checked=True)
    text = stored(out, "p2").text
    (scans / "p2.png").unlink()
    rescanned(leaf(2)).save(scans / name)
    assert "carried over" in said(read_here(scans, out, BOOK))
    page, (fresh,) = stored(out, name[:-4]), nomread.read(scans / name)
    assert (page.text, page.checked, page.width) == (text, True, fresh.width)
    assert np.allclose([glyph.box for glyph in page.glyphs], [glyph.box for glyph in fresh.glyphs], atol=8)
    assert_whole(out, "scans", 5)
    assert "set aside" not in said(read_here(scans, out, BOOK))


def test_a_rescan_that_shows_more_gains_that_text_and_is_no_longer_checked(tmp_path):
    scans, out = make_scans(tmp_path / "scans", 1), tmp_path / "out"
    whole = leaf(1)
    whole.crop((0, 0, whole.width - 104, whole.height)).save(scans / "p1.png")  # without its first column
    read_here(scans, out)
    correct(out, "p1", checked=True)
    text = stored(out, "p1").text
    whole.save(scans / "p1.png")
    read_here(scans, out)
    page = stored(out, "p1")
    assert (len(page.lines), page.text.partition("\n")[2], page.checked) == (3, text, False)


def test_another_page_under_the_same_name_does_not_get_the_corrections(book):
    scans, out = book
    leaf(9).save(scans / "p2.png")
    for _ in range(2):
        assert "holds corrections to p2" in said(read_here(scans, out, BOOK))
    assert hits(out) == []
    assert "龜" in next((out / "nomread-set-aside").glob("p2*.txt")).read_text(encoding="utf-8")
    leaf(2).save(scans / "p7.png")
    said(read_here(scans, out, BOOK))
    assert hits(out) == ["p7"]


def test_a_deleted_scan_leaves_the_book(book):
    scans, out = book
    for name in ("p2.png", "p4.png"):
        (scans / name).unlink()
    message = said(read_here(scans, out, ["txt"]))
    assert "p4.png: is gone" in message and "holds corrections to p2" in message
    assert_whole(out, "scans", 3)
    assert hits(out) == []
    assert "龜" in nomread.load(next((out / "nomread-set-aside").glob("p2*.json"))).text


@pytest.mark.parametrize(("remaining", "corrected_page"), [([1, 2, 3], []), ([1, 3, 4], ["b-0003"])])
def test_a_pdf_that_lost_a_page(tmp_path, remaining, corrected_page):
    def write_pdf(seeds):
        leaf(seeds[0]).save(tmp_path / "b.pdf", save_all=True, append_images=[*map(leaf, seeds[1:])], quality=95)

    out = tmp_path / "out"
    write_pdf([1, 2, 3, 4])
    read_here(tmp_path / "b.pdf", out, BOOK)
    correct(out, "b-0004")
    write_pdf(remaining)
    assert "b-0004" in said(read_here(tmp_path / "b.pdf", out, BOOK))
    assert_whole(out, "b", 3)
    assert hits(out) == corrected_page


def test_books_outside_the_run_are_left_alone(tmp_path):
    out = tmp_path / "out"
    make_scans(tmp_path / "inbox" / "a", 2)
    read_here(tmp_path / "inbox", out)
    read_here(tmp_path / "inbox" / "a", out / "another run")
    shutil.rmtree(tmp_path / "inbox" / "a")
    (tmp_path / "inbox" / "b").mkdir()
    leaf(5).save(tmp_path / "inbox" / "b" / "p1.png")
    assert "a: is gone; its results stay" in said(read_here(tmp_path / "inbox", out))
    assert list(report(out)) == ["a/p1", "a/p2", "b/p1"]
    assert (out / "another run" / "p1.txt").exists()


def test_a_renamed_book_folder_takes_its_book_files_along(tmp_path):
    out = tmp_path / "out"
    make_scans(tmp_path / "masters" / "a", 2)
    read_here(tmp_path / "masters", out, ["csv"])
    (tmp_path / "masters" / "a").rename(tmp_path / "masters" / "b")
    said(read_here(tmp_path / "masters", out, ["txt"]))
    assert [path.relative_to(out).as_posix() for path in out.rglob("*.csv")] == ["b/b.csv"]


@pytest.mark.parametrize("was_read", [True, False])
@pytest.mark.parametrize("damage", ["cut", "huge"])
def test_a_bad_scan_keeps_its_place(book, was_read, damage):
    scans, out = book
    if not was_read:
        shutil.rmtree(out)
    if damage == "cut":
        (scans / "p2.png").write_bytes((scans / "p2.png").read_bytes()[:3000])
    else:
        leaf(2).resize((900, 900)).save(scans / "p2.png")
    for _ in range(2):
        outcomes = read_here(scans, out, BOOK, limits=nomread.Limits(pixels=500_000))
        assert [outcome.source.name for outcome in outcomes if outcome.status == "failed"] == ["p2.png"]
    assert_whole(out, "scans", 5)
    assert csv_images(out / "scans.csv")[2] == (3, "p3.png")
    assert ("龜" in (out / "scans.tei.xml").read_text(encoding="utf-8")) == was_read
    leaf(2).save(scans / "p2.png")
    said(read_here(scans, out, BOOK))
    assert "could not be read" not in (out / "scans.mets.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["p2.alto.xml", "p2.nomread.json"])
def test_a_broken_result_keeps_its_place(book, name):
    scans, out = book
    retype(out / name, "<" if "xml" in name else "{", "&")
    broken = (out / name).read_bytes()
    for arguments in (["read", scans, "-o", out], ["convert", out]):
        assert name in run(*arguments, "-f", ",".join(BOOK), "-j", 1, status=1).stderr
        with pikepdf.open(out / "scans.pdf") as pdf:
            assert len(pdf.pages) == 5
    assert ("龜" in (out / "scans.csv").read_text(encoding="utf-8")) == ("xml" in name)
    assert (out / name).read_bytes() == broken


def test_the_report_covers_the_whole_folder(book):
    scans, out = book
    (scans / "locked.pdf").write_bytes(b"%PDF-1.4 and no more")
    read_here(scans, out)
    read_here(scans / "p1.png", out)
    assert list(statuses(out).values()) == ["failed", "unchanged", "kept", "unchanged", "unchanged", "unchanged"]
    assert report(out)["p5"]["characters"] == 21


@pytest.mark.skipif(os.name != "posix", reason="file names are Unicode elsewhere")
def test_a_name_that_is_not_utf_8(tmp_path):
    scans, out = make_scans(tmp_path / "scans", 2), tmp_path / "out"
    (scans / "p2.png").rename(scans / os.fsdecode(b"caf\xe9.png"))
    said(read_here(scans, out, BOOK))
    correct_together(out, "caf\\xe9", 1, "龜")
    assert "caf" in run("search", "龜", out, "--json").stdout
