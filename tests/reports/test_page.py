"""The results page as a whole, and the events that the other tests of the page open."""

import json
import runpy
from functools import cache
from pathlib import Path
from urllib.parse import quote

import openpyxl
from organiser import ROOT, SAMPLE, fill, first_seat_wins, run, seating, write_csv, write_list
from printing.test_screen_look import FAINT_TEXT
from reports.test_results import AWKWARD, awkward_round

from scatterkit.game.rules import HouseRules
from scatterkit.game.scores import Contest, Scores
from scatterkit.reports.highlights import highlights
from scatterkit.reports.page import results_page

PHONE, SMALL_WALL, LARGE_WALL = (390, 844), (1280, 720), (1920, 1080)
NAMES = [
    f"{given} {family}"
    for family in ("Okafor", "Smith-Jones", "O'Brien", "Papadopoulos", "Fernández", "Li")
    for given in "Hana Diana Anabel Ana Łukasz Zoë Christopher Mohammed Ben Maximilian".split()
]
SEATS = "Round 2", {str(n + 1): NAMES[n::15] for n in range(15)}


def written(*command):
    run(*command, "--out", "out")
    return Path("out/index.html").read_text("utf-8")


@cache
def sample():
    return written("score", SAMPLE)


@cache
def big_round():
    rounds = runpy.run_path(str(ROOT / "benchmarks/rounds.py"))
    rows = [(*row[:2], NAMES[int(row[2].split()[1]) - 1], *row[3:]) for row in rounds["rows"](60)]
    return written("score", write_csv("big.csv", [rounds["HEADING"], *rows]))


@cache
def cup_and_season():
    """Teams, an adjustment, a table 2 that handed in only its totals, and a final."""
    teams = [[name, ("Red Kites", "Blue Whales")[n % 2]] for n, name in enumerate(NAMES[:8])]
    roster = write_csv("names.csv", [["name", "team"], *teams])
    run("new", "cup", "--players", roster, "--rounds", 1, "--seed", 1)
    run("print-pads", "--event", "cup")
    fill("cup/round1.xlsx", first_seat_wins, tables=["Table 1"])
    workbook = openpyxl.load_workbook("cup/round1.xlsx")
    handed_in = dict(zip(seating()["1"]["2"], (27, 21, 14, 9), strict=True))
    for row in workbook["Totals"].iter_rows(min_row=2):
        row[3].value = handed_in.get(row[2].value)
    workbook.save("cup/round1.xlsx")
    run("adjust", "Ana Okafor", "--points", 2, "--why", "Best costume", "--event", "cup")
    run("seat", "--final", "--event", "cup")
    run("print-pads", "--round", 2, "--event", "cup")
    fill("cup/round2.xlsx", first_seat_wins)
    return written("score", "cup"), written("season", "cup", ROOT / "samples/library-cup")


def before_any_game(**options):
    scores = Scores(Contest("Spring Open", [], HouseRules()))
    return results_page(scores, highlights(scores), **options)


def show(page, html, address="", size=PHONE):
    path = Path(f"page{len(list(Path().glob('page*')))}.html")
    path.write_text(html, "utf-8")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"{path.resolve().as_uri()}#{address}")


def go(page, kind, name=""):
    """Changes the address, and waits until the page has answered."""
    page.evaluate(
        """to => new Promise((done) => {
            addEventListener("hashchange", () => done());
            location.hash = to;
        })""",
        f"{kind}={quote(name)}" if name else kind,
    )


def data_of(page):
    return json.loads(page.text_content("#data"))


def words(page, selector="body"):
    return " ".join(page.inner_text(selector).split())


def test_every_view_has_aa_contrast(page):
    show(page, sample(), size=SMALL_WALL)
    page.fill("#search", "a")
    page.click("#cards summary")
    faint = page.evaluate(FAINT_TEXT)
    for name in [player["name"] for player in data_of(page)["players"]]:
        go(page, "player", name)
        faint += page.evaluate(FAINT_TEXT)
    for key in [game["key"] for game in data_of(page)["games"]]:
        go(page, "game", key)
        page.locator(".grid button").first.click()
        faint += page.evaluate(FAINT_TEXT)
    page.clock.install()
    show(page, cup_and_season()[0], "wall", SMALL_WALL)
    page.keyboard.press("Tab")
    for key in ["ArrowRight"] * 6 + ["r"] + ["ArrowRight"] * 3:
        page.clock.run_for(700)
        page.keyboard.press(key)
        faint += page.evaluate(FAINT_TEXT)
    assert faint == []


def test_nothing_is_told_apart_by_colour_alone(page):
    show(page, sample())
    signs = {"duplicate": "=", "repeat": "↺", "wrong-letter": "!", "rejected": "✕", "bonus": "★"}
    seen = set()
    for key in [game["key"] for game in data_of(page)["games"]]:
        go(page, "game", key)
        for kind, sign in signs.items():
            seen |= {(kind, sign in t) for t in page.locator(f"td.{kind} b").all_inner_texts()}
    assert seen == {(kind, True) for kind in signs}
    dashes = "lines => lines.map((line) => line.getAttribute('stroke-dasharray'))"
    drawn = page.locator(".chart polyline").evaluate_all(dashes)
    assert len(set(drawn)) == 4
    assert page.locator(".totals polyline").evaluate_all(dashes) == drawn


def test_users_text_stays_text(page):
    show(page, written("score", awkward_round()))
    assert {"<b>", AWKWARD[3]} <= set(page.locator(".standings bdi").all_inner_texts())
    for name in AWKWARD[:5]:
        page.fill("#search", name)
        page.keyboard.press("Enter")
        page.get_by_role("heading", name=name, exact=True).wait_for()
        assert "<i>&" in words(page, ".list") and page.locator("img, i").count() == 0
    for address in [("game", "1/1"), ("player", AWKWARD[6]), ("",), ("wall",)]:
        go(page, *address)
        assert page.locator("img, i").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert AWKWARD[3] in words(page)
    show(page, before_any_game(seating=("<i>", {'"><img>': [AWKWARD[3]]})), "wall")
    assert f'Table "><img> {AWKWARD[3]}' in words(page)
    assert words(page, "#wall-heading") == "Seating: <i>"


def test_the_page_before_any_game(page):
    show(page, before_any_game(seating=SEATS))
    assert "Spring Open" in words(page) and "Standings" not in words(page)
    assert page.locator("#seating a").count() == 60
    page.fill("#search", "diana okafor")
    page.keyboard.press("Enter")
    page.get_by_text("Round 2: table 2").wait_for()
    show(page, before_any_game(), "wall")
    page.keyboard.press("r")
    assert "There are no results yet." in words(page)


def test_an_address_that_names_nothing(page):
    show(page, sample(), "player=%E0%A4%A")
    assert "No player has that name." in words(page)
    go(page, "game", "9/9")
    assert "no such game" in words(page)
    go(page, "constructor")
    assert page.is_visible("#standings")


def test_the_best_of_each_round_leaves_out_nobody_who_tied():
    pads = {"Ana": "Hat", "Ben": "Hen", "Cy": "Hip", "Dee": "Hog"}
    for name in ("round1.csv", "round2.csv"):
        write_list("\n".join(f"{player} | HUM | 1 | {text}" for player, text in pads.items()), name)
    best = run("score", "round1.csv", "round2.csv").stdout.partition("Best in each round")[2]
    assert "1. Ana (1), 1. Ben (1), 1. Cy (1) and 1. Dee (1)" in best
