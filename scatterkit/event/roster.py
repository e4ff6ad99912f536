"""players.csv, the event's own list of players."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from scatterkit.base import limits
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.translation import counted
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.tabular.cells import Tab, is_number
from scatterkit.tabular.headings import Heading, find_heading, heading_key, names_of
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.register import Register, new_register
from scatterkit.words.text import fold

COLUMNS = names_of("player", "first", "last", "club", "team", "display", "earlier", "away")
UNCLEAR_COLUMNS = (
    "It is not clear which column holds the names.",
    'Add a heading row, with "name" over the names and, if you like, "club" over the clubs.',
)
_HEADINGS = {"earlier": "earlier names", "away": "rounds away"}
_TITLE = re.compile(
    r"(?i)\b(players|names|pupils|students|roster|entrants|entries|class|year|sign.?ups?)\b"
)


class Person(NamedTuple):
    place: str
    name: str
    details: Mapping[str, str]  # by column
    aside: str = ""  # what stood beside the name


def stored_roster(path: Path, data: bytes, findings: Findings) -> Roster:
    """Nothing is tidied. It may be empty, since an event can exist before its players are known."""
    own = findings.apart()
    people = list(_stored_people(path, data, own))
    return roster_of(people, path, own) if people or own.problems else Roster()


def roster_of(people: Iterable[Person], path: Path, findings: Findings) -> Roster:
    roster: list[Player] = []
    places: dict[str, str] = {}
    for place, name, details, _ in people:
        earlier = tuple(filter(None, map(str.strip, details.get("earlier", "").split("|"))))
        if not name or len(name) > limits.TEXT_LENGTH:
            cause = f"The name is {'far too long' if name else 'missing'}."
            findings.refuse(place, cause, "Type the player's name.")
        elif twice := next((n for n in (name, *earlier) if name_key(n) in places), ""):
            cause = f"{twice} is listed twice (also {places[name_key(twice)]})."
            findings.refuse(place, cause, "Remove one, or add an initial if these are two people.")
        else:
            shown, team, club = (details.get(column, "") for column in ("display", "team", "club"))
            away, left = _absences(details.get("away", ""), place, findings)
            roster.append(Player(name, earlier, shown, team, club, away, left))
            places |= dict.fromkeys(map(name_key, (name, *earlier)), place)
    if not findings.problems and not 2 <= len(roster) <= limits.ROSTER:
        fix = f"List from 2 to {limits.ROSTER:,}, one on each line."
        findings.refuse(path, f"It lists {counted(len(roster), 'player')}.", fix)
    findings.stop_if_refused()
    return Roster(roster)


def warn_of_namesakes(roster: Roster, path: Path, findings: Findings) -> None:
    for name, wall in roster.on_the_wall.items():
        if wall != roster[name].shown:
            cause = f'{name} shares their name for the wall, and is "{wall}" on the wall.'
            findings.warn(path, cause, "Add an initial to tell them apart.")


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


def settled(heading: Heading) -> Heading:
    """Some headings take their meaning from the others."""
    columns, tab = heading.columns, heading.tab
    if columns.keys() & {"player", "first", "team"} == {"team"}:  # teams play as one
        columns["player"] = columns.pop("team")
    if "first" in columns:
        if "family name" in tab.cell(heading.row, columns.get("club", -1)).lower():
            columns["last"] = columns.pop("club")
        elif fold(tab.cell(heading.row, columns.get("player", -1))) == "nom":
            columns["last"] = columns.pop("player")
    return heading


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
        raise refusal(tab.label, *UNCLEAR_COLUMNS)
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
