"""A seating in progress: who sits where, and what that costs.

Players are numbered from 0. All arithmetic is on integers, so every machine agrees on it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scatterkit.base.chance import Chance
from scatterkit.seating.measures import Plan

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

# What a meeting costs. Each further rematch of one pair costs more, which spreads them around.
CLUB_MEETING = 1
REMATCH = 4
EACH_FURTHER_REMATCH = 2

NO_CLUB = -1


@dataclass(frozen=True)
class Task:
    """The rounds to seat, and what is known about the players."""

    sizes: Sequence[int]
    rounds: int
    clubs: Sequence[int]  # for each player
    earlier: Plan  # without the players who have left
    earlier_shorts: Sequence[int]  # how often each player has sat at a short table
    lenient: bool = False  # one player may have two short tables more than another

    @property
    def players(self) -> int:
        return len(self.clubs)


class Score(NamedTuple):
    """What is wrong with a plan, beyond what is plainly unavoidable. Compares in field order."""

    unfairness: int
    rematch_cost: int
    club_meetings: int


PERFECT = Score(0, 0, 0)


class Board:
    """Every new round of a task, fully seated."""

    def __init__(self, task: Task, start: Plan = ()) -> None:
        """Keep as much of `start` as fits the task's tables, and seat everyone else greedily."""
        self.task = task
        self.nobody = task.players  # fills the spare seat at a short table
        self.sizes = np.array(task.sizes)
        self.is_short = (self.sizes < task.sizes[0]).astype(np.int64)
        self.seats = np.full((task.rounds, len(task.sizes), task.sizes[0]), self.nobody)
        self.table_of = np.full((task.rounds, task.players), -1)
        self.shorts = np.array(task.earlier_shorts)

        # A pair's tie is twice its meetings, plus one for club mates: one look-up finds its cost.
        self.ties = _earlier_ties(task)
        meetings, mates = np.divmod(np.arange(2 * (len(task.earlier) + task.rounds + 1)), 2)
        self._rematch_cost = (REMATCH + EACH_FURTHER_REMATCH * (meetings - 1)) * (meetings > 0)
        self.cost_to_meet: Integers = self._rematch_cost + CLUB_MEETING * mates
        self.gain_to_part: Integers = np.concatenate([[0, 0], self.cost_to_meet[:-2]])

        self._fairest = _fairest_squares(task)
        self._rematch_total = 0
        self._club_total = -_forced_club_meetings(task)
        chance = Chance("fill")
        for round_, tables in enumerate(start):
            self._keep(round_, tables)
        for round_ in range(task.rounds):
            self._fill(round_, chance)

    def score(self) -> Score:
        unfairness = int(self.shorts @ self.shorts) - self._fairest
        if self.task.lenient and np.ptp(self.shorts) <= 2:
            unfairness = 0
        return Score(unfairness, self._rematch_total, self._club_total)

    def plan(self, seats: Integers) -> Plan:
        """The plan held in a copy of `self.seats`."""
        return [
            [table[:size] for table, size in zip(tables, self.task.sizes, strict=True)]
            for tables in seats.tolist()
        ]

    def swap(self, round_: int, a: int, b: int) -> None:
        place_a, place_b = self._stand(round_, a), self._stand(round_, b)
        self._sit(round_, a, *place_b)
        self._sit(round_, b, *place_a)

    def _keep(self, round_: int, tables: Sequence[Sequence[int]]) -> None:
        largest_first = sorted(tables, key=len, reverse=True)
        for table, (size, players) in enumerate(zip(self.task.sizes, largest_first, strict=False)):
            for seat, player in enumerate(players[:size]):
                self._sit(round_, player, table, seat)

    def _fill(self, round_: int, chance: Chance) -> None:
        seats = self.seats[round_]
        taken = (seats != self.nobody).sum(axis=1)
        waiting = chance.shuffled(np.flatnonzero(self.table_of[round_] < 0).tolist())
        waiting.sort(key=self.shorts.tolist().__getitem__)
        short_seats = int((self.sizes - taken) @ self.is_short)
        due_short = set(waiting[:short_seats])

        # Seating a club all together lets it spread out while there is still room.
        clubs, members = self.task.clubs, Counter(self.task.clubs)
        members[NO_CLUB] = 0
        waiting.sort(key=lambda player: (-members[clubs[player]], clubs[player]))
        for player in waiting:
            free = np.flatnonzero((taken < self.sizes) & (self.is_short == (player in due_short)))
            costs = self.cost_to_meet.take(self.ties[player].take(seats.T)).sum(axis=0)
            # Emptier tables first, to leave the last players a choice.
            table = int(free[(costs * self.task.sizes[0] + taken)[free].argmin()])
            self._sit(round_, player, table, int(taken[table]))
            taken[table] += 1

    def _sit(self, round_: int, player: int, table: int, seat: int) -> None:
        self._count(player, round_, table, +1)
        self.seats[round_, table, seat] = player
        self.table_of[round_, player] = table

    def _stand(self, round_: int, player: int) -> tuple[int, int]:
        table = int(self.table_of[round_, player])
        seat = self.seats[round_, table].tolist().index(player)
        self.seats[round_, table, seat] = self.nobody
        self._count(player, round_, table, -1)
        return table, seat

    def _count(self, player: int, round_: int, table: int, sign: int) -> None:
        """Add or take away the player's meetings with those now at the table."""
        others = self.seats[round_, table]
        others = others[others != self.nobody]
        before = self.ties[player].take(others)
        after = before + 2 * sign
        self.ties[player, others] = self.ties[others, player] = after
        apart = before if sign > 0 else after
        self._rematch_total += sign * sum(self._rematch_cost.take(apart).tolist())
        self._club_total += sign * int(np.count_nonzero(apart & 1))
        self.shorts[player] += sign * self.is_short[table]


def _earlier_ties(task: Task) -> NDArray[np.int16]:
    clubs = np.array([*task.clubs, NO_CLUB])
    ties = np.zeros((len(clubs), len(clubs)), dtype=np.int16)
    ties[(clubs[:, None] == clubs) & (clubs != NO_CLUB)] = 1
    for tables in task.earlier:
        for table in filter(None, tables):
            ties[np.ix_(table, table)] += 2
    np.fill_diagonal(ties, 0)
    return ties


def _fairest_squares(task: Task) -> int:
    """The least sum of squared short-table counts: each round's go to those who have had fewest."""
    short_seats = sum(size for size in task.sizes if size < task.sizes[0])
    shorts = np.array(task.earlier_shorts)
    for _ in range(task.rounds):
        shorts.sort()
        shorts[:short_seats] += 1
    return int(shorts @ shorts)


def _forced_club_meetings(task: Task) -> int:
    """Meetings that clubs with more members than there are tables cannot avoid."""
    tables, forced = len(task.sizes), 0
    for club, members in Counter(task.clubs).items():
        if club != NO_CLUB:
            each, extra = divmod(members, tables)
            forced += tables * each * (each - 1) // 2 + extra * each
    return forced * task.rounds
