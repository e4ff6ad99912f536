"""`scatterkit print-pads`: from nothing to a printed game."""

from pathlib import Path

import click

from scatterkit.base.problems import Findings
from scatterkit.cli import options
from scatterkit.cli.console import argument, tell_findings, tell_next, tell_written


@click.command("print-pads")
@click.option(
    "--deck", metavar="DECK", help="A deck's file or a built-in name: by default classic."
)
@click.option(
    "--cards",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="How many cards to draw: by default 10.",
)
@click.option("--tag", multiple=True, metavar="TAG", help="Draw only cards with this tag.")
@options.seed
@click.option(
    "--players",
    type=options.PATH,
    metavar="FILE",
    help="A list of names, for named pads at tables of about four.",
)
@click.option(
    "--copies",
    type=click.IntRange(1, 5000),
    metavar="N",
    help="How many unnamed pads: by default 4.",
)
@click.option(
    "--rules", type=options.PATH, metavar="FILE", help="House rules to print on the pads."
)
@click.option("--blank", is_flag=True, help="Leave the letters for the players to write.")
@click.option(
    "--slips", is_flag=True, help="One card to a slip, so that nobody sees the next category."
)
@click.option(
    "--changed", is_flag=True, help="In an event, only the pages that changes have made wrong."
)
@options.event
@options.round_number("The round; in an event, the only one to print.")
@options.paper
@options.template
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    help="Where to write: by default the event's folder, or here.",
)
def command(
    deck: str | None,
    cards: int | None,
    tag: tuple[str, ...],
    seed: int | None,
    players: Path | None,
    copies: int | None,
    rules: Path | None,
    blank: bool,
    slips: bool,
    changed: bool,
    event: Path | None,
    round_: int | None,
    paper: str,
    template: str,
    out: Path | None,
) -> None:
    """Print pads, a host's sheet and an entry workbook.

    In an event's folder it prints that event, with its seating chart and table signs. A workbook
    that has been typed in is never overwritten.

    \b
    Examples:
      scatterkit print-pads
      scatterkit print-pads --deck kids --players class.csv --paper letter
    """
    from scatterkit.event.folder import event_folder_or_refusal, find_event
    from scatterkit.jobs.handouts import write_handouts
    from scatterkit.jobs.print_event import print_event
    from scatterkit.jobs.printed import Look
    from scatterkit.jobs.programme import Draw, one_game

    if players and copies:
        raise click.UsageError("Give --players or --copies, not both.")
    findings, folder = Findings(), event_folder_or_refusal(event) if changed else find_event(event)
    look, out = Look(paper, template, blank, slips), out or folder or Path()
    if folder:
        own = options.asked("deck", "cards", "tag", "seed", "players", "copies", "rules")
        if clashes := [f"--{name}" for name in own]:
            raise click.UsageError(
                f"An event has its own cards, players and rules: leave out {' and '.join(clashes)}."
            )
        asked = options.asked("paper", "template", "blank", "slips")
        written = print_event(folder, str(round_ or ""), asked, out, findings, changed=changed)
    else:
        draw = Draw(deck or "classic", cards, seed, players, copies, str(round_ or 1), rules, tag)
        inputs = [players] if players else []
        written = write_handouts(one_game(draw, findings), look, out, inputs, findings)
    tell_findings(findings)
    tell_written(written)
    if changed:
        status = options.again("status", {"event": event})
        tell_next(f"print {argument(written[0])}, and hand out its pages." if written else status)
        return
    fresh = [path for path in written if path.suffix == ".xlsx"]
    workbook = fresh[0] if fresh else out / f"round{round_ or 1}.xlsx"
    then = options.again(
        "score", {"files": () if out == folder else (workbook,), "event": event, "rules": rules}
    )
    tell_next(
        f"print {argument(written[0])}, play, and type the answers into {argument(workbook)}. "
        f"Then: {then}"
    )
