"""A table checks its own game, and only its own."""

import json

import pytest
from desk.running import Visitor, desk_here, line, pad_lines, small_event, type_in
from organiser import fill, run, score, seating

from scatterkit.desk.keys import Role

PADS = ("Bun, Egg, Apple, -, Hippo", "Bun, Eel, Zebra, -, Hippopotamus")


@pytest.fixture
def desk():
    small_event(4)
    desk = desk_here()
    for players in seating()["1"].values():
        for player, answers in zip(players, PADS, strict=True):
            type_in(Visitor(desk), pad_lines(player, answers))
    run("round", "pens-down", 1, "--event=cup")
    return desk


@pytest.fixture
def host(desk):
    return Visitor(desk)


@pytest.fixture
def phone(desk):
    phone = Visitor(desk, Role.TABLE, "1")
    phone.do("game/start")
    return phone


def shown(visitor, slot, seat):
    return visitor.look("game")["cards"][0]["slots"][slot]["lines"][seat]


def tap(visitor, kind, slot, seat, **fields):
    typed = shown(visitor, slot, seat)["typed"]
    fields = {"phone": "online", "seen": visitor.look("game")["seen"]} | fields
    return visitor.do(f"game/{kind}", card=0, slot=slot, seat=seat, typed=typed, **fields)


def vote(visitor, slot, seat, ayes, noes):
    return tap(visitor, "vote", slot, seat, **{"for": ayes, "against": noes})


def agree(visitor):
    return visitor.do("game/agree", digest=visitor.look("game")["digest"])


def stage(desk):
    return desk.live.now(fresh=True).overview.rounds[0].tables[0].stage


def passed_on(host):
    return [one for one in host.look("questions")["questions"] if one.get("table")]


def test_no_clue_shows_before_pens_down_or_before_the_table_begins(desk, host):
    phone = Visitor(desk, Role.TABLE, "1")
    assert "Clue for" not in json.dumps(phone.look("game"))
    host.do("change/open")
    assert "last pens down" in phone.refused("game/start")
    assert "last pens down" in phone.get("game?round=1&table=1").text


def test_the_read_out_waits_for_all_of_the_tables_pads(desk, host):
    host.do("pad", player=seating()["1"]["1"][1])
    assert "pads are in" in Visitor(desk, Role.TABLE, "1").refused("game/start")


def test_a_card_shows_who_cancelled_whom_and_a_sample_for_an_empty_slot(phone):
    (card,) = phone.look("game")["cards"]
    assert (card["clue"], card["totals"]) == ("Clue for Beach", phone.look("game")["totals"])
    assert [slot["sample"] for slot in card["slots"]] == ["", "", "", "Crab", ""]
    assert seating()["1"]["1"][1] in shown(phone, 0, 0)["reason"]


@pytest.mark.parametrize("opening", ["start", "agree"])
def test_beginning_freezes_the_tables_typing_and_not_the_organisers(desk, host, opening):
    phone, player = Visitor(desk, Role.TABLE, "1"), seating()["1"]["1"][0]
    phone.do(f"game/{opening}", digest=phone.look("game")["digest"])
    late = line(player, "BEACH", 4, "Clam")
    assert phone.post("line", json=late).json["text"] == shown(phone, 3, 0)["text"] == ""
    assert "read-out has begun" in phone.refused("pad", player=player)
    assert desk.inbox.uploads[phone.post("photo", data=b"photo").json["id"]].tables == []
    type_in(host, [late])


@pytest.mark.parametrize("closed", [False, True])
def test_lines_that_waited_while_another_phone_began_go_to_the_judge(host, phone, closed):
    own, other = (players[0] for players in seating()["1"].values())
    agree(phone)
    if closed:
        host.do("change/close")
    for nothing_new in [(own, "BEACH", 1, "bun"), (own, "BEACH", 4, "")]:
        assert "said" not in phone.save(*nothing_new).json
    assert phone.save(other, "BEACH", 4, "Cod").status_code == 403
    assert not passed_on(host)
    for slot, text in [(4, "Cla"), (4, "Clam"), (2, "Emu"), (3, "Ape"), (3, "Apple")]:
        phone.save(own, "BEACH", slot, text)
    (asked,) = passed_on(host)
    assert asked["asking"] == f"Take 2 lines of {own}'s, typed too late?"
    assert '"Emu", and not "Egg"' in asked["why"] and score("cup")["games"][0]["provisional"]
    host.do("ruling", id=asked["id"], call="reads")
    assert [shown(host, slot, 0)["text"] for slot in (1, 2, 3)] == ["Emu", "Apple", "Clam"]
    assert not passed_on(host) and not host.look("game")["done"]
    host.do("unrule", number=host.look("questions")["undo"]["number"])
    assert passed_on(host) == [asked] and shown(host, 3, 0)["text"] == ""


