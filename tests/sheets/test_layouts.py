"""Sheets as they are typed."""

import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from organiser import (
    HEADING,
    refused,
    score,
    totals,
    typed,
    warned,
    write_csv,
    write_list,
    write_xlsx,
)

CAT = {
    ("1", "Ana", "CAT", 1): "Claw",
    ("1", "Ana", "CAT", 3): "Tail",
    ("1", "Ben", "CAT", 2): "Alley",
}
GRID = "CAT | Ana | Ben\nC | Claw |\nA | | Alley\nT | Tail |"

SAME_AS_CAT = {
    "list with titles, totals and a repeated heading": """
        Spring Open
        Notes | Answer | Category | Team | Table No. | Slot
        x | Claw | cat | Ana | Table 1 | 1.0
        | Tail | | | | 3
        | 2 | | Total | |
        Notes | Answer | Category | Team | Table No. | Slot
        | Alley | Cat | Ben | 1.0 | 2""",
    "list by letter": "name | card | letter | answer\nAna | CAT | t | Tail\nAna "
    "| CAT | C | Claw\nBen | CAT | A | Alley",
    "grid with totals and points": "CAT | Ana | pts | | Ben\nC | Claw | 1 | |\nA | | 0 | | "
    "Alley\nT | Tail | 1 | |\nTotal | 2 | | | 1",
    "grid under a title": "Card 1: Cat\nLetter | Ana | Ben\nC | Claw |\n\nA | | Alley\nT | Tail |",
    "grid by number": "CAT | Ana | Ben\n1 | Claw |\n2 | | Alley\n3 | Tail |",
    "grid with an unplayed card": GRID + "\n\nDOG | Ana | Ben\nD\nO\nG",
    "pads one under another": "Player: Ana\nCAT\nC | Claw\nA\nT | Tail\nName "
    "| Ben\n| CAT\nC\nA | Alley\nT",
    "grid with names on top and marks": """
        | Ana | Ben
        CAT
        C | Claw | | 1
        A | | Alley | 1
        T | Tail | | 1""",
    "list with numbered cards": """
        Table One, by the door
        Table ID | First name | Card | Slot | Answer
        | Ana | Card 1: Cat | 1 | Claw
        | | | 3 | Tail
        | Ana total | | | 2
        | Ben | | 2 | Alley""",
    "Microsoft form": """
        ID | Start time | Completion time | Name | Your name | Card | Answer 1 | Answer 2 | Answer 3
        1 | | 3/4/26 7:00:00 PM | | Ana | Cat | Claw | | Tail
        2 | | 3/4/26 7:01:00 PM | | Ben | Cat | | Alley |""",
}


