"""A served page brings itself up to date, and loses nobody's place."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from reports.test_page import NAMES, SEATS, before_any_game, words
from reports.test_page_wall import press, stop_the_clock

from scatterkit.game.rules import HouseRules
from scatterkit.game.scores import Contest, Scores
from scatterkit.game.tables import Table
from scatterkit.reports.highlights import highlights
from scatterkit.reports.page import results_page


def results(version, first=(30, 20, 15, 5)):
    """Sixty players, of whom the first four have these totals."""
    totals = dict(zip(NAMES, [*first, *[1] * 56], strict=True))
    seats = [NAMES[at : at + 4] for at in range(0, 60, 4)]
    tables = [
        Table("1", str(number), names, [], [], {name: totals[name] for name in names})
        for number, names in enumerate(seats, 1)
    ]
    scores = Scores(Contest(f"Cup {version}", tables, HouseRules()))
    return results_page(scores, highlights(scores), seating=SEATS, live=version)


class Site:
    def __init__(self, tab):
        self.tab, self.files, self.asked, self.url = tab, {}, [], ""

    def publish(self, version, html):
        self.files = {"/room/": html, "/room/version": f"{version}\n"}

    def open(self, html, address=""):
        self.publish("1", html)
        self.tab.goto(f"{self.url}#{address}")

    def a_second_passes(self):
        self.tab.clock.run_for(1_000)
        self.tab.evaluate("async () => { while (polling) await fetch('data:,'); }")

    def update(self, version, *totals):
        self.publish(version, results(version, *totals))
        self.a_second_passes()
        assert self.tab.title() == f"Cup {version}: results"


@pytest.fixture
def site(browser):
    tab = browser.new_page(viewport={"width": 1280, "height": 720})
    site, faults = Site(tab), []
    tab.set_default_timeout(10_000)
    tab.on("pageerror", lambda fault: faults.append(fault))
    stop_the_clock(tab)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            if self.path in site.files:  # or else the line just goes dead
                text = site.files[self.path]
                self.send_response(200 if text else 500)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        site.url = f"http://127.0.0.1:{server.server_port}/room/"
        yield site
        server.shutdown()
    tab.close()
    assert faults == []


def test_it_asks_once_a_second_and_only_when_live(site):
    site.open(results(""))
    site.a_second_passes()
    assert site.asked == ["/room/"]
    site.tab.goto("about:blank")
    site.open(results("1"))
    for _ in range(3):
        site.a_second_passes()
    assert site.asked[2:] == ["/room/version"] * 3


def test_it_outlasts_failures_and_goes_from_seating_to_results(site):
    site.open(before_any_game(seating=SEATS, live="1"), "wall")
    before = words(site.tab)
    newer = {"/room/version": "2"}
    for files in ({}, {"/room/version": ""}, newer, newer | {"/room/": "Please wait"}):
        site.files = files
        site.a_second_passes()
        assert words(site.tab) == before
    site.update("2")
    assert words(site.tab, "#wall-heading") == SEATS[0]
    assert NAMES[0] in press(site.tab, "r", "Space", "Space", "Space")


def test_the_wall_keeps_its_page_its_pace_and_full_screen(site):
    tab = site.tab
    site.open(results("1"), "wall")
    press(tab, "f")
    tab.wait_for_selector(":fullscreen #wall")
    press(tab, "Space")
    tab.clock.run_for(5_000)
    site.a_second_passes()
    site.update("2")
    assert words(tab, "#wall-place").startswith("Page 2 of") and "Cup 2" in words(tab)
    # A reload would have flashed, and ended full screen.
    assert tab.evaluate("!!document.fullscreenElement")
    tab.clock.run_for(3_500)
    assert words(tab, "#wall-place").startswith("Page 3 of")


def test_a_reveal_goes_on_and_gives_nothing_away(site):
    site.open(results("1"), "reveal")
    assert NAMES[1] in press(site.tab, "Space", "Space")
    site.update("2", (30, 22, 15, 5))
    assert "22 points" in words(site.tab) and NAMES[0] not in words(site.tab)
    site.update("3", (30, 30, 15, 5))
    assert NAMES[2] in words(site.tab) and NAMES[0] not in words(site.tab)
    assert NAMES[0] in press(site.tab, "Space")


def test_a_player_keeps_their_search_their_view_and_their_place(site):
    tab = site.tab
    site.open(results("1"))
    tab.locator("#standings").get_by_role("link", name="Ben Li").focus()
    top = tab.evaluate("scrollY")
    site.update("2")
    assert tab.evaluate("scrollY") == top > 0 and words(tab, "#standings :focus") == "Ben Li"
    tab.fill("#search", "hana oka")
    site.update("3", (31, 20, 15, 5))
    tab.keyboard.type("for")
    assert tab.input_value("#search") == "hana okafor" and "31 points" in words(tab, "#matches")
    tab.keyboard.press("Enter")
    tab.click(".played summary")
    site.update("4", (33, 20, 15, 5))
    assert "Table 1: 33 points" in words(tab, "#view summary:focus")
    assert tab.locator(".played[open]").count() == 0
