"""Proofreading: the server's guards, and the whole flow in a browser."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import IN_CI, command, optional, run, statuses
from werkzeug.test import Client

import nomread
from nomread.review.proofreading import Proofreading
from nomread.review.secret import BehindSecret
from nomread.review.server import create_app

LEAF = {"page": "synthetic-leaf"}


@pytest.fixture
def client(own_results):
    return create_app(Proofreading(own_results, nomread.Settings())).test_client()


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/api/pages", {}, 200),
        ("/api/pages", {"Host": "other.example"}, 400),
        ("/api/pages", {"Origin": "http://other.example"}, 403),
        ("/api/pages", {"Origin": "http://localhost:1"}, 403),
        ("/api/scan?page=synthetic-leaf", {"Sec-Fetch-Site": "cross-site"}, 403),
        ("/api/scan?page=../book/blank", {}, 404),
        ("/static/../server.py", {}, 404),
        ("/font", {}, 404),
    ],
)
def test_only_our_own_page_is_served(client, path, headers, status):
    assert client.get(path, headers=headers).status_code == status


def test_nothing_is_served_without_the_secret(own_results):
    guarded = BehindSecret(create_app(Proofreading(own_results, nomread.Settings())))
    client, wrong = Client(guarded), f"/{'x' * (len(guarded.path) - 2)}/"
    for prefix in ("/", "//", wrong, "/é/", guarded.path[:-2] + "/"):
        for path in ("", "api/pages", "api/scan?page=synthetic-leaf", "static/main.js"):
            assert client.get(prefix + path).status_code == 403
        assert client.put(f"{prefix}api/page", query_string=LEAF, json={}).status_code == 403
    assert client.get(f"{guarded.path}api/pages").status_code == 200
    assert BehindSecret(None).path != guarded.path
    ticket = guarded.one_time_path()
    assert client.get(ticket).location == guarded.path
    assert client.get(ticket).status_code == 403


def first_glyph(sent):
    return sent["page"]["regions"][0]["lines"][0]["glyphs"][0]


def test_a_save_cannot_redirect_the_scan_or_store_nonsense(client, own_results):
    sent = client.get("/api/page", query_string=LEAF).json
    first_glyph(sent)["candidates"] = [["\0", 1]]
    assert client.put("/api/page", query_string=LEAF, json=sent).status_code == 400
    first_glyph(sent)["candidates"], sent["page"]["source"] = [["北", 1]], "../book/blank.png"
    assert client.put("/api/page", query_string=LEAF, json=sent).json["page"]["source"] == "../book/synthetic-leaf.jpg"
    assert client.put("/api/page", query_string=LEAF, json=sent).status_code == 409


def test_edits_from_two_tools_are_both_kept(client, own_results):
    alto = own_results / "synthetic-leaf.alto.xml"
    edited = alto.read_text(encoding="utf-8").replace('g2" CONTENT="國"', 'g2" CONTENT="越"', 1)
    alto.write_text(edited, encoding="utf-8")
    sent = client.get("/api/page", query_string=LEAF).json
    first_glyph(sent)["candidates"] = [["北", 1]]
    client.put("/api/page", query_string=LEAF, json=sent)
    assert nomread.load(alto).text.startswith("北越")
    assert (own_results / "synthetic-leaf.alto.xml.1.bak").read_text(encoding="utf-8") == edited


@pytest.fixture
def browser():
    program = shutil.which("chromium")
    if not program and not IN_CI:
        pytest.skip("chromium is not installed")
    optional("playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=program, args=flags).new_context(
            viewport={"width": 1400, "height": 860}
        )


@pytest.fixture
def server(own_results):
    page = nomread.load(own_results / "synthetic-leaf.nomread.json")
    # Plant three misreadings of 如 as 加, one of them on record as doubtful.
    path = own_results / "synthetic-leaf.nomread.json"
    text = re.sub(
        r'\[\["如", [\d.]+\].*?\], "reading": "như"',
        '[["加", 0.9], ["如", 0.1]], "reading": "gia"',
        path.read_text(encoding="utf-8"),
    )
    text = re.sub(r'(\[\["[^加]", )0\.[0-6]\d*', r"\g<1>0.8", text).replace('"加", 0.9', '"加", 0.5', 1)
    # Only the reading of 河 is in doubt.
    text = re.sub(r'"reading_confidence": [\d.]+', '"reading_confidence": 0.9', text)
    doubt = '"reading": "hà", "reading_confidence": 0.6, "reading_runners_up": [["hả", 0.3]]'
    text = re.sub(r'(?<=\]\], )"reading": "hà"[^}]*', doubt, text, count=1)
    path.write_text(text, encoding="utf-8")
    assert page.text.count("如") == 3
    with subprocess.Popen(
        command("review", own_results, "--no-browser"), stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield process, re.search(r"http://127\.0\.0\.1:\d+/\S+", process.stderr.readline())[0]
        process.kill()


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")
def test_the_whole_flow_in_a_browser(browser, server, own_results):
    from playwright.sync_api import expect

    (process, address), tab, problems = server, browser.new_page(), []
    tab.on("pageerror", lambda error: problems.append(error))
    tab.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))
    tab.goto(f"{address}#synthetic-leaf")
    reading, frames = tab.locator(".glyph.selected > small"), tab.locator("#boxes rect")
    expect(reading).to_have_text("nam")
    count = frames.count()

    def saved(*keys, action=None, path="page"):
        """Press keys, and give the page as the ALTO file then has it."""
        with tab.expect_response(lambda response: response.request.method != "GET" and f"/api/{path}" in response.url):
            for key in keys:
                tab.keyboard.press(key)
            if action:
                action()
        tab.evaluate("import('./static/store.js').then((store) => store.inTurn(() => {}))")
        return nomread.load(own_results / "synthetic-leaf.alto.xml")

    def shoot(name):
        if folder := os.environ.get("NOMREAD_SCREENSHOTS"):
            tab.screenshot(path=Path(folder, f"{name}.png"))

    # A doubtful reading is a stop too. Its runners-up are on offer, and 1 confirms it.
    tab.keyboard.press("n")
    expect(reading).to_have_text("hà")
    assert saved(action=tab.locator("#readings button").first.click).glyphs[3].reading == "hả"
    saved("u")
    expect(reading).to_have_class("unsure")
    saved("1")
    expect(tab.locator(".glyph.selected")).not_to_have_class(re.compile("doubtful"))

    # Jump to the doubtful character and pick its second candidate; then correct its like together, and undo that.
    assert saved("n", "2").lines[2].reading.startswith("như hà")
    tab.keyboard.press("s")
    expect(tab.locator("#similar-list :checked")).to_have_count(2)
    shoot("similar")
    assert saved(action=tab.locator("#similar-apply").click, path="correct").text.count("如") == 3
    assert saved("u", path="correct").text.count("加") == 2

    # The scan and the text select each other. A typed syllable offers the most alike character first.
    frames.nth(2).click()
    expect(reading).to_have_text("sơn")
    assert saved("t", action=lambda: (tab.keyboard.insert_text("𠊛"), tab.keyboard.press("Enter"))).text[2] == "𠊛"
    assert saved("t", "s", "o", "n", "Enter").text[2] == "山"
    assert saved("r", "s", "a", "n", "Enter").glyphs[2].reading == "san"

    # Boxes and order.
    before = saved("Shift+ArrowRight")
    place = frames.nth(2).bounding_box()
    assert saved("Delete").text[2] == "河"
    expect(frames).to_have_count(count - 1)
    tab.keyboard.press("a")
    tab.mouse.move(place["x"], place["y"])
    tab.mouse.down()
    tab.mouse.move(place["x"] + place["width"], place["y"] + place["height"])
    assert saved(action=tab.mouse.up).text == before.text
    assert saved("]").lines[1].text == before.lines[0].text
    assert saved("Control+z").text == before.text
    assert len(saved("m").lines) == len(before.lines) - 1
    saved("u")

    # A second tab that has not seen an edit cannot overwrite it.
    other = browser.new_page()
    other.goto(f"{address}#synthetic-leaf")
    expect(other.locator(".glyph.selected")).to_be_visible()
    saved("c")
    expect(tab.locator("#progress-text")).to_have_text("1 / 4 pages checked")
    other.keyboard.press("Delete")
    expect(other.locator("#notice")).to_contain_text("changed elsewhere")

    # A character that no font has is shown as it is on the scan, and the shipped font has the rest.
    tab.locator(".glyph").first.click()
    saved("t", action=lambda: (tab.keyboard.insert_text("\U000f0778"), tab.keyboard.press("Enter")))
    expect(tab.locator(".glyph .pictured")).to_have_count(1)
    expect(tab.locator(".glyph.selected .pictured")).not_to_have_js_property("naturalWidth", 0)
    shoot("missing-font")

    tab.keyboard.press("/")
    tab.keyboard.type("tai chu menh\n")
    expect(tab.locator("#boxes .hit")).to_have_count(1)
    expect(reading).to_have_text("tài")
    shoot("review")
    tab.get_by_role("button", name="Tiếng Việt").click()
    expect(tab.get_by_role("button", name="Hoàn tác")).to_be_visible()
    assert problems == []

    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0
    for name in ("synthetic-leaf.hocr", "synthetic-leaf.txt", "book.csv"):
        assert "\U000f0778" in (own_results / name).read_text(encoding="utf-8")
    run("read", own_results.parent / "book", "-o", own_results, "--language", "han")
    assert statuses(own_results)["synthetic-leaf"] == "kept"
    assert nomread.load(own_results / "synthetic-leaf.nomread.json").text.startswith("\U000f0778")