@pytest.mark.parametrize("name", SAME_AS_CAT)
def test_an_ordinary_sheet_reads_like_a_clean_one(name):
    result = score(write_xlsx("sheet.xlsx", {"Sheet1": SAME_AS_CAT[name]}))
    assert (typed(result), result["warnings"], result["games"][0]["cards"]) == (CAT, [], ["CAT"])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            "player | card | letter | answer\nAna | MARRIAGE | R | Rose",
            "C2: Ana's R could be slot 3 or 4",
        ),
        ("player | card | letter | answer\nAna | CAT | X | Xylophone", "C2: CAT has no letter X"),
        (
            "player | card | slot | letter | answer\nAna | CAT | 1 | A | Ant",
            "D2: Slot 1 of CAT is C",
        ),
        ("player | card | answer\nAna | CAT | Claw", "no slot (or letter) column"),
        (
            "table | player | card | slot | answer\n1 | Ana | GO | 1 | Gum\n2 | ana | GO | 2 | Oil",
            "B3: Ana is at table 2",
        ),
        (GRID.replace("Ben", "ana"), 'C1: "ana" heads two columns'),
        (GRID.replace(" Ben", ""), "C1: These answers to CAT have no player"),
        (GRID + "\n| Toy |", 'B5: "Toy" is below the last letter'),
        (GRID + "\nDOG | Ana | Ben\n| Dish | Den", "A5: DOG has players beside it"),
        (
            "Player | Ana\nCAT | GO\nClaw | Gum\nAlley | Oil\nTail | Extra",
            'B5: "Extra" is below the last',
        ),
        (
            "name | card | answer 1 | answer 2 | answer 3\nAna | GO | Gum | Oil | Extra",
            "E2: GO has 2 slots",
        ),
        (
            "turn | player | card | slot | answer\n1 | Ana | GO "
            "| 1 | Gum\n1 | Ana | CAT | 1 | Claw",
            "both turn 1",
        ),
    ],
)
def test_an_ambiguous_sheet_is_refused_at_its_cell(rows, words):
    assert words in refused("score", write_csv("sheet.csv", rows))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            "Anna | GO | 1 | Gum\nAnna | CAT | 1 | Claw\nAnna | DOG | 1 | Den\nAna | HAT | 1 | Hen",
            'Did you mean "Anna"?',
        ),
        (
            "Ana | BEACH | 1 | Bat\nBen | BEACH | 1 | Bun\nCy | BAECH | 1 | Bee",
            "Did you mean BEACH?",
        ),
        (
            "Mia | CAT | 1 | Cub\nMai | CAT | 2 | Ant\nMia | CAT | 3 | Toy\nBo | CAT "
            "| 1 | Cot\nBo | CAT | 2 | Axe\nBo | CAT | 3 | Tin",
            'Did you mean "Mia"?',
        ),
        ("Ana | GO | 1 | Gum", "only player"),
        ("Ana | GO | 1 | Gum\nBen | GO | 1 |", "Ben has no answers"),
        (
            "Ana | BEACH | 2 | Bat\nAna | BEACH | 3 | Eel\nAna | BEACH | 4 | Ant",
            "E2: Ana's answers to BEACH seem to have slipped down",
        ),
        (
            "Ana | GO | 1 | Gum\nAna | CAT | 1 | Cot\nBen | CAT | 1 | Cub\nBen | GO | 1 | Gin",
            "disagree on the order",
        ),
    ],
)
def test_a_likely_slip_gets_a_warning(rows, words):
    assert words in warned(score(write_list(rows)))


def test_answers_that_became_numbers_dates_or_true():
    rows = [["MAT", "Ana"], ["M", datetime.date(2026, 5, 5)], ["A", 1984], ["T", True]]
    result = score(write_xlsx("r.xlsx", {"T": rows}))
    assert list(typed(result).values()) == ["May 5", "1984", "TRUE"]
    assert "B2: the spreadsheet made this answer a date" in warned(result)


def test_rounds_and_tables_come_from_names():
    other = GRID.replace("Ana", "Cy").replace("Ben", "Di")
    path = write_xlsx("spring r3.xlsx", {"Table 7": GRID, "Window": other})
    assert [(g["round"], g["table"]) for g in score(path)["games"]] == [("3", "7"), ("3", "Window")]
    assert score(path, "--round", 5)["games"][0]["round"] == "5"


def test_a_file_for_each_player():
    write_csv("ana.csv", "CAT\nClaw\nAlley\nTail")
    write_csv("ben.csv", "CAT\nClaw\nApron\nToy")
    assert totals(score("ana.csv", "ben.csv")) == {"ana": 2, "ben": 2}


def test_a_nearly_empty_pad_is_known_by_the_others_cards_and_notes_are_no_pad():
    tabs = {"Ana": "CAT\nClaw\nAlley", "Ben": "CAT\nClaw", "Info": "Notes\nNo phones\nOnly English"}
    assert totals(score(write_xlsx("r.xlsx", tabs))) == {"Ana": 1, "Ben": 0}


def test_a_pad_with_no_table_among_pads_with_tables():
    tabs = {"Ana": "Table | 2\nCAT\nClaw\nAlley", "Ben": "CAT\nClaw\nApron"}
    assert 'tab "Ben": Ben has no table' in refused("score", write_xlsx("r.xlsx", tabs))


