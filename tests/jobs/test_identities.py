"""What was played is a fact: later changes to seats, names and cards never move it in silence."""

from pathlib import Path

import pytest
from desk.running import Visitor
from jobs.cup import (
    CUP,
    card_text,
    do,
    games,
    make_cup,
    make_older,
    open_desk,
    pad,
    photograph,
    saved,
    type_card,
    type_totals,
    winners,
    write_cards,
    write_totals,
)
from organiser import edit, refused, run, score, snapshot, totals, typed, warned, write_csv

from scatterkit.desk.keys import Role
from scatterkit.game.rulings import Spot

AS_PLAYED = {("1", "1"): ["Ana"], ("1", "2"): ["Cleo"]}
SWAP = "player", "swap", "Ben", "Cleo", "--round=1"


@pytest.fixture(params=["new", "older", "ids lost"])
def age(request):
    """What to call once the lines are in."""
    return {
        "new": lambda: None,
        "older": make_older,
        "ids lost": (CUP / "records/identities.json").unlink,
    }[request.param]


@pytest.fixture
def organiser():
    make_cup()
    return open_desk()[1]


def both_tables(organiser):
    type_totals(organiser, Ana=6, Ben=3, Cleo=7, Dev=2)


def ana_wins_on_the_first_card(organiser):
    type_card(organiser, "BEECH", Ana=5, Ben=0)
    type_card(organiser, "FRUIT", Ana=0, Ben=5)


def test_a_swap_names_the_results_that_it_changes_and_needs_force(organiser, age):
    both_tables(organiser)
    age()
    before = snapshot()
    said = do(*SWAP, status=1)
    assert "Table 1 goes to Cleo, not Ana" in said
    assert "Table 2 goes to Ben, not Cleo" in said
    assert snapshot() == before
    assert "Table 1 goes to Cleo, not Ana" in do(*SWAP, "--force")
    assert winners() == {("1", "1"): ["Cleo"], ("1", "2"): ["Ben"]}
    assert "changes results" in do("undo", status=1)
    do("undo", "--force")
    assert winners() == AS_PLAYED


@pytest.mark.parametrize("change", [SWAP, ("seat", "--round=1")])
def test_undoing_a_seating_that_has_been_played_needs_force(organiser, age, change):
    edit(CUP / "event.yaml", "title: Cup", "title: Cup\nseed: 3")
    do(*change)
    both_tables(organiser)
    age()
    played = winners()
    assert "changes results" in do("undo", status=1)
    assert winners() == played
    do("undo", "--force")
    assert winners() == AS_PLAYED


def test_no_force_changes_a_closed_round(organiser):
    do(*SWAP)
    both_tables(organiser)
    do("round", "close", 1)
    before = snapshot()
    assert "It is closed" in do(*SWAP, "--force", status=1)
    assert "It is closed" in do("undo", "--force", status=1)
    assert snapshot() == before


def test_seats_edited_by_hand_move_no_lines(organiser):
    both_tables(organiser)
    edit(CUP / "seating.csv", "1,1,Ben\n1,2,Cleo", "1,1,Cleo\n1,2,Ben")
    assert winners() == AS_PLAYED
    assert "Ben played here, but seating.csv has them at table 2" in warned(score("cup"))


def test_an_older_folder_keeps_its_tables_once_it_has_been_scored(organiser):
    both_tables(organiser)
    make_older()
    run("score", "cup")
    edit(CUP / "seating.csv", "1,1,Ben\n1,2,Cleo", "1,1,Cleo\n1,2,Ben")
    assert winners() == AS_PLAYED


def test_a_corrected_category_keeps_its_turn_and_its_lines(organiser, age):
    ana_wins_on_the_first_card(organiser)
    age()
    edit(CUP / "event.yaml", "BEECH", "BEACH")
    game = games()["1", "1"]
    assert (game["cards"], game["winners"]) == (["BEACH", "FRUIT"], ["Ana"])

    organiser = open_desk()[1]
    lines = organiser.get("pads?round=1&table=1").json["lines"]["Ana"]["BEACH"]
    assert [line["text"] for line in lines] == pad("Ana", "BEECH", 5)
    for slot, line in enumerate(lines, 1):
        saved(organiser.save("Ana", "BEACH", slot, "", seen=line["text"], replaces=line["edit"]))
    assert games()["1", "1"]["cards"] == ["BEACH", "FRUIT"]
    assert totals(score("cup"))["Ana"] == 0


