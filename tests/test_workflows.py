"""What archives do with the results, checked with their own tools where those can be installed."""

import json
import re
import shutil
import subprocess
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote

import pikepdf
import pytest
from books import KIEU, line, page_of, region
from conftest import PROSE, VERSE, convert_here, needs_shared, program, read_here, run, snapshot, validate
from leaves import stored
from lxml import etree, html
from PIL import Image

import nomread

URL = "https://example.org/s%C3%A1ch/A.1/"
HREF = "{http://www.w3.org/1999/xlink}href"
RIGHTS = "https://creativecommons.org/publicdomain/mark/1.0/"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """Two books in folders named `tiff`, of which the first is described and online, and one multi-page file."""
    root = tmp_path_factory.mktemp("archive")
    for shelfmark in ("A.1", "A.2"):
        (folder := root / "masters" / shelfmark / "tiff").mkdir(parents=True)
        for name, sample in (("tờ 1", VERSE), ("tờ 2", PROSE)):
            Image.open(sample).save(folder / f"{name}.tif", dpi=(300, 300))
    Image.open(VERSE).save(root / "masters" / "both.tif", save_all=True, append_images=[Image.open(PROSE)])
    (root / "masters" / "nomread.toml").write_text(f'owner = "Viện <Hán> Nôm"\nrights = "{RIGHTS}"', encoding="utf-8")
    own = '\ufefftitle = "Kim Vân Kiều"\r\nshelfmark = "A.1"\r\nbase_url = "https://example.org/sách/A.1"'
    (root / "masters" / "A.1" / "nomread.toml").write_text(own, encoding="utf-8")
    read_here(root / "masters", root / "out", ("mets", "tei", "pdf", "iiif", "page", "hocr", "alto-columns"))
    return root / "out"


def test_ocr_d_accepts_mets_and_page(archive, tmp_path):
    rows = replace(region([line(*KIEU[0], 40)]), direction="right-to-left")
    nomread.save(replace(page_of(KIEU), regions=(rows,)), tmp_path / "plaque", ["page"])
    assert nomread.load(tmp_path / "plaque.page.xml").text == KIEU[0][0]
    calls = [("workspace", "-m", archive / name, "validate") for name in ("A.2/tiff/tiff.mets.xml", "both.mets.xml")]
    calls += [("validate", "page", path) for path in (archive / "both-0002.page.xml", tmp_path / "plaque.page.xml")]
    for call in calls:
        done = subprocess.run([program("ocrd"), *call], capture_output=True, encoding="utf-8", cwd=tmp_path)
        assert done.returncode == 0 and "<error>" not in done.stdout, done.stdout + done.stderr


