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
@options.event
@click.option(
    "--round",
    "round_",
    type=click.IntRange(1, 9999),
    metavar="N",
    help="The round; in an event, the only one to print.",
)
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
    seed: int | None,
    players: Path | None,
    copies: int | None,
    rules: Path | None,
    blank: bool,
    slips: bool,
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
    from scatterkit.event.folder import find_event
    from scatterkit.event.house_rules import read_rules
    from scatterkit.game.rules import HouseRules
    from scatterkit.jobs.handouts import Look, print_event, write_handouts
    from scatterkit.jobs.programme import Draw, one_game

    if players and copies:
        raise click.UsageError("Give --players or --copies, not both.")
    findings, folder = Findings(), find_event(event)
    look, out = Look(paper, template, blank, slips), out or folder or Path()
    if folder:
        given = click.get_current_context().params
        own = ("deck", "cards", "seed", "players", "copies", "rules")
        if clashes := [f"--{name}" for name in own if given[name] is not None]:
            raise click.UsageError(
                f"An event has its own cards, players and rules: leave out {' and '.join(clashes)}."
            )
        written = print_event(folder, str(round_ or ""), look, out, findings)
    else:
        house = read_rules(rules, HouseRules(), findings) if rules else HouseRules()
        draw = Draw(deck or "classic", cards, seed, players, copies, str(round_ or 1), house)
        inputs = [players] if players else []
        written = write_handouts(one_game(draw, findings), look, out, inputs, findings)
    tell_findings(findings)
    tell_written(written)
    fresh = [path for path in written if path.suffix == ".xlsx"]
    workbook = fresh[0] if fresh else out / f"round{round_ or 1}.xlsx"
    then = options.again(
        "score", {"files": () if out == folder else (workbook,), "event": event, "rules": rules}
    )
    tell_next(
        f"print {argument(written[0])}, play, and type the answers into {argument(workbook)}. "
        f"Then: {then}"
    )
