"""A served page brings itself up to date, and loses nobody's place."""

import pytest
from live_site import STALLED, serving
from reports.test_page import NAMES, SEATS, before_any_game, go, words
from reports.test_page_room import CODE, page_of, two_rounds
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


def update(site, version, *totals):
    site.publish(version, results(version, *totals))
    site.wait(0.4 if site.tab.is_visible("#wall") else 2)
    assert site.tab.title() == f"Cup {version}: results"


@pytest.fixture
def site(browser):
    with serving(browser) as site:
        stop_the_clock(site.tab)
        yield site


@pytest.mark.parametrize(
    ("live", "address", "times"), [("", "wall", 0), ("1", "wall", 7), ("1", "find", 1)]
)
def test_the_wall_asks_often_and_a_phone_seldom_and_only_when_live(site, live, address, times):
    site.open(results(live), address)
    site.wait(2.2)
    assert site.asked == ["/room/", *["/room/version"] * times]


def test_every_view_works_and_is_refreshed_under_the_strict_policy(site):
    tab = site.tab
    site.open(page_of(two_rounds(), live="1", hidden={"2"}), "game=2/1")
    site.publish("2", page_of(two_rounds(), live="2", find_code=CODE))
    site.wait(2)
    assert "Puffin" in words(tab)
    assert tab.eval_on_selector(".grid", "e => e.style.getPropertyValue('--share')") == "48.5%"
    go(tab, "player", "Ana")
    go(tab, "wall")
    assert tab.eval_on_selector(".column", "e => e.style.fontSize") == "1.4em"
    press(tab, "ArrowLeft")
    assert tab.eval_on_selector(".code img", "e => e.decode().then(() => e.naturalWidth)") > 0


@pytest.mark.parametrize("files", [{}, {"/room/version": ""}, {"/room/version": "2"}])
def test_a_wall_that_has_lost_the_desk_takes_its_results_down(site, files):
    site.open(results("1"), "wall")
    site.files = files
    site.wait(4)
    assert NAMES[0] in words(site.tab)
    site.wait(2)
    press(site.tab, "Space", "r", "ArrowLeft")
    assert words(site.tab, "#wall-heading") == "No connection to the desk"
    assert [name for name in NAMES if name in words(site.tab)] == []
    site.publish("1", results("1"))
    site.wait(0.4)
    assert NAMES[0] in words(site.tab) and "connection" not in words(site.tab)


def test_a_stalled_request_is_given_up(site):
    site.open(results("1"), "reveal")
    assert NAMES[2] in press(site.tab, "Space")
    site.wait(0.3)
    site.files = {"/room/version": STALLED}
    site.tab.clock.run_for(5_400)
    site.tab.get_by_role("heading", name="No connection to the desk").wait_for()
    press(site.tab, "Space", "Space")  # nobody can see what these would do
    site.publish("1", results("1"))
    site.tab.clock.run_for(5_400)
    site.wait(0.4)
    assert NAMES[2] in words(site.tab) and NAMES[1] not in words(site.tab)


def test_a_phone_that_has_lost_the_desk_says_so_wherever_it_is_scrolled(site):
    site.open(results("1"), "find")
    assert "connection" not in words(site.tab)
    site.files = {}
    site.wait(8.2)
    site.tab.evaluate("scrollTo(0, 900)")
    assert site.tab.locator("#lost").bounding_box()["y"] == 0
    assert "may be out of date" in words(site.tab) and not site.tab.is_visible(".lead")
    update(site, "2")
    assert "connection" not in words(site.tab)


def test_it_outlasts_failures_and_goes_from_seating_to_results(site):
    site.open(before_any_game(seating=SEATS, live="1"), "wall")
    before = words(site.tab)
    newer = {"/room/version": "2"}
    for files in ({}, {"/room/version": ""}, newer, newer | {"/room/": "Please wait"}):
        site.files = files
        site.wait(0.6)
        assert words(site.tab) == before
    update(site, "2")
    assert words(site.tab, "#wall-heading") == "Seating: Round 2"
    assert NAMES[0] in press(site.tab, "r", "Space", "Space", "Space")


def test_the_wall_keeps_its_page_its_pace_and_full_screen(site):
    tab = site.tab
    site.open(results("1"), "wall")
    press(tab, "f")
    tab.wait_for_selector(":fullscreen #wall")
    press(tab, "Space")
    tab.clock.run_for(5_000)
    site.wait(1)
    update(site, "2")
    assert words(tab, "#wall-place").startswith("Page 2 of") and "Cup 2" in words(tab)
    # A reload would have flashed, and ended full screen.
    assert tab.evaluate("!!document.webkitFullscreenElement")
    tab.clock.run_for(4_000)
    assert words(tab, "#wall-place").startswith("Page 3 of")


def test_a_reveal_goes_on_and_gives_nothing_away(site):
    site.open(results("1"), "reveal")
    assert NAMES[1] in press(site.tab, "Space", "Space")
    update(site, "2", (30, 22, 15, 5))
    assert "22 points" in words(site.tab) and NAMES[0] not in words(site.tab)
    update(site, "3", (30, 30, 15, 5))
    assert NAMES[2] in words(site.tab) and NAMES[0] not in words(site.tab)
    assert NAMES[0] in press(site.tab, "Space")


def test_a_player_keeps_their_search_their_view_and_their_place(site):
    tab = site.tab
    site.open(results("1"))
    tab.locator("#standings").get_by_role("link", name="Ben Li").focus()
    top = tab.evaluate("scrollY")
    update(site, "2")
    assert tab.evaluate("scrollY") == top > 0 and words(tab, "#standings :focus") == "Ben Li"
    tab.fill("#search", "hana oka")
    update(site, "3", (31, 20, 15, 5))
    tab.keyboard.type("for")
    assert tab.input_value("#search") == "hana okafor" and "31 points" in words(tab, "#matches")
    tab.keyboard.press("Enter")
    tab.click(".played summary")
    update(site, "4", (33, 20, 15, 5))
    assert "Table 1: 33 points" in words(tab, "#view summary:focus")
    assert tab.locator(".played[open]").count() == 0
