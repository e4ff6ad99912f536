"""Rounds without a rematch, found by searching for a few base tables and rotating them.

A symmetry sorts the pairs of players into classes that it carries onto each other. If the base
tables use no class twice, their images hold no pair twice. That leaves a search small enough for
backtracking, even where nearly every pair has to meet.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from scatterkit.base.chance import Chance
from scatterkit.seating.measures import Plan

MOST_PLAYERS = 150  # setting up each symmetry takes time and memory for every pair
MOST_SYMMETRIES = 24
SPARE_ROUNDS = 2  # a larger design with more symmetry is often easier to find
ATTEMPTS = 200
STEPS_PER_ATTEMPT = 20_000  # an early wrong turn is cheaper to abandon than to undo

BARRED = 1  # the class of pairs that may never meet; every search starts with it used up


def rotated_designs(tables: int, size: int, rounds: int) -> Iterator[Plan]:
    """Each design found, if any: at least `rounds` rematch-free rounds of full tables."""
    if tables * size > MOST_PLAYERS:
        return
    symmetries = sorted(_symmetries(tables, size, rounds), key=lambda s: -s.turns * s.shifts)
    searches = [_BaseSearch(symmetry, size) for symmetry in symmetries[:MOST_SYMMETRIES]]
    searches = [search for search in searches if search.has_room()]
    for attempt in range(ATTEMPTS if searches else 0):
        if plan := searches[attempt % len(searches)].attempt(Chance(attempt)):
            yield plan


@dataclass(frozen=True)
class _Symmetry:
    """The group Z(turns) x Z(shifts), acting on players who stand in rings of `shifts`.

    A shift moves everyone along their ring, and takes a table to another in the same round. A
    turn moves each ring to the next in its wheel of `turns` rings, and takes a round to another
    round. The last few rings, the hubs, belong to no wheel and do not turn.
    """

    turns: int
    shifts: int
    wheels: int
    hubs: int
    base_rounds: int

    @property
    def turning_players(self) -> int:
        return self.wheels * self.turns * self.shifts

    @property
    def players(self) -> int:
        return self.turning_players + self.hubs * self.shifts

    def move(self, player: int, turn: int, shift: int) -> int:
        ring, place = divmod(player, self.shifts)
        if player < self.turning_players:
            ring += (ring + turn) % self.turns - ring % self.turns
        return ring * self.shifts + (place + shift) % self.shifts


def _symmetries(tables: int, size: int, rounds: int) -> Iterator[_Symmetry]:
    most_rounds = rounds + SPARE_ROUNDS
    for shifts, turns in product(range(1, tables + 1), range(1, most_rounds + 1)):
        base_rounds = -(-rounds // turns)
        if tables % shifts or turns * shifts < 3 or base_rounds * turns > most_rounds:
            continue
        base_tables = tables // shifts
        # Two hubs at one table would meet at every turn.
        for hubs in range(base_tables + 1 if turns > 1 else 1):
            wheels, left_over = divmod(base_tables * size - hubs, turns)
            # A hub meets a whole wheel at once, so it needs a new wheel for each neighbour.
            if not left_over and (not hubs or wheels >= base_rounds * (size - 1)):
                yield _Symmetry(turns, shifts, wheels, hubs, base_rounds)


class _BaseSearch:
    """Backtracking for base rounds: each seats one player from every ring.

    A set of pair classes is an integer with one bit for each.
    """

    def __init__(self, symmetry: _Symmetry, size: int) -> None:
        self.symmetry = symmetry
        self.size = size
        self.tables_per_round = symmetry.players // symmetry.shifts // size
        self.base_tables = self.tables_per_round * symmetry.base_rounds
        self.pair_class, self.classes = _pair_classes(symmetry)
        self.steps_left = 0

    def has_room(self) -> bool:
        return self.base_tables * self.size * (self.size - 1) // 2 <= self.classes

    def attempt(self, chance: Chance) -> Plan:
        self.steps_left = STEPS_PER_ATTEMPT
        base = self._complete([], [], BARRED, chance)
        move, count = self.symmetry.move, self.tables_per_round
        return [
            [
                [move(player, turn, shift) for player in table]
                for table in base[first : first + count]
                for shift in range(self.symmetry.shifts)
            ]
            for first in range(0, len(base), count)
            for turn in range(self.symmetry.turns)
        ]

    def _complete(
        self, base: list[list[int]], waiting: list[int], used: int, chance: Chance
    ) -> list[list[int]]:
        """All the base tables, starting with `base`; or none."""
        if len(base) == self.base_tables:
            return base
        symmetry = self.symmetry
        if not waiting:
            # Hubs are the hardest to seat, so they go first.
            waiting = chance.shuffled(range(symmetry.players))
            waiting.sort(key=lambda player: player < symmetry.turning_players)
        host = waiting[0]
        classes = self.pair_class[host]
        guests = [(player, classes[player]) for player in waiting if not classes[player] & used]
        for table, now_used in self._tables([host], guests, used):
            rings = {player // symmetry.shifts for player in table}
            rest = [player for player in waiting if player // symmetry.shifts not in rings]
            if found := self._complete([*base, table], rest, now_used, chance):
                return found
        return []

    def _tables(
        self, table: list[int], guests: list[tuple[int, int]], used: int
    ) -> Iterator[tuple[list[int], int]]:
        """Each way to fill `table`. A guest comes with the classes that seating them would use."""
        empty_seats = self.size - len(table)
        if not empty_seats:
            yield table, used
            return
        for i in range(len(guests) - empty_seats + 1):
            self.steps_left -= len(guests) - i + 8  # the constant stands for the call itself
            if self.steps_left < 0:
                return
            guest, needs = guests[i]
            taken, classes = used | needs, self.pair_class[guest]
            others = [
                (other, wants | classes[other])
                for other, wants in guests[i + 1 :]
                if not (wants & taken or classes[other] & (taken | wants))
            ]
            yield from self._tables([*table, guest], others, taken)


def _pair_classes(symmetry: _Symmetry) -> tuple[list[list[int]], int]:
    """The class of every pair of players, and how many classes can be used."""
    players = range(symmetry.players)
    moves = [
        [symmetry.move(player, turn, shift) for player in players]
        for turn, shift in product(range(symmetry.turns), range(symmetry.shifts))
    ]
    pair_class = [[BARRED] * len(players) for _ in players]
    count = 0
    for a, b in combinations(players, 2):
        if pair_class[a][b] != BARRED or a // symmetry.shifts == b // symmetry.shifts:
            continue
        # A pair that some move leaves in place would meet twice.
        if any((move[a], move[b]) in ((a, b), (b, a)) for move in moves[1:]):
            continue
        count += 1
        for move in moves:
            pair_class[move[a]][move[b]] = pair_class[move[b]][move[a]] = BARRED << count
    return pair_class, count
