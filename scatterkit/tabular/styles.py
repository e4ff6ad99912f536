"""The house look of the workbooks that we write."""

import io
from collections.abc import Sequence
from copy import copy
from typing import Any
from weakref import WeakKeyDictionary

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.tabular.cells import column_name
from scatterkit.tabular.writing import legal

NAVY, CREAM, GREY = "1D2B53", "FBF7EE", "667085"
_RULE = Side(style="thin", color="C9CED9")
BOXED = Border(left=_RULE, right=_RULE, top=_RULE, bottom=_RULE)
CENTRED = Alignment(horizontal="center", vertical="center")
MIDWAY = Alignment(vertical="center")
WRAPPED = Alignment(wrap_text=True, vertical="center")


def font(colour: str = NAVY, *, bold: bool = False, size: int = 11) -> Font:
    return Font(name="Calibri", size=size, bold=bold, color=colour)


def fill(colour: str) -> PatternFill:
    return PatternFill("solid", start_color=colour, end_color=colour)


def put(sheet: Worksheet, row: int, column: int, value: str | int) -> Cell:
    """Rows and columns count from 0, as everywhere else."""
    cell = sheet.cell(row + 1, column + 1)
    assert isinstance(cell, Cell)
    cell.value = legal(value) if isinstance(value, str) else value
    if isinstance(value, str):
        cell.data_type = "s"  # or else openpyxl takes =SUM(A1) for a formula
    return cell


HEADING, HEADING_FILL = font("FFFFFF", bold=True), fill(NAVY)
_OUTFITS: WeakKeyDictionary[object, dict[object, Any]] = WeakKeyDictionary()


def dress(cell: Any, **style: object) -> None:
    """Style a plain cell with module constants. openpyxl would hash each again for every cell."""
    outfits = _OUTFITS.setdefault(cell.parent.parent, {})
    key = tuple(map(id, style.values()))
    if key not in outfits:
        cell._style = None
        for name, value in style.items():
            setattr(cell, name, value)
        outfits[key] = copy(cell._style)
    cell._style = copy(outfits[key])


def as_heading(cell: Cell) -> None:
    dress(cell, font=HEADING, fill=HEADING_FILL)


def add_heading(sheet: Worksheet, names: Sequence[str], widths: Sequence[float]) -> None:
    for column, (name, width) in enumerate(zip(names, widths, strict=True)):
        as_heading(put(sheet, 0, column, name))
        sheet.column_dimensions[column_name(column)].width = width
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    fit_to_page(sheet)


def fit_to_page(sheet: Worksheet) -> None:
    assert sheet.sheet_properties.pageSetUpPr
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.fitToHeight = 0


def new_workbook() -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "scatterkit"
    return workbook


def workbook_bytes(workbook: Workbook) -> bytes:
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()
