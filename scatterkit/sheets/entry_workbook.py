"""The workbook into which a round's pads are typed: a grid, in the same order as the paper."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from openpyxl import Workbook
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.event.round_plan import RoundPlan
from scatterkit.event.rulings_writer import add_drop_down, add_rulings_tab
from scatterkit.game.cards import Card
from scatterkit.sheets.untouched import mark_untouched
from scatterkit.tabular import styles
from scatterkit.tabular.cells import column_name
from scatterkit.tabular.styles import font, put
from scatterkit.tabular.writing import legal
from scatterkit.words.answer import VOTED_OUT
from scatterkit.words.text import fold

_HOW = (
    "Type each answer beside its letter, with * after a ticked name and - for a card left blank. "
    "Pink means a wrong first letter. If cards were swapped, change their turn numbers."
)
_SPARES = "Played a spare? `scatterkit spare` adds it here. Or type its category and letters."
_SEATS_WITHOUT_NAMES = 6
TOTALS_TAB = "Totals"
_GREY, _BOLD = font(styles.GREY), font(bold=True)
_TITLE, _HINT = font(bold=True, size=12), font(styles.GREY, size=10)
_CREAM, _GOLD = styles.fill(styles.CREAM), styles.fill("F2B632")
_PINK = DifferentialStyle(fill=styles.fill("F9CFC6"))
_LEFT, _RIGHT = Alignment(horizontal="left"), Alignment(horizontal="right")
_CORNER = Alignment(horizontal="center", shrink_to_fit=True)
_CAPITALS = filter(str.isupper, map(chr, range(0xC0, 0x460)))
_ACCENTED = [c for c in _CAPITALS if len(fold(c)) == 1 and fold(c) != c.lower()]


def entry_workbook(plan: RoundPlan) -> bytes:
    workbook = styles.new_workbook()
    for table in plan.seats:
        add_table(workbook, plan, table)
    fill_totals(workbook.create_sheet(TOTALS_TAB), plan)
    cards = list(dict.fromkeys(card for hand in plan.hands.values() for card in hand))
    spares = [card for card in plan.spares if card not in cards]
    rulings = add_rulings_tab(workbook)
    add_drop_down(rulings, "C2:C200", f"Cards!$A$2:$A${len(cards) + len(spares) + 1}")
    _add_cards(workbook.create_sheet("Cards"), cards, spares, plan.rules.language)
    mark_untouched(workbook, plan.seed)
    return styles.workbook_bytes(workbook)


def add_table(workbook: Workbook, plan: RoundPlan, table: str) -> None:
    number, players = list(plan.seats).index(table), plan.seats[table]
    sheet = workbook.create_sheet(tab_name(table, number), number)
    first = number * _SEATS_WITHOUT_NAMES + 1
    seats = players or [f"Player {first + seat}" for seat in range(_SEATS_WITHOUT_NAMES)]
    _add_top(sheet, f"Pads of round {plan.round}", seats, named=bool(players))
    row, names, blocks = 2, dict(enumerate(seats, 1)), {}
    for turn, card in enumerate(plan.hands[table], 1):
        add_block(sheet, row, turn, card, names)
        blocks[row] = card
        for column in () if players else names:
            sheet.cell(row + 2, column + 1).value = f'={column_name(column)}$2&""'
        row += len(card.letters) + 3
    mark_wrong_letters(sheet, blocks, names, plan.rules.articles)
    if plan.spares:
        put(sheet, row, 0, _SPARES).font = font(styles.GREY, size=9)


def tab_name(table: str, number: int) -> str:
    """A name that a tab cannot hold is left out, and the players' seats then tell the table."""
    fits = len(table.encode("utf-16-le")) <= 50 and not re.search(r"[][:*?/\\']", table)
    return f"Table {legal(table)}" if fits else f"Pads {number + 1}"


def fill_totals(sheet: Worksheet, plan: RoundPlan) -> None:
    styles.add_heading(sheet, ["round", "table", "player", "points"], [9, 9, 28, 10])
    note = put(
        sheet, 0, 5, "For tables that hand in one number a player. Fully typed answers come first."
    )
    note.font = _HINT
    seats = [(table, player) for table, players in plan.seats.items() for player in players]
    for row, seat in enumerate(seats, 1):
        add_total(sheet, row, plan.round, *seat)


def add_total(sheet: Worksheet, row: int, *cells: str) -> None:
    for column, text in enumerate(cells):
        put(
            sheet,
            row,
            column,
            int(text) if column < 2 and re.fullmatch("[1-9][0-9]{0,5}", text) else text,
        ).alignment = _LEFT
    sheet.cell(row + 1, 4).border = styles.BOXED


