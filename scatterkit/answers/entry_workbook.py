"""The workbook into which a round's pads are typed: a grid, in the same order as the paper."""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from openpyxl.formatting.rule import FormulaRule
from openpyxl.packaging.custom import StringProperty
from openpyxl.styles import Alignment
from openpyxl.worksheet.worksheet import Worksheet
from python_calamine import CalamineError, CalamineWorkbook

from scatterkit.answers.layouts.grid import is_placeholder
from scatterkit.base.problems import Findings, InputError
from scatterkit.event.rulings_writer import add_drop_down, add_rulings_tab
from scatterkit.game.cards import Card
from scatterkit.tabular import styles
from scatterkit.tabular.cells import NO_VALUE, column_name
from scatterkit.tabular.load import tabs_of
from scatterkit.tabular.styles import font, put
from scatterkit.tabular.writing import legal
from scatterkit.words.text import fold

_FINGERPRINT, _SEED = "scatterkit cells", "scatterkit seed"
_HOW = (
    "Type each answer beside its letter, with * after a ticked name and - for a card left blank. "
    "Pink means a wrong first letter. If cards were swapped, change their turn numbers."
)
_SPARES = (
    "Played a spare? Type its category here in column A, the names beside it and its letters below."
)
_SEATS_WITHOUT_NAMES = 6
_ACCENTED = "".join(c for c in map(chr, range(0xC0, 0x460)) if c.isupper() and len(fold(c)) == 1)

Cells = Iterable[tuple[str, int, int, object]]


def entry_workbook(
    title: str,
    tables: Mapping[str, Sequence[str]],
    cards: Sequence[Card],
    spares: Sequence[Card],
    articles: Sequence[str],
    seed: int,
) -> bytes:
    """`title` names the round. A table with no players gets seats to be named by the typist."""
    workbook = styles.new_workbook()
    for number, (table, players) in enumerate(tables.items()):
        sheet = workbook.create_sheet(_tab_name(table, number))
        seats = [
            f"Player {number * _SEATS_WITHOUT_NAMES + seat + 1}"
            for seat in range(_SEATS_WITHOUT_NAMES)
        ]
        _add_top(sheet, title, players or seats, named=bool(players))
        row = 2
        for turn, card in enumerate(cards, 1):
            _add_block(sheet, row, turn, card, players, articles)
            row += len(card.letters) + 3
        if spares:
            put(sheet, row, 0, _SPARES).font = font(styles.GREY, size=9)
    rulings = add_rulings_tab(workbook)
    add_drop_down(rulings, "C2:C200", f"Cards!$A$2:$A${len(cards) + len(spares) + 1}")
    _add_cards(workbook.create_sheet("Cards"), cards, spares)
    cells = [
        (sheet.title, cell.row - 1, cell.column - 1, cell.value)
        for sheet in workbook.worksheets
        for line in sheet.iter_rows()
        for cell in line
        if cell.data_type != "f" and cell.row and cell.column
    ]
    for name, value in {_FINGERPRINT: _fingerprint(cells), _SEED: str(seed)}.items():
        workbook.custom_doc_props.append(StringProperty(name, value))  # type: ignore[attr-defined]
    return styles.workbook_bytes(workbook)


def _tab_name(table: str, number: int) -> str:
    """A name that a tab cannot hold is left out, and the players' seats then tell the table."""
    fits = len(table.encode("utf-16-le")) <= 50 and not re.search(r"[][:*?/\\']", table)
    return f"Table {legal(table)}" if fits else f"Pads {number + 1}"


def _add_top(sheet: Worksheet, title: str, players: Sequence[str], named: bool) -> None:
    put(sheet, 0, 0, title).font = font(bold=True, size=12)
    how = put(
        sheet, 0, 1, _HOW if named else f"Type the names over Player 1, 2, … in row 2. {_HOW}"
    )
    how.font, how.alignment = font(styles.GREY, size=10), styles.WRAPPED
    sheet["A1"].alignment = Alignment(vertical="center")
    sheet.merge_cells(start_row=1, start_column=2, end_row=1, end_column=max(5, len(players) + 1))
    sheet.row_dimensions[1].height = 42
    for column, name in enumerate(["Players", *players]):
        cell = put(sheet, 1, column, name)
        cell.font, cell.fill, cell.number_format = font(bold=True), styles.fill("F2B632"), "@"
    for column in range(max(5, len(players) + 1)):
        sheet.column_dimensions[column_name(column)].width = 24 if column else 20
    sheet.freeze_panes = "B3"
    styles.fit_to_page(sheet)


