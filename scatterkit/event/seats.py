"""seating.csv: who sits at which table in each round."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from scatterkit.base.problems import Findings, refusal
from scatterkit.game.tables import name_key, natural
from scatterkit.tabular.headings import PLACE_NAMES, find_heading
from scatterkit.tabular.labels import tidy_label
from scatterkit.tabular.load import load_tabs
from scatterkit.tabular.writing import csv_bytes

Tables = dict[str, list[str]]
Seating = dict[str, Tables]  # by round

_COLUMNS = ("round", "table", "player")


def read_seating(path: Path, roster: Iterable[str], findings: Findings) -> Seating:
    heading = find_heading(load_tabs(path)[0], PLACE_NAMES, set(_COLUMNS).issubset, findings)
    if not heading:
        raise refusal(path, "The heading is missing.", "Start the file with round,table,player.")
    spellings = {name_key(name): name for name in roster}
    seating: Seating = {}
    places: dict[tuple[str, str], str] = {}
    above = dict.fromkeys(_COLUMNS, "")
    for row, record in heading.records(findings):
        above |= {name: tidy_label(name, record[name]) for name in _COLUMNS[:2] if record[name]}
        key, place = name_key(record["player"]), heading.place(row, "player")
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
            player = spellings.setdefault(key, record["player"])
            seating.setdefault(above["round"], {}).setdefault(above["table"], []).append(player)
    return {
        round_: {table: seating[round_][table] for table in sorted(seating[round_], key=natural)}
        for round_ in sorted(seating, key=natural)
    }


def numbered(tables: Iterable[Sequence[str]]) -> Tables:
    return {str(number): sorted(players, key=name_key) for number, players in enumerate(tables, 1)}


def seating_csv(seating: Seating) -> bytes:
    seats = [
        (r, t, player)
        for r, tables in seating.items()
        for t, players in tables.items()
        for player in players
    ]
    return csv_bytes([_COLUMNS, *seats])
