"""The first page for each kind of key, the round at a glance, the wall and the host's screen."""

from functools import lru_cache

from flask import Response, redirect, request
from werkzeug.wrappers import Response as Redirect

from scatterkit.base.problems import Findings
from scatterkit.base.resources import built_in_names
from scatterkit.deck.load import load_deck
from scatterkit.desk.guard import route
from scatterkit.desk.keys import Role
from scatterkit.desk.phones import has_moved
from scatterkit.desk.state import Desk, badge, desk, page, snapshot
from scatterkit.desk.typing_in import uploads_of
from scatterkit.event.folder import EVENT_FILE, PLAYERS_FILE
from scatterkit.event.history import last_step
from scatterkit.jobs.handouts import host_screen_of
from scatterkit.jobs.programme import of_event
from scatterkit.jobs.status import Stage
from scatterkit.reports import wording
from scatterkit.reports.highlights import highlights
from scatterkit.reports.page import results_page
from scatterkit.tabular.writing import legal
from scatterkit.words.language import languages


@route("GET /", tuple(Role))
def home() -> str | Redirect:
    if badge().role == Role.WALL:
        return redirect("wall#wall")
    if badge().role != Role.ORGANISER:
        return _for_typists()
    now = desk().live.now(fresh=True)
    if not now:
        decks = {name: load_deck(name, Findings()) for name in built_in_names("decks")}
        own = [path.name for path in sorted(desk().folder.glob("[!.]*.yaml"))]
        started, listed_ = ((desk().folder / name).exists() for name in (EVENT_FILE, PLAYERS_FILE))
        return page(
            "start",
            None,
            decks=decks,
            own_decks=own,
            languages=languages(),
            started=started,
            has_roster=listed_,
        )
    rounds = {status.round: status for status in now.overview.rounds}
    shown = rounds.get(request.args.get("round", ""), rounds[now.overview.round])
    step = last_step(desk().folder)
    return page(
        "round", now, shown=shown, wording=wording, last_change=step.what if step else "",
        closed=desk().settings.closed, lan=desk().lan, moved=has_moved(desk()),
        cards=now.evening.event.order(shown.round, ""),
        games={game.table: game for game in now.scores.games if game.round == shown.round},
    )  # fmt: skip


def _for_typists() -> str:
    now = snapshot(fresh=False)
    open_ = desk().open_rounds(now)
    rounds = [
        status._replace(tables=[t for t in status.tables if badge().table in ("", t.table)])
        for status in now.overview.rounds
        if status.round in open_
    ]
    rounds.sort(
        key=lambda r: all(table.stage in (Stage.DONE, Stage.TO_CHECK) for table in r.tables)
    )
    return page("tables", now, rounds=[r for r in rounds if r.tables], uploads=uploads_of(badge()))


@route("GET /version", tuple(Role))
def version() -> Response:
    return Response(desk().version(), mimetype="text/plain")


@route("GET /wall", tuple(Role))
def wall() -> str:
    snapshot(fresh=False)
    return _wall_page(desk(), desk().version(), private=badge().role == Role.ORGANISER)


@lru_cache(maxsize=2)
def _wall_page(desk: Desk, version: str, *, private: bool) -> str:
    now = snapshot(fresh=False)
    event, scores = now.evening.event, now.scores.for_the_wall()
    if not private:
        scores = scores.without_answers(event.seating.keys() - desk.settings.closed)
    label, shown = str(now.evening.next_round), event.roster.on_the_wall
    seats = {t: [shown.get(p, p) for p in ps] for t, ps in event.seating.get(label, {}).items()}
    seating = (wording.round_title(scores, label), seats) if seats else None
    return legal(results_page(scores, highlights(scores), seating=seating, live=version))


@route("GET /screen")
def host_screen() -> str:
    return host_screen_of(of_event(snapshot().evening.event, "", Findings()))
