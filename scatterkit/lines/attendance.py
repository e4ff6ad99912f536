"""Sheets against the roster, the seating and the cards that were drawn."""

from collections.abc import Collection, Iterator, Sequence

from scatterkit.base.problems import Findings, did_you_mean
from scatterkit.base.translation import counting, listing, phrase
from scatterkit.event.folder import PLAYERS_FILE, SEATING_FILE, Event
from scatterkit.event.roster import rename_command
from scatterkit.game.tables import Table, table_notice
from scatterkit.lines.merge import ByTable
from scatterkit.sheets.entries import Entry


def attendance(
    tables: ByTable, event: Event | None, findings: Findings
) -> dict[tuple[str, str], list[str]]:
    """Who played at each table. The sheets count; the seating adds pads still to be typed."""
    named = {game: list(dict.fromkeys(e.player for e in found)) for game, found in tables.items()}
    if not event:
        return named
    present = {(round_, player) for (round_, _), players in named.items() for player in players}
    return {
        game: list(_at_table(found, present, event, findings)) for game, found in tables.items()
    }


def _at_table(
    entries: list[Entry], present: set[tuple[str, str]], event: Event, findings: Findings
) -> Iterator[str]:
    round_, table = entries[0].round, entries[0].table
    seats, strangers = event.seating.get(round_, {}), False
    answered = {entry.player for entry in entries if entry.written}

    def warn(cause: str, fix: str = "") -> None:
        findings.warnings.append(table_notice(round_, table, cause, fix))

    if not seats:
        warn(f"the event has no round {round_}.")
    for player in dict.fromkeys(entry.player for entry in entries):
        seat = event.table_of(round_, player)
        if player not in answered and (player not in event.roster or (seats and not seat)):
            left = f"left out {player}, who has no answers and no longer a seat"
            findings.note(f"Round {round_}, table {table}: {left}.")
            continue
        if player not in event.roster and not seat:
            strangers = True
            absent = [p for p in seats.get(table, ()) if (round_, p) not in present]
            shown = [name for name, wall in event.roster.on_the_wall.items() if wall == player]
            hint = did_you_mean((*shown, player)[0], event.roster, "Add them, or correct the name.")
            if len(absent) == 1:
                hint += f" If {absent[0]} is the same player: {rename_command(player, absent[0])}"
            warn(f'"{player}" is not in {PLAYERS_FILE}.', hint)
        elif seats and seat != table:
            where = f"at table {seat}" if seat else "nowhere"
            warn(f"{player} played here, but {SEATING_FILE} has them {where}. The sheet counts.")
        yield player
    for player in seats.get(table, ()):
        if player in event.roster and (round_, player) not in present:
            if strangers:
                warn(f"{player} has a seat here but is not in the sheet.")
            else:
                yield player


def missing_tables(tables: Sequence[Table], event: Event, rounds: Collection[str]) -> list[str]:
    """A sentence for each of these rounds in which a seated table has no answers."""
    typed = {(table.round, table.name.casefold()) for table in tables}
    missing = {
        label: [name for name in seating if (label, name.casefold()) not in typed]
        for label, seating in event.seating.items()
        if label in rounds
    }
    return [
        counting(
            "Round {number} is still missing {tables}.",
            "Round {number} is still missing {tables}.",
            len(names),
            number=label,
            tables=listing([phrase("table {number}", number=name) for name in names], most=20),
        )
        for label, names in missing.items()
        if names
    ]
