"""Typing in a browser, where nothing is lost and nothing changes under the cursor."""

from pathlib import Path

import pytest
from desk.running import Visitor, cards_of, pad_lines, small_event, type_in
from desk.visiting import PHONE, TYPING, cut_off, field, link, looks_right, press, reconnect, saved
from organiser import run, score, typed
from playwright.sync_api import expect

from scatterkit.lines.store import Store


@pytest.fixture
def desk(serve):
    small_event()
    return serve()


def pad(player="Guest 0"):
    return {key[3]: text for key, text in typed(score("cup")).items() if key[1] == player}


def test_a_typists_slips_show_at_once(desk, visit):
    page = visit(link(desk, TYPING))
    page.keyboard.type("The Beatles*\nApple")
    expect(page.get_by_text("This fits the next line")).to_be_visible()
    looks_right(page, "slip")
    page.keyboard.press("Alt+ArrowDown")
    page.keyboard.type("\nZebra\n")
    expect(page.get_by_text("does not begin with C")).to_be_visible()
    saved(page)
    assert {key[3]: text for key, text in typed(score("cup")).items()} == {
        1: "The Beatles*",
        3: "Apple",
        4: "Zebra",
    }


def test_a_slipped_list_moves_down_together_and_a_reload_keeps_the_place(desk, visit):
    page = visit(link(desk, TYPING))
    page.keyboard.type("Bun\nAnt\nCrab\n")
    page.get_by_label("Guest 0, BEACH, line 2, E", exact=True).focus()
    page.keyboard.press("Alt+ArrowDown")
    saved(page)
    page.reload()
    page.keyboard.type("\nHat\n")
    saved(page)
    assert [*typed(score("cup")).values()] == ["Bun", "Ant", "Crab", "Hat"]


def test_a_rename_in_the_middle_of_a_word_loses_nothing(desk, visit):
    page = visit(link(desk, TYPING))
    page.keyboard.type("Bun\nEle")
    run("player", "rename", "Guest 0", "Zed", "--event=cup")
    expect(page.locator("#tabs")).to_contain_text("Zed")
    page.keyboard.type("phant\nAnt\n")
    saved(page)
    assert {key[1::2]: text for key, text in typed(score("cup")).items()} == {
        ("Zed", 1): "Bun",
        ("Zed", 2): "Elephant",
        ("Zed", 3): "Ant",
    }


def test_a_typist_gives_up_and_takes_the_tables_totals(desk, visit):
    Visitor(desk).save("Guest 0", "BEACH", 1, "Bun")
    page = visit(link(desk, f"{TYPING}#totals"))
    page.keyboard.type("2\n4\n")
    Visitor(desk).save("Guest 1", "BEACH", 1, "Bat")
    press(page, "Clear the answers")
    expect(page.locator("#decided")).to_have_text("Decided: Guest 1 wins with 4.")
    assert score("cup")["warnings"] == []
    page.get_by_label("Guest 0’s total").fill("120")
    page.keyboard.press("Enter")
    saved(page)
    assert "120 is hardly possible" in score("cup")["warnings"][0]


def test_signs_are_keys_only_where_they_cannot_be_part_of_an_answer(desk, visit):
    type_in(Visitor(desk), pad_lines("Guest 1", "Bat, Eel, Ant, Cod, Hen"))
    page = visit(link(desk, TYPING))
    page.keyboard.type("Bugs Bunny*\nE=mc2\nA*S*H\n=\nHat~")
    for slot, keys in ((1, "Big Bird*\n"), (3, "*\n")):
        field(page, "Guest 0", slot).focus()
        page.keyboard.type(keys)
    saved(page)
    stored = {row.slot: row.text for row in Store(Path("cup")).rows() if row.player == "Guest 0"}
    assert stored == {1: "Big Bird*", 2: "E=mc2", 3: "A*S*H*", 4: "Cod", 5: "~Hat"}


def test_page_down_saves_no_blank_but_enter_on_every_line_does(desk, visit):
    Visitor(desk).save("Guest 1", "BEACH", 1, "Bat")
    page = visit(link(desk, TYPING))
    page.keyboard.press("PageDown")
    saved(page)
    assert len(Store(Path("cup")).rows()) == 1
    press(page, "Guest 0")
    page.keyboard.type("\n" * 5)
    saved(page)
    assert [row.text for row in Store(Path("cup")).rows()] == ["Bat", "-"]


def test_lines_move_up_and_a_pad_moves_to_its_owner(desk, visit):
    page = visit(link(desk, TYPING))
    page.keyboard.type("Bun\n\nEgg\nAnt\n")
    field(page, "Guest 0", 3).focus()
    press(page, "Move it up")
    saved(page)
    page.get_by_text("This is not Guest 0’s pad").click()
    page.get_by_label("Whose is it?").select_option("Guest 1")
    press(page, "Swap the two pads")
    expect(field(page, "Guest 0", 1)).to_have_value("")
    assert (pad(), pad("Guest 1")) == ({}, {1: "Bun", 2: "Egg", 3: "Ant"})


def test_players_keep_their_order_whoever_is_typed_first(desk, visit):
    page = visit(link(desk, TYPING))
    type_in(Visitor(desk), pad_lines("Guest 1", "Bat, Eel"))
    expect(page.locator("#tabs")).to_have_text("Guest 0Guest 1· 2Totals")
    expect(field(page, "Guest 0", 1)).to_be_focused()


