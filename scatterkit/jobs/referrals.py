"""What the tables have passed to the judge, and the judge's word on it."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from scatterkit.event.stages import ReadOut, Referral
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.read_out import Now, change_read_out, spot_of


class Referred(NamedTuple):
    referral: Referral
    spot: Spot
    question: Question | None  # if it is about one, and that is still open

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
                yield Referred(
                    one, spot_of(one, inputs.event, round_, table), asked.get(one.detail)
                )


def settle(now: Now, judge: Judge, one: Referred, call: Call | None) -> None:
    """With no call, things stay as they are. A table that had agreed need not do so again."""
    round_, table = one.spot[:2]
    scores = now()[1]
    before = scores.game_at(round_, table)
    if call and one.question:
        judge.answer(one.question, call)
    elif call and one.referral.kind == "correction":
        judge.correct(one.spot, one.referral.text, one.referral.detail)
    elif call:
        judge.on_fit([answer for answer in scores.answers() if answer.spot == one.spot], call)
    after = now()[1].game_at(round_, table)

    def settled(read_out: ReadOut) -> ReadOut:
        agreed = after.digest if before and after and read_out.agreed == before.digest else ""
        left = [other for other in read_out.referrals if other != one.referral]
        return read_out._replace(agreed=agreed, referrals=left)

    change_read_out(now, round_, table, settled)
