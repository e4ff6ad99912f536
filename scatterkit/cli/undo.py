"""`scatterkit undo`: take the last change back."""

from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.changes import make_change


@click.command("undo")
@options.force
@options.event
def command(force: bool, event: Path | None) -> None:
    """Take back the last player, spare, adjust, seat or dropped round.

    Run it again to go further back. Typed answers and rulings are never undone.

    \b
    Example:
      scatterkit undo
    """
    from scatterkit.jobs.changing import undo

    make_change(event, lambda at, found: undo(at, found, force=force))
