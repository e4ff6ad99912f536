"""The maps that were kept of each print, by which a page's code is looked up."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.records import read_record
from scatterkit.event.history import RECORDS

MmBox = Sequence[float]  # left, top, width and height


class PrintedLine(NamedTuple):
    card: str | None
    slot: int
    letter: str | None
    box: MmBox
    tick: MmBox | None
    tile: MmBox
    turn: int


@dataclass(frozen=True)
class PrintedPage:
    """A page or a strip. What was left for the player to write is None."""

    round: str | None
    table: str | None
    player: str | None
    lines: list[PrintedLine]
    headings: Mapping[str, MmBox]  # by turn
    fields: Mapping[str, MmBox]
    corners: Sequence[MmBox]
    code_box: MmBox
    hands: Mapping[str, Sequence[str]]  # the categories of each round
    spares: Sequence[str]
    language: str


class Prints:
    def __init__(self, home: Path) -> None:
        self.folder = home / RECORDS / "prints"
        self._map = lru_cache(maxsize=4)(read_record)

    def page(self, code: str) -> PrintedPage | None:
        found = re.fullmatch(r"SK([0-9A-F]{8}):([1-9][0-9]*)", code)
        if not found or not (path := self.folder / f"{found[1]}.json").exists():
            return None
        chart = self._map(path)
        for page in chart["pages"][int(found[2]) - 1 :][:1]:
            values = chart | page | {"lines": [PrintedLine(**line) for line in page["lines"]]}
            return PrintedPage(**{field.name: values[field.name] for field in fields(PrintedPage)})
        return None

    def owners(self) -> set[tuple[str, str]]:
        """The round and player of each named page in the latest print of its round."""
        rounds: dict[str, set[str]] = {}
        for path in sorted(self.folder.glob("[!.]*.json"), key=lambda path: path.stat().st_mtime):
            pages = read_record(path)["pages"]
            for label in {page["round"] for page in pages}:
                rounds[label] = {p["player"] for p in pages if p["round"] == label and p["player"]}
        return {(label, player) for label, players in rounds.items() for player in players}