@pytest.mark.parametrize("role", [Role.TABLE, Role.VOLUNTEER])
@pytest.mark.parametrize("in_time", [0, 1, 6])
def test_each_pad_that_misses_the_closing_is_one_question(role, in_time):
    small_event(4)
    host = Visitor(desk := desk_here())
    phone = Visitor(desk, role, "1" if role == Role.TABLE else "")
    players = seating()["1"]["1"]
    lines = [one for pad in zip(players, PADS, strict=True) for one in pad_lines(*pad)]
    type_in(phone, lines[:in_time])
    host.do("change/close")
    type_in(phone, lines[in_time:])
    assert "The tables have passed" in host.get("").text
    assert len(passed_on(host)) == (2 if in_time < 5 else 1)
    for asked in passed_on(host):
        host.do("ruling", id=asked["id"], call="reads")
    assert score("cup")["games"][0]["totals"] == dict(zip(players, (3, 2), strict=True))
    host.do("change/open")
    assert phone.save(players[0], "BEACH", 4, "Clam").json["text"] == "Clam"
    assert score("cup")["games"][0]["totals"][players[0]] == 4


def test_a_total_that_comes_too_late_is_told_to_the_judge(host, phone):
    player = seating()["1"]["1"][1]
    host.do("change/close")
    phone.save(player, "", 1, "25")
    (asked,) = passed_on(host)
    assert asked["asking"] == f"{player}'s total of 25 came too late." and asked["pressing"]
    assert "total of 25" in run("review", "cup", keys="yq").stdout and not passed_on(host)


def test_the_judges_word_on_what_one_table_passed_on_holds_for_it_alone(desk, host, phone):
    tap(phone, "challenge", 1, 0)
    phone.do("game/answer", id=match_question(phone), call="")
    for asked, call in zip(passed_on(host), ("reject", "same"), strict=True):
        host.do("ruling", id=asked["id"], call=call)
    assert [shown(phone, slot, 0)["points"] for slot in (1, 4)] == [0, 0]
    assert [shown(Visitor(desk, table="2"), slot, 0)["points"] for slot in (1, 4)] == [1, 1]


def test_the_round_page_leads_to_a_challenge_when_the_scorer_has_no_question(desk, host, phone):
    tap(phone, "challenge", 1, 0)
    for table in "12":
        agree(Visitor(desk, Role.TABLE, table))
    assert "Judge the questions" in host.look("")
    assert "1 open question, 1 decisive" in run("status", "--event=cup").stdout


def test_a_table_decides_only_its_own_game(desk, host, phone):
    phone.do("game/answer", id=match_question(phone), call="same")
    vote(phone, 1, 0, 0, 2)
    assert [shown(phone, slot, 0)["points"] for slot in (1, 4)] == [0, 0]
    assert shown(Visitor(desk, table="2"), 1, 0)["points"] == 1
    assert any(q["kind"] == "match" for q in host.look("game", table="2")["questions"])
    assert [ruling["by"] for ruling in host.look("rulings")["rulings"]] == ["table 1"] * 2
    assert "table 1 only" in phone.refused("game/start", table="2")
    assert "just been settled" in phone.refused("game/answer", id="none", call="same")


def match_question(visitor):
    (question,) = (q for q in visitor.look("game")["questions"] if q["kind"] == "match")
    return question["id"]


def test_a_second_answer_to_a_question_goes_to_the_judge_if_it_differs(desk, host, phone):
    id_ = match_question(phone)
    phone.do("game/answer", id=id_, call="same")
    restarted = Visitor(desk_here(), Role.TABLE, "1")
    assert restarted.do("game/answer", id=id_, call="same") == "" and not passed_on(host)
    assert "gone to the judge" in restarted.do("game/answer", id=id_, call="different")
    (asked,) = passed_on(host)
    assert shown(phone, 4, 0)["points"] == 0 and 'said "Different"' in asked["why"]
    host.do("ruling", id=asked["id"], call="different")
    assert shown(phone, 4, 0)["points"] == 1 and not passed_on(host)
    assert match_question(Visitor(desk, table="2")) == id_


