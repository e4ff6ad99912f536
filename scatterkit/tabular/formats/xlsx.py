"""xlsx and xlsm. calamine reads the values; a scan of the XML finds what it passes over."""

import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook

from scatterkit.tabular.cells import NO_VALUE, Tab, column_number

_CELL = re.compile(rb"<(?:\w+:)?c ([^>]*)(?<!/)>(.*?)</(?:\w+:)?c>", re.DOTALL)
_FORMULA = re.compile(rb"[<:]f[ >/]")
_ANY_FORMULA = re.compile(rb"f(?<=[<:]f)[ >/]")  # the rare letter first makes it quick
_HIDDEN = re.compile(rb'[<:](row|col) ([^>]*hidden="(?:1|true)"[^>]*)')


def read_xlsx(file: str, data: bytes, archive: zipfile.ZipFile) -> list[Tab]:
    tabs = []
    with ThreadPoolExecutor(1) as pool:  # calamine lets this thread unpack and scan meanwhile
        workbook = pool.submit(CalamineWorkbook.from_filelike, io.BytesIO(data))
        for name, hidden, part in _worksheets(archive):
            tab, xml = Tab(file, name, hidden=hidden), archive.read(part)
            if _is_sparse(xml):
                faults = _scan(tab, xml)
                _stream(tab, data)
            else:
                sheet = pool.submit(workbook.result().get_sheet_by_name, name)
                faults = _scan(tab, xml)
                del xml
                tab.add_rows(_rows(sheet.result()))
            for row, column, text in faults:
                tab.put(row, column, text)
            tabs.append(tab)
    return tabs


def _rows(sheet: CalamineSheet) -> Iterable[Iterable[object]]:
    # Row by row is quicker, but leaves out empty columns on the left.
    return sheet.iter_rows() if sheet.start == (0, 0) else sheet.to_python(skip_empty_area=False)


def _worksheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, bool, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {
        link.get("Id"): link.get("Target", "")
        for link in links
        if link.get("Type", "").endswith("/worksheet")
    }
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        if link in parts:
            part = posixpath.normpath(posixpath.join("/xl", parts[link])).lstrip("/")
            yield sheet.get("name", ""), sheet.get("state", "visible") != "visible", part


def _is_sparse(xml: bytes) -> bool:
    """calamine fills the whole rectangle, so one stray cell far away would cost gigabytes."""
    last = re.match(rb' r="[A-Z]*(\d+)', xml[max(0, xml.rfind(b' r="')) :][:30])
    wide = {name.decode() for name in re.findall(rb' r="([A-Z]{2,3})\d', xml)}
    area = (int(last[1]) if last else 0) * max(map(column_number, wide), default=12)
    return area > 1_000_000 and area > len(xml) // 6  # a filled cell takes some 30 bytes


def _stream(tab: Tab, data: bytes) -> None:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about features that openpyxl would not keep
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheet = workbook[tab.name]
        sheet.reset_dimensions()
        tab.add_rows(sheet.iter_rows(values_only=True))
        workbook.close()


def _scan(tab: Tab, xml: bytes) -> list[tuple[int, int, str]]:
    _note_hidden(tab, xml)
    return list(_faults(xml))


def _faults(xml: bytes) -> Iterator[tuple[int, int, str]]:
    """Error cells and formulas with no stored value, both of which calamine reads as blank."""
    if b'="e"' not in xml and not _ANY_FORMULA.search(xml):
        return
    for cell in _CELL.finditer(xml):
        attributes, content = cell.groups()
        error = b't="e"' in attributes
        if not error and not _FORMULA.search(content):
            continue
        value = re.search(rb"[<:]v>([^<]+)", content)
        at = re.search(rb'\br="([A-Z]{1,3})(\d{1,7})"', attributes)
        if at and (error or (not value and b't="str"' not in attributes)):
            yield (
                int(at[2]) - 1,
                column_number(at[1].decode()),
                value[1].decode() if value else NO_VALUE,
            )


def _note_hidden(tab: Tab, xml: bytes) -> None:
    if not re.search(rb'hidden="[1t]', xml):
        return
    for kind, attributes in _HIDDEN.findall(xml):
        numbers = {key: int(value) for key, value in re.findall(rb'(\w+)="(\d+)"', attributes)}
        if kind == b"row":
            tab.hidden_rows.add(numbers.get(b"r", 0) - 1)
        else:
            tab.hidden_columns.update(range(numbers[b"min"] - 1, min(numbers[b"max"], 16_384)))
