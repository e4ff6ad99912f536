"""`scatterkit seat`: reseat an event that is under way."""

from pathlib import Path

import click

from scatterkit.base.problems import Findings, refusal
from scatterkit.cli import options
from scatterkit.cli.console import tell, tell_findings, tell_next, tell_written


@click.command("seat")
@click.option(
    "--round",
    "round_",
    type=click.IntRange(1, 9999),
    metavar="N",
    help="The first round to seat again. A final needs none.",
)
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
    """Seat late arrivals, a round by rank, or a final.

    After editing players.csv, this reseats a round and the later ones, remembering who has met.

    \b
    Examples:
      scatterkit seat --round 2
      scatterkit seat --final
    """
    from scatterkit.event.folder import find_event
    from scatterkit.jobs.reseat import Reseating, reseat

    if final and by_standings:
        raise click.UsageError("Give --by-standings or --final, not both.")
    if not final and (top or not round_):
        raise click.UsageError(
            "--top goes with --final." if top else "Say which round to seat, with --round N."
        )
    folder = find_event(event)
    if not folder:
        raise refusal(
            Path.cwd(),
            "This is not an event's folder.",
            "Name one with --event, or make one with `scatterkit new`.",
        )
    findings, wish = Findings(), Reseating(round_ or 0, by_standings, final, top or 0, force)
    written, changed = reseat(folder, wish, findings)
    tell_findings(findings)
    tell_written(written)
    printed = [
        f"round{label}.xlsx" for label in changed if (folder / f"round{label}.xlsx").exists()
    ]
    if printed:
        tell(
            f"Now stale: {', '.join(printed)}, and the pages for "
            f"{'that round' if len(printed) == 1 else 'those rounds'} in pads.pdf, "
            "seating-chart.pdf and table-signs.pdf."
        )
    tell_next(
        options.again(
            "print-pads", {"event": event, "round": changed[0] if len(changed) == 1 else None}
        )
    )
