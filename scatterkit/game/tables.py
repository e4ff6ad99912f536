"""What was written at each table, before anybody has judged it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple, Protocol

from scatterkit.base.problems import Notice
from scatterkit.base.remedies import Remedy
from scatterkit.game.cards import Card


class Origin(Protocol):
    """A tab, or anything else that lines come from."""

    def place(self, row: int, column: int) -> str: ...


class Reading(NamedTuple):
    """What is known of a line besides its text, if a photo or two people had a say in it."""

    picture: int = 0  # the number under which its crop is stored
    confidence: float = 1
    why: str = ""  # why a person should look at it, if one should
    others: tuple[str, ...] = ()  # what else it may well say
    disputed: bool = False  # people typed the others, so a ruling must name the one it overrules
    unchecked: bool = False  # the text is the machine's, and no person has looked at it


class Line(NamedTuple):
    """What stands in one slot of a pad, and where it was read."""

    text: str
    origin: Origin | None = None
    row: int = 0
    column: int = 0
    reading: Reading | None = None

    @property
    def place(self) -> str:
        return self.origin.place(self.row, self.column) if self.origin else ""


Lines = tuple[Line, ...]  # one player's list for one card
Position = tuple[str, int]  # a player, and a slot counted from 0
UNWRITTEN = Line("")
_TEXT = attrgetter("text")  # three times as quick as a generator


def says_nothing(text: str) -> bool:
    return not any(map(str.isalnum, text)) or text.lower() == "n/a"


def is_written(lines: Iterable[Line]) -> bool:
    return any(map(_TEXT, lines))


@dataclass(frozen=True, eq=False)
class Turn:
    """One card as it was played at one table. Every player there has a list."""

    round: str
    card: Card
    lists: Mapping[str, Lines]
    unlikely: frozenset[Position] = frozenset()  # answers that are very unlike the clue
    doubted: frozenset[str] = frozenset()  # players whose sheet is doubtful as a whole
    closed: bool = False  # its round is over, so an absent list is a blank one

    @cached_property
    def filled(self) -> dict[str, int]:
        """How many lines have text, for each player who has any."""
        counts = {p: sum(map(bool, map(_TEXT, lines))) for p, lines in self.lists.items()}
        return {player: count for player, count in counts.items() if count}

    @cached_property
    def texts(self) -> dict[str, str]:
        """Each list in lower case, with a line for each slot."""
        return {p: "\n".join(map(_TEXT, lines)).lower() for p, lines in self.lists.items()}

    def for_all(self, players: Iterable[str]) -> "Turn":
        absent = (UNWRITTEN,) * len(self.card.letters)
        return replace(self, lists={p: self.lists.get(p, absent) for p in players})

    def renamed(self, name: Callable[[str], str]) -> "Turn":
        return replace(
            self,
            lists={name(player): lines for player, lines in self.lists.items()},
            unlikely=frozenset((name(player), slot) for player, slot in self.unlikely),
            doubted=frozenset(map(name, self.doubted)),
        )


@dataclass(frozen=True)
class Slip:
    """A likely mistake in the input. It changes no score, but a winner may hang on it."""

    notice: Notice
    round: str
    card: str  # with none, it is about the game as a whole
    lines: frozenset[Position]  # with none, the whole game is in doubt from this card on
    label: str  # changes with the suspect cells, so that a ruling on it lapses
    about_totals: bool = False  # so it is of no account once the answers count
    referred: bool = False  # a table has passed it to the judge, so it is a question already

    def is_in(self, turn: Turn) -> bool:
        return turn.round == self.round and self.card in ("", turn.card.category)


@dataclass(frozen=True)
class Table:
    """One table in one round."""

    round: str
    name: str
    players: Sequence[str]
    turns: Sequence[Turn] = ()
    slips: Sequence[Slip] = ()
    own_count: Mapping[str, int] = field(default_factory=dict)  # totals that the table handed in
    awaited: Sequence[str] = ()  # players whom the event seats here, with nothing in yet
    unplayed: int = 0  # cards that were dealt to it, and have no answers
    at_desk: bool = False  # no sheet or photo shows where it stopped
    stopped: bool = False  # somebody has said that it played no more cards
    numbered: bool = False  # its cards have turn numbers, with no gap
    version: object = field(default_factory=object)  # another whenever its lines change

    def text_at(self, card: str, slot: int, player: str) -> str:
        """With no card, it is the total that the player handed in."""
        if not card:
            return str(self.own_count.get(player, ""))
        lists = next((turn.lists for turn in self.turns if turn.card.category == card), {})
        return "".join(line.text for line in lists.get(player, ())[slot - 1 : slot])

    def renamed(self, name: Callable[[str], str]) -> "Table":
        return replace(
            self,
            players=[*map(name, self.players)],
            turns=[turn.renamed(name) for turn in self.turns],
            slips=[
                replace(s, lines=frozenset((name(p), n) for p, n in s.lines)) for s in self.slips
            ],
            own_count={name(player): total for player, total in self.own_count.items()},
            awaited=[*map(name, self.awaited)],
        )

    @property
    def fingerprint(self) -> object:
        """Equal for two tables that are sure to make the same game."""
        marks = tuple((turn.unlikely, turn.doubted) for turn in self.turns)
        return self.version, tuple(self.players), self.stopped, tuple(self.slips), marks


def table_notice(
    round_: str, table: str, cause: str, fix: str = "", remedy: Remedy | None = None
) -> Notice:
    return Notice(f"Round {round_}, table {table}", cause, fix, remedy, (round_, table))


@lru_cache(maxsize=8192)
def natural(label: str) -> tuple[bool, list[str]]:
    """A sort key that puts table 2 before table 10, and a final last."""
    parts = re.split(r"([0-9]+)", label.casefold())
    return not label[:1].isdigit(), [part.zfill(12) if part.isdigit() else part for part in parts]
