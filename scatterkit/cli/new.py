"""`scatterkit new`: start an event folder."""

from pathlib import Path
from typing import Any

import click

from scatterkit.base import limits
from scatterkit.base.problems import Findings
from scatterkit.cli import options
from scatterkit.cli.console import tell_findings, tell_next, tell_written


@click.command("new")
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option(
    "--players",
    type=options.PATH,
    metavar="FILE",
    help="A list of names, with club, team and display columns if you like.",
)
@click.option(
    "--rounds",
    type=click.IntRange(1, 100),
    metavar="N",
    help="How many rounds: by default 3.",
)
@click.option(
    "--table-size",
    type=click.IntRange(2, limits.PLAYERS_AT_A_TABLE),
    metavar="N",
    help="The most players at a table: by default 4.",
)
@click.option(
    "--cards",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="Cards in each round: by default 6, which fill one page.",
)
@click.option(
    "--deck",
    metavar="DECK",
    help="A deck's file or a built-in name: by default classic.",
)
@click.option(
    "--language",
    metavar="CODE",
    help="The language of play, such as fr, de or es: by default the deck's.",
)
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Draw only cards with this tag.")
@options.seed
@click.option(
    "--title",
    default="",
    metavar="TEXT",
    help="The name on every printout: by default the folder's.",
)
@click.option(
    "--after",
    type=options.PATH,
    multiple=True,
    metavar="DIR",
    help="An earlier event, whose cards are left out. The last gives the players and settings.",
)
def command(folder: Path, **given: Any) -> None:
    """Start a tournament: draw its cards and seat its players.

    \b
    Example:
      scatterkit new spring-open --players names.csv --rounds 4
    """
    from scatterkit.jobs.new_event import EventSettings, create_event

    if not given["players"] and not given["after"]:
        raise click.UsageError("Missing option '--players'. Give it, or --after.")
    findings = Findings()
    written = create_event(folder, EventSettings(**given), findings)
    tell_findings(findings)
    tell_written(written)
    tell_next(options.again("print-pads", {"event": folder}))
