"""What the tables have passed to the judge, and the judge's word on it."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from scatterkit.event.stages import ReadOut, Referral
from scatterkit.game.games import Game
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.read_out import Now, as_first_asked, change_read_out, spot_of


class Referred(NamedTuple):
    referral: Referral
    spot: Spot
    question: Question | None  # if it is about one, and that is still open
    stale: bool  # the question has been settled, or the line has changed

    @property
    def id(self) -> str:
        return hashlib.sha256(ascii([self.referral, self.spot[:2]]).encode()).hexdigest()[:16]


def referred(inputs: Inputs, scores: Scores) -> Iterator[Referred]:
    stages = inputs.event.stages
    for round_, tables in stages.read_outs.items():
        for table in tables:
            read_out, game = stages.read_out(round_, table), scores.game_at(round_, table)
            asked = (
                {question.id: question for question in scores.questions_of(game)} if game else {}
            )
            for one in read_out.referrals if read_out else ():
                spot, question = spot_of(one, inputs.event, round_, table), asked.get(one.detail)
                if one.kind == "question" and one.call:
                    question = as_first_asked(scores, round_, table, one.detail)
                turn = scores.turns.get(spot[:3])
                lines = turn.lists.get(spot.player, ())[spot.slot - 1 :] if turn else ()
                same = bool(lines) and lines[0].text == one.text
                yield Referred(
                    one, spot, question, not (question if one.kind == "question" else same)
                )


def settle(now: Now, judge: Judge, one: Referred, call: Call | None) -> None:
    """With no call, things stay as they are. A table that had agreed need not do so again."""
    round_, table = one.spot[:2]
    scores = now()[1]
    before, made = scores.game_at(round_, table), len(judge.decisions)
    numbers = one.referral.numbers
    # What a table decided too late holds for its own game, like all that it decides.
    ruler = judge.in_game(round_, table) if one.referral.call else judge
    if call and one.question:
        ruler.answer(one.question, call, numbers)
    elif call and numbers:
        ruler.vote([one.spot], scores.referee.parse(one.referral.text).text, *numbers)
    elif call and one.referral.kind == "correction":
        judge.correct(one.spot, one.referral.text, one.referral.detail)
    elif call:
        judge.on_fit([answer for answer in scores.answers() if answer.spot == one.spot], call)
    after = now()[1].game_at(round_, table)

    def follow(old: Game | None, new: Game | None, *again: Referral) -> None:
        def changed(read_out: ReadOut) -> ReadOut:
            left = [other for other in read_out.referrals if other != one.referral]
            if old and new and read_out.agreed == old.digest:
                read_out = read_out._replace(agreed=new.digest)
            return read_out._replace(referrals=[*again, *left])

        change_read_out(now, round_, table, changed)

    follow(before, after)
    judge.undo_with(made, f'"{one.referral.text}"', lambda: follow(after, before, one.referral))
