"""The review list: each doubt once for the whole event, the decisive ones first."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from scatterkit.game.games import Game
from scatterkit.game.referee import Referee
from scatterkit.game.rulings import OPPOSITE, Call, Ruling, Spot
from scatterkit.game.stakes import Doubts, Stakes
from scatterkit.game.tables import natural
from scatterkit.game.verdicts import QuestionKind
from scatterkit.words.text import joined
from scatterkit.words.word import look_up


@dataclass
class Question:
    kind: QuestionKind
    answers: tuple[str, ...]
    assumed: Call
    why: str
    spots: list[Spot] = field(default_factory=list)
    # Each game that ruling the other way would change, and who would then have won it.
    upsets: list[tuple[Game, tuple[str, ...]]] = field(default_factory=list)
    provisional: bool = False  # it arises in a game whose winner could change

    @property
    def decisive(self) -> bool:
        return bool(self.upsets)

    def ruled(self, call: Call) -> Ruling:
        return Ruling(self.answers[0], call, "".join(self.answers[1:]))


def gather(games: Iterable[Game], referee: Referee) -> list[Question]:
    asked: dict[tuple[str, ...], dict[Stakes, Doubts]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        stakes = Stakes(game, referee)
        for turn, judged in enumerate(game.counted):
            for doubt in judged.doubts:
                answers = sorted(_gist(text, doubt.kind, referee) for text in doubt.answers)
                asked[doubt.kind, doubt.assumed, *answers][stakes].append((turn, doubt))
    return sorted(
        map(_question, asked.values()),
        key=lambda q: (not q.decisive, not q.provisional, _in_order(q.spots[0]), q.answers),
    )


def _gist(text: str, kind: str, referee: Referee) -> str:
    """The same for answers that one ruling of this kind would settle together."""
    words = map(look_up, referee.parse(text).orders[-1])
    singular = referee.plurals and kind != QuestionKind.MATCH
    return joined([word.stem if singular else word.spelling for word in words])


def _in_order(spot: Spot) -> tuple[object, ...]:
    return natural(spot.round), natural(spot.table), *spot[2:]


def _question(by_game: dict[Stakes, Doubts]) -> Question:
    doubts = [doubt for found in by_game.values() for _, doubt in found]
    first = min(doubts, key=lambda doubt: (doubt.answers, doubt.why))
    spots = sorted({spot for doubt in doubts for spot in doubt.spots}, key=_in_order)
    question = Question(first.kind, first.answers, first.assumed, first.why, spots)
    for stakes, found in by_game.items():
        if stakes.game.provisional:
            question.provisional = True
            winners = stakes.winners_after(question.ruled(OPPOSITE[question.assumed]), found)
            if winners != stakes.game.winners:
                question.upsets.append((stakes.game, winners))
    return question
