"""results.xlsx: a tab for each view of the result."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import cast

from rustpy_xlsxwriter import FastExcel, Format

from scatterkit.base.problems import refusal
from scatterkit.game.scores import MarkedAnswer, Results
from scatterkit.game.verdicts import Status
from scatterkit.reports import tables
from scatterkit.reports.highlights import CardStats, Feat, Highlights
from scatterkit.reports.tables import Row, Rows
from scatterkit.tabular.writing import legal

ROWS_IN_A_TAB = 1_048_575  # Excel's limit, less the heading

_BATCH = 2000  # rows
_GREEN, _AMBER, _RED, _GREY = "#DCF1DD", "#FDEFC8", "#F9D7CF", "#ECEEF2"
_COLOURS: dict[str, dict[str, str]] = {
    "status": dict.fromkeys(Status, _RED)
    | {Status.SCORED: _GREEN, Status.DUPLICATE: _AMBER, Status.REPEAT: _AMBER}
    | {Status.BLANK: _GREY, Status.AFTER_END: _GREY},
    "won": {"yes": _GREEN},
    "finished": {"no": _AMBER},
    "provisional": {"yes": _AMBER},
    "decisive": {"yes": _RED},
}
_NUMBER_FORMATS = {"blank_rate": "0%", "duplicate_rate": "0%", "mean_score": "0.0"}


def results_workbook(scores: Results, found: Highlights) -> bytes:
    contents = {
        "Standings": tables.standings(scores),
        **({"Teams": tables.teams(scores)} if scores.teams else {}),
        **({"Adjustments": tables.adjustments(scores)} if scores.contest.adjustments else {}),
        "Winners": tables.winners(scores),
        "Games": tables.games(scores),
        **_answer_tabs(scores),
        "Review": tables.review(scores),
        **({"Rounds": tables.rounds(scores)} if len(scores.rounds) > 1 else {}),
        "Cards": Rows(CardStats._fields, found.cards),
        "Highlights": Rows(Feat._fields, found.feats),
    }
    if scores.contest.missing:
        contents["Missing"] = Rows(["still to come"], [[text] for text in scores.contest.missing])
    return workbook_of(contents)


def _answer_tabs(scores: Results) -> dict[str, Rows]:
    """They are made as they are written, since all of them at once would fill the memory."""
    size = sum(len(t.card.letters) * len(t.lists) for game in scores.games for t in game.turns)
    return {
        f"Answers {part}" if start else "Answers": Rows(
            MarkedAnswer._fields, islice(scores.answers(), start, start + ROWS_IN_A_TAB)
        )
        for part, start in enumerate(range(0, size or 1, ROWS_IN_A_TAB), 1)
    }


def workbook_of(contents: Mapping[str, Rows]) -> bytes:
    out = io.BytesIO()
    workbook = FastExcel(out)
    for name, (columns, rows) in contents.items():
        _add_tab(workbook, name, columns, iter(rows))
    try:
        workbook.freeze(row=1).save()
    except BaseException as error:  # a failed write is a Rust panic, which is no Exception
        if not re.search(r"Os \{ code|os error", str(error)):
            raise
        fix = "Free some space, or set TMPDIR (TMP on Windows) to another folder."
        raise refusal("The temporary folder", "It is full, or cannot be written.", fix) from None
    return out.getvalue()


def _add_tab(workbook: FastExcel, name: str, columns: Sequence[str], rows: Iterator[Row]) -> None:
    sample = list(islice(rows, _BATCH)) or [[None] * len(columns)]
    widths = [
        float(min(70, max([len(column) + 6, *(len(str(row[at])) + 2 for row in sample)])))
        for at, column in enumerate(columns)
    ]
    workbook.sheet(
        name,
        (dict(zip(columns, row, strict=True)) for row in _shown_rows(chain(sample, rows))),
        column_widths=widths,
        column_formats={
            column: Format()
            .set_align("center")
            .set_num_format(_NUMBER_FORMATS.get(column, "General"))
            for column, value in zip(columns, sample[0], strict=True)
            if not isinstance(value, str)
        },
        header_format=Format().set_bold().set_font_color("#FFFFFF").set_background_color("#1D2B53"),
        autofilter=True,
        conditional_formats={c: [*_colouring(c)] for c in columns if c in _COLOURS},
        page_setup={"landscape": sum(widths) > 100, "fit_to_pages": (1, 0), "repeat_rows": 0},
    )


def _colouring(column: str) -> Iterator[dict[str, object]]:
    for value, colour in _COLOURS[column].items():
        fill = Format().set_background_color(colour)
        yield {"type": "text", "criteria": "begins_with", "value": str(value), "format": fill}


def _shown_rows(rows: Iterator[Row]) -> Iterator[Row]:
    while batch := list(islice(rows, _BATCH)):
        yield from zip(*map(_shown_column, zip(*batch, strict=True)), strict=True)


def _shown_column(values: Row) -> Row:
    """Nearly every column can be passed as a whole, which spares a call for each of its cells."""
    kinds = set(map(type, values))
    if kinds <= {int, float}:
        return values
    if kinds == {str} and all(map(str.isprintable, cast(Sequence[str], values))):
        return [text or None for text in values]
    return [*map(_shown, values)]


def _shown(value: str | float | None) -> str | float | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(legal(value)) or None if isinstance(value, str) else value
