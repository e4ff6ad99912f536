"""Sheets against the roster, the seating and the cards that were drawn."""

from collections.abc import Collection, Sequence

from scatterkit.base.problems import Findings, did_you_mean, listed
from scatterkit.event.folder import PLAYERS_FILE, SEATING_FILE, Event
from scatterkit.game.tables import Column, Table


def check_against_event(tables: Sequence[Table], event: Event, findings: Findings) -> None:
    """Also seats anyone whose pad is still to be typed, and unseats leavers with no answers."""
    present = {(table.round, player) for table in tables for player in table.players}
    for table in tables:
        where = f"Round {table.round}, table {table.name}"
        seating = event.seating.get(table.round, {})
        seats = {player: name for name, players in seating.items() for player in players}
        if not seating:
            findings.warn(where, f"the event has no round {table.round}.")
        strangers = False
        for player in list(table.players):
            absent = not any(any(turn.columns[player].texts) for turn in table.turns)
            if absent and (player not in event.roster or (seating and player not in seats)):
                _unseat(table, player)
                findings.note(
                    f"{where}: left out {player}, who has no answers and no longer a seat."
                )
            elif player not in event.roster and player not in seats:
                strangers = True
                hint = did_you_mean(player, event.roster, "Add them, or correct the name.")
                findings.warn(where, f'"{player}" is not in {PLAYERS_FILE}. {hint}')
            elif seating and seats.get(player) != table.name:
                seat = f"at table {seats[player]}" if player in seats else "nowhere"
                findings.warn(
                    where,
                    f"{player} played here, but {SEATING_FILE} has them {seat}. The sheet counts.",
                )
        for player in seating.get(table.name, ()):
            if player in event.roster and (table.round, player) not in present:
                if strangers:
                    findings.warn(where, f"{player} has a seat here but is not in the sheet.")
                else:
                    _seat(table, player)


def _unseat(table: Table, player: str) -> None:
    table.players.remove(player)
    for turn in table.turns:
        del turn.columns[player]


def _seat(table: Table, player: str) -> None:
    table.players.append(player)
    for turn in table.turns:
        turn.columns[player] = Column.empty(len(turn.card.letters))


def missing_tables(tables: Sequence[Table], event: Event, rounds: Collection[str]) -> list[str]:
    """A sentence for each of these rounds in which a seated table has no answers."""
    typed = {(table.round, table.name.casefold()) for table in tables}
    missing = {
        label: [name for name in seating if (label, name.casefold()) not in typed]
        for label, seating in event.seating.items()
        if label in rounds
    }
    return [
        f"Round {label} is still missing {listed([f'table {name}' for name in names], most=20)}."
        for label, names in missing.items()
        if names
    ]