def _add_block(
    sheet: Worksheet,
    top: int,
    turn: int,
    card: Card,
    players: Sequence[str],
    articles: Sequence[str],
) -> None:
    word, number = put(sheet, top, 0, "Turn"), put(sheet, top, 1, turn)
    word.font = number.font = font(styles.GREY)
    word.alignment, number.alignment = Alignment(horizontal="right"), Alignment(horizontal="left")
    corner = put(sheet, top + 1, 0, card.category)
    styles.as_heading(corner)
    corner.alignment = Alignment(horizontal="center", shrink_to_fit=True)
    seats = len(players) or _SEATS_WITHOUT_NAMES
    for column in range(1, seats + 1):
        heading = put(sheet, top + 1, column, players[column - 1] if players else "")
        if not players:
            heading.value = f'={column_name(column)}$2&""'
        styles.as_heading(heading)
    for row, letter in enumerate(card.letters, top + 2):
        key = put(sheet, row, 0, letter)
        key.font, key.fill, key.alignment, key.border = (
            font(bold=True),
            styles.fill(styles.CREAM),
            styles.CENTRED,
            styles.BOXED,
        )
        for column in range(1, seats + 1):
            blank = sheet.cell(row + 1, column + 1)
            blank.number_format, blank.border = "@", styles.BOXED
        rule = FormulaRule(
            [_wrong_letter(f"B{row + 1}", letter, articles)], fill=styles.fill("F9CFC6")
        )  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(f"B{row + 1}:{column_name(seats)}{row + 1}", rule)


def _wrong_letter(cell: str, letter: str, articles: Sequence[str]) -> str:
    """A spreadsheet formula that follows the scorer on articles, accents, quotes and blanks."""
    text = f'UPPER(TRIM(SUBSTITUTE({cell},"""","")))'
    starts = "+".join(
        f'{len(word) + 1}*(LEFT({text},{len(word) + 1})="{word.upper()} ")'
        for word in articles[:12]
        if word.isalpha()
    )
    fitting = "".join(dict.fromkeys([letter, *(c for c in _ACCENTED if fold(c) == fold(letter))]))
    return (
        f'AND(LEN({text})>1,{text}<>"N/A",ISERROR(FIND(MID({text},1+{starts or 0},1),"{fitting}")))'
    )


def _add_cards(sheet: Worksheet, cards: Sequence[Card], spares: Sequence[Card]) -> None:
    styles.add_heading(sheet, ["category", "clue", "proper", "note"], [20, 60, 9, 9])
    for row, card in enumerate([*cards, *spares], 1):
        proper = {True: "yes", False: "no", None: ""}[card.proper]
        for column, text in enumerate(
            [card.category, card.clue, proper, "spare" * (row > len(cards))]
        ):
            if text:
                put(sheet, row, column, text)


def _fingerprint(cells: Cells) -> str:
    texts = [(tab, row, column, str(value)) for tab, row, column, value in cells if value]
    typed = [cell for cell in texts if cell[3] != NO_VALUE and not is_placeholder(cell[3])]
    return hashlib.sha256(repr(typed).encode()).hexdigest()


def untouched_seed(data: bytes) -> str | None:
    """The seed of an entry workbook in which nobody has typed. None for any other file."""
    with suppress(InputError, CalamineError, zipfile.BadZipFile):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if any(re.search("(?i)comments?|media/", part) for part in archive.namelist()):
                return None
        tabs = tabs_of("", data, Findings())
        cells = [(t.name, row, *cell) for t in tabs for row in t.lines for cell in t.filled(row)]
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            stored = workbook.workbook_properties.custom_properties
        if stored.get(_FINGERPRINT) == _fingerprint(cells):
            return stored.get(_SEED, "")
    return None
