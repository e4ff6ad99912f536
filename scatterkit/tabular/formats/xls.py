"""Excel 97. xlrd reads it, because calamine hides its error cells and hidden rows."""

import io
import struct
from typing import Any

import xlrd
from python_calamine import CalamineWorkbook

from scatterkit.base.problems import Findings
from scatterkit.tabular.cells import Tab


def read_xls(file: str, data: bytes, findings: Findings) -> list[Tab]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
    except (IndexError, AssertionError, struct.error):  # such as a wrong count of strings
        return _values_only(file, data, findings)
    struck = {at for at, xf in enumerate(book.xf_list) if book.font_list[xf.font_index].struck_out}
    tabs = []
    for sheet in book.sheets():
        tab = Tab(file, sheet.name, hidden=bool(sheet.visibility))
        tab.hidden_rows = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        tab.hidden_columns = {column for column, about in sheet.colinfo_map.items() if about.hidden}
        tab.merged = [(range(*cells[:2]), range(*cells[2:])) for cells in sheet.merged_cells]
        tab.struck = {
            (row, column)
            for row, cells in enumerate(sheet.get_rows() if struck else ())
            for column, cell in enumerate(cells)
            if cell.xf_index in struck
        }
        tabs.append(tab.add_rows([_value(cell, book) for cell in row] for row in sheet.get_rows()))
    return tabs


def _values_only(file: str, data: bytes, findings: Findings) -> list[Tab]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    findings.note(f"{file} is irregular, so its error, hidden and struck cells cannot be seen.")
    return [
        Tab(file, name).add_rows(book.get_sheet_by_name(name).to_python(skip_empty_area=False))
        for name in book.sheet_names
    ]


def _value(cell: Any, book: Any) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#VALUE!")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_DATE and 0 < cell.value < 2_000_000:
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        return moment.time() if cell.value < 1 else moment
    return cell.value
