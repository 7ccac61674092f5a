"""Getting around a book in the browser."""

import re
import shutil
from dataclasses import replace

import pytest
from browsing import LEAF
from conftest import PROSE, VERSE, read_here
from leaves import stored
from PIL import Image

import nomread

OPEN, SELECTED = "#pages [aria-current] .name", ".glyph.selected > small"
CHANGE_ADDRESS_AND_PRESS_C = """async (isAnnounced) => {
  location.hash = "synthetic-verse";
  if (isAnnounced) await new Promise((resolve) => addEventListener("hashchange", resolve));
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "c", bubbles: true }));
}"""
CONTRASTS = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294 : (value / 269 + 0.052) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const ground = (node) => {
    const own = channels(getComputedStyle(node).backgroundColor);
    return own[3] === 0 ? ground(node.parentElement) : own;
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  return [...document.body.querySelectorAll("*")].filter(hasText).map((node) => {
    const ratio = light(channels(getComputedStyle(node).color)) / light(ground(node));
    return [Math.max(ratio, 1 / ratio), node.outerHTML];
  });
}"""


def test_back_forward_and_reload_keep_the_page_character_zoom_and_search(tab):
    tab.select(2)
    tab.press("+", "+", "+")
    place = tab.corners(2)
    tab.press("/")
    tab.type("tai chu menh\n")
    tab.expect(OPEN).to_have_text("synthetic-verse")
    tab.expect("#marks .hit").to_have_count(1)
    tab.page.go_back()
    tab.expect(SELECTED).to_have_text("sơn")
    tab.expect("#panel").to_be_hidden()
    tab.settle()
    assert tab.corners(2)[0] == pytest.approx(place[0], abs=2)
    for move in (tab.page.go_forward, tab.page.reload):
        move()
        tab.expect(SELECTED).to_have_text("tài")
        tab.expect("#panel-title").to_have_text("1 of 1")
    tab.press("0")
    tab.shoot("review")


@pytest.mark.parametrize("is_announced", [False, True])
def test_after_the_address_is_changed_a_key_is_for_the_new_page(tab, own_results, is_announced):
    tab.page.evaluate(CHANGE_ADDRESS_AND_PRESS_C, is_announced)
    tab.settle()
    assert [stored(own_results, name).checked for name in (LEAF, "synthetic-verse")] == [False, True]
    tab.expect("#progress-text").to_have_text("1 / 4 pages checked")


def test_a_bar_shows_while_a_page_or_its_picture_is_awaited(tab):
    held = []
    tab.expect("#waiting").to_be_hidden()
    tab.page.route(re.compile(r"/api/(page|scan)\?.*page=blank(?!.*box=)"), lambda route: held.append(route), times=2)
    tab.page.keyboard.press("PageUp")
    for awaited in ("page", "scan"):
        while not held:
            tab.page.wait_for_timeout(10)
        assert f"/api/{awaited}?" in held[0].request.url
        tab.expect("#waiting").to_be_in_viewport()
        held.pop().continue_()
    tab.expect("#waiting").to_be_hidden()


def test_a_page_is_found_by_its_number_folio_or_name(tab):
    for typed, name in (("1", "blank"), ("1A", "synthetic-verse"), ("prose", "synthetic-prose")):
        tab.press("g")
        tab.type(f"{typed}\n")
        tab.expect(OPEN).to_have_text(name)
    tab.press("g")
    tab.type("99b\n")
    tab.expect("#messages").to_contain_text("no page or folio")
    tab.press("Escape", "PageUp")
    tab.expect(OPEN).to_have_text(LEAF)
    tab.expect("#messages").to_be_empty()


def test_pages_are_sorted_and_filtered(tab, own_results):
    nomread.save(
        replace(stored(own_results, "synthetic-prose"), warnings=("set aside: seal",)), own_results / "synthetic-prose"
    )
    tab.press("x", "c")
    for choice, names in (("warnings", ["synthetic-prose"]), ("corrected", [LEAF])):
        tab("#filter").select_option(choice)
        tab.expect("#pages .name").to_have_text(names)
    tab("#filter").select_option("unchecked")
    tab("#order").select_option("warnings")
    tab.expect("#pages .name").to_have_text(["synthetic-prose", "blank", "synthetic-verse"])
    tab.press("PageDown")
    tab.click("Tiếng Việt")
    tab.expect("#warnings").to_contain_text("bị loại ra: con dấu")


def test_every_hit_can_be_reached(tab, own_results):
    page = stored(own_results, "synthetic-prose")
    copies = -(-210 // page.text.count("之"))
    for number in range(copies - 1):
        nomread.save(page, own_results / f"copy-{number}", [])
    count = sum(
        glyph.text == "之" for path in own_results.glob("*.nomread.json") for glyph in nomread.load(path).all_glyphs
    )
    tab.press("/")
    tab.type("之\n")
    tab.press("h")
    tab.expect("#panel-title").to_have_text(f"2 of {count}")
    tab.click("Later hits")
    tab.expect("#panel-title").to_have_text(f"101 of {count}")
    tab.click("Earlier hits")
    tab("#items .item").first.click()
    tab.press("Shift+H")
    tab.expect("#panel-title").to_have_text(f"{count} of {count}")
    tab.expect("#items [aria-current]").to_be_in_viewport()
    tab.expect("#items [aria-current]").to_contain_text("gì")


def test_new_pages_and_a_replaced_scan_appear_by_themselves(tab, own_results):
    scans, picture = own_results.parent / "book", tab("#picture").get_attribute("href")
    Image.open(PROSE).save(scans / "added.png")
    Image.open(VERSE).save(scans / f"{LEAF}.jpg", quality=80)
    read_here(scans, own_results)
    tab.expect("#pages .name").to_have_count(5)
    tab.expect(SELECTED).to_have_text("trăm")
    tab.expect("#picture").not_to_have_attribute("href", picture)


def test_a_missing_scan_is_explained_only_on_its_own_page(tab, own_results):
    shutil.move(own_results.parent / "book" / VERSE.name, own_results.parent)
    tab.click("synthetic-verse")
    tab.expect("#messages").to_contain_text("The scan cannot be shown")
    tab.click(LEAF)
    tab.expect("#messages").to_be_empty()


def test_zoom_keeps_the_point_under_the_pointer_and_dragging_pans(tab):
    def centre():
        (left, top), (right, bottom) = tab.corners(10)
        return (left + right) / 2, (top + bottom) / 2, right - left

    x, y, width = centre()
    tab.page.mouse.move(x, y)
    tab.page.mouse.wheel(0, -300)
    tab.page.wait_for_url("**zoom=*")
    assert centre()[:2] == pytest.approx((x, y), abs=3) and centre()[2] > 2 * width
    tab.drag((x, y), (x - 40, y + 30))
    assert centre()[:2] == pytest.approx((x - 40, y + 30), abs=3)
    tab.expect(SELECTED).to_have_text("nam")
    tools, scan = tab("#scan-pane .tools").bounding_box(), tab("#scan").bounding_box()
    assert tools["y"] + tools["height"] <= scan["y"]


@pytest.mark.parametrize("turn", [90, 180])
def test_a_turned_scan_is_shown_upright(tab, own_results, turn):
    Image.open(VERSE).rotate(turn, expand=True).save(own_results.parent / "book" / "turned.png")
    read_here(own_results.parent / "book" / "turned.png", own_results)
    tab("#pages").get_by_text("turned").click()
    tab.expect(SELECTED).to_have_text("trăm")
    (first_x, first_y), (second_x, second_y), (next_x, _) = (tab.corners(place)[0] for place in (0, 1, 14))
    assert abs(first_x - second_x) < 5 < second_y - first_y and next_x < first_x
    tab.press("ArrowLeft")
    tab.expect(SELECTED).to_have_text("trải")


def test_all_text_has_enough_contrast(tab):
    tab.press("/")
    tab.type("nam\n")
    tab.press("1", "b", "r")
    tab.type("1\n")
    tab.press("?")
    ratios = tab.page.evaluate(CONTRASTS)
    assert len(ratios) > 200 and [own for own in ratios if own[0] < 4.5] == []
    assert tab.page.evaluate("document.body.scrollWidth") <= 1366


def test_the_reading_view_shows_the_text_and_leads_back(tab):
    tab.click("Reading view")
    tab.expect("#reading-view").to_contain_text("Trăm năm trong cõi người ta")
    tab.expect("#scan").to_be_hidden()
    tab("#reading-view a").last.click()
    tab.expect(SELECTED).to_have_text("trăm")
    tab.expect("#scan").to_be_visible()
