"""Plans cut from perfect designs, for events too tight for swapping alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from scatterkit.base.chance import Chance
from scatterkit.seating.fields import field_rounds
from scatterkit.seating.measures import Plan
from scatterkit.seating.rotation import rotated_designs

MOST_DESIGNS = 20
CUTTING_WORK = 30_000  # for each design, in meetings
TWO_GAPS = 1_000  # the strain of dropping two players from one table, which outweighs any other


def has_room(sizes: Sequence[int], rounds: int) -> bool:
    """False if counting alone shows that there must be a rematch."""
    players = sum(sizes)
    meetings = rounds * sum(size * (size - 1) for size in sizes)
    # A table's players must come from different tables of the round before.
    return rounds < 2 or (sizes[0] <= len(sizes) and meetings <= players * (players - 1))


def designed_plan(sizes: Sequence[int], rounds: int) -> Plan:
    """A plan for about these tables, cut from a design in which all are full; or none.

    It is the first cut that shares the short tables fairly, or else the one that comes nearest.
    """
    players, size = sum(sizes), sizes[0]
    short_seats = rounds * sum(table for table in sizes if table < size)
    each, extra = divmod(short_seats, players)
    fairest = (0, players * each * each + extra * (2 * each + 1))

    chance = Chance("cut")
    cuts_per_design = 1 + CUTTING_WORK // (players * size * rounds)
    cuts = []
    for design in islice(_designs(len(sizes), size, rounds), MOST_DESIGNS):
        for _ in range(cuts_per_design):
            plan = _cut(design, players, rounds, chance)
            unevenness = _unevenness(plan, size)
            if unevenness == fairest:
                return plan
            cuts.append((unevenness, plan))
    return min(cuts, key=lambda cut: cut[0])[1] if cuts else []


def _designs(tables: int, size: int, rounds: int) -> Iterator[Plan]:
    from_field = field_rounds(tables, size)
    if len(from_field) >= rounds:
        yield from_field
    if has_room([size] * tables, rounds):
        yield from rotated_designs(tables, size, rounds)
    if 1 < len(from_field) < rounds:
        yield from_field  # to be repeated, which spreads the rematches evenly


def _cut(design: Plan, players: int, rounds: int, chance: Chance) -> Plan:
    """Random rounds of the design, less the players it has too many."""
    plan = list(islice(cycle(chance.shuffled(design)), rounds))
    kept = chance.shuffled(player for table in plan[0] for player in table)
    # Dropping a player shortens their tables, so drop those whose neighbours have suffered least.
    shorts = [0] * len(kept)
    strain = [0] * len(kept)
    every_table = [table for tables in plan for table in tables]
    while len(kept) > players:
        dropped = min(kept, key=strain.__getitem__)
        kept.remove(dropped)
        for table in every_table:
            if dropped in table:
                for player in table:
                    shorts[player] += 1
        strain = [TWO_GAPS * count for count in shorts]
        for table in every_table:
            suffered = sum(shorts[player] for player in table)
            for player in table:
                strain[player] += suffered
    number = {player: i for i, player in enumerate(kept)}
    return [
        [[number[player] for player in table if player in number] for table in tables]
        for tables in plan
    ]


def _unevenness(plan: Plan, size: int) -> tuple[int, int]:
    """Empty seats beyond one to a table, then how unequally short tables are shared."""
    tables = [table for tables in plan for table in tables]
    shorts = Counter(player for table in tables if len(table) < size for player in table)
    missing = sum(max(0, size - 1 - len(table)) for table in tables)
    return missing, sum(count * count for count in shorts.values())
