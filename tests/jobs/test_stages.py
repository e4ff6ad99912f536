"""The stages of rounds and tables, as the commands, `score` and `status` show them."""

import pytest
from desk.running import Visitor
from jobs.cup import (
    CARDS,
    CUP,
    SEATS,
    do,
    games,
    make_cup,
    open_desk,
    pad,
    photograph,
    saved,
    status,
    type_card,
    type_totals,
    winners,
    write_cards,
    write_totals,
)
from organiser import edit, fill, first_seat_wins, run, score, seating, start_event, totals, warned
from pdf_reading import read_pages

from scatterkit.desk.keys import Role

FINAL = "seat", "--final"


def stages():
    return [one["stage"] for one in status()["rounds"]]


def table_stage(round_=0, table=0):
    return status()["rounds"][round_]["tables"][table]["stage"]


def wins():
    return {row["player"]: row["wins"] for row in score("cup")["standings"] if row["wins"]}


def certificates():
    run("score", "cup", "--certificates")
    return " ".join(p.text for p in read_pages((CUP / "results/certificates.pdf").read_bytes()))


def play_the_heats():
    write_totals("1", Ana=9, Ben=3, Cleo=7, Dev=2)
    write_totals("2", Ana=8, Cleo=4, Ben=5, Dev=1)


def test_only_the_organiser_moves_a_round_on():
    make_cup()
    do("print-pads")
    type_totals(open_desk()[1], Ana=6)
    assert stages() == ["waiting", "waiting"]
    do("round", "open", 1)
    type_totals(open_desk()[1], Ben=3, Cleo=7, Dev=2)
    assert stages() == ["open", "waiting"]
    assert status()["next"] == "scatterkit round close 1 --event cup"
    do("round", "pens-down", 1)
    assert stages() == ["pens down", "waiting"]
    do("round", "close", 1)
    assert (stages(), status()["round"], status()["task"]) == (["closed", "waiting"], "2", "play")
    assert "no round 3" in do("round", "open", 3, status=1)


def test_phones_have_the_open_round_only_and_its_own_cards():
    make_cup()
    phone = Visitor(open_desk()[0], Role.TABLE, "1")
    assert phone.save("Ana", "BEECH", 1, "Bark").status_code == 403
    do("round", "open", 1)
    saved(phone.save("Ana", "BEECH", 1, "Bark"))
    assert phone.save("Ana", "MUSIC", 1, "Mozart", round="2").status_code == 403
    assert phone.get("pads?round=2&table=1").status_code == 403
    assert phone.save("Ana", "MUSIC", 1, "Mozart").status_code == 422
    do("seat", "--round=2")
    assert "no longer have round 1" in do("round", "open", 2)
    assert "too late" in phone.save("Ana", "BEECH", 2, "Elm").json["said"][0]
    assert stages() == ["pens down", "open"]


def test_sheets_and_photos_count_in_any_round():
    make_cup()
    do("round", "close", 1)
    write_totals(Ana=6, Ben=3)
    for player, count in (("Ana", 1), ("Cleo", 5)):
        photograph(player, "MUSIC", pad(player, "MUSIC", count), "2")
    assert winners() == {("1", "1"): ["Ana"], ("2", "1"): ["Cleo"]}


def test_an_evening_of_workbooks_needs_no_round_command():
    start_event(6, "--rounds", 2, "--cards", 5, "--table-size", 3)
    for label in "12":
        assert (status()["round"], status()["task"]) == (label, "play")
        fill(f"cup/round{label}.xlsx", first_seat_wins)
    assert status()["task"] == "final"
    do(*FINAL)
    do("print-pads", "--round=3")
    fill("cup/round3.xlsx", first_seat_wins)
    assert status()["task"] == "celebrate"
    assert "CHAMPION" in certificates()


def test_one_answer_wins_nothing():
    make_cup()
    saved(open_desk()[1].save("Dev", "BEECH", 1, "Bark"))
    assert (winners(), wins(), table_stage(table=1)) == ({("1", "2"): []}, {}, "coming in")


