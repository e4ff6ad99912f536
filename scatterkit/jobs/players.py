"""Late arrivals, no-shows, leavers, swaps and renames."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, listed, refusal
from scatterkit.event.folder import PLAYERS_FILE, Event
from scatterkit.event.roster import roster_with
from scatterkit.event.seats import Seating, Seats
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.game.tables import natural
from scatterkit.jobs.changing import Changed, Evening, changing, commit
from scatterkit.seating.mending import mended
from scatterkit.sheets.checks import similar_names
from scatterkit.tabular.headings import is_ditto


def add_player(
    folder: Path,
    name: str,
    round_: int | None,
    findings: Findings,
    *,
    team: str = "",
    shown: str = "",
) -> Changed:
    with changing(folder) as evening:
        event, name = evening.event, _tidy(name)
        start = round_ or evening.next_round
        known = event.roster.get(event.roster.name_of(name))
        rounds = [r for r in _heats(evening, start, round_) if not event.table_of(r, name)]
        if known and not rounds and known.plays(start):
            fix = "If this is somebody else, add an initial to the name."
            raise refusal(known.name, "They are already playing.", fix)
        for pair in () if known else similar_names([name, *event.roster]):
            if name in pair:
                cause = f"{pair[pair[0] == name]} is also playing."
                findings.warn(name, cause, "If they are one person, undo this.")
        player = known or Player(name, left=1)
        away = frozenset(n for n in range(1, start) if not player.plays(n))
        player = replace(
            player, away=away, left=0, team=team or player.team, shown=shown or player.shown
        )
        seating = dict(event.seating)
        for label in rounds:
            seating[label] = _mend(evening, seating, label, [player.name], findings)
        what = f"{player.name} plays from round {start}"
        return commit(
            evening, what, _roster_file(event, player) | evening.seating_file(seating), findings
        )


def drop_player(
    folder: Path, name: str, round_: int | None, only: bool, findings: Findings
) -> Changed:
    with changing(folder) as evening:
        event = evening.event
        player, start = event.roster[event.roster.pick(name)], round_ or evening.next_round
        if round_ or only:
            event.check_round(str(start))
        rounds = [r for r in event.seating if int(r) == start or (int(r) > start and not only)]
        rounds = [label for label in rounds if event.table_of(label, player.name)]
        if not rounds and (not player.plays(start) or only):
            cause = f"They have no seat {'in' if only else 'from'} round {start}."
            raise refusal(player.name, cause, "See who plays with `scatterkit status`.")
        seating = dict(event.seating)
        for label in rounds:
            seating[label] = {
                t: [p for p in ps if p != player.name] for t, ps in seating[label].items()
            }
            seating[label] = _mend(evening, seating, label, [], findings)
        if event.final in rounds:
            findings.note("To give their place in the final to the next player, seat it again.")
        if only:
            player, what = replace(player, away=player.away | {start}), f"sits out round {start}"
        else:
            player, what = (
                replace(player, left=min(start, player.left or start)),
                f"leaves before round {start}",
            )
        drafts = _roster_file(event, player) | evening.seating_file(seating)
        return commit(evening, f"{player.name} {what}", drafts, findings)


def swap_players(folder: Path, first: str, second: str, round_: int, findings: Findings) -> Changed:
    with changing(folder) as evening:
        event, label = evening.event, str(round_)
        event.check_round(label)
        one, other = event.roster.pick(first), event.roster.pick(second)
        tables = [event.table_of(label, player) for player in (one, other)]
        if tables[0] == tables[1] or not (all(tables) or label == event.final):
            cause = f"They are not at two different tables in round {label}."
            raise refusal(f"{one} and {other}", cause, "Check the round and the names.")
        swapped = {one: other, other: one}
        seats = {
            t: [swapped.get(p, p) for p in players] for t, players in event.seating[label].items()
        }
        what = f"{one} and {other} swap seats in round {label}"
        _tell_moves(label, event.seating[label], seats, findings)
        return commit(evening, what, evening.seating_file(event.seating | {label: seats}), findings)


def rename_player(
    folder: Path, old: str, new: str, findings: Findings, *, shown: str = ""
) -> Changed:
    """Either name may be the one in players.csv, since that may have been corrected by hand."""
    with changing(folder) as evening:
        event, new = evening.event, _tidy(new)
        seated = [p for seats in event.seating.values() for ps in seats.values() for p in ps]
        names = dict.fromkeys(
            [*event.roster, *seated, *(entry.player for entry in evening.written)]
        )
        old, holder = event.roster.pick(old, names), event.roster.name_of(new)
        answered = [{e.round for e in evening.written if e.player == p} for p in (old, holder)]
        if (
            holder != old
            and holder in event.roster
            and (old in event.roster or answered[0] & answered[1])
        ):
            cause = f"{holder} is another player, and two people are never merged."
            raise refusal(new, cause, "Add an initial to the name.")
        if "|" in old or old == new:
            cause = (
                "That is their name already."
                if old == new
                else "A name with | in it cannot be kept."
            )
            raise refusal(old, cause, "Check both names.")
        player = event.roster.get(old) or event.roster.get(holder) or Player(new)
        earlier = dict.fromkeys(n for n in (*player.earlier, old) if name_key(n) != name_key(new))
        renamed = replace(player, name=new, earlier=tuple(earlier), shown=shown or player.shown)
        if player.shown and not shown:
            findings.note(
                f'The wall still shows "{player.shown}", their `display` in {PLAYERS_FILE}.'
            )
        roster = Roster([*(p for p in event.roster.values() if p is not player), renamed])
        seating = {
            label: {t: [roster.name_of(p) for p in players] for t, players in tables.items()}
            for label, tables in event.seating.items()
        }
        drafts = _roster_file(event, renamed, player.name) | evening.seating_file(seating, roster)
        return commit(evening, f"{old} is now called {new}", drafts, findings)


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= limits.TEXT_LENGTH or not name.isprintable() or is_ditto(name):
        raise refusal(f'"{name[:40]}"', "This cannot be a name.", "Type the player's name.")
    return name


def _roster_file(event: Event, player: Player, instead_of: str = "") -> dict[str, bytes]:
    return {PLAYERS_FILE: roster_with(player, instead_of or player.name, *event.file(PLAYERS_FILE))}


def _heats(evening: Evening, start: int, named: int | None) -> list[str]:
    event = evening.event
    if named:
        event.check_round(str(named))
    return [label for label in event.seating if int(label) >= start and label != event.final]


def _mend(
    evening: Evening, seating: Seating, label: str, arrivals: list[str], findings: Findings
) -> Seats:
    event, seats = evening.event, seating[label]
    if sum(map(len, seats.values())) + len(arrivals) < 2:
        cause = f"Round {label} would have fewer than two players."
        raise refusal(event.title, cause, "Add a player first, or seat the round again.")
    if label in evening.begun or label == event.final:  # the others have played where they sat
        after = {table: list(players) for table, players in seats.items() if players}
        waiting = [t for t in after if all((label, p) not in evening.pads_begun for p in after[t])]
        for player in arrivals:
            typed = [e.table for e in evening.written if (e.round, e.player) == (label, player)]
            table = typed[0] if typed else min(waiting or after, key=lambda t: len(after[t]))
            after.setdefault(table, []).append(player)
    else:
        played, clubs = evening.as_played(), event.roster.clubs
        others = [
            set(ps)
            for r in seating
            if r != label
            for ps in (played if r in evening.begun else seating)[r].values()
        ]

        def cost(player: str, table: Sequence[str]) -> int:
            rematches = sum(len(met.intersection(table)) for met in others if player in met)
            return 10 * rematches + sum(clubs.get(p, 0) == clubs.get(player) for p in table)

        after = mended(seats, arrivals, event.table_size, cost)
    after = {table: after[table] for table in sorted(after, key=natural)}
    _tell_moves(label, seats, after, findings)
    for table in (
        table
        for table in after
        if len(after[table]) > max(event.table_size, len(seats.get(table, ())))
    ):
        findings.note(f"Round {label}: table {table} needs {len(after[table])} chairs.")
    return after


def _tell_moves(label: str, before: Seats, after: Seats, findings: Findings) -> None:
    was = {player: table for table, players in before.items() for player in players}
    moves = [
        f"{player} moves from table {was[player]} to table {table}"
        if player in was
        else f"{player} sits at table {table}"
        for table, players in after.items()
        for player in players
        if was.get(player) != table
    ]
    findings.note(f"Round {label}: {listed(moves, most=50) or 'nobody moves'}.")