def _add_top(sheet: Worksheet, title: str, players: Sequence[str], named: bool) -> None:
    styles.dress(put(sheet, 0, 0, title), font=_TITLE, alignment=styles.MIDWAY)
    how = put(
        sheet, 0, 1, _HOW if named else f"Type the names over Player 1, 2, … in row 2. {_HOW}"
    )
    styles.dress(how, font=_HINT, alignment=styles.WRAPPED)
    sheet.merge_cells(start_row=1, start_column=2, end_row=1, end_column=max(5, len(players) + 1))
    sheet.row_dimensions[1].height = 42
    for column, name in enumerate(["Players", *players]):
        name_column(sheet, column, name)
    for column in range(max(5, len(players) + 1)):
        sheet.column_dimensions[column_name(column)].width = 24 if column else 20
    sheet.freeze_panes = "B3"
    styles.fit_to_page(sheet)


def name_column(sheet: Worksheet, column: int, name: str) -> None:
    styles.dress(put(sheet, 1, column, name), font=_BOLD, fill=_GOLD, number_format="@")
    sheet.column_dimensions[column_name(column)].width = 24


def add_block(
    sheet: Worksheet, top: int, turn: int, card: Card, players: Mapping[int, str]
) -> None:
    """`players` are by column."""
    for column, value in enumerate(("Turn", turn)):
        styles.dress(put(sheet, top, column, value), font=_GREY, alignment=(_RIGHT, _LEFT)[column])  # type: ignore[arg-type]
    styles.dress(
        put(sheet, top + 1, 0, card.category),
        font=styles.HEADING,
        fill=styles.HEADING_FILL,
        alignment=_CORNER,
    )
    for row, letter in enumerate(card.letters, top + 2):
        key = put(sheet, row, 0, letter)
        styles.dress(key, font=_BOLD, fill=_CREAM, alignment=styles.CENTRED, border=styles.BOXED)
    for column, player in players.items():
        add_list(sheet, top, len(card.letters), column, player)


def add_list(sheet: Worksheet, top: int, slots: int, column: int, player: str) -> None:
    styles.as_heading(put(sheet, top + 1, column, player))
    for row in range(top + 2, top + 2 + slots):
        styles.dress(sheet.cell(row + 1, column + 1), number_format="@", border=styles.BOXED)


def mark_wrong_letters(
    sheet: Worksheet, blocks: Mapping[int, Card], players: Iterable[int], articles: Sequence[str]
) -> None:
    """`blocks` are by top row."""
    last = column_name(max(players) + 1)  # with room for a late arrival
    lists = [f"B{top + 3}:{last}{top + 2 + len(card.letters)}" for top, card in blocks.items()]
    letters = "".join(card.letters for card in blocks.values())
    formula = _wrong_letter(min(blocks) + 3, fold(letters), tuple(articles))
    rule = Rule("expression", formula=[formula], dxf=_PINK)
    sheet.conditional_formatting.add(" ".join(lists), rule)


@cache
def _wrong_letter(row: int, letters: str, articles: tuple[str, ...]) -> str:
    """A spreadsheet formula that follows the scorer on articles, accents, quotes and blanks."""
    text = f'UPPER(TRIM(SUBSTITUTE(SUBSTITUTE(B{row},"""",""),"{VOTED_OUT}","")))'
    words = [
        word.upper() if word.endswith("'") else f"{word.upper()} "
        for word in articles[:12]
        if re.fullmatch(r"[\w ]+'?", word)
    ]
    starts = ",".join(f'{len(word)}*(LEFT({text},{len(word)})="{word}")' for word in words)
    accented = [c for c in _ACCENTED if fold(c) in letters][:255]  # the longest text in a formula
    marked, bare = "".join(accented), "".join(fold(c).upper() for c in accented)
    first, key = (
        f'IFERROR(MID("{bare}",FIND({letter},"{marked}"),1),{letter})'
        for letter in (f"MID({text},1+MAX({starts or 0}),1)", f"$A{row}")
    )
    return f'AND(LEN({text})>1,{text}<>"N/A",{first}<>{key})'


def _add_cards(
    sheet: Worksheet, cards: Sequence[Card], spares: Sequence[Card], language: str
) -> None:
    styles.add_heading(
        sheet, ["category", "clue", "proper", "note", "language"], [20, 60, 9, 9, 11]
    )
    for row, card in enumerate([*cards, *spares], 1):
        proper = {True: "yes", False: "no", None: ""}[card.proper]
        for column, text in enumerate(
            [card.category, card.clue, proper, "spare" if row > len(cards) else "", language]
        ):
            if text:
                put(sheet, row, column, text)
