"""What differs most between browsers, in Firefox. Playwright cannot drive Debian's, so Mozilla's own client does."""

import shutil
import socket

import pytest
from browsing import LEAF
from conftest import IN_CI, optional
from proofreader import eventually

ENTER, DELETE = "\ue007", "\ue017"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program and not IN_CI:
        pytest.skip("Firefox is not installed")
    optional("marionette_driver")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    workspace = str(tmp_path_factory.mktemp("firefox"))
    driver = Marionette(bin=program, port=port, headless=True, workspace=workspace, gecko_log=f"{workspace}/log")
    driver.start_session()
    driver.set_window_rect(width=1366, height=768)
    yield driver
    driver.cleanup()


class Window:
    def __init__(self, driver):
        self.driver = driver

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def shows(self, selector, text):
        eventually(lambda: self.ask(f"document.querySelector({selector!r})?.textContent") == text)

    def type(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()

    def corners(self, place):
        box = self.ask(f"document.querySelectorAll('#boxes rect')[{place}].getBoundingClientRect().toJSON()")
        return (round(box["left"]), round(box["top"])), (round(box["right"]), round(box["bottom"]))

    def drag(self, start, end):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*start).pointer_down().pointer_move(*end).pointer_up().perform()


@pytest.fixture
def window(firefox, application):
    firefox.navigate(f"{application.address}#{LEAF}")
    opened = Window(firefox)
    opened.shows(".glyph.selected > small", "nam")
    yield opened
    firefox.navigate("about:blank")


def test_typing_picking_and_undoing_after_a_reload(window, leaf):
    window.type("nn2")
    eventually(lambda: "如" in leaf().text)
    window.type(f"tnguoi{ENTER}")
    eventually(lambda: "如" not in leaf().text)
    window.shows("#status", "Saved")
    window.driver.refresh()
    eventually(lambda: window.ask("document.querySelector('.glyph.selected')"))
    window.type("uu")
    eventually(lambda: not leaf().corrected)


def test_drawing_on_the_scan(window, leaf):
    text, (start, end) = leaf().text, window.corners(0)
    window.type(f"{DELETE}a")
    eventually(lambda: window.ask("document.querySelector('#scan.drawing')"))
    assert leaf().text == text[1:]
    window.drag(start, end)
    eventually(lambda: leaf().text == text)


def test_searching_and_going_back(window):
    window.type(f"/tram nam{ENTER}")
    window.shows(".glyph.selected", "𤾓trăm")
    window.driver.go_back()
    window.shows(".glyph.selected", "南nam")
