"""The host's screen: the card stand and the sand timer as one offline page for a projector."""

import hashlib
import json
from collections.abc import Mapping, Sequence

from scatterkit.base.pages import render
from scatterkit.game.cards import Card, letters_of


def screen_html(
    title: str, rounds: Mapping[str, Sequence[Card]], spares: Sequence[Card], seconds: int
) -> str:
    """The page for these rounds, keyed by label ("1", "final"), with `seconds` to a card."""
    if seconds < 1:
        raise ValueError(f"The timer needs at least 1 second, not {seconds}.")
    piles = [_pile(_round_name(label), cards) for label, cards in rounds.items()]
    if spares:
        piles.append(_pile("Spares", spares, spare=True))
    # Browsers share storage between local files: one event must not open at another's place.
    key = hashlib.sha256(json.dumps([title, piles, seconds]).encode()).hexdigest()[:16]
    return render("screen.html", title=title, game={"key": key, "piles": piles, "seconds": seconds})


def _round_name(label: str) -> str:
    return f"Round {label}" if label.isdecimal() else label[:1].upper() + label[1:]


def _pile(name: str, cards: Sequence[Card], *, spare: bool = False) -> dict[str, object]:
    return {"name": name, "spare": spare, "cards": [_face(card) for card in cards]}


def _face(card: Card) -> dict[str, object]:
    # Tiles are grouped by word so that rows break between words.
    words = [list(letters) for letters in map(letters_of, card.category.split()) if letters]
    return {"category": card.category, "clue": card.clue, "words": words}
