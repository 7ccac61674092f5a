"""Correcting a page in the browser, and what the browser says of its saving."""

import re
from dataclasses import replace

import pytest
from browsing import LEAF

import nomread
from nomread.document.regions import with_glyphs

SELECTED = ".glyph.selected > small"


def test_a_doubtful_reading_is_a_stop_and_its_runners_up_are_on_offer(tab, leaf):
    tab.press("n")
    tab.expect(SELECTED).to_have_text("hà")
    tab.click("hả 30%")
    assert leaf().glyphs[3].reading == "hả"
    tab.expect("#status").to_have_text("Saved")
    tab.press("u", "1")
    assert (leaf().glyphs[3].reading, leaf().glyphs[3].is_doubtful) == ("hà", False)


def test_a_typed_syllable_offers_the_most_alike_character_first(tab, leaf):
    tab.select(2)
    tab.press("x", "t")
    assert leaf().text[2] == "〓"
    tab.type("son\n")
    assert leaf().text[2] == "山"


def test_wrong_input_is_explained_and_not_saved(tab, leaf):
    tab.press("t")
    tab.type("?\n")
    tab.expect("#choices").to_contain_text("not one Hán-Nôm character")
    tab.press("Escape", "r")
    tab.type("hai ba\n")
    tab.expect("#messages").to_contain_text("“hai ba” on synthetic-leaf was not saved")
    assert not leaf().corrected
    tab.press("r")
    tab.type("hai\n")
    tab.expect("#messages").to_be_empty()


def test_a_character_is_pasted_and_one_that_no_font_has_is_shown_by_its_picture(tab, leaf):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for text in "〓\U000f0778":
        tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        tab.press("Control+v")
        assert leaf().text[0] == text
    tab.expect(".glyph .pictured").to_have_count(1)
    tab.expect(".glyph .pictured").not_to_have_js_property("naturalWidth", 0)


@pytest.mark.parametrize("where", [".glyph", "#boxes rect"])
def test_a_click_straight_after_typing_a_reading_counts(tab, leaf, where):
    tab.press("r")
    tab.type("nôm")
    tab(where).nth(2).click(delay=300)
    tab.expect(SELECTED).to_have_text("sơn")
    tab.settle()
    assert [glyph.reading for glyph in leaf().glyphs[:3]] == ["nôm", "quốc", "sơn"]


def test_an_input_method_fires_no_shortcut_and_picks_no_candidate(tab, leaf):
    keyboard = tab.page.context.new_cdp_session(tab.page)

    def compose(text, key):
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})

    for key in ("c", "1", "Delete"):
        compose("", key)
    tab.press("Backspace", "t")
    for text, key in (("na", "a"), ("ná", "1"), ("nà", "2"), ("nà", "Enter")):
        compose(text, key)
    keyboard.send("Input.insertText", {"text": "nà"})
    tab.type("2")  # VNI without composition events
    tab.expect("#typed").to_have_value("nà2")
    tab.press("Enter", "Escape", "r")
    compose("nâ", "Enter")
    tab.expect("#reading").to_be_focused()
    assert not leaf().corrected and not leaf().checked


def test_undo_and_redo_survive_a_reload(tab, leaf):
    before = leaf()
    tab.press("Delete", "c")
    tab.page.reload()
    tab.settle()
    tab.press("u", "Control+z")
    assert leaf() == before
    tab.expect("#undo").to_be_disabled()
    tab.page.reload()
    tab.settle()
    tab.click("Redo")
    assert leaf().text == before.text[1:]


def test_a_refusal_stays_on_the_screen_and_a_second_delete_hits_nothing(tab, new_tab, application, leaf):
    text = leaf().text
    tab.page.route("**/api/revision*", lambda route: None)  # so that it does not hear of the other tab's edit
    new_tab(f"{application.address}#{LEAF}").press("Delete")
    tab.press("Delete", "Delete")
    assert leaf().text == text[1:]
    tab.select(4)
    tab.press("1")
    assert leaf().glyphs[4].is_confirmed
    tab.expect("#messages").to_contain_text("changed elsewhere")
    tab.expect("#status").to_have_text("An edit was not saved")
    tab.click("Dismiss")
    tab.expect("#status").to_have_text("Saved")


@pytest.mark.parametrize(("early", "late"), [("", "quấc\n"), ("qu", "ấc\n"), ("quấc\n", "")])
def test_a_reading_is_typed_over_even_if_the_move_to_its_glyph_had_to_wait(tab, leaf, early, late):
    held = []
    tab.page.route("**/api/action*", lambda route: held.append(route), times=1)
    for key in ("x", "ArrowDown", "r"):
        tab.page.keyboard.press(key)
    tab.page.keyboard.type(early)
    while not held:
        tab.page.wait_for_timeout(10)
    held.pop().continue_()
    tab.settle()
    tab.type(late)
    assert leaf().glyphs[1].reading == "quấc" and "qu" not in leaf().glyphs[0].reading


