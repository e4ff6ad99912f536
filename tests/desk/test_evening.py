"""A whole event in a browser, on a laptop and a phone."""

import io
import os
from itertools import count
from pathlib import Path

import camera
import pytest
import zxingcpp
from desk.running import Visitor, cards_of, line
from organiser import answer_for, run, score, seating, start_event, totals, typed
from PIL import Image
from playwright.sync_api import expect

from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Desk
from scatterkit.lines.store import Store

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SHOTS = os.environ.get("DESK_SHOTS")  # a folder for a picture of each page


@pytest.fixture
def visit(browser):
    faults = []
    expect.set_options(timeout=30_000)

    def open_page(link, device=LAPTOP):
        context = browser.new_context(**device)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on(
            "request",
            lambda r: r.url.startswith(("http://127.0.0.1", "data:")) or faults.append(r.url),
        )
        page = context.new_page()
        page.goto(link)
        return page

    yield open_page
    assert faults == []


def looks_right(page, name):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if SHOTS:
        page.screenshot(path=Path(SHOTS, f"{name}.png"))


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def saved(page):
    expect(page.locator("#state")).to_have_text("✓ All saved")


def test_a_whole_event(open_desk, visit):
    running = open_desk()
    host = visit(running.link)
    host.get_by_label("The event’s name").fill("Spring <Open>")
    host.get_by_label("The players").fill("Ana\nBen\nCy\nDi\nEve <b>")
    host.get_by_label("Rounds").fill("1")
    host.get_by_label("Players at a table").fill("3")
    looks_right(host, "start")
    press(host, "Draw the cards")
    expect(host.get_by_alt_text("The first page")).to_have_js_property("complete", True)
    looks_right(host, "papers")
    with host.expect_download() as download:
        press(host, "Download: Pads")
    assert Path(download.value.path()).read_bytes() == Path("cup/pads.pdf").read_bytes()

    press(host, "Go to the round")
    host.get_by_text("Somebody is missing").click()
    host.get_by_label("Who?").select_option(seating()["1"]["1"][0])
    press(host, "Take them out")
    expect(host.locator("#said")).to_contain_text("nobody moves")
    (first, second), others = seating()["1"].values()
    wall = visit(running.link_for(Role.WALL))

    # The second player repeats the first's opening answer with one key, and leaves the rest blank.
    press(host, "Type table 1")
    expect(host.locator("#lists input").first).to_be_focused()  # earlier keys would reach no page
    letters = [card["category"].replace(" ", "") for card in cards_of()]
    for letter, number in zip("".join(letters[:4]), count()):
        host.keyboard.insert_text(answer_for(letter, number))
        host.keyboard.press("Enter")
    for key in ["PageDown"] * 2 + ["=", *["PageDown"] * 4]:
        host.keyboard.press(key)
    expect(host.locator("#decided")).to_contain_text(f"Decided: {first} wins")
    saved(host)
    looks_right(host, "type")

    phone = visit(running.link_for(Role.TABLE, "2"), PHONE)
    looks_right(phone, "phone")
    press(phone, "Only totals")
    for player, total in zip(others, ("12", "26"), strict=True):
        phone.get_by_label(f"{player}’s total").fill(total)
        phone.keyboard.press("Enter")
    saved(phone)
    expect(wall.locator("body")).to_contain_text("26")

    press(host, "Judge")
    host.get_by_label("Which answer?").fill(answer_for(letters[0][1], 1))
    host.get_by_label("For, with").first.fill("0")
    host.get_by_label("Against").first.fill("2")
    press(host, "Record the vote")
    expect(host.locator("#said")).to_contain_text("Rejected by a vote")
    press(host, "Round")
    looks_right(host, "round")
    press(host, "Seat a final")
    press(host, "Make the pages")
    expect(host.get_by_role("link", name="Download pads.pdf")).to_be_visible()
    press(host, "Results")
    looks_right(host, "results")
    with host.expect_download() as download:
        press(host, "Standings as csv")
    shown = Path(download.value.path()).read_text("utf-8-sig")
    running.stop()
    assert shown == run("score", "cup", "--format=csv").stdout
    result = score("cup")
    assert [game["winners"] for game in result["games"]] == [[first], others[1:]]
    assert next(a["status"] for a in result["answers"] if a["player"] == second) == "duplicate"


def small_event():
    Path("deck.yaml").write_text("cards: [{category: Beach, clue: Anything}]")
    start_event(2, "--deck", "deck.yaml", "--rounds", 1, "--cards", 1)


def test_a_typists_slips_show_at_once(open_desk, visit):
    small_event()
    page = visit(open_desk().link + "type?round=1&table=1")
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


