"""Who has lines, against the roster and the seating."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from scatterkit.base.problems import Findings, did_you_mean
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import counting, listing, phrase
from scatterkit.event.folder import PLAYERS_FILE, SEATING_FILE, Event
from scatterkit.game.players import name_key
from scatterkit.game.tables import Table, table_notice


def attendance(
    where: tuple[str, str],
    named: Iterable[str],
    answered: Mapping[tuple[str, str], str],
    shown_blank: Collection[str],
    event: Event,
    findings: Findings,
) -> tuple[list[str], list[str]]:
    """Who played at a table, and who of those seated there has nothing in yet.

    The lines count; the seating adds pads that are still to come. `answered` has the table of each
    round and name key that has lines.
    """
    round_, table = where
    here = [player for player in named if answered.get((round_, name_key(player)), table) == table]
    if not event.planned:
        return here, []
    seats = event.seating.get(round_, {})
    absent = [p for p in seats.get(table, ()) if (round_, name_key(p)) not in answered]
    absent = [p for p in absent if p in event.roster and name_key(p) not in shown_blank]
    players, strangers = [], False

    def warn(cause: str, fix: str = "", remedy: Remedy | None = None) -> None:
        findings.warnings.append(table_notice(round_, table, cause, fix, remedy))

    if not seats:
        warn(f"the event has no round {round_}.")
    for player in here:
        seat = event.table_of(round_, player)
        if (
            (round_, name_key(player)) not in answered
            and seats
            and (seat != table or player not in event.roster)
        ):
            if not seat:
                left = f"left out {player}, who has no answers and no longer a seat"
                findings.note(f"Round {round_}, table {table}: {left}.")
            continue
        if player not in event.roster and not seat:
            strangers = True
            shown = [name for name, wall in event.roster.on_the_wall.items() if wall == player]
            hint = did_you_mean((*shown, player)[0], event.roster, "Add them, or correct the name.")
            same = [Remedy(Action.RENAME, f"If {p} is the same player", player, p) for p in absent]
            warn(f'"{player}" is not in {PLAYERS_FILE}.', hint, same[0] if len(same) == 1 else None)
        elif seats and seat != table:
            at = f"at table {seat}" if seat else "nowhere"
            warn(
                f"{player} played here, but {SEATING_FILE} has them {at}. Their answers count here."
            )
        players.append(player)
    for player in (player for player in absent if player not in players):
        if strangers:
            warn(f"{player} has a seat here but is not in the sheet.")
        else:
            players.append(player)
    # In the order of the seats, so that nobody moves as the pads come in.
    order = {player: at for at, player in enumerate(seats.get(table, ()))}
    players.sort(key=lambda player: order.get(player, len(order)))
    return players, [] if event.stages.is_closed(round_) else absent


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
