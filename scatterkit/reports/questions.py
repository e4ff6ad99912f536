"""The open questions as a file in which a judge fills in the rulings."""

import io
from collections.abc import Callable
from pathlib import Path

from openpyxl.drawing.image import Image
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.base.files import write_files
from scatterkit.base.problems import listed, refusal
from scatterkit.event.rulings import COLUMNS
from scatterkit.event.rulings_writer import add_rulings_tab
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.reports import wording
from scatterkit.tabular import styles
from scatterkit.tabular.writing import csv_bytes

_FIRST = ("answer", "other", "ruling", "assumed", "decisive", "why", "where")


_CROPS = ["handwriting", "opponent"]


def export_questions(
    scores: Scores, path: Path, pictures: Callable[[Question], list[bytes]]
) -> None:
    if path.exists():
        cause = "This file exists, and may hold a judge's rulings."
        raise refusal(path, cause, "Choose another name.")
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise refusal(path, "Questions are written as xlsx or csv.", "End the name in .xlsx.")
    columns = list(dict.fromkeys([*_FIRST, *COLUMNS]))
    rows = [
        {
            "answer": question.answers[0],
            "other": question.ruled(question.calls[0]).other,
            **(_place(question.spots[0]) if question.reading else {}),
            "assumed": f"{Call.READS} {question.assumed}" if question.reading else question.assumed,
            "decisive": "yes" if question.decisive else "",
            "why": _why(scores, question),
            "where": wording.where(question),
            "choices": ",".join(question.calls),
        }
        for question in scores.questions
    ]
    if path.suffix.lower() == ".csv":
        data = csv_bytes([columns, *([row.get(name, "") for name in columns] for row in rows)])
    else:
        workbook = styles.new_workbook()
        crops = [pictures(question) for question in scores.questions]
        sheet = add_rulings_tab(workbook, _CROPS * any(crops) + columns, rows)
        _add_crops(sheet, crops)
        sheet.page_setup.orientation = "landscape"
        data = styles.workbook_bytes(workbook)
    write_files({path: data}, as_read={path: None})


def _place(spot: Spot) -> dict[str, str]:
    return {"round": spot.round, "card": spot.card, "slot": str(spot.slot), "player": spot.player}


def _why(scores: Scores, question: Question) -> str:
    others = listed(question.answers[1:], last="or") if question.reading else ""
    hint = f" It might say {others}." * bool(
        others
    ) + " Correct `answer`, or choose reads if it is right." * bool(question.reading)
    return f"{question.why}.{hint} {wording.at_stake(scores, question)}".strip()


def _add_crops(sheet: Worksheet, crops: list[list[bytes]]) -> None:
    for row, pictures in enumerate(crops, 2):
        for column, data in zip("AB", pictures, strict=False):
            image = Image(io.BytesIO(data))
            image.width, image.height = 290, 290 * image.height // image.width
            sheet.add_image(image, f"{column}{row}")
            sheet.column_dimensions[column].width = 42
            sheet.row_dimensions[row].height = image.height * 0.75 + 4
