"""Slips beside a player's name: a total that nobody could get, or the name itself."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA

from scatterkit.base.remedies import Action, Remedy
from scatterkit.event.folder import Event
from scatterkit.game.rules import Bonus, HouseRules
from scatterkit.game.tables import Slip, Table, table_notice
from scatterkit.lines.slips.suspicion import Suspicion
from scatterkit.words.text import split_words


def impossible_totals(table: Table, event: Event, rules: HouseRules) -> Iterator[Suspicion]:
    slots = sum(len(card.letters) for card in event.hand(table.round, table.name))
    limits = [3 * rules.target] if rules.target else []
    limits += [2 * slots] if slots and rules.bonus != Bonus.PER_WORD else []
    for player, total in table.own_count.items():
        if (total < 0 and not rules.penalty) or any(total > limit for limit in limits):
            cause = f"{player}'s total of {total} is hardly possible, but it counts."
            notice = table_notice(table.round, table.name, cause, "Check it against their pad.")
            label = f"A total of {total} in round {table.round}, table {table.name}"
            yield table, Slip(notice, table.round, "", frozenset(), label, about_totals=True)


def nearly_seated(table: Table, event: Event) -> Iterator[Suspicion]:
    seated = [p for players in event.seating.get(table.round, {}).values() for p in players]
    for stranger in (p for p in table.players if p not in event.roster and p not in seated):
        for player in (p for p in seated if p not in table.players or p in table.awaited):
            if _is_near(stranger, player):
                cause = f'"{stranger}" is scored as a player of their own, and not as {player}.'
                same = Remedy(Action.RENAME, "If they are one player", stranger, player)
                notice = table_notice(table.round, table.name, cause, "", same)
                label = f"{stranger} is not {player} in round {table.round}"
                yield table, Slip(notice, table.round, "", frozenset(), label)


def _is_near(typed: str, name: str) -> bool:
    """A slip of a letter or two, or a part of the name."""
    one, other = split_words(typed), split_words(name)
    if [word for word in one if word.isdigit()] != [word for word in other if word.isdigit()]:
        return False  # Team 1 is no slip for Team 2
    gap = min(OSA.distance("".join(one), "".join(part)) for part in (other, other[:1]))
    return gap <= 1 + (len(typed) > 7) or set(one) <= set(other) or set(other) <= set(one)
