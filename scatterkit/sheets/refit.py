"""Bringing an entry workbook into line with a change, with everything typed in it kept."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Container, Sequence
from itertools import chain, count

import openpyxl
from openpyxl import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.event.round_plan import RoundPlan
from scatterkit.game.cards import Card, in_capitals, letters_of
from scatterkit.sheets import entry_workbook as entry
from scatterkit.sheets.untouched import untouched_seed
from scatterkit.tabular import styles

# openpyxl would lose these parts, and the stored results of a person's own formulas.
_FRAGILE = re.compile("(?i)threadedComment|drawings/drawing|pivot|vbaProject")


def refitted(
    data: bytes, old: RoundPlan, new: RoundPlan, name_of: Callable[[str], str]
) -> bytes | None:
    """None if it cannot be changed without loss. `name_of` gives a heading's present name."""
    if untouched_seed(data) is not None:
        return entry.entry_workbook(new)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if any(map(_FRAGILE.search, archive.namelist())):
            return None
    with warnings.catch_warnings(action="ignore"):  # about features that change no cell
        workbook = openpyxl.load_workbook(io.BytesIO(data), rich_text=True)
    if any(cell.data_type == "f" for sheet in workbook for row in sheet.rows for cell in row):
        return None
    tabs = {table: entry.tab_name(table, at) for at, table in enumerate(old.seats)}
    for table in {**old.seats, **new.seats}:
        seated = {name_of(player) for player in old.seats.get(table, ())}
        if (seated, old.hands.get(table)) == (set(new.seats.get(table, ())), new.hands.get(table)):
            continue
        name = tabs.get(table) or entry.tab_name(table, len(tabs))
        if name not in workbook:
            if table in new.seats:
                entry.add_table(workbook, new, table)
        elif workbook[name]["A2"].value != "Players":
            return None  # the typist has laid it out anew
        elif table in new.seats:
            _reseat(workbook[name], new.seats[table], name_of)
            _redeal(workbook[name], old.hands.get(table, ()), new.hands[table], new.rules.articles)
        elif not _holds_typing(workbook[name]):
            del workbook[name]
    _refit_totals(workbook, new, name_of)
    return styles.workbook_bytes(workbook)


def _blocks(sheet: Worksheet) -> dict[int, str]:
    """Each block's category, by the row of its Turn cell, counted from 0."""
    texts = [str(cell.value or "") for cell in sheet["A"]]
    return {
        top: in_capitals(texts[top + 1]) for top, text in enumerate(texts[:-1]) if text == "Turn"
    }


def _holds_typing(sheet: Worksheet, columns: Container[int] = range(1, 16_384)) -> bool:
    blocks = _blocks(sheet)
    ours = {0, 1, *blocks, *(top + 1 for top in blocks)}
    return any(
        cell.comment or (cell.value is not None and row not in ours)
        for row, cells in enumerate(sheet.rows)
        for column, cell in enumerate(cells)
        if column in columns
    )


def _players(sheet: Worksheet) -> dict[int, str]:
    row = min(_blocks(sheet), default=0) + 2
    return {at: str(cell.value) for at, cell in enumerate(sheet[row]) if at and cell.value}


def _reseat(sheet: Worksheet, players: Sequence[str], name_of: Callable[[str], str]) -> None:
    named, blocks = {at: name_of(name) for at, name in _players(sheet).items()}, _blocks(sheet)
    used = {at for at, cell in enumerate(sheet[2]) if cell.value and at not in named}
    staying = {at for at, name in named.items() if name in players} | used
    free = (at for at in count(1) if at not in staying and not _holds_typing(sheet, [at]))
    leaving = [at for at in named if at not in staying and not _holds_typing(sheet, [at])]
    names = dict.fromkeys(leaving, "") | {next(free): p for p in players if p not in named.values()}
    for column, name in names.items():
        entry.name_column(sheet, column, name)
        for top, category in blocks.items():
            entry.add_list(sheet, top, len(letters_of(category)), column, name)


def _redeal(
    sheet: Worksheet, old: Sequence[Card], new: Sequence[Card], articles: Sequence[str]
) -> None:
    players, blocks = _players(sheet), _blocks(sheet)
    gone = {card.category for card in old} - {card.category for card in new}
    for top, category in blocks.items():
        rows = list(
            sheet.iter_rows(top + 1, top + 2 + len(letters_of(category)), 1, max(players) + 1)
        )
        if category in gone and not any(cell.value for row in rows[2:] for cell in row[1:]):
            for cell in chain.from_iterable(rows):
                cell.value, cell.style = None, "Normal"
    for turn, card in enumerate(new, 1):
        if card not in old and card.category not in blocks.values():
            top = sheet.max_row + 1
            entry.add_block(sheet, top, turn, card, players)
            entry.mark_wrong_letters(sheet, {top: card}, players, articles)


def _refit_totals(workbook: Workbook, plan: RoundPlan, name_of: Callable[[str], str]) -> None:
    if entry.TOTALS_TAB not in workbook:
        entry.fill_totals(workbook.create_sheet(entry.TOTALS_TAB, len(plan.seats)), plan)
        return
    sheet = workbook[entry.TOTALS_TAB]
    if [cell.value for cell in sheet[1][:4]] != ["round", "table", "player", "points"]:
        return
    tables = {player: table for table, players in plan.seats.items() for player in players}
    for row, cells in enumerate(sheet.iter_rows(min_row=2), 1):
        player = name_of(str(cells[2].value or ""))
        table = tables.pop(player, None)
        if table:
            entry.add_total(sheet, row, plan.round, table, player)
        elif all(cell.value is None and not cell.comment for cell in cells[3:]):
            for cell in cells[:3]:
                cell.value = None
    for row, (player, table) in enumerate(tables.items(), sheet.max_row):
        entry.add_total(sheet, row, plan.round, table, player)
