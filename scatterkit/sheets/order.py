"""The order in which a table played its cards."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from scatterkit.base.problems import Findings
from scatterkit.base.translation import listing
from scatterkit.game.tables import table_notice
from scatterkit.sheets.entries import Entry
from scatterkit.sheets.merge import CardKey


def card_order(
    entries: list[Entry], planned: Sequence[str], findings: Findings
) -> tuple[list[CardKey], str]:
    """The played cards in order, and what decided it. `planned` is the event's order."""
    played = {(entry.category, entry.again) for entry in entries if entry.written}
    entries = [entry for entry in entries if (entry.category, entry.again) in played]
    if not entries:
        return [], ""
    where = entries[0].round, entries[0].table
    turns = _turns(entries, findings)
    if len(turns) == len(played):
        return sorted(turns, key=turns.__getitem__), "the turn numbers"
    if not turns and all(category in planned and not again for category, again in played):
        return sorted(played, key=lambda card: planned.index(card[0])), "the event"
    order, agreed = _as_typed(entries)
    if turns:
        lacking = [card for card in order if card not in turns]
        free = (turn for turn in range(1, len(order) + 1) if turn not in turns.values())
        turns |= dict(zip(lacking, free, strict=False))
        order.sort(key=turns.__getitem__)
        text = (
            f"no turn for {listing([card[0] for card in lacking])}, "
            f"so the order used is {_shown(order)}."
        )
        findings.warnings.append(table_notice(*where, text))
        return order, "the turn numbers"
    if not agreed:
        text = "the players' rows disagree on the order of the cards, so the order used is"
        fix = "Add a turn column to settle it."
        findings.warnings.append(table_notice(*where, f"{text} {_shown(order)}.", fix))
    return order, "first submission" if entries[0].submitted else "the order in the sheet"


def _shown(order: list[CardKey]) -> str:
    return listing([category for category, _ in order], most=12)


def _turns(entries: list[Entry], findings: Findings) -> dict[CardKey, int]:
    by_card: dict[CardKey, Entry] = {}
    by_turn: dict[int, Entry] = {}
    # A copy of the workbook that has no answers to a card cannot know when it was played.
    for entry in entries:
        if entry.turn is not None and entry.written:
            first = by_card.setdefault((entry.category, entry.again), entry)
            other = by_turn.setdefault(entry.turn, entry)
            if first.turn != entry.turn:
                cause = (
                    f"{entry.category} is turn {entry.turn} here, "
                    f"but turn {first.turn} in {first.card_place}."
                )
                findings.refuse(entry.card_place, cause, "Make them agree.")
            elif first is entry and other is not entry:
                cause = (
                    f"{entry.category} and {other.category} ({other.card_place}) "
                    f"are both turn {entry.turn}."
                )
                findings.refuse(
                    entry.card_place,
                    cause,
                    "Number the cards in the order in which they were played.",
                )
    return {card: entry.turn or 0 for card, entry in by_card.items()}


def _as_typed(entries: list[Entry]) -> tuple[list[CardKey], bool]:
    """The order that agrees with each player's own rows, then first appearance."""
    waiting: dict[CardKey, set[CardKey]] = {(e.category, e.again): set() for e in entries}
    own: dict[object, dict[CardKey, None]] = defaultdict(dict)
    for entry in entries:
        if not entry.submitted:
            own[entry.player, entry.tab][entry.category, entry.again] = None
    for cards in {tuple(cards) for cards in own.values()}:
        for earlier, later in pairwise(cards):
            waiting[later].add(earlier)
    order: dict[CardKey, None] = {}
    agreed = True
    while waiting:
        card = next((card for card, before in waiting.items() if before <= order.keys()), None)
        agreed = agreed and card is not None
        card = card or next(iter(waiting))
        order[card] = None
        del waiting[card]
    return list(order), agreed
