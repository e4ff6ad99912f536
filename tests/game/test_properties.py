"""What must hold for every round."""

from collections import Counter
from dataclasses import replace
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st
from organiser import HEADING, score, write_csv

from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import OPPOSITE
from scatterkit.game.scores import Contest, Scores
from scatterkit.game.tables import Line, Table, Turn

WORDS = {
    "G": [
        "Glass",
        "glasses",
        "Goat",
        "Giraffe",
        "Girafe",
        "Greta Garbo",
        "green grass*",
        "Gum",
        "7-Up",
        "-",
    ],
    "H": [
        "Hippo",
        "Hippopotamus",
        "Hat",
        "hats",
        "Hot ham",
        "Harp",
        "The Hobbit",
        "Hen",
        "Goat",
        "-",
    ],
}
CARDS = ["GHG", "HG", "HHG"]
PLAYERS = ["Ana", "Ben", "Cy"]


@st.composite
def tables(draw, name=1):
    return [
        [name, f"{player}{name}", card, slot, draw(st.sampled_from(WORDS[letter]))]
        for card in CARDS
        for player in PLAYERS
        for slot, letter in enumerate(card, 1)
    ]


def scored(rows):
    return score(write_csv("round1.csv", [HEADING, *rows]), "--target", 5)


def verdicts(result, table="1"):
    return {
        (a["player"], a["card"], a["slot"]): (a["status"], a["points"], a["reason"])
        for a in result["answers"]
        if a["table"] == table
    }


@given(tables(), st.randoms(use_true_random=False))
def test_the_order_of_players_and_of_a_cards_rows_changes_nothing(rows, chance):
    mixed = sorted(rows, key=lambda row: (CARDS.index(row[2]), chance.random()))
    before, after = scored(rows), scored(mixed)
    assert verdicts(before) == verdicts(after)
    assert [before[key] for key in ("standings", "games", "review")] == [
        after[key] for key in ("standings", "games", "review")
    ]


@given(tables(), tables(2))
def test_points_depend_on_their_own_table_alone(rows, others):
    assert verdicts(scored(rows)) == verdicts(scored(others + rows))


@given(tables())
def test_totals_are_the_sum_of_their_answers(rows):
    result, sums = scored(rows), Counter()
    for answer in result["answers"]:
        sums[answer["player"]] += answer["points"]
    assert (
        dict(sums)
        == result["games"][0]["totals"]
        == {row["player"]: row["points"] for row in result["standings"]}
    )


HOUSE_RULES = st.builds(
    HouseRules,
    target=st.sampled_from([3, 5, 7, None]),
    tie=st.sampled_from(["share", "play-on"]),
    unfinished=st.sampled_from(["no-winner", "leader-wins"]),
    penalty=st.sampled_from([0, 1]),
)


def contest(rows, rules):
    names = [f"{player}1" for player in PLAYERS]
    texts = {
        (card, name): [row[4] for row in rows if row[1:3] == [name, card]]
        for card in CARDS
        for name in names
    }
    turns = [
        Turn("1", Card(card), {name: tuple(map(Line, texts[card, name])) for name in names})
        for card in CARDS
    ]
    return Contest("", [Table("1", "1", names, turns)], rules)


def winners_after(original, rulings):
    return Scores(replace(original, rulings=rulings)).games[0].winners


@settings(max_examples=150)
@given(tables(), HOUSE_RULES)
def test_a_question_is_decisive_exactly_if_the_other_ruling_changes_the_winner(rows, rules):
    scores = Scores(contest(rows, rules))
    for question in scores.questions:
        otherwise = winners_after(scores.contest, [question.ruled(OPPOSITE[question.assumed])])
        assert question.decisive == (otherwise != scores.games[0].winners), question.answers


@settings(max_examples=150)
@given(tables(), HOUSE_RULES)
def test_no_rulings_can_change_a_winner_that_is_not_provisional(rows, rules):
    scores = Scores(contest(rows, rules))
    choices = [(q.ruled(q.assumed), q.ruled(OPPOSITE[q.assumed])) for q in scores.questions[:5]]
    outcomes = {winners_after(scores.contest, rulings) for rulings in product(*choices)}
    assert scores.provisional or outcomes == {scores.games[0].winners}
