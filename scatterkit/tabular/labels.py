"""Rounds, tables and players as people write them in cells, titles, tab names and file names."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from scatterkit.tabular.cells import Cell, Tab, whole_number
from scatterkit.tabular.headings import called, heading_key
from scatterkit.words.text import NUMBER_WORDS

_WORDS = {
    "round": "round|runde|ronda|manche",
    "table": "table|tisch|mesa",
    "turn": "turn",
}
_PREFIXES = {
    "round": f"{_WORDS['round']}|rnd|rd|r",
    "table": f"{_WORDS['table']}|tbl|t",
    "turn": "turn",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split("|")}
_KINDS |= dict.fromkeys(
    ("name", "player", "nom", "joueur", "spieler", "nombre", "jugador"), "player"
)
_KINDS |= dict.fromkeys(called("team"), "team")
del _KINDS["house"]
_PLACE = "|".join(_WORDS.values())
_START = r"(?i)(?<![^\W\d_])"
_NUMBER = r"[\s_.:#-]*(?:no\.?\s*)?([0-9]{1,9})(?![0-9])"
_SPELT = rf"[\s_:-]+({'|'.join(NUMBER_WORDS)}|[^\W\d_])(?![^\W_])"


@lru_cache(maxsize=8192)
def tidy_label(kind: str, text: str) -> str:
    """`Table 2`, `T2`, `two` and `2.0` are all 2."""
    text = " ".join(text.split())
    if found := re.fullmatch(
        rf"(?i)(?:{_PREFIXES[kind]})[ .:#]*(?:no\.? ?)?([0-9].*)|(?:{_WORDS[kind]})[ :]+(.+)", text
    ):
        text = found[1] or found[2]
    number = (
        NUMBER_WORDS.index(text.lower()) if text.lower() in NUMBER_WORDS else whole_number(text)
    )
    return text if number is None else str(number)


def label_in(kind: str, name: str) -> str:
    """The round, table or turn that a name or title mentions."""
    patterns = [
        f"{_START}(?:{_PREFIXES[kind].removesuffix('|t')}){_NUMBER}",
        f"{_START}(?:{_WORDS[kind]}){_SPELT}",
    ]
    if kind == "table":
        patterns += [_START + r"t([0-9]{1,4})(?![^\W_])", r"(?i)^table[ _-]+(\w+)$"]
    found = next(filter(None, (re.search(pattern, name[:300]) for pattern in patterns)), None)
    return tidy_label(kind, found[1]) if found else ""


def labels_of(text: str, *, among_answers: bool = False) -> dict[str, str]:
    """What a cell says if it starts with a label: `Table 2, by the bar` or `Name: Ana, round 3`.

    Among the answers it must be nothing more, since `round 2 starts late` is only a note.
    """
    labels = {}
    if among_answers and re.search(
        r"\w", re.sub(f"(?i)(?:{_PLACE})(?:{_NUMBER}|{_SPELT})", "", text)
    ):
        return {}
    if named := re.match(
        r"(?i)(player|name|team)(?: name)?\s*:\s*(.+?)(?=\W+(?:table|round)\b|$)", text[:300]
    ):
        labels[_KINDS[named[1].lower()]] = named[2]
        text = text[named.end() :]
    elif not re.match(f"(?i)(?:{_PLACE})(?:{_NUMBER}|{_SPELT})", text):
        return {}
    return labels | {kind: said for kind in _PREFIXES if (said := label_in(kind, text))}


class Label(NamedTuple):
    row: int
    column: int
    value: str


class Labels:
    """The labels in some rows of a tab. Each holds for what lies below it."""

    def __init__(
        self,
        tab: Tab,
        rows: Iterable[int],
        taken: Collection[Cell] = (),
        answers: Cell | None = None,
    ) -> None:
        """`taken` cells are categories or players, and `answers` is the first cell for one."""
        self.found: dict[str, list[Label]] = defaultdict(list)
        self.cells: set[Cell] = set()
        for row in rows:
            for column, text in tab.filled(row):
                if (row, column) in self.cells or (row, column) in taken:
                    continue
                among = bool(answers and row > answers[0] and column >= answers[1])
                among = among and not re.match(r"(?i)\w+( name)?\s*:", text)
                for kind, said in labels_of(text, among_answers=among).items():
                    self._add(kind, Label(row, column, said), (row, column))
                kind = _KINDS.get(heading_key(text), "")
                if kind and (cell := _value_cell(tab, row, column)):
                    self._add(kind, Label(*cell, tab.cell(*cell)), (row, column))
        self.found["player"] = self.found["player"] or self.found["team"]

    def _add(self, kind: str, label: Label, word: Cell) -> None:
        value = tidy_label(kind, label.value) if kind in _PREFIXES else label.value
        self.found[kind].append(label._replace(value=value))
        self.cells.update([word, (label.row, label.column)])

    def at(self, kind: str, row: int, column: int, since: int = 0) -> Label | None:
        """The nearest label at or above the row; of several in one row, the one over the column."""
        above = [label for label in self.found[kind] if since <= label.row <= row]
        nearest = [label for label in above if label.row == above[-1].row]
        over = [label for label in nearest if label.column <= column + 1]
        return over[-1] if over else next(iter(nearest), None)

    def value(self, kind: str, row: int, column: int) -> str:
        label = self.at(kind, row, column)
        return label.value if label else ""


def _value_cell(tab: Tab, row: int, column: int) -> Cell | None:
    """Beside the label's word, or under it in a row of nothing but such words."""
    texts = [text for _, text in tab.filled(row)]
    if len(texts) > 1 and all(heading_key(text) in _KINDS for text in texts):
        return (row + 1, column) if tab.cell(row + 1, column) else None
    beside = column + 1 if tab.cell(row, column + 1) else column + 2  # past a merged or empty cell
    value = tab.cell(row, beside)
    is_a_label = heading_key(value) in (*_KINDS, "date") or value.endswith(":")
    return (row, beside) if value and not is_a_label else None
