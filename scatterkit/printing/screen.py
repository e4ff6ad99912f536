"""The host's screen: the card stand and the sand timer as one offline page for a projector."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from gettext import NullTranslations

from scatterkit.base.pages import render
from scatterkit.base.translation import language_of, translations_for
from scatterkit.game.cards import Card, letters_of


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
    words = _words(translations_for(language))
    piles = [_pile(label, _round_name(label, words), cards) for label, cards in rounds.items()]
    if spares:
        piles.append(_pile("", words["spares"], spares, spare=True))
    # Browsers share storage between pages: one event must not open at another's place.
    # The page's own words stay out of the key, so that a change of language keeps the place.
    # So do the cards of a live page, which carries its place over when they change.
    event = [title] if live else [title, list(rounds), [pile["cards"] for pile in piles], seconds]
    key = hashlib.sha256(json.dumps(event).encode()).hexdigest()[:16]
    game = {"key": key, "live": live, "piles": piles, "seconds": seconds, "words": words}
    return render("printing/web/screen.html", title=title, game=game, words=words)


def _words(translations: NullTranslations) -> dict[str, str]:
    """Every word that the page shows. A name that ends in _one has its plural in _other."""
    say, ngettext = translations.gettext, translations.ngettext
    cards = [ngettext("{count} card", "{count} cards", n) for n in (1, 2)]
    played = [ngettext("{count} of {total} played", "{count} of {total} played", n) for n in (1, 2)]
    return {
        "language": language_of(translations),  # the tag by which a screen reader picks its voice
        "game": "Scattergories Categories",
        "needs_script": say("This page needs JavaScript for its cards and timer."),
        # The list of rounds
        "round": say("Round {number}"),
        "final": say("Final"),
        "spares": say("Spares"),
        "cards_one": cards[0],
        "cards_other": cards[1],
        "played_one": played[0],
        "played_other": played[1],
        "choose_round": say("Choose a round"),
        "round_over": say("{round} is over"),
        "paused_spare": say("Back to the paused spare"),
        # A card
        "place": say("Card {number} of {total}"),
        "before_clue": say("Write the letters down your pad."),
        "ready": say("Ready"),
        "running": translations.pgettext("while the clock runs", "Write"),
        "paused": say("Paused"),
        "done": say("Time’s up"),
        # Buttons
        "controls": say("Controls"),
        "start": say("Start"),
        "pause": say("Pause"),
        "resume": say("Resume"),
        "carry_on": say("Carry on"),
        "previous": say("Previous"),
        "next": say("Next"),
        "rounds": say("Rounds"),
        "restart": say("Restart"),
        "less": "−15 s",
        "more": "+15 s",
        "blank": say("Blank"),
        "unblank": say("Show the screen"),
        "mute": say("Mute"),
        "unmute": say("Unmute"),
        "full_screen": say("Full screen"),
        # Questions
        "ask_resume": say("Carry on where you stopped?"),
        "stopped_at": say("{round}, card {number} of {total}"),
        "clock": "{time} · {status}",
        "start_again": say("Start again"),
        "round_again": say("Start again from card 1"),
        "ask_again": say("Start everything again?"),
        "again_detail": say("Every round goes back to card 1, and every spare is unused again."),
        "ask_skip": say("Skip this card?"),
        "skip_detail": say("{category} has not been played."),
        "skip": say("Skip it"),
        "ask_restart": say("Restart this card?"),
        "restart_detail": say("{category} goes back to its full time, with the clue hidden."),
        "confirm_restart": say("Restart it"),
        "stay": say("No, go back"),
        "how_to_choose": say("Choose with the arrow keys, then press Space."),
        # Notices
        "too_soon": say("A quick second press was ignored."),
        "pause_first": say("The clock is running. Pause it first."),
        "no_spares": say("No unused spare is left."),
        "cards_changed": say("The desk has changed the cards."),
        "desk_lost": say("The desk is not answering, so these rounds may be out of date."),
        "sound_off": say("Sound is off."),
        "sound_on": say("Sound is on."),
        "sound_needs_press": say("The bell cannot sound until you press a key or a button."),
        "no_storage": say("This browser cannot save your place. Keep the page open."),
        # The list of keys
        "keys": say("Keys"),
        "key_space": say("Space"),
        "key_clicker": say("Clicker"),
        "help_space": say("Start, pause, carry on"),
        "help_arrows": say("Previous, next card"),
        "help_clicker": say("Forward starts, back pauses"),
        "help_time": say("15 seconds less, more"),
        "help_restart": say("Restart the card"),
        "help_blank": say("Blank the screen"),
        "help_rounds": say("Back to this page"),
    }


def _round_name(label: str, words: Mapping[str, str]) -> str:
    if label.isdecimal():
        return words["round"].format(number=label)
    return words["final"] if label == "final" else label[:1].upper() + label[1:]


def _pile(
    label: str, name: str, cards: Sequence[Card], *, spare: bool = False
) -> dict[str, object]:
    return {"label": label, "name": name, "spare": spare, "cards": [_face(card) for card in cards]}


def _face(card: Card) -> dict[str, object]:
    # Tiles are grouped by word so that rows break between words.
    words = [list(letters) for letters in map(letters_of, card.category.split()) if letters]
    return {"category": card.category, "clue": card.clue, "words": words}
