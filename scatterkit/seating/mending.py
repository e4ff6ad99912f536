"""Seats after somebody has come or gone, with as few people moved as keeps the tables fair."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, count, islice


def mended(
    seats: Mapping[str, Sequence[str]],
    arrivals: Sequence[str],
    table_size: int,
    cost: Callable[[str, Sequence[str]], int],
) -> dict[str, list[str]]:
    """Sizes end within one of each other, and nobody is alone.

    A table may take one more than `table_size`, since an extra chair spoils fewer pads than a new
    table does. `cost` says how unwelcome it is for a player to join some others.
    """
    names = sorted(seats, key=lambda name: -len(seats[name]))
    total = sum(map(len, seats.values())) + len(arrivals)
    fresh = (str(number) for number in count(1) if str(number) not in seats)
    names += islice(fresh, total)

    def shares(tables: int) -> dict[str, int]:
        return {
            name: total // tables + (at < total % tables) for at, name in enumerate(names[:tables])
        }

    def burden(tables: int) -> tuple[int, bool, int]:
        sizes = shares(tables)
        moves = sum(max(0, len(seats[name]) - sizes.get(name, 0)) for name in seats)
        return moves, total > tables * table_size, abs(tables - len(seats))

    fewest = -(-total // (table_size + 1))
    choices = range(fewest, max(fewest, min(total // 2, len(seats) + len(arrivals))) + 1)
    sizes = shares(min(choices, key=burden))
    tables = {name: list(seats.get(name, ())) for name in sizes}
    waiting = [
        *arrivals,
        *(player for name in seats if name not in sizes for player in seats[name]),
    ]
    gaps = [name for name in tables for _ in range(sizes[name] - len(tables[name]))]
    for name in gaps:
        crowded = [players for other, players in tables.items() if len(players) > sizes[other]]
        player = min(waiting or chain(*crowded), key=lambda p: cost(p, tables[name]))
        next(group for group in (waiting, *crowded) if player in group).remove(player)
        tables[name].append(player)
    return tables
