"""The review questions, challenges, and the queue of doubtful lines."""

import hashlib
from collections.abc import Iterable, Iterator

from flask import abort, request

from scatterkit.base.problems import refusal
from scatterkit.desk.changes import number
from scatterkit.desk.guard import route
from scatterkit.desk.state import desk, page, snapshot
from scatterkit.game.cards import card_key
from scatterkit.game.players import name_key
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.game.tables import UNWRITTEN
from scatterkit.jobs.judging import answers_like, rivals_of
from scatterkit.lines.store import latest
from scatterkit.reports import wording

_SENT = 60  # questions at a time
_BUTTONS = {
    Call.SAME: "The same",
    Call.DIFFERENT: "Different",
    Call.PADDING: "Padding: reject the longer",
    Call.NAME: "A name or title",
    Call.NOT_NAME: "Not a name",
    Call.ACCEPT: "It counts",
    Call.REJECT: "It does not",
    Call.RIGHT: "It is right",
}


@route("GET /judge")
def judge() -> str:
    return page("judge", snapshot())


def _id(question: Question) -> str:
    return hashlib.sha256(ascii(question.key).encode()).hexdigest()[:16]


def _places(scores: Scores, spots: Iterable[Spot]) -> Iterator[dict[str, object]]:
    for spot in spots:
        turn = scores.turn_at(spot)
        line = turn.lists[spot.player][spot.slot - 1] if spot.slot else UNWRITTEN
        yield spot._asdict() | {
            "letter": turn.card.letters[spot.slot - 1] if spot.slot else "",
            "clue": turn.card.clue,
            "text": line.text,
            "picture": line.reading.picture if line.reading else 0,
        }


@route("GET /questions")
def questions() -> dict[str, object]:
    now, readings = snapshot(), "readings" in request.args
    scores = now.scores
    asked = [question for question in scores.questions if bool(question.reading) == readings]
    typed = latest(desk().live.edits, now.evening.event.roster, read=False)

    def shown(question: Question) -> dict[str, object]:
        first = question.spots[0]
        edit = typed.get((first.round, name_key(first.player), card_key(first.card), first.slot))
        spots = (
            [first, *rivals_of(scores, question)]
            if readings
            else question.spots[: 80 if question.sheet else 6]
        )
        return {
            "id": _id(question),
            "kind": question.kind,
            "asking": wording.asking(question),
            "answers": question.answers,
            "why": question.why,
            "meanwhile": wording.meanwhile(question),
            "stake": wording.at_stake(scores, question),
            "matters": question.pressing,
            "calls": [] if readings else [(call, _BUTTONS[call]) for call in question.calls],
            "places": list(_places(scores, spots)),
            "edit": edit.id if edit else 0,
        }

    return {
        "questions": [shown(question) for question in asked[:_SENT]],
        "count": len(asked),
        "matter": sum(question.pressing for question in asked),
        "can_undo": bool(desk().judge.decisions),
    }


@route("POST /ruling")
def rule() -> dict[str, object]:
    for question in snapshot().scores.questions:
        if _id(question) == request.form["id"] and request.form["call"] in question.calls:
            desk().judge.answer(question, Call(request.form["call"]))
            return {}
    raise refusal("That question", "Somebody has just settled it.", "Go on to the next.")


@route("POST /unrule")
def undo_ruling() -> dict[str, object]:
    return {"said": [desk().judge.undo()]}


@route("GET /answers")
def find_answers() -> dict[str, object]:
    scores = snapshot().scores
    found = list(answers_like(scores, request.args["q"].strip()).items())[:12]
    reasons = {Spot(a.round, a.table, a.card, a.slot, a.player): a.reason for a in scores.answers()}
    return {
        "answers": [
            {"answer": text, "places": list(_places(scores, spots)), "reason": reasons[spots[0]]}
            for (_, text), spots in found
        ]
    }


@route("POST /vote")
def vote() -> dict[str, object]:
    form, scores = request.form, snapshot().scores
    spot = Spot(form["round"], form["table"], form["card"], 0, "")
    spots = answers_like(scores, form["answer"]).get((spot, form["answer"]))
    if not spots:
        abort(422, "That answer is no longer there.")
    return {
        "said": desk().judge.vote(spots, form["answer"], number("for", 0), number("against", 0))
    }
