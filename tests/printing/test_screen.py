"""The host's screen: running a round, and the slips that must not spoil it."""

import pytest
from printing.test_screen_host import ROUNDS, SPARES, WEDDING, Host

from scatterkit.printing.screen import screen_html

# The steps that lead to each phase.
READY = ["Space"]
RUNNING = [*READY, "Space", 19]
PAUSED = [*RUNNING, "Space"]
DONE = [*RUNNING, 200]
ROUND_OVER = [*DONE, "Space", "Space", 200, "Space", "Space", 200]


def test_the_timer_needs_some_time():
    with pytest.raises(ValueError, match="at least 1 second"):
        screen_html("Cup", ROUNDS, [], 0)


def test_the_first_page_lists_rounds_and_keys_but_no_category(page):
    host = Host(page, rounds={"0": [], **ROUNDS})
    names = page.locator("#piles strong").all_inner_texts()
    assert names == ["Round 0", "Round 1", "Round 2", "Final", "Spares"]
    assert host.showing == "Choose a round [Round 1]"
    assert all(words in host.text for words in ("Blank the screen", "3 cards", "1 card\n"))
    assert not any(card.category in host.text for card in [*ROUNDS["1"], *SPARES])
    host.tap("ArrowDown", "ArrowDown", "Enter")
    assert host.showing == "OCEAN 2:00 Ready"


def test_space_shows_the_clue_pauses_and_resumes(page):
    host = Host(page).do(*READY, "p", 5)
    assert host.showing == "MARRIAGE 2:00 Ready"
    assert WEDDING.clue not in host.text
    assert page.locator(".tile").all_inner_texts() == list("MARRIAGE")
    assert host.do("Space", 5).showing == "MARRIAGE 1:55 Write"
    assert WEDDING.clue in host.text
    assert host.do("Space", 600).showing == "MARRIAGE 1:54 Paused"
    assert host.do("P", 4).showing == "MARRIAGE 1:50 Write"


DOUBLE_PRESSES = [
    ([], ["Space", "PageDown", "[Round 1]"], "MARRIAGE 2:00 Ready"),
    ([], ["ArrowRight"], "Choose a round [Round 2]"),
    (READY, ["Space", "PageDown", "[Start]"], "MARRIAGE 2:00 Write"),
    (READY, ["ArrowRight", "[Next]"], "Skip this card? [No, go back]"),
    (PAUSED, ["Space", "PageDown"], "MARRIAGE 1:40 Write"),
    (PAUSED, ["ArrowRight", "[Next]"], "CAMPING TRIP 2:00 Ready"),
    (DONE, ["Space", "PageDown", "ArrowRight", "[Next]"], "CAMPING TRIP 2:00 Ready"),
    (ROUND_OVER, ["PageDown", "ArrowRight"], "Round 1 is over [Round 2]"),
]


def test_a_double_press_is_one_step(page):
    host = Host(page)
    for steps, presses, outcome in DOUBLE_PRESSES:
        for press in presses:
            host.afresh()
            host.do(*steps, 1)
            spot = host.middle(press) if press.startswith("[") else None
            for pause in (0.5, 0):
                page.mouse.click(*spot) if spot else host.tap(press)
                host.wait(pause)
            assert host.showing == outcome, (steps, press)


def test_a_burst_a_held_key_or_a_press_at_the_bell_is_no_extra_step(page):
    host = Host(page)
    for _ in range(4):
        host.tap("Space")
        host.wait(0.4)
    assert (host.showing, host.notice) == (
        "MARRIAGE 2:00 Ready",
        "A quick second press was ignored.",
    )
    host.do("Space", 120).tap("Space")
    assert host.showing == "MARRIAGE 0:00 Time’s up"
    for _ in range(3):
        host.wait(1)
        page.keyboard.down("Space")
    assert host.showing == "CAMPING TRIP 2:00 Ready"


def test_no_key_leaves_or_wipes_a_running_card(page):
    host = Host(page).do(*RUNNING)
    for number, key in enumerate(["PageDown", "r", "ArrowRight", "ArrowLeft", "h"]):
        assert host.do(key).showing == f"MARRIAGE 1:{40 - number} Write"
        assert host.notice == "The clock is running. Pause it first."
    assert host.do(5).notice == ""


