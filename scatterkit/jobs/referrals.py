"""What the tables have passed to the judge, and the judge's word on it."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scatterkit.base.translation import counted, listing
from scatterkit.event.folder import Event
from scatterkit.event.stages import ReadOut, Referral
from scatterkit.game.games import Game
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.game.tables import says_nothing
from scatterkit.jobs.judging import Judge, verdict_at
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.read_out import (
    TAKE_BACK,
    Now,
    as_first_asked,
    change_read_out,
    refer,
)
from scatterkit.lines.claims import Claim, changes_nothing
from scatterkit.reports import wording

AS_IT_IS = "none"


class Referred(NamedTuple):
    referral: Referral
    spot: Spot
    question: Question | None  # if it is about one, and that is still open
    stale: bool  # the question has been settled, or the line has changed
    # A pad's late lines are one question. Each has its spot, its text now, and the late text.
    lines: Sequence[tuple[Spot, str, str]] = ()
    others: Sequence[Referral] = ()

    @property
    def id(self) -> str:
        about = [self.referral, self.spot[:2], self.lines]
        return hashlib.sha256(ascii(about).encode()).hexdigest()[:16]

    @property
    def answer(self) -> str:
        referral = self.referral
        if referral.kind == "photo":
            return f"{self.spot.player}'s photo"
        return (referral.detail if referral.kind == "line" else referral.text).rstrip("*")

    @property
    def asking(self) -> str:
        referral = self.referral
        if self.stale:
            return f'What the table asked about "{self.answer}" has been settled or changed since.'
        if referral.kind == "photo":
            return f"A photo of {self.spot.player}'s pad has not been used."
        if not self.spot.card:
            return f"{self.spot.player}'s total of {referral.detail or 'nothing'} came too late."
        if self.lines:
            return (
                f"Take {counted(len(self.lines), 'line')} of {self.spot.player}'s, typed too late?"
            )
        if referral.call:
            return "Follow a decision that came too late?"
        if referral.kind == "correction":
            return f"Did {self.spot.player} write {_instead(referral.detail, referral.text)}?"
        if self.question:
            return wording.asking(self.question)
        return f'Does "{self.answer}" fit {self.spot.card}?'

    @property
    def calls(self) -> dict[str, str]:
        """Each with its label."""
        if self.referral.kind == "photo":
            return {AS_IT_IS: "Leave it unused"}
        if self.stale or not self.spot.card:
            return {AS_IT_IS: "Good"}
        if self.referral.call:
            return {self.referral.call: "Follow the table", AS_IT_IS: "Leave things as they are"}
        if self.lines:
            return {Call.READS: "Yes, that is what the pad says", AS_IT_IS: "No"}
        if self.referral.kind == "correction":
            return {Call.READS: "Yes, correct it", AS_IT_IS: "No, leave it"}
        if self.question:
            return wording.calls_of(self.question)
        return {call: wording.CALLS[call] for call in (Call.ACCEPT, Call.REJECT)}

    def why(self, scores: Scores) -> str:
        if self.stale:
            return ""
        if self.referral.kind == "photo":
            return "it came too late, or from another table's phone. The desk's Photos page has it"
        if not self.spot.card:
            return "if it is right, type it in with that table's totals"
        if self.lines:
            return "; ".join(
                f"{spot.card} {spot.slot}: {_instead(new, old)}" for spot, old, new in self.lines
            )
        if self.referral.kind == "correction":
            return "the table could not make this correction itself, or sent it too late"
        if self.question and not self.referral.call:
            return f"{self.question.why}. For now: {wording.meanwhile(self.question)}"
        verdict = verdict_at(scores, self.spot)
        said = [self._too_late()] if self.referral.call else []
        scoring = verdict.points > 0 and not verdict.ruled
        return ". ".join([*said, f"For now: {'it scores' if scoring else verdict.reason}"])

    def _too_late(self) -> str:
        question, numbers = self.question, self.referral.numbers
        if self.referral.call == TAKE_BACK:
            return (
                f'A phone took back a decision on "{self.answer}", and may have missed a later one'
            )
        if not question:
            hands = "{} for and {} against".format(*numbers or ())
            return f'The table voted on "{self.answer}", with {hands}'
        said = f'said "{wording.calls_of(question)[self.referral.call]}"'
        if numbers is not None:
            rejected = [answer for at, answer in enumerate(question.answers) if at in numbers]
            said = f"rejected {listing(rejected, len(rejected)) or 'none of them'}"
        return f"{wording.asking(question)} The table {said}"


def _instead(new: str, old: str) -> str:
    new = "nothing" if says_nothing(new) else f'"{new}"'
    return new if says_nothing(old) else f'{new}, and not "{old}"'


def _text_at(inputs: Inputs, spot: Spot) -> str:
    table = inputs.tables.get(spot[:2])
    return table.text_at(*spot[2:]) if table else ""


def pass_on_line(now: Now, line: Claim) -> bool:
    """False if the desk already has that text."""
    spot, inputs = Spot(line.round, line.table, line.card, line.slot, line.player), now()[0]
    waiting = inputs.event.stages.record_of(*spot[:2]).referrals
    again = any(one.spot(inputs.event.ids, *spot[:2]) == spot for one in waiting)
    new = not changes_nothing(_text_at(inputs, spot), line.text)
    if new or again:
        refer(now, spot, Referral("line", "", 0, "", "", line.text))
    return new


def pass_on_photo(now: Now, event: Event, id_: str, held: Sequence[Sequence[str]]) -> None:
    """The judge is told of a photo's `held` pages, and no longer of any others."""

    def without(read_out: ReadOut) -> ReadOut:
        return read_out._replace(referrals=[r for r in read_out.referrals if r.detail != id_])

    for where in event.stages.tables:
        if without(record := event.stages.record_of(*where)) != record:
            change_read_out(now, *where, without)
    for round_, table, player in held:
        refer(now, Spot(round_, table, "", 0, player), Referral("photo", "", 0, "", "", id_))


