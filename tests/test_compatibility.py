"""What users stored with a release, and programs written against one, keep working."""

import inspect
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
import yaml
from organiser import DATA, run, score, totals

import scatterkit
from scatterkit.desk.keys import Links
from scatterkit.lines.store import Store

STORED = DATA / "format-1"
WALL_KEY = "w00716f4d906c0bc7fbf474cf7397c61e"
FLAGS = {
    "score": "deck rules target carry rulings event round out format "
    "marked-pads certificates paper template",
    "scan": "event player round model get-model export format",
    "desk": "port lan no-browser",
    "season": "best title out format certificates paper template",
    "status": "event format",
    "player add": "event round",
    "player drop": "event round only",
    "player swap": "event round",
    "player rename": "event display",
    "spare": "event round table replace",
    "adjust": "event round points why",
    "undo": "event",
    "review": "deck rules target carry rulings event round export",
    "explain": "deck rules target carry rulings event round player",
    "print-pads": "deck cards seed players copies rules blank slips event round paper "
    "template out changed",
    "print-cards": "paper size back layout flip offset bleed marks no-marks calibrate template out",
    "new": "players rounds table-size cards deck seed title after language",
    "seat": "round event by-standings final top force",
    "deck check": "template",
    "deck import": "out",
}
KEYS = {
    "standings": "rank player wins points games provisional unfinished",
    "rounds": "round standings",
    "games": "round table finished provisional cards_counted winners totals leaders cards",
    "answers": "round table player card slot letter answer status points bonus reason source turn",
    "review": "kind answers assumed decisive why places",
}
FUNCTIONS = {
    "score": "sheets deck rules rulings round",
    "read": "sheets round",
    "print_pads": "out deck seed players paper",
    "score_season": "events best title",
    "scan_photos": "photos event player round model",
}


def test_a_stored_deck_and_template():
    run("print-cards", STORED / "deck.yaml", "--template", STORED / "template.yaml")
    deck = yaml.safe_load((STORED / "deck.yaml").read_text("utf-8"))
    with pypdfium2.PdfDocument("cards.pdf") as pdf:
        text = "".join(page.get_textpage().get_text_range() for page in pdf)
        pixels = pdf[0].render().to_pil().convert("RGB").getcolors(1 << 24)
    for card in deck["cards"]:
        for words in (card["category"].upper(), card["clue"]):
            assert "".join(words.split()) in "".join(text.split())
    accent = yaml.safe_load((STORED / "template.yaml").read_text("utf-8"))["colours"]["accent"]
    assert tuple(bytes.fromhex(accent[1:])) in {colour for _, colour in pixels}


def test_a_stored_event():
    shutil.copytree(STORED / "event", "event")
    result = score("--event", "event")
    assert [(row["player"], row["wins"]) for row in result["standings"]] == [
        ("Ana", 2),
        ("Ben", 1),
        ("Zoë", 0),
        ("Łukasz", 0),
    ]
    assert result["warnings"] == []
    run("print-pads", "--event", "event")


def test_a_stored_events_rulings():
    shutil.copytree(STORED / "event", "event")
    shutil.copy(STORED / "event-rulings/rulings.csv", "event/rulings.csv")
    result = score("event")
    assert [a["reason"] for a in result["answers"] if a["status"] == "rejected"] == [
        "Rejected by a vote of 1 for and 3 against"
    ]
    assert totals(result) == {"Ana": 63, "Ben": 50, "Łukasz": 32, "Zoë": 22}
    assert result["warnings"] == []


def test_a_stored_day_of_photos_typing_and_changes():
    shutil.copytree(DATA / "format-1-day/event", "event")
    # Ben has nothing in for round 1, so nobody wins it until it is closed.
    assert [game["winners"] for game in score("event")["games"]] == [[], ["Ana Diaz"]]
    run("round", "close", 1, "--event=event")
    result = score("event")
    assert [(row["player"], row["points"]) for row in result["standings"]] == [
        ("Ana Diaz", 28),
        ("Cy Twombly", 14),
        ("Dee Lee", 20),
        ("Ben Okafor", 12),
    ]
    # Read, read, blank, corrected by a ruling, and typed over at the desk.
    assert [a["answer"] for a in result["answers"] if a["player"] == "Ana Diaz"] == [
        "Bugs Bunny*",
        "Egg",
        "",
        "Crab",
        "Hut",
    ]
    assert Store(Path("event")).picture(1).startswith(b"\xff\xd8")
    assert Links(Path("event")).badge(WALL_KEY) is None  # any copy of the folder had that secret
    assert "Best costume" in run("undo", "--event=event").stdout
    run("undo", "--event=event", status=1)  # Dee's total depends on her having been added


def test_a_stored_entry_workbook_and_its_rulings():
    done = run("score", STORED / "entry.xlsx", "--format", "csv")
    assert re.findall(r"Read (\d+) ruling", done.stderr) == ["4", "3"]
    assert "Warning" not in done.stderr
    assert done.stdout.splitlines()[1].startswith("1,Ana,1,30,")


def test_a_stored_blank_workbook_is_known_to_be_blank():
    shutil.copy(STORED / "blank-entry.xlsx", "round1.xlsx")
    assert "Wrote round1.xlsx" in run("print-pads").stderr


@pytest.mark.parametrize("command", FLAGS)
def test_no_flag_is_lost(command):
    shown = re.findall(r"--([a-z-]+)", run(*command.split(), "--help").stdout)
    assert set(shown) >= set(FLAGS[command].split())


def test_no_json_key_is_lost():
    result = score(DATA.parent.parent / "samples/round3.xlsx")
    assert all(result[key][0].keys() >= set(names.split()) for key, names in KEYS.items())


def test_no_python_name_is_lost():
    for name, parameters in FUNCTIONS.items():
        assert inspect.signature(getattr(scatterkit, name)).parameters.keys() >= set(
            parameters.split()
        )
    assert {
        "standings",
        "winners",
        "games",
        "answers",
        "review",
        "teams",
        "adjustments",
        "warnings",
        "to_dict",
        "write",
    } <= set(dir(scatterkit.Result))
