"""`scatterkit undo`: take the last change back."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change


@click.command("undo")
@options.event
def command(event: Path | None) -> None:
    """Take back the last player, spare, adjust or seat.

    Run it again to go further back. Typed answers and rulings are never undone.

    \b
    Example:
      scatterkit undo
    """
    from scatterkit.jobs.changing import undo

    make_change(event, undo)