def test_a_table_takes_back_its_own_answer_and_not_the_judges(host, phone):
    id_ = match_question(phone)
    phone.do("game/answer", id=id_, call="same")
    vote(host, 4, 0, 2, 0)
    assert '"Hippopotamus" was ruled the same as "Hippo"' in shown(phone, 4, 1)["reason"]
    tap(phone, "take-back", 4, 0)
    assert shown(phone, 4, 0)["points"] == 1 and match_question(phone) == id_
    assert [ruling["by"] for ruling in host.look("rulings")["rulings"]] == ["the judge"]


@pytest.mark.parametrize("again", [(0, 1), (0, 2)])
def test_taking_back_a_vote_that_another_phone_has_replaced_goes_to_the_judge(host, phone, again):
    vote(phone, 1, 0, 0, 2)
    offline = {"phone": "offline", "seen": phone.look("game")["seen"]}
    tap(phone, "take-back", 1, 0)
    vote(phone, 1, 0, *again)
    assert "gone to the judge" in tap(phone, "take-back", 1, 0, **offline)
    (asked,) = passed_on(host)
    assert shown(phone, 1, 0)["points"] == 0
    host.do("ruling", id=asked["id"], call="take-back")
    assert shown(phone, 1, 0)["points"] == 1


def test_what_another_phone_has_taken_back_does_not_come_back_by_itself(host, phone):
    id_ = match_question(phone)
    vote(phone, 1, 0, 0, 2)
    tap(phone, "answer", 4, 0, id=id_, call="same")
    for slot in (1, 4):
        tap(phone, "take-back", slot, 0)
    offline = Visitor(desk_here(), Role.TABLE, "1")  # and the desk has been restarted
    offline.do("game/vote", **EGG_OUT)
    offline.do("game/answer", id=id_, call="same")
    assert [shown(phone, slot, 0)["points"] for slot in (1, 4)] == [1, 1]
    assert len(passed_on(host)) == 2


def test_a_phones_own_decisions_and_those_on_other_answers_do_not_clash(host, phone):
    vote(phone, 1, 1, 0, 2)
    phone.do("game/vote", **EGG_OUT)
    phone.do("game/vote", **EGG_OUT | {"for": 2, "against": 0})
    assert shown(phone, 1, 0)["points"] == 1 and not passed_on(host)


def test_taking_back_too_late_is_the_judges_to_follow(host, phone):
    phone.do("game/answer", id=match_question(phone), call="same")
    agree(phone)
    assert "too late" in tap(phone, "take-back", 4, 0)
    (asked,) = passed_on(host)
    host.do("ruling", id=asked["id"], call="take-back")
    assert shown(phone, 4, 0)["points"] == 1 and not phone.look("game")["done"]
    host.do("unrule", number=host.look("questions")["undo"]["number"])
    assert shown(phone, 4, 0)["points"] == 0 and passed_on(host) == [asked]


EGG_OUT = {"card": 0, "slot": 1, "seat": 0, "typed": "Egg", "for": 0, "against": 2}
ENDINGS = {
    "agreed": lambda host, phone: agree(phone),
    "closed": lambda host, phone: host.do("change/close"),
    "outvoted": lambda host, phone: vote(phone, 1, 0, 2, 0),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("call", "points"), [("vote", 0), ("none", 1)])
def test_a_vote_that_comes_too_late_is_the_judges_to_count(desk, host, phone, ending, call, points):
    ENDINGS[ending](host, phone)
    assert "too late" in phone.do("game/vote", **EGG_OUT)
    (asked,) = passed_on(host)
    assert shown(host, 1, 0)["points"] == 1 and stage(desk) != "done"
    assert "0 for and 2 against" in asked["why"] and "/judge" in host.get("").text
    host.do("ruling", id=asked["id"], call=call)
    assert shown(host, 1, 0)["points"] == points and not passed_on(host)
    assert shown(Visitor(desk, table="2"), 1, 0)["points"] == 1
    host.do("unrule", number=host.look("questions")["undo"]["number"])
    assert shown(host, 1, 0)["points"] == 1 and passed_on(host) == [asked]


@pytest.mark.parametrize("kind", ["vote", "challenge", "correct", "answer"])
def test_what_waits_for_the_judge_keeps_a_close_game_provisional(host, phone, kind):
    id_ = match_question(phone)
    agree(phone)
    host.do("change/close")
    assert not score("cup")["games"][0]["provisional"]
    phone.do(f"game/{kind}", **EGG_OUT, text="Emu", id=id_, call="same")
    assert score("cup")["games"][0]["provisional"]
    assert "has yet to settle" in run("score", "cup").stderr
    assert [one["pressing"] for one in passed_on(host)] == [True]
    assert "Passed on by table 1 in round 1" in run("review", "cup", keys="nunq").stdout
    assert not score("cup")["games"][0]["provisional"] and not passed_on(host)


