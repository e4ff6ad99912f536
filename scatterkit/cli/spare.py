"""`scatterkit spare`: one more card, or another in place of one."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change


@click.command("spare")
@options.round_number("The round in which it is played.", required=True)
@click.option(
    "--table", default="", metavar="T", help="The one table that plays it: by default all."
)
@click.option(
    "--replace",
    "instead_of",
    default="",
    metavar="CARD",
    help="The card that it replaces, by category or number.",
)
@options.event
def command(round_: int, table: str, instead_of: str, event: Path | None) -> None:
    """Deal a spare card, with slips to print and a place to type it.

    \b
    Example:
      scatterkit spare --round 2 --table 3
    """
    from scatterkit.jobs.extras import deal_spare

    then = f"print spare-card.pdf, play the card, and type it into round{round_}.xlsx."
    make_change(event, lambda at, found: deal_spare(at, round_, table, instead_of, found), then)
