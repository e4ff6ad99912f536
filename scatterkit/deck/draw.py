"""Dealing cards from a deck."""

import secrets
from collections.abc import Collection, Sequence

from scatterkit.base.chance import shuffled
from scatterkit.game.cards import Card, Deck

CARDS_IN_A_GAME = 10
CARDS_ON_A_PAGE = 6
SPARES = 3
OPEN = "open"  # the tag of a card that takes almost any answer, so that none can be challenged


def new_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)  # short enough to read off a sheet


def draw(deck: Deck, seed: int | str, used: Collection[str] = ()) -> list[Card]:
    """The deck's cards in the seed's order, without the `used` categories."""
    return [card for card in shuffled(deck.cards, seed) if card.category not in used]


def one_open_in(size: int, pile: Sequence[Card], tags: Collection[str] = ()) -> list[Card]:
    """The pile with one open card at most in each deal of `size`, while it has other cards.

    Whoever asks for open cards by their tag gets them as they come.
    """
    if OPEN in map(str.casefold, tags):
        return list(pile)
    dealt, passed, last_deal = list[Card](), list[Card](), -1
    for card in pile:
        if OPEN in card.tags and len(dealt) // size == last_deal:
            passed.append(card)
            continue
        last_deal = len(dealt) // size if OPEN in card.tags else last_deal
        dealt.append(card)
    return dealt + passed


def open_last(pile: Sequence[Card]) -> list[Card]:
    """For spares, which join a game that may have its open card already."""
    return sorted(pile, key=lambda card: OPEN in card.tags)


def freshest_first(pile: list[Card], played: Sequence[str]) -> list[Card]:
    """Cards that a season has not seen, and then those that it saw longest ago."""
    ages = {category: age for age, category in enumerate(played, 1)}
    return sorted(pile, key=lambda card: ages.get(card.category, 0))
