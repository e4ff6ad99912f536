"""A Rulings tab with drop-downs, for a judge to fill."""

from collections.abc import Mapping, Sequence

from openpyxl import Workbook
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.event.rulings import COLUMNS
from scatterkit.game.rulings import OF_ANSWERS
from scatterkit.tabular.cells import column_name
from scatterkit.tabular.styles import WRAPPED, add_heading, fill, put

_WIDTHS = {
    "card": 16,
    "player": 16,
    "answer": 26,
    "ruling": 12,
    "other": 26,
    "note": 30,
    "why": 48,
    "where": 48,
    "assumed": 16,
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
                put(sheet, row, column, record[name]).alignment = WRAPPED
        sheet.cell(row + 1, ruling + 1).fill = fill("FDEFC8")
        menus.setdefault(record["choices"], []).append(f"{column_name(ruling)}{row + 1}")
    menus[",".join(OF_ANSWERS)] = [
        f"{column_name(ruling)}{len(rows) + 2}:{column_name(ruling)}{len(rows) + _SPARE_ROWS}"
    ]
    for choices, cells in menus.items():
        add_drop_down(sheet, " ".join(cells), f'"{choices}"')
    return sheet


def add_drop_down(sheet: Worksheet, cells: str, source: str) -> None:
    sheet.add_data_validation(
        DataValidation(type="list", formula1=source, allow_blank=True, sqref=cells)
    )
