"""seating.csv: who sits at which table in each round."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.game.players import Roster, name_key
from scatterkit.game.tables import natural
from scatterkit.tabular.headings import Heading
from scatterkit.tabular.labels import tidy_label
from scatterkit.tabular.register import Register, heading_of, new_register

Seats = dict[str, list[str]]  # the players by table
Seating = dict[str, Seats]  # by round

_COLUMNS = ("round", "table", "player")


def _heading(path: Path, findings: Findings, data: bytes | None) -> Heading:
    return heading_of(path, data, _COLUMNS, set(_COLUMNS), findings)


def read_seating(path: Path, roster: Roster, findings: Findings, data: bytes | None) -> Seating:
    heading = _heading(path, findings, data)
    spellings: dict[str, str] = {}
    seating: Seating = {}
    places: dict[tuple[str, str], str] = {}
    above = dict.fromkeys(_COLUMNS, "")
    for row, record in heading.records(findings):
        above |= {name: tidy_label(name, record[name]) for name in _COLUMNS[:2] if record[name]}
        player = roster.name_of(record["player"])
        key, place = name_key(player), heading.place(row, "player")
        if not (key and above["round"].isdecimal() and above["table"]):
            findings.refuse(
                place,
                "This seat needs a round number, a table and a player.",
                "Fill them in, or delete the row.",
            )
        elif places.setdefault((above["round"], key), place) != place:
            cause = (
                f"{record['player']} has two seats in round {above['round']} "
                f"(also {places[above['round'], key]})."
            )
            findings.refuse(place, cause, "Remove one.")
        else:
            player = spellings.setdefault(key, player)
            seating.setdefault(above["round"], {}).setdefault(above["table"], []).append(player)
    return {
        round_: {table: seating[round_][table] for table in sorted(seating[round_], key=natural)}
        for round_ in sorted(seating, key=natural)
    }


def numbered(tables: Iterable[Sequence[str]]) -> Seats:
    return {str(number): sorted(players, key=name_key) for number, players in enumerate(tables, 1)}


def seating_csv(seating: Seating, path: Path, roster: Roster, data: bytes | None = None) -> bytes:
    """What the organiser added to a player's row of the file moves with that player."""
    register = Register(_heading(path, Findings(), data)) if data else new_register(_COLUMNS)
    rows, round_ = {}, ""
    for row in register.rows:
        round_ = tidy_label("round", register.get(row, "round")) or round_
        rows[round_, name_key(roster.name_of(register.get(row, "player")))] = row
    register.rows = [
        register.put(rows.get((r, name_key(p)), {}), {"round": r, "table": table, "player": p})
        for r, seats in seating.items()
        for table, players in seats.items()
        for p in players
    ] + [row for (_, player), row in rows.items() if not player]
    return register.as_csv()
