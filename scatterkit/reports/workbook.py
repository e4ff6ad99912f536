"""results.xlsx. openpyxl lays out each tab; the rows, often very many, are streamed in as XML."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from xml.sax.saxutils import escape

from openpyxl.formatting.rule import FormulaRule
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.game.scores import Scores
from scatterkit.reports import tables
from scatterkit.reports.highlights import CardStats, Feat, Highlights
from scatterkit.reports.tables import Row, Rows
from scatterkit.tabular import styles
from scatterkit.tabular.cells import column_name
from scatterkit.tabular.writing import legal

ROWS_IN_A_TAB = 1_048_575  # Excel's limit, less the heading

_GREEN, _AMBER, _RED, _GREY = "DCF1DD", "FDEFC8", "F9D7CF", "ECEEF2"
_COLOURS = {
    "status": {
        "scored": _GREEN,
        "duplicate": _AMBER,
        "repeat": _AMBER,
        "wrong-letter": _RED,
        "rejected": _RED,
        "blank": _GREY,
        "after-end": _GREY,
    },
    "won": {"yes": _GREEN},
    "finished": {"no": _AMBER},
    "provisional": {"yes": _AMBER},
    "decisive": {"yes": _RED},
}
_NUMBER_FORMATS = {"blank_rate": "0%", "duplicate_rate": "0%", "mean_score": "0.0"}


def results_workbook(scores: Scores, found: Highlights) -> bytes:
    contents = {
        "Standings": tables.standings(scores),
        "Winners": tables.winners(scores),
        "Games": tables.games(scores),
        "Answers": tables.answers(scores),
        "Review": tables.review(scores),
        **({"Rounds": tables.rounds(scores)} if len(scores.rounds) > 1 else {}),
        "Cards": Rows(CardStats._fields, found.cards),
        "Highlights": Rows(Feat._fields, found.feats),
    }
    if scores.contest.missing:
        contents["Missing"] = Rows(["still to come"], [[text] for text in scores.contest.missing])
    workbook = styles.new_workbook()
    bodies: dict[str, tuple[str, Iterator[str]]] = {}
    for name, (columns, every_row) in contents.items():
        for part, rows in enumerate(_parts(iter(every_row)), 1):
            sheet = workbook.create_sheet(name if part == 1 else f"{name} {part}")
            extent = f"A1:{column_name(len(columns) - 1)}{len(rows) + 1}"
            _lay_out(sheet, columns, rows, extent)
            bodies[f"xl/worksheets/sheet{len(bodies) + 1}.xml"] = (
                extent,
                _rows_xml(rows, _cell_styles(sheet, columns, rows)),
            )
    return _with_bodies(styles.workbook_bytes(workbook), bodies)


def _parts(rows: Iterator[Row]) -> Iterator[list[Row]]:
    yield list(islice(rows, ROWS_IN_A_TAB))
    while more := list(islice(rows, ROWS_IN_A_TAB)):
        yield more


def _lay_out(sheet: Worksheet, columns: Sequence[str], rows: list[Row], extent: str) -> None:
    sample = rows[:: len(rows) // 3000 + 1]
    widths = [
        min(70, max([len(name) + 6, *(len(str(row[at])) + 2 for row in sample)]))
        for at, name in enumerate(columns)
    ]
    styles.add_heading(sheet, columns, widths)
    sheet.auto_filter.ref = extent
    sheet.page_setup.orientation = "landscape" if sum(widths) > 100 else "portrait"
    for at, name in enumerate(columns):
        letter = column_name(at)
        for value, colour in _COLOURS.get(name, {}).items():
            rule = FormulaRule([f'{letter}2="{value}"'], fill=styles.fill(colour))  # type: ignore[no-untyped-call]
            sheet.conditional_formatting.add(f"{letter}2:{letter}{len(rows) + 2}", rule)


def _cell_styles(sheet: Worksheet, columns: Sequence[str], rows: list[Row]) -> list[str]:
    """Each column's style attribute. Numbers and yes or no are centred, with their headings."""
    found = []
    for at, name in enumerate(columns):
        column = sheet.column_dimensions[column_name(at)]
        if rows and not isinstance(rows[0][at], str):
            column.number_format = _NUMBER_FORMATS.get(name, "General")
            column.alignment = sheet.cell(1, at + 1).alignment = styles.CENTRED
        found.append(f' s="{column.style_id}"' if column.has_style else "")
    return found


def _rows_xml(rows: list[Row], cell_styles: list[str]) -> Iterator[str]:
    starts = [f'<c{style} r="{column_name(at)}' for at, style in enumerate(cell_styles)]
    for number, row in enumerate(rows, 2):
        cells = [
            f"{start}{number}{_cell_xml(value)}" for start, value in zip(starts, row, strict=True)
        ]
        yield f'<row r="{number}">{"".join(cells)}</row>'


@lru_cache(maxsize=20_000, typed=True)
def _cell_xml(value: str | float | None) -> str:
    if value is None or value == "":
        return '"/>'
    if isinstance(value, bool):
        value = "yes" if value else "no"
    if isinstance(value, str):
        return f'" t="inlineStr"><is><t>{escape(legal(value))}</t></is></c>'
    return f'"><v>{value}</v></c>'


def _with_bodies(skeleton: bytes, bodies: dict[str, tuple[str, Iterator[str]]]) -> bytes:
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(skeleton)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as new,
    ):
        for name in old.namelist():
            if name not in bodies:
                new.writestr(name, old.read(name))
                continue
            extent, rows = bodies[name]
            xml = re.sub(r'(?<=<dimension ref=")[^"]*', extent, old.read(name).decode())
            head, end, tail = xml.partition("</sheetData>")
            with io.TextIOWrapper(new.open(name, "w"), encoding="utf-8", newline="") as part:
                part.writelines(chain([head], rows, [end, tail]))
    return out.getvalue()
