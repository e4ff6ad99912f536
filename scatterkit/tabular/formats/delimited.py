"""CSV and its relatives, as spreadsheets in any country save them."""

import csv
import io
import re
from collections import Counter

from scatterkit.base.files import decode
from scatterkit.base.problems import Findings, refusal
from scatterkit.tabular.cells import Tab

_SAMPLE = 8_000  # characters
_QUOTED = r'(?<![^,;\t|\r\n])"(?:[^"]|"")*"(?![^,;\t|\r\n])'  # a whole cell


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
    lines = re.split(r"[\r\n]", re.sub(_QUOTED, "x", sample))
    signs = {delimiter: _signs_of(delimiter, lines) for delimiter in "\t;|,"}
    # A comma loses a tie, as it is the likeliest to be part of a cell.
    return max(signs, key=signs.__getitem__) if any(signs.values()) else ","


def _signs_of(delimiter: str, lines: list[str]) -> int:
    """A line counts if it is split, again if like most others, and again if unlike a sentence."""
    split = [line for line in lines if delimiter in line]
    alike = max(Counter(line.count(delimiter) for line in split).values(), default=0)
    # Punctuation has a space after it, or is a decimal comma.
    bare = rf"(?!(?<=\d),\d)[{delimiter}][^ {delimiter}]"
    return len(split) + alike + sum(1 for line in split if re.search(bare, line))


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
