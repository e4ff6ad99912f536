"""The review list: each doubt once for the whole event, and first those that decide a game."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from scatterkit.game.acceptable import SHEET
from scatterkit.game.games import Game
from scatterkit.game.race import race, running
from scatterkit.game.referee import Referee
from scatterkit.game.rulings import ACCEPTANCE, EVERY_ANSWER, NAMING, SAMENESS, Call, Ruling, Spot
from scatterkit.game.stakes import Doubts, Stakes
from scatterkit.game.tables import Reading, natural
from scatterkit.game.verdicts import Doubt, QuestionKind
from scatterkit.words.compare import PADDED

_CALLS = {
    QuestionKind.MATCH: SAMENESS[:2],
    QuestionKind.NAME: NAMING,
    QuestionKind.LETTER: ACCEPTANCE[:2],
    QuestionKind.FIT: ACCEPTANCE[:2],
    QuestionKind.SLIP: (Call.RIGHT,),
    QuestionKind.READING: (Call.READS,),
}
Likeness = Mapping[str, Mapping[str, float]]  # of each answer to its card, by category and text


@dataclass
class Question:
    key: tuple[object, ...]  # the same wherever it arises
    kind: QuestionKind
    answers: tuple[str, ...]
    assumed: str  # a call, or for a reading the text that stands meanwhile
    why: str
    spots: list[Spot] = field(default_factory=list)
    # Each game that another ruling would change, and who would then have won it.
    upsets: list[tuple[Game, tuple[str, ...]]] = field(default_factory=list)
    pressing: bool = False  # alone or with others, it could change who wins a game
    may_upset: bool = False  # for a slip, whose correction is not known
    reading: Reading | None = None
    sheet: bool = False  # it is about a whole sheet, and has a spot for each of its answers
    each: Sequence[Call] = ()  # for a sheet, what is assumed of each answer

    @property
    def decisive(self) -> bool:
        return bool(self.upsets) or self.may_upset

    @property
    def id(self) -> str:
        return hashlib.sha256(ascii(self.key).encode()).hexdigest()[:16]

    @property
    def calls(self) -> Sequence[Call]:
        """The rulings that would settle it: the one for yes, then any for no."""
        return SAMENESS if self.why == PADDED.why else _CALLS[self.kind]

    def ruled(self, call: Call, text: str = "") -> Ruling:
        """For a reading, `text` is what the line says, if not what was assumed."""
        spot = self.spots[0]
        if self.reading:
            text = text or self.answers[0]
            overruled = [other for other in self.answers if other != text and self.reading.disputed]
            return Ruling(text, call, "".join(overruled[:1]), spot._replace(table=""))
        if self.sheet:
            return Ruling(EVERY_ANSWER, call, where=Spot(spot.round, "", "", 0, spot.player))
        if self.kind == QuestionKind.FIT:
            return on_fit(self.answers[0], call, spot.card)
        return Ruling(self.answers[0], call, "".join(self.answers[1:]))

    def settled(self, call: Call, rejected: Collection[int] | None = None) -> list[Ruling]:
        """A call on a sheet is for all of it, unless the answers at some positions are `rejected`.

        Answers are accepted one by one, so that a later challenge or a later line is not settled.
        """
        if not self.sheet:
            return [self.ruled(call)]
        if rejected is None:
            rejected = range(len(self.answers)) if call == Call.REJECT else ()
        if len(set(rejected)) == len(self.answers):
            return [self.ruled(Call.REJECT)]
        rulings = {
            (text.casefold(), spot.card): on_fit(text, ACCEPTANCE[at in rejected], spot.card)
            for at, (text, spot) in enumerate(zip(self.answers, self.spots, strict=True))
        }
        return list(rulings.values())


def on_fit(answer: str, call: Call, card: str) -> Ruling:
    """It names the card, since Apple may be wrong for one clue and right for the next."""
    article, _, rest = answer.partition(" ")
    # Accepting "A cappella" as written would also let it stand beside an A.
    text = rest if rest and article.lower() == "a" else answer
    return Ruling(text, call, where=Spot("", "", card, 0, ""))


def gather(by_game: Iterable[Sequence[Question]], likeness: Likeness) -> list[Question]:
    """One question for each that any number of games ask."""
    asked: dict[object, list[Question]] = defaultdict(list)
    for questions in by_game:
        for question in questions:
            asked[question.key].append(question)

    def urgency(q: Question) -> tuple[object, ...]:
        alike = likeness.get(q.spots[0].card, {}).get(q.answers[0], 0)
        unlike = alike if q.kind == QuestionKind.FIT and not q.sheet else 0
        return not q.decisive, not q.pressing, not q.sheet, unlike, _in_order(q.spots[0]), q.answers

    return sorted(map(_merged, asked.values()), key=urgency)


def _merged(questions: list[Question]) -> Question:
    if len(questions) == 1:
        return questions[0]
    return replace(
        min(questions, key=lambda question: (question.answers, question.why)),
        spots=sorted({spot for question in questions for spot in question.spots}, key=_in_order),
        upsets=[upset for question in questions for upset in question.upsets],
        pressing=any(question.pressing for question in questions),
        may_upset=any(question.may_upset for question in questions),
    )


def questions_of(game: Game, referee: Referee, *, all_but_certain: bool = False) -> list[Question]:
    """Those that are `all_but_certain` are otherwise asked only while they could decide it."""
    asked: dict[tuple[object, ...], Doubts] = defaultdict(list)
    for turn in range(game.cards_counted):
        misread = {(one.at[0], one.at[1] + 1) for one in game.reread[turn]}
        for doubt in game.judged[turn].doubts if all_but_certain else game.asked(turn):
            # A doubt about a line waits until the line's own text is settled.
            if not any((spot.player, spot.slot) in misread for spot in doubt.spots):
                asked[_key(doubt, referee)].append((turn, doubt))
    stakes = Stakes(game, referee)
    return [
        *(_question(key, doubts, stakes) for key, doubts in asked.items()),
        *_about_slips(game),
        *_about_readings(game, referee),
    ]


def _key(doubt: Doubt, referee: Referee) -> tuple[object, ...]:
    spot, parsed = doubt.spots[0], [*map(referee.parse, doubt.answers)]
    if doubt.sheet:
        return doubt.kind, spot.round, spot.player
    if doubt.kind == QuestionKind.FIT:
        return doubt.kind, doubt.assumed, spot.card, parsed[0].plain
    singular = referee.plurals and doubt.kind != QuestionKind.MATCH
    return (
        doubt.kind,
        doubt.assumed,
        *sorted(f"{a.gist(singular=singular)} {a.note}" for a in parsed),
    )


def _question(key: tuple[object, ...], found: Doubts, stakes: Stakes) -> Question:
    found = sorted(found, key=lambda pair: (pair[0], pair[1].spots))
    doubts, game = [doubt for _, doubt in found], stakes.game
    first = min(doubts, key=lambda doubt: (doubt.answers, doubt.why))
    if first.sheet:
        answers, spots = tuple(d.answers[0] for d in doubts), [d.spots[0] for d in doubts]
        stands = any(doubt.assumed == Call.ACCEPT for doubt in doubts)
        question = Question(
            key, first.kind, answers, ACCEPTANCE[not stands], SHEET, spots, sheet=True
        )
    else:
        spots = sorted({spot for doubt in doubts for spot in doubt.spots}, key=_in_order)
        question = Question(key, first.kind, first.answers, first.assumed, first.why, spots)
    question.each = [doubt.assumed for doubt in doubts] if first.sheet else ()
    question.pressing = not game.pressing.isdisjoint(doubts)
    for call in question.calls if question.pressing else ():
        if any(doubt.assumed != call for doubt in doubts) and not question.upsets:
            winners = stakes.winners_after(question.ruled(call), found)
            question.upsets = [(game, winners)] if winners != game.winners else []
    return question


def _about_slips(game: Game) -> Iterator[Question]:
    for slip, upsets in game.slips.items():
        if slip.referred:
            continue
        why = str(slip.notice._replace(advice="", remedy=None)).removesuffix(".")
        lines = sorted(slip.lines) or [("", -1)]
        spots = [Spot(slip.round, game.table, slip.card, at + 1, player) for player, at in lines]
        yield Question(
            (QuestionKind.SLIP, slip.label), QuestionKind.SLIP, (slip.label,), Call.RIGHT, why,
            spots, pressing=upsets, may_upset=upsets,
        )  # fmt: skip


def _about_readings(game: Game, referee: Referee) -> Iterator[Question]:
    points = [judged.points for judged in game.judged]
    for at, turn in enumerate(game.turns[: game.cards_counted]):
        for (player, slot), line, reading, otherwise in game.reread[at]:
            texts = tuple(text or "-" for text in (line.text, *reading.others))
            spot = Spot(turn.round, game.table, turn.card.category, slot + 1, player)
            cards = ([*points[:at], other.points, *points[at + 1 :]] for other in otherwise)
            winners = {race(running(one), referee.rules).winners for one in cards}
            changed = sorted(winners - {game.winners}) if game.contenders else []
            yield Question(
                (QuestionKind.READING, spot), QuestionKind.READING, texts, texts[0], reading.why,
                [spot], [(game, one) for one in changed], bool(game.contenders), reading=reading,
            )  # fmt: skip


def _in_order(spot: Spot) -> tuple[object, ...]:
    return natural(spot.round), natural(spot.table), *spot[2:]
