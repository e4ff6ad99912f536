"""The review list: each doubt once for the whole event, the decisive ones first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from scatterkit.game.games import Game
from scatterkit.game.race import race, running
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import OPPOSITE, Ruling, Spot
from scatterkit.game.tables import natural
from scatterkit.game.verdicts import Doubt
from scatterkit.words.answer import Answer
from scatterkit.words.compare import spellings


@dataclass
class Question:
    kind: str
    answers: tuple[str, ...]
    assumed: str
    why: str
    spots: list[Spot] = field(default_factory=list)
    # Each game that ruling the other way would change, and who would then have won it.
    upsets: list[tuple[Game, tuple[str, ...]]] = field(default_factory=list)
    provisional: bool = False  # it arises in a game whose winner could change

    @property
    def decisive(self) -> bool:
        return bool(self.upsets)

    def ruled(self, ruling: str) -> Ruling:
        return Ruling(self.answers[0], ruling, "".join(self.answers[1:]))


def gather(games: Iterable[Game], referee: Referee) -> list[Question]:
    asked: dict[tuple[str, ...], list[tuple[Game, int, Doubt]]] = defaultdict(list)
    for game in games:
        for turn, judged in enumerate(game.counted):
            for doubt in judged.doubts:
                answers = sorted(_gist(referee.parse(text)) for text in doubt.answers)
                asked[doubt.kind, doubt.assumed, *answers].append((game, turn, doubt))
    gaps: dict[int, dict[str, int]] = {}
    questions = [_question(found, referee, gaps) for found in asked.values()]
    return sorted(
        questions,
        key=lambda q: (not q.decisive, not q.provisional, _in_order(q.spots[0]), q.answers),
    )


def _gist(answer: Answer) -> str:
    return min(spellings(answer))


def _in_order(spot: Spot) -> tuple[object, ...]:
    return natural(spot.round), natural(spot.table), *spot[2:]


def _question(
    found: list[tuple[Game, int, Doubt]], referee: Referee, gaps: dict[int, dict[str, int]]
) -> Question:
    first = min((doubt for _, _, doubt in found), key=lambda doubt: (doubt.answers, doubt.why))
    spots = sorted({spot for _, _, doubt in found for spot in doubt.spots}, key=_in_order)
    question = Question(first.kind, first.answers, first.assumed, first.why, spots)
    for game in {id(game): game for game, _, _ in found if game.provisional}.values():
        question.provisional = True
        here = [(turn, doubt) for other, turn, doubt in found if other is game]
        if id(game) not in gaps:
            gaps[id(game)] = _points_short(game, referee.rules)
        if _could_matter(game, here, gaps[id(game)]):
            winners = _winners_otherwise(game, {turn for turn, _ in here}, question, referee)
            if winners != game.winners:
                question.upsets.append((game, winners))
    return question


def _points_short(game: Game, rules: HouseRules) -> dict[str, int]:
    """The fewest extra points with which each player would have had a say in the outcome."""
    top = max(game.totals.values())
    bars = [(totals, rules.target) for totals in game.race if rules.target is not None]
    if game.winners:
        bars.append((game.totals, top))
    return {p: min(bar - totals[p] for totals, bar in bars) for p in game.players}


def _could_matter(game: Game, doubts: list[tuple[int, Doubt]], short: dict[str, int]) -> bool:
    """A cheap test that spares judging a large table's card again for every question."""
    gains: Counter[str] = Counter()
    for turn, doubt in doubts:
        for (player, slot), (_, high) in doubt.swings.items():
            gains[player] += max(0, high - game.judged[turn].verdicts[player][slot].points)
    return any(gain >= short[player] for player, gain in gains.items())


def _winners_otherwise(
    game: Game, turns: set[int], question: Question, referee: Referee
) -> tuple[str, ...]:
    other = referee.supposing(question.ruled(OPPOSITE[question.assumed]))
    # The ruling may also reach cards that it brings into the game.
    again = turns | set(range(game.outcome.cards_counted, len(game.judged)))
    points = [
        (other.judge(judged.turn, game.table) if turn in again else judged).points
        for turn, judged in enumerate(game.judged)
    ]
    return race(running(points), referee.rules).winners
