"""A slip is refused, read rightly or warned of, and never gives a wrong winner in silence."""

import errno
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
import yaml
from click.testing import CliRunner
from openpyxl.styles import Font
from organiser import (
    DATA,
    HEADING,
    SAMPLE,
    cells,
    fill,
    first_seat_wins,
    refused,
    run,
    score,
    totals,
    typed,
    warned,
    write_csv,
    write_list,
    write_xlsx,
)

from scatterkit.cli.main import main

EXPECTED = yaml.safe_load((DATA / "slips/expected.yaml").read_text("utf-8"))
GRID = "BEACH | Ana | Ben\nB | Bat | Bun\nE | Eel | Egg\nA | Ant | Ant\nC | Cod | Cap\nH | Hat |"
DOG = "\n\nDOG | Ana | Ben\nD | Den | Dish\nO | Oil | Owl\nG | Gum | Gum"


@pytest.mark.parametrize("name", EXPECTED)
def test_the_worked_slips(name):
    path, expected = DATA / "slips" / name, EXPECTED[name]
    if "refused" in expected:
        assert all(words in refused("score", path) for words in expected["refused"])
        return
    result = score(path)
    if "noticed" in expected:
        assert all(words in warned(result) for words in expected["noticed"])
        assert any(game["provisional"] for game in result["games"])
        assert "slip" in {question["kind"] for question in result["review"]}
    else:
        standings = {r["player"].casefold(): [r["wins"], r["points"]] for r in result["standings"]}
        assert standings == expected["standings"]
        assert len(result["warnings"]) == ("mark" in name)  # Mark left four cards blank


def test_seeded_rounds(monkeypatch):
    import slips

    monkeypatch.setattr(slips, "PLAYERS", 12)
    tally = slips.measure(24)
    assert tally["right rounds with a warning"] == tally["of those, in silence"] == 0
    assert tally["slips that changed a winner"] > 4


def test_the_organisers_word_holds_until_the_cells_change():
    write_csv("r.csv", GRID.replace("Egg", '"'))
    assert score("r.csv", "--target", 4)["games"][0]["provisional"]
    assert "Saved: right" in run("review", "r.csv", keys="yq").stdout
    result = score("r.csv", "--target", 4)
    assert (result["warnings"], result["games"][0]["provisional"]) == ([], False)
    write_csv("r.csv", GRID.replace("Egg", '"').replace("Cap", '"'))
    assert "C3: Ben's answer to BEACH is a ditto" in warned(score("r.csv"))


def test_a_slip_that_cannot_change_the_winner_leaves_the_game_settled():
    result = score(write_csv("r.csv", GRID + DOG.replace("Owl", '"')), "--target", 4)
    assert "ditto" in warned(result)
    assert not result["games"][0]["provisional"]


@pytest.mark.parametrize(
    "rows",
    [
        "Item | Shelf\n1 | Paper\n2 | Glue\n3 | Card\n4 | Pens",
        "Item | Colour | Place\nInk | Cyan | Porch\nTape | Red | Loft\nGlue | Blue | Den",
        "Kto | Karta | Litera | Hasło\nAna | GO | G | Gum\nAna | GO | O | Oil\nBen | GO | G | Gin",
        "Name | Animal | Food\nAna | Bear | Bun\nBen | Bat | Bread",
    ],
)
def test_another_kind_of_sheet_is_refused_with_what_was_seen(rows):
    message = refused("score", write_csv("x.csv", rows))
    assert f'"{rows.split()[0]}"' in message and "headings table, player" in message


@pytest.mark.parametrize(
    "heading",
    [
        "Manche | Table | Joueur | Catégorie | Ligne | Réponse",
        "Runde | Tischnummer | Spielername | Karte | Zeile | Antwort",
        "Ronda | Mesa | Nombre del jugador | Categoría | Casilla | Respuesta",
    ],
)
def test_headings_in_other_languages(heading):
    (answer, _) = score(write_csv("r.csv", f"{heading}\n2 | 3 | Ana | GO | 1 | Gum"))["answers"]
    assert [answer[key] for key in ("round", "table", "player", "answer")] == [
        "2",
        "3",
        "Ana",
        "Gum",
    ]


@pytest.mark.parametrize(
    ("times", "latest"),
    [
        (["2026/03/04 19:05:00", "2026/03/04 19:01:00"], "Gum"),
        (["2026/03/04 午前11:55:00", "2026/03/04 午後1:01:00"], "Gin"),
    ],
)
def test_a_time_column_is_known_by_its_values(times, latest):
    rows = [
        ["時刻", "Name", "Card", "Answer 1", "Answer 2"],
        [times[0], "Ana", "GO", "Gum", ""],
        [times[1], "Ana", "GO", "Gin", ""],
    ]
    assert list(typed(score(write_csv("r.csv", rows))).values()) == [latest]


def test_microsofts_own_name_column_loses_to_any_of_ours():
    rows = "Id | Hora de inicio | Nombre | Equipo | Carta | Respuesta 1 | Respuesta 2\n"
    rows += "1 | 4/3/26 19:00 | Desk | Owls | GO | Gum |"
    assert totals(score(write_csv("r.csv", rows))) == {"Owls": 1}


def test_a_form_row_with_no_name():
    rows = "Name | Card | Answer 1 | Answer 2\nAna | GO | Gum |\n| HI | Hat |"
    assert "A3: The player is missing" in refused("score", write_csv("r.csv", rows))
    assert totals(score(write_csv("r.csv", rows + "\nBen | GO | Gin |\n| HI | |"))) == {
        "Ana": 2,
        "Ben": 1,
    }


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_struck_and_merged_cells_in_every_format(kind):
    text = warned(score(DATA / f"formats/marked.{kind}"))
    assert "B2: Ana's answer to BEACH is struck through." in text
    assert "C4: Ben's answer to BEACH is merged with B4" in text


