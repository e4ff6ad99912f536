from pathlib import Path

import pytest
from organiser import refused, run, write_csv

from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck
from scatterkit.game.cards import Card


@pytest.mark.parametrize(("name", "size"), [("classic", 250), ("kids", 60), ("names", 40)])
def test_built_in_decks(name, size):
    cards = load_deck(name, Findings()).cards
    assert len({card.clue for card in cards}) == len(cards) == size
    assert all(5 <= len(card.letters) <= 12 for card in cards)
    assert all(card.proper for card in cards) == (name == "names")
    assert "no problems" in run("deck", "check", name).stdout
    assert f"{size} cards" in run("deck", "list").stdout


def test_every_problem_is_reported_with_its_line():
    Path("d.yaml").write_text(
        f"""\
name: Bad
cards:
  - category: Beach
    clu: Sand
  - category: beach
    clue: Songs that hit #1
  - category: Supercalifragilisticexpialidocious
    clue: One
    clue: Two
  - category: Tokyo
    clue: 東京
  - category: Essay
    clue: {"word " * 150}
    proper: maybe
""",
        "utf-8",
    )
    message = refused("deck", "check", "d.yaml")
    for words in (
        'line 4: "clu" is not a key',
        'Did you mean "clue"?',
        "line 3: BEACH has no clue",
        "line 5: BEACH is in the deck twice",
        "line 6: `clue` is cut short",
        "line 7:",
        "line 9: The key `clue` is given twice",
        "line 10:",
        "line 12:",
        "line 14: `proper`",
    ):
        assert words in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cards:\n  - category: Go\n   clue: x\n", "line 3: This is not valid YAML"),
        ("format: 2\n", "newer scatterkit"),
        ("a: " + "[" * 30 + "]" * 30, "limit"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases",
        ),
    ],
    ids=["syntax", "format", "depth", "aliases"],
)
def test_yaml_that_cannot_be_read(text, words):
    Path("d.yaml").write_text(text)
    assert words in refused("deck", "check", "d.yaml")


def test_yaml_words_are_just_words():
    Path("d.yaml").write_text(
        "cards:\n" + "".join(f"- {{category: {w}, clue: {w}}}\n" for w in ("NO", "ON", "NULL"))
    )
    assert [card.category for card in load_deck("d.yaml", Findings()).cards] == ["NO", "ON", "NULL"]


def test_the_starter_is_sound_and_never_overwritten():
    run("deck", "new", "mine.yaml")
    assert "no problems" in run("deck", "check", "mine.yaml").stdout
    assert "never overwritten" in refused("deck", "new", "mine.yaml")


def test_import_keeps_awkward_text():
    write_csv(
        "ideas.csv", 'Clue | Category | Proper\nHit #1: "yes" | no | yes\n- a dash | Ελλάδα |'
    )
    run("deck", "import", "ideas.csv")
    assert load_deck("ideas.yaml", Findings()).cards == (
        Card("NO", 'Hit #1: "yes"', True),
        Card("ΕΛΛΆΔΑ", "- a dash"),
    )


def test_import_names_bad_cells():
    message = refused("deck", "import", write_csv("ideas.csv", "category | clue\nGo |\ngo | Again"))
    assert "B2: GO has no clue" in message
    assert "A3: GO is here twice" in message
