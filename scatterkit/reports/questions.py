"""The open questions as a file in which a judge fills in the rulings."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path

from openpyxl.drawing.image import Image
from openpyxl.worksheet.worksheet import Worksheet

from scatterkit.base.files import write_files
from scatterkit.base.problems import refusal
from scatterkit.base.translation import listing
from scatterkit.event.rulings import COLUMNS, as_record
from scatterkit.event.rulings_writer import add_rulings_tab
from scatterkit.game.questions import Question, on_fit
from scatterkit.game.rulings import Call
from scatterkit.game.scores import Scores
from scatterkit.game.verdicts import QuestionKind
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
    asked = [(question, row) for question in scores.questions for row in _rows(scores, question)]
    rows = [row for _, row in asked]
    if path.suffix.lower() == ".csv":
        data = csv_bytes([columns, *([row.get(name, "") for name in columns] for row in rows)])
    else:
        workbook = styles.new_workbook()
        crops = [pictures(question) for question, _ in asked]
        sheet = add_rulings_tab(workbook, [*_CROPS, *columns] if any(crops) else columns, rows)
        _add_crops(sheet, crops)
        sheet.page_setup.orientation = "landscape"
        data = styles.workbook_bytes(workbook)
    write_files({path: data}, as_read={path: None})


def _rows(scores: Scores, question: Question) -> Iterator[dict[str, str]]:
    """A doubtful sheet has one row for all of it, and then one for each of its answers."""
    row = as_record(question.ruled(question.calls[0])) | {
        "ruling": "",
        "assumed": f"{Call.READS} {question.assumed}" if question.reading else question.assumed,
        "decisive": "yes" if question.decisive else "",
        "why": _why(scores, question),
        "where": wording.where(question),
        "choices": ",".join(question.calls),
    }
    yield row
    for text, spot in zip(question.answers, question.spots, strict=True) if question.sheet else ():
        yield {
            **as_record(on_fit(text, Call.ACCEPT, spot.card)),
            **{name: row[name] for name in ("ruling", "choices", "round", "player")},
            "why": f"One of that sheet's answers. {wording.card_title(scores.turn_at(spot).card)}",
            "where": wording.spot_text(spot),
        }


def _why(scores: Scores, question: Question) -> str:
    said = [f"{question.why}."]
    if question.reading and question.answers[1:]:
        said.append(f"It might say {listing(question.answers[1:], either=True)}.")
    if question.reading:
        said.append("Correct `answer`, or choose reads if it is right.")
    elif question.sheet:
        said.append("Rule here on all of it, and below on any exceptions.")
    elif question.kind == QuestionKind.FIT:
        clue = scores.turn_at(question.spots[0]).card.clue
        said.append(f"The clue is: {clue}." if clue else "")
    return " ".join(filter(None, [*said, wording.at_stake(scores, question)]))


def _add_crops(sheet: Worksheet, crops: list[list[bytes]]) -> None:
    for row, pictures in enumerate(crops, 2):
        for column, data in zip("AB", pictures, strict=False):
            image = Image(io.BytesIO(data))
            image.width, image.height = 290, 290 * image.height // image.width
            sheet.add_image(image, f"{column}{row}")
            sheet.column_dimensions[column].width = 42
            sheet.row_dimensions[row].height = image.height * 0.75 + 4