def referred(inputs: Inputs, scores: Scores) -> Iterator[Referred]:
    stages = inputs.event.stages
    for round_, table in stages.tables:
        referrals, game = stages.record_of(round_, table).referrals, scores.game_at(round_, table)
        asked = {q.id: q for q in scores.questions_of(game)} if game and referrals else {}
        spots = [(one, one.spot(inputs.event.ids, round_, table)) for one in referrals]
        late = [(one, spot) for one, spot in spots if one.kind == "line" and spot.card]
        for player in dict.fromkeys(spot.player for _, spot in late):
            pad = [(one, spot) for one, spot in late if spot.player == player]
            texts = ((spot, _text_at(inputs, spot), one.detail) for one, spot in pad)
            lines = [line for line in texts if not changes_nothing(*line[1:])]
            yield Referred(*pad[0], None, not lines, lines, [one for one, _ in pad[1:]])
        for one, spot in (pair for pair in spots if pair not in late):
            if not spot.card:  # a total or a photo, which no ruling can stand in for
                yield Referred(one, spot, None, _text_at(inputs, spot) == one.detail)
                continue
            question = asked.get(one.detail)
            if one.kind == "question" and one.call:
                question = as_first_asked(scores, round_, table, one.detail)
            turn = scores.turns.get(spot[:3]) if game and game.turns else None
            same = turn and spot.player in turn.lists and _text_at(inputs, spot) == one.text
            yield Referred(one, spot, question, not (question if one.kind == "question" else same))


def settle(now: Now, judge: Judge, one: Referred, word: str) -> None:
    """`word` is one of its calls. The judge sees only that table's game, so rules on no other.

    A table that agreed while it waited need not do so again.
    """
    (round_, table), call = one.spot[:2], None if word in (AS_IT_IS, TAKE_BACK) else Call(word)
    scores, referral, in_game = now()[1], one.referral, judge.in_game(round_, table)
    before, made = scores.game_at(round_, table), len(judge.decisions)
    if word == TAKE_BACK:
        judge.take_back(referral.detail.split(), f'"{one.answer}"')
    elif call and one.question:
        in_game.answer(one.question, call, referral.numbers)
    elif call and referral.numbers:
        in_game.vote([one.spot], scores.referee.parse(referral.text).text, *referral.numbers)
    elif call == Call.READS:
        judge.correct(*one.lines or [(one.spot, referral.text, referral.detail)])
    elif call:
        in_game.on_fit([answer for answer in scores.answers() if answer.spot == one.spot], call)
    after, settled = now()[1].game_at(round_, table), [referral, *one.others]
    foreseen = not any(other.after_agreeing for other in settled)

    def follow(old: Game | None, new: Game | None, *again: Referral) -> None:
        def changed(read_out: ReadOut) -> ReadOut:
            left = [other for other in read_out.referrals if other not in settled]
            if old and new and read_out.agreed == old.digest and foreseen:
                read_out = read_out._replace(agreed=new.digest)
            return read_out._replace(referrals=[*again, *left])

        change_read_out(now, round_, table, changed)

    follow(before, after)
    judge.undo_with(made, f'"{one.answer}"', lambda: follow(after, before, *settled))
