"""Finding a table's heading row, and its columns under their usual names."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scatterkit.base.problems import Findings
from scatterkit.tabular.cells import Tab, error_advice, is_error

Names = Mapping[str, Sequence[str]]  # each column's names, the most telling first

PLACE_NAMES: Names = {
    "round": ("round", "rnd", "rd"),
    "table": ("table", "tbl", "group"),
    "player": (
        "player",
        "full",
        "name",
        "contestant",
        "participant",
        "student",
        "pupil",
        "team",
        "who",
        "person",
        "name2",
        "first",
        "nick",
    ),
    "card": ("category", "card", "card category", "category word", "word", "topic"),
    "turn": ("turn", "card order", "turn order"),
}
SLOT_NAMES = ("slot", "position", "pos", "line")

_TOTAL = re.compile(
    r"((card|running|sub|grand|round|table) ?)?(totals?|sum|scores?|points|pts)\b.*|.* totals?"
)


@lru_cache(maxsize=4096)
def heading_key(text: str) -> str:
    """`Table No.` is `table`, `Full name` is `full`, and `What is your name?` is `name`."""
    key = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|['’]s\b", "", text[:100].casefold())))
    key = re.sub(r"^((what|which|is|your|the|please|enter|select|choose) )+| are you .*", "", key)
    return re.sub(r"(?<=\w{4}) ?(name|number|no)$| (no|nr|num|id)$", "", key)


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(heading_key(text)))


@dataclass
class Heading:
    tab: Tab
    row: int
    columns: dict[str, int]

    def is_repeated_in(self, row: int) -> bool:
        return self.row >= 0 and all(
            heading_key(self.tab.cell(row, column)) == heading_key(self.tab.cell(self.row, column))
            for column in self.columns.values()
        )

    def place(self, row: int, name: str) -> str:
        return self.tab.place(row, self.columns.get(name, 0))

    def records(self, findings: Findings) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row below, by column name, except those with an error cell, which are refused."""
        for row in self.tab.lines:
            if (
                row > self.row
                and not self.is_repeated_in(row)
                and not self.refuse_overflow(row, findings)
            ):
                record = {name: self.tab.cell(row, column) for name, column in self.columns.items()}
                errors = [name for name, text in record.items() if is_error(text)]
                for name in errors:
                    findings.refuse(self.place(row, name), *error_advice(record[name]))
                if any(record.values()) and not errors:
                    yield row, record

    def refuse_overflow(self, row: int, findings: Findings) -> bool:
        """In a text file, more cells than headings means that a comma has split one in two."""
        width = len(self.tab.rows[self.row])
        over = bool(self.tab.delimiter) and any(self.tab.rows[row][width:])
        if over:
            fix = "Put quotes round text that has a comma in it, or give the column a heading."
            findings.refuse(
                self.tab.place(row, width), "This line has more cells than the heading.", fix
            )
        return over


def find_heading(
    tab: Tab, names: Names, enough: Callable[[set[str]], bool], findings: Findings
) -> Heading | None:
    """The first row near the top whose recognised columns are `enough`."""
    meanings = {
        alias: (name, rank) for name, aliases in names.items() for rank, alias in enumerate(aliases)
    }
    for row in tab.lines[:30]:
        found: dict[str, list[tuple[int, int]]] = {}
        for column, text in tab.filled(row):
            key = heading_key(text)
            if meaning := meanings.get(key) or meanings.get(key.removesuffix("s")):
                found.setdefault(meaning[0], []).append((meaning[1], column))
        if enough(set(found)):
            return Heading(
                tab, row, {name: _choose(tab, row, name, found[name], findings) for name in found}
            )
    return None


def _choose(
    tab: Tab, row: int, name: str, columns: list[tuple[int, int]], findings: Findings
) -> int:
    """Of several columns that could be meant, the one that holds words and has the best name."""
    if len(columns) == 1:
        return columns[0][1]
    ranked = []
    for rank, column in columns:
        sample = "".join(tab.cell(below, column) for below in tab.lines[:200] if below > row)
        wordless = name in ("player", "card") and not any(map(str.isalpha, sample))
        # Microsoft Forms adds a bare "Name" column of its own.
        bare = tab.cell(row, column).casefold() == "name"
        ranked.append(((not sample, wordless, rank, bare), column))
    (best, column), (second, other) = sorted(ranked)[:2]
    if best == second and not best[0]:
        cause = f"There are two {name} columns (the other is {tab.place(row, column)})."
        findings.refuse(tab.place(row, other), cause, "Rename the one that should not be read.")
    return column
