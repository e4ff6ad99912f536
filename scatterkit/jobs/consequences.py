"""What a change would do to games that have lines. None of that happens in silence."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from scatterkit.base.problems import Findings, InputError, Problem
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import listing
from scatterkit.event.folder import Event
from scatterkit.game.games import Game
from scatterkit.game.players import name_key
from scatterkit.game.scores import Scores
from scatterkit.jobs.load import Inputs, load_inputs
from scatterkit.jobs.request import Request
from scatterkit.lines.slips.suspicion import first_place


def check_change(
    inputs: Inputs, new: Event, rounds: Collection[str], findings: Findings, *, force: bool
) -> None:
    """`rounds` are those whose seats or cards it changes."""
    if inputs.begun.isdisjoint(rounds):
        return
    if problems := _contradictions(inputs, new):
        raise InputError(*problems)
    after = load_inputs(Request(event=new.folder), Findings(), may_be_empty=True, event=new)
    for label, said in changed_results(inputs, after).items():
        if new.stages.is_closed(label):
            cause = f"It is closed, and this would change its results. {said}"
            again = Remedy(Action.OPEN, "If it must change, open it first", round=label)
            problems.append(Problem(f"Round {label}", cause, "", again))
        elif force:
            findings.note(f"Round {label}: {said}")
        else:
            go_on = Remedy(Action.FORCE, "If that is what happened")
            problems.append(Problem(f"Round {label}", f"This changes results. {said}", "", go_on))
    if problems:
        raise InputError(*problems)


def _contradictions(inputs: Inputs, new: Event) -> list[Problem]:
    """Lines that would be left with no seat or no card. A sheet's are moved only by its typist."""
    old, found = inputs.event, defaultdict(list)
    for entry in (e for own in inputs.files.tables.entries.values() for e in own if e.written):
        before, after = (event.table_of(entry.round, entry.player) for event in (old, new))
        if before != after and name_key(after) != name_key(entry.table):
            found[entry.round, entry.table, entry.player].append(first_place(entry.lines))
    for (label, player), name in inputs.pads_in.items():
        if old.table_of(label, player) and not new.table_of(label, player):
            found[label, name, player].append(f"Round {label}, table {name}")
    problems = [
        Problem(
            listing(list(dict.fromkeys(places)), most=1),
            f"{player} has answers at table {table} in round {label}.",
            "If they were typed in the wrong place, move them first.",
            None
            if new.table_of(label, player)
            else Remedy(Action.DROP, "If they left after it", player, round=str(int(label) + 1)),
        )
        for (label, table, player), places in found.items()
    ]
    for table in inputs.contest.tables:
        gone = {*old.order(table.round, table.name)} - {*new.order(table.round, table.name)}
        for turn in (turn for turn in table.turns if turn.card.category in gone):
            cause = (
                f"Table {table.name} has answers to {turn.card.category} in round {table.round}."
            )
            fix = "Clear those answers first, or leave things as they are."
            problems.append(Problem(f"Round {table.round}", cause, fix))
    return problems


def changed_results(before: Inputs, after: Inputs) -> dict[str, str]:
    """By round, each game that gets other players' lines or loses its winner."""
    name = after.event.roster.name_of
    scored = Scores(before.contest), Scores(after.contest)
    old, new = ({(game.round, game.table): game for game in scores.games} for scores in scored)
    moved = {
        (label, table)
        for (label, player), was in before.pads_in.items()
        if (now := after.pads_in.get((label, name(player)), was)) != was
        for table in (was, now)
    }
    said: dict[str, list[str]] = defaultdict(list)
    for key in {**old, **new}:
        won, wins = (
            {*map(name, games[key].winners)} if key in games else set() for games in (old, new)
        )
        if key in moved or (won and won != wins):
            said[key[0]] += _sentences(key[1], old.get(key), new.get(key), same=won == wins)
    idle, now_idle = (s.referee.rulings.unused(s.contest.tables) for s in scored)
    were_idle = {ruling.place for ruling in idle}
    for ruling in now_idle:
        if ruling.place not in were_idle and ruling.where.table and ruling.where.round in said:
            said[ruling.where.round].append(
                f'The ruling on "{ruling.answer}" stays with table {ruling.where.table}, '
                "and stops counting."
            )
    return {label: " ".join(sentences) for label, sentences in said.items()}


def _sentences(table: str, was: Game | None, now: Game | None, *, same: bool) -> Iterator[str]:
    before, after = (listing(game.winners) if game else "" for game in (was, now))
    if not same:
        yield f"Table {table} goes to {after or 'nobody yet'}, not {before or 'nobody'}."
    elif after:
        yield f"Table {table} has other players, but still goes to {after}."
    else:
        yield f"Table {table} has other players' answers."
