"""The first page for each kind of key, the round at a glance, the wall and the host's screen."""

import threading
from functools import lru_cache

from flask import Response, abort, redirect, request, send_from_directory
from werkzeug.wrappers import Response as Redirect

from scatterkit.desk.guard import route, self_contained
from scatterkit.desk.home import home_page
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.phones import coded, has_moved
from scatterkit.desk.setting_up import start_page
from scatterkit.desk.state import WEB, Desk, badge, desk, page, snapshot
from scatterkit.desk.typing_in import photos_so_far
from scatterkit.event.history import last_step
from scatterkit.jobs.handouts import host_screen_of
from scatterkit.jobs.live import Snapshot
from scatterkit.jobs.printed import pages_to_print
from scatterkit.jobs.programme import Programme
from scatterkit.jobs.read_out import why_not_yet
from scatterkit.reports import wording
from scatterkit.reports.highlights import Highlights, highlights
from scatterkit.reports.page import results_page
from scatterkit.tabular.writing import legal


@route("GET /", tuple(Role))
def home() -> str | Redirect:
    if badge().role == Role.WALL:
        return redirect("wall#wall")
    if badge().role != Role.ORGANISER:
        return _for_typists()
    if desk().is_home:
        return home_page()
    now = desk().live.now(fresh=True)
    if not now or not now.overview.rounds:
        return start_page()
    rounds = {status.round: status for status in now.overview.rounds}
    shown = rounds.get(request.args.get("round", ""), rounds[now.overview.round])
    step, event = last_step(desk().folder), now.inputs.event
    return page(
        "round", now, shown=shown, last_change=step.what if step else "",
        pages=pages_to_print(event, now.inputs.pads_in), moved=has_moved(desk()),
        cut_off=bool(event.stages.live and "address" in desk().links.values and not desk().lan),
        cards=event.order(shown.round, ""),
        games={t.table: now.scores.game_at(shown.round, t.table) for t in shown.tables},
        read_outs={t.table: event.stages.read_out(shown.round, t.table) for t in shown.tables},
        # That pads are still to come is no news while they are.
        coming_in=[(game.round, game.table) for game in now.scores.games if game.coming_in],
        may_read={t.table for t in shown.tables if _may_read(now, shown.round, t.table)},
    )  # fmt: skip


def _may_read(now: Snapshot, round_: str, table: str) -> bool:
    return not why_not_yet(now.inputs, now.scores, round_, table)


def _for_typists() -> str:
    now = snapshot(fresh=False)
    event, label = now.inputs.event, now.inputs.event.stages.live
    status = next((r for r in now.overview.rounds if r.round == label), None)
    tables = [t for t in status.tables if badge().table in ("", t.table)] if status else []
    begun = {table.table for table in tables if event.stages.read_out(label, table.table)}
    return page(
        "tables", now, status=status, tables=tables, **photos_so_far(now, label), begun=begun,
        may_read={table.table for table in tables if _may_read(now, label, table.table)},
    )  # fmt: skip


@route("GET /code/<any(base,desk):package>/web/<name>", tuple(Role))
def code(package: str, name: str) -> Response:
    if not name.endswith((".js", ".css")):
        abort(404)
    # Windows may have another type on record for scripts, which a module would then not load with.
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    return send_from_directory(WEB.parent.parent / package / "web", name, mimetype=kind)


@route("GET /version", tuple(Role))
def version() -> Response:
    return Response(desk().version(), mimetype="text/plain")


@route("GET /wall", tuple(Role))
def wall() -> Response:
    snapshot(fresh=False)
    with _MAKING:  # a roomful of phones asks at once
        html = _wall_page(desk(), desk().version(), private=badge().role == Role.ORGANISER)
    return self_contained(html)


_MAKING = threading.Lock()


@lru_cache(maxsize=2)
def _wall_page(desk: Desk, version: str, *, private: bool) -> str:
    now = desk.live.latest
    assert now
    event, scores = now.inputs.event, now.wall
    hidden = [] if private else [r for r in now.inputs.begun if not event.stages.is_closed(r)]
    label = next((r.round for r in now.overview.rounds if not r.begun and not r.settled), "")
    shown = event.roster.on_the_wall
    seats = {t: [shown.get(p, p) for p in ps] for t, ps in event.seating.get(label, {}).items()}
    html = results_page(
        scores,
        Highlights([], []) if hidden else highlights(scores),
        seating=(wording.round_title(scores, label), seats) if seats else None,
        live=version,
        hidden=hidden,
        find_code=coded(Badge(Role.WALL), "wall#find")[1] if desk.lan else "",
    )
    return legal(html)


@route("GET /screen")
def host_screen() -> Response:
    now = snapshot(fresh=False)
    return self_contained(host_screen_of(Programme(now.inputs.event), live=desk().version(now)))
