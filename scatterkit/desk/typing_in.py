"""Typing pads, and sending photos of them."""

from operator import attrgetter
from typing import Any
from urllib.parse import unquote

from flask import Response, abort, request

from scatterkit.desk.guard import TYPISTS, route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import badge, desk, may_type, page, snapshot
from scatterkit.jobs.inbox import Upload, model_problem
from scatterkit.jobs.readings import missing_pages
from scatterkit.jobs.typist import Typed
from scatterkit.tabular.writing import legal


def _asked() -> tuple[str, str]:
    may_type(request.args["round"], request.args["table"])
    return request.args["round"], request.args["table"]


@route("GET /type", TYPISTS)
def type_page() -> str:
    round_, table = _asked()
    now = snapshot(fresh=False)
    return page(
        "type", now, round=round_, table=table, pads=desk().typist.table(now, round_, table)
    )


@route("GET /pads", TYPISTS)
def table_pads() -> dict[str, Any]:
    where = _asked()
    return desk().typist.table(snapshot(fresh=False), *where)


@route("POST /line", TYPISTS)
def save_line() -> dict[str, Any]:
    sent = request.get_json()
    if not isinstance(sent, dict) or any(
        type(sent.get(name)) is not kind for name, kind in Typed.__annotations__.items()
    ):
        abort(400, "That is not a line.")
    line = Typed(*(sent[name] for name in Typed._fields))
    return (
        desk().typist.save(line._replace(token=line.token[:64]), badge().name, may_type)._asdict()
    )


@route("GET /history", TYPISTS)
def line_history() -> dict[str, Any]:
    args = request.args
    may_type(
        args["round"], snapshot(fresh=False).evening.event.table_of(args["round"], args["player"])
    )
    edits = desk().typist.history(
        args["round"], args["player"], args["card"], args.get("slot", 0, int)
    )
    return {
        "edits": [{"text": edit.text, "author": edit.author, "time": edit.time} for edit in edits]
    }


def uploads_of(sender: Badge) -> list[Upload]:
    """The newest first. Only the organiser sees other people's."""
    every = sorted(desk().inbox.uploads.values(), key=attrgetter("time"), reverse=True)
    return [one for one in every if sender.role == Role.ORGANISER or one.sender == sender.name][
        :300
    ]


@route("POST /photo", TYPISTS)
def send_photo() -> dict[str, str]:
    now, tables = snapshot(fresh=False), None
    if badge().role != Role.ORGANISER:
        seating = now.evening.event.seating
        tables = [
            (r, t) for r in desk().open_rounds(now) for t in seating[r] if badge().table in ("", t)
        ]
        if not tables:
            abort(403, "This round is closed to phones. Take the pads to the organiser.")
    name = legal(unquote(request.headers.get("X-Name", ""))) or "A photo"
    return {"id": desk().inbox.receive(name, request.get_data(), badge().name, tables).id}


@route("GET /photos")
def photos() -> str:
    now = snapshot()
    missing = list(missing_pages(now.evening.inputs, {now.overview.round}))
    return page("photos", now, uploads=uploads_of(badge()), model=model_problem(), missing=missing)


@route("POST /owner")
def name_owner() -> dict[str, object]:
    form = request.form
    if form["id"] not in desk().inbox.uploads:
        abort(404)
    desk().inbox.assign(
        form["id"], snapshot().evening.event.roster.pick(form["name"]), form.get("round", "")
    )
    return {"said": [f"Reading it again as {form['name']}'s."]}


@route("GET /crop/<int(max=999999999):number>")
def crop(number: int) -> Response:
    picture = desk().live.store.picture(number) or abort(404)
    return Response(
        picture, mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=3600"}
    )
