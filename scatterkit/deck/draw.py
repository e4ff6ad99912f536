"""Dealing cards from a deck."""

import secrets
from collections.abc import Collection

from scatterkit.base.chance import shuffled
from scatterkit.game.cards import Card, Deck

CARDS_IN_A_GAME = 10
SPARES = 3


def new_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)  # short enough to read off a sheet


def draw(deck: Deck, seed: int | str, used: Collection[str] = ()) -> list[Card]:
    """The deck's cards in the seed's order, without the `used` categories."""
    return [card for card in shuffled(deck.cards, seed) if card.category not in used]
