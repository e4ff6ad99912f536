"""Each kind of page in French, German and Spanish."""

import gettext
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from organiser import SAMPLE, edit, fill, first_seat_wins, run, score, write_csv
from pdf_reading import pads_pdf, read_pages

from scatterkit.base.problems import Findings
from scatterkit.base.translation import translations_for
from scatterkit.drawing.geometry import MM
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card
from scatterkit.game.players import Player, Roster
from scatterkit.game.rules import Bonus, HouseRules, NameTest, Plurals, Span, Tie, Unfinished
from scatterkit.game.rulings import Call, Ruling
from scatterkit.game.scores import Contest, Scores
from scatterkit.game.season import Season
from scatterkit.game.standings import TIE_BREAKS, Adjustment
from scatterkit.game.tables import Line, Table, Turn
from scatterkit.printing.pad_owner import Pad
from scatterkit.printing.pads import Press
from scatterkit.reports.export import ExportOptions, export

CLASSIC = load_template()
DECKS = {"fr": "francais", "de": "deutsch", "es": "espanol"}
PADS = [Pad("Ana", "1", "1", (Card("ZOO"),))]
WORDIEST = HouseRules(
    game=Span.ACROSS_ROUNDS, unfinished=Unfinished.LEADER_WINS, tie=Tie.PLAY_ON,
    bonus=Bonus.PER_WORD, plurals=Plurals.DIFFERENT, penalty=2,
)  # fmt: skip
each_language = pytest.mark.parametrize("code", DECKS)


def text_of(path) -> str:
    return " ".join(page.text for page in read_pages(Path(path).read_bytes()))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", re.sub(r"\{\w+\}", " ", text).casefold()))


def english_in(text: str, code: str, own: str = "") -> set[str]:
    """The words that are in neither the translations nor the organiser's `own` text."""
    catalogue = translations_for(code)._catalog
    known = " ".join(said for message, said in catalogue.items() if message)
    articles = " ".join(HouseRules().in_language(code).articles)
    return words_in(text) - words_in(f"{known} {articles} {own}")


@each_language
@pytest.mark.parametrize("options", [[], ["--slips", "--blank"]], ids=["pads", "slips"])
def test_no_english_is_left_on_an_events_paper(code, options):
    write_csv("names.csv", [["Name"], *([f"Zed {n}"] for n in range(8))])
    run("new", "zed", "--players", "names.csv", "--seed", 1, "--deck", DECKS[code], "--rounds", 2)
    run("print-pads", "--event", "zed", *options)
    own = "zed " + " ".join(
        re.findall(r"(?:category|clue|answers): (.*)", Path("zed/event.yaml").read_text("utf-8"))
    )
    for name in ["pads", "spares", "host-sheet", "seating-chart", "table-signs"]:
        assert english_in(text_of(f"zed/{name}.pdf"), code, own) == set(), name
    assert f'<html lang="{code}">' in Path("zed/host-screen.html").read_text("utf-8")


def test_a_missing_table_is_announced_in_the_language_but_json_stays_english():
    write_csv("names.csv", [["Name"], *([f"Zed {n}"] for n in range(12))])
    run("new", "zed", "--players", "names.csv", "--seed", 1, "--deck", "deutsch")
    run("print-pads", "--event", "zed")
    fill("zed/round1.xlsx", first_seat_wins, ["Table 1"])
    run("score", "zed", "--out", "out")
    assert "In Runde 1 fehlen noch Tisch 2 und Tisch 3." in text_of("out/standings.pdf")
    assert "Nobody else wrote it here" in json.dumps(score("zed"))
    assert "Nobody else wrote it here" not in Path("out/index.html").read_text("utf-8")


def contest(code: str, **changes) -> Contest:
    """A game with every kind of verdict, a game of totals, and one that is unfinished."""
    rules = HouseRules(target=3, names=NameTest.MARKED).in_language(code)
    lists = {
        "Ana": ["Zed Zorro*", "Oslo", "Oslo", "Mars", "Sol"],
        "Bo": ["Zorro Zed", "Oslo", "Omega", f"{rules.articles[0]} Zed", "Saturn"],
        "Inés": ["Mars", "oslo", "Opal", "Mars", "-"],
    }
    turn = Turn("1", Card("ZOOMS"), {p: tuple(map(Line, texts)) for p, texts in lists.items()})
    tables = [
        Table("1", "1", list(lists), [turn, turn]),
        Table("1", "2", ["Cy", "Di"], own_count={"Cy": 4, "Di": 4}),
        Table("2", "1", ["Cy", "Di"], own_count={"Cy": 2, "Di": 1}),
    ]
    rulings = [Ruling("Omega", Call.VOTE, votes=(1, 2), note="Zed"), Ruling("Opal", Call.ACCEPT)]
    roster = Roster(Player(name, team="Zed") for name in [*lists, "Cy", "Di"])
    adjustments = [Adjustment(round="1", player="Bo", points=-1, why="Zed")]
    made = Contest("Results", tables, rules, rulings, TIE_BREAKS, roster=roster)
    return replace(made, adjustments=adjustments, **changes)


