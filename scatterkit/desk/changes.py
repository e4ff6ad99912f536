"""Each change of the day."""

from collections.abc import Callable

from flask import abort, request

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.translation import counted
from scatterkit.desk.guard import route
from scatterkit.desk.remedies import button_for
from scatterkit.desk.state import Reply, desk, in_words, once, snapshot
from scatterkit.event.history import last_step
from scatterkit.event.stages import RoundStage
from scatterkit.jobs import extras, players, rounds
from scatterkit.jobs.changing import Changed, undo
from scatterkit.jobs.printed import pages_to_print
from scatterkit.jobs.reseat import Reseating, reseat
from scatterkit.jobs.settings import swap_card
from scatterkit.jobs.status import TableStage
from scatterkit.tabular.cells import points_in


def told(what: str, findings: Findings) -> Reply:
    desk().live.now(fresh=True)
    warnings = (str(warning._replace(remedy=None)) for warning in findings.warnings)
    return {
        "said": [what, *map(in_words, dict.fromkeys([*findings.notes, *warnings]))],
        "remedies": [button_for(one.remedy) for one in findings.warnings if one.remedy],
    }


def number(name: str, least: int = 1, most: int = 9999) -> int:
    found = points_in(request.form.get(name, "").strip())
    if found is None or not least <= found <= most:
        raise refusal(
            name.capitalize(), "That is not a number that fits.", f"Give {least} to {most:,}."
        )
    return found


@route("POST /change/<kind>")
def change(kind: str) -> Reply:
    at, form, found = desk().folder, request.form, Findings()
    force = "force" in form
    extra = {"team": form.get("team", ""), "shown": form.get("display", "")}
    jobs: dict[str, Callable[[], Changed]] = {
        "add": lambda: players.add_player(at, form["name"], _arrival(), found, **extra),
        "drop": lambda: players.drop_player(at, form["name"], _departure(), "only" in form, found),
        "swap": lambda: players.swap_players(
            at, form["name"], form["other"], number("round"), found, force=force
        ),
        "rename": lambda: players.rename_player(
            at, form["name"], form["new"], found, shown=extra["shown"]
        ),
        "spare": lambda: extras.deal_spare(
            at, number("round"), form.get("table", ""), form.get("card", ""), found
        ),
        "adjust": lambda: extras.adjust(
            at, form["name"], number("points", -100_000, 100_000), form["why"], None, found
        ),
        "seat": lambda: reseat(
            at,
            Reseating(number("round"), "ranked" in form, force=force, shuffle="shuffle" in form),
            found,
        ),
        "final": lambda: reseat(at, Reseating(0, False, True, number("top", 2), force), found),
        "open": lambda: rounds.move_round(at, number("round"), RoundStage.OPEN, found),
        "pens-down": lambda: rounds.move_round(at, number("round"), RoundStage.PENS_DOWN, found),
        "close": lambda: rounds.move_round(at, number("round"), RoundStage.CLOSED, found),
        "drop-round": lambda: rounds.drop_rounds(
            at, form.getlist("round", int) or abort(400), found
        ),
        "card": lambda: swap_card(at, form["round"], form["card"], found),
        "decisions": lambda: rounds.let_tables_decide(at, "tables" in form, found),
        "undo": lambda: undo(at, found, force=force),
    }
    if kind not in jobs:
        abort(404)

    def act() -> Reply:
        if "last" in form and (step := last_step(at)) and step.what != form["last"]:
            cause = f"The last change is now: {step.what}."
            raise refusal("Undo", cause, "Press again to undo that.")
        said = told(f"{jobs[kind]().what}.", found)
        if kind == "spare":
            return said | {"file": "spare-card.pdf", "label": "Download its strips"}
        return said | to_print()

    return once(act)


def to_print() -> Reply:
    """A late arrival, a new round and the final each need their pads."""
    inputs = snapshot().inputs
    pages = pages_to_print(inputs.event, inputs.pads_in)
    new = sorted(pages.unprinted - inputs.begun, key=int)
    if pages.changed:
        return {
            "file": "changed-pads.pdf",
            "label": f"Download {counted(pages.changed, 'changed page')}",
        }
    if new and pages.unprinted != pages.every.keys() and request.path.endswith(("/seat", "/final")):
        name = "the final" if new[-1] == inputs.event.final else f"round {new[-1]}"
        return {"file": f"pads.pdf?round={new[-1]}", "label": f"Download the pads for {name}"}
    return {}


def _arrival() -> int | None:
    """Somebody who comes when the round on the screen is over plays from the next."""
    wanted, statuses = number("round"), snapshot().overview.rounds
    over = (TableStage.READING_OUT, TableStage.TO_CHECK, TableStage.DONE)
    for status in (r for r in statuses if int(r.round) >= wanted and r.stage != RoundStage.CLOSED):
        played = status.stage == RoundStage.PENS_DOWN or all(t.stage in over for t in status.tables)
        if not played or (status.round, request.form["name"]) in snapshot().inputs.pads_in:
            return int(status.round)
    return None


def _departure() -> int:
    """Somebody whose pad is in has played that round, and leaves after it."""
    inputs, wanted = snapshot().inputs, number("round")
    played = (str(wanted), inputs.event.roster.name_of(request.form["name"])) in inputs.pads_in
    return wanted + 1 if played else wanted
