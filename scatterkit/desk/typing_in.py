"""Typing pads, and sending photos of them."""

from contextvars import copy_context
from typing import Any
from urllib.parse import unquote

from flask import Response, abort, request
from werkzeug.exceptions import Forbidden

from scatterkit.base.translation import phrase
from scatterkit.desk.guard import TYPISTS, most_bytes, route
from scatterkit.desk.keys import Role
from scatterkit.desk.state import (
    Reply,
    badge,
    desk,
    in_words,
    may_see,
    may_type,
    once,
    page,
    snapshot,
)
from scatterkit.event.folder import Event
from scatterkit.event.stages import RoundStage
from scatterkit.jobs.inbox import model_problem
from scatterkit.jobs.judging import carrying_rulings
from scatterkit.jobs.live import Snapshot
from scatterkit.jobs.read_out import TOO_LATE
from scatterkit.jobs.readings import missing_pages
from scatterkit.jobs.referrals import pass_on_line
from scatterkit.jobs.rounds import say_stopped
from scatterkit.jobs.typist import Saved, Typed
from scatterkit.tabular.writing import legal


def asked_for(*, deciding: bool = False) -> tuple[str, str]:
    may_see(request.values["round"], request.values["table"], deciding=deciding)
    return request.values["round"], request.values["table"]


@route("GET /type", TYPISTS)
def type_page() -> str:
    (round_, table), now = asked_for(), snapshot(fresh=False)
    pads = _pads(now, round_, table)
    seats = now.inputs.as_played[round_]
    others = [p for name in seats if badge().table in ("", name) for p in seats[name]]
    return page("type", now, round=round_, table=table, pads=pads, others=others)


@route("GET /pads", TYPISTS)
def table_pads() -> Reply:
    where = asked_for()
    return _pads(snapshot(fresh=False), *where)


def _pads(now: Snapshot, round_: str, table: str) -> Reply:
    pads = desk().typist.table(now, round_, table)
    return pads | {"outcome": in_words(pads["outcome"])}


@route("POST /line", TYPISTS)
def save_line() -> Reply:
    sent = request.get_json()
    if not isinstance(sent, dict) or any(
        type(sent.get(name)) is not kind for name, kind in Typed.__annotations__.items()
    ):
        abort(400, "That is not a line.")
    line = Typed(*(sent[name] for name in Typed._fields))
    line, own = line._replace(token=line.token[:64]), copy_context()  # another thread may save it
    try:
        saved = desk().typist.save(line, badge().name, lambda *where: own.run(may_type, *where))
    except Forbidden as refused:
        return _too_late(line, refused)
    return saved._asdict()


def _too_late(line: Typed, refused: Forbidden) -> Reply:
    """A line that its sender could have typed a while ago goes to the judge."""

    def once_allowed(event: Event, round_: str, table: str, card: str) -> None:
        opened = event.stages.of(round_) != RoundStage.WAITING
        if not opened or badge().table not in ("", table):
            raise refused

    if pass_on_line(desk().scored, desk().typist.claim_of(line, badge().name, once_allowed)):
        return Saved(line.replaces, line.seen, "")._asdict() | {"said": [in_words(TOO_LATE)]}
    return Saved(line.replaces, line.text, "")._asdict()


@route("POST /pad", TYPISTS)
def rearrange_pad() -> Reply:
    def act() -> Reply:
        form = request.form
        whose = form["round"], form["player"], form.get("other", "")
        if whose[1] == whose[2]:
            abort(422, phrase("Choose another player."))
        now = snapshot()
        with carrying_rulings(now.inputs, *whose):
            desk().typist.rearrange(now, *whose, badge().name, may_type)
        snapshot()
        return {}

    return once(act)


@route("POST /stopped", TYPISTS)
def table_stopped() -> Reply:
    (round_, name), cards = asked_for(), request.form.get("cards", type=int)
    table = snapshot().inputs.tables.get((round_, name))
    if cards is not None and (not table or cards != len(table.turns)):
        abort(422, phrase("The game has just changed. Look at it again."))
    say_stopped(desk().folder, round_, name, cards)
    snapshot()
    return {}


@route("GET /history", TYPISTS)
def line_history() -> Reply:
    args, known = request.args, desk().live.known()
    may_see(
        args["round"], known.files.tables.table_of(args["round"], args["player"], known.ledger.pads)
    )
    claims = desk().typist.history(
        args["round"], args["player"], args["card"], args.get("slot", 0, int)
    )
    return {"edits": [{"text": one.text, "author": one.author, "time": one.time} for one in claims]}


def photos_so_far(now: Snapshot, round_: str) -> dict[str, Any]:
    """Only the organiser sees other people's."""
    own = now.inputs.as_played.get(round_, {}).get(badge().table)
    missing = [
        p
        for _, p, _ in missing_pages(now.inputs, {round_})
        if not badge().table or p in (own or ())
    ]
    sender = None if badge().role == Role.ORGANISER else badge().name
    return {
        "uploads": desk().inbox.receipts(sender)[:300],
        "model": model_problem(),
        "missing": missing,
        "most_bytes": most_bytes(badge(), "photo"),
    }


@route("POST /photo", TYPISTS)
def send_photo() -> Reply:
    event, tables = desk().live.known().ledger.event, None
    if badge().role != Role.ORGANISER:
        stages, own = event.stages, badge().table
        if all(stage == RoundStage.WAITING for stage in stages.rounds.values()):
            abort(403, phrase("No round is open to phones. Take the pads to the organiser."))
        # A pad of any other game, such as one that waited on a phone, is held for the organiser.
        tables = [(stages.live, t) for t in event.seating.get(stages.live, ()) if own in ("", t)]
        if own and stages.read_out(stages.live, own):
            tables = []
    name = legal(unquote(request.headers.get("X-Name", ""))) or "A photo"
    return {"id": desk().inbox.receive(name, request.get_data(), badge().name, tables).id}


@route("GET /photos")
def photos() -> str:
    now = snapshot()
    return page("photos", now, **photos_so_far(now, now.overview.round))


@route("POST /owner")
def name_owner() -> Reply:
    form = request.form
    if form["id"] not in desk().inbox.uploads:
        abort(404)
    name = snapshot().inputs.event.roster.pick(form["name"]) if "name" in form else ""
    desk().inbox.assign(form["id"], name, form.get("round", ""))
    return {"said": [f"Reading it again as {name}'s." if name else "Reading it again."]}


@route("POST /dismiss", TYPISTS)
def dismiss_receipt() -> Reply:
    upload = desk().inbox.uploads.get(request.form["id"])
    if not upload or (badge().role != Role.ORGANISER and upload.sender != badge().name):
        abort(404)
    desk().inbox.dismiss(upload.id)
    return {}


@route("GET /crop/<int(max=999999999):number>", TYPISTS)
def crop(number: int) -> Response:
    if badge().role != Role.ORGANISER:
        files, ledger = desk().live.known()
        row = next((row for row in reversed(desk().live.rows) if row.id == number), None) or abort(
            404
        )
        may_see(
            row.round, files.tables.table_of(row.round, ledger.claim_of(row).player, ledger.pads)
        )
    picture = desk().live.store.picture(number) or abort(404)
    return Response(
        picture, mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=60"}
    )
