"""The list of players."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import read_bytes
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.translation import counted
from scatterkit.event.people import COLUMNS, Person, people_in, settled
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.tabular.cells import Tab, is_number
from scatterkit.tabular.headings import Heading, find_heading, heading_key
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.register import Register, new_register

_HEADINGS = {"earlier": "earlier names", "away": "rounds away"}
_TITLE = re.compile(
    r"(?i)\b(players|names|pupils|students|roster|entrants|entries|class|year|sign.?ups?)\b"
)


def read_roster(
    path: Path, findings: Findings, data: bytes | None = None, *, stored: bool = False
) -> Roster:
    """The players in any list. An event's own file is read to the letter, and nothing is tidied.

    `stored` says that the file is about to become an event's own.
    """
    own, held = findings.apart(), read_bytes(path) if data is None else data
    stored = stored or (path.name == "players.csv" and path.with_name("event.yaml").exists())
    roster: list[Player] = []
    places: dict[str, str] = {}
    for place, name, details, _ in (_stored_people if stored else people_in)(path, held, own):
        earlier = tuple(filter(None, map(str.strip, details.get("earlier", "").split("|"))))
        if not name or len(name) > limits.TEXT_LENGTH:
            cause = f"The name is {'far too long' if name else 'missing'}."
            own.refuse(place, cause, "Type the player's name.")
        elif twice := next((n for n in (name, *earlier) if name_key(n) in places), ""):
            cause = f"{twice} is listed twice (also {places[name_key(twice)]})."
            own.refuse(place, cause, "Remove one, or add an initial if these are two people.")
        else:
            shown, team, club = (details.get(column, "") for column in ("display", "team", "club"))
            away, left = _absences(details.get("away", ""), place, own)
            roster.append(Player(name, earlier, shown, team, club, away, left))
            places |= dict.fromkeys(map(name_key, (name, *earlier)), place)
    to_come = stored and not roster  # an event may exist before its players are known
    if not own.problems and not to_come and not 2 <= len(roster) <= limits.ROSTER:
        fix = f"List from 2 to {limits.ROSTER:,}, one on each line."
        own.refuse(path, f"It lists {counted(len(roster), 'player')}.", fix)
    own.stop_if_refused()
    players = Roster(roster)
    for name, wall in players.on_the_wall.items() if data is None or not stored else ():
        if wall != players[name].shown:
            cause = f'{name} shares their name for the wall, and is "{wall}" on the wall.'
            findings.warn(path, cause, "Add an initial to tell them apart.")
    return players


def _stored_people(path: Path, data: bytes, findings: Findings) -> Iterator[Person]:
    heading = _heading(path, findings, data)
    for row, record in heading.records(findings):
        place = heading.place(row, "first" if record.get("first") else "player")
        yield Person(place, _name_in(record), record)


def _heading(path: Path, findings: Findings, data: bytes) -> Heading:
    tabs = [tab for tab in load_tabs(path, findings, data) if tab.lines]
    named = {"player", "first", "team"}
    headings = (
        find_heading(tab, COLUMNS, lambda found: bool(found & named), findings) for tab in tabs
    )
    heading = next(filter(None, headings), None) or _without_heading(path, tabs, findings)
    for other in (other for other in tabs if other is not heading.tab):
        findings.note(f"Skipped {other.label}: the players were read from {heading.tab.label}.")
    return settled(heading)


def _name_in(record: Mapping[str, str]) -> str:
    first = record.get("first") or record.get("player", "")
    return " ".join(f"{first} {record.get('last', '')}".split())


def _absences(text: str, place: str, findings: Findings) -> tuple[frozenset[int], int]:
    away, left = set(), 0
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        found = re.fullmatch(r"(?i)(from )?(?:round )?([0-9]{1,4})", part)
        if not found:
            findings.refuse(
                place, f'"{part}" is not a round.', "Write it like round 1, from round 3."
            )
        elif found[1]:
            left = int(found[2])
        else:
            away.add(int(found[2]))
    return frozenset(away), left


def _without_heading(path: Path, tabs: list[Tab], findings: Findings) -> Heading:
    """A bare list of names. With a second column of words, there is no knowing what that is."""
    tab = tabs[0] if tabs else Tab(str(path))
    columns = {
        column for row in tab.lines for column, text in tab.filled(row) if not is_number(text)
    }
    if len(columns) != 1:
        fix = (
            'Add a heading row, with "name" over the names and, if you like, "club" over the clubs.'
        )
        raise refusal(tab.label, "It is not clear which column holds the names.", fix)
    tab.delimiter = ""  # with no heading, no line can be longer than it
    column = columns.pop()
    first = next(row for row in tab.lines if tab.cell(row, column))
    titled = _TITLE.search(tab.cell(first, column))
    start = "a title" if titled else "the first player"
    findings.note(
        f'{tab.label} has no heading: assumed that "{tab.cell(first, column)}" is {start}.'
    )
    return Heading(tab, first if titled else -1, {"player": column})


def _record(player: Player) -> dict[str, str]:
    away = [f"round {n}" for n in sorted(player.away)]
    if player.left:
        away.append(f"from round {player.left}")
    return {
        "player": player.name,
        "club": player.club,
        "team": player.team,
        "display": player.shown,
        "earlier": " | ".join(player.earlier),
        "away": ", ".join(away),
    }


def roster_csv(roster: Roster) -> bytes:
    register = new_register(("player", "club"), _HEADINGS)
    for player in roster.values():
        register.add(_record(player))
    return register.as_csv()


def roster_with(player: Player, instead_of: str, path: Path, data: bytes) -> bytes:
    """The file with one player's row changed, or added if nobody is called `instead_of`."""
    heading = _heading(path, Findings(), data)
    if not heading.tab.name:  # a text file, even if it is a bare list
        heading.tab.delimiter = heading.tab.delimiter or ","
    register, record = Register(heading, _HEADINGS), _record(player)
    if (
        heading_key(heading.tab.cell(heading.row, heading.columns.get("player", -1)))
        not in (COLUMNS["player"] + [f"{name}s" for name in COLUMNS["player"]])
        and "first" not in heading.columns
    ):
        register.top.append([""] * heading.columns["player"] + ["player"])  # it was a bare list
    rows = {
        _name_in({c: register.get(row, c) for c in register.columns}): row for row in register.rows
    }
    if player.name == instead_of and instead_of in rows:
        del record["player"]
    elif register.columns.keys() & {"first", "last"}:
        first, _, last = player.name.rpartition(" ") if "last" in register.columns else ("", "", "")
        del record["player"]
        record["first" if "first" in register.columns else "player"] = first or player.name
        record["last"] = last if first else ""
    if instead_of in rows:
        register.put(rows[instead_of], record)
    else:
        register.add(record)
    return register.as_csv()
