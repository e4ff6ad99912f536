"""A CSV that both people and scatterkit edit. Their own columns, rows and delimiter are kept."""

from collections.abc import Mapping, Sequence, Set
from pathlib import Path

from scatterkit.base.problems import Findings, refusal
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading, find_heading, names_of
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.writing import csv_bytes


class Register:
    def __init__(self, heading: Heading, titles: Mapping[str, str] | None = None) -> None:
        """`titles` head any new columns that are not to be headed by their names."""
        self.titles = titles or {}
        tab = heading.tab
        if not tab.delimiter:
            cause = "This is a workbook, so scatterkit cannot change it."
            raise refusal(tab.file, cause, "Save it as csv.")
        self.delimiter, self.columns = tab.delimiter, dict(heading.columns)
        self.top = [list(row) for row in tab.rows[: heading.row + 1]]
        self.rows = [dict(enumerate(tab.rows[row])) for row in tab.lines if row > heading.row]
        self.width = max(map(len, tab.rows))

    def get(self, row: dict[int, str], name: str) -> str:
        return row.get(self.columns.get(name, -1), "")

    def put(self, row: dict[int, str], values: Mapping[str, str]) -> dict[int, str]:
        for name, text in values.items():
            if name not in self.columns and text:
                self.top[-1] += [""] * (self.width - len(self.top[-1])) + [
                    self.titles.get(name, name)
                ]
                self.columns[name], self.width = self.width, self.width + 1
            if name in self.columns:
                row[self.columns[name]] = text
        return row

    def add(self, values: Mapping[str, str]) -> None:
        self.rows.append(self.put({}, values))

    def as_csv(self) -> bytes:
        rows = [*(dict(enumerate(row)) for row in self.top), *self.rows]
        return csv_bytes(
            ([row.get(c, "") for c in range(self.width)] for row in rows), self.delimiter
        )


def new_register(columns: Sequence[str], titles: Mapping[str, str] | None = None) -> Register:
    tab = Tab("", rows=[list(columns)], delimiter=",")
    return Register(Heading(tab, 0, {name: at for at, name in enumerate(columns)}), titles)


def heading_of(
    path: Path, data: bytes | None, columns: Sequence[str], needed: Set[str], findings: Findings
) -> Heading:
    tab = load_tabs(path, findings, data)[0]
    if heading := find_heading(tab, names_of(*columns), lambda found: needed <= found, findings):
        return heading
    raise refusal(path, "The heading is missing.", f"Start the file with {','.join(columns)}.")