def test_a_struck_ruling_and_one_that_only_an_old_copy_has():
    def strike(workbook):
        workbook["Rulings"]["A2"].font = Font(strike=True)

    tabs = {"Table 1": GRID, "Rulings": "answer | ruling\nHat | reject"}
    assert 'A2: the ruling on "Hat" is struck through' in warned(
        score(write_xlsx("a.xlsx", tabs, strike))
    )
    result = score(
        write_xlsx("a.xlsx", tabs), write_xlsx("b.xlsx", {"Table 1": GRID}), "--target", 3
    )
    assert "in this copy but not in b.xlsx" in warned(result)
    assert result["games"][0]["provisional"]


def test_an_accept_with_no_effect_says_why():
    write_csv("r.csv", GRID.replace("Hat", "Toe"))
    write_csv("r-rulings.csv", "answer | ruling\nToe | accept\nAnt | accept\nBat | accept")
    text = warned(score("r.csv"))
    assert "its player and slot" in text and "still a duplicate" in text and "Bat" not in text


def test_rulings_that_nothing_reads():
    write_csv("new.csv", GRID)
    for name in ("old-rulings.csv", "rulings.csv"):
        write_csv(name, "answer | ruling\nHat | reject")
    assert warned(score(".")).count("were not read") == 2
    assert warned(score(".", "--rulings", "rulings.csv")).count("were not read") == 1


def test_our_own_workbook_with_awkward_names():
    write_csv("names.csv", "name\nTable 9\nRound 2\nMark\nTotal\nTurn 3\nPlayer")
    run("new", "cup", "--players", "names.csv", "--rounds", 1, "--table-size", 3)
    seats = Path("cup/seating.csv")
    long = "by the window at the back of the hall "
    seats.write_text(re.sub(r"(?m)^1,(\d)", rf"1,{long}\1", seats.read_text("utf-8")), "utf-8")
    run("print-pads", "--event", "cup")
    assert max(map(len, openpyxl.load_workbook("cup/round1.xlsx").sheetnames)) <= 31
    fill("cup/round1.xlsx", first_seat_wins)
    result = score("cup")
    assert (
        [(g["round"], g["table"], len(g["totals"])) for g in result["games"]],
        result["warnings"],
    ) == (
        [("1", f"{long}1", 3), ("1", f"{long}2", 3)],
        [],
    )
    shutil.copy("cup/round1.xlsx", "cup/round1 (2).xlsx")
    assert "exact copy" in warned(score("cup"))


def test_a_card_that_only_the_event_shows_was_played():
    run("new", "cup", "--players", write_csv("names.csv", "Ana\nBen"), "--rounds", 1)
    run("print-pads", "--event", "cup")
    fill("cup/round1.xlsx", lambda *at: None if at[2] == 2 else first_seat_wins(*at))
    result = score("cup")
    assert "has no answers and is left out" in warned(result) and result["games"][0]["provisional"]


@pytest.mark.parametrize(
    "rows",
    [
        GRID + "\n\n| round 2 starts late" + DOG,
        "player | card | slot | answer\nAna | GO | 1 | Gum\n| | | round 2 starts late",
    ],
)
def test_a_note_is_no_label(rows):
    done = CliRunner().invoke(main, ["score", str(write_csv("r.csv", rows)), "--format=json"])
    assert "round 2 starts late" in done.stderr and '"round": "2"' not in done.stdout


@pytest.mark.parametrize("slot", [3, 4])
def test_a_card_with_and_without_its_ligature(slot):
    result = score(write_list(f"Ana | CŒUR | 3 | Usine\nBen | Coeur | {slot} | Usine"))
    assert (result["games"][0]["cards"], totals(result)) == (["CŒUR"], {"Ana": 0, "Ben": 0})


def test_letters_on_the_right():
    rows = [[*row[1:], row[0]] for row in cells(GRID)]
    assert "C2: The letters are to the right" in refused("score", write_csv("r.csv", rows))


def test_a_partly_merged_list_is_quiet():
    rows = [
        HEADING,
        *([1, p, "BEACH", s, f"{x}{p}"] for p in ("Ana", "Ben") for s, x in enumerate("BEACH", 1)),
    ]
    merge = lambda workbook: workbook.active.merge_cells("B5:B6")  # noqa: E731
    assert score(write_xlsx("r.xlsx", {"List": rows}, merge))["warnings"] == []


def test_an_xls_with_a_wrong_count_of_strings():
    data = bytearray((DATA / "sheets/grid.xls").read_bytes())
    at = re.search(
        rb"(?s)\xfc\x00...\x01\x00\x00..\x00\x00|\xfc\x00....\x00\x00..\x00\x00", data
    ).start()
    data[at + 8] += 9
    Path("grid.xls").write_bytes(data)
    assert totals(score("grid.xls")) == totals(score(DATA / "sheets/grid.xls"))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (ImportError("DLL load failed", name="calamine"), "Install scatterkit again"),
        (OSError(errno.ENOSPC, "No space left"), "The disk is full"),
    ],
)
def test_a_fault_of_the_machine_is_not_blamed_on_the_file(monkeypatch, fault, words):
    def fail(*args):
        raise fault

    monkeypatch.setattr("scatterkit.tabular.formats.xlsx.read_xlsx", fail)
    assert words in refused("score", SAMPLE)
