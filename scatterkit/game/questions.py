"""The review list: each doubt once for the whole event, the decisive ones first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from scatterkit.game.games import Game
from scatterkit.game.race import race, running
from scatterkit.game.referee import Referee
from scatterkit.game.rulings import ACCEPTANCE, NAMING, OPPOSITE, SAMENESS, Call, Ruling, Spot
from scatterkit.game.stakes import Doubts, Stakes
from scatterkit.game.tables import Reading, natural
from scatterkit.game.verdicts import QuestionKind

_CALLS = {
    QuestionKind.MATCH: SAMENESS,
    QuestionKind.NAME: NAMING,
    QuestionKind.LETTER: ACCEPTANCE[:2],
    QuestionKind.SLIP: (Call.RIGHT,),
    QuestionKind.READING: (Call.READS,),
}


@dataclass
class Question:
    kind: QuestionKind
    answers: tuple[str, ...]
    assumed: str  # a call, or for a reading the text that stands meanwhile
    why: str
    spots: list[Spot] = field(default_factory=list)
    # Each game that ruling the other way would change, and who would then have won it.
    upsets: list[tuple[Game, tuple[str, ...]]] = field(default_factory=list)
    provisional: bool = False  # it arises in a game whose winner could change
    may_upset: bool = False  # for a slip, whose correction is not known
    reading: Reading | None = None

    @property
    def decisive(self) -> bool:
        return bool(self.upsets) or self.may_upset

    @property
    def calls(self) -> Sequence[Call]:
        """The rulings that would settle it: the one for yes, then any for no."""
        return _CALLS[self.kind]

    def ruled(self, call: Call, text: str = "") -> Ruling:
        """For a reading, `text` is what the line says, if not what was assumed."""
        if self.reading:
            text = text or self.answers[0]
            overruled = [other for other in self.answers if other != text and self.reading.disputed]
            return Ruling(text, call, "".join(overruled[:1]), self.spots[0]._replace(table=""))
        return Ruling(self.answers[0], call, "".join(self.answers[1:]))


def gather(games: Sequence[Game], referee: Referee) -> list[Question]:
    asked: dict[tuple[str, ...], dict[Stakes, Doubts]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        stakes = Stakes(game, referee)
        for turn, judged in enumerate(game.counted):
            misread = {(one.at[0], one.at[1] + 1) for one in game.reread[turn]}
            for doubt in judged.doubts:
                if doubt.sure and not game.provisional:
                    continue
                if misread and any((spot.player, spot.slot) in misread for spot in doubt.spots):
                    continue  # it waits until the line's own text is settled
                singular = referee.plurals and doubt.kind != QuestionKind.MATCH
                parsed = map(referee.parse, doubt.answers)
                answers = sorted(f"{one.gist(singular=singular)} {one.note}" for one in parsed)
                asked[doubt.kind, doubt.assumed, *answers][stakes].append((turn, doubt))
    return sorted(
        [*map(_question, asked.values()), *_about_slips(games), *_about_readings(games, referee)],
        key=lambda q: (not q.decisive, not q.provisional, _in_order(q.spots[0]), q.answers),
    )


def _about_slips(games: Iterable[Game]) -> Iterable[Question]:
    asked: dict[str, Question] = {}
    for game in games:
        for slip, upsets in game.slips.items():
            why = str(slip.notice._replace(fix="")).removesuffix(".")
            new = Question(QuestionKind.SLIP, (slip.label,), Call.RIGHT, why)
            question = asked.setdefault(slip.label, new)
            for player, slot in sorted(slip.lines) or [("", -1)]:
                question.spots.append(Spot(slip.round, game.table, slip.card, slot + 1, player))
            question.provisional |= game.provisional
            question.may_upset |= upsets
    return asked.values()


def _about_readings(games: Iterable[Game], referee: Referee) -> Iterator[Question]:
    for game in games:
        points = [judged.points for judged in game.judged]
        for at, turn in enumerate(game.turns[: game.cards_counted]):
            for (player, slot), line, reading, otherwise in game.reread[at]:
                texts = tuple(text or "-" for text in (line.text, *reading.others))
                spot = Spot(turn.round, game.table, turn.card.category, slot + 1, player)
                cards = ([*points[:at], other.points, *points[at + 1 :]] for other in otherwise)
                winners = {race(running(one), referee.rules).winners for one in cards}
                upsets = [(game, found) for found in sorted(winners - {game.winners})]
                yield Question(
                    QuestionKind.READING, texts, texts[0], reading.why, [spot], upsets,
                    game.provisional, reading=reading,
                )  # fmt: skip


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
            winners = stakes.winners_after(question.ruled(OPPOSITE[first.assumed]), found)
            if winners != stakes.game.winners:
                question.upsets.append((stakes.game, winners))
    return question
