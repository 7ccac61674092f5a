"""The whole job in the browser, from the start screen to a download."""

import base64
import zipfile

import pytest
from browsing import LEAF, Application
from conftest import PROSE, TRUTH, VERSE
from leaves import leaf as made_up_page
from leaves import stored
from PIL import Image

DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(content), (own) => own.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def start_screen(tmp_path, monkeypatch):
    monkeypatch.setenv("NOMREAD_HOME", str(tmp_path / "home"))
    running = Application(None)
    yield running
    running.stop()


def test_a_dropped_pdf_is_read_can_be_cancelled_and_is_resumed_after_a_restart(start_screen, new_tab, tmp_path):
    pages = [made_up_page(1), *[Image.open(PROSE)] * 39]
    pages[0].save(tmp_path / "b.pdf", save_all=True, append_images=pages[1:], resolution=150)
    tab = new_tab(start_screen.address)
    tab.page.evaluate(DROP, ["Chiếu dời đô.pdf", base64.b64encode((tmp_path / "b.pdf").read_bytes()).decode()])
    tab.click("Open")
    tab.expect(".glyph").not_to_have_count(0)
    tab.press("x")
    tab.expect("#jobs").to_contain_text("left.")
    tab("#jobs").get_by_text("Cancel").click()
    tab.expect("#jobs").to_contain_text("not been read yet")
    start_screen.stop()
    results = tmp_path / "home" / "books" / "Chiếu dời đô" / "results"
    assert len(list(results.glob("*.nomread.json"))) < len(pages)
    start_screen.start()
    tab = new_tab(start_screen.address)
    tab.click("Resume")
    tab.expect("#books").to_contain_text("Pages read: 40")
    tab.expect("#books").to_contain_text("0 / 40 pages checked")
    tab.shoot("start")
    assert sum("〓" in path.read_text(encoding="utf-8") for path in results.glob("*.txt")) == 1


def test_photographs_make_one_book_whose_bad_files_are_named_and_which_is_never_deleted(
    start_screen, new_tab, tmp_path
):
    for name in ("torn.jpg", "notes.doc"):
        (tmp_path / name).write_bytes(b"no picture")
    tab = new_tab(start_screen.address)
    tab("#files").set_input_files([VERSE, PROSE, tmp_path / "torn.jpg", tmp_path / "notes.doc"])
    tab.expect("#messages").to_contain_text("notes.doc")
    tab.expect("#books > li").to_contain_text(["Pages read: 2"])
    tab.expect("#books .job li").to_contain_text(["torn.jpg"])
    tab("#books").get_by_text("Remove").click()
    tab("#question-yes").click()
    tab.expect("#books > li").to_have_count(0)
    assert len(list((tmp_path / "home" / "removed").rglob("*.jpg"))) == 3


def test_checked_pages_teach_and_the_rest_is_read_again_around_its_corrections(tab, own_results):
    tab.click("Teach from the checked pages…")
    tab.expect("#messages").to_contain_text("Proofread a few pages first")
    tab.press("c", "PageDown", "x")
    tab.click("Teach from the checked pages…")
    tab.click("Teach and read again")
    tab.expect("#jobs").to_contain_text("Pages learnt from: 1. Read again: 3.")
    page = stored(own_results, "synthetic-prose")
    assert page.text[0] == "〓" and "glyphs.npz" in " ".join(model.name for model in page.models)


def test_an_edition_is_applied_stepped_through_and_taken_back(tab, own_results, tmp_path):
    text = "\n".join(column["reading"].capitalize() for column in TRUTH[VERSE.name])
    (tmp_path / "in.txt").write_text(text.replace("cõi", "chốn").replace("bể", "biếc"), encoding="utf-8")
    tab("#edition").set_input_files(tmp_path / "in.txt")
    tab.expect("#jobs").to_contain_text("Pages found in the edition: 1.")
    tab.expect("#pages li").to_have_count(4)
    tab.press("v")
    tab.expect("#items [aria-current]").to_contain_text("Edition: chốn")
    tab.click("The page says that too")
    tab.press("v")
    tab.expect(".glyph.selected > small").to_have_text("bể")
    tab.shoot("variants")
    tab.click("Take back the edition")
    tab.expect("#jobs").to_contain_text("has been taken back")
    assert stored(own_results, "synthetic-verse").reading.startswith("trăm năm trong chốn")


def test_the_title_and_folios_are_set_and_reach_the_downloads(tab, tmp_path):
    tab.press("x")
    tab.click("Title and folios…")
    tab("[name=title]").fill("Nam quốc: sơn hà")
    tab("[name=folio]").fill("ba")
    tab.click("Save")
    tab.expect("#details-error").to_contain_text("not a folio")
    tab("[name=folio]").fill("12a")
    tab.click("Save")
    tab.expect("#title").to_have_text("Nam quốc: sơn hà")
    tab.expect("#pages [aria-current] b").to_have_text("12a–12b")
    for label, suffix in (("Word", ".docx"), ("PDF", ".pdf"), ("HTML", ".html"), ("ALTO", ".alto.zip")):
        with tab.page.expect_download(timeout=60_000) as download:
            tab.click(label)
        assert download.value.suggested_filename == f"Nam quốc_ sơn hà{suffix}"
        download.value.save_as(tmp_path / label)
    assert (tmp_path / "PDF").read_bytes().startswith(b"%PDF") and "12a–12b" in (tmp_path / "HTML").read_text("utf-8")
    assert "〓" in zipfile.ZipFile(tmp_path / "Word").read("word/document.xml").decode()
    assert "〓" in zipfile.ZipFile(tmp_path / "ALTO").read(f"{LEAF}.alto.xml").decode()
