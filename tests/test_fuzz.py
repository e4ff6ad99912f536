"""Damaged input ends in a result or a clear refusal, and never in a traceback."""

import os
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner
from organiser import DATA, ROOT, cells, write_csv, write_list
from sheets.test_layouts import GRID, SAME_AS_CAT

from scatterkit.cli.main import main

RUNS = int(os.environ.get("FUZZ_RUNS", "40"))
OUTCOMES = Counter()
NOISE = [
    *"\"',;:#-*&[]{}|>!%\n\t \0²٣ß\u0301\u202e\uffff",
    "- ",
    ": ",
    "&a ",
    "*a",
    "---\n",
    "9" * 30,
    "nan",
    "\n  ",
]
CELLS = [
    "",
    "A",
    "T",
    "1",
    "0",
    "99",
    "²",
    "#REF!",
    "Total",
    "Turn",
    "Turn 2",
    "Table",
    "Player",
    "Players",
    "CAT",
    "Ana",
    "answer",
    "vote",
    "same",
    "The",
    "*",
    "ß",
    "ŉ",
]


def survives(*args):
    done = CliRunner().invoke(main, [*map(str, args)], catch_exceptions=False)
    assert done.exit_code == 0 or (done.exit_code == 1 and "to fix" in done.stderr)
    OUTCOMES[done.exit_code] += 1


@pytest.fixture(autouse=True)
def some_are_read_and_some_refused():
    """A reader that refused everything, or nothing, would survive all of this."""
    OUTCOMES.clear()
    yield
    assert OUTCOMES[0] and OUTCOMES[1], OUTCOMES


def damaged(text, chance):
    text = text.replace("\n", chance.choice(["\n", "\r\n", " \n"]))
    for _ in range(chance.randint(0, 4)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(NOISE) + text[at + chance.choice([0, 1, 1, 10]) :]
    return text


def scrambled(text, chance):
    rows = cells(text)
    for _ in range(chance.randint(1, 5)):
        row = chance.choice(rows)
        at = chance.randrange(len(row) + 1)
        row[at : at + chance.randrange(2)] = [chance.choice(CELLS)] * chance.randrange(3)
        if chance.random() < 0.3:
            rows.insert(
                chance.randrange(len(rows) + 1), rows.pop() if chance.random() < 0.5 else list(row)
            )
    return rows


@pytest.mark.parametrize(
    "sheet",
    [*SAME_AS_CAT.values(), "Player | Ana\nCAT | GO\nClaw | Gum\nAlley | Oil"],
    ids=lambda _: "",
)
def test_cells(sheet):
    chance = random.Random(1)
    for _ in range(RUNS):
        survives("score", write_csv("r.csv", scrambled(sheet, chance)), "--format=json")


@pytest.mark.parametrize("name", ["grid.xlsx", "grid.xls", "grid.ods", "list-unicode-text.tsv"])
def test_bytes(name):
    chance = random.Random(2)
    for _ in range(RUNS // 2):
        data = bytearray((DATA / "sheets" / name).read_bytes())
        for _ in range(chance.choice([0, 1, 3, 3])):
            data[chance.randrange(len(data))] = chance.randrange(256)
        Path(name).write_bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])
        survives("score", name, "--format=csv")


def test_rulings_and_rosters():
    chance = random.Random(3)
    write_csv("r.csv", GRID)
    rulings = (
        "slot | player | answer | ruling | other | for | against\n1 | Ana | "
        "Claw | vote | | 1 | 2\n| | Tail | same | Claw"
    )
    for number in range(RUNS):
        survives(
            "score",
            "r.csv",
            "--rulings",
            write_csv("j.csv", scrambled(rulings, chance)),
            "--format=json",
        )
        survives(
            "new",
            f"e{number}",
            "--rounds=1",
            "--deck=names",
            "--players",
            write_csv("p.csv", scrambled("name | club\nAna | X\nBen | Y\nCy |", chance)),
        )


@pytest.mark.parametrize(
    ("text", "args"),
    [
        (
            "target: 25\nbonus: flat\npenalty: 1\narticles: [a, the]\n",
            ["score", "round1.csv", "--format=json", "--rules"],
        ),
        (
            "name: X\ncards:\n  - category: Go\n    clue: A verb\n    proper: "
            "no\n  - {category: Cat, clue: A pet}\n",
            ["deck", "check"],
        ),
    ],
)
def test_yaml(text, args):
    chance = random.Random(4)
    write_list("Ana | GO | 1 | Gum")
    for _ in range(RUNS * 2):
        Path("f.yaml").write_text(damaged(text, chance), "utf-8")
        survives(*args, "f.yaml")


@pytest.mark.parametrize("name", ["event.yaml", "seating.csv"])
def test_events(name):
    chance = random.Random(5)
    shutil.copytree(ROOT / "samples/library-cup", "cup")
    text = Path("cup", name).read_text("utf-8")
    for _ in range(RUNS // 3):
        Path("cup", name).write_text(damaged(text[:400], chance) + text[400:], "utf-8")
        survives("score", "--event=cup", "--format=json")
