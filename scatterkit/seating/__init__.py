"""Seat players at tables, round after round, so that they meet again as rarely as possible."""

from collections.abc import Mapping, Sequence
from itertools import islice

from scatterkit.chance import Chance
from scatterkit.seating.measures import Round, club_meetings, rematches, table_sizes

__all__ = ["Round", "club_meetings", "rematches", "seat", "table_sizes"]


def seat(
    players: Sequence[str],
    table_size: int,
    rounds: int,
    seed: int,
    *,
    earlier: Sequence[Round] = (),
    clubs: Mapping[str, str] | None = None,
) -> list[Round]:
    """Seat `rounds` new rounds, each the best of a few random draws."""
    chance = Chance(seed)
    sizes = table_sizes(len(players), table_size)

    def draw() -> Round:
        order = iter(chance.shuffled(players))
        return [list(islice(order, size)) for size in sizes]

    def cost(tables: Round) -> tuple[int, int]:
        return rematches([*earlier, *seated, tables]), club_meetings([tables], clubs or {})

    seated: list[Round] = []
    for _ in range(rounds):
        seated.append(min((draw() for _ in range(50)), key=cost))
    return seated
