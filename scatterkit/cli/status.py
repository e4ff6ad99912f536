"""`scatterkit status`: where the event stands."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scatterkit.base.problems import Findings
from scatterkit.base.translation import counted, listing
from scatterkit.cli import options
from scatterkit.cli.console import argument, show, show_data, tell_findings, tell_next

if TYPE_CHECKING:
    from scatterkit.jobs.load import Inputs
    from scatterkit.jobs.status import Overview


@click.command("status")
@options.event
@options.printing_as("json")
def command(event: Path | None, format_: str) -> None:
    """Say where the event stands, and what to do next.

    \b
    Example:
      scatterkit status
    """
    from scatterkit.event.folder import event_folder_or_refusal
    from scatterkit.game.scores import Scores
    from scatterkit.jobs.load import event_so_far
    from scatterkit.jobs.status import overview

    inputs = event_so_far(event_folder_or_refusal(event))
    scores = Scores(inputs.contest)
    found = overview(inputs, scores)
    advice, written = _advice(found, event), inputs.results_folder / "certificates.pdf"
    if found.task == "celebrate" and _is_newer(written, inputs):
        advice = f"print {argument(written)}, and hand them out."
    if format_ == "json":
        rounds = [r._asdict() | {"tables": [t._asdict() for t in r.tables]} for r in found.rounds]
        more = {"rounds": rounds, "next": advice, "warnings": [*map(str, scores.warnings)]}
        show_data(json.dumps({"schema": 1, **found._asdict(), **more}) + "\n")
        return
    tell_findings(Findings(warnings=scores.warnings))
    _show(found)
    tell_next(advice)


def _is_newer(path: Path, inputs: "Inputs") -> bool:
    home = inputs.event.folder
    sources = [
        *inputs.files.paths,
        *home.glob("*.csv"),
        *home.glob("*.yaml"),
        *home.glob("*/*.sqlite"),
    ]
    return path.exists() and all(one.stat().st_mtime <= path.stat().st_mtime for one in sources)


def _show(found: "Overview") -> None:
    from scatterkit.jobs.status import TableStage

    show(found.title, bold=True)
    for round_ in found.rounds:
        done = sum(table.stage == TableStage.DONE for table in round_.tables)
        state = (
            f"{done} of {counted(len(round_.tables), 'table')} done"
            if round_.begun
            else "not played"
        )
        state += "" if round_.stage == "waiting" else f", {round_.stage}"
        away = f" (away: {listing(round_.away)})" if round_.away else ""
        show(f"{'Final' if round_.final else f'Round {round_.round}'}: {state}{away}")
        for table in round_.tables if round_.begun else ():
            if table.stage != TableStage.DONE:
                waiting = f", waiting for {listing(table.missing)}" if table.missing else ""
                show(f"  Table {table.table}: {table.stage}{waiting}", colour="yellow")
    if found.unseated:
        show(f"With no seat in round {found.round}: {listing(found.unseated)}", colour="yellow")
    if found.stale_pages:
        show(f"{counted(found.stale_pages, 'page')} to print again", colour="yellow")
    show(f"{counted(found.questions, 'open question')}, {found.decisive or 'none'} decisive")


def _advice(found: "Overview", event: Path | None) -> str:
    from scatterkit.jobs.status import NextStep

    def run(name: str) -> str:
        return options.again(name, {"event": event})

    enter = f"type the pads into round{found.round}.xlsx, then {run('score')}"
    if found.unseated and found.task in (NextStep.PRINT, NextStep.REPRINT, NextStep.PLAY):
        return run(f"player add {argument(found.unseated[0])}")
    return {
        NextStep.PRINT: run(
            "print-pads" if found.round == "1" else f"print-pads --round {found.round}"
        ),
        NextStep.PLAYERS: f"list the players in players.csv, then {run('seat --round 1')}",
        NextStep.REPRINT: run("print-pads --changed"),
        NextStep.PLAY: f"play round {found.round} and {enter}",
        NextStep.TYPE: enter,
        NextStep.JUDGE: run("review"),
        NextStep.READ_OUT: f"wait for the tables to agree, or {run(f'round close {found.round}')}",
        NextStep.CLOSE: run(f"round close {found.round}"),
        NextStep.FINAL: f"{run('seat --final')}, or finish with {run('score --certificates')}",
        NextStep.CELEBRATE: run("score --certificates"),
    }[found.task]