def test_nothing_changes_under_the_cursor(desk, visit):
    phone = visit(link(desk, TYPING, "1"), PHONE)
    type_in(Visitor(desk), pad_lines("Guest 0", "Bagel, Egg"))
    expect(field(phone, "Guest 0", 2)).to_have_value("Egg")
    expect(phone.get_by_text("Somebody else has just typed “Bagel” here")).to_be_visible()
    phone.keyboard.type("bagel\n")
    saved(phone)
    assert pad() == {1: "bagel", 2: "Egg"}


def test_an_outage_and_many_clashes_stay_in_sight_and_are_settled_at_once(serve, visit):
    small_event(cards=("Beach", "Bench", "Birch", "Brush"), each=4)
    desk, card = serve(), cards_of()[-1]["category"]
    phone = visit(link(desk, TYPING, "1"), PHONE)
    cut_off(phone)
    phone.get_by_label(f"Guest 0, {card}, line 1, B", exact=True).tap()
    phone.keyboard.type("One\nTwo\nThree\nFour\n")
    for shown in ("Lines not sent yet: 4", "Your work waits", f"Guest 0 · {card}"):
        expect(phone.get_by_text(shown)).to_be_in_viewport()
    type_in(Visitor(desk), pad_lines("Guest 0", "Un, Deux, Trois", card))
    reconnect(phone)
    expect(phone.get_by_text("Keep all 3 of mine")).to_be_in_viewport()
    looks_right(phone, "clash")
    phone.get_by_role("button", name="Theirs: “Un”").dblclick()
    press(phone, "Keep all 2 of mine")
    saved(phone)
    assert pad() == {1: "Un", 2: "Two", 3: "Three", 4: "Four"}
    expect(phone.get_by_label(f"Guest 0, {card}, line 1, B", exact=True)).to_have_value("Un")


def test_unsent_lines_and_photos_outlive_the_tab_and_the_link(desk, visit, monkeypatch):
    monkeypatch.setattr(desk.inbox, "_read", lambda _: None)
    phone = visit(link(desk, "", "1"), PHONE)
    phone.context.route("**/{line,photo}", lambda route: route.abort())
    photo = {"name": "pad.jpg", "mimeType": "image/jpeg", "buffer": b"a photo"}
    phone.get_by_label("Choose photos").set_input_files(photo)
    expect(phone.locator("#unsent")).to_contain_text("Photos not sent yet: 1.")
    press(phone, "Type the pads")
    expect(field(phone, "Guest 0", 1)).to_be_focused()
    phone.keyboard.type("Bun\nEgg\n")
    Visitor(desk).post("renew")
    phone.context.unroute("**/{line,photo}")
    expect(phone.locator("#unsent")).to_contain_text(
        "sent yet: 2. Photos not sent yet: 1. This link"
    )
    again = phone.context.new_page()
    phone.close()
    again.goto(link(desk, "", "1"))
    expect(again.locator("#receipts")).to_contain_text("pad.jpg")
    again.wait_for_function("() => `${Object.keys(localStorage)}` === 'scatterkit phone'")
    assert pad() == {1: "Bun", 2: "Egg"}


def test_a_stalled_request_is_given_up_and_sent_again(desk, visit):
    phone, stalled = visit(link(desk, "", "1"), PHONE), []
    phone.clock.install()
    phone.goto(link(desk, TYPING, "1"))
    phone.route("**/line", lambda route: stalled.append(route), times=1)
    with phone.expect_request("**/line"):
        phone.keyboard.type("Bun\n")
    phone.clock.fast_forward(16_000)
    saved(phone)
    assert (len(stalled), pad()) == (1, {1: "Bun"})
    stalled[0].abort()


def test_a_file_that_cannot_be_read_holds_up_no_other(desk, visit, monkeypatch):
    monkeypatch.setattr(desk.inbox, "_read", lambda _: None)
    unreadable = """File.prototype.arrayBuffer = function () {
        return this.name === "0.jpg" ? Promise.reject() : Blob.prototype.arrayBuffer.call(this) }"""
    phone = visit(link(desk, "", "1"), PHONE, unreadable)
    files = [{"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": bytes([n])} for n in range(7)]
    phone.get_by_label("Choose photos").set_input_files(files)
    expect(phone.locator("#receipts li")).to_have_count(6)
    expect(phone.get_by_text("Still to come")).to_be_in_viewport()
    phone.get_by_text("Not saved, and set aside: 1").tap()
    looks_right(phone, "photos")
    press(phone, "Throw it away")
    expect(phone.locator("#unsent")).to_be_empty()


def test_by_touch_and_with_storage_blocked(desk, visit):
    blocked = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw new Error("blocked") } })"""
    phone = visit(link(desk, TYPING, "1"), PHONE, blocked)
    type_in(Visitor(desk), pad_lines("Guest 1", "Bat, Eel"))
    expect(phone.get_by_role("button", name="= Bat")).to_be_visible()  # this moves the rows
    phone.get_by_label("line 3, A: a name or title").tap()
    expect(field(phone, "Guest 0", 1)).to_be_focused()
    field(phone, "Guest 0", 3).tap()
    phone.keyboard.type("Asterix\n")
    press(phone, "Totals")
    phone.keyboard.type("2")
    phone.get_by_label("Guest 0’s total: minus").tap()
    phone.keyboard.press("Enter")
    saved(phone)
    assert [row.text for row in Store(Path("cup")).rows()][2:] == ["Asterix*", "-2"]
