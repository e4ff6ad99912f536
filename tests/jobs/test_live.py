"""The running desk works out again only what a change touches, and still agrees with `score`."""

import pytest
from jobs.cup import CUP, do, make_cup, open_desk, pad, type_card, write_cards
from organiser import score, write_csv

from scatterkit.game.rulings import Spot
from scatterkit.reports.document import document

RULINGS = CUP / "rulings.csv"


@pytest.fixture
def desk():
    """Table 1 is typed at the desk, and table 2 in a sheet."""
    make_cup()
    write_cards({"BEECH": {"Cleo": 5, "Dev": 4}})
    desk, organiser = open_desk()
    type_card(organiser, "BEECH", Ana=5, Ben=4)
    for _ in range(2):  # the first scoring stores the event's records
        games(desk)
    return desk


def games(desk):
    scores = desk.scored()[1]
    shown, afresh = document(scores), score("cup")
    for part in ("standings", "games", "review"):
        assert shown[part] == afresh[part]
    assert [a["reason"] for a in shown["answers"]] == [a["reason"] for a in afresh["answers"]]
    return {game.table: game for game in scores.games}


def first_answer(player):
    return pad(player, "BEECH", 1)[0]


@pytest.mark.parametrize(("player", "table", "other"), [("Ana", "1", "2"), ("Cleo", "2", "1")])
def test_a_ruling_and_its_undoing_play_only_the_game_with_that_answer(desk, player, table, other):
    before = games(desk)
    desk.judge.vote([Spot("1", table, "BEECH", 1, player)], first_answer(player), 0, 2)
    voted = games(desk)
    assert (voted[table].totals[player], voted[other]) == (4, before[other])
    desk.judge.undo()
    undone = games(desk)
    assert (undone[table].totals[player], undone[other]) == (5, before[other])


def test_a_corrected_line_counts_at_once(desk):
    desk.judge.correct(
        (Spot("1", "2", "BEECH", 1, "Cleo"), first_answer("Cleo"), first_answer("Dev"))
    )
    assert games(desk)["2"].totals == {"Cleo": 4, "Dev": 3}


def test_rulings_that_only_change_places_still_change_the_game(desk):
    rows = [[first_answer("Ana"), "accept"], [first_answer("Ana"), "reject"]]
    for order, total in ((rows, 4), (rows[::-1], 5)):
        write_csv(RULINGS, [["answer", "ruling"], *order])
        assert games(desk)["1"].totals["Ana"] == total


def test_closing_a_round_ends_its_games(desk):
    desk.judge.void("1", "1", "Ana")
    assert games(desk)["1"].coming_in
    do("round", "close", "1")
    assert games(desk)["1"].winners == ("Ben",)


def test_a_sheet_that_changes_along_with_the_rulings_is_read_again(desk):
    write_cards({"BEECH": {"Cleo": 3, "Dev": 5}})
    write_csv(RULINGS, [["answer", "ruling"], [first_answer("Ana"), "reject"]])
    assert games(desk)["2"].winners == ("Dev",)
