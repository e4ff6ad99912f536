"""What the referee decides about an answer, and what it is unsure of."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from scatterkit.base.translation import phrase
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.tables import Position, Turn


class Status(StrEnum):
    SCORED = "scored"
    DUPLICATE = "duplicate"
    REPEAT = "repeat"
    WRONG_LETTER = "wrong-letter"
    NOT_A_WORD = "not-a-word"
    MISSPELT = "misspelt"
    REJECTED = "rejected"
    BLANK = "blank"
    AFTER_END = "after-end"


class QuestionKind(StrEnum):
    MATCH = "match"
    NAME = "name"
    LETTER = "letter"
    FIT = "fit"
    SLIP = "slip"
    READING = "reading"


class Verdict(NamedTuple):
    status: Status
    points: int  # the bonus included
    reason: str
    bonus: int = 0
    ruled: bool = False  # a ruling had a say


SCORED = Verdict(Status.SCORED, 1, phrase("Nobody else wrote it here"))
BLANK = Verdict(Status.BLANK, 0, phrase("No answer"))
AFTER_END = Verdict(Status.AFTER_END, 0, phrase("The game had ended on an earlier card"))


@dataclass(frozen=True, eq=False)
class Doubt:
    """A guess that the referee made on one card at one table."""

    kind: QuestionKind
    answers: tuple[str, ...]
    assumed: Call  # the ruling that the verdicts stand on
    why: str
    spots: list[Spot]
    sure: bool = False  # all but certain, so asked only if it could help to decide a game
    sheet: bool = False  # it is asked with the rest of its author's answers
    # The fewest and most points that each line could have if the guess is wrong.
    ranges: dict[Position, tuple[int, int]] = field(default_factory=dict)


@dataclass(frozen=True)
class JudgedTurn:
    turn: Turn
    verdicts: dict[str, list[Verdict]]
    points: dict[str, int]
    doubts: list[Doubt]
