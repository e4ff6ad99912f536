"""House rules. docs/judging.md says what each one does."""

from dataclasses import dataclass, replace
from enum import StrEnum

from scatterkit.words.language import ENGLISH, about


class Span(StrEnum):
    PER_ROUND = "per-round"
    ACROSS_ROUNDS = "across-rounds"


class Unfinished(StrEnum):
    NO_WINNER = "no-winner"
    LEADER_WINS = "leader-wins"


class Tie(StrEnum):
    SHARE = "share"
    PLAY_ON = "play-on"


class Bonus(StrEnum):
    FLAT = "flat"
    PER_WORD = "per-word"
    OFF = "off"


class NameTest(StrEnum):
    GUESS = "guess"
    CAPITALS = "capitals"
    MARKED = "marked"
    ALL = "all"


class Plurals(StrEnum):
    SAME = "same"
    DIFFERENT = "different"


class Spelling(StrEnum):
    FORGIVEN = "forgiven"
    COUNTS = "counts"


class TiedVote(StrEnum):
    REJECT = "reject"
    ACCEPT = "accept"


@dataclass(frozen=True)
class HouseRules:
    target: int | None = 25
    game: Span = Span.PER_ROUND
    unfinished: Unfinished = Unfinished.NO_WINNER
    tie: Tie = Tie.SHARE
    bonus: Bonus = Bonus.FLAT
    names: NameTest = NameTest.GUESS
    plurals: Plurals = Plurals.SAME
    spelling: Spelling = Spelling.FORGIVEN
    tied_vote: TiedVote = TiedVote.REJECT
    penalty: int = 0
    language: str = ENGLISH
    articles: tuple[str, ...] = ("a", "an", "the")

    def in_language(self, code: str) -> "HouseRules":
        if code in ("", self.language):
            return self
        return replace(self, language=code, articles=tuple(about(code).get("articles", ())))
