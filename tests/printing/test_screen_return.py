"""Coming back to the host's screen: after a rehearsal, a reload or a closed tab."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from printing.test_screen_host import ROUNDS, WEDDING, Host

ASKING = "Carry on where you stopped?"


def test_after_a_rehearsal_it_asks_and_a_stray_press_chooses_nothing(page):
    host = Host(page).do("Space", "Space", "Space")
    host.open()
    assert host.do("Space", "PageDown", "Enter").showing == f"{ASKING} []"
    assert WEDDING.clue not in host.text
    assert host.do("[Start again]").showing == "Choose a round [Round 1]"
    page.reload()  # takes it back
    assert host.do("ArrowRight", "Space").showing == "MARRIAGE 1:59 Paused"
    page.reload()
    assert host.do("[Start again]", "Space").showing == "MARRIAGE 2:00 Ready"
    host.open(title="Autumn Cup")
    assert host.showing == "Choose a round [Round 1]"


@pytest.mark.parametrize(
    "rehearsal",
    [
        ["Space", "Space"],
        ["Space", 200, "Space"],
        ["Space", 200, "Space", "Space", "Space"],
        ["ArrowRight", "[Skip it]"],
    ],
)
def test_after_a_rehearsal_in_the_same_tab_a_round_opens_on_no_clue(page, rehearsal):
    host = Host(page).do("[Round 2]", "Space", "Space", "h", "[Round 1]", *rehearsal, "h")
    assert host.do("Space", "Space", "PageDown", "Enter").showing == f"{ASKING} []"
    assert not any(card.clue in host.text for card in ROUNDS["1"])
    assert host.do("Escape", "Space", "[Start again]").showing == "MARRIAGE 2:00 Ready"
    assert host.do("Space", 200, "Space").showing == "CAMPING TRIP 2:00 Ready"
    assert host.do("h", "[Round 2]", "PageUp", "PageDown").showing == "GARDEN 1:59 Paused"


def test_the_list_of_rounds_always_offers_to_start_again(page):
    host = Host(page).do("[Start again]")
    assert host.showing == "Start everything again? [No, go back]"
    host.do("Space", "[Spares]", "Space", 200, "Space", "[Round 2]", "Space", "Space", "h")
    assert "1 of 2 played" in host.do("[Start again]", "Space").text
    assert "played" not in host.do("[Start again]", "[Start again]").text
    assert host.do("[Spares]").showing == "KITCHEN 2:00 Ready"


def test_a_place_that_was_saved_without_its_piles_is_resumed(page):
    host = Host(page).do("Space")
    saved = '{"pile": 1, "round": 1, "places": {"1": 1}, "clocks": {}, "muted": false}'
    page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", saved)
    page.reload()
    assert host.do("[Resume]").showing == "SCHOOL 2:00 Ready"


def test_a_closed_tab_keeps_the_card_and_its_clock(page):
    host = Host(page).do("Space", "Space", 200, "Space", "m", "Space", 30)
    url, host.page = page.url, page.context.new_page()
    page.close()
    host.page.goto(url)
    assert all(words in host.text for words in ("Round 1, card 2 of 3", "1:30", "Start again"))
    assert host.do("Space").showing == "CAMPING TRIP 1:29 Write"
    assert "Unmute" in host.text


def test_a_reload_says_that_sound_needs_a_press_and_then_rings(page):
    host = Host(page).do("Space", "Space", 30)
    page.reload()
    assert host.notice == "The bell cannot sound until you press a key or a button."
    host.do("Space")
    page.get_by_text("The bell cannot sound").wait_for(state="hidden")
    assert (host.do(200).showing, host.tones) == ("MARRIAGE 0:00 Time’s up", 7)


def test_a_second_tab_takes_over(page):
    first = Host(page).do("Space")
    second = page.context.new_page()
    second.goto(page.url)
    second.get_by_role("button", name="Resume").click()
    first.wait(1)
    second.keyboard.press("Space")
    page.get_by_text("2:00 · Write").wait_for()
    assert first.showing == f"{ASKING} [Resume]"


def test_damaged_or_missing_storage_costs_only_the_place(page):
    host = Host(page).do("Space")
    for damage in ("{", '{"pile": 0, "places": {"0": 99}, "clocks": {}}'):
        page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", damage)
        page.reload()
        assert host.showing == "Choose a round [Round 1]"
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1; }})")
    page.reload()
    assert host.do("Enter", "Space").showing == "MARRIAGE 2:00 Write"
    page.get_by_text("This browser cannot save your place").wait_for()


def test_it_works_over_http_with_no_other_request(page):
    # The fixture's own tab is offline.
    served = page.context.browser.new_context().new_page()
    host = Host(served)
    requests = []
    served.on("request", lambda request: requests.append(request.url))
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/screen.html"
        try:
            served.goto(url)
            host.do("Space", "Space", 9)
            served.reload()
            assert host.do("Space").showing == "MARRIAGE 1:50 Write"
        finally:
            served.context.close()
            server.shutdown()
    assert set(requests) == {url}
