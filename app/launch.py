"""The download's program. Opening it starts the desk, and with arguments it is the command."""

import multiprocessing
import os
import sys

import click
from platformdirs import user_documents_path

from scatterkit.cli.main import run


def open_desk() -> None:
    home = user_documents_path() / "scatterkit"
    try:
        home.mkdir(parents=True, exist_ok=True)
        os.chdir(home)
    except OSError as error:
        click.echo(f"{home}: {error.strerror}.", err=True)
        click.echo("  Start it in a terminal, in a folder of your own: scatterkit desk", err=True)
        sys.exit(1)
    click.echo(f"Your events and decks are kept in {home}", err=True)
    sys.argv.append("desk")
    run()


def main() -> None:
    if sys.argv[1:]:
        run()
        return
    try:
        open_desk()
    except SystemExit as ending:
        if ending.code:
            click.pause()  # or Windows closes the window before the problem is read
        raise


if __name__ == "__main__":
    multiprocessing.freeze_support()  # the photo readers are this program too
    if sys.platform == "linux":
        # The browser must not load our copies of the system's libraries. The readers still must.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    main()
