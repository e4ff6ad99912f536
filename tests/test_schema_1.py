"""An event folder that release 587e45a left in the middle of round 2. Never edit its files.

Round 1 is closed: table 1 has two photos, a corrected reading, two typed pads and a vote, and
table 2 has totals. In round 2, table 1 is typed and table 2 is half typed. expected.json is what
that release scored.
"""

import json
import shutil

import camera
import pytest
from organiser import DATA, run, score, seating

STORED = DATA / "schema-1"
EXPECTED = json.loads((STORED / "expected.json").read_text("utf-8"))
HALF_TYPED = ("2", "2")


@pytest.fixture(autouse=True)
def event():
    shutil.copytree(STORED / "event", "cup")
    shutil.copy(STORED / "deck.yaml", ".")


def written(result, *more):
    return {
        (a["round"], a["player"], a["card"], a["slot"], a["answer"], *(a[key] for key in more))
        for a in result["answers"]
        if a["answer"]
    }


def by_table(result, key):
    return {(game["round"], game["table"]): game[key] for game in result["games"]}


def complete_winners(result):
    return {at: names for at, names in by_table(result, "winners").items() if at != HALF_TYPED}


def test_it_opens_whole():
    result = score("cup")
    verdict = "table", "status", "points"
    assert written(result, *verdict) == written(EXPECTED, *verdict)
    assert by_table(result, "totals") == by_table(EXPECTED, "totals")
    assert complete_winners(result) == complete_winners(EXPECTED)
    rounds = json.loads(run("status", "--event=cup", "--format=json").stdout)["rounds"]
    assert [one["stage"] for one in rounds] == ["closed", "open", "waiting"]


def test_its_standings_hold_but_for_the_half_typed_table():
    unsettled = by_table(EXPECTED, "totals")[HALF_TYPED]
    now, then = (
        {row["player"]: (row["wins"], row["points"]) for row in result["standings"]}
        for result in (score("cup"), EXPECTED)
    )
    assert now.keys() == then.keys()
    assert all(now[player] == then[player] for player in then if player not in unsettled)


def test_the_adjustment_and_the_spare_are_undone_and_no_line_is_lost():
    for change in ("Best costume", "SPORT"):
        assert change in run("undo", "--event=cup").stdout
        assert written(score("cup")) == written(EXPECTED)
    assert {row["player"]: row["points"] for row in score("cup")["standings"]}["Dev Patel"] == 4


def test_the_rename_and_the_swap_are_undone_and_no_line_is_lost():
    for change in ("Best costume", "SPORT", "Finn Murphy is now called"):
        assert change in run("undo", "--event=cup").stdout
    lines = {(at, who.replace("Fionn", "Finn"), *rest) for at, who, *rest in written(EXPECTED)}
    assert written(score("cup")) == lines

    # The swap was made before any lines, but both players have lines in that round by now.
    assert "changes results" in run("undo", "--event=cup", status=1).stderr
    assert "swap seats" in run("undo", "--event=cup", "--force").stdout
    result = score("cup")
    assert written(result) == lines
    assert "Grace Lee" in seating()["2"]["1"]
    assert by_table(result, "totals")["1", "2"] == by_table(EXPECTED, "totals")["1", "2"]
    run("undo", "--event=cup", status=1)


def test_a_page_printed_before_its_player_was_renamed_is_scanned(monkeypatch):
    monkeypatch.setenv("SCATTERKIT_MODEL", str(camera.MODEL))
    run("scan", STORED / "unscanned.jpg", "--event=cup")
    before, after = written(EXPECTED), written(score("cup"))
    page = {
        "MUSIC": ["Mandolin", "Ukulele", "Singer", "", "Chorus"],
        "LUNCH": ["Lamb", "", "Nachos", "Cake", "Herring"],
    }
    assert after == before | {
        ("2", "Fionn Murphy", card, slot, text)
        for card, texts in page.items()
        for slot, text in enumerate(texts, 1)
        if text
    }
