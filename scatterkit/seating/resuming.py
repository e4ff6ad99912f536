"""Carry an event's first plan on after the roster has changed.

A search cannot rediscover a tight design from its first rounds. But the first plan can be made
again, and it stays nearly as good when a player leaves or takes an empty seat.
"""

from collections.abc import Sequence
from itertools import takewhile

from scatterkit.seating.measures import Round


def everyone(tables: Round) -> set[str]:
    return {player for table in tables for player in table}


def remaining_rounds(
    first_plan: Sequence[Round], earlier: Sequence[Round], players: Sequence[str]
) -> list[Round]:
    """The unplayed rounds of `first_plan`, with newcomers in the places of those who left."""
    founders = everyone(earlier[0])
    played = list(takewhile(lambda tables: everyone(tables) == founders, earlier))
    # A leaver's club is no longer known, so the plan made again may have its parts cast otherwise.
    actors = _by_tables_visited(played)
    parts = _by_tables_visited(first_plan[: len(played)])

    present = set(players)
    newcomers = (player for player in players if player not in founders)
    cast = {
        part: actor if actor in present else next(newcomers, None)
        for part, actor in zip(parts, actors, strict=True)
    }
    return [
        [[actor for part in table if (actor := cast[part]) is not None] for table in tables]
        for tables in first_plan[len(earlier) :]
    ]


def _by_tables_visited(rounds: Sequence[Round]) -> list[str]:
    visited: dict[str, list[int]] = {}
    for tables in rounds:
        for number, table in enumerate(tables):
            for player in table:
                visited.setdefault(player, []).append(number)
    return sorted(visited, key=lambda player: (visited[player], player))
