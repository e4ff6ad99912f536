"""`scatterkit season`: several events added up."""

from pathlib import Path

import click

from scatterkit.base.problems import Findings
from scatterkit.cli import options
from scatterkit.cli.console import tell_findings, tell_next, tell_written
from scatterkit.cli.score import show_scores


@click.command("season")
@click.argument("folders", nargs=-1, required=True, type=options.PATH, metavar="DIR...")
@click.option(
    "--best",
    type=click.IntRange(min=1),
    metavar="N",
    help="Count only each player's best N events.",
)
@click.option("--title", default="Season", metavar="TEXT", help="The name on the results.")
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    help="Where the result files go: by default season-results.",
)
@options.printing_as(
    "json", "csv", help="What to print. json and csv write no files unless --out is given."
)
@click.option("--certificates", is_flag=True, help="Also write certificates for the top three.")
@options.paper
@options.template
def command(
    folders: tuple[Path, ...],
    best: int | None,
    title: str,
    out: Path | None,
    format_: str,
    certificates: bool,
    paper: str,
    template: str,
) -> None:
    """Add up several events.

    \b
    Example:
      scatterkit season week1 week2 week3 --best 2
    """
    from scatterkit.jobs.season import score_season
    from scatterkit.reports.export import ExportOptions, export

    findings, written = Findings(), []
    season, inputs = score_season(folders, best, title, findings)
    if out or format_ == "table" or certificates:
        wanted = ExportOptions(paper, template, certificates=certificates)
        written = export(season, out or Path("season-results"), wanted, inputs, findings)
    tell_findings(Findings(warnings=season.warnings + findings.warnings))
    show_scores(season, format_)
    tell_written(written)
    if format_ == "table":
        tell_next(f"show {written[0]}")
