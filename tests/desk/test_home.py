"""From the home page to printed pads, in a browser."""

from pathlib import Path

import pytest
from desk.running import Visitor, cards_of, desk_here, serve_here, small_event
from desk.visiting import link, looks_right, press
from organiser import seating
from playwright.sync_api import expect

from scatterkit.base.problems import Findings
from scatterkit.desk.app import make_app
from scatterkit.desk.keys import Role
from scatterkit.desk.network import Address
from scatterkit.desk.state import Desk
from scatterkit.event.folder import load_event


@pytest.fixture
def home():
    desk = Desk(Path.cwd(), is_home=True)
    with desk.closing:
        server = serve_here(desk)
        yield desk
        server.shutdown()


def test_a_teacher_starts_changes_and_prints_an_event(home, visit):
    page = visit(link(home))
    looks_right(page, "home")
    press(page, "Start a new event")
    page.fill("[name=title]", "Cup")
    page.fill("#names", "Ada Okoro (Year 6)\nSam\nSam\nBen")
    press(page, "Check the list")
    expect(page.locator("#count")).to_have_text("4 players")
    expect(page.get_by_text("Two people have this name")).to_have_count(2)
    page.get_by_label("Player 3").fill("Sam B")
    page.reload()
    expect(page.get_by_label("Player 3")).to_have_value("Sam B")
    page.fill("[name=title]", "Cup")
    looks_right(page, "start")
    press(page, "Draw the cards")
    with page.expect_download():
        press(page, "Download 12 pages")
    assert {*seating()["1"]["1"]} == {"Ada Okoro", "Sam", "Sam B", "Ben"}

    press(page, "Settings")
    page.wait_for_load_state()
    page.fill("[name=cards]", "4")
    press(page, "Save")
    expect(page.locator("#said")).to_contain_text("12 pages of pads must be printed again")
    assert len(cards_of()) == 6
    looks_right(page, "settings")
    with page.expect_navigation():
        press(page, "Go ahead")
    assert len(cards_of()) == 4
    expect(page.locator("#said")).to_contain_text("Download 12 changed pages")
    press(page, "Print")
    expect(page.get_by_text("12 pages, in place of")).to_be_visible()
    looks_right(page, "papers")

    press(page, "Home")
    press(page, "Start a new event")
    page.wait_for_load_state()
    expect(page.locator("#names")).to_have_value("")


def test_a_deck_with_no_language_is_played_in_english(home, visit):
    Path("own.yaml").write_text("cards: [{category: Beach, clue: Any}]")
    page = visit(link(home, "start?deck=own.yaml"))
    for name, value in {"title": "Cup", "cards": "1", "rounds": "1"}.items():
        page.fill(f"[name={name}]", value)
    with page.expect_navigation():
        press(page, "Draw the cards")
    assert load_event(Path("cup"), Findings()).rules.language == "en"


def test_the_phones_page_has_codes_for_the_chosen_address(serve, visit, monkeypatch):
    own = [Address("192.0.2.7", "en0"), Address("192.0.2.9", "en1")]
    for module in ("state", "phones"):
        monkeypatch.setattr(f"scatterkit.desk.{module}.addresses", lambda: own)
    small_event()
    desk = serve()
    desk.network.switch = lambda on: setattr(desk.network, "on", on)  # it stays on loopback
    page = visit(link(desk, "phones"))
    press(page, "Switch phones on")
    page.select_option("[name=address]", "192.0.2.9")
    press(page, "Use it")
    expect(page.locator("[data-link^='http://192.0.2.9']")).to_have_count(2)
    looks_right(page, "phones")
    visit(link(desk, table="1"))
    expect(page.get_by_text("Phones have got through for table 1")).to_be_visible()


def test_an_events_links_open_it_after_a_restart():
    small_event()
    phone = Visitor(desk_here(), Role.TABLE, "1")
    again = Desk(Path.cwd(), is_home=True)
    with again.closing:
        client = make_app(again).test_client()
        assert client.get("/t0123/").status_code == 403
        assert not again.events
        assert client.get(f"{phone.base}pads?round=1&table=1").json["players"]
