"""Make the workbooks in samples/ from the readable text beside them.

usage: python scripts/make_samples.py [FOLDER]
"""

import shutil
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from openpyxl import Workbook, load_workbook

from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck
from scatterkit.deck.write import cards_yaml
from scatterkit.event.round_plan import RoundPlan
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.sheets.entry_workbook import entry_workbook
from scatterkit.tabular.writing import csv_bytes

SAMPLES = Path(__file__).parent.parent / "samples"
CARDS = {card.category: card for card in load_deck("classic", Findings()).cards}

Round = dict[str, dict[str, dict[str, list[str]]]]  # answers by table, category and player


def lines_of(path: Path) -> Iterator[list[str]]:
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [cell.strip() for cell in line.split("|")]


def read_round(path: Path) -> Round:
    tables: Round = {}
    for first, *cells in lines_of(path):
        if first.startswith("Table "):
            table = tables[first.removeprefix("Table ")] = {}
        elif len(first) > 1:
            block = table[first] = {player: [] for player in cells}
        else:
            for answers, text in zip(block.values(), cells, strict=True):
                answers.append(text)
    return tables


def cards_in(tables: Round) -> list[Card]:
    return [CARDS[category] for category in max(tables.values(), key=len)]


def players_in(tables: Round) -> dict[str, list[str]]:
    return {table: list(next(iter(blocks.values()))) for table, blocks in tables.items()}


def columns_in(tables: Round) -> Iterator[tuple[str, str, str, list[str]]]:
    for table, blocks in tables.items():
        for category, block in blocks.items():
            yield from ((table, category, player, answers) for player, answers in block.items())


def write_grid(path: Path, label: str, tables: Round, rulings: list[list[str]]) -> None:
    """An entry workbook, filled in as a typist would."""
    seats = players_in(tables)
    hands = dict.fromkeys(seats, cards_in(tables))
    path.write_bytes(entry_workbook(RoundPlan(label, seats, hands, [], HouseRules(), 1)))
    workbook = load_workbook(path)
    for table, category, player, answers in columns_in(tables):
        sheet = workbook[f"Table {table}"]
        top = next(cell.row for cell in sheet["A"] if cell.value == category)
        for row, text in enumerate(answers, top + 1):
            sheet.cell(row, seats[table].index(player) + 2, text or None)
    sheet = workbook["Rulings"]
    heading = [cell.value for cell in sheet[1]]
    for cells in rulings[1:]:
        record = dict(zip(rulings[0], cells, strict=True))
        sheet.append([record.get(name) or None for name in heading])
    workbook.save(path)


def write_list(path: Path, tables: Round) -> None:
    rows = [
        (3, table, player, category, slot, text)
        for table, category, player, answers in columns_in(tables)
        for slot, text in enumerate(answers, 1)
    ]
    path.write_bytes(csv_bytes([("round", "table", "player", "card", "slot", "answer"), *rows]))


def write_pads(path: Path, tables: Round) -> None:
    workbook = Workbook()
    workbook.remove(workbook.active)
    for table, players in players_in(tables).items():
        for player in players:
            sheet = workbook.create_sheet(player)
            sheet.append(["Player", player])
            sheet.append(["Table", int(table)])
            for at, (category, block) in enumerate(tables[table].items()):
                sheet.column_dimensions[
                    sheet.cell(4, 2 * at + 2, category).column_letter
                ].width = 22
                for row, (letter, text) in enumerate(
                    zip(CARDS[category].letters, block[player], strict=True), 5
                ):
                    sheet.cell(row, 2 * at + 1, letter)
                    sheet.cell(row, 2 * at + 2, text or None)
    workbook.save(path)


def write_form(path: Path, tables: Round) -> None:
    order = [card.category for card in cards_in(tables)]
    rows = [["Timestamp", "Name", "Table", "Card", *(f"Answer {n}" for n in range(1, 13))]]
    for at, (table, category, player, answers) in enumerate(
        sorted(columns_in(tables), key=lambda column: order.index(column[1]))
    ):
        time = datetime(2026, 3, 14, 19) + timedelta(seconds=20 * at)
        rows.append(
            [str(time), player, table, category.title(), *answers, *[""] * (12 - len(answers))]
        )
    path.write_bytes(csv_bytes(rows))


def write_plan(folder: Path, settings: str, rounds: dict[str, Round]) -> None:
    """An event with these cards and seats, and no answers."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    dealt = "".join(
        f"\nround {label}:\n{cards_yaml(cards_in(tables))}" for label, tables in rounds.items()
    )
    (folder / "event.yaml").write_text(settings + dealt, "utf-8")
    seats = [
        (label, table, p)
        for label, tables in rounds.items()
        for table, players in players_in(tables).items()
        for p in players
    ]
    (folder / "seating.csv").write_bytes(csv_bytes([("round", "table", "player"), *seats]))
    (folder / "players.csv").write_bytes(
        csv_bytes([("player",), *sorted({seat[2:] for seat in seats})])
    )


def write_event(folder: Path) -> None:
    rounds = {
        path.stem.removeprefix("round"): read_round(path)
        for path in sorted((SAMPLES / "library-cup-text").glob("round*.txt"))
    }
    write_plan(folder, (SAMPLES / "library-cup-text/settings.txt").read_text("utf-8"), rounds)
    (folder / "rulings.csv").write_bytes(
        csv_bytes(lines_of(SAMPLES / "library-cup-text/rulings.txt"))
    )
    for label, tables in rounds.items():
        write_grid(folder / f"round{label}.xlsx", label, tables, [])


def main(out: str | Path = SAMPLES) -> None:
    out, tables = Path(out), read_round(SAMPLES / "round3.txt")
    (out / "layouts").mkdir(parents=True, exist_ok=True)
    write_grid(out / "round3.xlsx", "3", tables, list(lines_of(SAMPLES / "round3-rulings.txt")))
    write_grid(out / "layouts/grid.xlsx", "3", tables, [])
    write_list(out / "layouts/list.csv", tables)
    write_pads(out / "layouts/pads.xlsx", tables)
    write_form(out / "layouts/form.csv", tables)
    write_event(out / "library-cup")


if __name__ == "__main__":
    main(*sys.argv[1:])
