"""The deck editor, in a real browser and through its routes."""

import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from desk.running import Visitor, start_desk
from organiser import ROOT
from playwright.sync_api import expect

from scatterkit.base.problems import Findings
from scatterkit.deck.difficulty import difficulty
from scatterkit.deck.load import load_deck, read_deck
from scatterkit.deck.revise import revised
from scatterkit.desk.state import Desk
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Deck
from scatterkit.jobs.decks import check_deck

DECK = """\
# Our deck
name: Ours
cards:
  # Food
  - category: Lunch  # for Fridays
    clue: Something in a sandwich
    answers: [Lettuce, Lamb, "Cheese, grated", Ham]

  # Animals
  - category: Stable
    clue: An animal on a farm
    answers:
      - Sheep  # easy
      - Turkey
  # Last
  - category: Shed
    clue: A tool
    tags: [home]
# The end
"""
OURS = Path("cup/ours.yaml")
NOT_PLAIN = re.compile(r"`|--\w|scatterkit (deck|print)|/tmp|YAML")


@pytest.fixture(autouse=True)
def ours(in_scratch_folder):
    OURS.parent.mkdir()
    OURS.write_text(DECK)


@pytest.fixture
def host():
    return Visitor(Desk(Path("cup").resolve(), lan=False))


@pytest.fixture
def tab(browser):
    running, context, errors = start_desk(), browser.new_context(), []
    context.on("weberror", lambda fault: errors.append(fault.error))

    def opened(path):
        page = context.new_page()
        page.goto(running.link + path)
        return page

    yield opened
    running.stop()
    assert not errors


def cards(path=OURS):
    return load_deck(path, Findings()).cards


def draft_of(host, file):
    html = host.get("deck", query_string={"file": file}).text
    return json.loads(re.search(r'id="data">(.*?)</script>', html)[1])


def test_from_pasted_lines_to_printed_cards_and_an_event(tab):
    page = tab("decks")
    page.get_by_text("From pasted lines").click()
    page.get_by_label("A card on each line").fill("1. Lunch: A <b>sandwhich</b> filling\nShed")
    page.get_by_role("button", name="Make the cards").click()
    expect(page.locator("#findings")).to_contain_text('Did you mean "sandwich"?')
    expect(page.locator("#face")).to_have_attribute("src", re.compile("^data:image/png"))
    face = page.locator("#face").get_attribute("src")
    page.fill("#clue", "Something to eat")
    expect(page.locator("#face")).not_to_have_attribute("src", face)
    samples = "Lamb, Lime, Cress, Cod, Ham, Hake, Apple, Aioli, Kale, Kiwi\nNuts"
    page.fill("#answers", samples)
    rows = ["LLamb, Lime✓ enough", "Uneeds 2", "NNutsneeds 1 more"]
    expect(page.locator("#letters li")).to_contain_text(rows)
    page.fill("#answers", f"{samples}, Egg, Eel, Tuna, Toast, Rice, Rye")
    page.locator("#others").get_by_role("button", name="ALERT").click()
    expect(page.locator("#category")).to_have_value("ALERT")
    page.get_by_role("button", name="Undo").click()

    page.fill("#name", "Café / night")
    page.click("#save")
    expect(page.locator("#said")).to_contain_text("Card 2: SHED has no clue.")
    page.reload()
    expect(page.locator("#clue")).to_have_value("Something to eat")
    page.get_by_role("button", name="SHED").click()
    page.fill("#clue", "A tool")
    page.click("#add")  # a blank card is no fault
    with page.expect_download() as download:
        page.click("#print")
    with pypdfium2.PdfDocument(download.value.path()) as pdf:
        assert "LUNCH" in pdf[0].get_textpage().get_text_range()
    page.click("#start")
    page.wait_for_url("**/start?deck=cafe-night.yaml")
    lunch, shed = cards("cup/cafe-night.yaml")
    assert (lunch.category, len(lunch.answers), shed.clue) == ("LUNCH", 17, "A tool")
    page = tab("decks")
    expect(page.get_by_role("heading", name="Café / night")).to_be_visible()
    expect(page.locator("#drafts")).to_be_hidden()


def test_a_second_tab_overwrites_nothing_and_loses_nothing(tab):
    one, two = tab("deck?file=ours.yaml"), tab("deck?file=ours.yaml")
    two.fill("#clue", "From the second tab")
    for clue in ("From a tab", "From the first tab"):
        one.fill("#clue", clue)
        one.keyboard.press("Control+s")
        expect(one.locator("#state")).to_have_text("Saved as ours.yaml")
    two.reload()
    two.click("#save")
    expect(two.locator("#said")).to_contain_text("changed or removed elsewhere")
    expect(tab("deck?file=ours.yaml").get_by_role("link", name="Go on with it")).to_be_visible()
    two.get_by_role("button", name="Save mine as a new deck").click()
    expect(two.locator("#state")).to_have_text("Saved as ours-2.yaml")
    assert OURS.read_text() == DECK.replace("Something in a sandwich", "From the first tab")
    mine = cards("cup/ours-2.yaml")[0]
    assert (mine.clue, mine.answers) == ("From the second tab", cards()[0].answers)


def test_an_edit_made_outside_is_kept(host):
    draft = draft_of(host, "ours.yaml") | {"name": "Mine"}
    OURS.write_text(DECK + "# mine\n")
    assert host.post("deck-save", json=draft).status_code == 409
    assert OURS.read_text() == DECK + "# mine\n"


