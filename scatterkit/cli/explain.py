"""`scatterkit explain`: one player's pad, with the reason for every point."""

from typing import Any

import click

from scatterkit.base.problems import Findings
from scatterkit.cli import options
from scatterkit.cli.console import show, tell_findings, tell_next


@click.command("explain")
@options.scoring_inputs
@click.option(
    "--player", required=True, metavar="NAME", help="Whose pad to show. Part of a name will do."
)
def command(player: str, **given: Any) -> None:
    """Show the reason for each of a player's points.

    \b
    Example:
      scatterkit explain round3.xlsx --player Ana
    """
    from scatterkit.game.scores import Scores
    from scatterkit.jobs.load import load_inputs
    from scatterkit.reports.terminal import pad
    from scatterkit.reports.wording import adjusted

    findings = Findings()
    scores = Scores(load_inputs(options.request(given), findings).contest)
    player = scores.contest.roster.pick(player, [row.player for row in scores.standings])
    tell_findings(Findings(notes=findings.notes, warnings=scores.warnings))
    for game in scores.games:
        if player in game.totals:
            show()
            for line in pad(scores, game, player):
                show(line.text, colour=line.colour, bold=line.bold)
    for adjustment in scores.contest.adjustments:
        if adjustment.player == player:
            show(f"In the standings: {adjusted(scores, adjustment)}")
    tell_next(f"to challenge an answer, {options.again('review', given)}")
