"""Adding up several events."""

from collections.abc import Sequence
from pathlib import Path

from scatterkit.base.problems import Findings, listed, refusal
from scatterkit.event.folder import event_folder_or_refusal
from scatterkit.event.roster import rename_command
from scatterkit.game.scores import Scores
from scatterkit.game.season import Season
from scatterkit.jobs.changing import evening_of
from scatterkit.sheets.checks import similar_names
from scatterkit.sheets.paths import matching


def score_season(
    folders: Sequence[Path], best: int | None, title: str, findings: Findings
) -> tuple[Season, list[Path]]:
    """The season, and every file that was read for it."""
    events, paths, seen = [], [], set()
    for folder in (one for given in folders for one in matching(given) or [given]):
        with findings.gather():
            folder = event_folder_or_refusal(folder)
            if folder.resolve() in seen:
                findings.warn(folder, "this event was given twice, and counts once.")
                continue
            seen.add(folder.resolve())
            inputs = evening_of(folder, Findings()).inputs
            paths += inputs.paths
            if inputs.contest.tables:
                events.append(Scores(inputs.contest))
            else:
                findings.warn(folder, "left out, as it has no answers yet.")
    findings.stop_if_refused()
    if not events:
        raise refusal(
            listed([*map(str, folders)]), "There are no answers yet.", "Play an event first."
        )
    season = Season(title, events, best)
    attended = {row.player: set[str]() for row in season.standings}
    for label, rows in season.rounds.items():
        for row in rows:
            attended[row.player].add(label)
    for one, other in similar_names(attended):
        if attended[one].isdisjoint(attended[other]):
            fix = (
                f"If they are one player, run this in {one}'s events: {rename_command(one, other)}"
            )
            findings.warn(title, f"{one} and {other} count as two players.", fix)
    season.warnings += findings.warnings
    return season, paths
