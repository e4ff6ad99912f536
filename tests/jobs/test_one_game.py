"""print-pads, the entry workbook, and back to a result."""

import re
from pathlib import Path

import openpyxl
import pytest
from organiser import fill, first_seat_wins, refused, run, score, snapshot, totals, write_csv
from pdf_reading import read_pages

DECK = """cards:
- {category: Shows, clue: A television series, proper: true}
- {category: Snack, clue: Something to nibble, proper: true}
"""


def test_with_no_arguments_and_again_from_its_seed():
    seed = re.search(r"--seed (\d+)", run("print-pads").stderr)[1]
    run("print-pads", "--seed", seed, "--out", "again")
    assert Path("pads.pdf").read_bytes() == Path("again/pads.pdf").read_bytes()
    assert [cell.value for cell in openpyxl.load_workbook("round1.xlsx").active["A"]].count(
        "Turn"
    ) == 10
    assert "no answers yet" in refused("score", "round1.xlsx")


def test_a_new_draw_says_how_to_get_the_old_one_back():
    run("print-pads", "--seed", 7)
    assert "get it back with --seed 7" in run("print-pads", "--seed", 8).stderr


def test_print_fill_and_score_to_a_known_result():
    Path("deck.yaml").write_text(DECK)
    write_csv("names.csv", "=SUM(A1)\nAna\nŁukasz")
    run("print-pads", "--deck", "deck.yaml", "--players", "names.csv", "--round", 2)
    answers = {"Ana": "secret squirrel", "Łukasz": "Soap", "=SUM(A1)": "soaps"}
    fill(
        "round2.xlsx",
        lambda player, seat, card, slot, letter: answers[player] if slot == 0 else None,
    )
    result = score("round2.xlsx", "--target", 4)
    assert totals(result) == {"Ana": 4, "Łukasz": 0, "=SUM(A1)": 0}
    assert (result["games"][0]["round"], result["games"][0]["winners"]) == ("2", ["Ana"])
    assert (result["review"], result["warnings"]) == ([], [])
    assert "television" in read_pages(Path("host-sheet.pdf").read_bytes())[0].text
    assert "television" not in read_pages(Path("pads.pdf").read_bytes())[0].text


def test_names_typed_once_and_swapped_cards():
    run("print-pads", "--seed", 1, "--cards", 2)
    fill(
        "round1.xlsx",
        lambda player, seat, *rest: first_seat_wins(player, seat, *rest) if seat < 2 else None,
    )
    before = score("round1.xlsx")["games"][0]["cards"]
    workbook = openpyxl.load_workbook("round1.xlsx")
    sheet = workbook.active
    sheet["B2"], sheet["C2"] = "Ana", "Ben"
    for cell in sheet["A"]:
        if cell.value == "Turn":
            cell.offset(0, 1).value = 3 - cell.offset(0, 1).value
    workbook.save("round1.xlsx")
    game = score("round1.xlsx")["games"][0]
    assert (list(game["totals"]), game["cards"]) == (["Ana", "Ben"], before[::-1])


def test_the_workbook_helps_its_typist():
    run("print-pads")
    workbook = openpyxl.load_workbook("round1.xlsx")
    sheet = workbook.active
    assert (sheet.freeze_panes, sheet["B5"].number_format) == ("B3", "@")
    (marking,) = sheet.conditional_formatting
    lines = [cell.row for cell in sheet["A"] if len(cell.value or "") == 1]
    assert [row for row in range(1, sheet.max_row + 1) if f"B{row}" in marking.sqref] == lines
    (formula,) = marking.rules[0].formula
    assert "(B5," in formula
    assert formula.endswith(",$A5))")
    assert "accept" in workbook["Rulings"].data_validations.dataValidation[0].formula1


@pytest.mark.parametrize(("tab", "cell"), [("Table 1", "B5"), ("Table 1", "B2"), ("Rulings", "F2")])
def test_typing_is_never_overwritten(tab, cell):
    run("print-pads", "--seed", 1)
    workbook = openpyxl.load_workbook("round1.xlsx")
    workbook[tab][cell] = "Typed"
    workbook.save("round1.xlsx")
    before = snapshot()
    assert "never overwritten" in refused("print-pads", "--seed", 2)
    assert "kept as it is" in run("print-pads", "--seed", 1).stderr
    assert snapshot() == before


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("name\nAna\nana", "A3: ana is listed twice"),
        ("Ana | Smith\nBen | Jones", "which column"),
        ("name\nAna", "lists 1"),
    ],
)
def test_bad_rosters(rows, words):
    assert words in refused("print-pads", "--players", write_csv("names.csv", rows))
