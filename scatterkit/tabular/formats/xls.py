"""Excel 97. xlrd reads it, because calamine hides its error cells and hidden rows."""

import io
from typing import Any

import xlrd

from scatterkit.tabular.cells import Tab


def read_xls(file: str, data: bytes) -> list[Tab]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    tabs = []
    for sheet in book.sheets():
        tab = Tab(file, sheet.name, hidden=bool(sheet.visibility))
        tab.hidden_rows = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        tab.hidden_columns = {column for column, about in sheet.colinfo_map.items() if about.hidden}
        tabs.append(tab.add_rows([_value(cell, book) for cell in row] for row in sheet.get_rows()))
    return tabs


def _value(cell: Any, book: Any) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#VALUE!")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_DATE and 0 < cell.value < 2_000_000:
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        return moment.time() if cell.value < 1 else moment
    return cell.value
