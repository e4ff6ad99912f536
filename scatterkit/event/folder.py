"""An event folder, and what its event.yaml says."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Literal

from scatterkit.base import limits
from scatterkit.base.files import held_by, read_bytes
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.base.records import read_record, record_bytes
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.resources import built_in_names
from scatterkit.base.translation import listing
from scatterkit.base.yamlfile import Node, read_yaml
from scatterkit.deck.load import read_card, read_language
from scatterkit.event.extras import Spare, read_adjustments, read_spares
from scatterkit.event.history import RECORDS, Files, finish_interrupted
from scatterkit.event.house_rules import rules_from
from scatterkit.event.identities import (
    IDENTITIES_FILE,
    Identities,
    former,
    identify_cards,
    identify_players,
)
from scatterkit.event.roster import stored_roster
from scatterkit.event.seats import Seating, read_seating
from scatterkit.event.stages import STAGES_FILE, RoundStage, Stages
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
OLD_DESK_FILE = f"{RECORDS}/desk.json"  # had the closed rounds, before there were stages
_RECORDS = (IDENTITIES_FILE, STAGES_FILE, OLD_DESK_FILE)
FILES = (PLAYERS_FILE, SEATING_FILE, SPARES_FILE, ADJUSTMENTS_FILE, *_RECORDS)  # beside the plan
TIMER = 120

_KEYS = """format title language deck seed table_size timer rules tie_breaks spares final
    decisions tags paper template logo played_before""".split()


@dataclass(frozen=True, eq=False)
class Event:
    """With its defaults it has no plan, and stands for loose sheets or a single game."""

    folder: Path = Path()
    title: str = ""
    deck: str = "classic"  # a built-in name, or a path from the folder
    seed: int = 1
    table_size: int = 4
    timer: int = TIMER
    rules: HouseRules = field(default_factory=HouseRules)
    tie_breaks: tuple[str, ...] = DEFAULT_TIE_BREAKS
    cards: dict[str, list[Card]] = field(default_factory=dict)  # by round
    spares: Sequence[Card] = ()
    final: str = ""
    roster: Roster = field(default_factory=Roster)
    seating: Seating = field(default_factory=dict)
    dealt: Sequence[Spare] = ()
    adjustments: Sequence[Adjustment] = ()
    tags: Sequence[str] = ()  # later draws keep to cards with any of these
    paper: str = ""  # with none, it is as last printed, and so is the template
    template: str = ""  # a built-in name, or a path from the folder, as the logo is
    logo: str = ""
    tables_decide: bool = True  # or else they can only raise challenges with the judge
    played_before: Sequence[str] = ()  # at earlier events of a season, the longest ago first
    ids: Identities = field(default_factory=Identities)
    stages: Stages = field(default_factory=Stages)
    files: Files = field(default_factory=dict)  # as they were read

    @property
    def planned(self) -> bool:
        return bool(self.files)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return former(self.ids.cards)

    def category_of(self, typed: str) -> str:
        """A card's category as it is spelt now. A stranger's stays as it is."""
        return self._spellings.get(typed, typed)

    @property
    def records(self) -> dict[str, bytes]:
        """Its ids and its stages, as files."""
        return {
            IDENTITIES_FILE: record_bytes(asdict(self.ids)),
            STAGES_FILE: record_bytes(asdict(self.stages)),
        }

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

    @property
    def rounds(self) -> list[str]:
        """A dropped round keeps its cards, and is not among them."""
        return [label for label in self.cards if label in self.seating or not self.seating]

    @property
    def heats(self) -> list[str]:
        return [label for label in self.rounds if label != self.final] or [*self.cards]

    def located(self, kind: Literal["decks", "templates"], name: str) -> str:
        """A built-in one's name, or else the path of the event's own."""
        return name if name.casefold() in built_in_names(kind) else str(self.folder / name)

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
            add = Remedy(Action.SEAT, "To add it", round=round_) if round_.isdecimal() else None
            raise refusal(self.title, cause, f"Its rounds are {', '.join(self.seating)}.", add)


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


def event_in(folder: Path | None, findings: Findings) -> Event:
    """The folder's own, or else one with no plan."""
    if folder and (folder / EVENT_FILE).is_file():
        return load_event(folder, findings)
    return Event(folder or Path())


