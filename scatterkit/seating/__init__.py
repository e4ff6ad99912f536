"""Seat players at tables, round after round, so that they meet again as rarely as possible.

The aims, in order: share the short tables fairly, avoid rematches, keep club mates apart.
Fairness gives way by one short table only where that avoids every rematch.

A greedy seating (`board`) and a short search (`tabu`) settle most events. A tight one starts again
from a perfect design (`designs`, `casting`), or from its first plan if it is under way
(`resuming`). The searches never see the seed, which only decides which player gets which number.
So without clubs or earlier rounds, every seed gives an equally good seating.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from scatterkit.base.chance import shuffled
from scatterkit.seating.board import NO_CLUB, PERFECT, REMATCH, Board, Task
from scatterkit.seating.casting import part_clubs
from scatterkit.seating.designs import designed_plan, has_room
from scatterkit.seating.measures import Plan, Round, club_meetings, rematches, table_sizes
from scatterkit.seating.resuming import everyone, remaining_rounds
from scatterkit.seating.tabu import improve

__all__ = ["Round", "club_meetings", "rematches", "seat", "table_sizes"]

# Search budgets, in steps for each seat to fill. They stop growing at MOST_SEATS.
GLANCE, SHORT_SEARCH, LONG_SEARCH = 4, 15, 70
MOST_SEATS = 150
WITHIN_REACH = 3  # rematches that a long search has a fair chance of removing


def seat(
    players: Sequence[str],
    table_size: int,
    rounds: int,
    seed: int,
    *,
    earlier: Sequence[Round] = (),
    clubs: Mapping[str, str] | None = None,
) -> list[Round]:
    """Seat everyone for `rounds` new rounds, at tables as `table_sizes` gives them.

    `earlier` holds the rounds already played, with their tables in order. It may name players who
    have left and lack those who are new. A blank or missing club is no club. The order of
    `players` makes no difference.
    """
    if len(set(players)) < len(players):
        raise ValueError("two players have the same name")
    if rounds < 0:
        raise ValueError("the number of rounds cannot be negative")
    sizes = table_sizes(len(players), table_size)
    names = shuffled(sorted(players), seed)
    if len(sizes) < 2 or rounds == 0:
        return [[list(names) for _ in sizes] for _ in range(rounds)]

    shorts = _short_tables(earlier)
    task = Task(
        sizes,
        rounds,
        clubs=_club_numbers(names, clubs or {}),
        earlier=_numbered(earlier, names),
        earlier_shorts=[shorts[name] for name in names],
    )

    def second_start() -> Plan:
        if earlier:
            founders = sorted(everyone(earlier[0]))
            first_plan = seat(founders, table_size, len(earlier) + rounds, seed, clubs=clubs)
            return _numbered(remaining_rounds(first_plan, earlier, names), names)
        plan = designed_plan(sizes, rounds)
        return part_clubs(plan, task.clubs) if plan and clubs else plan

    plan = _search(task, second_start)
    return [[[names[player] for player in table] for table in tables] for tables in plan]


def _search(task: Task, second_start: Callable[[], Plan]) -> Plan:
    """Try ever dearer ways until one is perfect. `second_start` is slow, so it is called late."""
    seats = min(task.players * task.rounds, MOST_SEATS)
    best = improve(Board(task), GLANCE * seats)
    if best.score.rematch_cost and (start := second_start()):
        # Bending a design to share short tables fairly can cost more than it saves.
        best = min(best, improve(Board(task, start), SHORT_SEARCH * seats))
    if best.score != PERFECT:
        close = 0 < best.score.rematch_cost <= WITHIN_REACH * REMATCH
        hopeful = close and has_room(task.sizes, len(task.earlier) + task.rounds)
        steps = (LONG_SEARCH if hopeful else SHORT_SEARCH) * seats
        best = improve(Board(task, best.plan), steps)
    if (
        best.score.rematch_cost
        and len(set(task.sizes)) > 1
        and has_room(task.sizes, len(task.earlier) + task.rounds)
    ):
        # With few tables, perfect fairness forces rematches. A little less may avoid them all.
        lenient = improve(Board(replace(task, lenient=True), best.plan), SHORT_SEARCH * seats)
        if not lenient.score.unfairness and not lenient.score.rematch_cost:
            return lenient.plan
    return best.plan


def _numbered(rounds: Sequence[Round], names: Sequence[str]) -> Plan:
    """The rounds with each player's place in `names`, and without anyone else."""
    number = {name: i for i, name in enumerate(names)}
    return [
        [[number[name] for name in table if name in number] for table in tables]
        for tables in rounds
    ]


def _club_numbers(names: Sequence[str], clubs: Mapping[str, str]) -> list[int]:
    numbers: dict[str, int] = {}
    return [
        numbers.setdefault(club, len(numbers)) if (club := clubs.get(name)) else NO_CLUB
        for name in names
    ]


def _short_tables(rounds: Sequence[Round]) -> Counter[str]:
    """How often each player sat at a table smaller than the largest of its round."""
    shorts: Counter[str] = Counter()
    for tables in rounds:
        largest = max(map(len, tables), default=0)
        shorts.update(name for table in tables if len(table) < largest for name in table)
    return shorts
