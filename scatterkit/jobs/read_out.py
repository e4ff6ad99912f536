"""A table checks its own game: it confirms readings, settles questions, votes, and agrees."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scatterkit.base.locks import locked
from scatterkit.base.problems import InputError, refusal
from scatterkit.base.translation import phrase
from scatterkit.event.stages import ReadOut, Referral, RoundStage
from scatterkit.game.games import Game
from scatterkit.game.questions import Question
from scatterkit.game.rulings import ACCEPTANCE, Call, Ruling, Spot
from scatterkit.game.scores import Scores
from scatterkit.game.tables import Line, says_nothing
from scatterkit.game.verdicts import QuestionKind
from scatterkit.jobs.judging import Judge, correction_to, vote_on
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.rounds import store_stages
from scatterkit.jobs.status import TableStage, table_status

Now = Callable[[], tuple[Inputs, Scores]]
TAKE_BACK = "take-back"  # a referral's call, with the gists of the rulings as its detail
TOO_LATE = phrase("That came too late to count by itself, so it has gone to the judge.")


def why_not_yet(inputs: Inputs, scores: Scores, round_: str, table: str) -> str:
    """Every table plays the same cards, so no clue may show while any of them is writing."""
    event, game = inputs.event, scores.game_at(round_, table)
    if event.stages.of(round_) in (RoundStage.WAITING, RoundStage.OPEN):
        return phrase("The read-out begins once the organiser has called the last pens down.")
    if game and not game.turns:
        return phrase("This table handed in totals, and no answers.")
    waiting = table_status(event, table, [], game).stage in (
        TableStage.MISSING,
        TableStage.COMING_IN,
    )
    if not game or (waiting and not event.stages.read_out(round_, table)):
        return phrase("The read-out begins once all of this table's pads are in.")
    return ""


def as_first_asked(scores: Scores, round_: str, table: str, id_: str) -> Question | None:
    """A question as it stood before the table's own rulings settled it."""
    contest = scores.contest
    tables = [one for one in contest.tables if one.name == table]
    own = [r for r in contest.rulings if r.by_table and r.where[:2] == (round_, table)]
    for kept in reversed(range(len(own) + 1)):
        rulings = [ruling for ruling in contest.rulings if ruling not in own[kept:]]
        then = Scores(replace(contest, tables=tables, rulings=rulings), earlier=scores)
        if (game := then.game_at(round_, table)) and (question := then.question(id_, game)):
            return question
    return None


class Phone(NamedTuple):
    id: str = ""
    seen: int = 0  # how many of its table's decisions it had been shown