def load_event(folder: Path, findings: Findings, files: Files | None = None) -> Event:
    """`files` stand in for those on disk, to see what a change would come to."""
    own = findings.apart()
    if files is None:
        finish_interrupted(folder)
        plan = read_bytes(folder / EVENT_FILE, limits.YAML_BYTES)
        files = {EVENT_FILE: plan} | {name: held_by(folder / name) for name in FILES}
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

    def text(key: str, default: str = "") -> str:
        return fields[key].text(key) if key in fields else default

    def items(key: str) -> list[Node]:
        return fields[key].items(key) if key in fields else []

    def choice(key: str, default: str, *choices: str) -> str:
        return fields[key].choice(key, choices) if key in fields else default

    cards = {key.removeprefix("round "): _cards(items(key)) for key in rounds}
    for key in rounds or ["round 1"]:
        if not cards.get(key.removeprefix("round ")):
            fields.get(key, document).refuse(
                f"There are no cards for {key}.", f"List them under `{key}:`, as in a deck."
            )
    dealt = Counter(card.category for found in cards.values() for card in found)
    if twice := [category for category, times in dealt.items() if times > 1]:
        own.warn(folder / EVENT_FILE, f"{listing(twice)} will be played more than once.")
    roster, path = Roster(), folder / PLAYERS_FILE
    seating: Seating = {}
    with own.gather():
        roster = stored_roster(path, files[PLAYERS_FILE] or read_bytes(path), own)
    with own.gather():
        seating = read_seating(folder / SEATING_FILE, roster, own, files[SEATING_FILE])
    _warn_of_renames(roster, seating, folder, own)
    usual = HouseRules().in_language(read_language(fields.get("language")))
    event = Event(
        folder,
        title=text("title", folder.resolve().name),
        deck=text("deck", "classic"),
        seed=number("seed", 1, -(10**18), 10**18),
        table_size=number("table_size", 4, 2, limits.PLAYERS_AT_A_TABLE),
        timer=number("timer", TIMER, 1, 3600),
        rules=rules_from(fields["rules"], usual) if "rules" in fields else usual,
        tie_breaks=_tie_breaks(items("tie_breaks")),
        cards=cards,
        spares=_cards(items("spares")),
        final=str(number("final", 0, 1, 9999) or ""),
        roster=roster,
        seating=seating,
        dealt=list(read_spares(folder / SPARES_FILE, files[SPARES_FILE], own)),
        adjustments=list(
            read_adjustments(folder / ADJUSTMENTS_FILE, files[ADJUSTMENTS_FILE], roster, own)
        ),
        played_before=[in_capitals(item.text("played_before")) for item in items("played_before")],
        tables_decide=choice("decisions", "tables", "tables", "judge") == "tables",
        tags=[tag.text("tags") for tag in items("tags")],
        paper=choice("paper", "", "a4", "letter"),
        template=text("template"),
        logo=text("logo"),
        files=files,
    )
    own.stop_if_refused()
    return _with_records(event, own)


def _with_records(event: Event, findings: Findings) -> Event:
    ids, stages, desk = (
        read_record(event.folder / name, data) if (data := event.files[name]) else {}
        for name in _RECORDS
    )
    players = identify_players(ids.get("players", {}), event.roster, event.seating)
    cards = identify_cards(ids.get("cards", {}), event.every_card)
    for id_, known in ids.get("players", {}).items():
        was, now = known["names"][-1], players[id_]["names"][-1]
        if event.roster.name_of(was) != now and now not in known["names"]:
            findings.note(f"Took {now} to be the player who was {was}, and has the same seats.")
    closed = dict.fromkeys(desk.get("closed", ()), RoundStage.CLOSED)
    renamed = {was: now for was, now in former(players).items() if now in event.roster}
    roster = Roster(event.roster.values(), renamed)
    return replace(
        event,
        roster=roster,
        adjustments=[one._replace(player=roster.name_of(one.player)) for one in event.adjustments],
        ids=Identities(ids.get("event", event.title), players, cards),
        stages=Stages(**stages) if stages else Stages(closed),
    )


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
            if re.search("[?\ufffd]", name):
                fix = f'Saving has lost some letters. Retype "{was}", and save it as CSV UTF-8.'
                findings.warn(folder / PLAYERS_FILE, cause, fix)
            else:
                same = Remedy(Action.RENAME, "If that is a new name for the same player", was, name)
                findings.warn(folder / PLAYERS_FILE, cause, "", same)


def _cards(items: list[Node]) -> list[Card]:
    return [card for item in items if (card := read_card(item))]


def _tie_breaks(items: list[Node]) -> tuple[str, ...]:
    found = []
    for item in items:
        name = "-".join(re.findall("[a-z]+", item.text("tie_breaks").lower()))
        if name not in TIE_BREAKS:
            item.refuse(f'"{item.value}" is not a tie-break.', did_you_mean(name, TIE_BREAKS))
        found.append(name)
    return tuple(found) or DEFAULT_TIE_BREAKS
