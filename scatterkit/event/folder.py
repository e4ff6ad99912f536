"""An event folder, and what its event.yaml says."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import held_by, read_bytes
from scatterkit.base.problems import Findings, did_you_mean, listed, refusal
from scatterkit.base.yamlfile import Node, read_yaml
from scatterkit.deck.load import read_card, read_language
from scatterkit.event.extras import Spare, read_adjustments, read_spares
from scatterkit.event.history import Files, finish_interrupted
from scatterkit.event.house_rules import rules_from
from scatterkit.event.roster import read_roster, rename_command
from scatterkit.event.seats import Seating, read_seating
from scatterkit.game.cards import Card, in_capitals
from scatterkit.game.players import Roster, name_key
from scatterkit.game.rules import HouseRules
from scatterkit.game.standings import DEFAULT_TIE_BREAKS, TIE_BREAKS, Adjustment
from scatterkit.game.tables import natural

FORMAT = 1
EVENT_FILE = "event.yaml"
PLAYERS_FILE = "players.csv"
SEATING_FILE = "seating.csv"
RULINGS_FILE = "rulings.csv"
SPARES_FILE = "spares.csv"
ADJUSTMENTS_FILE = "adjustments.csv"
TIMER = 120

_KEYS = """format title language deck seed table_size timer rules tie_breaks spares final
    played_before""".split()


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
    dealt: Sequence[Spare]
    adjustments: Sequence[Adjustment]
    played_before: Sequence[str]  # at earlier events of a season, the longest ago first
    files: Files  # as they were read

    @cached_property
    def seats(self) -> dict[tuple[str, str], str]:
        """The table of each round and player's name key."""
        return {
            (label, name_key(player)): table
            for label, tables in self.seating.items()
            for table, players in tables.items()
            for player in players
        }

    def hand(self, round_: str, table: str) -> list[Card]:
        """The cards that a table is to play, with any spares in their places."""
        cards = list(self.cards.get(round_, ()))
        for spare in self.dealt:
            if spare.round == round_ and spare.table.casefold() in ("", table.casefold()):
                at = [n for n, card in enumerate(cards) if card.category == spare.replaces]
                cards[slice(at[0], at[0] + 1) if at else slice(len(cards), None)] = [spare.card]
        return cards

    def order(self, round_: str, table: str) -> list[str]:
        return [card.category for card in self.hand(round_, table)]

    def file(self, name: str) -> tuple[Path, bytes]:
        return self.folder / name, self.files[name] or b""

    def table_of(self, round_: str, player: str) -> str:
        return self.seats.get((round_, name_key(self.roster.name_of(player))), "")

    @property
    def every_card(self) -> list[Card]:
        drawn = (card for cards in self.cards.values() for card in cards)
        return [*self.spares, *(spare.card for spare in self.dealt), *drawn]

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


def event_folder_or_refusal(given: Path | None) -> Path:
    if folder := find_event(given):
        return folder
    fix = "Name one with --event, or make one with `scatterkit new`."
    raise refusal(Path.cwd(), "This is not an event's folder.", fix)


def load_event(folder: Path, findings: Findings, files: Files | None = None) -> Event:
    """`files` stand in for those on disk, to see what a change would come to."""
    own = findings.apart()
    if files is None:
        finish_interrupted(folder)
        files = {EVENT_FILE: read_bytes(folder / EVENT_FILE, limits.YAML_BYTES)} | {
            name: held_by(folder / name)
            for name in (PLAYERS_FILE, SEATING_FILE, SPARES_FILE, ADJUSTMENTS_FILE)
        }
    document = read_yaml(folder / EVENT_FILE, own, files[EVENT_FILE])
    document.check_format(FORMAT)
    keys = document.value if isinstance(document.value, dict) else {}
    rounds = sorted(
        (key for key in keys if re.fullmatch(r"round [1-9][0-9]{0,3}", key)), key=natural
    )
    for key in keys.keys() & vars(HouseRules()).keys() - {"language"}:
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
        roster = read_roster(folder / PLAYERS_FILE, own, files[PLAYERS_FILE])
    with own.gather():
        seating = read_seating(folder / SEATING_FILE, roster, own, files[SEATING_FILE])
    _warn_of_renames(roster, seating, folder, own)
    usual = HouseRules().in_language(read_language(fields.get("language")))
    past = fields["played_before"].items("played_before") if "played_before" in fields else []
    event = Event(
        folder,
        title=fields["title"].text("title") if "title" in fields else folder.resolve().name,
        deck=fields["deck"].text("deck") if "deck" in fields else "classic",
        seed=number("seed", 1, -(10**18), 10**18),
        table_size=number("table_size", 4, 2, limits.PLAYERS_AT_A_TABLE),
        timer=number("timer", TIMER, 1, 3600),
        rules=rules_from(fields["rules"], usual) if "rules" in fields else usual,
        tie_breaks=_tie_breaks(fields["tie_breaks"])
        if "tie_breaks" in fields
        else DEFAULT_TIE_BREAKS,
        cards=cards,
        spares=_cards(fields["spares"], "spares") if "spares" in fields else [],
        final=str(number("final", 0, 1, 9999) or ""),
        roster=roster,
        seating=seating,
        dealt=list(read_spares(folder / SPARES_FILE, files[SPARES_FILE], own)),
        adjustments=list(
            read_adjustments(folder / ADJUSTMENTS_FILE, files[ADJUSTMENTS_FILE], roster, own)
        ),
        played_before=[in_capitals(item.text("played_before")) for item in past],
        files=files,
    )
    own.stop_if_refused()
    return event


def _warn_of_renames(roster: Roster, seating: Seating, folder: Path, findings: Findings) -> None:
    """A name that has seats but no row, beside one that has a row but no seats."""
    seated = {
        player for seats in seating.values() for players in seats.values() for player in players
    }
    old = sorted(seated - roster.keys())
    new = [name for name, p in roster.items() if name not in seated and not (p.away or p.left)]
    for name in new[:20] if old else ():
        for was in get_close_matches(name, old, 1, 0 if len(old) == len(new) == 1 else 0.6):
            cause = f"{name} has no seats, and {was} has seats but is not listed."
            fix = f"If that is a new name for the same player: {rename_command(was, name)}"
            if re.search("[?\ufffd]", name):
                fix = f'Saving has lost some letters. Retype "{was}", and save it as CSV UTF-8.'
            findings.warn(folder / PLAYERS_FILE, cause, fix)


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
