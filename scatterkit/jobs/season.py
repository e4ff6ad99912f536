"""Adding up several events."""

from collections.abc import Sequence
from pathlib import Path

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import listing
from scatterkit.event.folder import event_folder_or_refusal
from scatterkit.game.scores import Scores
from scatterkit.game.season import Season
from scatterkit.game.tables import says_nothing
from scatterkit.jobs.load import Inputs, event_so_far
from scatterkit.sheets.checks import similar_names
from scatterkit.sheets.paths import matching

_MOST = 0.7  # of a backup's lines are still there, whatever has been corrected since


def score_season(
    folders: Sequence[Path], best: int | None, title: str, findings: Findings
) -> tuple[Season, list[Path]]:
    """The season, and every file that was read for it."""
    found: list[Inputs] = []
    for folder in (one for given in folders for one in matching(given) or [given]):
        with findings.gather():
            inputs = event_so_far(event_folder_or_refusal(folder))
            twins = [at for at, other in enumerate(found) if _is_one_event(inputs, other)]
            if twins:
                found[twins[0]] = _newer(found[twins[0]], inputs, findings)
            elif inputs.contest.tables:
                found.append(inputs)
            else:
                findings.warn(folder, "left out, as it has no answers yet.")
    events = [Scores(inputs.contest) for inputs in found]
    paths = [path for inputs in found for path in inputs.files.paths]
    findings.stop_if_refused()
    if not events:
        raise refusal(
            listing([*map(str, folders)]), "There are no answers yet.", "Play an event first."
        )
    season = Season(title, events, best)
    attended = {row.player: set[str]() for row in season.standings}
    for label, rows in season.rounds.items():
        for row in rows:
            attended[row.player].add(label)
    for one, other in similar_names(attended):
        if attended[one].isdisjoint(attended[other]):
            same = Remedy(
                Action.RENAME, f"If they are one player, run this in {one}'s events", one, other
            )
            findings.warn(title, f"{one} and {other} count as two players.", "", same)
    season.warnings += findings.warnings
    return season, paths


def _is_one_event(one: Inputs, other: Inputs) -> bool:
    """A backup, however it is named. A copy that was emptied and played afresh is another."""
    if one.event.ids.event != other.event.ids.event:
        return False
    fewer, more = sorted((_lines(one), _lines(other)), key=len)
    return len(fewer & more) > _MOST * len(fewer) or not _stored(one).isdisjoint(_stored(other))


def _stored(inputs: Inputs) -> set[tuple[object, ...]]:
    claims = (claim for pad in inputs.pads.values() for claim in pad.claims.values())
    return {(claim.id, claim.time, claim.text, claim.token, claim.photo) for claim in claims}


def _lines(inputs: Inputs) -> set[tuple[object, ...]]:
    """Each answer and each total. No name is in them, since names get corrected."""
    tables, ids = inputs.contest.tables, inputs.event.ids
    totals = {(t.round, ids.player_id(p), n) for t in tables for p, n in t.own_count.items()}
    return totals | {
        (turn.round, table.name, slot, line.text)
        for table in tables
        for turn in table.turns
        for lines in turn.lists.values()
        for slot, line in enumerate(lines)
        if not says_nothing(line.text)
    }


def _newer(one: Inputs, other: Inputs, findings: Findings) -> Inputs:
    def age(inputs: Inputs) -> tuple[int, int, int, float]:
        stored = max((pad.last for pad in inputs.pads.values()), default=0)
        files = [*inputs.files.paths, *(inputs.event.folder / name for name in inputs.event.files)]
        saved = max(path.stat().st_mtime for path in files if path.exists())
        return len(_lines(inputs)), stored, len(inputs.files.rulings), saved

    differ = Scores(one.contest).standings != Scores(other.contest).standings
    kept, left = (other, one) if differ and age(other) > age(one) else (one, other)
    cause = f"this is the same event as {kept.event.folder}, and counts once."
    if left.event.folder.resolve() == kept.event.folder.resolve():
        cause = "this event was given twice, and counts once."
    fix = "Their results differ, and that one looks the newer. If it is not, leave it out."
    findings.warn(left.event.folder, cause, fix if differ else "")
    return kept
