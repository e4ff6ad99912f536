"""Any answer, and any ruling, for the judge to look at and change."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from flask import abort, request

from scatterkit.base.problems import refusal
from scatterkit.base.translation import listing
from scatterkit.desk.changes import number
from scatterkit.desk.guard import route
from scatterkit.desk.judging import places
from scatterkit.desk.state import Reply, desk, once, snapshot
from scatterkit.game.games import Game
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import ACCEPTANCE, OPPOSITE, Call, Ruling, Spot
from scatterkit.game.scores import MarkedAnswer, Scores, game_answers
from scatterkit.game.tables import natural, says_nothing
from scatterkit.jobs.finding import answers_like, scoring_for, scoring_on
from scatterkit.reports import wording
from scatterkit.words.text import fold

_HITS, _ROWS = 30, 400


def _in_hand_first(round_: str) -> tuple[bool, list[str]]:
    return round_ != snapshot(fresh=False).overview.round, natural(round_)[1]


def _lists(scores: Scores) -> Iterator[Reply]:
    """Every list that can be opened, and the request that opens it."""
    for game in sorted((g for g in scores.games if g.turns), key=lambda g: _in_hand_first(g.round)):
        title, where = wording.game_title(scores, game), {"round": game.round, "table": game.table}
        yield {"by": "table", "label": f"Round {game.round}, table {game.table}", **where}
        for player in game.players:
            yield {"by": "player", "label": f"{player}: {title}", **where, "player": player}
    cards = {turn.card.category: turn for game in scores.games for turn in game.turns}
    for turn in sorted(cards.values(), key=lambda turn: _in_hand_first(turn.round)):
        yield {"by": "card", "label": wording.card_title(turn.card), "card": turn.card.category}


@route("GET /search")
def search() -> Reply:
    scores, typed = snapshot().scores, request.args.get("q", "").strip()
    kind = request.args.get("by")
    lists = [
        one
        for one in _lists(scores)
        if fold(typed) in fold(one["label"]) and kind in (None, one["by"])
    ]
    found = sorted(
        answers_like(scores, typed).items(), key=lambda hit: _in_hand_first(hit[0][0].round)
    )
    marked = {answer.spot: answer for answer in scores.answers()} if found else {}
    most = _HITS if typed else _ROWS
    return {
        "lists": lists[:most],
        "rows": [_row(scores, [marked[spot] for spot in spots]) for _, spots in found[:_HITS]],
        "more": max(0, len(lists) - most) + max(0, len(found) - _HITS),
    }


@route("GET /answers")
def answers() -> Reply:
    now, args = snapshot(), request.args
    scores, groups = now.scores, list[Sequence[MarkedAnswer]]()
    if args["by"] == "card":
        groups += scoring_on(scores, args["card"])
    elif args["by"] == "spots":
        spots = _spots()
        groups += [[one] for one in scores.answers() if one.spot in spots]
    elif args["by"] == "winners":
        rounds = sorted(
            {g.round for g in scores.games if g.winners and g.turns}, key=_in_hand_first
        )
        won = [(g, p) for g in scores.games if g.round in rounds[:1] and g.turns for p in g.winners]
        groups += [[one] for game, player in won for one in scoring_for(scores, game.round, player)]
    elif game := scores.game_at(args["round"], args["table"]):
        groups += [[one] for one in _written(game) if args.get("player") in (None, one.player)]
    return {
        "rows": [_row(scores, group) for group in groups[:_ROWS]],
        "more": max(0, len(groups) - _ROWS),
    }


def _written(game: Game) -> Iterator[MarkedAnswer]:
    return (answer for answer in game_answers(game) if not says_nothing(answer.answer))


def _row(scores: Scores, same: Sequence[MarkedAnswer]) -> Reply:
    first = same[0]
    return {
        "answer": scores.referee.parse(first.answer).text,
        "status": first.status,
        "points": first.points,
        "reason": first.reason,
        "by": listing(list(dict.fromkeys(one.player for one in same)), most=3),
        "place": next(places(scores, [first.spot])),
        "spots": [one.spot for one in same],
    }


def _spots() -> set[Spot]:
    try:
        return {Spot(*spot) for spot in json.loads(request.values["spots"])}
    except (ValueError, TypeError):
        abort(400, "Those are not answers.")


def _chosen(scores: Scores) -> list[MarkedAnswer]:
    spots = _spots()
    parse, text = scores.referee.parse, request.form["answer"]
    found = [
        a
        for a in scores.answers()
        if a.spot in spots and parse(a.answer).plain == parse(text).plain
    ]
    return found or abort(422, "That answer is no longer there.")


def _deciding(act: Callable[[Scores], list[str]]) -> Reply:
    return once(lambda: {"said": act(desk().scored()[1])})


@route("POST /fit")
def rule_on_fit() -> Reply:
    def act(scores: Scores) -> list[str]:
        chosen, call = _chosen(scores), ACCEPTANCE[request.form["call"] == Call.REJECT]
        desk().judge.on_fit(chosen, call)
        now = next(one for one in desk().scored()[1].answers() if one.spot == chosen[0].spot)
        return [f'"{request.form["answer"]}" on {now.card}: {now.reason}.']

    return _deciding(act)


@route("POST /vote")
def vote() -> Reply:
    def act(scores: Scores) -> list[str]:
        spots = [one.spot for one in _chosen(scores)]
        votes = (number("for", 0), number("against", 0))
        if len({spot[:3] for spot in spots}) > 1:
            abort(422, "A vote is one table's. Find the answer under its table.")
        return desk().judge.vote(spots, request.form["answer"], *votes)

    return _deciding(act)


@route("POST /void")
def void_pad() -> Reply:
    def act(scores: Scores) -> list[str]:
        round_, table, player = (request.form[name] for name in ("round", "table", "player"))
        game = scores.game_at(round_, table)
        if not game or player not in game.totals:
            abort(422, "That pad is no longer there.")
        desk().judge.void(round_, table, player)
        left = (desk().scored()[1].game_at(round_, table) or game).totals[player]
        return [f"{player}'s pad for round {round_} is rejected, which leaves them {left}."]

    return _deciding(act)


def _is_ours(ruling: Ruling) -> bool:
    """A workbook's rulings can only be changed in it."""
    return Path(ruling.file).suffix.lower() in (".csv", ".tsv")