@pytest.mark.parametrize("source", ["sheet", "photo"])
def test_a_corrected_category_keeps_lines_from_paper(organiser, source):
    cards = {"BEECH": {"Ana": 5, "Ben": 0}, "FRUIT": {"Ana": 0, "Ben": 5}}
    if source == "sheet":
        write_cards(cards)
    for card in cards if source == "photo" else ():
        for player, count in cards[card].items():
            photograph(player, card, pad(player, card, count))
    edit(CUP / "event.yaml", "BEECH", "BEACH")
    game = games()["1", "1"]
    assert (game["cards"], game["winners"]) == (["BEACH", "FRUIT"], ["Ana"])


def test_another_card_in_its_place_does_not_take_its_lines(organiser):
    ana_wins_on_the_first_card(organiser)
    edit(CUP / "event.yaml", card_text("BEECH"), card_text("TOOLS"))
    game = games()["1", "1"]
    assert (game["cards"], game["winners"]) == (["BEECH", "FRUIT"], ["Ana"])
    assert "BEECH: this card is not in the event" in warned(score("cup"))


@pytest.mark.parametrize("source", ["desk", "older desk", "photo"])
def test_reordering_the_cards_changes_no_winner(organiser, source):
    if source == "photo":
        for player, card, count in (
            ("Ana", "BEECH", 5), ("Ben", "BEECH", 1), ("Ana", "FRUIT", 1), ("Ben", "FRUIT", 5),
        ):  # fmt: skip
            photograph(player, card, pad(player, card, count))
    else:
        ana_wins_on_the_first_card(organiser)
    if source == "older desk":
        make_older()
        run("score", "cup")
    first, second = map(card_text, ("BEECH", "FRUIT"))
    edit(CUP / "event.yaml", first + second, second + first)
    assert winners() == {("1", "1"): ["Ana"]}
    assert source == "photo" or "That order stands" in warned(score("cup"))


def test_cards_that_differ_by_an_accent_are_two_cards(age):
    make_cup({"1": ["CANA", "CAÑA"], "2": ["PLAYA"]}, target=25)
    edit(CUP / "event.yaml", "title: Cup", "title: Cup\nlanguage: es")
    organiser = open_desk()[1]
    type_card(organiser, "CANA", Ana=4, Ben=1)
    type_card(organiser, "CAÑA", Ana=2, Ben=1)
    age()
    game = games()["1", "1"]
    assert (game["cards"], game["totals"]) == (["CANA", "CAÑA"], {"Ana": 6, "Ben": 2})


def test_a_phone_types_for_a_renamed_player_whose_sheet_and_seat_differ():
    make_cup()
    write_cards({"BEECH": {"Ana": 2, "Ben": 1}})
    edit(CUP / "seating.csv", "1,1,Ben\n1,2,Cleo", "1,1,Cleo\n1,2,Ben")
    do("round", "open", 1)
    do("player", "rename", "Ben", "Benedict")
    desk = open_desk()[0]
    saved(Visitor(desk, Role.TABLE, "1").save("Benedict", "FRUIT", 1, "Fig"))
    assert Visitor(desk, Role.TABLE, "2").save("Benedict", "FRUIT", 2, "Rum").status_code == 403
    assert typed(score("cup"))["1", "Benedict", "FRUIT", 1] == "Fig"


@pytest.mark.parametrize("source", ["desk", "sheet"])
def test_a_rename_is_undone_after_totals_under_the_new_name(organiser, age, source):
    do("player", "rename", "Ana", "Anastasia")
    if source == "desk":
        type_totals(organiser, Anastasia=6, Ben=3)
    else:
        write_totals(Anastasia=6, Ben=3)
    age()
    do("undo")
    assert games()["1", "1"]["totals"] == {"Ana": 6, "Ben": 3}


def test_a_name_corrected_by_hand_in_both_files_keeps_its_lines(organiser):
    both_tables(organiser)
    for name in ("players.csv", "seating.csv"):
        edit(CUP / name, "Ana", "Hannah")
    assert games()["1", "1"]["totals"] == {"Hannah": 6, "Ben": 3}


