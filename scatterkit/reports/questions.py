"""The open questions as a file in which a judge fills in the rulings."""

from pathlib import Path

from scatterkit.base.files import write_files
from scatterkit.base.problems import refusal
from scatterkit.event.rulings import COLUMNS
from scatterkit.event.rulings_writer import add_rulings_tab
from scatterkit.game.scores import Scores
from scatterkit.reports import wording
from scatterkit.tabular import styles
from scatterkit.tabular.writing import csv_bytes

_FIRST = ("answer", "other", "ruling", "assumed", "decisive", "why", "where")


def export_questions(scores: Scores, path: Path) -> None:
    if path.exists():
        cause = "This file exists, and may hold a judge's rulings."
        raise refusal(path, cause, "Choose another name.")
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise refusal(path, "Questions are written as xlsx or csv.", "End the name in .xlsx.")
    columns = list(dict.fromkeys([*_FIRST, *COLUMNS]))
    rows = [
        {
            "answer": question.answers[0],
            "other": "".join(question.answers[1:]),
            "assumed": question.assumed,
            "decisive": "yes" if question.decisive else "",
            "why": f"{question.why}. {wording.at_stake(scores, question)}".strip(),
            "where": wording.where(question),
            "choices": ",".join(question.calls),
        }
        for question in scores.questions
    ]
    if path.suffix.lower() == ".csv":
        data = csv_bytes([columns, *([row.get(name, "") for name in columns] for row in rows)])
    else:
        workbook = styles.new_workbook()
        add_rulings_tab(workbook, columns, rows)
        data = styles.workbook_bytes(workbook)
    write_files({path: data}, as_read={path: None})
