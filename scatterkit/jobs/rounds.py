"""Moving a round on, dropping one, and saying where a table stopped."""

from dataclasses import replace
from pathlib import Path

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import listing
from scatterkit.event.folder import EVENT_FILE
from scatterkit.event.plan import with_value
from scatterkit.event.stages import RoundStage, Stages
from scatterkit.game.scores import Scores
from scatterkit.jobs.changing import Changed, changing, commit, plan_text, seating_file
from scatterkit.jobs.consequences import changed_results
from scatterkit.jobs.load import Inputs, event_so_far
from scatterkit.jobs.records import records_of, write_records
from scatterkit.jobs.status import RoundStatus, TableStage, rounds_of

_SAID = {
    RoundStage.OPEN: "{round} is open",
    RoundStage.PENS_DOWN: "{round} has had its last pens down",
    RoundStage.CLOSED: "{round} is closed, and everybody can see its answers",
}


def move_round(folder: Path, round_: int, stage: RoundStage, findings: Findings) -> Changed:
    with changing(folder) as inputs:
        event, label = inputs.event, str(round_)
        event.check_round(label)
        stages, rounds = event.stages, rounds_of(inputs, Scores(inputs.contest))
        for other in rounds if stage == RoundStage.OPEN else ():
            if other.round != label:
                # The final passes over a round with no answers. Any other may await its pads.
                played = int(other.round) < round_ and (other.begun or label != event.final)
                stages = _giving_way(other, played, stages, findings)
        for status in (r for r in rounds if r.round == label and stage == RoundStage.CLOSED):
            _warn_of_blanks(status, findings)
        store_stages(
            inputs, _handed_back(stages.with_round(label, stage), rounds, round_, findings)
        )
        if event.stages.is_closed(label):
            for changed, said in changed_results(inputs, event_so_far(folder)).items():
                findings.note(f"Round {changed}: {said}")
        name = "The final" if label == event.final else f"Round {label}"
        return Changed(_SAID[stage].format(round=name), [], [])


def _giving_way(other: RoundStatus, earlier: bool, stages: Stages, findings: Findings) -> Stages:
    """Phones have one round at a time."""
    if earlier and other.begun and other.settled and other.stage != RoundStage.CLOSED:
        findings.note(f"Round {other.round} is all in, and is now closed.")
        return stages.with_round(other.round, RoundStage.CLOSED)
    if other.round != stages.live:
        return stages
    findings.note(f"Phones no longer have round {other.round}.")
    stage = RoundStage.PENS_DOWN if earlier else other.stage if other.begun else RoundStage.WAITING
    return replace(stages.with_round(other.round, stage), live="")


def _handed_back(
    stages: Stages, rounds: list[RoundStatus], after: int, findings: Findings
) -> Stages:
    """A later round that gave way to a correction has the phones again once that is closed."""
    later = [status.round for status in rounds if int(status.round) > after and status.under_way]
    if stages.live or not later:
        return stages
    findings.note(f"Phones have round {later[-1]} again.")
    return replace(stages, live=later[-1])


def _warn_of_blanks(status: RoundStatus, findings: Findings) -> None:
    tables = status.tables
    absent = [p for table in tables if table.stage == TableStage.COMING_IN for p in table.missing]
    if absent:
        cause = f"whatever has not come in for {listing(absent, most=12)} counts as blank."
        findings.warn(f"Round {status.round}", cause)
    if empty := [table.table for table in tables if table.stage == TableStage.MISSING]:
        findings.warn(f"Round {status.round}", f"table {listing(empty, most=12)} has no result.")


def say_stopped(folder: Path, round_: str, table: str, cards: int | None) -> None:
    """That the table played so many cards and no more, or with None that it did not stop there."""
    with changing(folder) as inputs:
        stages = inputs.event.stages
        tables = {t: n for t, n in stages.stopped.get(round_, {}).items() if t != table}
        tables |= {} if cards is None else {table: cards}
        store_stages(inputs, replace(stages, stopped={**stages.stopped, round_: tables}))


def store_stages(inputs: Inputs, stages: Stages) -> None:
    write_records(inputs, records_of(inputs, replace(inputs.event, stages=stages), counting=True))


def drop_rounds(folder: Path, rounds: list[int], findings: Findings) -> Changed:
    """They lose their seats. Their cards stay, so that seating one again brings it back."""
    with changing(folder) as inputs:
        event, labels = inputs.event, [*map(str, rounds)]
        for label in labels:
            event.check_round(label)
            if label in inputs.begun:
                fix = "Only a round that has not been played can be dropped."
                raise refusal(f"Round {label}", "It already has answers.", fix)
        seating = {label: seats for label, seats in event.seating.items() if label not in labels}
        if not seating:
            raise refusal(event.title, "That would leave no round.", "Play one first.")
        if later := [r for r in seating if int(r) > max(rounds) and r != event.final]:
            more = Remedy(Action.DROP_ROUND, "To drop it too", round=later[0])
            findings.warn(f"Round {later[0]}", "it is still to be played.", "", more)
        waiting = {r: stage for r, stage in event.stages.rounds.items() if r not in labels}
        what = f"Dropped {'rounds' if labels[1:] else 'round'} {listing(labels)}"
        stages = replace(event.stages, rounds=waiting)
        return commit(inputs, what, seating_file(event, seating), findings, stages=stages)


def let_tables_decide(folder: Path, may: bool, findings: Findings) -> Changed:
    with changing(folder) as inputs:
        text = with_value(plan_text(inputs.event), "decisions", "tables" if may else "judge")
        what = "Tables decide their own games" if may else "Only the judge decides"
        return commit(inputs, what, {EVENT_FILE: text.encode()}, findings)
