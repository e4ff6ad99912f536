"""The judge's queue: what tables have passed on, the scorer's questions, and doubtful lines."""

from collections.abc import Iterable, Iterator

from flask import abort, request

from scatterkit.base.hub import FIT
from scatterkit.base.problems import refusal
from scatterkit.base.translation import listing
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
_BUTTONS = {
    Call.SAME: "The same",
    Call.DIFFERENT: "Different",
    Call.PADDING: "Padding: reject the longer",
    Call.NAME: "A name or title",
    Call.NOT_NAME: "Not a name",
    Call.ACCEPT: "It counts",
    Call.REJECT: "It does not",
    Call.RIGHT: "Yes, that is right",
    Call.READS: "That is what it says",
}
_FOR_A_SHEET = {Call.ACCEPT: "Accept all", Call.REJECT: "Reject all"}
_AS_IT_IS = "none"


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
    labels = _FOR_A_SHEET if question.sheet else _BUTTONS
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
        "calls": [(call, labels[call]) for call in question.calls],
        "places": [
            *places(scores, [first, *rivals_of(scores, question)] if question.reading else spots)
        ],
        "edit": typed.id if typed else 0,
    }


def _calls_for(one: Referred) -> dict[str, str]:
    if one.stale:
        return {_AS_IT_IS: "Good"}
    if one.referral.call:
        return {one.referral.call: "Follow the table", _AS_IT_IS: "Leave things as they are"}
    if one.referral.kind == "correction":
        return {Call.READS: "Yes, correct it", _AS_IT_IS: "No, leave it"}
    return {call: _BUTTONS[call] for call in (one.question.calls if one.question else _FOR_A_SHEET)}


def _too_late(one: Referred) -> str:
    *_, text, _, call, numbers = one.referral
    if not one.question:
        return 'the table voted on "{}", with {} for and {} against'.format(text, *numbers or ())
    if numbers is None:
        said = f'said "{(_FOR_A_SHEET if one.question.sheet else _BUTTONS)[Call(call)]}"'
    else:
        rejected = [answer for at, answer in enumerate(one.question.answers) if at in numbers]
        said = f"rejected {listing(rejected, len(rejected)) or 'none of them'}"
    return f"{wording.asking(one.question)} The table {said}"


def _passed_on(one: Referred, now: Snapshot) -> Reply:
    spot, (kind, _, _, _, text, detail, *_) = one.spot, one.referral
    own: Reply = {"id": one.id, "table": spot.table, "pressing": True}
    own["calls"] = [*_calls_for(one).items()]
    if one.referral.call and not one.stale:
        own |= {
            "asking": "Follow a decision that came too late?",
            "why": _too_late(one),
            "stake": "",
        }
    if one.question:
        return _shown(one.question, now) | own | {"sheet": False}
    asking, why = f'Does "{text}" fit {spot.card}?', ""
    if one.stale:
        asking = f'What the table asked about "{text}" has been settled or changed since.'
    elif kind == "correction":
        asking = f'Did {spot.player} write "{detail}", and not "{text}"?'
        why = "the table may not make this correction itself"
    return {
        "kind": kind,
        "asking": asking,
        "why": why,
        "places": [*places(now.scores, [spot])],
    } | own


@route("GET /questions")
def questions() -> Reply:
    now, readings = snapshot(), "readings" in request.args
    passed = [] if readings else [*referred(now.inputs, now.scores)]
    taken = {one.question.id for one in passed if one.question}
    asked = [q for q in now.scores.questions if bool(q.reading) == readings and q.id not in taken]
    last = desk().judge.decisions[-1:]
    return {
        "questions": [
            *(_passed_on(one, now) for one in passed),
            *(_shown(q, now) for q in asked[:_SENT]),
        ],
        "count": len(passed) + len(asked),
        "pressing": len(passed) + sum(question.pressing for question in asked),
        "undo": {"number": last[0].number, "what": last[0].what} if last else None,
    }


@route("POST /ruling")
def rule() -> Reply:
    def act() -> Reply:
        (inputs, scores), form, judge = desk().scored(), request.form, desk().judge
        call = Call(form["call"]) if form["call"] in list(Call) else None
        for one in (one for one in referred(inputs, scores) if one.id == form["id"]):
            if form["call"] not in _calls_for(one):
                break
            settle(desk().scored, judge, one, call)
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
