"""xlsx and xlsm. calamine reads the values; a scan of the XML finds what it passes over."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from scatterkit.tabular.cells import NO_VALUE, Cell, Tab, column_number
from scatterkit.tabular.formats.package import USUAL_WORKBOOK, Package

_CELL = re.compile(rb"<(?:\w+:)?c ([^>]*)(?<!/)>(.*?)</(?:\w+:)?c>", re.DOTALL)
_FORMULA = re.compile(rb"[<:]f[ >/]")
_ANY_FORMULA = re.compile(rb"f(?<=[<:]f)[ >/]")  # the rare letter first makes it quick
_ADDRESS = re.compile(rb'\br="([A-Z]{1,3})(\d{1,7})"')
_STRIKE = re.compile(rb'strike(?<=[<:]strike)(?! val="(0|false)")')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"')
_HIDDEN = re.compile(rb'[<:](row|col) ([^>]*hidden="(?:1|true)"[^>]*)')


def read_xlsx(file: str, data: bytes, archive: zipfile.ZipFile) -> list[Tab]:
    tabs, package = [], Package(data, archive)
    with ThreadPoolExecutor(1) as pool:  # calamine lets this thread unpack and scan meanwhile
        workbook = pool.submit(CalamineWorkbook.from_filelike, io.BytesIO(package.data))
        struck = _Struck(package)
        for name, hidden, part in package.worksheets():
            tab, xml = Tab(file, name, hidden=hidden), package.read(part)
            usual = package.workbook == USUAL_WORKBOOK and not _is_sparse(xml)
            sheet = pool.submit(_sheet, workbook, name) if usual else None
            faults = _scan(tab, xml, struck)
            del xml
            if sheet and (values := sheet.result()):
                tab.add_rows(_rows(values))
            else:
                _stream(tab, package.data)
            for row, column, text in faults:
                tab.put(row, column, text)
            tabs.append(tab)
    return tabs


def _sheet(workbook: Future[CalamineWorkbook], name: str) -> CalamineSheet | None:
    """None for what only openpyxl opens, such as a zip whose two headers give different times."""
    with suppress(CalamineError):
        return workbook.result().get_sheet_by_name(name)
    return None


class _Struck:
    """The styles and shared texts of a workbook that are struck through."""

    def __init__(self, package: Package) -> None:
        self.styles: set[int] = set()
        self.texts: set[int] = set()
        if _STRIKE.search(xml := package.optional("styles")):
            sheet = ElementTree.fromstring(xml)
            fonts = _struck_among(sheet.iterfind("{*}fonts/*"))
            styles = enumerate(sheet.iterfind("{*}cellXfs/*"))
            self.styles = {at for at, style in styles if int(style.get("fontId", 0)) in fonts}
        if _STRIKE.search(xml := package.optional("sharedStrings")):
            self.texts = _struck_among(ElementTree.fromstring(xml))

    def cells(self, xml: bytes) -> Iterator[Cell]:
        for cell in _CELL.finditer(xml) if self.styles or self.texts or _STRIKE.search(xml) else ():
            attributes, content = cell.groups()
            style = re.search(rb'\bs="(\d+)', attributes)
            text = re.search(rb"v>(\d+)", content) if b't="s"' in attributes else None
            if (at := _ADDRESS.search(attributes)) and (
                (style and int(style[1]) in self.styles)
                or (text and int(text[1]) in self.texts)
                or _STRIKE.search(content)
            ):
                yield _cell(*at.groups())


def _struck_among(elements: Iterable[ElementTree.Element]) -> set[int]:
    return {
        at
        for at, element in enumerate(elements)
        for strike in element.iterfind(".//{*}strike")
        if strike.get("val") not in ("0", "false")
    }


def _cell(column: bytes, row: bytes) -> Cell:
    return int(row) - 1, column_number(column.decode())


def _rows(sheet: CalamineSheet) -> Iterable[Iterable[object]]:
    # Row by row is quicker, but leaves out empty columns on the left.
    return sheet.iter_rows() if sheet.start == (0, 0) else sheet.to_python(skip_empty_area=False)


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


def _scan(tab: Tab, xml: bytes, struck: _Struck) -> list[tuple[int, int, str]]:
    _note_hidden(tab, xml)
    tab.struck = set(struck.cells(xml))
    for corners in _MERGED.findall(xml, max(0, xml.rfind(b"sheetData"))):
        (top, left), (bottom, right) = _cell(*corners[:2]), _cell(*corners[2:])
        if top <= bottom and left <= right:
            tab.merged.append((range(top, bottom + 1), range(left, right + 1)))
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
        at = _ADDRESS.search(attributes)
        if at and (error or (not value and b't="str"' not in attributes)):
            yield *_cell(*at.groups()), value[1].decode() if value else NO_VALUE


def _note_hidden(tab: Tab, xml: bytes) -> None:
    if not re.search(rb'hidden="[1t]', xml):
        return
    for kind, attributes in _HIDDEN.findall(xml):
        numbers = {key: int(value) for key, value in re.findall(rb'(\w+)="(\d+)"', attributes)}
        if kind == b"row":
            tab.hidden_rows.add(numbers.get(b"r", 0) - 1)
        else:
            first = numbers.get(b"min", 0)
            tab.hidden_columns.update(range(first - 1, min(numbers.get(b"max", first), 16_384)))
