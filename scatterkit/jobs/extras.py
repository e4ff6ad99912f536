"""Spare cards and adjustments."""

from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import write_files
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.deck.draw import draw, freshest_first, one_open_in, open_last
from scatterkit.deck.load import load_deck
from scatterkit.event.extras import Spare, with_adjustment, with_spare
from scatterkit.event.folder import ADJUSTMENTS_FILE, SPARES_FILE, load_event
from scatterkit.game.cards import Card, card_key
from scatterkit.game.players import name_key
from scatterkit.game.standings import Adjustment
from scatterkit.jobs.changing import Changed, changing, commit
from scatterkit.jobs.handouts import spare_strips
from scatterkit.jobs.load import Inputs
from scatterkit.tabular.labels import tidy_label


def deal_spare(
    folder: Path,
    round_: int,
    table: str,
    instead_of: str,
    findings: Findings,
) -> Changed:
    with changing(folder) as inputs:
        event, label = inputs.event, str(round_)
        event.check_round(label)
        tables = list(event.seating[label])
        if table:
            named = {name_key(name): name for name in tables}.get(
                name_key(tidy_label("table", table))
            )
            if not named:
                raise refusal(
                    "The spare", f"Round {label} has no table {table}.", did_you_mean(table, tables)
                )
            table, tables = named, [named]
        order = list(dict.fromkeys(c for name in tables for c in event.order(label, name)))
        replaced = {card_key(c): c for c in order} | {str(n): c for n, c in enumerate(order, 1)}
        if instead_of and card_key(instead_of) not in replaced:
            cause = f'"{instead_of}" is not a card of round {label}.'
            raise refusal("The spare", cause, did_you_mean(instead_of, order))
        card = unused_cards(inputs, findings, spares_first=True)[0]
        spare = Spare(label, table, card, replaced.get(card_key(instead_of), ""))
        what = (
            f"{f'Table {table}' if table else 'Every table'} plays {card.category} in round {label}"
        )
        what += f", instead of {spare.replaces}" if spare.replaces else ", after the other cards"
        changed = commit(
            inputs,
            what,
            {SPARES_FILE: with_spare(spare, *event.file(SPARES_FILE))},
            findings,
            force=True,
        )
        findings.note(f"Its clue is: {card.clue}")
        strips = folder / "spare-card.pdf"
        write_files({strips: spare_strips(load_event(folder, Findings()), spare)})
        return changed._replace(written=[strips, *changed.written])


def unused_cards(inputs: Inputs, findings: Findings, *, spares_first: bool = False) -> list[Card]:
    """The event's spares and the rest of its deck, without any that were dealt or played."""
    event = inputs.event
    used = {*inputs.cards_played} | {s.card.category for s in event.dealt}
    used |= {card.category for cards in event.cards.values() for card in cards}
    spares = [card for card in event.spares if card.category not in used]
    if spares and spares_first:
        return open_last(spares)
    deck = load_deck(event.located("decks", event.deck), findings, event.tags)
    pile = draw(deck, event.seed, {*used, *(card.category for card in spares)})
    cards = freshest_first(pile + spares, event.played_before)
    if not cards:
        fix = "Add cards to the deck, or choose another for the event."
        raise refusal(event.title, "Every card of the deck has been dealt.", fix)
    return open_last(cards) if spares_first else one_open_in(len(cards), cards, event.tags)


def adjust(
    folder: Path, name: str, points: int, why: str, round_: int | None, findings: Findings
) -> Changed:
    with changing(folder) as inputs:
        event, why = inputs.event, " ".join(why.split())
        if round_:
            event.check_round(str(round_))
        if not points or not 0 < len(why) <= limits.TEXT_LENGTH:
            cause = "An adjustment needs some points, and a short reason that the reports can show."
            raise refusal("The adjustment", cause, 'For example: -2 for "Late back".')
        one = Adjustment(event.roster.pick(name), points, why, str(round_ or ""))
        if one in event.adjustments:
            findings.warn(
                one.player, "they now have this adjustment twice.", "If that is a slip, undo it."
            )
        drafts = {ADJUSTMENTS_FILE: with_adjustment(one, *event.file(ADJUSTMENTS_FILE))}
        return commit(inputs, f"Adjusted {one.player} by {points:+}: {why}", drafts, findings)
