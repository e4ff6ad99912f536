"""What was written at each table, before anybody has judged it."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

from scatterkit.game.cards import Card


class Page(Protocol):
    def place(self, row: int, column: int) -> str: ...


Source = tuple[Page, int, int]  # turned into words only when somebody asks


def place_of(source: Source | None) -> str:
    return source[0].place(source[1], source[2]) if source else ""


@dataclass(slots=True)
class Column:
    """One player's answers to one card, slot by slot."""

    texts: list[str]
    sources: list[Source | None]

    @classmethod
    def empty(cls, slots: int) -> "Column":
        return cls([""] * slots, [None] * slots)


@dataclass
class Turn:
    """One card as it was played at one table. Every player there has a column."""

    round: str
    card: Card
    columns: dict[str, Column]


@dataclass
class Table:
    """One table in one round."""

    round: str
    name: str
    players: list[str]
    turns: list[Turn] = field(default_factory=list)


def name_key(name: str) -> str:
    """Names match across case and spacing, but Zoë is not Zoe."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@lru_cache(maxsize=8192)
def natural(label: str) -> tuple[bool, list[str]]:
    """A sort key that puts table 2 before table 10, and a final last."""
    parts = re.split(r"([0-9]+)", label.casefold())
    return not label[:1].isdigit(), [part.zfill(12) if part.isdigit() else part for part in parts]
