"""The list of players."""

import re
from collections.abc import Mapping
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, listed, refusal
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.tabular.cells import Tab, is_number
from scatterkit.tabular.headings import Heading, find_heading, heading_key, names_of
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.register import Register, new_register
from scatterkit.words.text import fold

_NAMES = names_of("player", "first", "last", "club", "team", "display", "earlier", "away")
_HEADINGS = {"earlier": "earlier names", "away": "rounds away"}
_TITLE = re.compile(
    r"(?i)\b(players|names|pupils|students|roster|entrants|entries|class|year|sign.?ups?)\b"
)


def read_roster(path: Path, findings: Findings, data: bytes | None = None) -> Roster:
    own = findings.apart()
    heading = _heading(path, own, data)
    roster: list[Player] = []
    places: dict[str, str] = {}
    for row, record in heading.records(own):
        name, place = (
            _name_in(record),
            heading.place(row, "first" if record.get("first") else "player"),
        )
        earlier = tuple(filter(None, map(str.strip, record.get("earlier", "").split("|"))))
        if not name or len(name) > limits.TEXT_LENGTH:
            cause = f"The name is {'far too long' if name else 'missing'}."
            own.refuse(place, cause, "Type the player's name.")
        elif twice := next((n for n in (name, *earlier) if name_key(n) in places), ""):
            cause = f"{twice} is listed twice (also {places[name_key(twice)]})."
            own.refuse(place, cause, "Remove one, or add an initial if these are two people.")
        else:
            shown, team, club = (record.get(column, "") for column in ("display", "team", "club"))
            away, left = _absences(record.get("away", ""), heading.place(row, "away"), own)
            roster.append(Player(name, earlier, shown, team, club, away, left))
            places |= dict.fromkeys(map(name_key, (name, *earlier)), place)
    if not own.problems and not 2 <= len(roster) <= limits.ROSTER:
        fix = f"List from 2 to {limits.ROSTER:,}, one in each row."
        own.refuse(path, f"It lists {len(roster):,} players.", fix)
    own.stop_if_refused()
    players = Roster(roster)
    for name, wall in players.on_the_wall.items() if data is None else ():
        if wall != players[name].shown:
            cause = f'{name} shares a `display` name, and is "{wall}" on the wall.'
            findings.warn(path, cause, "Add an initial to tell them apart.")
    return players


def _heading(path: Path, findings: Findings, data: bytes | None) -> Heading:
    tabs = [tab for tab in load_tabs(path, findings, data) if tab.lines]
    named = {"player", "first", "team"}
    headings = (
        find_heading(tab, _NAMES, lambda found: bool(found & named), findings) for tab in tabs
    )
    heading = next(filter(None, headings), None) or _without_heading(path, tabs, findings)
    columns, tab = heading.columns, heading.tab
    if columns.keys() & named == {"team"}:  # teams play as one
        columns["player"] = columns.pop("team")
    if "first" in columns:
        if "family name" in tab.cell(heading.row, columns.get("club", -1)).lower():
            columns["last"] = columns.pop("club")
        elif fold(tab.cell(heading.row, columns.get("player", -1))) == "nom":
            columns["last"] = columns.pop("player")
    for other in (other for other in tabs if other is not tab):
        findings.note(f"Skipped {other.label}: the players were read from {tab.label}.")
    if data is None and heading.row >= 0:
        unread = [f'"{text}"' for at, text in tab.filled(heading.row) if at not in columns.values()]
        if unread:
            findings.note(
                f"Left out {listed(unread)} of {tab.label}: scatterkit has no use for that."
            )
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
    if tab.delimiter and path.suffix.lower() == ".txt":
        tab.rows = [[", ".join(filter(None, row))] for row in tab.rows]
    columns = {
        column for row in tab.lines for column, text in tab.filled(row) if not is_number(text)
    }
    if len(columns) != 1:
        fix = (
            "Add a heading row, with `name` over the names and, if you like, `club` over the clubs."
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
    away = [f"round {n}" for n in sorted(player.away)] + [f"from round {player.left}"] * bool(
        player.left
    )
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
    heading.tab.delimiter = heading.tab.delimiter or "," * (not heading.tab.name)
    register, record = Register(heading, _HEADINGS), _record(player)
    if (
        heading_key(heading.tab.cell(heading.row, heading.columns.get("player", -1)))
        not in (_NAMES["player"] + [f"{name}s" for name in _NAMES["player"]])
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


def rename_command(old: str, new: str) -> str:
    return f'scatterkit player rename "{old}" "{new}"'
