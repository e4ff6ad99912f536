"""A table's read-out, on its phone or on the organiser's screen."""

from collections.abc import Callable

from flask import abort, request
from werkzeug.exceptions import UnprocessableEntity

from scatterkit.base import limits
from scatterkit.base.translation import phrase
from scatterkit.desk.changes import number
from scatterkit.desk.guard import TYPISTS, route
from scatterkit.desk.keys import Role
from scatterkit.desk.state import Reply, badge, desk, in_words, once, page, snapshot
from scatterkit.desk.typing_in import asked_for
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Spot
from scatterkit.jobs.read_out import Phone, TableJudge
from scatterkit.reports.read_out import game_to_read
from scatterkit.tabular.writing import legal


def _table(deciding: Phone | None = None) -> TableJudge:
    where, by_table = asked_for(deciding=bool(deciding)), badge().role != Role.ORGANISER
    return TableJudge(desk().scored, *where, by_table=by_table, deciding=deciding)


@route("GET /read-out", TYPISTS)
def read_out_page() -> str:
    table = _table()
    return page("read-out", snapshot(), round=table.round, table=table.table)


@route("GET /game", TYPISTS)
def read_out_game() -> Reply:
    table, wall = _table(), snapshot().wall
    game = table.game
    order = {(turn.round, turn.card.category): at for at, turn in enumerate(game.turns)}

    def place(spot: Spot) -> tuple[int, int, int]:
        return order[spot.round, spot.card], spot.slot - 1, game.players.index(spot.player)

    def asked(question: Question) -> Reply:
        return {
            "id": question.id,
            "kind": "sheet" if question.sheet else question.kind,
            "answers": question.answers,
            "assumed": question.assumed,
            "calls": table.calls_for(question),
            "pressing": question.pressing,
            "places": [*map(place, question.spots)],
        }

    referrals = table.read_out.referrals if table.read_out else ()
    spots = [one.spot(table.event.ids, table.round, table.table) for one in referrals]
    started = bool(table.read_out) or not table.by_table
    shown = game_to_read(wall, wall.game_at(table.round, table.table) or game, in_words)
    # Nothing shows until the typing is frozen.
    return (shown if started else shown | {"cards": []}) | {
        "started": started,
        "decides": table.decides,
        "done": table.done,
        "locked": table.done and table.by_table,
        "digest": game.digest,
        "seen": len(table.read_out.decided) if table.read_out else 0,
        "questions": [
            asked(q)
            for q in table.questions()
            if started and all(q.id != r.detail for r in referrals)
        ],
        "referred": [
            place(spot)
            for spot in spots
            if (spot.round, spot.card) in order and spot.player in game.totals
        ],
    }


@route("POST /game/<kind>", TYPISTS)
def read_out_action(kind: str) -> Reply:
    def act() -> Reply:
        form = request.form
        phone = Phone(form.get("phone", "")[:64], max(0, form.get("seen", 0, int)))
        table = _table(None if kind == "start" else phone)
        rejected = form.getlist("rejected", int) if "some" in form else None
        actions: dict[str, Callable[[], list[str] | None]] = {
            "start": table.start,
            "answer": lambda: table.answer(form["id"], form["call"], rejected),
            "vote": lambda: table.vote(_spot(table), number("for", 0), number("against", 0)),
            "take-back": lambda: table.take_back(_spot(table)),
            "challenge": lambda: table.challenge(_spot(table)),
            "correct": lambda: table.correct(
                _spot(table), " ".join(legal(form["text"]).split())[: limits.TEXT_LENGTH]
            ),
            "agree": lambda: table.agree(form["digest"]),
        }
        return {"said": [*map(in_words, actions.get(kind, lambda: abort(404))() or ())]}

    return once(act)


def _spot(table: TableJudge) -> Spot:
    """The line that was tapped, if it still says what the page showed."""
    game = table.game
    card, slot, seat = (number(name, 0) for name in ("card", "slot", "seat"))
    if card < len(game.turns) and seat < len(game.players):
        turn, player = game.turns[card], game.players[seat]
        if [line.text for line in turn.lists[player][slot : slot + 1]] == [request.form["typed"]]:
            return Spot(turn.round, table.table, turn.card.category, slot + 1, player)
    raise UnprocessableEntity(phrase("The game has just changed. Look at it again."))
