"""`scatterkit try-photos`: the test for the day before."""

from pathlib import Path

import click

from scatterkit.base import limits
from scatterkit.base.files import read_bytes, write_files
from scatterkit.cli import options
from scatterkit.cli.console import show, tell, tell_next, tell_written


@click.command("try-photos")
@click.argument("photo", type=options.PATH, required=False)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"]), default="a4", help="The paper: by default A4."
)
def command(photo: Path | None, paper: str) -> None:
    """Find out whether your printer, pen and camera will do.

    With no PHOTO it writes test-page.pdf, to print, fill in and photograph.

    \b
    Examples:
      scatterkit try-photos
      scatterkit try-photos IMG_0042.jpg
    """
    from scatterkit.jobs.printed import Look
    from scatterkit.jobs.trial import TASK, trial_page, try_photo

    if not photo:
        path = Path("test-page.pdf")
        write_files({path: trial_page(Look(paper))})
        tell_written([path])
        tell(f"Print it. {TASK} Then take a photo of it.")
        return tell_next("scatterkit try-photos PHOTO")
    outcome = try_photo(photo.name, read_bytes(photo, limits.PHOTO_BYTES))
    return show("\n".join(outcome.said), colour="green" if outcome.will_do else "yellow")
