"""Starting an event, and each change of the day."""

from collections.abc import Callable
from pathlib import Path

from flask import abort, request

from scatterkit.base import limits
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.resources import built_in_names
from scatterkit.desk.guard import route
from scatterkit.desk.state import desk
from scatterkit.drawing.geometry import PAPERS
from scatterkit.event.folder import PLAYERS_FILE
from scatterkit.event.history import last_step
from scatterkit.event.roster import read_roster
from scatterkit.game.players import Roster
from scatterkit.jobs import extras, players
from scatterkit.jobs.changing import Changed, undo
from scatterkit.jobs.new_event import Wishes, create_event
from scatterkit.jobs.print_event import print_event
from scatterkit.jobs.reseat import Reseating, reseat
from scatterkit.tabular.cells import points_in


def told(what: str, findings: Findings) -> dict[str, object]:
    desk().live.now(fresh=True)
    return {"said": [what, *dict.fromkeys([*findings.notes, *map(str, findings.warnings)])]}


def number(name: str, least: int = 1, most: int = 9999) -> int:
    found = points_in(request.form.get(name, "").strip())
    if found is None or not least <= found <= most:
        raise refusal(
            name.capitalize(), "That is not a number that fits.", f"Give {least} to {most:,}."
        )
    return found


@route("POST /start")
def start() -> dict[str, object]:
    folder, form, findings, upload = (
        desk().folder,
        request.form,
        Findings(),
        request.files.get("roster"),
    )
    decks = {name: name for name in built_in_names("decks")} | {
        p.name: str(p) for p in folder.glob("*.yaml")
    }
    roster: Roster | Path = folder / PLAYERS_FILE
    if not (folder / PLAYERS_FILE).exists():
        name, data = ("The pasted names", form.get("names", "").encode())
        if upload and upload.filename:
            name, data = upload.filename, upload.read()
        if not data.strip():
            raise refusal(
                "Players",
                "There are no names.",
                "Paste them in, one on each line, or choose a file.",
            )
        roster = read_roster(Path(Path(name).name), findings, data)
    if form.get("deck", "") not in ("", *decks) or form["paper"] not in PAPERS:
        abort(400, "There is no such deck or paper.")
    wishes = Wishes(
        roster, " ".join(form.get("title", "").split())[:80], number("rounds", 1, 100),
        number("size", 2, limits.PLAYERS_AT_A_TABLE), deck=decks.get(form.get("deck", "")),
        language=form.get("language") or None,
    )  # fmt: skip
    with locked(folder):
        create_event(folder, wishes, findings, among_other_files=True)
        print_event(folder, "", {"paper": form["paper"]}, folder, findings)
    return told("The event is ready to print.", findings) | {"go": "papers"}


@route("POST /change/<kind>")
def change(kind: str) -> dict[str, object]:
    at, form, found = desk().folder, request.form, Findings()
    wish = Reseating(0, force="force" in form, forcing='tick "Even if games are unsettled"')
    jobs: dict[str, Callable[[], Changed]] = {
        "add": lambda: players.add_player(
            at,
            form["name"],
            number("round"),
            found,
            team=form.get("team", ""),
            shown=form.get("display", ""),
        ),
        "drop": lambda: players.drop_player(
            at, form["name"], number("round"), "only" in form, found
        ),
        "swap": lambda: players.swap_players(
            at, form["name"], form["other"], number("round"), found
        ),
        "rename": lambda: players.rename_player(
            at, form["name"], form["new"], found, shown=form.get("display", "")
        ),
        "spare": lambda: extras.deal_spare(
            at, number("round"), form.get("table", ""), form.get("card", ""), found
        ),
        "adjust": lambda: extras.adjust(
            at, form["name"], number("points", -100_000, 100_000), form["why"], None, found
        ),
        "seat": lambda: reseat(
            at, wish._replace(round=number("round"), by_standings="ranked" in form), found
        ),
        "final": lambda: reseat(at, wish._replace(final=True, finalists=number("top", 2)), found),
        "undo": lambda: undo(at, found),
    }
    if kind not in jobs:
        abort(404)
    if "last" in form and (step := last_step(at)) and step.what != form["last"]:
        raise refusal("Undo", f"The last change is now: {step.what}.", "Press again to undo that.")
    said = told(f"{jobs[kind]().what}.", found)
    return said | {"file": "spare-card.pdf"} if kind == "spare" else said
