"""The race to 25: who has won, and whether that could still change."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scatterkit.game.rules import HouseRules, Tie, Unfinished

Totals = Mapping[str, int]


class Outcome(NamedTuple):
    finished: bool
    cards_counted: int
    winners: tuple[str, ...]


def running(points: Iterable[Totals]) -> list[dict[str, int]]:
    """The totals after each card."""
    totals: list[dict[str, int]] = []
    for card in points:
        before = totals[-1] if totals else dict.fromkeys(card, 0)
        totals.append({player: total + card[player] for player, total in before.items()})
    return totals


def leaders(totals: Totals, among: Iterable[str] | None = None) -> tuple[str, ...]:
    players = sorted(totals if among is None else among)
    top = max(totals[player] for player in players)
    return tuple(player for player in players if totals[player] == top)


def race(totals: Sequence[Totals], rules: HouseRules) -> Outcome:
    tied: tuple[str, ...] | None = None
    for card, after in enumerate(totals, 1):
        if tied or reached(after, rules):
            ahead = leaders(after, tied)
            if len(ahead) == 1 or rules.tie == Tie.SHARE:
                return Outcome(True, card, ahead)
            tied = tied or ahead
    ahead = leaders(totals[-1], tied)
    if tied or rules.target is None:
        return Outcome(True, len(totals), ahead)
    return Outcome(False, len(totals), ahead if rules.unfinished == Unfinished.LEADER_WINS else ())


def reached(totals: Totals, rules: HouseRules) -> bool:
    return rules.target is not None and max(totals.values()) >= rules.target


def could_change(
    outcome: Outcome, worst: Sequence[Totals], best: Sequence[Totals], rules: HouseRules
) -> bool:
    """Whether any totals between the worst and the best would give other winners."""
    if worst == best:
        return False
    for card, (low, high) in enumerate(zip(worst, best, strict=True)):
        if reached(high, rules):
            assert rules.target is not None
            bar = max(rules.target, *low.values())
            in_reach = [player for player, total in high.items() if total >= bar]
            if len(in_reach) > 1 and rules.tie == Tie.PLAY_ON:
                counted = range(card, max(outcome.cards_counted, card + 1))
                return any(worst[c][p] != best[c][p] for c in counted for p in in_reach)
            if not _certain(outcome.winners, in_reach, low, high):
                return True
            if reached(low, rules):
                return False
    low, high = worst[-1], best[-1]
    if rules.target is not None and rules.unfinished == Unfinished.NO_WINNER:
        return bool(outcome.winners)  # the game may not have finished after all
    bar = max(low.values())
    return not _certain(
        outcome.winners, [p for p, total in high.items() if total >= bar], low, high
    )


def in_the_running(worst: Sequence[Totals], best: Sequence[Totals], rules: HouseRules) -> set[str]:
    """Everybody who could be ahead on a card on which the game could end."""
    ends = [
        (low, high, rules.target or 0)
        for low, high in zip(worst, best, strict=True)
        if reached(high, rules)
    ]
    ends.append((worst[-1], best[-1], min(worst[-1].values())))
    return {p for low, high, least in ends for p in high if high[p] >= max(least, *low.values())}


def _certain(winners: tuple[str, ...], in_reach: list[str], low: Totals, high: Totals) -> bool:
    if set(in_reach) != set(winners):
        return False
    return len(winners) == 1 or all(low[player] == high[player] for player in winners)
