"""The judge's queue: what tables have passed on, the scorer's questions, and doubtful lines."""

from collections.abc import Iterable, Iterator

from flask import abort, request

from scatterkit.base.hub import FIT
from scatterkit.base.problems import refusal
from scatterkit.desk.guard import route
from scatterkit.desk.state import Reply, desk, once, page, snapshot
from scatterkit.fit.model import fit_model
from scatterkit.game.players import name_key
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import Scores
from scatterkit.jobs.judging import rivals_of
from scatterkit.jobs.live import Snapshot
from scatterkit.jobs.referrals import Referred, referred, settle
from scatterkit.lines.claims import Source
from scatterkit.reports import wording
from scatterkit.words.language import ENGLISH

_SENT = 60  # questions at a time


@route("GET /judge")
def judge() -> str:
    now = snapshot()
    offer = now.scores.rules.language == ENGLISH and FIT.usable and not fit_model()
    return page("judge", now, offer_fit=offer)


def places(scores: Scores, spots: Iterable[Spot]) -> Iterator[Reply]:
    for spot in spots:
        shown = spot._asdict() | {"letter": "", "clue": "", "text": "", "picture": 0}
        turn = scores.turns.get(spot[:3])
        if turn and spot.player in turn.lists and 0 < spot.slot <= len(turn.card.letters):
            line = turn.lists[spot.player][spot.slot - 1]
            shown |= {"letter": turn.card.letters[spot.slot - 1], "clue": turn.card.clue}
            shown |= {"text": line.text, "picture": line.reading.picture if line.reading else 0}
        yield shown


def _shown(question: Question, now: Snapshot) -> Reply:
    first, scores = question.spots[0], now.scores
    pad = now.inputs.pads.get((first.round, name_key(first.player)))
    typed = pad.claims.get((first.card, first.slot, Source.DESK)) if pad else None
    spots = question.spots if question.sheet else question.spots[:6]
    return {
        "id": question.id,
        "kind": question.kind,
        "sheet": question.sheet,
        "asking": wording.asking(question),
        "answers": question.answers,
        "why": f"{question.why}. For now: {wording.meanwhile(question)}",
        "doubt": question.why,
        "stake": wording.at_stake(scores, question),
        "pressing": question.pressing,
        "calls": [*wording.calls_of(question).items()],
        "places": [
            *places(scores, [first, *rivals_of(scores, question)] if question.reading else spots)
        ],
        "edit": typed.id if typed else 0,
    }


def _passed_on(one: Referred, now: Snapshot) -> Reply:
    game = now.scores.game_at(*one.spot[:2])
    pressing = not one.stale and (not game or game.provisional)
    shown = (
        _shown(one.question, now)
        if one.question
        else {
            "kind": one.referral.kind,
            "places": [*places(now.scores, [one.spot] if one.spot.card and not one.lines else [])],
        }
    )
    return shown | {
        "id": one.id,
        "table": one.spot.table,
        "game": wording.round_title(now.scores, one.spot.round),
        "asking": one.asking,
        "why": one.why(now.scores),
        "calls": [*one.calls.items()],
        "pressing": pressing,
        "stake": "" if one.referral.call else shown.get("stake"),
        "sheet": False,
    }


@route("GET /questions")
def questions() -> Reply:
    now, readings = snapshot(), "readings" in request.args
    passed = [] if readings else now.referrals
    asked = [question for question in now.questions if bool(question.reading) == readings]
    last = desk().judge.decisions[-1:]
    first = [_passed_on(one, now) for one in passed]
    return {
        "questions": [*first, *(_shown(q, now) for q in asked[:_SENT])],
        "count": len(passed) + len(asked),
        "pressing": sum(one["pressing"] for one in first)
        + sum(question.pressing for question in asked),
        "undo": {"number": last[0].number, "what": last[0].what} if last else None,
    }


@route("POST /ruling")
def rule() -> Reply:
    def act() -> Reply:
        (inputs, scores), form, judge = desk().scored(), request.form, desk().judge
        call = Call(form["call"]) if form["call"] in list(Call) else None
        for one in (one for one in referred(inputs, scores) if one.id == form["id"]):
            if form["call"] not in one.calls:
                break
            settle(desk().scored, judge, one, form["call"])
            return {}
        if question := scores.question(form["id"]):
            rejected = form.getlist("rejected", int) or None
            judge.answer(
                question, call if call and call in question.calls else abort(400), rejected
            )
            return {}
        raise refusal(
            "That question",
            "Somebody has just settled it, or changed its game.",
            "Go on to the next.",
        )

    return once(act)


@route("POST /unrule")
def undo_ruling() -> Reply:
    def act() -> Reply:
        last = desk().judge.decisions[-1:]
        if last and last[0].number != request.form.get("number", type=int):
            raise refusal("Undo", "That ruling is no longer the last.", "Nothing was undone.")
        return {"said": [desk().judge.undo()]}

    return once(act)