def test_a_challenge_that_cannot_change_the_winner_does_not_hold_it_up(desk, host, phone):
    for slot in (1, 4):
        vote(phone, slot, 1, 0, 2)
    host.save(seating()["1"]["1"][0], "BEACH", 4, "Crab")
    tap(phone, "challenge", 1, 0)
    assert not score("cup")["games"][0]["provisional"]
    assert [one["pressing"] for one in passed_on(host)] == [False]


def test_a_table_has_not_agreed_to_a_late_vote_that_the_judge_follows(host, phone):
    agree(phone)
    phone.do("game/vote", **EGG_OUT)
    assert "Saved: follow the table." in run("review", "cup", keys="yq").stdout
    assert shown(phone, 1, 0)["points"] == 0 and not phone.look("game")["done"]
    assert "by the judge's ruling" in vote(phone, 1, 0, 2, 0)


def test_a_vote_that_another_phone_has_also_sent_troubles_nobody(host, phone):
    vote(phone, 1, 0, 0, 1)
    assert phone.do("game/vote", **EGG_OUT) == ""
    assert shown(phone, 1, 0)["points"] == 0 and not passed_on(host)


def test_a_closed_round_changes_only_by_the_judge(desk, host, phone):
    id_, before = match_question(phone), phone.look("game")
    host.do("change/close")
    phone.do("game/answer", id=id_, call="same")
    phone.do("game/correct", card=0, slot=1, seat=0, typed="Egg", text="Emu")
    phone.do("game/agree", digest=before["digest"])
    assert host.look("game")["totals"] == before["totals"]
    assert host.look("rulings")["rulings"] == []
    assert [one["kind"] for one in passed_on(host)] == ["match", "correction"]
    never_began = Visitor(desk, Role.TABLE, "2")
    assert "not open to phones" in never_began.refused("game/vote", **EGG_OUT)
    assert "table 2 only" in never_began.refused("game/vote", **EGG_OUT, table="1")


def test_a_vote_counts_while_its_round_is_open_again_and_no_clue_shows(host, phone):
    host.do("change/open")
    assert "Rejected by a vote" in phone.do("game/vote", **EGG_OUT)
    assert "last pens down" in phone.get("game?round=1&table=1").text
    assert "Round 1 is open again" in host.get("").text


def test_a_vote_can_be_changed_until_the_table_has_agreed(desk, host, phone):
    vote(phone, 1, 0, 0, 2)
    vote(phone, 1, 0, 2, 0)
    assert shown(phone, 1, 0)["points"] == 1 and len(host.look("rulings")["rulings"]) == 1
    assert stage(desk) == "reading out" and "Not agreed yet" in host.get("").text
    agree(phone)
    assert stage(desk) == "done" and not phone.look("game")["questions"]
    assert "gone to the judge" in vote(phone, 1, 0, 0, 2)
    assert shown(phone, 1, 0)["points"] == 1


def test_agreeing_changes_no_point_and_a_later_change_reopens_it(desk, host, phone):
    before = phone.look("game")
    agree(phone)
    assert phone.look("game")["totals"] == before["totals"]
    run("player", "rename", before["players"][0], "Zed", "--event=cup")
    assert stage(desk) == "done"
    host.save("Zed", "BEACH", 4, "Clam")
    assert stage(desk) == "reading out" and not phone.look("game")["locked"]
    assert "just changed" in phone.refused("game/agree", digest=before["digest"])


def test_a_tap_on_a_line_that_has_changed_does_nothing(phone):
    fields = {"card": 0, "slot": 1, "seat": 0, "typed": "Emu", "text": "Eft"}
    assert "just changed" in phone.refused("game/correct", **fields)
    assert "just changed" in phone.refused("game/correct", **fields | {"slot": 40})


@pytest.mark.parametrize("kind", ["vote", "challenge"])
def test_an_empty_line_cannot_be_voted_on(phone, kind):
    typed = shown(phone, 3, 0)["typed"]
    phone.refused(f"game/{kind}", card=0, slot=3, seat=0, typed=typed, **{"for": 2, "against": 0})


def test_a_table_cannot_waive_a_key_letter(phone):
    assert "still scores nothing" in vote(phone, 2, 1, 2, 0)
    assert shown(phone, 2, 1)["status"] == "wrong-letter"


def test_the_judges_word_outranks_a_tables(host, phone):
    (row, *_) = host.look("search", q="Egg")["rows"]
    host.do("fit", answer="Egg", spots=json.dumps(row["spots"]), call="accept")
    assert "by the judge's ruling" in vote(phone, 1, 0, 0, 2)
    assert shown(phone, 1, 0)["points"] == 1


