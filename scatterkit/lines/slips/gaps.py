"""A card left untyped between typed ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scatterkit.event.folder import Event
from scatterkit.game.tables import Table
from scatterkit.lines.slips.suspicion import Suspicion, suspect


def untyped_cards(tables: Sequence[Table], event: Event) -> Iterator[Suspicion]:
    orders: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for table in tables:
        orders[table.round].add(tuple(turn.card.category for turn in table.turns))
    for table in tables:
        typed = [turn.card.category for turn in table.turns]
        witnesses = dict.fromkeys(sorted(orders[table.round]), "another table played it")
        # Turn numbers with no gap say that the host went through the cards in another order.
        if not table.numbered:
            witnesses[tuple(event.order(table.round, table.name))] = "the event has it"
        gaps = {
            card: (after, witness)
            for order, witness in witnesses.items()
            for card, after in _gaps(typed, order)
        }
        for card, (after, witness) in gaps.items():
            yield suspect(
                table,
                table.turns[after],
                (),
                f"Round {table.round}, table {table.name}",
                f"{card} has no answers and is left out, though {witness} before {typed[after]}.",
                "Type it in, with a - for a list that was blank.",
                about=card,
            )


def _gaps(typed: list[str], order: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Each card of the order that is not typed, and the turn that it should have come before."""
    for turn, card in enumerate(typed):
        if card not in order:
            return  # a spare took a card's place, or this table had other cards altogether
        start = order.index(typed[turn - 1]) if turn else 0
        yield from ((gap, turn) for gap in order[start : order.index(card)] if gap not in typed)
