"""Only the organiser moves the evening on, and nothing is called finished before it is."""

import re
from pathlib import Path

import pytest
from desk.running import Visitor, cards_of, desk_here, game_lines, small_event, type_in
from organiser import run, score, seating, write_csv

from scatterkit.desk.keys import Role

CARDS = "Beach River Storm Table Piano Cloud Lemon Mouse".split()


@pytest.fixture
def desk():
    small_event(4, cards=CARDS, rounds=3, each=2)
    return desk_here()


@pytest.fixture
def host(desk):
    return Visitor(desk)


@pytest.fixture
def phone(desk):
    return Visitor(desk, Role.TABLE, "1")


def next_step(desk):
    view = desk.live.now(fresh=True).overview
    return view.task, view.round


def stage_of(desk, table="1"):
    return desk.live.now(fresh=True).overview.rounds[0].tables[int(table) - 1].stage


def play(host, label="1"):
    for table in seating()[label]:
        type_in(host, game_lines(table, label))


def to_the_final(host):
    play(host)
    host.do("change/close")
    host.do("change/drop-round", round=["2", "3"])
    host.do("change/final", top=2)


def test_next_leads_through_a_round(desk, host):
    assert next_step(desk) == ("play", "1")
    host.do("change/pens-down")
    assert next_step(desk) == ("type", "1")
    play(host)
    assert next_step(desk) == ("close", "1")
    host.do("change/close")
    assert next_step(desk) == ("play", "2")


@pytest.mark.parametrize("role", [Role.TABLE, Role.VOLUNTEER])
def test_phones_have_only_the_open_round_whatever_is_typed(desk, host, role):
    phone, (first, second, *_) = Visitor(desk, role, "1"), game_lines("1", "2")
    type_in(host, [first])
    assert phone.post("line", json=second).status_code == 403
    assert phone.get("type?round=2&table=1").status_code == 403
    assert cards_of("2")[0]["category"] not in phone.get("").text
    run("round", "open", 2, "--event=cup")
    type_in(phone, [second])
    assert "gone to the judge" in phone.post("line", json=game_lines("1")[0]).json["said"][0]


def test_a_closed_round_takes_the_organisers_lines_and_can_be_opened_again(host, phone):
    first, second, *_ = game_lines("1")
    host.do("change/close")
    assert "gone to the judge" in phone.post("line", json=first).json["said"][0]
    type_in(host, [second])
    host.do("change/open")
    type_in(phone, [first])


def test_a_line_must_belong_to_one_of_its_rounds_cards(host):
    reply = host.save("Guest 0", cards_of("2")[0]["category"], 1, "Stray")
    assert "no line 1 of" in reply.json["problems"][0]


def test_one_card_of_two_is_no_result_until_the_table_says_it_stopped(desk, host, phone):
    type_in(phone, game_lines("1", cards=slice(1)))
    assert stage_of(desk) == "coming in"
    assert (phone.look("pads")["outcome"], phone.look("pads")["may_stop"]) == ("", True)
    assert {row["wins"] for row in score("cup")["standings"]} == {0}
    assert "just changed" in phone.refused("stopped", cards=2)
    phone.do("stopped", cards=1)
    assert stage_of(desk) == "done" and "wins" in phone.look("pads")["outcome"]
    phone.do("stopped")
    assert stage_of(desk) == "coming in"


def test_one_typed_card_does_not_override_a_tables_totals(desk, host):
    first, second = seating()["1"]["1"]
    host.save(first, "", 1, "3")
    host.save(second, "", 1, "9")
    type_in(host, game_lines("1", cards=slice(1)))
    assert desk.scored()[1].game_at("1", "1").totals == {first: 3, second: 9}


def test_an_impossible_total_is_no_settled_win(desk, host):
    for player, total in zip(seating()["1"]["1"], ("250", "9"), strict=True):
        host.save(player, "", 1, total)
    assert stage_of(desk) == "to check"


def test_a_misspelt_name_in_a_totals_sheet_holds_up_the_final(desk, host):
    first, second = seating()["1"]["1"]
    run("player", "rename", first, "Ana", "--event=cup")
    type_in(host, game_lines("2"))
    rows = [["round", "table", "player", "total"], [1, 1, "Anna", 9], [1, 1, second, 4]]
    write_csv("cup/totals.csv", rows)
    assert stage_of(desk) != "done" and "Anna" in host.get("").text
    host.do("change/drop-round", round=["2", "3"])
    host.refused("change/final", top=2)


def test_out_of_time_leads_to_the_final_and_its_champion(desk, host):
    to_the_final(host)
    final = desk.scored()[0].event.final
    assert next_step(desk)[1] == final
    play(host, final)
    host.do("change/close", round=final)
    assert next_step(desk) == ("celebrate", final)


def test_a_played_round_cannot_be_dropped(host):
    play(host)
    assert "already has answers" in host.refused("change/drop-round")


def test_a_correction_after_the_final_is_seated_offers_to_seat_it_again(desk, host):
    to_the_final(host)
    winner = seating()["1"]["1"][0]
    host.do("void", player=winner)
    assert any(w.remedy and "final" in str(w) for w in desk.scored()[1].warnings)
    host.do("change/final", top=2)
    assert winner not in seating()[desk.scored()[0].event.final]["1"]


def test_somebody_who_goes_home_keeps_their_game_and_undo_says_who_moves(host):
    play(host)
    before, leaver = score("cup")["games"], seating()["1"]["1"][0]
    host.do("change/drop", name=leaver)
    assert score("cup")["games"] == before and leaver not in str(seating()["2"])
    assert re.search(rf"{leaver}\b.*table", host.do("change/undo"), re.IGNORECASE)


def test_a_finalist_who_comes_back_has_their_seat_again(desk, host):
    to_the_final(host)
    final = desk.scored()[0].event.final
    finalists = seating()[final]["1"]
    host.post("change/drop", data={"round": final, "name": finalists[0]})
    host.post("change/add", data={"round": final, "name": finalists[0]})
    assert sorted(seating()[final]["1"]) == sorted(finalists)


def test_a_late_arrival_reopens_no_finished_game(desk, host):
    play(host)
    host.do("change/drop-round", round=["2", "3"])
    host.post("change/add", data={"round": "1", "name": "Noor"})
    assert "Noor" not in str(seating()) and next_step(desk) == ("close", "1")


def test_a_stored_event_takes_its_stages_from_its_lines(desk, host):
    type_in(host, game_lines("1", "2"))
    Path("cup/records/stages.json").unlink()
    assert desk_here().scored()[0].event.stages.live == "2"


@pytest.mark.parametrize("move", ["open", "pens-down"])
def test_a_round_that_lost_the_phones_to_an_earlier_one_gets_them_back(desk, host, phone, move):
    play(host)
    host.do("change/open", round="2")
    play(host, "2")
    host.do(f"change/{move}", round="2")
    host.do("change/open", round="1")
    assert "not open to phones" in phone.refused("game/start", round="2")
    assert "Phones have round 2 again" in host.do("change/close", round="1")
    assert phone.look("pads", round="2")["players"]
    assert next_step(desk) == ("close", "2")
    begun = phone.post("game/start", data={"round": 2, "table": 1})
    assert begun.status_code == (422 if move == "open" else 200)


def test_the_round_page_says_that_a_restart_has_left_phones_off(desk, host):
    assert "Phones are off" not in host.look("")
    desk.links.change(address="192.0.2.7:8725")
    assert "Phones are off" in Visitor(desk_here()).look("")
