"""What the grid and pads layouts share: a category with its letters written downwards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from rapidfuzz import fuzz

from scatterkit.base.problems import Findings
from scatterkit.game.cards import card_key, in_capitals, letters_of
from scatterkit.sheets.entries import begins_with, category_in, fit
from scatterkit.tabular.cells import Cell, Tab
from scatterkit.tabular.headings import called, heading_key, is_total
from scatterkit.words.text import fold

# M, m., R2, 3 R, or only a slot's number.
_MARK = re.compile(r"(?:[0-9]{1,2}[.:) ]+)?([^\W\d_])[.:) (]*([0-9]{0,2})\)?|([0-9]{1,2})\.?")
_WIDEST_GAP = 4  # rows from one letter to the next
_NOTES = re.compile(
    r"(note|comment|remark|clue|rule|instruction|mark|check|tick)s?|bonus|checked|ok|turn|.* "
    r"(score|points|pts)"
)
_GOODS = re.compile(
    r"(item|product|article|part|stock|supplies|inventory|equipment|description|material)s?"
    r"|produit|artikel|produkt|articulo|producto"
)
_MEASURES = re.compile(
    r"qty|quantity|count|amount|price|cost|(in )?stock|quantite|prix|menge|anzahl|preis|cantidad"
    r"|precio"
)
_AMOUNT = re.compile(r"[$£€]? ?[0-9][0-9.,]* ?[$£€%]?")
CORNER_WORDS = {"", "letters", "answers", *called("letter"), *called("slot"), *called("answer")} - {
    "word",
    "mot",
    "wort",
    "palabra",
    "case",
}


@dataclass
class Block:
    category: str
    card_cell: Cell
    heading: int  # the row in which players would be named
    column: int  # where the letters are
    rows: list[int]
    marks: str  # the letters as typed

    @property
    def span(self) -> range:
        return range(self.card_cell[0], self.rows[-1] + 1)

    def is_whole(self, tab: Tab, findings: Findings) -> bool:
        letters = letters_of(self.category)
        if fold(self.marks) == fold(letters):
            return True
        at = next(
            i
            for i in range(len(self.marks) + 1)
            if fold(self.marks[i : i + 1]) != fold(letters[i : i + 1])
        )
        row = self.rows[at] if at < len(self.rows) else self.rows[-1] + 1
        fault = "A line is missing" if len(self.marks) < len(letters) else "The letters are wrong"
        cause = f"{fault} under {self.category}: its letters read {' '.join(self.marks)}."
        fix = f"Give it one line for each of {' '.join(letters)}, or correct the category."
        findings.refuse(tab.place(row, self.column), cause, fix)
        return False


def is_extra(heading: str) -> bool:
    """Whether a heading sounds like one over notes or scores rather than answers."""
    return is_total(heading) or bool(_NOTES.fullmatch(heading_key(heading)))


def is_inventory(tab: Tab, heading: int, rows: list[int], cards: list[int]) -> bool:
    """Whether the columns that look like `cards` only begin with their letters by chance.

    Item over Ink and Tape does. A stock list gives itself away by its headings, or by the
    quantities or prices beside each thing, which a pad's points and line numbers cannot be.
    """
    headings = [tab.cell(heading, column) for column in cards]
    if all(_GOODS.fullmatch(heading_key(text)) and not text.isupper() for text in headings):
        return True
    amounts = 0
    for column, text in tab.filled(heading):
        if column not in cards and any(map(str.isalpha, text)) and not is_extra(text):
            cells = [tab.cell(row, column) for row in rows]
            numbers = [cell for cell in cells if _AMOUNT.fullmatch(cell)]
            of_a_pad = all(
                cell in ("0", "1", "2", "3", str(at)) for at, cell in enumerate(cells, 1) if cell
            )
            if len(numbers) > 1 and (_MEASURES.fullmatch(heading_key(text)) or not of_a_pad):
                amounts += 1
    return amounts >= len(cards)


def find_blocks(tab: Tab) -> tuple[list[Block], list[Cell]]:
    """The blocks in reading order, and where there are runs of letters under no category."""
    blocks, strays = [], []
    for start, column, marks in _runs(tab):
        rows = tab.lines[start : start + len(marks)]
        above = tab.lines[max(0, start - 2) : start][::-1]
        for row, at in _category_cells(tab, above, column):
            category = category_in(tab.cell(row, at)[:300])
            if spelt := _spelt(category, marks, in_corner=(row, at) == (above[0], column)):
                heading = _names_row(tab, above[0], row, column)
                block = Block(category, (row, at), heading, column, rows, spelt)
                if marks[0].isalpha() or _answers_fit(tab, block):
                    blocks.append(block)
                break
        else:
            if len({mark for mark in marks if mark.isalpha()}) >= 3:
                strays.append((rows[0], column))
    return blocks, strays


def _answers_fit(tab: Tab, block: Block) -> bool:
    """Numbers down a column prove nothing by themselves: any stock list has them."""
    if is_inventory(tab, block.card_cell[0], block.rows, [block.column]):
        return False
    beside = [
        (text, letter)
        for row, letter in zip(block.rows, block.marks, strict=True)
        for text in tab.rows[row][block.column + 1 :]
        if any(map(str.isalpha, text))
    ]
    return sum(begins_with(*pair) for pair in beside) * 2 >= len(beside)


def refuse_strays(tab: Tab, strays: list[Cell], findings: Findings) -> None:
    for row, column in strays:
        above = f'"{tab.cell(row - 1, column)[:40]}"' if tab.cell(row - 1, column) else "a category"
        cause = f"The letters from here down do not spell {above} above them."
        fix = "Type the category, and under it one line for each of its letters."
        findings.refuse(tab.place(row, column), cause, fix)


def _runs(tab: Tab) -> Iterator[tuple[int, int, list[str]]]:
    """Each unbroken run of letters down a column: its first line, its column, its letters."""
    runs: list[tuple[int, int, list[re.Match[str]]]] = []
    going: dict[int, list[re.Match[str]]] = {}
    for line, row in enumerate(tab.lines):
        before, going = going if row - tab.lines[line - 1] <= _WIDEST_GAP else {}, {}
        for column, text in enumerate(tab.rows[row]):
            if (
                0 < len(text) <= 6
                and (mark := _MARK.fullmatch(text))
                and (mark[3] or mark[1].isalpha())
            ):
                marks = before.get(column)
                if marks is None or bool(marks[0][3]) != bool(mark[3]):
                    runs.append((line, column, marks := []))
                marks.append(mark)
                going[column] = marks
    for line, column, found in runs:
        if len(found) > 1 and not all(mark[2] for mark in found):  # M1 and A4 are answers
            yield line, column, [mark[3] or in_capitals(mark[1])[0] for mark in found]


def _category_cells(tab: Tab, above: list[int], column: int) -> Iterator[Cell]:
    """In the corner, or beside it as on a pad; or a line higher, over a clue or a heading."""
    for row in above:
        yield row, column
        if heading_key(tab.cell(row, column)) in (*CORNER_WORDS, "no"):
            beside = [at for at in range(column + 1, column + 4) if tab.cell(row, at)]
            yield from ((row, at) for at in beside[:1])


def _names_row(tab: Tab, nearest: int, category_row: int, column: int) -> int:
    """Of the category's row and the one below it, the one that does not hold a clue."""
    is_clue = heading_key(tab.cell(nearest, column)) == "clue"
    names = [sum(map(bool, tab.rows[row][column + 1 :])) for row in (category_row, nearest)]
    return category_row if is_clue or (names[0] >= names[1] and names[0] > 1) else nearest


