"""Each player's worst and best points for a card, whatever is still to be settled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from scatterkit.game.race import Outcome, could_change, running
from scatterkit.game.readings import Rereading, ranges_of
from scatterkit.game.rules import Bonus, HouseRules
from scatterkit.game.tables import Position, Slip, Turn
from scatterkit.game.verdicts import JudgedTurn, Status


class Bounds(NamedTuple):
    worst: dict[str, int]
    best: dict[str, int]


def untyped(turn: Turn) -> list[str]:
    """Players with nothing at all for a card, whose lists may only be waiting to be typed."""
    return [player for player in turn.lists if not turn.closed and player not in turn.filled]


def bounds(
    judged: JudgedTurn,
    slips: Iterable[Slip],
    rules: HouseRules,
    reread: Iterable[Rereading] = (),
    *,
    doubts: bool = True,
) -> Bounds:
    ranges: dict[Position, tuple[int, ...]] = defaultdict(tuple)
    for doubt in judged.doubts if doubts else ():
        for at, ends in doubt.ranges.items():
            ranges[at] += ends
    unsure = {at for slip in slips if slip.is_in(judged.turn) for at in slip.lines}
    slots = range(len(judged.turn.card.letters))
    unsure.update(product(untyped(judged.turn) if doubts else (), slots))
    misread = (pair for one in reread for pair in ranges_of(one, judged))
    for at, others in chain(_if_rewritten(judged, unsure, rules), misread):
        ranges[at] += others
    worst, best = dict(judged.points), dict(judged.points)
    for (player, slot), possible in ranges.items():
        points = judged.verdicts[player][slot].points
        worst[player] += min(points, *possible) - points
        best[player] += max(points, *possible) - points
    return Bounds(worst, best)


def _if_rewritten(
    judged: JudgedTurn, unsure: set[Position], rules: HouseRules
) -> Iterator[tuple[Position, tuple[int, ...]]]:
    """A line that could say anything could earn a bonus, cancel an opponent, or set one free."""
    most = 1 if rules.bonus == Bonus.OFF else 2
    yield from ((at, (0, most)) for at in unsure)
    cancelling = {s for p, s in unsure if judged.verdicts[p][s].status == Status.DUPLICATE}
    for slot in {slot for _, slot in unsure}:
        for player, verdicts in judged.verdicts.items():
            if verdicts[slot].status == Status.SCORED:
                yield (player, slot), (0,)
            elif verdicts[slot].status == Status.DUPLICATE and slot in cancelling:
                phrase = not judged.turn.lists[player][slot].text.isalpha()
                yield (player, slot), (most if phrase else 1,)


def could_upset(
    slip: Slip, judged: Sequence[JudgedTurn], outcome: Outcome, rules: HouseRules
) -> bool:
    """Whether this slip alone could change who wins."""
    if not slip.lines:
        return any(slip.is_in(card.turn) for card in judged)
    worst, best = zip(*(bounds(card, [slip], rules, doubts=False) for card in judged), strict=True)
    return could_change(outcome, running(worst), running(best), rules)
