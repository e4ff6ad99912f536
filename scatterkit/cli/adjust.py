"""`scatterkit adjust`: points added or docked."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change


@click.command("adjust")
@click.argument("name")
@click.option(
    "--points",
    type=click.IntRange(-100_000, 100_000),
    required=True,
    metavar="N",
    help="Points to add, or with a minus sign to dock.",
)
@click.option("--why", required=True, metavar="TEXT", help="The reason, which every report shows.")
@options.round_number("The round that it belongs to: by default the whole event.")
@options.event
def command(name: str, points: int, why: str, round_: int | None, event: Path | None) -> None:
    """Add or dock points in the standings.

    It never changes who won a game. That takes a ruling.

    \b
    Example:
      scatterkit adjust Ben --points -2 --why "Used a phone"
    """
    from scatterkit.jobs.extras import adjust

    then = options.again("score", {"event": event})
    make_change(event, lambda at, found: adjust(at, name, points, why, round_, found), then)
