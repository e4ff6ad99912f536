"""CSV and its relatives, as spreadsheets in any country save them."""

import csv
import io
import re

from scatterkit.base.files import decode
from scatterkit.base.problems import Findings, refusal
from scatterkit.tabular.cells import Tab

_SAMPLE = 8_000  # characters
_OTHER_DELIMITERS = ";\t|"


def read_delimited(file: str, data: bytes, findings: Findings) -> Tab:
    text = "\0" if data.startswith(b"%PDF") else decode(data, file, findings)
    if "\0" in text:
        cause = "The file is damaged, or it is not a spreadsheet."
        raise refusal(file, cause, "Save it as xlsx, ods or UTF-8 csv.")
    if declared := re.match(r'"?sep=([^"\r\n])"?[,;\t]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = _delimiter_of(text[:_SAMPLE])
    tab = Tab(file, delimiter=delimiter)
    try:
        tab.add_rows(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error:
        tab = _read_loosely(file, text, delimiter)
    if re.search(r"'[=+@-]", text):  # how a CSV keeps such text from becoming a formula
        tab.rows = [[re.sub(r"^'(?=[=+@-])", "", cell) for cell in row] for row in tab.rows]
    if len(tab.rows) > 3 and not text.endswith(("\n", "\r")):
        *others, last = (len(row) for row in tab.rows[-10:])
        if len(set(others)) == 1 and last < others[0] - 1 and any(tab.rows[-1]):
            fix = "Copy or export it again, or complete that line."
            raise refusal(
                f"{file}, line {len(tab.rows)}", "The file is cut short in its last line.", fix
            )
    return tab


def _delimiter_of(sample: str) -> str:
    if set(sample).isdisjoint(_OTHER_DELIMITERS):
        return ","
    from clevercsv import Detector  # slow to import, so only when there is a choice

    dialect = Detector().detect(sample, delimiters=[",", *_OTHER_DELIMITERS])
    return (dialect and dialect.delimiter) or ","


def _read_loosely(file: str, text: str, delimiter: str) -> Tab:
    """Allow "Weird Al" Yankovic, but not an open quote that swallows the lines after it."""
    rows = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        try:
            rows.append(next(csv.reader([line + "\n"], delimiter=delimiter)))
            whole = not any("\n" in cell for cell in rows[-1])
        except csv.Error:
            whole = False
        if not whole:
            cause = 'A quote (") is never closed, or the line is far too long.'
            raise refusal(f"{file}, line {number}", cause, "Close the quote, or remove it.")
    return Tab(file, delimiter=delimiter).add_rows(rows)
