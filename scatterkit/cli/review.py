"""`scatterkit review`: the open questions, at the keyboard or as a workbook."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from scatterkit.base.problems import Findings
from scatterkit.base.translation import counted
from scatterkit.cli import options
from scatterkit.cli.console import tell, tell_findings, tell_next, tell_written


@click.command("review")
@options.scoring_inputs
@click.option(
    "--export",
    type=options.PATH,
    metavar="FILE",
    help="Write the questions to a new workbook with drop-downs instead.",
)
def command(export: Path | None, **given: Any) -> None:
    """Settle the scorer's questions, and record challenges.

    One key answers each question, and is saved at once to a rulings file that `score` reads.

    \b
    Examples:
      scatterkit review round3.xlsx
      scatterkit review round3.xlsx --export questions.xlsx
    """
    from scatterkit.cli.review_screen import ReviewScreen
    from scatterkit.game.scores import Scores
    from scatterkit.jobs.judging import Judge, pictures_of
    from scatterkit.jobs.load import Inputs, load_inputs
    from scatterkit.jobs.records import remember

    def now(findings: Findings | None = None) -> tuple[Inputs, Scores]:
        inputs = load_inputs(options.request(given), findings or Findings())
        remember(inputs)
        return inputs, Scores(inputs.contest)

    findings = Findings()
    inputs, scores = now(findings)
    tell_findings(Findings(notes=findings.notes, warnings=scores.warnings))
    if export:
        from scatterkit.reports.questions import export_questions

        export_questions(scores, export, partial(pictures_of, inputs, scores))
        tell_written([export])
        then = options.again("score", given | {"rulings": (*given["rulings"], export)})
        tell_next(
            f"fill in the ruling column ({counted(len(scores.questions), 'question')}), then {then}"
        )
        return
    judge = Judge(now, given["rulings"])
    ReviewScreen(judge).run()
    tell()
    tell(f"Saved {counted(len(judge.decisions), 'ruling')}.")
    tell_written(judge.files)
    tell_next(options.again("score", given))
