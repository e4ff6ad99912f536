"""`scatterkit score`: filled sheets to standings, winners and result files."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from scatterkit.base.problems import Findings
from scatterkit.cli import options
from scatterkit.cli.console import (
    progress,
    show,
    show_data,
    tell,
    tell_findings,
    tell_next,
    tell_written,
)

if TYPE_CHECKING:
    from scatterkit.game.scores import Results, Scores
    from scatterkit.jobs.load import Inputs


@click.command("score")
@options.scoring_inputs
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    help="Where the result files go: by default beside the input.",
)
@options.printing_as(
    "json", "csv", help="What to print. json and csv write no files unless --out is given."
)
@click.option(
    "--marked-pads",
    is_flag=True,
    help="Also write every player's answers, points and reasons as a PDF.",
)
@click.option("--certificates", is_flag=True, help="Also write a certificate for each winner.")
@click.option("--vocabulary", is_flag=True, help="Also write each pupil's words and misspellings.")
@options.paper
@options.template
def command(
    out: Path | None,
    format_: str,
    marked_pads: bool,
    certificates: bool,
    vocabulary: bool,
    paper: str,
    template: str,
    **given: Any,
) -> None:
    """Score filled sheets and write the results.

    FILE is a spreadsheet, a folder or a wildcard. In an event's folder, name none to score every
    round that has answers.

    \b
    Examples:
      scatterkit score round3.xlsx
      scatterkit score table*.csv --rules house.yaml --format json
    """
    from scatterkit.game.scores import Scores
    from scatterkit.jobs.load import load_inputs

    findings = Findings()
    inputs = load_inputs(options.request(given), findings)
    track = progress(sum(len(table.players) * len(table.turns) for table in inputs.contest.tables))
    scores = Scores(inputs.contest, track)
    findings, written = Findings(notes=findings.notes, warnings=list(scores.warnings)), []
    if out or format_ == "table" or marked_pads or certificates or vocabulary:
        from scatterkit.jobs.records import remember
        from scatterkit.reports.export import ExportOptions, export

        wanted = ExportOptions(paper, template, marked_pads, certificates, vocabulary)
        if inputs.event.planned:
            from scatterkit.jobs.printed import last_printed

            look = replace(last_printed(inputs.event).look, **options.asked("paper", "template"))
            wanted = replace(wanted, paper=look.paper, template=look.template, logo=look.logo)
        written = export(
            scores, out or inputs.results_folder, wanted, inputs.files.paths, findings, track
        )
        remember(inputs)
    tell_findings(findings)
    show_scores(scores, format_)
    tell_written(written)
    if format_ == "table":
        tell_next(_advice(scores, inputs, given, written[0]))


def show_scores(scores: "Results", format_: str) -> None:
    if format_ == "json":
        import json

        from scatterkit.reports.document import document

        show_data(json.dumps(document(scores)) + "\n")
    elif format_ == "csv":
        from scatterkit.reports.tables import standings
        from scatterkit.tabular.writing import csv_text

        show_data(csv_text(standings(scores).for_csv()))
    else:
        from scatterkit.reports.terminal import summary

        tell()
        for line in summary(scores):
            show(line.text, colour=line.colour, bold=line.bold)
        tell()


def _advice(scores: "Scores", inputs: "Inputs", given: dict[str, Any], page: Path) -> str:
    event = inputs.event if inputs.event.planned else None
    elsewhere = event.folder if event and (given["event"] or given["files"]) else None
    if scores.contest.missing:
        return f"type in the missing tables, then {options.again('score', given)}"
    if scores.questions and (scores.provisional or not event):
        return options.again("review", given)
    if scores.provisional:
        return f"type in the pads that the warnings name, then {options.again('score', given)}"
    if event and not scores.contest.partial:
        if to_come := scores.contest.to_come:
            return (
                f"play round {to_come[0]} and type it into round{to_come[0]}.xlsx, "
                f"then {options.again('score', given)}"
            )
        if not event.final:
            return (
                f"show {page}, or play a final: "
                f"{options.again('seat --final', {'event': elsewhere})}"
            )
    return f"show {page}, or see why with {options.again('explain', given)} --player NAME"
