"""Telling an entry workbook in which nobody has typed, by a hash of its cells."""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress

from openpyxl import Workbook
from openpyxl.packaging.custom import StringProperty
from python_calamine import CalamineError, CalamineWorkbook

from scatterkit.base.problems import Findings, InputError
from scatterkit.sheets.layouts.grid import is_placeholder
from scatterkit.tabular.cells import NO_VALUE
from scatterkit.tabular.load import tabs_of

_FINGERPRINT, _SEED = "scatterkit cells", "scatterkit seed"

Cells = Iterable[tuple[str, int, int, object]]


def mark_untouched(workbook: Workbook, seed: int) -> None:
    cells = [
        (sheet.title, cell.row - 1, cell.column - 1, cell.value)
        for sheet in workbook.worksheets
        for line in sheet.iter_rows()
        for cell in line
        if cell.data_type != "f" and cell.row and cell.column
    ]
    for name, value in {_FINGERPRINT: _fingerprint(cells), _SEED: str(seed)}.items():
        workbook.custom_doc_props.append(StringProperty(name, value))  # type: ignore[attr-defined]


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