def _other_way(ruling: Ruling, rules: HouseRules) -> str:
    if ruling.call in ACCEPTANCE:
        return ACCEPTANCE[ruling.acceptance(rules)[0]]
    return OPPOSITE.get(ruling.call, Call.DIFFERENT if ruling.call == Call.PADDING else "")


@route("GET /rulings")
def rulings() -> Reply:
    rules = snapshot().scores.rules
    return {
        "rulings": [
            {
                "id": ruling.gist,
                "what": wording.ruling_text(ruling),
                "by": f"table {ruling.where.table}".strip() if ruling.by_table else "the judge",
                "instead": _other_way(ruling, rules),
                "elsewhere": "" if _is_ours(ruling) else Path(ruling.file).name,
            }
            for ruling in reversed(snapshot().inputs.files.as_written)
        ]
    }


@route("POST /withdraw")
def withdraw() -> Reply:
    def act() -> Reply:
        form, known = request.form, desk().scored()[0].files.as_written
        ruling = next((r for r in known if r.gist == form["id"] and _is_ours(r)), None)
        if not ruling:
            raise refusal("That ruling", "It has just been changed or withdrawn.", "")
        instead = next((call for call in OPPOSITE if call == form.get("instead")), None)
        desk().judge.withdraw(ruling, instead)
        done = f"Changed to {instead}" if instead else "Withdrawn"
        return {"said": [f"{done}: {wording.ruling_text(ruling)}."]}

    return once(act)