class TableJudge:
    """One table's say in its own game. The organiser, at a laptop, has the judge's own.

    A decision may have waited on a phone. If the table's say has ended meanwhile, or another
    phone has decided otherwise, it goes to the judge.
    """

    def __init__(
        self, now: Now, round_: str, table: str, *, by_table: bool, deciding: Phone | None = None
    ) -> None:
        self.phone = deciding or Phone()
        self.now, self.round, self.table, self.by_table = now, round_, table, by_table
        self.judge = Judge(now, game=(round_, table), by_table=by_table)
        inputs, self.scores = now()
        self.event = inputs.event
        self.read_out = self.event.stages.read_out(round_, table)
        game = self.scores.game_at(round_, table)
        why = why_not_yet(inputs, self.scores, round_, table)
        # Opening a round again hides its clues, but what was decided still holds.
        if not game or not game.turns or (why and not (deciding and self.read_out)):
            raise self._refusal(why)
        self.game: Game = game
        self.decides = self.event.tables_decide or not by_table
        self.late = by_table and (self.done or round_ != self.event.stages.live)

    @property
    def done(self) -> bool:
        return bool(self.read_out and self.read_out.agreed == self.game.digest)

    def start(self) -> None:
        cards = [self.event.ids.card_id(turn.card.category) for turn in self.game.turns]
        self._change(lambda read_out: read_out._replace(cards=read_out.cards or cards))

    def questions(self) -> list[Question]:
        """A likely slip is the organiser's to look into."""
        return [q for q in self.scores.questions_of(self.game) if q.kind != QuestionKind.SLIP]

    def calls_for(self, question: Question) -> list[Call]:
        waives = question.kind == QuestionKind.LETTER and self.by_table
        return [c for c in question.calls if self.decides and not (waives and c == Call.ACCEPT)]

    def answer(self, id_: str, call: str, rejected: Sequence[int] | None) -> list[str]:
        self._begin()
        still_open = self.scores.question(id_, self.game)
        question = still_open or as_first_asked(self.scores, self.round, self.table, id_)
        if not question or question.kind == QuestionKind.SLIP:
            raise self._refusal(phrase("That question has just been settled."))
        spot = question.spots[0]
        if call not in self.calls_for(question):
            return self._refer("question", spot, id_)
        if not still_open and self.judge.has_made(question.settled(Call(call), rejected)):
            return []
        if (self.by_table and not still_open) or not self._in_time(question.kind, question.answers):
            return self._refer("question", spot, id_, call, rejected)
        self.judge.answer(question, Call(call), rejected)
        return []

    def vote(self, spot: Spot, ayes: int, noes: int) -> list[str]:
        if not self.decides:
            return self.challenge(spot)
        self._begin()
        answer = self.scores.referee.parse(self._answer(spot))
        vote = vote_on(answer.text, spot, ayes, noes)
        standing = self.scores.referee.rulings.on(answer, spot, ACCEPTANCE)
        if not self._in_time(QuestionKind.FIT, [answer.text]):
            rules = self.scores.rules
            if standing and standing.acceptance(rules)[0] == vote.acceptance(rules)[0]:
                return []
            return self._refer("challenge", spot, "", Call.VOTE, [ayes, noes])
        return self.judge.vote([spot], answer.text, ayes, noes)

    def take_back(self, spot: Spot) -> list[str]:
        """The table's own rulings on an answer."""
        answer = self.scores.referee.parse(self._answer(spot))
        standing = self.scores.referee.rulings.by_table(answer, spot)
        gists = [ruling.gist for ruling in standing]
        if not self._in_time(TAKE_BACK, [answer.text]) and gists:
            return self._refer("challenge", spot, " ".join(gists), TAKE_BACK)
        self.judge.take_back(gists, f'"{answer.text}"')
        return []

    def challenge(self, spot: Spot) -> list[str]:
        self._begin()
        self._answer(spot)
        return self._refer("challenge", spot)

    def correct(self, spot: Spot, text: str) -> list[str]:
        """Only a doubtful reading may be corrected in its author's favour without the judge."""
        self._begin()
        line = self._line(spot)
        earlier = correction_to(self.now()[0], spot, line.text)
        doubtful = bool(line.reading and line.reading.why)
        needs_judge = (earlier and not earlier.by_table) or (
            not doubtful and self._gains(spot, text)
        )
        if not self.decides or self.late or (self.by_table and needs_judge):
            return self._refer("correction", spot, text)
        self.judge.correct((spot, line.text, text))
        return []

    def agree(self, digest: str) -> list[str]:
        """What nobody has disputed stands as it was shown. `digest` is of the game as it was."""
        if digest != self.game.digest:
            raise self._refusal(phrase("The game has just changed. Look at it again."))
        self._begin()
        game = self.game
        for _ in range(_DEEPEST if self.decides and not self.late else 0):
            scores = self.now()[1]
            game = scores.game_at(self.round, self.table) or game
            asked = [q for q in scores.questions_of(game) if not self._is_referred(q)]
            if game.digest != digest or not (rulings := [r for q in asked for r in _as_shown(q)]):
                break
            self.judge.decide(rulings, [spot for question in asked for spot in question.spots])
        if game.digest != digest:
            return [phrase("Settling the rest has changed some points. Look at them again.")]
        self._change(lambda read_out: read_out._replace(agreed=digest))
        return []

    def _in_time(self, kind: str, texts: Iterable[str]) -> bool:
        """Whether the table may still decide this. If so, it is noted as its last word."""
        if self.late or not self.by_table:
            return not self.late
        answers = {self.scores.referee.parse(text).gist(singular=True) for text in texts}
        unseen = self.read_out.decided[self.phone.seen :] if self.read_out else ()
        for phone, other, *about in unseen:
            alike = other == kind or TAKE_BACK in (other, kind)
            if phone != self.phone.id and alike and not answers.isdisjoint(about):
                return False
        new = [self.phone.id, kind, *sorted(answers)]
        self._change(lambda read_out: read_out._replace(decided=[*read_out.decided, new]))
        return True

    def _is_referred(self, question: Question) -> bool:
        referrals = self.read_out.referrals if self.read_out else ()
        return any(
            one.detail == question.id
            or one.spot(self.event.ids, self.round, self.table) in question.spots
            for one in referrals
        )

    def _gains(self, spot: Spot, text: str) -> bool:
        turn, referee = self.scores.turn_at(spot), self.scores.referee
        lines = turn.lists[spot.player]
        lists = {
            **turn.lists,
            spot.player: (*lines[: spot.slot - 1], Line(text), *lines[spot.slot :]),
        }
        before, after = (referee.judge(t, self.table) for t in (turn, replace(turn, lists=lists)))
        return after.points[spot.player] > before.points[spot.player]

    def _line(self, spot: Spot) -> Line:
        return self.scores.turn_at(spot).lists[spot.player][spot.slot - 1]

    def _answer(self, spot: Spot) -> str:
        if says_nothing(text := self._line(spot).text):
            raise self._refusal(phrase("The game has just changed. Look at it again."))
        return text

    def _refer(
        self,
        kind: str,
        spot: Spot,
        detail: str = "",
        call: str = "",
        numbers: Sequence[int] | None = None,
    ) -> list[str]:
        refer(
            self.now, spot, Referral(kind, "", 0, "", self._line(spot).text, detail, call, numbers)
        )
        if call:
            return [TOO_LATE]
        return [phrase("That has gone to the judge.")]

    def _change(self, change: Callable[[ReadOut], ReadOut]) -> None:
        change_read_out(self.now, self.round, self.table, change)

    def _begin(self) -> None:
        if not self.read_out:
            self.start()

    def _refusal(self, cause: str) -> InputError:
        return refusal(phrase("Table {number}", number=self.table), cause, "")


