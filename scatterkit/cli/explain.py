"""`scatterkit explain`: one player's pad, with the reason for every point."""

from typing import Any

import click

from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.cli import options
from scatterkit.cli.console import show, tell_findings, tell_next


@click.command("explain")
@options.scoring_inputs
@click.option("--player", required=True, metavar="NAME", help="Whose pad to show.")
def command(player: str, **given: Any) -> None:
    """Show the reason for each of a player's points.

    \b
    Example:
      scatterkit explain round3.xlsx --player Ana
    """
    from scatterkit.game.players import name_key
    from scatterkit.game.scores import Scores
    from scatterkit.jobs.load import load_inputs
    from scatterkit.reports.terminal import pad

    findings = Findings()
    scores = Scores(load_inputs(options.request(given), findings).contest)
    names = {name_key(row.player): row.player for row in scores.standings}
    if name_key(player) not in names:
        raise refusal(
            "--player", f'Nobody called "{player}" played.', did_you_mean(player, names.values())
        )
    player = names[name_key(player)]
    tell_findings(Findings(notes=findings.notes, warnings=scores.warnings))
    for game in scores.games:
        if player in game.totals:
            show()
            for line in pad(scores, game, player):
                show(line.text, colour=line.colour, bold=line.bold)
    tell_next(f"to challenge an answer, {options.again('review', given)}")