@pytest.mark.parametrize("texts", [["Emu", "Egg", "Emu"], ["Emu", "Eft", "Elk"]])
@pytest.mark.parametrize("source", ["desk", "workbook", "both"])
def test_a_line_can_be_corrected_again_and_again(texts, source):
    small_event()
    desk, first = desk_here(), "Egg" if source == "workbook" else "Eyrie"
    if source != "desk":
        fill("cup/round1.xlsx", lambda _, seat, __, slot, ___: "-" if seat or slot != 1 else first)
    if source != "workbook":
        for player, answers in zip(seating()["1"]["1"], PADS, strict=True):
            type_in(Visitor(desk), pad_lines(player, answers, seen=first))
    run("round", "pens-down", 1, "--event=cup")
    phone = Visitor(desk, Role.TABLE, "1")
    phone.do("game/start")
    for text in texts:
        assert tap(phone, "correct", 1, 0, text=text) == ""
        assert shown(phone, 1, 0)["typed"] == text
    assert not [q for q in score("cup")["review"] if q["kind"] == "reading"]


def test_a_table_cannot_correct_the_judges_correction(host, phone):
    tap(host, "correct", 1, 0, text="Emu")
    assert "gone to the judge" in tap(phone, "correct", 1, 0, text="Eft")
    assert shown(phone, 1, 0)["typed"] == "Emu"


def test_a_correction_that_gains_a_point_goes_to_the_judge(desk, host, phone):
    assert "gone to the judge" in tap(phone, "correct", 0, 0, text="Bat")
    tap(phone, "correct", 0, 0, text="Bag")
    agree(phone)
    assert (shown(phone, 0, 0)["typed"], stage(desk)) == ("Bun", "to check")
    (asked,) = passed_on(host)
    assert '"Bag", and not "Bun"' in asked["asking"]
    host.do("ruling", id=asked["id"], call="reads")
    assert (shown(phone, 0, 0)["typed"], stage(desk)) == ("Bag", "done")


@pytest.mark.parametrize("call", ["reads", "none"])
def test_undoing_the_judges_word_brings_the_tables_question_back(desk, host, phone, call):
    tap(phone, "correct", 0, 0, text="Bat")
    agree(phone)
    (asked,) = passed_on(host)
    host.do("ruling", id=asked["id"], call=call)
    host.do("unrule", number=host.look("questions")["undo"]["number"])
    assert (passed_on(host), stage(desk)) == ([asked], "to check")
    assert shown(phone, 0, 0)["typed"] == "Bun"


def test_a_challenge_of_a_line_that_has_changed_rejects_nothing_else(host, phone):
    player = seating()["1"]["1"][1]
    tap(phone, "challenge", 1, 1)
    host.save(player, "BEACH", 2, "Elk", seen="Eel")
    (asked,) = passed_on(host)
    assert "changed since" in asked["asking"]
    host.refused("ruling", id=asked["id"], call="reject")
    host.do("ruling", id=asked["id"], call="none")
    assert shown(phone, 1, 1)["points"] == 1 and not passed_on(host)


def test_a_question_passed_on_is_not_settled_by_agreeing(desk, host, phone):
    phone.do("game/answer", id=match_question(phone), call="")
    agree(phone)
    (asked,) = passed_on(Visitor(desk_here()))
    assert stage(desk) == "to check" and "1 with the judge" in host.get("").text
    host.do("ruling", id=asked["id"], call="same")
    assert (shown(phone, 4, 0)["points"], stage(desk)) == (0, "done")


def test_with_the_setting_tables_only_raise_challenges(host, phone):
    host.do("change/decisions")
    vote(phone, 1, 0, 0, 2)
    tap(phone, "correct", 1, 1, text="Emu")
    assert not any(question["calls"] for question in phone.look("game")["questions"])
    agree(phone)
    assert host.look("rulings")["rulings"] == []
    assert [one["kind"] for one in passed_on(host)] == ["challenge", "correction"]


def test_the_organisers_read_out_has_the_judges_say(host):
    assert tap(host, "correct", 0, 0, text="Bat") == ""
    assert shown(host, 0, 0)["points"] == 1
    assert [ruling["by"] for ruling in host.look("rulings")["rulings"]] == ["the judge"]


def test_players_pages_are_in_the_events_language():
    small_event(2, "--language", "fr")
    desk = desk_here()
    assert '<html lang="fr">' in Visitor(desk, Role.TABLE, "1").get("").text
    assert '<html lang="en">' in Visitor(desk).get("judge").text
