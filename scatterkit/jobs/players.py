"""Late arrivals, no-shows, leavers, swaps and renames."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.event.folder import PLAYERS_FILE, Event
from scatterkit.event.roster import roster_with
from scatterkit.event.seats import Seating, Seats
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.game.scores import Scores
from scatterkit.game.tables import natural
from scatterkit.jobs.changing import Changed, changing, commit, seating_file, tell_moves
from scatterkit.jobs.load import Inputs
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
    with changing(folder) as inputs:
        event, name = inputs.event, _tidy(name)
        start = round_ or _first_with_room(inputs)
        known = next((p for p in event.roster.values() if p.is_called(name)), None)
        if known and name_key(known.name) != name_key(name) and known.plays(start):
            event, known = _without_the_name(inputs, known, name, findings), None
        rounds = [
            r for r in _heats(inputs, start, round_) if not (known and event.table_of(r, name))
        ]
        final = [event.final] if known and _has_earned_the_final(inputs, known.name, start) else []
        if known and not rounds and not final and known.plays(start):
            fix = "If this is somebody else, add an initial to the name."
            raise refusal(known.name, "They are already playing.", fix)
        if not rounds and not final:
            findings.note("No round is left for them. They will have a seat in any that is added.")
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
        for label in [*rounds, *final]:
            seating[label] = _mend(inputs, seating, label, [player.name], findings)
        drafts = _roster_file(event, player) | seating_file(
            event, seating, Roster([player, *event.roster.values()])
        )
        return commit(
            inputs, f"{player.name} plays from round {start}", drafts, findings, force=True
        )


def _without_the_name(inputs: Inputs, holder: Player, name: str, findings: Findings) -> Event:
    """The event once a player has given up an earlier name, which a newcomer has."""
    event, key = inputs.event, name_key(name)
    typed = [
        e.player_place
        for b in inputs.files.sheets.books
        for e in b.entries
        if name_key(e.player) == key and e.written
    ]
    typed += [r.place for r in inputs.files.as_written if name_key(r.where.player) == key]
    if typed:
        cause = f"{name} still stands for {holder.name} here, and two people are never merged."
        raise refusal(typed[0], cause, f"Write {holder.name} there first, or add an initial.")
    cause = f"a pad that was printed for {holder.name} under this name now counts as theirs."
    findings.warn(name, cause, "Take any such pad back, and print the changed pages.")
    holder = replace(holder, earlier=tuple(n for n in holder.earlier if name_key(n) != key))
    return replace(event, files={**event.files, **_roster_file(event, holder)})


def _first_with_room(inputs: Inputs) -> int:
    closed = [
        int(label) + 1 for label in inputs.event.seating if inputs.event.stages.is_closed(label)
    ]
    return max([inputs.next_round, *closed])


def _has_earned_the_final(inputs: Inputs, player: str, start: int) -> bool:
    """A finalist who left and is back in time takes their seat again."""
    event = inputs.event
    seated = [p for players in event.seating.get(event.final, {}).values() for p in players]
    if not seated or player in seated or event.final in inputs.begun or start > int(event.final):
        return False
    seats = event.stages.final_seats or event.table_size
    ranks = {row.player: row.rank for row in Scores(inputs.contest).standings}
    ahead = [
        p
        for p in event.roster.playing(int(event.final))
        if ranks.get(p, inf) < ranks.get(player, inf)
    ]
    return player in ranks and len(seated) < seats and len(ahead) < seats


def drop_player(
    folder: Path,
    name: str,
    round_: int | None,
    only: bool,
    findings: Findings,
) -> Changed:
    with changing(folder) as inputs:
        event = inputs.event
        player, start = event.roster[event.roster.pick(name)], round_ or inputs.next_round
        if only or (round_ and str(round_ - 1) not in event.seating):
            event.check_round(str(start))
        rounds = [r for r in event.seating if int(r) == start or (int(r) > start and not only)]
        rounds = [label for label in rounds if event.table_of(label, player.name)]
        if not rounds and (not player.plays(start) or only):
            cause = f"They have no seat {'in' if only else 'from'} round {start}."
            raise refusal(player.name, cause, "Check the name and the round.")
        seating = dict(event.seating)
        for label in rounds:
            seating[label] = {
                t: [p for p in ps if p != player.name] for t, ps in seating[label].items()
            }
            seating[label] = _mend(inputs, seating, label, [], findings)
        if event.final in rounds:
            again = Remedy(
                Action.FINAL,
                "To give it to the next player",
                top=event.stages.final_seats or event.table_size,
            )
            findings.warn("The final", f"{player.name}'s seat is empty.", "", again)
        before = str(start - 1)
        if (
            event.table_of(before, player.name)
            and before in inputs.begun
            and (before, player.name) not in inputs.pads_in
        ):
            too = Remedy(Action.DROP, "If they did not play it", player.name, round=before)
            findings.warn(
                player.name, f"they keep their seat in round {before}, with nothing in.", "", too
            )
        if only:
            player, what = replace(player, away=player.away | {start}), f"sits out round {start}"
        else:
            player = replace(player, left=min(start, player.left or start))
            what = f"leaves before round {start}"
        drafts = _roster_file(event, player) | seating_file(event, seating)
        return commit(inputs, f"{player.name} {what}", drafts, findings, force=True)


def swap_players(
    folder: Path, first: str, second: str, round_: int, findings: Findings, *, force: bool = False
) -> Changed:
    with changing(folder) as inputs:
        event, label = inputs.event, str(round_)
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
        tell_moves(label, event.seating[label], seats, findings)
        drafts = seating_file(event, event.seating | {label: seats})
        return commit(inputs, what, drafts, findings, force=force)


def rename_player(
    folder: Path, old: str, new: str, findings: Findings, *, shown: str = ""
) -> Changed:
    """Either name may be the one in players.csv, since that may have been corrected by hand."""
    with changing(folder) as inputs:
        event, new = inputs.event, _tidy(new)
        seated = [p for seats in event.seating.values() for ps in seats.values() for p in ps]
        names = dict.fromkeys([*event.roster, *seated, *(player for _, player in inputs.pads_in)])
        old = event.roster.pick(old, names)
        holder = next((p.name for p in event.roster.values() if p.is_called(new)), new)
        answered = [{label for label, who in inputs.pads_in if who == p} for p in (old, holder)]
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
            findings.note(f'The wall still shows "{player.shown}", their name for the wall.')
        roster = Roster([*(p for p in event.roster.values() if p is not player), renamed])
        seating = {
            label: {t: [roster.name_of(p) for p in players] for t, players in tables.items()}
            for label, tables in event.seating.items()
        }
        drafts = _roster_file(event, renamed, player.name) | seating_file(event, seating, roster)
        return commit(inputs, f"{old} is now called {new}", drafts, findings, force=True)


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= limits.TEXT_LENGTH or not name.isprintable() or is_ditto(name):
        raise refusal(f'"{name[:40]}"', "This cannot be a name.", "Type the player's name.")
    return name


def _roster_file(event: Event, player: Player, instead_of: str = "") -> dict[str, bytes]:
    return {PLAYERS_FILE: roster_with(player, instead_of or player.name, *event.file(PLAYERS_FILE))}


def _heats(inputs: Inputs, start: int, named: int | None) -> list[str]:
    event = inputs.event
    if named:
        event.check_round(str(named))
    return [label for label in event.seating if int(label) >= start and label != event.final]


def _mend(
    inputs: Inputs, seating: Seating, label: str, arrivals: list[str], findings: Findings
) -> Seats:
    event, seats = inputs.event, seating[label]
    if sum(map(len, seats.values())) + len(arrivals) < (1 if label == event.final else 2):
        cause = f"Round {label} would have fewer than two players."
        raise refusal(event.title, cause, "Add a player first, or seat the round again.")
    if label in inputs.begun or label == event.final:  # the others have played where they sat
        after = {table: list(players) for table, players in seats.items() if players}
        waiting = [t for t in after if all((label, p) not in inputs.pads_in for p in after[t])]
        for player in arrivals:
            table = inputs.pads_in.get((label, player)) or min(
                waiting or after, key=lambda t: len(after[t])
            )
            after.setdefault(table, []).append(player)
    else:
        played, clubs = inputs.as_played, event.roster.clubs
        others = [
            set(ps)
            for r in seating
            if r != label
            for ps in (played if r in inputs.begun else seating)[r].values()
        ]

        def cost(player: str, table: Sequence[str]) -> int:
            rematches = sum(len(met.intersection(table)) for met in others if player in met)
            return 10 * rematches + sum(clubs.get(p, 0) == clubs.get(player) for p in table)

        after = mended(seats, arrivals, event.table_size, cost)
    after = {table: after[table] for table in sorted(after, key=natural)}
    tell_moves(label, seats, after, findings)
    for table in (
        table
        for table in after
        if len(after[table]) > max(event.table_size, len(seats.get(table, ())))
    ):
        findings.note(f"Round {label}: table {table} needs {len(after[table])} chairs.")
    return after
