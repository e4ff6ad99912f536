"""What the referee decides about an answer, and what it is unsure of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from scatterkit.game.rulings import Spot
from scatterkit.game.tables import Turn

STATUSES = ("scored", "duplicate", "repeat", "wrong-letter", "rejected", "blank", "after-end")


class Verdict(NamedTuple):
    status: str
    points: int  # the bonus included
    reason: str
    bonus: int = 0
    ruled: bool = False  # a ruling had a say


SCORED = Verdict("scored", 1, "Nobody else wrote it here")
BLANK = Verdict("blank", 0, "No answer")
AFTER_END = Verdict("after-end", 0, "The game had ended on an earlier card")

Line = tuple[str, int]  # a player, and a slot counted from 0


@dataclass
class Doubt:
    """A guess that the referee made on one card at one table."""

    kind: str  # match, name or letter
    answers: tuple[str, ...]
    assumed: str  # the ruling that the verdicts stand on
    why: str
    spots: list[Spot]
    # The fewest and most points that each line could have if the guess is wrong.
    swings: dict[Line, tuple[int, int]] = field(default_factory=dict)


@dataclass
class JudgedTurn:
    turn: Turn
    verdicts: dict[str, list[Verdict]]
    points: dict[str, int]
    doubts: list[Doubt]

    def bounds(self) -> tuple[dict[str, int], dict[str, int]]:
        """Each player's worst and best points for the card, however the doubts are settled."""
        swings: dict[Line, tuple[int, int]] = {}
        for doubt in self.doubts:
            for line, (low, high) in doubt.swings.items():
                so_far = swings.get(line, (low, high))
                swings[line] = min(low, so_far[0]), max(high, so_far[1])
        worst, best = dict(self.points), dict(self.points)
        for (player, slot), (low, high) in swings.items():
            points = self.verdicts[player][slot].points
            worst[player] += min(0, low - points)
            best[player] += max(0, high - points)
        return worst, best
