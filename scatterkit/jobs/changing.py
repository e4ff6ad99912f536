"""How every change to an event is made: under its lock, whole, and never against typed answers."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.files import decode, held_by
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, InputError, Problem, listed, refusal
from scatterkit.event.folder import SEATING_FILE, Event, load_event
from scatterkit.event.history import Files, Step, last_step, write_step
from scatterkit.event.seats import Seating, seating_csv
from scatterkit.game.players import Roster, name_key
from scatterkit.jobs.load import Inputs, load_inputs
from scatterkit.jobs.printed import printed_before_any_record
from scatterkit.jobs.request import Request
from scatterkit.lines.reconcile import StoreTab
from scatterkit.lines.slips.suspicion import first_place
from scatterkit.sheets.entries import Entry
from scatterkit.sheets.entry_workbook import RoundPlan, plan_of
from scatterkit.sheets.refit import refitted
from scatterkit.sheets.untouched import untouched_seed


class Changed(NamedTuple):
    what: str
    written: list[Path]
    stale: list[str]  # the rounds in which some printed pads are now wrong


@dataclass(frozen=True)
class Evening:
    """An event and all that has been typed for it so far."""

    event: Event
    inputs: Inputs

    @cached_property
    def written(self) -> list[Entry]:
        return [entry for found in self.inputs.entries.values() for entry in found if entry.written]

    @cached_property
    def begun(self) -> set[str]:
        return {entry.round for entry in self.written}

    @cached_property
    def pads_begun(self) -> set[tuple[str, str]]:
        return {(entry.round, entry.player) for entry in self.written}

    @property
    def next_round(self) -> int:
        """The first after those that have answers."""
        return max((int(label) for label in self.begun if label.isdecimal()), default=0) + 1

    def as_played(self) -> Seating:
        """The seating, corrected by who the answers show really sat together."""
        seating = {label: dict(seats) for label, seats in self.event.seating.items()}
        for table in self.inputs.contest.tables:
            if seats := seating.get(table.round):
                for name, players in seats.items():
                    seats[name] = [player for player in players if player not in table.players]
                seats[table.name] = list(table.players)
        return {r: {t: ps for t, ps in seats.items() if ps} for r, seats in seating.items()}

    def seating_file(self, seating: Seating, roster: Roster | None = None) -> dict[str, bytes]:
        path, data = self.event.file(SEATING_FILE)
        return {SEATING_FILE: seating_csv(seating, path, roster or self.event.roster, data)}


def evening_of(folder: Path, findings: Findings) -> Evening:
    inputs = load_inputs(Request(event=folder), findings, may_be_empty=True)
    assert inputs.event
    return Evening(inputs.event, inputs)


@contextmanager
def changing(folder: Path) -> Iterator[Evening]:
    with locked(folder):
        yield evening_of(folder, Findings())


def commit(
    evening: Evening, what: str, drafts: Files, findings: Findings, undoing: Step | None = None
) -> Changed:
    old = evening.event
    new = load_event(old.folder, findings, {**old.files, **drafts})
    _refuse_contradictions(evening, new)
    plans = {r: (plan_of(old, r), plan_of(new, r)) for r in {**old.seating, **new.seating}}
    stale = [label for label, (before, after) in plans.items() if before != after]
    held, derived = dict(old.files), dict[str, bytes | None](printed_before_any_record(old))
    for label in stale:
        name = f"round{label}.xlsx"
        held[name] = data = held_by(old.folder / name)
        if data is not None:
            derived |= _workbook(name, data, *plans[label], _renamer(old, new), findings)
    write_step(old.folder, what, held, drafts, derived, undoing)
    written = [old.folder / n for n, data in {**drafts, **derived}.items() if data and "/" not in n]
    return Changed(what, written, [label for label in stale if label in new.seating])


def undo(folder: Path, findings: Findings) -> Changed:
    with changing(folder) as evening:
        step = last_step(folder)
        if not step:
            fix = "Typed answers and rulings are changed where they were typed."
            raise refusal(evening.event.title, "There is no change to take back.", fix)
        for name, data in step.after.items():
            if _lines_of(evening.event.files[name]) != _lines_of(data):
                cause = f'It has been edited since "{step.what}", and undoing would lose that.'
                raise refusal(folder / name, cause, "Make the opposite change instead.")
        return commit(evening, f"Undid: {step.what}", step.before, findings, step)


def _lines_of(data: bytes | None) -> list[str]:
    """A file that was only opened and saved again has not been edited."""
    return decode(data, "", Findings()).splitlines() if data else []


def _renamer(old: Event, new: Event) -> Callable[[str], str]:
    back = {old.roster.name_of(name): name for name in new.roster}  # for a rename that is undone
    return lambda name: back.get(old.roster.name_of(name), new.roster.name_of(name))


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


def _refuse_contradictions(evening: Evening, new: Event) -> None:
    old, found = evening.event, defaultdict(list)
    for book in evening.inputs.books:
        for entry in (entry for entry in book.entries if entry.written):
            if why := _contradiction(entry, old, new):
                found[why].append(first_place(entry.lines))
    for entry in (
        e for e in evening.written if any(isinstance(x.origin, StoreTab) for x in e.lines)
    ):
        # A stored line follows its player to any other seat.
        table = new.table_of(entry.round, entry.player) or entry.table
        if why := _contradiction(entry._replace(table=table), old, new):
            found[why].append(first_place(entry.lines))
    problems = [
        Problem(
            listed(list(dict.fromkeys(places)), most=1),
            why,
            "Clear or move those answers first, or leave things as they are.",
        )
        for why, places in found.items()
    ]
    if problems:
        raise InputError(*problems)


def _contradiction(entry: Entry, old: Event, new: Event) -> str:
    round_, table, player = entry[:3]
    before, after = old.table_of(round_, player), new.table_of(round_, player)
    if before != after and name_key(after) != name_key(table):
        return f"{player} has answers at table {table} in round {round_}."
    if entry.category in old.order(round_, table) and entry.category not in new.order(
        round_, table
    ):
        return f"Table {table} has answers to {entry.category} in round {round_}."
    return ""
