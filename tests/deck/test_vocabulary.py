"""What a teacher is told of the words that were written."""

from pathlib import Path

from organiser import write_list

from scatterkit.base.problems import Findings
from scatterkit.game.scores import Scores
from scatterkit.jobs.load import load_inputs
from scatterkit.jobs.request import Request
from scatterkit.reports.highlights import highlights
from scatterkit.reports.vocabulary import vocabulary

DECK = """\
language: fr
cards:
  - category: Pace
    clue: Un aliment
    answers: [la pomme, la pêche, l'abricot, la carotte, la cerise, les épinards]
  - category: Ours
    clue: Un animal
    answers: [l'oie]
"""
PLAYED = """
Ana | PACE | 1 | pome
Ana | PACE | 2 | apple
Ana | PACE | 3 | des cerises
Ana | PACE | 4 | epinards
Ben | PACE | 1 | poisonn
Ben | PACE | 2 | ananas
Ben | PACE | 3 | carrot
Ben | PACE | 4 | Erdbeere
"""


def scored(rows, deck=None):
    return Scores(load_inputs(Request([write_list(rows)], deck), Findings()).contest)


def test_each_pupils_words_and_faults():
    Path("d.yaml").write_text(DECK, "utf-8")
    tabs = {name: list(tab.rows) for name, tab in vocabulary(scored(PLAYED, "d.yaml")).items()}
    assert [row[:4] for row in tabs["Corrections"]] == [
        ("Ana", "apple", "other language", "English"),
        ("Ana", "epinards", "accents", "les épinards"),
        ("Ana", "pome", "misspelt", "la pomme"),
        ("Ben", "carrot", "other language", "English"),
        ("Ben", "Erdbeere", "other language", "Deutsch"),
        ("Ben", "poisonn", "misspelt", "poison"),
    ]
    assert tabs["Pupils"] == [("Ana", 4, 4, 3, 1, 1, 1, 1, 0), ("Ben", 4, 4, 0, 1, 1, 0, 2, 0)]
    assert ("Ana", "des cerises", 1, "right", True, "PACE") in tabs["Words"]
    assert [row[0] for row in tabs["Unused"]] == ["l'abricot", "la carotte", "la pêche"]


def test_the_commonest_answer_is_never_a_misspelling():
    rows = "Ana | BE | 1 | Brocoli\nBen | BE | 1 | brocoli\nCy | BE | 1 | Broccoli"
    assert highlights(scored(rows)).cards[0].most_common == "broccoli (3)"
