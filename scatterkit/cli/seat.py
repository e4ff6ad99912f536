"""`scatterkit seat`: reseat an event that is under way."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change


@click.command("seat")
@options.round_number("The first round to seat again. A final needs none.")
@options.event
@click.option(
    "--by-standings", is_flag=True, help="Seat the round by rank, the leaders at table 1."
)
@click.option("--final", is_flag=True, help="Add a final, which decides the top places.")
@click.option(
    "--top",
    type=click.IntRange(min=2),
    metavar="N",
    help="How many play the final: by default one full table.",
)
@click.option(
    "--force", is_flag=True, help="Go by the standings although games are missing or provisional."
)
def command(
    round_: int | None,
    event: Path | None,
    by_standings: bool,
    final: bool,
    top: int | None,
    force: bool,
) -> None:
    """Seat a round afresh, by rank, or as a final.

    This reseats a round and the later ones, going by who has really met. For one late arrival or
    no-show, `scatterkit player` moves fewer people.

    \b
    Examples:
      scatterkit seat --round 2
      scatterkit seat --final
    """
    from scatterkit.jobs.reseat import Reseating, reseat

    if final and by_standings:
        raise click.UsageError("Give --by-standings or --final, not both.")
    if not final and (top or not round_):
        raise click.UsageError(
            "--top goes with --final." if top else "Say which round to seat, with --round N."
        )
    wish = Reseating(round_ or 0, by_standings, final, top or 0, force)
    make_change(event, lambda folder, findings: reseat(folder, wish, findings))
