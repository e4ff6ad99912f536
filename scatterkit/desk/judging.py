"""The review questions, challenges, and the queue of doubtful lines."""

import hashlib
from collections.abc import Iterable, Iterator

from flask import abort, request

from scatterkit.base.problems import refusal
from scatterkit.desk.changes import number
from scatterkit.desk.guard import route
from scatterkit.desk.state import desk, page, snapshot
from scatterkit.event.folder import RULINGS_FILE
from scatterkit.event.rulings import record_ruling, withdraw_ruling
from scatterkit.game.cards import card_key
from scatterkit.game.players import name_key
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Ruling, Spot
from scatterkit.game.scores import Scores
from scatterkit.game.tables import UNWRITTEN
from scatterkit.jobs.review import answers_like, rivals_of, turn_at
from scatterkit.lines.store import latest
from scatterkit.reports import wording

_SENT = 60  # questions at a time
_BUTTONS = {
    Call.SAME: "The same",
    Call.DIFFERENT: "Different",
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
    about = question.spots[0] if question.reading else question.answers
    return hashlib.sha256(ascii([question.kind, about]).encode()).hexdigest()[:16]


def _places(scores: Scores, spots: Iterable[Spot]) -> Iterator[dict[str, object]]:
    for spot in spots:
        turn = turn_at(scores, spot)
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
        spots = [first, *rivals_of(scores, question)] if readings else question.spots[:6]
        return {
            "id": _id(question),
            "kind": question.kind,
            "asking": wording.asking(question),
            "answers": question.answers,
            "why": question.why,
            "meanwhile": wording.MEANINGS[question.assumed],
            "stake": wording.at_stake(scores, question),
            "matters": question.provisional,
            "calls": [] if readings else [(call, _BUTTONS[call]) for call in question.calls],
            "places": list(_places(scores, spots)),
            "edit": edit.id if edit else 0,
        }

    return {
        "questions": [shown(question) for question in asked[:_SENT]],
        "count": len(asked),
        "matter": sum(question.provisional for question in asked),
        "can_undo": bool(desk().rulings),
    }


def _record(ruling: Ruling) -> None:
    record_ruling(ruling, [desk().folder / RULINGS_FILE])
    desk().rulings.append(ruling)


@route("POST /ruling")
def rule() -> dict[str, object]:
    for question in snapshot().scores.questions:
        if _id(question) == request.form["id"] and request.form["call"] in question.calls:
            _record(question.ruled(Call(request.form["call"])))
            return {}
    raise refusal("That question", "Somebody has just settled it.", "Go on to the next.")


@route("POST /unrule")
def undo_ruling() -> dict[str, object]:
    if not desk().rulings:
        raise refusal(
            "Undo", "No ruling has been made here.", "Older ones are rows of rulings.csv."
        )
    withdraw_ruling(desk().rulings[-1], [desk().folder / RULINGS_FILE])
    return {"said": [f'Undone: the ruling on "{desk().rulings.pop().answer}".']}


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
    if (spot, form["answer"]) not in answers_like(scores, form["answer"]):
        abort(422, "That answer is no longer there.")
    votes = number("for", 0), number("against", 0)
    ruling = Ruling(form["answer"], Call.VOTE, where=spot, votes=votes)
    _record(ruling)
    _, how = ruling.acceptance(scores.rules)
    said, seated = [f'"{ruling.answer}": {how}.'], len(turn_at(scores, spot).lists)
    if sum(votes) > seated:
        said.append(f"That is {sum(votes)} votes at a table of {seated}. If it is a slip, undo it.")
    return {"said": said}