def test_a_name_corrected_in_one_file_is_told_of_and_loses_nothing(organiser):
    both_tables(organiser)
    edit(CUP / "players.csv", "Ana", "Hannah")
    assert "Hannah has no seats" in warned(score("cup"))
    assert winners() == AS_PLAYED
    do("player", "rename", "Ana", "Hannah")
    assert games()["1", "1"]["totals"] == {"Hannah": 6, "Ben": 3}


def test_a_newcomer_with_a_name_that_was_given_up_gets_no_old_lines(organiser):
    both_tables(organiser)
    for name in ("players.csv", "seating.csv"):
        edit(CUP / name, "Ana", "Hannah")
    run("score", "cup")
    rows = Path("cup/players.csv").read_text("utf-8").split()
    write_csv(CUP / "players.csv", [[name] for name in [*rows, "Ana"]])
    assert games()["1", "1"]["totals"] == {"Hannah": 6, "Ben": 3}


def test_a_desk_that_opens_an_older_folder_keeps_its_tables_too(organiser):
    both_tables(organiser)
    make_older()
    desk = open_desk()[0]
    edit(CUP / "seating.csv", "1,1,Ben\n1,2,Cleo", "1,1,Cleo\n1,2,Ben")
    assert {(g.round, g.table): [*g.winners] for g in desk.scored()[1].games} == AS_PLAYED


def test_a_name_corrected_by_hand_in_an_older_folder_is_asked_about(organiser):
    both_tables(organiser)
    make_older()
    for name in ("players.csv", "seating.csv"):
        edit(CUP / name, "Ana", "Hannah")
    assert 'player rename "Ana" "Hannah"' in warned(score("cup"))
    do("player", "rename", "Ana", "Hannah")
    assert games()["1", "1"]["totals"] == {"Hannah": 6, "Ben": 3}


@pytest.mark.parametrize("source", ["desk", "photo"])
def test_reordering_twice_around_a_second_card_changes_no_winner(organiser, source):
    first, second = map(card_text, ("BEECH", "FRUIT"))
    type_card(organiser, "BEECH", Ana=5, Ben=1)
    edit(CUP / "event.yaml", first + second, second + first)
    if source == "desk":
        type_card(organiser, "FRUIT", Ana=1, Ben=5)
    for player, count in (("Ana", 1), ("Ben", 5)) if source == "photo" else ():
        photograph(player, "FRUIT", pad(player, "FRUIT", count))
    before = winners()
    edit(CUP / "event.yaml", second + first, first + second)
    assert winners() == before


def test_a_card_added_by_hand_to_a_finished_game_is_told_of(organiser):
    for card in ("BEECH", "FRUIT"):
        type_card(organiser, card, Ana=2, Ben=1)
    assert winners() == {("1", "1"): ["Ana"]}
    edit(CUP / "event.yaml", "round 2:", card_text("TOOLS") + "round 2:")
    assert "Round 1, table 1" in warned(score("cup"))


def test_a_reading_is_ruled_on_a_spare_that_only_its_table_has(organiser):
    do("spare", "--round=1", "--table=1")
    desk = open_desk()[0]
    spare = desk.scored()[0].event.hand("1", "1")[-1]
    type_card(organiser, "BEECH", Ana=1, Ben=1)
    saved(organiser.save("Ana", spare.category, 1, "-"))
    desk.judge.correct((Spot("1", "1", spare.category, 1, "Ben"), "", "Something"))
    assert typed(score("cup"))["1", "Ben", spare.category, 1] == "Something"


def test_a_later_photo_moves_no_pad_to_another_table(organiser):
    for player, count in (("Ana", 5), ("Ben", 1), ("Cleo", 5), ("Dev", 1)):
        photograph(player, "BEECH", pad(player, "BEECH", count))
    edit(CUP / "seating.csv", "1,1,Ben\n1,2,Cleo", "1,1,Cleo\n1,2,Ben")
    photograph("Cleo", "FRUIT", pad("Cleo", "FRUIT", 1))
    assert winners() == AS_PLAYED


def test_undoing_a_name_asks_before_it_takes_a_win_away():
    write_csv("names.csv", "Name\nAna\nBen")
    run("new", "two", "--players", "names.csv", "--rounds", 1)
    write_csv("two/totals.csv", "round|table|player|points\n1|1|Anna|26\n1|1|Ben|20")
    run("player", "rename", "Anna", "Ana", "--event", "two")
    said = refused("undo", "--event", "two")
    assert "not Ana" in said and "has not been undone" in said and "--force" in said
