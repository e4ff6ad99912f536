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
    words = _words()
    piles = [_pile(_round_name(label, words), cards) for label, cards in rounds.items()]
    if spares:
        piles.append(_pile(words["spares"], spares, spare=True))
    # Browsers share storage between pages: one event must not open at another's place.
    # The page's own words stay out of the key, so that a change of language keeps the place.
    event = [title, list(rounds), [pile["cards"] for pile in piles], seconds]
    key = hashlib.sha256(json.dumps(event).encode()).hexdigest()[:16]
    game = {"key": key, "piles": piles, "seconds": seconds, "words": words}
    return render("screen.html", title=title, game=game, words=words)


def _words() -> dict[str, str]:
    """Every word that the page shows. A name that ends in _one has its plural in _other."""
    return {
        "language": "en",  # the tag by which a screen reader picks its voice
        "game": "Scattergories Categories",
        "needs_script": "This page needs JavaScript for its cards and timer.",
        # The list of rounds
        "round": "Round {number}",
        "final": "Final",
        "spares": "Spares",
        "cards_one": "{count} card",
        "cards_other": "{count} cards",
        "played_one": "{count} of {total} played",
        "played_other": "{count} of {total} played",
        "choose_round": "Choose a round",
        "round_over": "{round} is over",
        "paused_spare": "Back to the paused spare",
        # A card
        "place": "Card {number} of {total}",
        "before_clue": "Write the letters down your pad.",
        "ready": "Ready",
        "running": "Write",
        "paused": "Paused",
        "done": "Time’s up",
        # Buttons
        "controls": "Controls",
        "start": "Start",
        "pause": "Pause",
        "resume": "Resume",
        "carry_on": "Carry on",
        "previous": "Previous",
        "next": "Next",
        "rounds": "Rounds",
        "restart": "Restart",
        "less": "−15 s",
        "more": "+15 s",
        "blank": "Blank",
        "unblank": "Show the screen",
        "mute": "Mute",
        "unmute": "Unmute",
        "full_screen": "Full screen",
        # Questions
        "ask_resume": "Carry on where you stopped?",
        "stopped_at": "{round}, card {number} of {total}",
        "clock": "{time} · {status}",
        "start_again": "Start again",
        "ask_skip": "Skip this card?",
        "skip_detail": "{category} has not been played.",
        "skip": "Skip it",
        "ask_restart": "Restart this card?",
        "restart_detail": "{category} goes back to its full time, with the clue hidden.",
        "confirm_restart": "Restart it",
        "stay": "No, go back",
        "how_to_choose": "Choose with the arrow keys, then press Space.",
        # Notices
        "too_soon": "A quick second press was ignored.",
        "pause_first": "The clock is running. Pause it first.",
        "no_spares": "No unused spare is left.",
        "sound_off": "Sound is off.",
        "sound_on": "Sound is on.",
        "sound_needs_press": "The bell cannot sound until you press a key or a button.",
        "no_storage": "This browser cannot save your place. Keep the page open.",
        # The list of keys
        "keys": "Keys",
        "key_space": "Space",
        "key_clicker": "Clicker",
        "help_space": "Start, pause, carry on",
        "help_arrows": "Previous, next card",
        "help_clicker": "Forward starts, back pauses",
        "help_time": "15 seconds less, more",
        "help_restart": "Restart the card",
        "help_blank": "Blank the screen",
        "help_rounds": "Back to this page",
    }


def _round_name(label: str, words: Mapping[str, str]) -> str:
    if label.isdecimal():
        return words["round"].format(number=label)
    return words["final"] if label == "final" else label[:1].upper() + label[1:]


def _pile(name: str, cards: Sequence[Card], *, spare: bool = False) -> dict[str, object]:
    return {"name": name, "spare": spare, "cards": [_face(card) for card in cards]}


def _face(card: Card) -> dict[str, object]:
    # Tiles are grouped by word so that rows break between words.
    words = [list(letters) for letters in map(letters_of, card.category.split()) if letters]
    return {"category": card.category, "clue": card.clue, "words": words}
