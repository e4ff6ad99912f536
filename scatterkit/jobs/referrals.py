"""What the tables have passed to the judge, and the judge's word on it."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from scatterkit.base.translation import listing
from scatterkit.event.stages import ReadOut, Referral
from scatterkit.game.games import Game
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.jobs.judging import Judge, verdict_at
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.read_out import Now, as_first_asked, change_read_out, spot_of
from scatterkit.reports import wording

AS_IT_IS = "none"


class Referred(NamedTuple):
    referral: Referral
    spot: Spot
    question: Question | None  # if it is about one, and that is still open
    stale: bool  # the question has been settled, or the line has changed

    @property
    def id(self) -> str:
        return hashlib.sha256(ascii([self.referral, self.spot[:2]]).encode()).hexdigest()[:16]

    @property
    def answer(self) -> str:
        return self.referral.text.rstrip("*")

    @property
    def asking(self) -> str:
        referral = self.referral
        if self.stale:
            return f'What the table asked about "{self.answer}" has been settled or changed since.'
        if referral.call:
            return "Follow a decision that came too late?"
        if referral.kind == "correction":
            new, old = (
                f'"{text}"' if text else "nothing" for text in (referral.detail, referral.text)
            )
            return f"Did {self.spot.player} write {new}, and not {old}?"
        if self.question:
            return wording.asking(self.question)
        return f'Does "{self.answer}" fit {self.spot.card}?'

    @property
    def calls(self) -> dict[str, str]:
        """Each with its label."""
        if self.stale:
            return {AS_IT_IS: "Good"}
        if self.referral.call:
            return {self.referral.call: "Follow the table", AS_IT_IS: "Leave things as they are"}
        if self.referral.kind == "correction":
            return {Call.READS: "Yes, correct it", AS_IT_IS: "No, leave it"}
        if self.question:
            return wording.calls_of(self.question)
        return {call: wording.CALLS[call] for call in (Call.ACCEPT, Call.REJECT)}

    def why(self, scores: Scores) -> str:
        if self.stale:
            return ""
        if self.referral.call:
            return f"{self._too_late()}. For now: {verdict_at(scores, self.spot).reason}"
        if self.question:
            return f"{self.question.why}. For now: {wording.meanwhile(self.question)}"
        correction = self.referral.kind == "correction"
        return "the table may not make this correction itself" if correction else ""

    def _too_late(self) -> str:
        question, numbers = self.question, self.referral.numbers
        if not question:
            hands = "{} for and {} against".format(*numbers or ())
            return f'The table voted on "{self.answer}", with {hands}'
        said = f'said "{wording.calls_of(question)[self.referral.call]}"'
        if numbers is not None:
            rejected = [answer for at, answer in enumerate(question.answers) if at in numbers]
            said = f"rejected {listing(rejected, len(rejected)) or 'none of them'}"
        return f"{wording.asking(question)} The table {said}"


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
                turn = scores.turns.get(spot[:3]) if game and game.turns else None
                lines = turn.lists.get(spot.player, ())[spot.slot - 1 :] if turn else ()
                same = bool(lines) and lines[0].text == one.text
                yield Referred(
                    one, spot, question, not (question if one.kind == "question" else same)
                )


def settle(now: Now, judge: Judge, one: Referred, word: str) -> None:
    """`word` is one of its calls. A table that agreed while it waited need not do so again."""
    (round_, table), call = one.spot[:2], None if word == AS_IT_IS else Call(word)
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
            if old and new and read_out.agreed == old.digest and not one.referral.call:
                read_out = read_out._replace(agreed=new.digest)
            return read_out._replace(referrals=[*again, *left])

        change_read_out(now, round_, table, changed)

    follow(before, after)
    judge.undo_with(made, f'"{one.answer}"', lambda: follow(after, before, one.referral))
