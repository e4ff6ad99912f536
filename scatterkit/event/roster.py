"""The list of players."""

import re
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, refusal
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.tabular.cells import Tab, is_number
from scatterkit.tabular.headings import Heading, find_heading, names_of
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.writing import csv_bytes

_NAMES = names_of("player", "first", "last", "club")
_TITLE = re.compile(
    r"(?i)\b(players|names|pupils|students|roster|entrants|entries|class|year|sign.?ups?)\b"
)


def read_roster(path: Path, findings: Findings) -> Roster:
    tabs = [tab for tab in load_tabs(path, findings) if tab.lines]
    own = findings.apart()
    headings = (
        find_heading(tab, _NAMES, lambda found: bool(found & {"player", "first"}), own)
        for tab in tabs
    )
    heading = next(filter(None, headings), None) or _without_heading(path, tabs, own)
    if (
        "first" in heading.columns
        and "family name" in heading.tab.cell(heading.row, heading.columns.get("club", -1)).lower()
    ):
        heading.columns["last"] = heading.columns.pop("club")
    roster: list[Player] = []
    places: dict[str, str] = {}
    for row, record in heading.records(own):
        first = "first" if record.get("first") else "player"
        name = " ".join(f"{record.get(first, '')} {record.get('last', '')}".split())
        place = heading.place(row, first)
        if not name or len(name) > limits.TEXT_LENGTH:
            own.refuse(
                place,
                f"The name is {'far too long' if name else 'missing'}.",
                "Type the player's name.",
            )
        elif name_key(name) in places:
            cause = f"{name} is listed twice (also {places[name_key(name)]})."
            own.refuse(place, cause, "Remove one, or add an initial if these are two people.")
        else:
            roster.append(Player(name, club=record.get("club", "")))
            places[name_key(name)] = place
    if not own.problems and not 2 <= len(roster) <= limits.ROSTER:
        own.refuse(
            path,
            f"It lists {len(roster):,} players.",
            f"List from 2 to {limits.ROSTER:,}, one in each row.",
        )
    own.stop_if_refused()
    for tab in tabs:
        if tab is not heading.tab:
            findings.note(f"Skipped {tab.label}: the players were read from {heading.tab.label}.")
    return Roster(roster)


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


def roster_csv(roster: Roster) -> bytes:
    return csv_bytes([("player", "club"), *((p.name, p.club) for p in roster.values())])