def _spelt(category: str, marks: list[str], in_corner: bool) -> str:
    """The marks as letters, if they are near enough to the category to be meant as its letters."""
    letters = letters_of(category)
    if not marks[0].isdecimal():
        typed = "".join(marks)
        broken_off = in_corner and fold(letters).startswith(fold(typed))
        return typed if broken_off or fuzz.ratio(fold(typed), fold(letters)) >= 60 else ""
    numbers = [int(mark) for mark in marks]
    counting = numbers == sorted(set(numbers)) and numbers[0] == 1 and len(numbers) > 2
    fitting = numbers[-1] <= len(letters) <= len(numbers) + 1
    if in_corner and counting and fitting and heading_key(category) not in CORNER_WORDS:
        return "".join(letters[number - 1] for number in numbers)
    return ""


def warn_of_unread(tab: Tab, cells: list[Cell], findings: Findings) -> None:
    if cells:
        more = f" and {len(cells) - 1:,} more cells were" if len(cells) > 1 else " was"
        text = f'"{tab.cell(*cells[0])[:40]}"{more} outside every card, and not read.'
        findings.warn(tab.place(*cells[0]), text)


def refuse_letters_on_the_right(
    tab: Tab, blocks: list[Block], strays: list[Cell], findings: Findings
) -> bool:
    starts = sorted([*strays, *((block.rows[0], block.column) for block in blocks)])
    for top, column in starts[:1]:
        below = [tab.cell(row, column) for row in range(top, min(len(tab.rows), top + 40))]
        letters = "".join(takewhile(lambda text: len(text) == 1, below))
        rows = range(top, top + len(letters))
        fits = [
            fit([tab.cell(row, c) for row in rows], letters) for c in range(len(tab.rows[top]) + 3)
        ]
        headed = card_key(letters) in map(card_key, tab.rows[top - 1])
        if headed and sum(fits[:column]) > 1 and not any(fits[column + 1 :]):
            cause = "The letters are to the right of their answers."
            fix = "Move this column to the left of them, with the category above it."
            findings.refuse(tab.place(top, column), cause, fix)
            return True
    return False
