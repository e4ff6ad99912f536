"""A whole evening on a laptop, a wall and two phones."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import camera
from desk.running import cards_of, small_event
from desk.visiting import (
    PHONE,
    control,
    cut_off,
    decide,
    field,
    looks_right,
    press,
    reconnect,
    saved,
)
from organiser import answer_for, run, score, seating, typed
from playwright.sync_api import expect

from scatterkit.desk.keys import Role


def type_pads(phone, label):
    """The first seat fills its list. The second repeats its first answer with one key."""
    press(phone, "Type the pads")
    expect(phone.locator("#lists input").first).to_be_focused()
    for number, letter in enumerate(cards_of(label)[0]["category"]):
        phone.keyboard.insert_text(answer_for(letter, number))
        phone.keyboard.press("Enter")
    phone.keyboard.type("=\n")


def agree(phone):
    press(phone, "The result")
    decide(phone, "We agree")
    expect(phone.get_by_text("This table has agreed")).to_be_visible()


def read_out(phone):
    press(phone, "Read out the game")
    press(phone, "Begin")


def test_a_whole_evening(open_desk, visit):
    small_event(4, cards=("Beach", "Bench", "Birch"), rounds=2, opened=False)
    with_model = {"env": os.environ | {"SCATTERKIT_MODEL": str(camera.MODEL)}}
    running = open_desk(**with_model)
    host, wall = visit(running.link), visit(running.link_for(Role.WALL))
    one, two = (visit(running.link_for(Role.TABLE, table), PHONE) for table in "12")
    expect(one.get_by_text("No round is open to phones yet")).to_be_visible()
    (first, _), (third, fourth) = seating()["1"].values()
    press(host, "Open round 1")

    # Table 1 types through a dropped network, and closes its tab before the network is back.
    one.context.route("**/line", lambda route: route.abort())
    type_pads(one, "1")
    expect(one.locator("#unsent")).to_contain_text("Lines not sent yet: 6")
    context = one.context
    one.close()
    context.unroute("**/line")
    (one := context.new_page()).goto(running.link_for(Role.TABLE, "1"))
    expect(wall.locator("body")).to_contain_text(first)

    # Table 2 sends a photo while the desk is down, and types the other pad.
    letters = cards_of()[0]["category"]
    camera.filled_pad("cup", 3, ["BUN", "", "ZEBRA", "", "HAT"], size=(1530, 2040)).save("pad.jpg")
    expect(control(two, "Type the pads")).to_be_visible()
    running.stop()
    two.get_by_label("Choose photos").set_input_files("pad.jpg")
    expect(two.locator("#unsent")).to_contain_text("Photos not sent yet: 1")
    running = open_desk(urlsplit(running.link).port, **with_model)
    expect(two.locator("#receipts")).to_contain_text(f"{third}, round 1")
    press(two, "Type the pads")
    expect(field(two, fourth, 1)).to_be_focused()
    two.keyboard.type("Bat\n")
    saved(two)
    press(two, "Table 2")

    press(host, "the tables read out first")
    read_out(one)
    one.locator(".said.scored").first.tap()
    press(one, "Hands against +")
    decide(one, "Record the vote")
    expect(one.locator(".said.rejected")).to_be_visible()
    agree(one)
    read_out(two)
    expect(two.get_by_alt_text("The handwriting").first).not_to_have_js_property("naturalWidth", 0)
    looks_right(two, "reading")
    two.locator(".ask", has_text="Zebra").get_by_role("button", name="Something else").tap()
    two.keyboard.type(right := answer_for(letters[2], 7))
    decide(two, "Correct it")
    expect(two.locator(".said.scored", has_text=right)).to_be_visible()
    agree(two)
    press(host, "Close round 1")

    # There is no time for round 2. A line of the final comes too late, and is not lost.
    expect(control(host, "Open round 2")).to_be_visible()
    decide(host, "We are out of time")
    press(host, "Seat a final")
    expect(host.locator("#said")).to_contain_text("final")
    run("print-pads", "--event=cup")
    *_, (final, seats) = seating().items()
    assert sorted(seats["1"]) == sorted([first, third])
    press(host, "Open the final")
    type_pads(one, final)
    saved(one)
    cut_off(one)
    one.keyboard.type(late := answer_for(cards_of(final)[0]["category"][1], 9))
    one.keyboard.press("Enter")
    press(host, "Close the final")
    expect(control(host, "Certificates")).to_be_visible()
    reconnect(one)
    expect(one.locator("#said")).to_contain_text("gone to the judge")
    press(host, "Judge it")
    expect(host.locator("#question")).to_contain_text(late)
    looks_right(host, "late-line")
    decide(host, "Yes, that is what the pad says")
    expect(host.get_by_text("Passed on by")).to_have_count(0)
    host.goto(running.link)

    with host.expect_download() as download:
        press(host, "Certificates")
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
    expect(wall.locator("body")).to_contain_text(f"First place: {seats['1'][0]}")
    shown = host.request.get(f"{running.link}export/standings.csv").body().decode("utf-8-sig")
    running.stop()
    assert shown.splitlines() == run("score", "cup", "--format=csv").stdout.splitlines()
    result = score("cup")
    assert [game["winners"] for game in result["games"]] == [[first], [third], seats["1"][:1]]
    assert {right, late} <= {*typed(result).values()} and result["review"] == []
