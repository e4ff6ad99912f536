"""What the grid and pads layouts share: a category with its letters written downwards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from scatterkit.game.cards import in_capitals, letters_of
from scatterkit.problems import Findings
from scatterkit.sheets.cells import Tab
from scatterkit.sheets.headings import SLOT_NAMES, heading_key
from scatterkit.words.text import fold

# M, m., R2, 3 R, or only a slot's number.
_MARK = re.compile(r"(?:\d{1,2}[.:) ]+)?([^\W\d_])[.:) (]*\d{0,2}\)?|(\d{1,2})\.?")
NOT_CATEGORIES = {"", "letter", "letters", "no", "answer", "answers", *SLOT_NAMES}


@dataclass
class Block:
    category: str
    card_cell: tuple[int, int]
    heading: int  # the row above the first letter
    column: int  # where the letters are
    rows: list[int]
    marks: str  # the letters as typed

    def is_whole(self, tab: Tab, findings: Findings) -> bool:
        letters = letters_of(self.category)
        if fold(self.marks) == fold(letters):
            return True
        pairs = enumerate(zip(self.marks, letters, strict=False))
        at = next(
            (i for i, (a, b) in pairs if fold(a) != fold(b)), min(len(self.marks), len(letters))
        )
        row = self.rows[at] if at < len(self.rows) else self.rows[-1] + 1
        fault = "A line is missing" if len(self.marks) < len(letters) else "The letters are wrong"
        cause = f"{fault} under {self.category}: its letters read {' '.join(self.marks)}."
        fix = f"Give it one line for each of {' '.join(letters)}, or correct the category."
        findings.refuse(tab.place(row, self.column), cause, fix)
        return False


def category_in(text: str) -> str:
    return in_capitals(
        re.sub(r"^(card\s*\d+\s*[.:)-]?|\d+[.:)])\s*", "", text[:300], flags=re.IGNORECASE)
    )


def find_blocks(tab: Tab) -> tuple[list[Block], list[tuple[int, int]]]:
    """The blocks in reading order, and where there are runs of letters under no category."""
    blocks, strays = [], []
    for start, column, marks in _runs(tab):
        rows = tab.lines[start : start + len(marks)]
        above = tab.lines[max(0, start - 2) : start][::-1]
        for row, at in _category_cells(tab, above, column):
            category = category_in(tab.cell(row, at))
            if spelt := _spelt(category, marks, in_corner=at == column):
                blocks.append(Block(category, (row, at), above[0], column, rows, spelt))
                break
        else:
            if len({mark for mark in marks if mark.isalpha()}) >= 3:
                strays.append((rows[0], column))
    return blocks, strays


def refuse_strays(tab: Tab, strays: list[tuple[int, int]], findings: Findings) -> None:
    for cell in strays:
        cause = "Letters start here, but they do not spell a category above them."
        findings.refuse(
            tab.place(*cell), cause, "Type the category over its letters, and leave no letter out."
        )


def _runs(tab: Tab) -> list[tuple[int, int, list[str]]]:
    """Each unbroken run of letters down a column: its first line, its column, its letters."""
    runs: list[tuple[int, int, list[str]]] = []
    going: dict[int, list[str]] = {}
    for line, row in enumerate(tab.lines):
        before, going = going, {}
        for column, text in enumerate(tab.rows[row]):
            if 0 < len(text) <= 6 and (mark := _MARK.fullmatch(text)):
                found = in_capitals(mark[1])[:1] if mark[1] else mark[2]
                marks = before.get(column)
                if marks is None or marks[0].isdigit() != found.isdigit():
                    runs.append((line, column, marks := []))
                marks.append(found)
                going[column] = marks
    return [run for run in runs if len(run[2]) > 1]


def _category_cells(tab: Tab, above: list[int], column: int) -> Iterator[tuple[int, int]]:
    """In the corner; or else beside it, as on a pad, or in a title row over the heading."""
    if above:
        yield above[0], column
        corner = heading_key(tab.cell(above[0], column))
        if corner in NOT_CATEGORIES:
            yield (
                above[0],
                next(
                    (c for c in range(column + 1, column + 4) if tab.cell(above[0], c)), column + 1
                ),
            )
        if corner in NOT_CATEGORIES or corner in ("player", "players"):
            yield from ((row, at) for row in above[1:] for at in (column, column + 1))


def _spelt(category: str, marks: list[str], in_corner: bool) -> str:
    """The marks as letters, if they are near enough to the category to be meant as its letters."""
    letters = letters_of(category)
    if not marks[0].isdigit():
        typed = "".join(marks)
        return typed if fuzz.ratio(fold(typed), fold(letters)) >= 60 else ""
    numbers = [int(mark) for mark in marks]
    counting = (
        numbers == sorted(set(numbers))
        and numbers[0] == 1
        and numbers[-1] <= len(letters) <= len(numbers) + 1
    )
    if in_corner and counting and len(numbers) > 2 and heading_key(category) not in NOT_CATEGORIES:
        return "".join(letters[number - 1] for number in numbers)
    return ""


def warn_of_unread(tab: Tab, cells: list[tuple[int, int]], findings: Findings) -> None:
    if cells:
        more = f" and {len(cells) - 1:,} more cells were" if len(cells) > 1 else " was"
        findings.warn(
            tab.place(*cells[0]),
            f'"{tab.cell(*cells[0])[:40]}"{more} outside every card, and not read.',
        )
