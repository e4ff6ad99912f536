"""Tabu search: keep making the best swap of two players that was not made lately."""

from typing import NamedTuple

import numpy as np

from scatterkit.base.chance import Chance
from scatterkit.seating.board import PERFECT, Board, Flags, Integers, Score
from scatterkit.seating.measures import Plan

SHORTEST_BAN, LONGEST_BAN = 4, 100  # in steps
SWAPS_PER_STEP = 2_000  # about this many are weighed, however large the event
STEP_WORK = 30_000  # look-ups that a step is allowed before it counts as several
NEVER = 1 << 30


class Attempt(NamedTuple):
    score: Score
    plan: Plan


def improve(board: Board, steps: int) -> Attempt:
    """The best plan seen in a walk from `board`, which stops early at a perfect one."""
    task = board.task
    chance = Chance(steps)
    bans = _Bans(task.players)
    most_movers = max(2, SWAPS_PER_STEP // task.players)
    work = (task.rounds + most_movers) * task.players * task.sizes[0]
    score = best = board.score()
    best_seats = board.seats.copy()
    pressure = 1

    for step in range(steps * STEP_WORK // max(work, STEP_WORK)):
        if best == PERFECT:
            break
        burdens = _burdens(board)
        troubled = burdens > 0
        if score.unfairness:
            troubled |= _owed_a_full_table(board)
        rounds, movers = _sample(troubled, most_movers, chance)
        if not len(movers):
            break

        changes = _cost_changes(board, burdens, rounds, movers)
        if board.is_short[-1] and (score.unfairness or not task.lenient):
            # Passing through unfair plans helps, but the price rises until the walk comes back.
            pressure = pressure + 1 if score.unfairness else max(1, pressure - 1)
            changes += (1 + pressure // 4) * _fairness_changes(board, rounds, movers)
        changes[bans.find(step, rounds, movers)] = NEVER - 1
        tables = board.table_of[rounds]
        changes[tables == board.table_of[rounds, movers, None]] = NEVER

        best_swaps = np.flatnonzero(changes == changes.min())
        row, other = divmod(int(best_swaps[chance.below(len(best_swaps))]), task.players)
        round_, mover = int(rounds[row]), int(movers[row])
        board.swap(round_, mover, other)
        length = SHORTEST_BAN + chance.below(LONGEST_BAN - SHORTEST_BAN)
        bans.add(step, length, round_, mover, other)

        score = board.score()
        if score < best:
            best, best_seats = score, board.seats.copy()
    return Attempt(best, board.plan(best_seats))


def _burdens(board: Board) -> Integers:
    """By round and player, the cost that would go if the player left their table."""
    rounds, players = board.table_of.shape
    neighbours = board.seats.transpose(2, 0, 1)[:, np.arange(rounds)[:, None], board.table_of]
    ties = board.ties.take(neighbours + np.arange(players) * len(board.ties))
    burdens: Integers = board.gain_to_part.take(ties).sum(axis=0)
    return burdens


def _owed_a_full_table(board: Board) -> Flags:
    """By round and player, who is at a short table and has had two more than someone who isn't."""
    at_short = board.is_short[board.table_of] > 0
    fewest = np.where(at_short, NEVER, board.shorts).min(axis=1, keepdims=True)
    owed: Flags = at_short & (board.shorts > fewest + 1)
    return owed


def _sample(troubled: Flags, most: int, chance: Chance) -> tuple[Integers, Integers]:
    """The rounds and players of up to `most` troubled seats, evenly spaced from a random start."""
    found = np.flatnonzero(troubled)
    if len(found) > most:
        found = found[(np.arange(most) * len(found) + chance.below(len(found))) // most]
    return np.divmod(found, troubled.shape[1])


def _cost_changes(board: Board, burdens: Integers, rounds: Integers, movers: Integers) -> Integers:
    """By mover and other player, the change in cost if they swapped seats in the mover's round."""
    rows = np.arange(len(movers))[:, None]
    seats = board.seats.transpose(2, 0, 1)
    to_meet = board.cost_to_meet.take(board.ties[movers])
    mover_joins = to_meet.take(seats[:, rounds] + rows * len(board.ties)).sum(axis=0)
    own_table = seats[:, rounds, board.table_of[rounds, movers]]
    other_joins = board.cost_to_meet.take(board.ties[own_table]).sum(axis=0)
    changes: Integers = (
        mover_joins[rows, board.table_of[rounds]]
        + (other_joins - 2 * to_meet)[:, : board.nobody]  # the two pass, and do not meet
        - burdens[rounds]
        - burdens[rounds, movers, None]
    )
    return changes


def _fairness_changes(board: Board, rounds: Integers, movers: Integers) -> Integers:
    """Like `_cost_changes`, for half the sum of squared short-table counts."""
    mover_at_short = board.is_short[board.table_of[rounds, movers, None]]
    gained = board.is_short[board.table_of[rounds]] - mover_at_short
    changes: Integers = gained * (board.shorts[movers, None] - board.shorts + gained)
    return changes


class _Bans:
    """The latest swaps, each listed once from either side."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.mover, self.other, self.until = np.zeros((3, 2 * LONGEST_BAN), dtype=np.int64)

    def add(self, step: int, length: int, round_: int, a: int, b: int) -> None:
        first = 2 * (step % LONGEST_BAN)
        for slot, mover, other in (first, a, b), (first + 1, b, a):
            self.mover[slot] = round_ * self.players + mover
            self.other[slot] = other
            self.until[slot] = step + length

    def find(self, step: int, rounds: Integers, movers: Integers) -> tuple[Integers, Integers]:
        """The banned cells of a table of swaps by mover and other player."""
        live = self.until > step
        rows, slots = np.nonzero((rounds * self.players + movers)[:, None] == self.mover[live])
        return rows, self.other[live][slots]