_DEEPEST = 4  # settling a reading can bring up a question about its text, and so on


def change_read_out(
    now: Now, round_: str, table: str, change: Callable[[ReadOut], ReadOut]
) -> None:
    with locked(now()[0].event.folder):
        inputs = now()[0]
        stages = inputs.event.stages
        read_out = change(stages.record_of(round_, table))
        store_stages(inputs, stages.with_read_out(round_, table, read_out))


def refer(now: Now, spot: Spot, referral: Referral) -> None:
    """It is stored under the ids of the spot's card and player, which outlast their names."""
    ids = now()[0].event.ids
    card, player = ids.card_id(spot.card) or spot.card, ids.player_id(spot.player) or spot.player
    new = referral._replace(card=card, slot=spot.slot, player=player)

    def referred(read_out: ReadOut) -> ReadOut:
        # A line has any number of questions, and a pad of photos, but one of each other kind.
        about = 6 if new.kind in ("question", "photo") else 4
        others = [one for one in read_out.referrals if one[:about] != new[:about]]
        own = new._replace(after_agreeing=bool(read_out.agreed))
        return read_out._replace(referrals=[*others, own])

    change_read_out(now, spot.round, spot.table, referred)


def _as_shown(question: Question) -> Iterator[Ruling]:
    """The rulings that settle a question and change no point."""
    if question.sheet:
        stands = (at for at, call in enumerate(question.each) if call == Call.REJECT)
        yield from question.settled(Call.REJECT, [*stands])
    elif question.reading:
        yield question.ruled(Call.READS)
    elif question.kind != QuestionKind.SLIP:
        yield question.ruled(Call(question.assumed))
