"""`scatterkit new`: start an event folder."""

from pathlib import Path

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
    required=True,
    metavar="FILE",
    help="A list of names, with a club column if you like.",
)
@click.option(
    "--rounds",
    type=click.IntRange(1, 100),
    default=3,
    metavar="N",
    help="How many rounds: by default 3.",
)
@click.option(
    "--table-size",
    type=click.IntRange(2, limits.PLAYERS_AT_A_TABLE),
    default=4,
    metavar="N",
    help="The most players at a table: by default 4.",
)
@click.option(
    "--cards",
    type=click.IntRange(1, 1000),
    default=10,
    metavar="N",
    help="Cards in each round: by default 10.",
)
@click.option(
    "--deck",
    default="classic",
    show_default=True,
    metavar="DECK",
    help="A deck's file or a built-in name.",
)
@options.seed
@click.option(
    "--title",
    default="",
    metavar="TEXT",
    help="The name on every printout: by default the folder's.",
)
def command(
    folder: Path,
    players: Path,
    rounds: int,
    table_size: int,
    cards: int,
    deck: str,
    seed: int | None,
    title: str,
) -> None:
    """Start a tournament: draw its cards and seat its players.

    \b
    Example:
      scatterkit new spring-open --players names.csv --rounds 4
    """
    from scatterkit.deck.draw import new_seed
    from scatterkit.jobs.new_event import create_event

    findings, seed = Findings(), new_seed() if seed is None else seed
    written = create_event(
        folder,
        players,
        findings,
        title=title,
        rounds=rounds,
        table_size=table_size,
        cards=cards,
        deck=deck,
        seed=seed,
    )
    tell_findings(findings)
    tell_written(written)
    tell_next(options.again("print-pads", {"event": folder}))
