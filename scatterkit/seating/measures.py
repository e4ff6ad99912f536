"""The shape of a round, and counts that say how good a seating is."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

Round = list[list[str]]
"""The tables of one round, each a list of players."""

Plan = Sequence[Sequence[Sequence[int]]]
"""Rounds of tables of numbered players, as the searches see them."""


def table_sizes(players: int, table_size: int) -> list[int]:
    """The fewest tables that seat everyone, differing in size by at most one, larger first."""
    if table_size < 1:
        raise ValueError("a table needs at least one seat")
    if players < 1:
        return []
    tables = -(-players // table_size)
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def rematches(rounds: Sequence[Round]) -> int:
    """Meetings beyond the first, summed over all pairs of players."""
    return sum(times - 1 for times in Counter(_meetings(rounds)).values())


def club_meetings(rounds: Sequence[Round], clubs: Mapping[str, str]) -> int:
    """How often two club mates share a table. A blank or missing club is no club."""
    return sum(1 for a, b in _meetings(rounds) if clubs.get(a) and clubs[a] == clubs.get(b))


def _meetings(rounds: Sequence[Round]) -> Iterator[tuple[str, str]]:
    for tables in rounds:
        for table in tables:
            yield from combinations(sorted(table), 2)
