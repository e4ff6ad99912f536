"""What `deck check` says of a deck that would print, and drawing from one."""

from pathlib import Path

import pytest
from organiser import refused, run, write_csv

from scatterkit.base.problems import Findings
from scatterkit.base.resources import built_in_names
from scatterkit.deck.check import remarks
from scatterkit.deck.difficulty import difficulty, warn_if_out_of_reach
from scatterkit.deck.draw import OPEN, draw, one_open_in
from scatterkit.deck.load import load_deck
from scatterkit.deck.samples import bare, spoken
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules, Span
from scatterkit.jobs.decks import check_deck
from scatterkit.words.answer import Answer

FAULTY = """\
cards:
  - category: Thriller
    clue: A track on the album Thriller
    answers: [Thriller, Human Nature, The Lady in My Life, Beat It, Billie Jean]
  - category: Pantry
    clue: Somthing yuo find in a kitchin
  - category: Beach
    clue: Something you find in a garden
  - category: Shore
    clue: Things found in gardens
  - category: Coast
    clue: something you find in a garden
  - category: Top 40
    clue: A song that Beyoncé didn't write
"""


def test_each_weakness_is_given_with_its_line():
    Path("d.yaml").write_text(FAULTY, "utf-8")
    done = run("deck", "check", "d.yaml")
    expected = (
        "line 2: THRILLER has no sample for R, I or E.",
        "line 2: THRILLER has too few samples for T (1 for 1 slot), H (1 for 1 slot) and L (1 for",
        'line 2: No letter of THRILLER begins "Beat It" or "Billie Jean".',
        'line 5: "Somthing" in the clue of PANTRY looks misspelt. Did you mean "Something"?',
        'line 5: "yuo"',
        'line 5: "kitchin" in the clue of PANTRY looks misspelt. Did you mean "kitchen"?',
        "line 9: SHORE has nearly the same clue as BEACH",
        "line 11: COAST has the same clue as BEACH",
        "line 13: TOP 40 has only 3 slots",
    )
    assert [words for words in expected if words not in done.stderr] == []
    assert "hard      no sample for 5 of its 8 slots, at R, I, L and E" in done.stdout
    assert "(1 hard, 5 unchecked), 9 warnings." in done.stdout


def test_a_draft_is_checked_without_a_file():
    findings = Findings()
    deck = check_deck(Path("draft.yaml"), load_template(), findings, FAULTY.encode())
    assert (len(deck.cards), len(findings.warnings)) == (6, 9)


def test_a_clue_is_spelt_in_its_own_language():
    card = Card("PLAGE", "Un legume qu'on mange vraimant", language="fr")
    assert [fix for _, _, fix in remarks([card])] == [
        'Did you mean "légume"?',
        'Did you mean "vraiment"?',
    ]


@pytest.mark.parametrize("name", built_in_names("decks"))
def test_built_in_decks_have_no_weakness(name):
    cards = load_deck(name, Findings()).cards
    assert list(remarks(cards)) == []
    assert all(card.answers and card.tags for card in cards)
    language = spoken(cards[0].language)
    samples = [sample for card in cards for sample in card.answers]
    assert [s for s in samples if bare(s, language)[0] != Answer(s, language).initial] == []


def filled(category, each, language=""):
    samples = tuple(f"{c}x{n}" for c in set(category) for n in range(category.count(c) + each))
    return Card(category, "Anything", None, language, samples)


def test_every_rating_has_a_reason():
    assert difficulty(Card("PARTS")) == ("unchecked", "it has no samples")
    assert difficulty(filled("PARTS", 1)) == ("easy", "every letter has a spare sample")
    assert difficulty(filled("PARTS", 0)) == ("medium", "no spare sample for P, A, R, T and S")
    assert difficulty(filled("QUIZ", 1)) == ("hard", "few words begin with Q, U or Z")
    assert difficulty(filled("QUIZ", 3)).level == "easy"
    assert "4 answers in S" in difficulty(filled("MISSISSIPPI", 1)).reason


def test_letters_are_rare_by_the_decks_own_language():
    assert [difficulty(filled("ZWECK", 1, code)).level for code in ("en", "de", "fr")] == [
        "hard",
        "easy",
        "hard",
    ]


def test_a_target_that_the_cards_can_hardly_reach():
    def warnings(rounds, **rules):
        warn_if_out_of_reach(rounds, HouseRules(**rules), findings := Findings())
        return [str(warning) for warning in findings.warnings]

    short, thin = (
        [Card("BEACH")] * 6,
        [Card("SEASIDE", answers=tuple(f"{c}x" for c in "abcdefg"))] * 6,
    )
    [said] = warnings({"1": [Card("SEASIDE")] * 6, "2": short})
    assert said.startswith("Round 2: 6 cards with 30 slots to fill can hardly reach the target")
    assert "18 slots" in warnings({"1": thin})[0]
    assert not warnings({"1": short}, target=15) + warnings({"1": short}, target=None)
    assert not warnings({"1": short, "2": short}, game=Span.ACROSS_ROUNDS)


@pytest.mark.parametrize("size", [6, 10])
def test_a_deal_has_one_open_card_at_most(size):
    deck, most = load_deck("classic", Findings()), set()
    for seed in range(40):
        pile = one_open_in(size, draw(deck, seed))
        assert sorted(c.category for c in pile) == sorted(c.category for c in deck.cards)
        most |= {sum(OPEN in c.tags for c in pile[at : at + size]) for at in range(0, 180, size)}
    assert most == {0, 1}
    assert one_open_in(size, deck.cards, ["Open", "food"]) == list(deck.cards)


def test_tags_pick_cards():
    every = load_deck("classic", Findings()).cards
    picked = load_deck("classic", Findings(), ["Food", "music"]).cards
    assert picked == tuple(card for card in every if {"food", "music"} & {*card.tags})
    assert 'Did you mean "food"?' in refused("print-cards", "--tag", "fod")


def test_import_carries_tags_samples_and_language():
    rows = [
        ["Category", "Clue", "Tags", "Answers", "Language"],
        ["Préau", "Un jeu", "Games, school", "Poker; Un, deux, trois, soleil", "fr"],
        ["Plage", "Un fruit", "", "Poire, Litchi", ""],
    ]
    run("deck", "import", write_csv("ideas.csv", rows))
    assert [(c.tags, c.answers, c.language) for c in load_deck("ideas.yaml", Findings()).cards] == [
        (("games", "school"), ("Poker", "Un, deux, trois, soleil"), "fr"),
        ((), ("Poire", "Litchi"), "fr"),
    ]
