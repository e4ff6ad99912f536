"""The host's screen: the card stand and the sand timer as one offline page for a projector."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from scatterkit.base.page_words import page_words
from scatterkit.base.pages import render
from scatterkit.base.translation import translations_for
from scatterkit.game.cards import Card, letters_of

WEB = Path(__file__).parent / "web"


def screen_html(
    title: str,
    rounds: Mapping[str, Sequence[Card]],
    spares: Sequence[Card],
    seconds: int,
    language: str = "en",
    *,
    live: str = "",
) -> str:
    """The page for these rounds, keyed by label ("1", "final"), with `seconds` to a card.

    With `live`, the page fetches itself again whenever the URL `version` gives another text.
    """
    if seconds < 1:
        raise ValueError(f"The timer needs at least 1 second, not {seconds}.")
    translations = translations_for(language)
    say = translations.gettext
    piles = [_pile(label, _round_name(label, say), cards) for label, cards in rounds.items()]
    if spares:
        piles.append(_pile("", say("Spares"), spares, spare=True))
    # Browsers share storage between pages: one event must not open at another's place.
    # The page's own words stay out of the key, so that a change of language keeps the place.
    # So do the cards of a live page, which carries its place over when they change.
    event = [title] if live else [title, list(rounds), [pile["cards"] for pile in piles], seconds]
    key = hashlib.sha256(json.dumps(event).encode()).hexdigest()[:16]
    game = {"key": key, "live": live, "piles": piles, "seconds": seconds}
    words = page_words(translations, WEB)
    return render("printing/web/screen.html", title=title, game=game, **words)


def _round_name(label: str, say: Callable[[str], str]) -> str:
    if label.isdecimal():
        return say("Round {number}").format(number=label)
    return say("Final") if label == "final" else label[:1].upper() + label[1:]


def _pile(
    label: str, name: str, cards: Sequence[Card], *, spare: bool = False
) -> dict[str, object]:
    return {"label": label, "name": name, "spare": spare, "cards": [_face(card) for card in cards]}


def _face(card: Card) -> dict[str, object]:
    # Tiles are grouped by word so that rows break between words.
    words = [list(letters) for letters in map(letters_of, card.category.split()) if letters]
    return {"category": card.category, "clue": card.clue, "words": words}