def test_skipping_and_restarting_ask_first_and_a_card_keeps_its_time(page):
    host = Host(page).do(*PAUSED, "ArrowRight", 30, "ArrowLeft")
    assert host.showing == "MARRIAGE 1:40 Paused"
    assert host.do("r", "r").showing == "Restart this card? [No, go back]"
    assert host.do("Space").showing == "MARRIAGE 1:40 Paused"
    assert host.do("r", "[Restart it]").showing == "MARRIAGE 2:00 Ready"
    assert WEDDING.clue not in host.text
    assert host.do("ArrowRight", "Escape").showing == "MARRIAGE 2:00 Ready"
    assert host.do("ArrowRight", "Tab", "Enter").showing == "CAMPING TRIP 2:00 Ready"


def test_a_clicker_alone_runs_a_round(page):
    host = Host(page).do("PageDown", "PageDown", "PageUp")
    assert host.showing == "MARRIAGE 1:59 Paused"
    assert host.do("PageDown", 200, "PageDown", "PageUp").showing == "MARRIAGE 0:00 Time’s up"
    host.do("PageDown", *["PageDown", 200, "PageDown"] * 2)
    assert "3 of 3 played" in host.text
    assert host.do("PageDown").showing == "GARDEN 2:00 Ready"


def test_the_blank_key_blanks_and_holds_the_clock(page):
    host = Host(page).do(*READY)
    for key in ("b", "."):
        assert host.do(key).text.strip() == "Show the screen"
        assert host.do(key).showing == "MARRIAGE 2:00 Ready"
    host.do("b", "PageDown").tap("PageDown")
    assert host.showing == "MARRIAGE 2:00 Ready"
    assert host.do("Space", "b", 600).text.strip() == "Show the screen"
    assert host.do("[Show the screen]", 4).showing == "MARRIAGE 1:55 Write"


def test_space_presses_a_button_reached_by_tab_but_not_one_that_was_clicked(page):
    host = Host(page).do(*PAUSED)
    for _ in range(12):
        if host.see()["focus"] != "Next":
            host.tap("Tab")
    assert host.do("Space").showing == "CAMPING TRIP 2:00 Ready"
    assert host.do("Space").showing == "Skip this card? [No, go back]"
    assert host.do("Space", "[+15 s]", "Space").showing == "CAMPING TRIP 2:15 Write"


def test_plus_and_minus_change_only_this_card(page):
    host = Host(page).do(*READY, "+", "=", "[−15 s]")
    assert host.showing == "MARRIAGE 2:15 Ready"
    assert host.do("Space", "+").showing == "MARRIAGE 2:29 Write"
    assert host.do(200, "+").showing == "MARRIAGE 0:15 Write"
    assert host.do(200, "Space").showing == "CAMPING TRIP 2:00 Ready"
    host.tap(*"-" * 9)
    assert host.showing == "CAMPING TRIP 0:15 Ready"


def test_spares_offers_an_unused_card_and_leads_back_to_the_round(page):
    host = Host(page).do(*DONE, "Space", "h", "[Spares]", "Space", 200, "Space")
    assert host.showing == "Choose a round [Round 1]"
    assert host.do("[Spares]").showing == "CIRCUS 2:00 Ready"
    host.do("Space", "Space", "h", "[Spares]")
    assert host.notice == "No unused spare is left."
    assert host.do("[Back to the paused spare]").showing == "CIRCUS 1:59 Paused"
    assert host.do("h", "Space", "[Resume]").showing == "CAMPING TRIP 2:00 Ready"


def test_ticks_then_one_bell_unless_muted(page):
    host = Host(page).do(*READY, "Space", 109)
    assert host.tones == 0
    page.clock.run_for(10_900)
    assert host.tones == 10
    assert host.do(5, "ArrowRight", "ArrowLeft").tones == 17
    assert host.do("ArrowRight", "m", "Space", 115, 10).tones == 17
    assert host.showing == "CAMPING TRIP 0:00 Time’s up"


def test_full_screen(page):
    host = Host(page)
    page.evaluate("void (window.changed = new Promise(r => document.onfullscreenchange = r))")
    host.tap("f")
    assert page.evaluate("changed.then(() => document.fullscreenElement !== null)")
