"""Rulings going out: a tab with drop-downs for a judge to fill, and new rows in a CSV."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from openpyxl import Workbook
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.base.problems import Findings, refusal
from scatterkit.event.rulings import COLUMNS, WORDS, as_record, rulings_headings
from scatterkit.game.rulings import Ruling
from scatterkit.tabular.cells import column_name
from scatterkit.tabular.styles import add_heading, fill, put
from scatterkit.tabular.writing import csv_bytes

_WIDTHS = {
    "card": 16,
    "player": 16,
    "answer": 26,
    "ruling": 12,
    "other": 26,
    "note": 30,
    "why": 48,
    "where": 48,
    "assumed": 11,
}
_SPARE_ROWS = 200


def add_rulings_tab(
    workbook: Workbook, columns: Sequence[str] = COLUMNS, rows: Sequence[Mapping[str, str]] = ()
) -> Worksheet:
    """A row's `choices`, if it has any, narrow its drop-down."""
    sheet: Worksheet = workbook.create_sheet("Rulings")
    add_heading(sheet, columns, [_WIDTHS.get(name, 9) for name in columns])
    for name in ("answer", "other"):
        sheet.column_dimensions[column_name(columns.index(name))].number_format = "@"
    ruling = columns.index("ruling")
    menus: dict[str, list[str]] = {}
    for row, record in enumerate(rows, 1):
        for column, name in enumerate(columns):
            if record.get(name):
                put(sheet, row, column, record[name])
        sheet.cell(row + 1, ruling + 1).fill = fill("FDEFC8")
        menus.setdefault(record["choices"], []).append(f"{column_name(ruling)}{row + 1}")
    menus[",".join(WORDS)] = [
        f"{column_name(ruling)}{len(rows) + 2}:{column_name(ruling)}{len(rows) + _SPARE_ROWS}"
    ]
    for choices, cells in menus.items():
        add_drop_down(sheet, " ".join(cells), f'"{choices}"')
    return sheet


def add_drop_down(sheet: Worksheet, cells: str, source: str) -> None:
    sheet.add_data_validation(
        DataValidation(type="list", formula1=source, allow_blank=True, sqref=cells)
    )


def with_ruling(path: Path, ruling: Ruling) -> bytes:
    """The CSV with one more row. A person's own columns, rows and delimiter are kept."""
    record = {name: text for name, text in as_record(ruling).items() if text}
    if not path.exists():
        return csv_bytes([COLUMNS, [record.get(name, "") for name in COLUMNS]])
    heading = rulings_headings(path, Findings())[0]
    tab, columns = heading.tab, dict(heading.columns)
    if not tab.delimiter:
        raise refusal(
            path,
            "This is a workbook, so rulings cannot be added to it.",
            "Give it the ending .xlsx.",
        )
    row = tab.lines[-1] + 1
    for name, text in record.items():
        if name not in columns:
            columns[name] = max(map(len, tab.rows))
            tab.put(heading.row, columns[name], name)
        tab.put(row, columns[name], text)
    width = max(map(len, tab.rows))
    return csv_bytes((cells + [""] * (width - len(cells)) for cells in tab.rows), tab.delimiter)