def test_an_empty_copy_of_a_tab_has_no_say():
    write_xlsx("blank.xlsx", {"Table 1": "Turn | 2\nCAT | Ana | Cy\nC\nA\nT"})
    result = score(write_xlsx("typed.xlsx", {"Table 1": f"Turn | 1\n{GRID}"}), "blank.xlsx")
    assert (totals(result), result["warnings"]) == ({"Ana": 2, "Ben": 1}, [])


def test_typists_copies_are_merged():
    write_xlsx("mine.xlsx", {"Table 1": GRID.replace("Alley", "")})
    write_xlsx("yours.xlsx", {"Table 1": GRID.replace("Claw", "")})
    assert typed(score("mine.xlsx", "yours.xlsx")) == CAT


def test_turns_decide_the_order_and_tell_two_plays_apart():
    grid = f"Turn | 3\n{GRID}\nTurn 2\nGO | Ana | Ben\nG | Gum | -\nO\nTurn | 1\n{GRID}"
    rows = (
        "turn | player | card | slot | answer\n3 | Ana | CAT | 1 | Claw\n2 | "
        "Ana | GO | 1 | Gum\n1 | Ana | CAT | 1 | Claw"
    )
    for sheet in (grid, rows):
        assert score(write_csv("r.csv", sheet))["games"][0]["cards"] == ["CAT", "GO", "CAT"]


def test_card_order_agrees_with_each_players_rows():
    rows = (
        "Ana | GO | 1 | Gum\nAna | DOG | 1 | Den\nBen | GO | 1 | Gin\nBen "
        "| CAT | 1 | Cub\nBen | DOG | 1 | Dot"
    )
    assert score(write_list(rows))["games"][0]["cards"] == ["GO", "CAT", "DOG"]


def test_the_latest_submission_counts_whatever_the_row_order():
    rows = (
        "Timestamp | Name | Card | Answer 1 | Answer 2\n1/5/2026 0:10:00 | Ana | Go "
        "| Gum |\n30/4/2026 23:50:00 | Ana | Go | Gin | Oil"
    )
    assert typed(score(write_csv("form.csv", rows))) == {("1", "Ana", "GO", 1): "Gum"}


