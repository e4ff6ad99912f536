"""Where an event stands, and the one thing to do next."""

from enum import StrEnum
from typing import NamedTuple

from scatterkit.base.problems import refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.event.folder import SEATING_FILE, Event
from scatterkit.event.stages import RoundStage
from scatterkit.game.bounds import untyped
from scatterkit.game.games import Game
from scatterkit.game.scores import Scores
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.printed import pages_to_print


class TableStage(StrEnum):
    MISSING = "missing"
    COMING_IN = "coming in"
    READING_OUT = "reading out"
    TO_CHECK = "to check"
    DONE = "done"


class NextStep(StrEnum):
    PLAYERS = "players"
    PRINT = "print"
    REPRINT = "reprint"
    PLAY = "play"
    TYPE = "type"
    READ_OUT = "read out"
    JUDGE = "judge"
    CLOSE = "close"
    FINAL = "final"
    CELEBRATE = "celebrate"


class TableStatus(NamedTuple):
    table: str
    stage: TableStage
    players: list[str]
    missing: list[str]  # players with a pad or a total still to come in
    winners: tuple[str, ...]


class RoundStatus(NamedTuple):
    round: str
    final: bool
    tables: list[TableStatus]
    away: list[str]
    stage: RoundStage

    @property
    def begun(self) -> bool:
        return any(table.stage != TableStage.MISSING for table in self.tables)

    @property
    def unplayed(self) -> bool:
        return self.stage == RoundStage.WAITING and not self.begun

    @property
    def under_way(self) -> bool:
        return self.stage in (RoundStage.OPEN, RoundStage.PENS_DOWN)

    @property
    def settled(self) -> bool:
        """Once it is closed, a table that handed in nothing holds nothing up."""
        done = (
            {TableStage.DONE, TableStage.MISSING}
            if self.stage == RoundStage.CLOSED
            else {TableStage.DONE}
        )
        return all(table.stage in done for table in self.tables)


class Overview(NamedTuple):
    title: str
    rounds: list[RoundStatus]
    round: str  # the one in hand
    task: NextStep
    unseated: list[str]  # on the roster for that round, with no seat in it
    questions: int
    decisive: int
    stale_pages: int


def table_status(event: Event, table: str, players: list[str], game: Game | None) -> TableStatus:
    if not game:
        return TableStatus(table, TableStage.MISSING, players, players, ())
    missing = [player for judged in game.counted for player in untyped(judged.turn)]
    missing += [p for p in players if game.coming_in and not game.turns and p not in game.own_count]
    read_out = event.stages.read_out(game.round, table)
    if missing or game.coming_in:
        stage = TableStage.COMING_IN
    elif read_out and read_out.agreed != game.digest and game.round == event.stages.live:
        stage = TableStage.READING_OUT
    elif game.provisional or event.stages.record_of(game.round, table).referrals:
        stage = TableStage.TO_CHECK
    else:
        stage = TableStage.DONE
    return TableStatus(table, stage, players, list(dict.fromkeys(missing)), game.winners)


def rounds_of(inputs: Inputs, scores: Scores) -> list[RoundStatus]:
    event = inputs.event
    games = {(turn.round, game.table): game for game in scores.games for turn in game.turns}
    games |= {(game.round, game.table): game for game in scores.games}
    return [
        RoundStatus(
            label,
            label == event.final,
            [table_status(event, name, ps, games.get((label, name))) for name, ps in seats.items()],
            [name for name, player in event.roster.items() if not player.plays(int(label))],
            event.stages.of(label),
        )
        for label, seats in inputs.as_played.items()
    ]


def overview(inputs: Inputs, scores: Scores) -> Overview:
    event, rounds = inputs.event, rounds_of(inputs, scores)
    if not rounds and not event.roster:
        return Overview(event.title, [], "", NextStep.PLAYERS, [], 0, 0, 0)
    if not rounds:
        seat = Remedy(Action.SEAT, "To seat everybody", round="1")
        raise refusal(event.folder / SEATING_FILE, "Nobody has a seat.", "", seat)
    now = _in_hand(event, rounds)
    stages = {table.stage for table in now.tables}
    _, unprinted, stale = pages_to_print(event, inputs.pads_in)
    if now.settled and now.under_way:
        task = NextStep.CLOSE
    elif now.settled:
        task = NextStep.CELEBRATE if event.final or len(now.tables) < 2 else NextStep.FINAL
    elif now.unplayed and (now.round in unprinted or stale):
        task = NextStep.PRINT if now.round in unprinted else NextStep.REPRINT
    elif not now.begun and now.stage != RoundStage.PENS_DOWN:
        task = NextStep.PLAY
    elif now.stage != RoundStage.CLOSED and stages & {TableStage.MISSING, TableStage.COMING_IN}:
        task = NextStep.TYPE
    elif TableStage.READING_OUT in stages and TableStage.TO_CHECK not in stages:
        task = NextStep.READ_OUT
    else:
        task = NextStep.JUDGE
    seated = {player for table in now.tables for player in table.players}
    unseated = [
        p for p in event.roster.playing(int(now.round)) if p not in seated and not now.final
    ]
    passed = scores.passed_on
    decisive = sum(question.decisive for question in scores.questions) + sum(passed)
    return Overview(
        event.title,
        rounds,
        now.round,
        task,
        unseated,
        len(scores.questions) + len(passed),
        decisive,
        stale,
    )


def _in_hand(event: Event, rounds: list[RoundStatus]) -> RoundStatus:
    """The open round, or else the first with work to do. Seating the final passes over any
    that has not been played.
    """
    live = [r for r in rounds if r.round == event.stages.live]
    passed_over = any(r.final for r in rounds)
    to_do = [
        r
        for r in rounds
        if (r.under_way or not r.settled) and (r.final or not (passed_over and r.unplayed))
    ]
    return (live or to_do or rounds[-1:])[0]
