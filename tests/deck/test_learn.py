"""Samples from played games, and saving a deck with its comments."""

from dataclasses import replace
from pathlib import Path

import pytest
from organiser import ROOT, refused, run, write_list

from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck, read_deck
from scatterkit.deck.revise import revised
from scatterkit.deck.write import deck_yaml
from scatterkit.event.folder import load_event
from scatterkit.game.cards import Card, Deck

DECK = """\
# Our deck
name: Mine  # for Fridays
cards:
  - category: Cat
    clue: An animal  # keep it easy

  # Ben's idea
  - category: "Pot"
    clue: 'A food'
    answers:
      - Pear  # ripe
      - NULL

  # Never played
  - category: NO
    clue: A spy
    tags: [films]
    answers: [007, "M, Q"]
"""
PLAYED = """
Ana | CAT | 1 | Camel
Ben | CAT | 1 | camels
Ana | CAT | 2 | Aligator
Ben | CAT | 2 | Zebra
Ana | CAT | 3 | Trobbleston
Ana | POT | 1 | Pears
Ben | POT | 1 | Plum*
Ana | POT | 2 | Olive
Ben | POT | 3 | Tqzxkw
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_sound_answers_are_learnt_and_nothing_else_changes(ending):
    Path("d.yaml").write_text(DECK, newline=ending)
    done = run("deck", "learn", "d.yaml", write_list(PLAYED))
    expected = DECK.replace("easy\n", "easy\n    answers: [Camel]\n").replace(
        "NULL\n", "NULL\n      - Olive\n      - Plum\n"
    )
    assert Path("d.yaml").read_bytes() == expected.replace("\n", ending).encode()
    assert done.stdout.splitlines()[1].split() == ["CAT", "2", "17%", "33%", "Camel"]
    assert "misspelt: Aligator and Trobbleston." in done.stderr
    assert "Learnt 0 samples" in run("deck", "learn", "d.yaml", "round1.csv").stderr


def test_the_judges_word_counts():
    Path("d.yaml").write_text(DECK)
    Path("round1-rulings.csv").write_text("answer,ruling\nTrobbleston,accept\nOlive,reject\n")
    run("deck", "learn", "d.yaml", write_list(PLAYED), "--out", "new.yaml")
    assert [card.answers for card in load_deck("new.yaml", Findings()).cards[:2]] == [
        ("Camel", "Trobbleston"),
        ("Pear", "NULL", "Plum"),
    ]
    assert Path("d.yaml").read_text() == DECK
    assert "never overwritten" in refused(
        "deck", "learn", "d.yaml", "round1.csv", "--out", "new.yaml"
    )


def test_the_wrong_deck_is_refused():
    assert "--out" in refused("deck", "learn", "classic", write_list(PLAYED))
    assert "None of its cards" in refused("deck", "learn", "names", "round1.csv", "--out", "n.yaml")


def test_an_event_teaches_only_cards_that_keep_their_clue():
    cards = load_deck(ROOT / "samples/french-words.yaml", Findings()).cards
    event = ROOT / "samples/french-class"
    first = load_event(event, Findings()).cards["1"][0]
    changed = [replace(card, clue="Un fruit") if card == first else card for card in cards]
    Path("d.yaml").write_text(deck_yaml("D", changed), "utf-8")
    done = run("deck", "learn", "d.yaml", event)
    assert f"{first.category} was played with another clue" in done.stderr
    assert first.category not in done.stdout.split()
    assert len(done.stdout.splitlines()) > 5


def test_cards_are_renamed_changed_dropped_and_added():
    path = Path("d.yaml")
    cat, _, spy = read_deck(path, Findings(), DECK.encode())[1]
    cards = (
        replace(cat, category="CATS", proper=False),
        replace(spy, tags=(), answers=("007", "Who? #1: [x]")),
        Card("YES", "A: b", tags=("null",)),
    )
    text = revised(path, DECK.encode(), Deck("Ours", cards), {"CAT": "CATS"})
    name, saved = read_deck(path, Findings(), text)
    assert (name, [*map(vars, saved)]) == ("Ours", [*map(vars, cards)])
    assert all(note in text for note in (b"# Our deck", b"# for Fridays", b"# keep it easy"))


def test_a_list_that_two_cards_share_grows_for_one_alone():
    text = b"cards:\n- {category: A, clue: a, answers: &x [Ant]}\n"
    text += b"- {category: AA, clue: b, answers: *x}"
    one, two = read_deck(Path("d"), Findings(), text)[1]
    text = revised(Path("d"), text, Deck("d", (replace(one, answers=("Ant", "Ape")), two)))
    assert [c.answers for c in read_deck(Path("d"), Findings(), text)[1]] == [
        ("Ant", "Ape"),
        ("Ant",),
    ]


def test_a_french_card_learns_no_english_and_no_near_miss():
    deck = "language: fr\ncards:\n- {category: Mer, clue: Un lieu, answers: [le restaurant]}\n"
    Path("d.yaml").write_text(deck)
    rows = "Ana | MER | 1 | market\nAna | MER | 2 | école\nAna | MER | 3 | restaurent"
    run("deck", "learn", "d.yaml", write_list(f"{rows}\nBen | MER | 2 | eglise"))
    assert load_deck("d.yaml", Findings()).cards[0].answers == ("le restaurant", "école")
