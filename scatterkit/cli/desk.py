"""`scatterkit desk`: run the evening from a browser."""

import gc
import sys
import threading
from pathlib import Path

import click

from scatterkit.cli import options
from scatterkit.cli.console import show, tell


@click.command("desk")
@click.argument("folder", type=options.PATH, metavar="[DIR]", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    metavar="N",
    help="The port: by default the last one used, or 8725. 0 takes any free one.",
)
@click.option("--lan", is_flag=True, help="Start with phones switched on.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def command(folder: Path | None, port: int | None, lan: bool, no_browser: bool) -> None:
    """Run the whole evening from a browser.

    DIR is the event's folder. If it has no event yet, the first page starts one. With no DIR, and
    outside an event, the first page lists the events and decks that are here.

    \b
    Example:
      scatterkit desk spring-open --lan
    """
    import logging
    import webbrowser

    from scatterkit.desk.keys import Badge, Role
    from scatterkit.desk.serving import opened
    from scatterkit.event.folder import find_event

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    folder = folder if folder and folder != Path() else find_event(None) or folder
    with opened((folder or Path()).resolve(), port, lan=lan, is_home=not folder) as (desk, serve):
        link = desk.link(Badge(Role.ORGANISER))
        show(link)
        tell(
            "The desk is open at that link, which is yours alone. "
            "Leave this window open; Ctrl-C stops it."
        )
        if lan:
            tell(
                "If the firewall asks, allow it on private networks, or phones cannot get through."
            )
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        # Unlike a command, the desk runs for hours. Frequent collections would stall the saves.
        gc.set_threshold(100_000)
        gc.enable()
        sys.setswitchinterval(0.0002)  # so that a save slips in while a round is being scored
        serve()
