"""Finding a table's heading row, and its columns under their usual names."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.tabular.cells import Tab, error_advice, is_error, is_moment
from scatterkit.words.text import fold

Names = Mapping[str, Sequence[str]]  # each column's names, the most telling first

PLACES = ("round", "table", "player", "card", "turn")

_LANGUAGES = tomllib.loads((Path(__file__).parent / "columns.toml").read_text("utf-8")).values()


def called(column: str) -> list[str]:
    """A column's names in every language."""
    return [fold(name) for language in _LANGUAGES for name in language.get(column, ())]


_LEAD_IN = re.compile(rf"^(({'|'.join(called('lead-in'))}) )+| are you .*")
_TOTAL = re.compile(
    rf"((card|running|sub|grand|round|table) ?)?({'|'.join(called('points'))})s?\b.*|.* totals?"
)
_BARE = ("name", "nom", "nombre")
_DITTO = re.compile(
    r"(?i)[-– ]*(?:[\"“”„〃″↑^]+|['’,]{2}|ditt?o|do\.|idem|same as above|as above)[-– ]*"
)


@lru_cache(maxsize=4096)
def heading_key(text: str) -> str:
    """`Table No.` is `table`, `Full name` is `full`, and `What is your name?` is `name`."""
    key = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|'s\b", "", fold(text[:100]))))
    key = _LEAD_IN.sub("", key)
    return re.sub(r"(?<=\w{4}) ?(name|number|nummer|no)$| (no|nr|num|id)$", "", key)


def names_of(*columns: str) -> dict[str, list[str]]:
    return {column: [heading_key(name) for name in called(column)] for column in columns}


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(heading_key(text)))


@lru_cache(maxsize=4096)
def is_ditto(text: str) -> bool:
    return len(text) < 20 and bool(_DITTO.fullmatch(text))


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
        above: dict[str, str] = {}
        for row in self.tab.lines:
            if (
                row > self.row
                and not self.is_repeated_in(row)
                and not self.refuse_overflow(row, findings)
            ):
                record = {name: self.tab.cell(row, column) for name, column in self.columns.items()}
                dittos = [name for name in above if name in PLACES and is_ditto(record[name])]
                above = record = record | {name: above[name] for name in dittos}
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
            cause = (
                f"This line has more {'parts' if self.tab.by_line else 'cells'} than the heading."
            )
            findings.refuse(self.tab.place(row, width), cause, fix)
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
            meaning = meanings.get(key) or meanings.get(key.removesuffix("s"))
            if not meaning and key[:-1] in _BARE and key[-1].isdigit():
                meaning = meanings.get(key[:-1])  # Microsoft Forms numbers a second "Name"
            if meaning:
                found.setdefault(meaning[0], []).append((meaning[1], column))
        if enough(set(found)):
            return Heading(
                tab, row, {name: _choose(tab, row, name, found[name], findings) for name in found}
            )
    return None


def _follows_a_time(tab: Tab, row: int, column: int) -> bool:
    return any(map(is_moment, (tab.cell(row + 1, left) for left in range(column))))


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
        # Microsoft Forms starts with an Id, and adds a bare "Name" for whoever is signed in.
        bare = tab.cell(row, column).casefold() in _BARE
        microsofts = (
            bare and tab.cell(row, 0).casefold() == "id" and _follows_a_time(tab, row, column)
        )
        ranked.append(((not sample, wordless, microsofts, rank, bare), column))
    (best, column), (second, other) = sorted(ranked)[:2]
    if best == second and not best[0]:
        cause = f"There are two {name} columns (the other is {tab.place(row, column)})."
        findings.refuse(tab.place(row, other), cause, "Rename the one that should not be read.")
    return column
