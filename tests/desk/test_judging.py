"""The judge can see any answer and any ruling, and each action happens once."""

import json

import pytest
from desk.running import Visitor, desk_here, game_lines, pad_lines, small_event, type_in
from organiser import score, seating, totals

PADS = ("Bun, Egg, Apple, Crab, Hippo", "Bun, Eel, -, -, Hippopotamus")


@pytest.fixture
def host():
    small_event(4)
    host = Visitor(desk_here())
    for players in seating()["1"].values():
        for player, answers in zip(players, PADS, strict=True):
            type_in(host, pad_lines(player, answers))
    return host


def chosen(host, text):
    return {"answer": text, "spots": json.dumps(host.look("search", q=text)["rows"][0]["spots"])}


def status(host, text):
    return host.look("search", q=text)["rows"][0]["status"]


def undo(host):
    return host.do("unrule", number=host.look("questions")["undo"]["number"])


def test_answers_by_table_player_card_and_winner(host):
    def answers(**which):
        return [row["answer"] for row in host.look("answers", **which)["rows"]]

    assert len(answers(by="table")) == 8
    assert answers(by="player", player=seating()["1"]["1"][1]) == ["Bun", "Eel", "Hippopotamus"]
    assert sorted(answers(by="winners")) == sorted(["Egg", "Apple", "Crab", "Hippo"] * 2)
    host.save(seating()["1"]["1"][1], "BEACH", 3, "Azzqux")
    on_card = answers(by="card", card="BEACH")
    assert on_card[0] == "Azzqux" and "Bun" not in on_card and on_card.count("Egg") == 1


def test_search_finds_players_cards_and_tables(host):
    for typed, kind in (("guest 2", "player"), ("beach", "card"), ("table 2", "table")):
        assert host.look("search", q=typed)["lists"][0]["by"] == kind


def test_search_puts_the_open_round_first_and_says_when_there_are_more(monkeypatch):
    monkeypatch.setattr("scatterkit.desk.browsing._HITS", 2)
    small_event(cards=("Beach", "Bench"), rounds=2)
    host = Visitor(desk_here())
    type_in(host, game_lines("1") + game_lines("1", "2"))
    host.do("change/open", round=2)
    found = host.look("search", q="Boris")
    assert ([row["place"]["round"] for row in found["rows"]], found["more"]) == (["2", "2"], 2)


def test_a_rejection_holds_for_the_card_at_every_table(host):
    assert "Rejected" in host.do("fit", **chosen(host, "Egg"), call="reject")
    assert [row["status"] for row in host.look("search", q="Egg")["rows"]] == ["rejected"] * 2


def test_a_pad_is_voided_in_one_action_and_comes_back(host):
    player, before = seating()["1"]["1"][0], totals(score("cup"))
    assert "leaves them 0" in host.do("void", player=player)
    assert totals(score("cup"))[player] == 0
    undo(host)
    assert totals(score("cup")) == before


def test_any_ruling_can_be_changed_or_withdrawn_after_a_restart(host):
    host.do("vote", **chosen(host, "Egg"), **{"for": 0, "against": 2})
    host = Visitor(desk_here())
    (ruling,) = host.look("rulings")["rulings"]
    assert (ruling["by"], ruling["instead"]) == ("the judge", "accept")
    host.do("withdraw", id=ruling["id"], instead="accept")
    assert status(host, "Egg") == "scored"
    assert "just been changed" in host.refused("withdraw", id=ruling["id"])
    host.do("withdraw", id=host.look("rulings")["rulings"][0]["id"])
    assert host.look("rulings")["rulings"] == []


def test_undo_gets_past_a_ruling_that_was_deleted_from_its_file(host, tmp_path):
    host.do("fit", **chosen(host, "Egg"), call="reject")
    host.do("fit", **chosen(host, "Eel"), call="reject")
    rulings = tmp_path / "cup/rulings.csv"
    rows = rulings.read_text("utf-8").splitlines(keepends=True)
    rulings.write_text("".join(row for row in rows if "Eel" not in row), "utf-8")
    number = host.look("questions")["undo"]["number"]
    assert "no longer there" in host.refused("unrule", number=number)
    undo(host)
    assert status(host, "Egg") == "scored"


def test_what_is_sent_twice_happens_once(host):
    host.do("fit", **chosen(host, "Egg"), call="reject")
    (question,) = host.look("questions")["questions"]
    for _ in range(2):
        host.do("ruling", id=question["id"], call="same", token="first")
    assert "just settled" in host.refused("ruling", id=question["id"], call="different")
    number = host.look("questions")["undo"]["number"]
    host.do("unrule", number=number)
    assert "Nothing was undone" in host.refused("unrule", number=number)
    assert (status(host, "Egg"), host.look("questions")["count"]) == ("rejected", 1)


def test_a_vote_entered_twice_does_not_survive_its_undo(host):
    for _ in range(2):
        host.do("vote", **chosen(host, "Egg"), **{"for": 0, "against": 2})
    undo(host)
    assert status(host, "Egg") == "scored"


@pytest.mark.parametrize("spots", ["", "{", "3", "[[1]]", "[[[], 1, 1, 1, 1]]", "[]"])
def test_a_garbled_choice_is_refused(host, spots):
    host.refused("fit", answer="Egg", spots=spots, call="reject")


def test_an_answer_to_a_question_that_has_stopped_mattering_is_still_kept():
    small_event()
    host = Visitor(desk_here())
    pads = "Boris Becker, Egg, -, -, -", "Bun, Eel, Ant, -, -"
    for player, answers in zip(seating()["1"]["1"], pads, strict=True):
        type_in(host, pad_lines(player, answers))
    (question,) = host.look("questions")["questions"]
    for answer in ("Eel", "Ant", "Bun"):
        host.do("fit", **chosen(host, answer), call="reject")
    assert host.look("questions")["questions"] == []
    host.do("ruling", id=question["id"], call="name")
    assert host.look("rulings")["rulings"][0]["what"] == '"Boris Becker": a name or title'
