"""The wall: readable from the back, turning by itself, and keeping the winner back."""

import pytest
from organiser import write_csv
from reports.test_page import (
    LARGE_WALL,
    NAMES,
    PHONE,
    SEATS,
    SMALL_WALL,
    before_any_game,
    big_round,
    cup_and_season,
    show,
    words,
    written,
)

# Text that is cut off, or whose size is less than a 24th of the screen's height.
UNREADABLE = """() => {
    const body = document.getElementById("wall-body"), room = body.getBoundingClientRect();
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT), found = [];
    const range = document.createRange();
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (!text.data.trim() || parent.closest(".heads, .mark")) continue;
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        if (box.left < room.left || box.right > room.right + 1 || box.bottom > room.bottom + 1
            || parseFloat(getComputedStyle(parent).fontSize) < innerHeight / 24) {
            found.push(text.data);
        }
    }
    return found;
}"""
TOTALS = "table | player | points\n1 | Ana | 30\n1 | Ben | 20\n1 | Cy | 20\n1 | Di | 5"


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)


def press(page, *keys):
    """Deliberate presses, which are never a double press."""
    for key in keys:
        page.clock.run_for(600)
        page.keyboard.press(key)
    return words(page, "#wall-body")


def one_lap(page):
    """The text under each heading, with no key pressed."""
    seen = {}
    for _ in range(int(words(page, "#wall-place").split()[-1])):
        heading = words(page, "#wall-heading")
        seen[heading] = f"{seen.get(heading, '')} {words(page, '#wall-body')}"
        assert page.evaluate(UNREADABLE) == []
        page.clock.run_for(10_000)
    assert words(page, "#wall-place").startswith("Page 1 of")
    return seen


@pytest.mark.parametrize("size", [SMALL_WALL, LARGE_WALL])
def test_the_wall_shows_everybody_in_large_text_by_itself(page, size):
    stop_the_clock(page)
    show(page, big_round(), "wall", size)
    seen = one_lap(page)
    assert [name for name in NAMES if name not in seen["Standings"]] == []
    assert [n for n in range(1, 16) if f"Table {n} " not in seen["Winners"]] == []
    assert "*" in seen["Winners"] and "Provisional" in words(page, "#wall-head")
    show(page, before_any_game(seating=SEATS), "wall", size)
    seen = one_lap(page)["Seating: Round 2"]
    assert all(f"Table {table} {' '.join(names)}" in seen for table, names in SEATS[1].items())


def test_teams_adjustments_a_final_and_a_season_reach_the_wall(page):
    stop_the_clock(page)
    for html in reversed(cup_and_season()):
        show(page, html, "wall", SMALL_WALL)
        seen = one_lap(page)
        assert "Red Kites" in seen["Teams"] and "Best costume" in seen["Adjustments"]
    assert "Winner" in seen["Final"] and " 27" in seen["Winners: Round 1"]


def test_the_hosts_keys_and_buttons(page):
    stop_the_clock(page)
    show(page, big_round(), size=SMALL_WALL)
    page.get_by_role("link", name="Wall view").press("Enter")
    page.wait_for_selector("#wall:focus")
    first = press(page)
    page.clock.run_for(9_000)
    second = press(page, "PageDown")
    page.clock.run_for(9_000)
    assert press(page) == second != first
    assert press(page, "ArrowLeft", "p") == first
    page.clock.run_for(15_000)
    assert press(page) == first and "Paused" in words(page, "#wall-place")
    assert press(page, "Tab", "Tab", "Space") == second
    page.get_by_role("button", name="Back").click()
    assert press(page, "Space") == second
    press(page, "Escape")
    page.wait_for_selector("#standings")


def test_the_reveal_shows_one_place_at_a_time(page):
    def named(*keys):
        press(page, *keys)
        return [name for name in ("Ana", "Ben", "Cy", "Di") if name in words(page)]

    stop_the_clock(page)
    show(page, written("score", write_csv("totals.csv", TOTALS)), "wall", SMALL_WALL)
    assert named("r") == []
    page.reload()
    page.clock.run_for(60_000)
    assert named("Escape") == []
    for _ in range(3):
        page.clock.run_for(600)
        page.keyboard.down("Space")  # held down
    page.keyboard.up("Space")
    assert named() == ["Ben", "Cy"]
    assert named("Space") == named("Space") == ["Ana", "Ben", "Cy"]
    assert named("ArrowLeft") == ["Ben", "Cy"]
    assert named("r") == ["Ana", "Ben", "Cy", "Di"]


def test_a_double_press_gives_nothing_away(page):
    def named():
        return [name for name in ("Ana", "Ben") if name in words(page)]

    def burst(key):
        page.clock.run_for(600)
        for _ in range(4):
            page.keyboard.press(key)
            page.clock.run_for(400)
        return named()

    stop_the_clock(page)
    html = written("score", write_csv("totals.csv", TOTALS))
    show(page, html, "wall", SMALL_WALL)
    assert burst("r") == []
    assert burst("Space") == ["Ben"]
    show(page, html, "wall", SMALL_WALL)
    for button, expected in (("Reveal", []), ("Next", ["Ben"])):
        page.clock.run_for(600)
        page.get_by_role("button", name=button).dblclick()
        assert named() == expected


def test_a_reveal_shows_no_standings_while_the_page_loads(browser):
    page = browser.new_context(java_script_enabled=False, offline=True).new_page()
    html = written("score", write_csv("totals.csv", TOTALS))
    for address, shown in (("reveal", False), ("", True)):
        show(page, html, address)
        assert page.is_visible("#standings") == shown


def test_each_page_of_the_seating_says_which_tables_it_has(page):
    show(page, before_any_game(seating=SEATS), "wall", SMALL_WALL)
    tables = []
    for _ in range(int(words(page, "#wall-place").split()[-1])):
        here = [text.split()[1] for text in page.locator("#wall-body b").all_inner_texts()]
        assert words(page, "#wall-note") == f"This page has tables {here[0]} to {here[-1]}."
        tables += here
        page.keyboard.press("Space")
    assert tables == list(SEATS[1])


def test_the_buttons_cover_nothing(page):
    for size in (SMALL_WALL, (1024, 768), (844, 390), PHONE):
        show(page, big_round(), "wall", size)
        buttons = page.locator("#wall-controls").bounding_box()
        assert "provisional" in words(page, "#wall-note")
        for part in ("#wall-note", "#wall-body"):
            box = page.locator(part).bounding_box()
            assert box["y"] + box["height"] <= buttons["y"], (size, part)
        assert buttons["y"] + buttons["height"] <= size[1]
