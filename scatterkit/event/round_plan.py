"""All that a round's pads and its workbook are made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scatterkit.event.folder import Event
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules


@dataclass(frozen=True)
class RoundPlan:
    round: str
    seats: Mapping[str, Sequence[str]]  # a table with no players gets seats for the typist to name
    hands: Mapping[str, Sequence[Card]]  # by table
    spares: Sequence[Card]
    rules: HouseRules
    seed: int


def plan_of(event: Event, round_: str) -> RoundPlan:
    seats = event.seating.get(round_, {})
    hands = {table: event.hand(round_, table) for table in seats}
    return RoundPlan(round_, seats, hands, event.spares, event.rules, event.seed)
