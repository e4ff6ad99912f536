"""Rounds, tables and players as people write them in cells, titles, tab names and file names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scatterkit.sheets.cells import Tab, whole_number
from scatterkit.sheets.headings import heading_key

_PREFIXES = {"round": "round|rnd|rd|r", "table": "table|tbl|t", "turn": "turn"}
_KINDS = {
    "round": "round",
    "table": "table",
    "turn": "turn",
    "player": "player",
    "name": "player",
    "team": "player",
}
_NUMBER = r"[\s_.:#-]*(?:no\.?\s*)?([0-9]{1,9})(?![0-9])"


@lru_cache(maxsize=8192)
def tidy_label(kind: str, text: str) -> str:
    """`Table 2`, `T2` and `2.0` are all 2."""
    text = " ".join(text.split())
    found = re.fullmatch(
        rf"(?:{_PREFIXES[kind]})[ .:#]*(?:no\.? ?)?([0-9].*)|{kind}[ :]+(.+)", text, re.IGNORECASE
    )
    text = found[1] or found[2] if found else text
    number = whole_number(text)
    return text if number is None else str(number)


def label_in(kind: str, name: str) -> str:
    """The round or table that a tab's or file's name mentions."""
    word = kind if kind == "table" else "round|rnd|rd|r"
    found = re.search(rf"(?<![^\W\d_])(?:{word}){_NUMBER}", name, re.IGNORECASE)
    if not found and kind == "table":
        found = re.search(r"(?<![^\W\d_])t([0-9]{1,4})(?![^\W_])", name, re.IGNORECASE)
        found = found or re.search(
            r"(?<![^\W\d_])table[ _-]+([^\W\d_])(?![^\W_])", name, re.IGNORECASE
        )
        found = found or re.fullmatch(r"table[ _-]+(\w+)", name, re.IGNORECASE)
    return tidy_label(kind, found[1]) if found else ""


def labels_of(text: str) -> dict[str, str]:
    """What a cell says if it is nothing but labels: `Round 3, table 2` or `Player: Ana`."""
    if named := re.fullmatch(r"(?:player|name|team)(?: name)?\s*:\s*(.+)", text, re.IGNORECASE):
        return {"player": named[1]}
    label = r"(round|table|turn)(?:[\s:#]*(?:no\.?\s*)?([0-9]{1,9})(?:\.0)?|[\s:]+([^\W\d_]))\b"
    if len(text) > 60 or re.search(r"\w", re.sub(label, "", text, flags=re.IGNORECASE)):
        return {}
    found = re.findall(label, text, re.IGNORECASE)
    return {
        kind.lower(): tidy_label(kind.lower(), number or letter) for kind, number, letter in found
    }


class Label(NamedTuple):
    row: int
    column: int
    value: str


class Labels:
    """The labels in some rows of a tab. Each holds for what lies below it."""

    def __init__(self, tab: Tab, rows: Iterable[int]) -> None:
        self.found: dict[str, list[Label]] = defaultdict(list)
        self.cells: set[tuple[int, int]] = set()
        for row in rows:
            cells = list(tab.filled(row))
            for (column, text), (beside, value) in zip(cells, [*cells[1:], (0, "")], strict=True):
                for kind, said in labels_of(text).items():
                    self._add(kind, Label(row, column, said), column)
                if (kind := _KINDS.get(heading_key(text), "")) and (row, column) not in self.cells:
                    if value and not (
                        heading_key(value) in _KINDS and kind != _KINDS[heading_key(value)]
                    ):
                        at = Label(row, beside, value)
                    elif len(cells) > 1 and all(heading_key(other) in _KINDS for _, other in cells):
                        at = Label(row + 1, column, tab.cell(row + 1, column))
                    else:
                        continue
                    if at.value and (kind == "player" or len(at.value) <= 20):
                        self._add(kind, at, column)

    def _add(self, kind: str, label: Label, word_column: int) -> None:
        value = label.value if kind == "player" else tidy_label(kind, label.value)
        self.found[kind].append(label._replace(value=value))
        self.cells.update([(label.row, word_column), (label.row, label.column)])

    def at(self, kind: str, row: int, column: int, since: int = 0) -> Label | None:
        """The nearest label at or above the row; of several in one row, the one over the column."""
        above = [label for label in self.found[kind] if since <= label.row <= row]
        nearest = [label for label in above if label.row == above[-1].row]
        return (
            next((label for label in reversed(nearest) if label.column <= column + 1), nearest[0])
            if above
            else None
        )

    def value(self, kind: str, row: int, column: int) -> str:
        label = self.at(kind, row, column)
        return label.value if label else ""
