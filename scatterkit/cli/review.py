"""`scatterkit review`: the open questions, at the keyboard or as a workbook."""

from pathlib import Path
from typing import Any

import click

from scatterkit.base.problems import Findings, counted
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
    from scatterkit.jobs.review import Review

    findings = Findings()
    review = Review(options.request(given), findings)
    tell_findings(Findings(notes=findings.notes, warnings=review.scores.warnings))
    if export:
        from scatterkit.reports.questions import export_questions

        export_questions(review.scores, export, review.pictures)
        tell_written([export])
        then = options.again("score", given | {"rulings": (*given["rulings"], export)})
        tell_next(
            "fill in the ruling column "
            f"({counted(len(review.scores.questions), 'question')}), then {then}"
        )
        return
    ReviewScreen(review).run()
    tell()
    tell(f"Saved {counted(len(review.decisions), 'ruling')}.")
    tell_written(review.files)
    tell_next(options.again("score", given))