@pytest.mark.parametrize("end", ["target", "every card", "stopped", "closed"])
def test_a_game_at_the_desk_is_coming_in_until_it_ends(end):
    make_cup()
    organiser = open_desk()[1]
    type_card(organiser, "BEECH", Ana=3, Ben=1)
    assert (wins(), table_stage()) == ({}, "coming in")
    assert "still coming in" in do(*FINAL, status=1)
    if end == "stopped":
        organiser.post("stopped", data={"round": "1", "table": "1", "cards": 1})
    elif end == "closed":
        do("round", "close", 1)
    else:
        type_card(organiser, "FRUIT", Ana=2 if end == "target" else 1, Ben=1)
    assert (wins(), table_stage()) == ({"Ana": 1}, "done")


@pytest.mark.parametrize("kind", ["answers", "totals"])
def test_nobody_wins_while_a_seated_player_has_nothing_in(kind):
    make_cup()
    if kind == "answers":
        write_cards({"BEECH": {"Ana": 5}})
    else:
        write_totals(Ana=6)
    assert (wins(), table_stage()) == ({}, "coming in")
    assert status()["rounds"][0]["tables"][0]["missing"] == ["Ben"]
    assert "for Ben counts as blank" in do("round", "close", 1)
    assert (wins(), table_stage()) == ({"Ana": 1}, "done")


@pytest.mark.parametrize("said_by", ["review", "closing"])
def test_sheets_that_stop_far_short_are_one_question(said_by):
    make_cup(target=25)
    write_cards({"BEECH": {"Ana": 5, "Ben": 1, "Cleo": 4, "Dev": 2}})
    assert [(g["winners"], g["provisional"]) for g in games().values()] == [
        (["Ana"], True),
        (["Cleo"], True),
    ]
    (question,) = score("cup")["review"]
    if said_by == "closing":
        do("round", "close", 1)
    else:
        (CUP / "rulings.csv").write_text(f"answer,ruling\n{question['answers'][0]},right\n")
    assert not any(game["provisional"] for game in games().values())


def test_totals_stand_until_the_answers_are_whole():
    make_cup()
    organiser = open_desk()[1]
    type_totals(organiser, Ana=6, Ben=3)
    type_card(organiser, "BEECH", Ana=1, Ben=3)
    assert (winners()["1", "1"], table_stage()) == (["Ana"], "done")
    assert "its own totals count" in warned(score("cup"))
    type_card(organiser, "FRUIT", Ana=1)
    assert winners()["1", "1"] == ["Ana"]
    type_card(organiser, "FRUIT", Ben=1)
    assert games()["1", "1"]["totals"] == {"Ana": 2, "Ben": 4}


def test_a_vote_can_hand_a_game_back_to_its_totals():
    make_cup()
    desk, organiser = open_desk()
    type_totals(organiser, Ana=3, Ben=6)
    type_card(organiser, "BEECH", Ana=5, Ben=1)
    answer = next(desk.scored()[1].answers())
    assert winners()["1", "1"] == ["Ana"]
    assert "Rejected" in desk.judge.vote([answer.spot], answer.answer, 0, 2)[0].title()
    assert winners()["1", "1"] == ["Ben"]


def test_a_total_of_250_is_no_settled_win():
    make_cup(target=25)
    write_totals(Ana=250, Ben=12)
    assert (table_stage(), totals(score("cup"))["Ana"]) == ("to check", 250)
    assert "hardly possible" in warned(score("cup"))
    edit(CUP / "totals1.csv", "250", "15")
    assert table_stage() == "done"


@pytest.mark.parametrize("closed", [False, True])
def test_anna_for_ana_holds_up_the_final(closed):
    make_cup()
    play_the_heats()
    edit(CUP / "totals2.csv", "Ana", "Anna")
    if closed:
        do("round", "close", 2)
    assert '"Anna" is scored as a player of their own, and not as Ana' in warned(score("cup"))
    assert "Round 2, table 1 is provisional" in do(*FINAL, status=1)
    do("player", "rename", "Anna", "Ana")
    do(*FINAL)
    assert totals(score("cup"))["Ana"] == 17
    assert "Ana" in seating()["3"]["1"]


