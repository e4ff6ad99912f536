"""The common grid of text cells that every file becomes and every layout reads."""

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from scatterkit.base import limits
from scatterkit.base.problems import InputError, refusal
from scatterkit.game.tables import Line

Cell = tuple[int, int]  # a row and a column, from 0

NO_VALUE = "#FORMULA!"  # stands for a formula that was saved without its result
_ERROR = re.compile(r"#(NAME\?|N/A|DIV/0!|[A-Z]{3,8}!|GETTING_DATA)|Err:\d{3}")
_BLANKS = " \t\r\n\u00a0\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"


@dataclass(eq=False)
class Tab:
    file: str
    name: str = ""  # a text file has none
    rows: list[list[str]] = field(default_factory=list)  # not all of one length
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[Cell] = field(default_factory=set)
    merged: list[tuple[range, range]] = field(default_factory=list)  # rows and columns
    dates: set[str] = field(default_factory=set)  # texts that the file holds as dates
    delimiter: str = ""  # only a text file has one
    by_line: bool = False  # it was seen as text, where no cell has an address

    @cached_property
    def label(self) -> str:
        return f'{self.file}, tab "{self.name}"' if self.name else self.file

    def place(self, row: int, column: int) -> str:
        if self.by_line:
            return f"{self.label}, line {row + 1}"
        return f"{self.label}, {column_name(column)}{row + 1}"

    def cell(self, row: int, column: int) -> str:
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if inside else ""

    @cached_property
    def lines(self) -> list[int]:
        """The rows that are not empty."""
        return [number for number, row in enumerate(self.rows) if any(row)]

    @property
    def is_marked(self) -> bool:
        return any((self.hidden, self.hidden_rows, self.hidden_columns, self.struck, self.merged))

    def mark_on(self, row: int, column: int) -> str:
        """How a cell has been made to look deleted, if it has."""
        if self.hidden or row in self.hidden_rows or column in self.hidden_columns:
            return "hidden"
        return "struck through" if (row, column) in self.struck else ""

    @cached_property
    def covered(self) -> dict[Cell, Cell]:
        """Each cell that lies under a merged one, and that one."""
        return {
            (row, column): (rows[0], columns[0])
            for rows, columns in self.merged
            for row in range(rows[0], min(rows.stop, len(self.rows) + 200))
            for column in columns[:50]
            if (row, column) != (rows[0], columns[0])
        }

    def line(self, row: int, column: int) -> Line:
        return Line(self.cell(row, column), self, row, column)

    def filled(self, row: int) -> Iterator[tuple[int, str]]:
        return ((column, text) for column, text in enumerate(self.rows[row]) if text)

    def put(self, row: int, column: int, text: str) -> None:
        self.rows.extend([_EMPTY] * (row + 1 - len(self.rows)))
        cells = self.rows[row] = self.rows[row] or []
        cells.extend([""] * (column + 1 - len(cells)))
        cells[column] = text

    def add_rows(self, rows: Iterable[Iterable[object]]) -> "Tab":
        # Each distinct value is turned into text once. True equals 1, so types are kept apart.
        text_of, cells = lru_cache(None, typed=True)(self._text_of), 0
        for row in rows:
            line = [*map(text_of, row)]
            self.rows.append(line or _EMPTY)
            cells += len(line)
            if cells > limits.CELLS:
                raise self.too_big()
        return self

    def _text_of(self, value: object) -> str:
        if isinstance(value, str):
            return value.strip() if value.isascii() else value.strip().strip(_BLANKS)
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, float):
            return f"{value:.15g}"
        if isinstance(value, datetime.date):
            self.dates.add(text := str(value).removesuffix(" 00:00:00"))
            return text
        return "" if value is None else str(value)

    def too_big(self) -> InputError:
        cause = f"It is over the limit of {limits.CELLS:,} cells."
        return refusal(self.label, cause, "Delete stray cells far from the answers, or split it.")


_EMPTY: list[str] = []  # shared, so that a million empty rows cost little


def is_error(text: str) -> bool:
    return text.startswith(("#", "Err:")) and bool(_ERROR.fullmatch(text))


def error_advice(text: str) -> tuple[str, str]:
    """The cause and the fix for an error cell."""
    if text == NO_VALUE:
        return (
            "The cell holds a formula with no stored value.",
            "Type the text in, or open the file in a spreadsheet and save it.",
        )
    return (
        f"The cell shows the error {text}.",
        "Type it again, with ' in front if it starts with =, + or -.",
    )


def whole_number(text: str) -> int | None:
    found = re.fullmatch(r"#?\s*(\d{1,9})(?:[.,]0*)?", text)
    return int(found[1]) if found else None


@lru_cache(maxsize=1024)
def column_name(column: int) -> str:
    more, last = divmod(column, 26)
    return (column_name(more - 1) if more else "") + chr(ord("A") + last)


def column_number(name: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(name))) - 1


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?", text))


def is_moment(text: str) -> bool:
    """Whether it has a date and a time of day in it, however they are written."""
    return bool(re.search(r"\d\D{1,3}\d\d?\D{1,3}\d.*\d[:.h]\d\d|\d:\d\d.*\d[-/.]\d", text[:60]))


def points_in(text: str) -> int | None:
    """A whole number with or without a sign."""
    found = re.fullmatch(
        r"([-+]?) ?([0-9]{1,7})(?:[.,]0*)?", text.replace("−", "-").replace("–", "-")
    )
    return int(found[1] + found[2]) if found else None
