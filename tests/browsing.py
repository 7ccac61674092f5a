"""The application in a real browser, at the size of a small laptop's screen."""

import os
import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from conftest import IN_CI, optional
from leaves import stored

import nomread
from nomread import Candidate
from nomread.document.regions import map_glyphs
from nomread.review.library import Library
from nomread.review.serving import Server

LEAF = "synthetic-leaf"
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Application:
    """A server that a test can stop, and start again on the same port."""

    def __init__(self, folder):
        self.folder, self._server, self._port = folder, None, 0
        self.start()

    def start(self):
        self._server = Server(Library(nomread.Settings(), self.folder), None, self._port, threading.Event())
        self.address = self._server.address
        self._port = int(self.address.split(":")[2].split("/")[0])

    def stop(self):
        if self._server:
            self._server.close()
        self._server = None


def plant_errors(folder):
    """On the leaf, three 如 are misread as 加, the first of them doubtfully, and the reading of 河 is in doubt."""
    page = stored(folder, LEAF)
    first, river = (next(glyph for glyph in page.glyphs if glyph.text == text) for text in "如河")

    def planted(glyph):
        if glyph.text == "如":
            candidates = Candidate("加", 0.5 if glyph == first else 0.9), Candidate("如", 0.1)
            return replace(glyph, candidates=candidates, reading="gia", reading_confidence=0.9)
        if glyph == river:
            return replace(glyph, reading_confidence=0.6, reading_runners_up=(Candidate("hả", 0.3),))
        return replace(glyph, candidates=(Candidate(glyph.text, 0.95), *glyph.candidates[1:]), reading_confidence=0.9)

    assert page.text.count("如") == 3
    nomread.save(map_glyphs(page, planted), folder / LEAF)


@pytest.fixture
def application(own_results):
    for book_file in own_results.glob("book.*"):  # rewriting them after each test would only take time
        book_file.unlink()
    plant_errors(own_results)
    running = Application(own_results)
    yield running
    running.stop()


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    if not program and not IN_CI:
        pytest.skip("chromium is not installed")
    optional("playwright")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET)


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)
        self.settle()

    def __call__(self, selector):
        return self.page.locator(selector)

    def expect(self, selector):
        from playwright.sync_api import expect

        return expect(self(selector))

    def settle(self):
        """Wait for every command that has been given."""
        self("main:not([hidden])").wait_for(state="attached")
        self.page.evaluate("import('./static/core/messages.js').then(({ inTurn }) => inTurn(() => {}))")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def type(self, text):
        self.page.keyboard.type(text)
        self.settle()

    def click(self, label):
        """A button, wherever in a menu it is."""
        found = self.page.get_by_text(label, exact=True)
        found.wait_for(state="attached")
        if not found.is_visible():
            self("details").filter(has=found).locator("summary").click()
        found.click()
        self.settle()

    def select(self, place):
        self(".glyph").nth(place).click()
        self.settle()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()
        self.settle()

    def corners(self, place):
        box = self("#boxes rect").nth(place).bounding_box()
        return (box["x"], box["y"]), (box["x"] + box["width"], box["y"] + box["height"])

    def shoot(self, name):
        if folder := os.environ.get("NOMREAD_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))


@pytest.fixture
def new_tab(chromium):
    """A test fails if a script raises, or if anything is asked of another host."""
    context, problems = chromium.new_context(viewport={"width": 1366, "height": 768}), []
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("request", lambda own: own.url.startswith(("http://127.0.0.1:", "data:")) or problems.append(own.url))
    yield lambda address: Tab(context, address)
    context.close()
    assert problems == []


@pytest.fixture
def tab(application, new_tab):
    return new_tab(f"{application.address}#{LEAF}")


@pytest.fixture
def leaf(own_results):
    """Gives the page as it is now stored."""
    return lambda: stored(own_results, LEAF)