@pytest.mark.parametrize("how", ["dropped", "forced"])
def test_running_out_of_time_still_ends_with_a_champion(how):
    make_cup({**CARDS, "3": ["TOOLS"]}, {**SEATS, "3": SEATS["1"]})
    write_totals(Ana=9, Ben=3, Cleo=7, Dev=2)
    assert "already has answers" in do("round", "drop", 1, status=1)
    assert "scatterkit round drop 2" in do(*FINAL, status=1)
    if how == "dropped":
        assert "scatterkit round drop 3" in do("round", "drop", 2)
        do("round", "drop", 3)
        assert status()["task"] == "final"
    do(*FINAL, *(["--force"] if how == "forced" else []))
    assert status()["round"] == "4"
    write_totals("4", Ana=2, Cleo=6)
    assert status()["task"] == "celebrate"
    assert "CHAMPION" in certificates()
    assert score("cup")["standings"][0]["player"] == "Cleo"


def test_a_round_that_was_open_and_is_passed_over_holds_nothing_up():
    make_cup()
    write_totals(Ana=9, Ben=3, Cleo=7, Dev=2)
    do("round", "open", 2)
    do(*FINAL, "--force")
    do("round", "open", 3)
    write_totals("3", Ana=2, Cleo=6)
    do("round", "close", 3)
    assert status()["task"] == "celebrate"


def test_a_dropped_round_comes_back_with_undo():
    make_cup()
    do("round", "drop", 2)
    assert list(seating()) == ["1"]
    assert "no round" in do("round", "drop", 1, status=1)
    do("undo")
    assert seating() == SEATS


def test_a_correction_after_the_final_is_seated_offers_to_seat_it_again():
    make_cup()
    play_the_heats()
    do(*FINAL)
    assert "The final" not in warned(score("cup"))
    edit(CUP / "totals2.csv", "Ben,5", "Ben,10")
    assert "Ben now ranks above Cleo" in warned(score("cup"))
    assert "seat --final --top 2" in "".join(status()["warnings"])
    do(*FINAL)
    assert seating()["3"] == {"1": ["Ana", "Ben"]}
    assert "The final" not in warned(score("cup"))


def test_somebody_who_goes_home_after_their_table_is_in_keeps_their_game():
    make_cup()
    organiser = open_desk()[1]
    do("round", "open", 1)
    type_totals(organiser, Ana=6, Ben=3)
    assert 'player drop "Ana" --round 2' in do("player", "drop", "Ana", "--round=1", status=1)
    assert "leaves before round 2" in do("player", "drop", "Ana")
    reply = organiser.post("change/drop", data={"name": "Ben", "round": "1"})
    assert "leaves before round 2" in reply.text
    assert games()["1", "1"]["totals"] == {"Ana": 6, "Ben": 3}
    assert [sorted(players) for players in seating()["2"].values()] == [["Cleo", "Dev"]]


def test_somebody_can_go_home_after_the_last_round():
    make_cup()
    play_the_heats()
    do("player", "drop", "Ana")
    assert "Ana would have played in it, but left" in do(*FINAL)
    assert totals(score("cup"))["Ana"] == 17


@pytest.mark.parametrize("top", [2, 3])
def test_a_finalist_who_is_back_gets_their_seat(top):
    make_cup()
    play_the_heats()
    do(*FINAL, f"--top={top}")
    before = sorted(seating()["3"]["1"])
    do("player", "drop", "Ana")
    assert "Ana" not in seating()["3"]["1"]
    do("player", "add", "Ana")
    assert sorted(seating()["3"]["1"]) == before


def test_a_late_arrival_after_the_last_round_reopens_no_game():
    make_cup()
    play_the_heats()
    before = games()
    assert "No round is left" in do("player", "add", "Eve")
    assert open_desk()[1].post("change/add", data={"name": "Finn", "round": "2"}).status_code == 200
    assert (games(), status()["task"]) == (before, "final")


def test_undo_says_who_moves():
    make_cup()
    do("player", "swap", "Ben", "Cleo", "--round=1")
    said = do("undo")
    assert "Ben moves from table 2 to table 1" in said
    assert "Cleo moves from table 1 to table 2" in said


def test_opening_a_closed_round_names_the_results_that_it_unsettles():
    make_cup()
    type_card(open_desk()[1], "BEECH", Ana=3, Ben=1)
    assert "goes to" not in do("round", "close", 1)
    assert "Table 1 goes to nobody yet, not Ana" in do("round", "open", 1)
