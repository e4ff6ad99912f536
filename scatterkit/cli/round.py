"""`scatterkit round`: move a round on, or drop one."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change

_NUMBER = click.argument("number", type=options.ROUND, metavar="N")


@click.group("round")
def command() -> None:
    """Open, end, close or drop a round.

    Phones and screens follow a round's stage. Sheets and photos count whatever it is.
    """


def _move(event: Path | None, number: int, stage: str) -> None:
    from scatterkit.event.stages import RoundStage
    from scatterkit.jobs.rounds import move_round

    make_change(event, lambda at, found: move_round(at, number, RoundStage(stage), found))


@command.command("open")
@_NUMBER
@options.event
def open_(number: int, event: Path | None) -> None:
    """Give a round to the phones, in place of any other.

    \b
    Example:
      scatterkit round open 1
    """
    _move(event, number, "open")


@command.command("pens-down")
@_NUMBER
@options.event
def pens_down(number: int, event: Path | None) -> None:
    """Say that a round's last card has been played.

    \b
    Example:
      scatterkit round pens-down 1
    """
    _move(event, number, "pens down")


@command.command()
@_NUMBER
@options.event
def close(number: int, event: Path | None) -> None:
    """Take a round from the phones, and show its answers.

    Whatever has not come in counts as blank, and each table as having stopped where it did.

    \b
    Example:
      scatterkit round close 1
    """
    _move(event, number, "closed")


@command.command()
@_NUMBER
@options.event
def drop(number: int, event: Path | None) -> None:
    """Leave out a round that has not been played.

    \b
    Example:
      scatterkit round drop 3
    """
    from scatterkit.jobs.rounds import drop_rounds

    make_change(event, lambda at, found: drop_rounds(at, [number], found))
