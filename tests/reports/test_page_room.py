"""What the page tells a room while a round is still being played."""

from dataclasses import replace

import segno
import zxingcpp
from live_site import FAKE_WAKE_LOCK, locks_held
from PIL import Image
from reports.test_page import PHONE, SEATS, SMALL_WALL, before_any_game, go, show, words
from reports.test_page_wall import one_lap, press, stop_the_clock

from scatterkit.game.cards import Card
from scatterkit.game.players import Player, Roster
from scatterkit.game.rules import HouseRules, Unfinished
from scatterkit.game.scores import Contest, Scores
from scatterkit.game.tables import Line, Table, Turn
from scatterkit.reports import wording
from scatterkit.reports.highlights import highlights
from scatterkit.reports.page import results_page

RULES = HouseRules(unfinished=Unfinished.LEADER_WINS)
LINK = "http://127.0.0.1:8000/w0123456789abcdefghij/wall#find"
CODE = segno.make(LINK).png_data_uri()


def played(round_, category, lists):
    lines = {name: [Line(text) for text in texts.split()] for name, texts in lists.items()}
    turn = Turn(round_, Card(category, f"A clue for {category}"), lines)
    return Table(round_, "1", list(lists), [turn], [], {})


def handed_in(round_, table, totals):
    return Table(round_, table, list(totals), [], [], totals)


def page_of(scores, **options):
    return results_page(scores, highlights(scores), **options)


def two_rounds():
    first = played("1", "GO", {"Ana": "Goat Owl", "Ben": "Gnu Xerus"})
    second = played("2", "UP", {"Ana": "Urchin Xerus", "Ben": "Unicorn Puffin"})
    return Scores(Contest("Cup", [first, second], RULES))


def test_hidden_answers_are_not_in_the_page_which_says_why(page):
    html = page_of(two_rounds(), hidden={"2", "3"})
    assert "Goat" in html
    assert [w for w in ("Urchin", "clue for UP", "Best single card") if w in html] == []
    show(page, html)
    assert words(page, "#withheld").startswith("Round 2: the answers are hidden")
    for address in [("player", "Ana"), ("game", "2/1")]:
        go(page, *address)
        assert "once the organiser closes the round" in words(page, "#view")
        assert "only the totals" not in words(page)
    go(page, "game", "1/1")
    assert "Goat" in words(page) and "hidden" not in words(page)


def test_a_hidden_round_that_nobody_has_played_hides_nothing(page):
    show(page, page_of(two_rounds(), hidden={"3"}))
    assert "Highlights" in words(page) and "hidden" not in words(page)


def test_the_wall_shows_a_code_that_can_be_read_and_that_opens_the_search(page):
    stop_the_clock(page)
    show(page, before_any_game(seating=SEATS, find_code=CODE), "wall", SMALL_WALL)
    assert "scan this code" in one_lap(page)["Find your own result"]
    for size in (SMALL_WALL, (1024, 768), PHONE):
        show(page, page_of(two_rounds(), find_code=CODE, hidden={"2"}), "wall", size)
        press(page, "ArrowLeft")
        page.screenshot(path="wall.png")
        with Image.open("wall.png") as picture:
            assert [code.text for code in zxingcpp.read_barcodes(picture)] == [LINK]
    go(page, "find")
    page.keyboard.type("ben\n")
    page.get_by_role("heading", name="Ben", exact=True).wait_for()


def test_two_players_with_one_wall_name_can_tell_which_is_which(page):
    roster = Roster([Player("Sam Okafor", shown="Sam"), Player("Samira Li", shown="Sam")])
    tables = [
        handed_in("1", "1", {"Sam Okafor": 26, "Ana": 9, "Ben": 3}),
        handed_in("1", "2", {"Samira Li": 26, "Cy": 9, "Di": 3}),
    ]
    scores = Scores(Contest("Cup", tables, RULES, roster=roster)).for_the_wall()
    seating = "Round 2", {"1": ["Sam (2)", "Ana", "Ben"], "2": ["Sam", "Cy", "Di"]}
    html = page_of(scores, seating=seating)
    assert "Okafor" not in html and "Samira" not in html
    show(page, html, "find")
    page.keyboard.type("sam")
    assert [row.locator(".sat").all_inner_texts() for row in page.locator("#matches a").all()] == [
        ["Table 1, with Ana and Ben", "Round 2, table 2, with Cy and Di"],
        ["Table 2, with Cy and Di", "Round 2, table 1, with Ana and Ben"],
    ]
    page.keyboard.press("Enter")
    page.get_by_text("If this is not you").get_by_role("link", name="Sam (2)").click()
    page.get_by_text("Table 2, with Cy and Di").wait_for()
    go(page, "player", "Ana")
    assert "not you" not in words(page)


def test_a_game_that_is_coming_in_never_looks_won(page):
    tables = [handed_in(label, "1", {"Ana": 12, "Ben": 3}) for label in ("1", "2")]
    scores = Scores(Contest("Cup", tables, RULES, final="2"))
    scores.games = [replace(game, winners=(), coming_in=True) for game in scores.games]
    state = wording.state(scores.games[0])
    stop_the_clock(page)
    show(page, page_of(scores), size=SMALL_WALL)
    assert words(page, ".lead") == "Leading: Ana" and "Reveal" not in words(page)
    assert words(page, "#winners").count(f"No winner yet. Ahead: Ana {state}") == 2
    go(page, "game", "1/1")
    assert f"Ana leads with 12. {state}" in words(page)
    go(page, "wall")
    assert page.locator("#wall .top").count() == 0 and "Provisional" in words(page)
    seen = one_lap(page)
    assert seen["Winners: Round 1"].strip() == f"Table 1 No winner yet: {state}"
    assert "Winner" not in seen[f"Final: {state}"]
    go(page, "reveal")
    assert press(page, *["Space"] * 3) == "The top places are not decided yet."


def test_the_laptop_is_kept_awake_only_while_the_wall_shows(page):
    page.add_init_script(FAKE_WAKE_LOCK)
    show(page, before_any_game(), "find")
    held = [locks_held(page)]
    for step in ("wall", "reveal", True, False, ""):
        if isinstance(step, bool):
            page.evaluate("setHidden", step)
        else:
            go(page, step)
        held.append(locks_held(page))
    assert held == [0, 1, 1, 0, 1, 0]
