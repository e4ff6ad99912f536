"""Tags, open cards and samples, from the draw to the results."""

import shutil
import zipfile
from pathlib import Path

import openpyxl
import pypdfium2 as pdfium
import pytest
from organiser import ROOT, run, start_event

from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck
from scatterkit.deck.write import deck_yaml
from scatterkit.event.folder import load_event
from scatterkit.game.cards import Card
from scatterkit.jobs.programme import Draw, one_game


def test_a_tag_picks_the_cards_of_a_game_or_an_event():
    start_event(4, "--tag", "food", "--tag", "animals")
    cards = load_event(Path("cup"), Findings()).every_card
    assert all({"food", "animals"} & {*card.tags} for card in cards)
    assert "--tag" in run("print-pads", "--event", "cup", "--tag", "food", status=2).stderr
    run("print-pads", "--tag", "music")
    music = [card.category for card in load_deck("classic", Findings(), ["music"]).cards]
    assert all(category in text_in(Path("host-sheet.pdf")) for category in music)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_has_one_open_card_at_most(seed):
    cards = [Card(f"CARD {n}", "Any", tags=("open",) if n % 2 else ()) for n in range(90)]
    Path("d.yaml").write_text(deck_yaml("D", cards))
    Path("names.csv").write_text("Ana\nBen\nCy\n")
    run("new", "cup", "--players", "names.csv", "--deck", "d.yaml", "--seed", seed)
    game = one_game(Draw("d.yaml", seed=seed), Findings())
    hands = [*load_event(Path("cup"), Findings()).cards.values(), game.cards["1"] + game.spares]
    assert max(sum("open" in card.tags for card in hand) for hand in hands) == 1


def test_too_few_cards_are_warned_of_before_printing():
    assert "can hardly reach the target of 25" in run("print-pads", "--cards", 2).stderr
    assert "hardly" not in run("print-pads", "--out", "ten").stderr


def text_in(path):
    if path.suffix == ".pdf":
        with pdfium.PdfDocument(path) as document:
            return " ".join(page.get_textpage().get_text_range() for page in document)
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as archive:
            return " ".join(archive.read(name).decode() for name in archive.namelist())
    return path.read_text("utf-8", errors="ignore")


def test_only_the_host_sees_samples():
    cards = [Card(f"BEACH {n}", "Any", answers=("Bumblewick",)) for n in range(24)]
    Path("d.yaml").write_text(deck_yaml("D", cards))
    start_event(4, "--deck", "d.yaml")
    run("print-cards", "d.yaml", "--out", "cup/cards.pdf")
    files = [path for path in Path("cup").rglob("*") if path.is_file()]
    assert {"pads.pdf", "round1.xlsx", "host-screen.html"} < {path.name for path in files}
    showing = {path.name for path in files if "bumblewick" in text_in(path).lower()}
    assert showing == {"event.yaml", "host-sheet.pdf"}


def test_the_french_class_gets_its_vocabulary():
    shutil.copytree(ROOT / "samples/french-class", "class")
    run("score", "class", "--vocabulary")
    book = openpyxl.load_workbook("class/results/vocabulary.xlsx")
    assert book.sheetnames == ["Pupils", "Words", "Corrections", "Unused"]
    assert book["Pupils"].max_row == 9
    faults = {row[2] for row in book["Corrections"].iter_rows(min_row=2, values_only=True)}
    assert faults >= {"misspelt", "accents", "other language"}


def test_later_draws_keep_to_an_events_tags():
    start_event(4, "--tag", "home", "--rounds", 1)
    run("seat", "--event", "cup", "--round", 2)
    run("new", "next", "--after", "cup")
    events = [load_event(Path(name), Findings()) for name in ("cup", "next")]
    assert len(events[0].cards) == 2
    assert all("home" in card.tags for event in events for card in event.every_card)
