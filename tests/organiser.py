"""What an organiser does, for tests: run commands, and write and fill sheets."""

import csv
import json
import zlib
from functools import wraps
from pathlib import Path

import openpyxl
from click.testing import CliRunner

from scatterkit.cli.main import main
from scatterkit.words.text import fold

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests/data"
SAMPLE = ROOT / "samples/round3.xlsx"
HEADING = ["table", "player", "card", "slot", "answer"]


def run(*args, status=0, keys=None):
    done = CliRunner().invoke(main, [*map(str, args)], input=keys, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


def refused(*args):
    return run(*args, status=1).stderr


def score(*args):
    return json.loads(run("score", *args, "--format", "json").stdout)


def totals(result):
    return {row["player"]: row["points"] for row in result["standings"]}


def typed(result):
    return {
        (a["table"], a["player"], a["card"], a["slot"]): a["answer"]
        for a in result["answers"]
        if a["answer"]
    }


def warned(result):
    return "\n".join(result["warnings"])


def cells(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.strip("\n").splitlines()]


def write_csv(name, rows, **dialect):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows(cells(rows) if isinstance(rows, str) else rows)
    return Path(name)


def write_list(rows, name="round1.csv"):
    """Rows of `player[@table] | card | slot | answer`."""
    seats = [(*seat.partition("@"), rest[:3]) for seat, *rest in cells(rows) if seat]
    return write_csv(
        name, [HEADING, *([table or 1, player, *rest] for player, _, table, rest in seats)]
    )


def write_xlsx(name, tabs, change=None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in tabs.items():
        sheet = workbook.create_sheet(title)
        for row in cells(rows) if isinstance(rows, str) else rows:
            sheet.append([None if cell == "" else cell for cell in row])
    if change:
        change(workbook)
    workbook.save(name)
    return Path(name)


def fill(path, answer, tables=None):
    """Type `answer(player, seat, card, slot, letter)` into a workbook; seats count from 0."""
    workbook = openpyxl.load_workbook(path)
    for sheet in workbook:
        if sheet["A2"].value == "Players" and (not tables or sheet.title in tables):
            players = [(cell.column, cell.value) for cell in sheet[2][1:] if cell.value]
            for top in (cell.row for cell in sheet["A"] if cell.value == "Turn"):
                letters = sheet.cell(top + 1, 1).value.replace(" ", "")
                for seat, (column, player) in enumerate(players):
                    for slot, letter in enumerate(letters):
                        text = answer(player, seat, sheet.cell(top, 2).value, slot, letter)
                        sheet.cell(top + 2 + slot, column).value = text
    workbook.save(path)


NAMES = """Anna Boris Clara David Emma Felix Greta Hugo Irene Jonas Karl Laura Marco Nina Oscar
Paula Quentin Rosa Simon Tina Ursula Victor Walter Xavier Yvonne Zoe""".split()


def answer_for(letter, number):
    """A sound answer in any language, which matches no other number's."""
    return f"{next((n for n in NAMES if n[0] == fold(letter).upper()), letter)} {number}"


def first_seat_wins(player, seat, card, slot, letter):
    """Each seat leaves one more slot blank than the seat before, and no two answers match."""
    number = f"{zlib.crc32(player.encode()) % 1000}{seat:02}{slot:02}"
    return answer_for(letter, number) if slot >= seat else "-"


def snapshot(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def made_once(prepare):
    """Later calls with the same arguments, among the same files, get copies of what it wrote."""
    made = {}

    @wraps(prepare)
    def copy(*args, **options):
        before = snapshot()
        key = repr((args, options)), frozenset(before.items())
        if key in made:
            for path, data in made[key]:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        else:
            prepare(*args, **options)
            written = snapshot().items() - before.items()
            made[key] = sorted(written, key=lambda file: file[0].stat().st_mtime_ns)

    return copy


@made_once
def start_event(players=8, *options):
    write_csv("names.csv", [["Name"], *([f"Guest {number}"] for number in range(players))])
    run("new", "cup", "--players", "names.csv", "--seed", 1, *options)
    run("print-pads", "--event", "cup")


def seating():
    tables = {}
    for row in csv.DictReader(Path("cup/seating.csv").read_text("utf-8-sig").splitlines()):
        tables.setdefault(row["round"], {}).setdefault(row["table"], []).append(row["player"])
    return tables


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")
