"""`scatterkit player`: late arrivals, no-shows, swaps and renames."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change

_FROM = "The first round that it affects: by default the first that has no answers."


@click.group("player")
def command() -> None:
    """Add, drop, swap or rename players on the day.

    Part of a name will do, if only one player has it. `scatterkit undo` takes a change back.
    """


@command.command()
@click.argument("name")
@options.round_number(_FROM)
@click.option("--team", default="", metavar="TEXT", help="Their team.")
@click.option("--display", default="", metavar="TEXT", help="The name to show on the wall.")
@options.event
def add(name: str, round_: int | None, team: str, display: str, event: Path | None) -> None:
    """Seat a late arrival, or somebody who is back.

    \b
    Example:
      scatterkit player add "Noor Haddad" --round 2
    """
    from scatterkit.jobs.players import add_player

    make_change(
        event,
        lambda at, found: add_player(at, name, round_, found, team=team, shown=display),
    )


@command.command()
@click.argument("name")
@options.round_number(_FROM)
@click.option("--only", is_flag=True, help="For that round alone.")
@options.event
def drop(name: str, round_: int | None, only: bool, event: Path | None) -> None:
    """Take out a no-show or a leaver. Their results so far stand.

    \b
    Example:
      scatterkit player drop Luis --round 2 --only
    """
    from scatterkit.jobs.players import drop_player

    make_change(event, lambda at, found: drop_player(at, name, round_, only, found))


@command.command()
@click.argument("names", nargs=2, metavar="NAME NAME")
@options.round_number("The round in which they swap.", required=True)
@options.force
@options.event
def swap(names: tuple[str, str], round_: int, force: bool, event: Path | None) -> None:
    """Let two players take each other's seats.

    \b
    Example:
      scatterkit player swap Ana Ben --round 1
    """
    from scatterkit.jobs.players import swap_players

    make_change(event, lambda at, found: swap_players(at, *names, round_, found, force=force))


@command.command()
@click.argument("old")
@click.argument("new")
@click.option("--display", default="", metavar="TEXT", help="The name to show on the wall.")
@options.event
def rename(old: str, new: str, display: str, event: Path | None) -> None:
    """Correct a name. The old one still means that player.

    \b
    Example:
      scatterkit player rename Jon "John Reyes"
    """
    from scatterkit.jobs.players import rename_player

    make_change(event, lambda at, found: rename_player(at, old, new, found, shown=display))