@st.composite
def rounds(draw):
    """Answers by table, player and card. The first two slots are filled, as nearly always."""
    cards = draw(
        st.lists(
            st.sampled_from(["MARRIAGE", "BEACH DAY", "ZOO", "TOTAL", "ÉCOLE", "NULL"]),
            min_size=1,
            max_size=3,
            unique=True,
        )
    )
    names = draw(st.permutations(["Ana", "Zoë", "Łukasz", "Mei Li", "O'Neil", "Nan"]))
    endings = st.sampled_from(["one", "ull", "ark, Bo", 'o "x"', "é;a", "1"])
    return {
        (str(seat // 3 + 1), name, card): [
            letter + draw(endings) if slot < 2 or draw(st.booleans()) else ""
            for slot, letter in enumerate(card.replace(" ", ""))
        ]
        for seat, name in enumerate(names[: draw(st.integers(2, 6))])
        for card in cards
    }


def as_list(columns):
    return {
        "Answers": [
            HEADING,
            *(
                [*key, slot, text]
                for key, texts in columns.items()
                for slot, text in enumerate(texts, 1)
            ),
        ]
    }


def as_form(columns):
    return {
        "Form": [
            ["Table", "Name", "Card", *(f"Answer {n}" for n in range(1, 9))],
            *([*key, *texts] for key, texts in columns.items()),
        ]
    }


def as_grid(columns):
    tabs = {}
    for table, card in dict.fromkeys((table, card) for table, _, card in columns):
        players = [name for t, name, c in columns if (t, c) == (table, card)]
        lines = zip(
            card.replace(" ", ""), *(columns[table, name, card] for name in players), strict=True
        )
        tabs.setdefault(f"Table {table}", []).extend([[card, *players], *lines, []])
    return tabs


def as_pads(columns, letters=True):
    tabs = {}
    for (table, name, card), texts in columns.items():
        rows = tabs.setdefault(name, [["Table", table], *([] for _ in range(9))])
        lines = [("", card), *zip(card.replace(" ", ""), texts, strict=True), *[("", "")] * 8]
        for row, line in zip(rows[1:], lines, strict=False):
            row.extend(line if letters else line[1:])
    return tabs


def as_pads_without_letters(columns):
    return as_pads(columns, letters=False)


@pytest.mark.parametrize("layout", [as_list, as_form, as_grid, as_pads, as_pads_without_letters])
@settings(max_examples=20)
@given(rounds())
def test_a_random_round_reads_back_the_same(layout, columns):
    expected = {
        (*key, slot): text
        for key, texts in columns.items()
        for slot, text in enumerate(texts, 1)
        if text
    }
    assert typed(score(write_xlsx("sheet.xlsx", layout(columns)))) == expected


@pytest.mark.parametrize(
    "rows",
    [
        "Item | Qty\nInk | 3\nTape | 1\nEnvelopes | 2\nMarkers | 1",
        "ITEM | LEFT\nInk | 30\nTape | 4",
        "Fruit | Each\nFigs | £2.50\nRaisins | £1\nUgli | £3\nPears | £1",
        "Tools | Boxes\nTape | 12\nOil | 7\nOwl | 1\nLadder | 2",
        "Item | Supplier\nInk | Acme\nTape | Acme\nErasers | Bolt\nMop | Acme",
        "Stock\nStaples\nTape\nOil\nClips",
        "Item | Description | Qty\n1 | Ink | 3\n2 | Tape | 4\n3 | Pens | 20\n4 | Clips | 5",
        "Shelf | Name | Cost\n1 | Soap | 3\n2 | Hooks | 4\n3 | Eggs | 20\n4 | Mugs | 5",
    ],
)
def test_a_stock_list_that_fits_its_heading_by_chance_is_no_game(rows):
    assert "no answers here" in refused("score", write_csv("stock.csv", rows))


@pytest.mark.parametrize(
    "rows",
    [
        "ITEM\nInk\nTape\nEgg\nMop",
        "Item | Cat\nInk | Claw\nTape | Alley\nEgg | Tail\nMop",
        "ITEM | Points\nInk | 1\nTape | 5\nEgg | 0\nMop | 1",
        "ITEM | Got\nInk | 1\nTape | 2\nEgg | 0\nMop | 1",
        "Nr | ITEM\n1 | Ink\n2 | Tape\n3 | Egg\n4 | Mop",
        "ITEM | Ana | Won\n1 | Ink | 1\n2 | Tape | 0\n3 | Egg | 1\n4 | Mop | 2",
        "Item | Ana\nI | Ink\nT | Tape\nE | Egg\nM | Mop",
    ],
)
def test_a_pad_of_such_words_is_still_read(rows):
    answers = typed(score(write_csv("Ana.csv", rows)))
    assert [answers["1", "Ana", "ITEM", n] for n in (1, 2, 3, 4)] == ["Ink", "Tape", "Egg", "Mop"]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026-04-03T09:00:00Z", "2026-03-04T19:00:00Z"),
        ("2026/03/04 1:05:00 PM GMT+1", "2026/03/04 11:55:00 AM GMT+1"),
        ("4/3/2026 1:05:00 p.\u00a0m.", "4/3/2026 11:55:00 a.\u00a0m."),
        ("01.05.2026 00:10:00", "30.04.2026 23:50:00"),
        ("5/1/26 12:10 AM", "4/30/26 11:50 PM"),
        ("1 May 2026 00:10", "30 Apr 2026 23:50"),
        ("19:10", "9:50"),
        ("46000.75", "46000.5"),
    ],
)
def test_a_forms_times_however_they_are_written(later, earlier):
    rows = f"Time | Name | Card | Answer 1 | Answer 2\n{later} | Ana | Go | Gum |\n"
    rows += f"{earlier} | Ana | Go | Gin | Oil"
    assert typed(score(write_csv("form.csv", rows))) == {("1", "Ana", "GO", 1): "Gum"}
