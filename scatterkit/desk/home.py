"""The home page: the events and decks in a folder, and a season's table."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from flask import Response, abort, request

from scatterkit.base.problems import Findings, InputError
from scatterkit.base.translation import counted
from scatterkit.desk.guard import route, self_contained
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.papers import exported_from
from scatterkit.desk.setting_up import decks_on_offer, event_folders
from scatterkit.desk.state import Reply, desk, in_words, page
from scatterkit.event.folder import EVENT_FILE, load_event
from scatterkit.game.season import Season
from scatterkit.jobs.season import score_season
from scatterkit.reports.export import ExportOptions
from scatterkit.reports.highlights import highlights
from scatterkit.reports.page import results_page
from scatterkit.tabular.writing import legal


def home_page() -> str:
    folders = sorted(
        event_folders().values(), key=lambda path: -(path / EVENT_FILE).stat().st_mtime
    )
    return page("home", None, events=[*map(_described, folders)], decks=decks_on_offer())


def _described(folder: Path) -> Reply:
    with suppress(InputError):
        event = load_event(folder, Findings())
        size = f"{counted(len(event.roster), 'player')}, {counted(len(event.rounds), 'round')}"
        return {"folder": folder.name, "title": event.title, "about": size}
    return {"folder": folder.name, "title": folder.name, "about": "A file needs mending"}


@route("POST /event")
def open_event() -> Reply:
    folder = event_folders().get(request.form["folder"]) or abort(404)
    return {"go": desk().desk_for(folder).link(Badge(Role.ORGANISER))}


def _season() -> Season:
    known, args = event_folders(), request.args
    folders = [known[name] for name in reversed(args.getlist("event")) if name in known]
    if not folders:
        abort(422, "Tick the events that belong to the season.")
    best, title = max(0, args.get("best", 0, int)), " ".join(args.get("title", "").split())[:80]
    return score_season(folders, best or None, title or "Season", Findings())[0]


@route("GET /season")
def season() -> Response:
    scored = _season()
    if name := request.args.get("file"):
        return exported_from(scored, name, ExportOptions())
    # What a terminal would warn of, such as a copy that was left out, goes at the top.
    said = [in_words(warning._replace(remedy=None)) for warning in scored.warnings]
    wall = scored.for_the_wall()
    wall.contest = replace(wall.contest, missing=said)
    return self_contained(legal(results_page(wall, highlights(wall))))
