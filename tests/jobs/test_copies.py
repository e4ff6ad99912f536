"""Copies, exports and losses in an event's folder: nothing counts twice or goes in silence."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from jobs.cup import (
    CUP,
    do,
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
from organiser import edit, refused, run, score, snapshot, totals, warned

from scatterkit.base.problems import InputError
from scatterkit.desk.keys import Badge, Links, Role
from scatterkit.lines.store import COUNT_FILE, STORE_FILE, Store

STORE, RULINGS = CUP / STORE_FILE, CUP / "rulings.csv"


@pytest.fixture(autouse=True)
def cup():
    make_cup()


def void(organiser, player):
    return organiser.post("void", data={"round": "1", "table": "1", "player": player})


def season(*folders):
    return json.loads(run("season", *folders, "--format=json").stdout)


@pytest.mark.parametrize("sign", ["~$rulings.csv", ".~lock.rulings.csv#"])
def test_no_ruling_is_written_while_a_spreadsheet_has_the_file(sign):
    organiser = open_desk()[1]
    type_card(organiser, "BEECH", Ana=5, Ben=1)
    assert void(organiser, "Ben").status_code == 200
    before = RULINGS.read_bytes()
    (CUP / sign).touch()
    assert "open in a spreadsheet" in void(organiser, "Ana").text
    assert RULINGS.read_bytes() == before
    (CUP / sign).unlink()
    assert void(organiser, "Ana").status_code == 200
    assert totals(score("cup")) == {"Ana": 0, "Ben": 0}


@pytest.mark.parametrize("name", ["answers.csv", "round1.csv", "for the parents.csv"])
@pytest.mark.parametrize("marked", [True, False])
def test_an_export_in_the_folder_hides_no_doubtful_reading(name, marked):
    photograph("Ana", "BEECH", pad("Ana", "BEECH", 5), doubt="it may be crossed out")
    photograph("Ben", "BEECH", pad("Ben", "BEECH", 1))
    before = score("cup")
    assert "reading" in {question["kind"] for question in before["review"]}
    lines = open_desk()[1].get("export/answers.csv").data.decode("utf-8-sig").splitlines()
    text = "\n".join(line if marked else line.rpartition(",")[0] for line in lines)
    (CUP / name).write_text(text, "utf-8")
    after = score("cup")
    assert (after["review"], after["answers"]) == (before["review"], before["answers"])
    shutil.move(CUP / name, name)
    assert totals(score(name)) == totals(before)


def test_the_desk_and_score_agree_on_a_list_that_may_be_an_older_export():
    desk, organiser = open_desk()
    rows = "round,table,player,card,slot,answer,turn\n1,1,Ana,BEECH,1,Bark,1\n"
    (CUP / "list.csv").write_text(rows, "utf-8")
    assert desk.live.now(fresh=True).scores.games
    type_totals(organiser, Cleo=7, Dev=2)
    result = score("cup")
    assert "has the columns of an export" in warned(result)
    standings = desk.live.now(fresh=True).scores.standings
    assert {row.player: row.points for row in standings} == totals(result)


def test_an_edit_to_an_export_is_told_of():
    organiser = open_desk()[1]
    saved(organiser.save("Ana", "BEECH", 1, "Bark"))
    (CUP / "answers.csv").write_bytes(organiser.get("export/answers.csv").data)
    edit(CUP / "answers.csv", "1,Bark,", "1,Branch,")
    assert "its 1 edit did not count" in warned(score("cup"))


@pytest.mark.parametrize(
    "name", ["rulings - Copy.csv", "rulings (1).csv", "Kopie von rulings.csv", "judge.csv"]
)
@pytest.mark.parametrize("how", ["desk", "by hand"])
def test_a_copy_of_the_rulings_revives_none(name, how):
    desk, organiser = open_desk()
    type_card(organiser, "BEECH", Ana=5, Ben=1)
    if how == "by hand":
        RULINGS.write_text(f"answer,ruling\n{pad('Ana', 'BEECH', 1)[0]},reject\n", "utf-8")
        run("score", "cup")
    else:
        void(organiser, "Ana")
    shutil.copy(RULINGS, CUP / name)
    if how == "by hand":
        RULINGS.write_text("answer,ruling\n", "utf-8")
    else:
        desk.judge.undo()
    result = score("cup")
    assert totals(result)["Ana"] == 5
    assert "a copy of the rulings" in warned(result)


@pytest.mark.parametrize(
    "name",
    [
        "records/lines (conflicted copy).sqlite",
        "records/lines.sqlite.sync-conflict",
        "records/old",
        "lines.sqlite",
    ],
)
def test_newer_lines_in_a_copy_of_the_store_are_told_of(name):
    organiser = open_desk()[1]
    type_totals(organiser, Ana=6, Ben=3)
    shutil.copy(STORE, CUP / name)
    assert "copy of the store" not in warned(score("cup"))
    earlier = STORE.read_bytes()
    type_totals(organiser, Cleo=7, Dev=2)
    shutil.copy(STORE, CUP / name)
    STORE.write_bytes(earlier)
    result = score("cup")
    assert "has 2 lines that records/lines.sqlite lacks, for Cleo in round 1" in warned(result)
    assert "Cleo" not in totals(result)
    assert any("copy of the store" in str(w) for w in open_desk()[0].live.now().scores.warnings)


@pytest.mark.parametrize("backup", ["week1 - Copy", "week0", "week1.bak"])
@pytest.mark.parametrize("older", [False, True])
def test_a_season_counts_a_backup_once_and_takes_the_newer(backup, older):
    organiser = open_desk()[1]
    type_totals(organiser, Ana=6, Ben=3)
    if older:
        make_older()
    shutil.copytree(CUP, backup)
    type_totals(open_desk()[1], Cleo=7, Dev=2)
    do("player", "rename", "Ben", "Benedict")
    CUP.rename("week1")
    make_cup()
    write_totals(Ana=5, Ben=1)
    CUP.rename("week2")
    result = season("week*")
    assert totals(result) == {"Ana": 11, "Ben": 4, "Cleo": 7, "Dev": 2}
    assert "the same event as week1" in warned(result)


def test_a_backup_from_the_middle_of_a_game_counts_once():
    organiser = open_desk()[1]
    type_totals(organiser, Ana=6)
    saved(organiser.save("Cleo", "BEECH", 1, pad("Cleo", "BEECH", 1)[0]))
    shutil.copytree(CUP, "backup")
    type_totals(organiser, Ben=3)
    type_card(organiser, "BEECH", Cleo=5, Dev=1)
    assert totals(season("backup", "cup")) == {"Ana": 6, "Ben": 3, "Cleo": 5, "Dev": 1}


def test_two_weeks_with_one_title_and_one_equal_table_both_count():
    for week, dev in (("week1", 2), ("week2", 4)):
        write_totals(Ana=6, Ben=3, Cleo=7, Dev=dev)
        if week == "week2":
            edit(CUP / "totals1.csv", "Ana,6", "Ana,3")
            edit(CUP / "totals1.csv", "Ben,3", "Ben,6")
        shutil.copytree(CUP, week)
    assert totals(season("week*")) == {"Ana": 9, "Ben": 9, "Cleo": 14, "Dev": 6}


def test_typists_copies_of_a_sheet_still_merge():
    write_cards({"BEECH": {"Ana": 5, "Ben": 1}})
    (CUP / "typed1.csv").rename(CUP / "typed1 - Copy.csv")
    write_cards({"BEECH": {"Ana": 5, "Ben": 1, "Cleo": 5, "Dev": 2}})
    assert totals(score("cup")) == {"Ana": 5, "Ben": 1, "Cleo": 5, "Dev": 2}


@pytest.mark.parametrize("loss", ["missing", "empty", "older"])
def test_a_lost_store_is_refused(loss):
    organiser = open_desk()[1]
    type_totals(organiser, Ana=6, Ben=3)
    left = {"missing": None, "empty": b"", "older": STORE.read_bytes()}[loss]
    type_totals(organiser, Cleo=7, Dev=2)
    do("round", "close", 1)
    write_totals("2", Ana=5, Cleo=1, Ben=5, Dev=1)
    STORE.unlink()
    if left is not None:
        STORE.write_bytes(left)
    for command in (["score", "cup"], ["status", "--event=cup"], ["season", "cup"]):
        assert "Put it back from a copy" in refused(*command)
    assert organiser.save("Ana", "MUSIC", 1, "Mozart", round="2").status_code == 507
    (CUP / COUNT_FILE).unlink()
    assert "Round 1 is still missing" in warned(score("cup"))


def test_an_older_folder_without_its_store_is_warned_of():
    write_totals("2", Ana=5, Cleo=1, Ben=5, Dev=1)
    (CUP / "records").mkdir()
    (CUP / "records/desk.json").write_text('{"schema": 1, "closed": ["1"]}')
    assert "Round 1 is still missing table 1 and table 2" in warned(score("cup"))


@pytest.mark.parametrize("longer", [False, True])
def test_the_desk_follows_a_store_that_is_replaced(longer):
    desk, organiser = open_desk()
    type_totals(organiser, Ana=6, Ben=3)
    shutil.copy(STORE, "other")
    type_totals(organiser, Cleo=7)
    desk.live.now(fresh=True)
    if longer:
        with closing(sqlite3.connect("other")) as db, db:
            columns = 'round, "table", player, card, slot, text, author, replaces, sheet_text'
            columns += ", photo, evidence, time, player_id"
            db.execute(f"INSERT INTO edits ({columns}) SELECT {columns} FROM edits")
    shutil.move("other", STORE)
    type_totals(organiser, Dev=2)
    now = desk.live.now(fresh=True)
    assert now.inputs.tables["1", "2"].own_count == {"Dev": 2}
    assert any("lacks 1 saved line" in str(warning) for warning in now.scores.warnings)
    assert {row.player: row.points for row in now.scores.standings} == totals(score("cup"))


def test_the_desk_carries_on_once_a_lost_store_is_back():
    desk, organiser = open_desk()
    type_totals(organiser, Ana=6, Ben=3)
    desk.live.now(fresh=True)
    STORE.rename("away")
    (CUP / "notes.txt").touch()
    assert desk.live.now(fresh=True).problems
    Path("away").replace(STORE)
    assert not desk.live.now(fresh=True).problems
    type_totals(organiser, Cleo=7, Dev=2)
    assert winners() == {("1", "1"): ["Ana"], ("1", "2"): ["Cleo"]}


def test_the_desk_shows_a_retake_that_ends_as_the_page_before_did():
    desk = open_desk()[0]
    for answers in (1, 2, 3, 4):
        photograph("Ana", "BEECH", pad("Ana", "BEECH", answers))
        assert desk.scored()[1].games[0].totals["Ana"] == answers


def test_a_moved_folder_is_not_made_again():
    desk, organiser = open_desk()
    type_card(organiser, "BEECH", Ana=5, Ben=1)
    desk.live.now(fresh=True)
    CUP.rename("moved")
    assert "has been moved" in organiser.save("Cleo", "BEECH", 1, "Bark").text
    assert void(organiser, "Ana").status_code != 200
    assert organiser.post("change/close", data={"round": "1"}).status_code != 200
    with pytest.raises(InputError, match="has been moved"), Store(CUP).writing():
        pass  # as when a photo has been read
    assert not CUP.exists()


def test_a_copy_of_the_folder_opens_no_door_to_the_desk():
    (CUP / "records").mkdir()
    (CUP / "records/desk.json").write_text('{"schema": 1, "secrets": {"o": "the old secret"}}')
    desk, organiser = open_desk()
    type_totals(organiser, Ana=6, Ben=3)
    shutil.copytree(CUP, "copy")
    held = b"".join(snapshot("copy").values())
    for secret in ("the old secret", *desk.links.values["secrets"].values()):
        assert secret.encode() not in held
    for role in Role:
        assert not desk.links.badge(Links(Path("copy")).key(Badge(role)))
        assert desk.links.badge(Links(CUP).key(Badge(role)))


def test_a_line_is_synced_as_far_as_sqlite_can(monkeypatch):
    said, connect = [], sqlite3.connect

    def traced(*args, **options):
        db = connect(*args, **options)
        db.set_trace_callback(said.append)
        return db

    organiser = open_desk()[1]
    monkeypatch.setattr(sqlite3, "connect", traced)
    type_totals(organiser, Ana=6)
    before = said[: said.index("BEGIN IMMEDIATE")]
    assert {"PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON"} <= set(before)
    assert "COMMIT" in said