@pytest.mark.parametrize("gone", [[], [0], [1], [2], [0, 1, 2]])
def test_comments_outlast_every_change(host, gone):
    draft = draft_of(host, "ours.yaml") | {"language": "fr"}
    lunch, stable, shed = draft["cards"]
    lunch |= {"category": "Stable", "answers": ["Ham", "Leek", "Lamb"]}
    stable |= {"category": "Lunch", "answers": ["Sow", "Sheep"], "proper": False}
    shed |= {"tags": []}
    kept = [card for at, card in enumerate(draft["cards"]) if at not in gone]
    draft["cards"] = [*kept, shed | {"was": "", "category": "No", "clue": "A: #1"}]
    assert host.post("deck-save", json=draft).status_code == 200
    assert [(c.category, [*c.answers], c.language) for c in cards()] == [
        (card["category"].upper(), card["answers"], "fr") for card in draft["cards"]
    ]
    text = OURS.read_text()
    assert re.findall("(?m)^ *#.*", text) == re.findall("(?m)^ *#.*", DECK)
    assert ("# for Fridays" in text, "# easy" in text) == (0 not in gone, 1 not in gone)
    assert 1 in gone or "  # Animals\n  - category: LUNCH" in text


def test_a_deck_from_windows_keeps_its_line_ends():
    data = DECK.replace("\n", "\r\n").encode()
    first, *rest = read_deck(OURS, Findings(), data)[1]
    deck = Deck("Ours", (replace(first, clue="Food"), *rest))
    assert revised(OURS, data, deck) == data.replace(b"Something in a sandwich", b"Food")


def test_a_built_in_deck_is_only_ever_copied(host):
    draft, before = draft_of(host, "names"), (ROOT / "decks/names.yaml").read_text("utf-8")
    saved = host.post("deck-save", json=draft | {"own": True, "name": "Event"}).json
    assert saved["file"] == "event-2.yaml"
    assert (ROOT / "decks/names.yaml").read_text("utf-8") == before
    assert cards("cup/event-2.yaml") == cards("names")
    assert Path("cup/event-2.yaml").read_text("utf-8").startswith(before.partition("\n")[0])


def test_only_decks_are_listed_or_opened(host):
    Path("cup/look.yaml").write_text((ROOT / "templates/party.yaml").read_text("utf-8"), "utf-8")
    Path("cup/broken.yml").write_text("cards:\n  - category: A\n    clu: b\n")
    Path("outside.yaml").write_text(DECK)
    text = host.get("decks").text
    assert "start?deck=ours.yaml" in text
    assert "start?deck=kids" in text
    assert "It has a mistake on line 3." in text
    assert "look.yaml" not in text
    Path("cup/event.yaml").write_text(DECK)
    for file in ("look.yaml", "event.yaml", "../outside.yaml"):
        assert host.get("deck", query_string={"file": file}).status_code == 404


def test_from_a_word_list_and_a_spreadsheet(host):
    words = (io.BytesIO((ROOT / "samples/french-words.csv").read_bytes()), "unit-3.csv")
    draft = host.post("deck-from/words", data={"file": words}).json["draft"]
    assert not NOT_PLAIN.search(" ".join(draft["notes"]))
    assert host.post("deck-save", json=draft).json["file"] == "unit-3.yaml"
    made, sample = cards("cup/unit-3.yaml"), cards(ROOT / "samples/french-words.yaml")
    assert [*map(vars, made)] == [*map(vars, sample)]
    sheet = (io.BytesIO(b'category,clue,samples\nShed,A tool,"Saw, Hoe"\n'), "ideas.csv")
    (card,) = host.post("deck-from/sheet", data={"file": sheet}).json["draft"]["cards"]
    assert (card["category"], card["answers"]) == ("SHED", ["Saw", "Hoe"])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("words", b"zzq\nqqz\n"),
        ("words", b"word\ncat\ndog\n"),
        ("words", b"a,b,c\nd,e,f\n"),
        ("sheet", b"just words\n"),
        ("sheet", b"category,clue,proper,language\nA,b,maybe,\nB,c,,elvish\n"),
        ("sheet", b"PK\x03\x04"),
        ("sheet", b""),
        ("lines", b""),
    ],
)
def test_a_refusal_is_in_the_desks_words(host, source, text):
    reply = host.post(f"deck-from/{source}", data={"file": (io.BytesIO(text), "mine.csv")})
    assert reply.status_code == 422
    assert not NOT_PLAIN.search(" ".join(reply.json["problems"]))


def test_each_finding_goes_to_its_own_card_in_the_desks_words(host):
    draft = draft_of(host, "ours.yaml") | {"name": "字"}
    lunch, stable, shed = draft["cards"]
    faulty = [
        {"category": ""},
        {"category": "lunch"},
        {"clue": "字\ud83d"},
        {"category": "x" * 200},
    ]
    draft["cards"] = [lunch, stable | {"clue": ""}, *(shed | fault for fault in faulty)]
    reply = host.post("deck-check", json=draft).json
    said = [" ".join(card["problems"] + card["warnings"]) for card in reply["cards"]]
    wanted = ["no sample for U", "no clue", "no category", "deck twice.", "font lacks", "too many"]
    assert all(words in text for words, text in zip(wanted, said, strict=True))
    assert "for the name" in reply["problems"][0]
    assert not NOT_PLAIN.search(" ".join(said + reply["problems"]))
    assert {host.post(f"deck-card/{at}", json=draft).status_code for at in range(6)} == {200}
    for route in ("deck-save", "deck-print"):
        assert host.post(route, json=draft).status_code == 422
        assert host.post(route, json={"cards": 1}).status_code == 400
    assert OURS.read_text() == DECK


def test_the_themed_sample_is_ready_to_play():
    findings = Findings()
    deck = check_deck(ROOT / "samples/seaside.yaml", load_template(), findings)
    assert (len(deck.cards), findings.warnings) == (20, [])
    assert {difficulty(card).level for card in deck.cards} <= {"easy", "medium"}
