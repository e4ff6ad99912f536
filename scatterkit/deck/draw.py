"""Dealing cards from a deck."""

import secrets
from collections.abc import Collection, Sequence

from scatterkit.base.chance import shuffled
from scatterkit.game.cards import Card, Deck

CARDS_IN_A_GAME = 10
CARDS_ON_A_PAGE = 6
SPARES = 3


def new_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)  # short enough to read off a sheet


def draw(deck: Deck, seed: int | str, used: Collection[str] = ()) -> list[Card]:
    """The deck's cards in the seed's order, without the `used` categories."""
    return [card for card in shuffled(deck.cards, seed) if card.category not in used]


def freshest_first(pile: list[Card], played: Sequence[str]) -> list[Card]:
    """Cards that a season has not seen, and then those that it saw longest ago."""
    ages = {category: age for age, category in enumerate(played, 1)}
    return sorted(pile, key=lambda card: ages.get(card.category, 0))