def test_a_description_reaches_mets_tei_and_pdf_and_outlasts_the_scans(archive, tmp_path):
    first = archive / "A.1" / "tiff"
    for name in ("tiff.mets.xml", "tiff.tei.xml"):
        assert {"Kim Vân Kiều", "A.1", "Viện <Hán> Nôm", RIGHTS, URL} <= set(
            etree.parse(first / name).getroot().itertext()
        )
    with pikepdf.open(first / "tiff.pdf") as pdf:
        fields = [pdf.open_metadata()[f"dc:{name}"] for name in ("title", "source", "publisher", "rights")]
    assert fields == ["Kim Vân Kiều", "A.1", {"Viện <Hán> Nôm"}, RIGHTS]
    assert etree.parse(archive / "A.2" / "tiff" / "tiff.tei.xml").findtext(".//{*}title") == "A.2"
    shutil.copytree(first, tmp_path / "alone")
    (tmp_path / "alone" / "tiff.tei.xml").unlink()
    convert_here(tmp_path / "alone", ("tei",))
    assert RIGHTS in (tmp_path / "alone" / "tiff.tei.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "message"),
    [('titel = "x"', "did you mean 'title'"), ("shelfmark = 1", "quotation marks"), ('base_url = "a/b"', "address")],
)
def test_a_faulty_description_is_named_before_any_work(tmp_path, content, message):
    shutil.copy(VERSE, tmp_path)
    (tmp_path / "nomread.toml").write_text(content, encoding="utf-8")
    with pytest.raises(nomread.UsageError, match=f"nomread.toml.*{message}"):
        read_here(tmp_path, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def published(url, folder):
    assert url.startswith(URL)
    return folder / unquote(url.removeprefix(URL))


@needs_shared
def test_online_the_mets_has_what_the_dfg_viewer_needs(archive):
    folder = archive / "A.1" / "tiff"
    validate(folder / "tiff.mets.xml", "mets.xsd")
    mets = etree.parse(folder / "tiff.mets.xml")
    for group, kind in (("DEFAULT", "image/jpeg"), ("FULLTEXT", "text/xml")):
        files = mets.findall(f".//{{*}}fileGrp[@USE='{group}']/*")
        assert [(own.get("MIMETYPE"), own[0].get("LOCTYPE")) for own in files] == [(kind, "URL")] * 2
        assert all(published(own[0].get(HREF), folder).stat().st_size == int(own.get("SIZE")) for own in files)
    section = mets.find(f"{{*}}amdSec[@ID='{mets.find('.//{*}div[@DMDID]').get('ADMID')}']")
    assert all(section.find(f".//{{http://dfg-viewer.de/}}{tag}") is not None for tag in ("owner", "reference"))
    assert mets.findtext(".//{*}recordInfo/{*}recordIdentifier") == "A.1"


def test_each_page_of_a_file_points_at_its_own_frame(archive):
    images = etree.parse(archive / "both.mets.xml").iterfind(".//{*}fileGrp[@USE='DEFAULT']/*/*")
    assert [own.get(HREF) for own in images] == [f"file:../masters/both.tif#page={number}" for number in (1, 2)]


def test_the_iiif_manifest_is_valid_and_its_links_lead_to_files(archive):
    folder = archive / "A.1" / "tiff"
    manifest = json.loads((folder / "tiff.iiif.json").read_bytes())
    canvas = manifest["items"][0]
    assert manifest["viewingDirection"] == "right-to-left" and published(manifest["id"], folder).exists()
    image = Image.open(published(canvas["items"][0]["items"][0]["body"]["id"], folder))
    assert image.size == (canvas["width"], canvas["height"]) and published(canvas["seeAlso"][0]["id"], folder).exists()
    texts = {own["language"]: own["value"] for own in canvas["annotations"][0]["items"][0]["body"]}
    assert texts == dict(zip(("vi-Hani", "vi-Latn"), KIEU[0], strict=True))
    check = "import json, sys, iiif_prezi3; iiif_prezi3.Manifest(**json.load(sys.stdin))"
    python = Path(program("ocrd")).resolve().with_name("python")
    for path in (folder / "tiff.iiif.json", archive / "both.iiif.json"):
        subprocess.run([python, "-c", check], input=path.read_bytes(), check=True)


@pytest.mark.parametrize(("suffix", "tag", "key"), [(".alto.xml", "Page", "ID"), (".hocr", "body/*", "id")])
def test_page_identifiers_are_unique_within_a_book(archive, suffix, tag, key):
    stems = ("both-0001", "both-0002", "A.1/tiff/tờ 1", "A.1/tiff/tờ 2")
    names = {etree.parse(archive / (stem + suffix)).find(f".//{{*}}{tag}").get(key) for stem in stems}
    assert len(names) == 4 and all(re.fullmatch(r"[a-z][\w.-]*", name, re.ASCII) for name in names)


def test_escriptorium_finds_its_images(archive, tmp_path):
    assert etree.parse(archive / "A.2/tiff/tờ 1.columns.xml").findtext(".//{*}fileName") == "tờ 1.tif"
    assert Path(nomread.load(archive / "A.2/tiff/tờ 1.columns.xml").source).is_file()
    nomread.save(replace(page_of(KIEU), source=str(tmp_path / "book.pdf"), number=3), tmp_path / "p", ["alto-columns"])
    assert etree.parse(tmp_path / "p.columns.xml").findtext(".//{*}fileName") == "book.pdf_page_3.png"


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("header", "fold"),
        ("RunningTitleZone", "fold"),
        ("Marginalia:2", "headnote"),
        ("heading", "body"),
        ("Main", "body"),
    ],
)
def test_a_role_that_an_editor_gives_in_custom_is_kept(archive, tmp_path, name, role):
    text = (archive / "both-0001.page.xml").read_text(encoding="utf-8")
    exported = text.replace('type="header"', f'custom="readingOrder {{index:1;}} structure {{type:{name};}}"')
    (tmp_path / "p.xml").write_text(exported, encoding="utf-8")
    assert exported != text and nomread.load(tmp_path / "p.xml").regions[-1].role == role


def test_the_date_is_that_of_the_reading_whenever_files_are_made(own_results, monkeypatch):
    before = snapshot(own_results)
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    for name in ("synthetic-verse.page.xml", "synthetic-verse.alto.xml", "book.mets.xml"):
        assert b"2027-01-15" in before[name]
        (own_results / name).unlink()
    convert_here(own_results, ("page", "mets"))
    assert snapshot(own_results) == before
    days = {datetime.now(UTC).date().isoformat()}
    processed = next(nomread.read(VERSE)).processed
    assert processed in days | {datetime.now(UTC).date().isoformat()}


def test_triage_ranks_failures_and_warnings_first(own_results):
    (own_results.parent / "book" / "<b>torn.pdf").write_bytes(b"%PDF")
    read_here(own_results.parent / "book", own_results, ("txt",))
    nomread.save(
        replace(stored(own_results, "synthetic-verse"), warnings=("set aside: seal",)), own_results / "synthetic-verse"
    )
    nomread.save(replace(stored(own_results, "synthetic-prose"), checked=True), own_results / "synthetic-prose")
    run("triage", own_results)
    report = html.parse(own_results / "nomread-triage.html")
    assert report.xpath("//table[@id='pages']/tr/td[1]/text()") == ["synthetic-verse", "synthetic-leaf"]
    assert len(report.xpath("//img[starts-with(@src, 'data:image/jpeg')]")) == 2
    assert "<b>torn" in report.xpath("//td/text()")
