"""How every change to an event is made: under its lock, whole, and with its records."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.files import decode, held_by
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, InputError, Problem, refusal
from scatterkit.base.remedies import Action
from scatterkit.base.translation import listing
from scatterkit.base.yamlfile import read_text
from scatterkit.event.folder import EVENT_FILE, SEATING_FILE, Event, load_event
from scatterkit.event.history import Files, Step, last_step, write_step
from scatterkit.event.round_plan import RoundPlan, plan_of
from scatterkit.event.seats import Seating, Seats, seating_csv
from scatterkit.event.stages import Stages
from scatterkit.game.players import Roster
from scatterkit.jobs.consequences import check_change
from scatterkit.jobs.load import Inputs, event_so_far
from scatterkit.jobs.printed import printed_before_any_record
from scatterkit.jobs.records import pin_lines, records_of
from scatterkit.sheets.refit import refitted
from scatterkit.sheets.untouched import untouched_seed


class Changed(NamedTuple):
    what: str
    written: list[Path]
    stale: list[str]  # the rounds in which some printed pads are now wrong


@contextmanager
def changing(folder: Path) -> Iterator[Inputs]:
    with locked(folder):
        yield event_so_far(folder)


def seating_file(event: Event, seating: Seating, roster: Roster | None = None) -> dict[str, bytes]:
    path, data = event.file(SEATING_FILE)
    return {SEATING_FILE: seating_csv(seating, path, roster or event.roster, data)}


def plan_text(event: Event) -> str:
    text = read_text(event.folder / EVENT_FILE, Findings(), event.files[EVENT_FILE])
    return text.replace("\r\n", "\n").rstrip("\n") + "\n"


def commit(
    inputs: Inputs,
    what: str,
    drafts: Files,
    findings: Findings,
    *,
    force: bool = False,
    undoing: Step | None = None,
    stages: Stages | None = None,
) -> Changed:
    """With `force`, a result that changes is only told of. That needs no asking where it is the
    very purpose, as when a player is added to a game.
    """
    old = inputs.event
    new = drafted(old, drafts, findings)
    new = replace(new, stages=_with_moves(inputs, new, stages or old.stages))
    plans = {r: (plan_of(old, r), plan_of(new, r)) for r in {**old.seating, **new.seating}}
    stale = [label for label, (before, after) in plans.items() if before != after]
    # Taking back a name or a house rule may change a result with no seat or card moving.
    check_change(inputs, new, plans if undoing else stale, findings, force=force)
    held, derived = dict(old.files), dict[str, bytes | None](printed_before_any_record(old))
    for label in stale:
        name = f"round{label}.xlsx"
        held[name] = data = held_by(old.folder / name)
        if data is not None:
            derived |= _workbook(name, data, *plans[label], new.roster.name_of, findings)
    pin_lines(inputs)
    write_step(old.folder, what, held, drafts, {**derived, **records_of(inputs, new)}, undoing)
    written = [old.folder / n for n, data in {**drafts, **derived}.items() if data and "/" not in n]
    return Changed(what, written, [label for label in stale if label in new.seating])


def drafted(event: Event, drafts: Files, findings: Findings) -> Event:
    """The event as it would be with these files."""
    return load_event(event.folder, findings, {**event.files, **event.records, **drafts})


def _with_moves(inputs: Inputs, new: Event, stages: Stages) -> Stages:
    """Stored lines go with a player whom a change moves, and with nobody else."""
    moved = {label: dict(found) for label, found in stages.moved.items()}
    for (label, _), pad in inputs.pads.items():
        before, after = (event.table_of(label, pad.player) for event in (inputs.event, new))
        if after and before != after:
            whose = new.ids.player_id(new.roster.name_of(pad.player))
            moved.setdefault(label, {})[whose] = after, pad.last
    return replace(stages, moved=moved, live=stages.live if stages.live in new.seating else "")


def undo(folder: Path, findings: Findings, *, force: bool = False) -> Changed:
    with changing(folder) as inputs:
        event, step = inputs.event, last_step(folder)
        if not step:
            fix = "Typed answers and rulings are changed where they were typed."
            raise refusal(event.title, "There is no change to take back.", fix)
        for name, data in step.after.items():
            if _lines_of(event.files[name]) != _lines_of(data):
                cause = f'It has been edited since "{step.what}", and undoing would lose that.'
                raise refusal(folder / name, cause, "Make the opposite change instead.")
        try:
            done = commit(
                inputs, f"Undid: {step.what}", step.before, findings, force=force, undoing=step
            )
        except InputError as error:
            raise InputError(*(_in_the_way(step, one) for one in error.problems)) from None
        now = load_event(folder, Findings())
        for label in done.stale:
            seats = event.seating.get(label, {})
            before = {table: [*map(now.roster.name_of, seats[table])] for table in seats}
            if any({*before.get(t, ())} != {*players} for t, players in now.seating[label].items()):
                tell_moves(label, before, now.seating[label], findings)
        return done


def _in_the_way(step: Step, problem: Problem) -> Problem:
    leaving = problem.remedy and problem.remedy.action == Action.DROP  # nobody asked for that
    return replace(
        problem,
        cause=f'{problem.cause} So "{step.what}" has not been undone.',
        remedy=None if leaving else problem.remedy,
    )


def tell_moves(label: str, before: Seats, after: Seats, findings: Findings) -> None:
    was = {player: table for table, players in before.items() for player in players}
    moves = [
        f"{player} moves from table {was[player]} to table {table}"
        if player in was
        else f"{player} sits at table {table}"
        for table, players in after.items()
        for player in players
        if was.get(player) != table
    ]
    findings.note(f"Round {label}: {listing(moves, most=50) or 'nobody moves'}.")


def _lines_of(data: bytes | None) -> list[str]:
    """A file that was only opened and saved again has not been edited."""
    return decode(data, "", Findings()).splitlines() if data else []


def _workbook(
    name: str,
    data: bytes,
    old: RoundPlan,
    new: RoundPlan,
    name_of: Callable[[str], str],
    findings: Findings,
) -> Files:
    if not new.seats:
        return {name: None} if untouched_seed(data) is not None else {}
    seats = {table: sorted(map(name_of, players)) for table, players in old.seats.items()}
    only_renamed = (seats, old.hands) == ({t: sorted(ps) for t, ps in new.seats.items()}, new.hands)
    if only_renamed and untouched_seed(data) is None:
        return {}  # the old name still means that player, and is the one on their pad
    if fitted := refitted(data, old, new, name_of):
        return {name: fitted}
    cause = "left as it is, since it has formulas, pictures or a layout of its own."
    findings.warn(name, cause, "Change its names and cards by hand.")
    return {}
