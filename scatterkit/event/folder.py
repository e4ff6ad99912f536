"""An event folder, and what its event.yaml says."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, did_you_mean, listed, refusal
from scatterkit.base.yamlfile import Node, read_yaml
from scatterkit.deck.load import read_card
from scatterkit.event.house_rules import rules_from
from scatterkit.event.roster import read_roster
from scatterkit.event.seats import Seating, read_seating
from scatterkit.game.cards import Card
from scatterkit.game.players import Roster, name_key
from scatterkit.game.rules import HouseRules
from scatterkit.game.standings import DEFAULT_TIE_BREAKS, TIE_BREAKS
from scatterkit.game.tables import natural

FORMAT = 1
EVENT_FILE = "event.yaml"
PLAYERS_FILE = "players.csv"
SEATING_FILE = "seating.csv"
RULINGS_FILE = "rulings.csv"
TIMER = 120

_KEYS = "format title deck seed table_size timer rules tie_breaks spares final".split()


@dataclass(frozen=True)
class Event:
    folder: Path
    title: str
    deck: str  # a built-in name, or a path from the folder
    seed: int
    table_size: int
    timer: int
    rules: HouseRules
    tie_breaks: tuple[str, ...]
    cards: dict[str, list[Card]]  # by round
    spares: list[Card]
    final: str
    roster: Roster
    seating: Seating

    @cached_property
    def seats(self) -> dict[tuple[str, str], str]:
        """The table of each round and player's name key."""
        return {
            (label, name_key(player)): table
            for label, tables in self.seating.items()
            for table, players in tables.items()
            for player in players
        }

    def order(self, round_: str, table: str) -> list[str]:
        """The categories that a table is to play."""
        return [card.category for card in self.cards.get(round_, ())]

    def table_of(self, round_: str, player: str) -> str:
        return self.seats.get((round_, name_key(self.roster.name_of(player))), "")

    @property
    def every_card(self) -> list[Card]:
        return [*self.spares, *(card for cards in self.cards.values() for card in cards)]

    def check_round(self, round_: str) -> None:
        if round_ not in self.cards or round_ not in self.seating:
            cause = f"The event has no round {round_}."
            fix = f"Its rounds are {', '.join(self.seating)}; `scatterkit seat` adds another."
            raise refusal(self.folder / EVENT_FILE, cause, fix)


def find_event(given: Path | None, files: Iterable[Path] = ()) -> Path | None:
    """The folder named, or the one that a file lies in, or the one that we are in."""
    if given:
        folder = given.parent if given.name == EVENT_FILE else given
        if not (folder / EVENT_FILE).is_file():
            raise refusal(
                given,
                f"There is no {EVENT_FILE} here.",
                "Name a folder that `scatterkit new` made.",
            )
        return folder
    for start in [*files, Path()]:
        for folder in (start, *start.parents, *start.resolve().parents):
            if (
                folder.is_dir()
                and (folder / EVENT_FILE).is_file()
                and start.resolve().is_relative_to(folder.resolve())
            ):
                return folder
    return None


def load_event(folder: Path, findings: Findings) -> Event:
    own = findings.apart()
    document = read_yaml(folder / EVENT_FILE, own)
    document.check_format(FORMAT)
    keys = document.value if isinstance(document.value, dict) else {}
    rounds = sorted(
        (key for key in keys if re.fullmatch(r"round [1-9][0-9]{0,3}", key)), key=natural
    )
    for key in keys.keys() & vars(HouseRules()):
        keys.pop(key).refuse(
            f"`{key}` is a house rule.", "Indent it by two spaces, under `rules:`."
        )
    fields = document.fields([*_KEYS, *(rounds or ["round 1"])], "an event")

    def number(key: str, default: int, least: int, most: int) -> int:
        return fields[key].whole_number(key, least, most) if key in fields else default

    cards = {key.removeprefix("round "): _cards(fields[key], key) for key in rounds}
    for key in rounds or ["round 1"]:
        if not cards.get(key.removeprefix("round ")):
            fields.get(key, document).refuse(
                f"There are no cards for {key}.", f"List them under `{key}:`, as in a deck."
            )
    dealt = Counter(card.category for found in cards.values() for card in found)
    if twice := [category for category, times in dealt.items() if times > 1]:
        own.warn(folder / EVENT_FILE, f"{listed(twice)} will be played more than once.")
    roster = Roster()
    seating: Seating = {}
    with own.gather():
        roster = read_roster(folder / PLAYERS_FILE, own)
    with own.gather():
        seating = read_seating(folder / SEATING_FILE, roster, own)
    event = Event(
        folder,
        title=fields["title"].text("title") if "title" in fields else folder.resolve().name,
        deck=fields["deck"].text("deck") if "deck" in fields else "classic",
        seed=number("seed", 1, -(10**18), 10**18),
        table_size=number("table_size", 4, 2, limits.PLAYERS_AT_A_TABLE),
        timer=number("timer", TIMER, 1, 3600),
        rules=rules_from(fields["rules"], HouseRules()) if "rules" in fields else HouseRules(),
        tie_breaks=_tie_breaks(fields["tie_breaks"])
        if "tie_breaks" in fields
        else DEFAULT_TIE_BREAKS,
        cards=cards,
        spares=_cards(fields["spares"], "spares") if "spares" in fields else [],
        final=str(number("final", 0, 1, 9999) or ""),
        roster=roster,
        seating=seating,
    )
    own.stop_if_refused()
    return event


def _cards(node: Node, key: str) -> list[Card]:
    return [card for item in node.items(key) if (card := read_card(item))]


def _tie_breaks(node: Node) -> tuple[str, ...]:
    found = []
    for item in node.items("tie_breaks"):
        name = "-".join(re.findall("[a-z]+", item.text("tie_breaks").lower()))
        if name not in TIE_BREAKS:
            item.refuse(f'"{item.value}" is not a tie-break.', did_you_mean(name, TIE_BREAKS))
        found.append(name)
    return tuple(found) or DEFAULT_TIE_BREAKS