def test_edits_wait_while_the_server_is_down_and_are_saved_after_a_restart(tab, new_tab, application, leaf):
    tab.press("x")
    application.stop()
    tab.press("u", "ArrowDown", "r")
    tab.type("quấc\n")
    tab.expect("#status").to_have_text("Not saved yet: 2")
    tab.expect("#messages").to_contain_text("Start it again")
    tab.press("ArrowDown", "t")
    tab.type("nường\n")
    application.start()
    tab.expect("#messages").to_contain_text("has been restarted")
    new_tab(application.address)
    tab.expect("#status").to_have_text("Saved")
    tab.expect("#messages").to_be_empty()
    assert (leaf().text[:3], leaf().glyphs[1].reading, leaf().glyphs[2].correction) == ("南國山", "quấc", None)
    tab("#typed").press("Enter")
    tab.expect(SELECTED).to_have_text("nường")
    assert leaf().text[2] != "山"


def test_a_closed_tabs_unsaved_edit_is_saved_by_the_next(tab, new_tab, application, leaf):
    application.stop()
    tab.press("x")
    tab.page.close()
    application.start()
    new_tab(application.address)
    assert leaf().text[0] == "〓"


def test_similar_glyphs_are_corrected_together(tab, leaf):
    tab.press("n", "n", "s")
    tab.expect("#similar-count").to_contain_text("0 of 2 ticked")
    tab.expect("#similar-stop").to_be_hidden()
    tab.press("Enter", "Escape")
    assert not leaf().corrected
    tab.press("2", "s")
    tab.expect("#similar-apply").to_be_enabled()
    tab.shoot("similar")
    for label, count in (("None", 0), ("All", 2)):
        tab.click(label)
        tab.expect("#similar-count").to_contain_text(f"{count} of 2 ticked")
    tab.click("Correct 2 together")
    tab.expect("#messages").to_contain_text("Corrected together: 2")
    assert leaf().text.count("如") == 3
    tab.press("u")
    assert leaf().text.count("加") == 2


def test_a_box_is_drawn_even_from_the_corner_of_the_selected_one(tab, leaf):
    text, (_, end) = leaf().text, tab.corners(2)
    tab.select(2)
    tab.press("Delete", "ArrowUp", "a")
    tab.drag((tab.corners(1)[0][0], tab.corners(1)[1][1]), end)
    assert leaf().text == text


def test_a_box_is_resized_by_its_corner_or_by_keys(tab, leaf):
    box, (_, (x, y)) = leaf().glyphs[0].box, tab.corners(0)
    tab.drag((x, y), (x + 8, y))
    wider = leaf().glyphs[0].box
    tab.press("Shift+ArrowDown", "Shift+ArrowDown")
    assert wider.left == box.left and wider.right > box.right and leaf().glyphs[0].box.height >= wider.height + 4


def test_a_column_is_deleted_and_drawn_again(tab, leaf):
    text, ((left, top), _), (_, (right, bottom)) = leaf().text, tab.corners(0), tab.corners(6)
    tab.click("Delete the line")
    assert leaf().text == text.partition("\n")[2]
    tab.click("Draw a column")
    tab.drag((left - 3, top - 3), (right + 3, bottom + 3))
    assert leaf().text == text


def test_lines_are_rearranged_by_keys_and_menus(tab, leaf):
    first, second, *_ = (text := leaf().text).split("\n")
    tab.press("m", "m")
    assert leaf().text == text
    tab.press("]", ".", "b")
    assert leaf().text.split("\n")[:3] == [second, first[1], first[0] + first[2:]]
    tab("#kind").select_option("note")
    tab.press("ArrowUp")
    assert leaf().lines[2].note
    tab.click("Join with the next line")
    assert len(leaf().lines) == text.count("\n") + 1


def test_the_page_is_turned_and_turned_back(tab, leaf):
    text = leaf().text
    tab.click("Turn upside down and read again")
    assert abs(leaf().rotation) > 170
    tab.press("u")
    assert leaf().text == text


def test_what_is_set_aside_is_restored(application, new_tab, own_results, leaf):
    page = leaf()
    mark = page.glyphs[2]
    lines = ([glyph for glyph in line.glyphs if glyph != mark] for line in page.all_lines)
    aside = (replace(mark, rejected="not a character"),)
    nomread.save(replace(page, regions=with_glyphs(page.regions, lines), rejected=aside), own_results / LEAF)
    tab = new_tab(f"{application.address}#{LEAF}")
    tab.click("Show what was set aside")
    tab.expect("#panel-title").to_have_text(re.compile("Set aside: 1"))
    tab("#items button").last.click()
    tab.settle()
    assert leaf().text == page.text
    tab.press("u")
    assert leaf().rejected == aside