OWN = "Ana Bo Inés Cy Di Zed Zorro Oslo Omega Opal Mars Sol Saturn ZOOMS"


def exported(scores: Scores) -> dict[str, str]:
    wanted = ExportOptions(marked_pads=True, certificates=True)
    paths = export(scores, Path("out"), wanted, [], Findings())
    return {path.stem: text_of(path) for path in paths if path.suffix == ".pdf"}


@each_language
@pytest.mark.parametrize("season", [False, True])
def test_no_english_is_left_in_the_results(code, season):
    scores = Scores(contest(code, title="Zed" if season else "Results"))
    texts = exported(Season("Season", [scores, scores], 2) if season else scores)
    assert texts.keys() == {"standings", "marked-pads", "certificates"}
    for name, text in texts.items():
        assert english_in(text, code, OWN) == set(), name


def test_reasons_agree_in_number_and_keep_what_was_written():
    text = exported(Scores(contest("es")))["marked-pads"]
    for reason in [
        "Bo e Inés también escribieron «Oslo» o bien «oslo»",
        "Inés también escribió «Mars»",
        "«Oslo» ya aparece en la línea 2",
        "Rechazada por votación, con 1 a favor y 2 en contra: Zed",
        "Nadie más lo escribió aquí (aceptada por el jurado)",
        "Extra por aliteración: marcada como nombre propio",
        "No empieza por M, porque «El» no cuenta",
    ]:
        assert reason in text


@pytest.mark.parametrize("best", [None, 1, 2])
def test_the_english_pdf_gives_the_same_ranking_as_the_terminal(best):
    scores = Scores(contest("en", final="2"))
    for ranked in (scores, Season("Season", [scores, scores], best)):
        assert ranked.ranking in exported(ranked)["standings"]


def test_a_season_of_mixed_languages_is_in_english():
    season = Season("Season", [Scores(contest("fr")), Scores(contest("de"))], None)
    assert "Standings" in exported(season)["standings"]


@pytest.mark.parametrize(
    ("code", "title"), [("fr", "Catégories"), ("de", "Kategorien"), ("es", "Categorías")]
)
def test_card_backs_have_the_default_title_in_the_decks_language(code, title):
    run("print-cards", DECKS[code], "--back", "pattern")
    assert title in read_pages(Path("cards.pdf").read_bytes())[1].text
    run("template", "copy", "classic", "club.yaml")
    edit("club.yaml", "title: Categories", "title: Notes")
    assert load_template("club.yaml").in_language(code).title == "Notes"


def test_a_language_with_no_catalogue_prints_in_english():
    pdf = pads_pdf(PADS, CLASSIC.in_language("sv"), HouseRules().in_language("sv"))
    assert "No answer twice on a card." in read_pages(pdf)[0].text


def test_an_english_run_loads_no_catalogue(monkeypatch):
    asked = []
    monkeypatch.setattr(gettext, "find", lambda _, folder, codes, **more: asked.extend(codes) or [])
    translations_for.cache_clear()
    try:
        run("print-pads", "--seed", 1)
        run("print-cards", "kids")
        run("score", SAMPLE, "--out", "out", "--marked-pads", "--certificates")
        assert asked == []
        run("print-cards", "deutsch")
        assert asked == ["de"]
    finally:
        translations_for.cache_clear()


@each_language
@pytest.mark.parametrize("slips", [False, True])
def test_no_box_moves(code, slips):
    presses = [Press(t, HouseRules(), slips=slips) for t in (CLASSIC, CLASSIC.in_language(code))]
    english, other = (press.print(press.lay_out(PADS)) for press in presses)
    assert english[0] != other[0]
    assert english[1] == other[1]


@each_language
@pytest.mark.parametrize(
    ("house", "least"), [(HouseRules(unfinished=Unfinished.LEADER_WINS), 6.1), (WORDIEST, 5.4)]
)
def test_the_rules_on_a_pad_are_whole_and_legible(code, house, least):
    rules = house.in_language(code)
    page = read_pages(pads_pdf(PADS, CLASSIC.in_language(code), rules, blank=True))[0]
    assert all(article.capitalize() in page.text for article in rules.articles)
    capitals = [box.height for c, box in page.characters if c in "ELM" and box.top < 30 * MM]
    assert min(capitals) / CLASSIC.regular.cap_height > least - 0.1
