"""OpenDocument. Read here, because calamine hides its error cells and fills in every gap."""

import datetime
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from scatterkit.base import limits
from scatterkit.tabular.cells import NO_VALUE, Tab

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_MOST_ROWS, _MOST_COLUMNS = 2_000_000, 16_384


def read_ods(file: str, archive: zipfile.ZipFile) -> list[Tab]:
    tabs = []
    hidden_styles, struck_styles = set(), set()
    tab, column, size = Tab(file), 0, 0
    rows: list[list[object]] = []
    column_styles: list[str] = []
    with archive.open("content.xml") as content:
        for _, element in iterparse(content):
            hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
            if (
                element.tag == f"{_STYLE}style"
                and element.find(f"*[@{_TABLE}display='false']") is not None
            ):
                hidden_styles.add(element.get(f"{_STYLE}name"))
            elif element.tag == f"{_STYLE}style" and _strikes(element):
                struck_styles.add(element.get(f"{_STYLE}name", ""))
            elif element.tag == f"{_TABLE}table-column":
                repeats = _repeats(element, "columns", _MOST_COLUMNS - column)
                column_styles += [element.get(f"{_TABLE}default-cell-style-name", "")] * repeats
                if hidden:
                    tab.hidden_columns.update(range(column, column + repeats))
                column += repeats
            elif element.tag == f"{_TABLE}table-row":
                cells, repeats = _cells(element), _repeats(element, "rows", _MOST_ROWS - len(rows))
                size += len(cells) * repeats
                if size > limits.CELLS or (cells and not repeats):
                    raise tab.too_big()
                if hidden and cells:
                    tab.hidden_rows.update(range(len(rows), len(rows) + repeats))
                if cells:
                    _note_marks(tab, len(rows), element, struck_styles, column_styles)
                rows += [cells] * repeats
                element.clear()
            elif element.tag == f"{_TABLE}table":
                tab.name = element.get(f"{_TABLE}name", "")
                tab.hidden = element.get(f"{_TABLE}style-name") in hidden_styles
                while rows and not rows[-1]:
                    rows.pop()
                tabs.append(tab.add_rows(rows))
                tab, column, rows, column_styles = Tab(file), 0, [], []
    return tabs


def _strikes(style: Element) -> bool:
    return any(part.get(f"{_STYLE}text-line-through-style", "none") != "none" for part in style)


def _note_marks(tab: Tab, row: int, cells: Element, struck: set[str], defaults: list[str]) -> None:
    column = 0
    for cell in cells:
        repeats = _repeats(cell, "columns", _MOST_COLUMNS - column)
        down, across = (
            int(cell.get(f"{_TABLE}number-{of}-spanned", 1)) for of in ("rows", "columns")
        )
        if down * across > 1:
            tab.merged.append((range(row, row + down), range(column, column + across)))
        own = cell.get(f"{_TABLE}style-name")
        spans = [e.get(f"{_TEXT}style-name") for e in cell.iter()]
        for at in range(column, column + repeats) if struck and len(cell) else ():
            if not struck.isdisjoint([own or "".join(defaults[at : at + 1]), *spans]):
                tab.struck.add((row, at))
        column += repeats


def _repeats(element: Element, of: str, most: int) -> int:
    return max(0, min(int(element.get(f"{_TABLE}number-{of}-repeated", "1")), most))


def _cells(row: Element) -> list[object]:
    cells: list[object] = []
    gap = 0
    for cell in row:
        repeats = _repeats(cell, "columns", _MOST_COLUMNS - len(cells) - gap)
        if (value := _value(cell)) == "":
            gap += repeats
        else:
            cells += [""] * gap + [value] * repeats
            gap = 0
    return cells


def _value(cell: Element) -> object:
    kind = cell.get(f"{_OFFICE}value-type")
    paragraphs = cell.findall(f"{_TEXT}p")  # a comment's paragraphs lie deeper
    text = "\n".join("".join(_pieces(paragraph)) for paragraph in paragraphs)
    if kind == "float" and not text.startswith(("#", "TRUE", "FALSE")):
        return float(cell.get(f"{_OFFICE}value", "0"))
    if kind == "date":
        return datetime.datetime.fromisoformat(cell.get(f"{_OFFICE}date-value", ""))
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value") == "true"
    if cell.get(f"{_TABLE}formula") and not kind and not paragraphs:
        return NO_VALUE
    return text or cell.get(f"{_OFFICE}string-value", "")


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            yield " "
        yield from _pieces(child)
        yield child.tail or ""