def test_a_slipped_list_moves_down_together_and_a_reload_keeps_the_place(open_desk, visit):
    small_event()
    page = visit(open_desk().link + "type?round=1&table=1")
    page.keyboard.type("Bun\nAnt\nCrab\n")
    page.get_by_label("Guest 0, BEACH, line 2, E", exact=True).focus()
    page.keyboard.press("Alt+ArrowDown")
    saved(page)
    page.reload()
    page.keyboard.type("\nHat\n")
    saved(page)
    assert [*typed(score("cup")).values()] == ["Bun", "Ant", "Crab", "Hat"]


def test_a_rename_in_the_middle_of_a_word_loses_nothing(open_desk, visit):
    small_event()
    page = visit(open_desk().link + "type?round=1&table=1")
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


def test_a_typist_gives_up_and_takes_the_tables_totals(open_desk, visit):
    small_event()
    running = open_desk()
    running.save(line("Guest 0", "BEACH", 1, "Bun"))
    page = visit(running.link + "type?round=1&table=1#totals")
    page.on("dialog", lambda dialog: dialog.accept())
    page.keyboard.type("12\n19\n")
    press(page, "Clear the answers")
    expect(page.locator("#decided")).to_have_text("Decided: Guest 1 wins with 19.")
    assert score("cup")["warnings"] == []
    page.get_by_label("Guest 0’s total").fill("120")
    page.keyboard.press("Enter")
    saved(page)
    assert "120 is hardly possible" in score("cup")["warnings"][0]


def test_a_phone_keeps_its_typing_through_an_outage_and_a_clash(open_desk, visit):
    small_event()
    running = open_desk()
    link = running.link_for(Role.TABLE, "1") + "type?round=1&table=1"
    phone = visit(link, PHONE)
    phone.context.route("**/line", lambda route: route.abort())
    phone.keyboard.type("Bun\nEgg\n")
    expect(phone.locator("#state")).to_contain_text("2 lines not saved yet")
    running.save(line("Guest 0", "BEACH", 2, "Eel"))
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.reload()
    phone.context.unroute("**/line")
    expect(phone.get_by_role("button", name="Theirs: “Eel”")).to_be_visible()
    looks_right(phone, "clash")
    press(phone, "Mine: “Egg”")
    saved(phone)
    assert [edit.text for edit in Store(Path("cup")).edits()] == ["Eel", "Bun", "Egg"]


def test_judging_by_key_with_undo(open_desk, visit):
    small_event()
    running = open_desk()
    for player, text in (("Guest 0", "Hippo"), ("Guest 1", "Hippopotamus")):
        running.save(line(player, "BEACH", 5, text))
    page = visit(running.link + "judge")
    expect(page.locator("h1")).to_contain_text("the same answer?")
    looks_right(page, "judge")
    page.keyboard.press("y")
    expect(page.locator("h1")).to_have_text("Nothing to judge")
    assert set(totals(score("cup")).values()) == {0}
    page.keyboard.press("u")
    expect(page.locator("h1")).to_contain_text("the same answer?")


def test_a_phones_photo_is_read_and_checked(open_desk, visit):
    small_event()
    Path("note.jpg").write_bytes(b"no photo")
    camera.filled_pad("cup", 1, ["BUN", "EGG", "ZEBRA", "", "HAT"]).save("pad.jpg")
    running = open_desk(env=os.environ | {"SCATTERKIT_MODEL": str(camera.MODEL)})
    phone = visit(running.link_for(Role.TABLE, "1"), PHONE)
    phone.get_by_label("Choose photos").set_input_files(["pad.jpg", "note.jpg"])
    expect(phone.locator("#receipts")).to_contain_text("Guest 0, round 1")
    expect(phone.locator("#receipts")).to_contain_text("not a picture")
    looks_right(phone, "sent")
    host = visit(running.link + "photos")
    expect(host.get_by_label("What it says")).to_have_value("Zebra")
    expect(host.get_by_alt_text("Guest 0’s handwriting")).not_to_have_js_property("naturalWidth", 0)
    looks_right(host, "photos")
    host.keyboard.type("Anchor\n")
    expect(host.locator("#left")).to_have_text("No doubtful lines")
    assert list(typed(score("cup")).values()) == ["Bun", "Egg", "Anchor", "Hat"]


def test_the_codes_page(visit, monkeypatch):
    small_event()
    for module in ("state", "phones"):
        monkeypatch.setattr(f"scatterkit.desk.{module}.lan_address", lambda: "127.0.0.1")
    desk = Desk(Path("cup").resolve(), lan=True)
    html = Visitor(desk).get("phones").text
    page = visit("data:text/html,")
    page.set_content(html)
    looks_right(page, "phones")
    picture = Image.open(io.BytesIO(page.get_by_alt_text("The code for table 1").screenshot()))
    assert zxingcpp.read_barcode(picture).text == desk.link(Badge(Role.TABLE, "1"))
