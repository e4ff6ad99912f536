"""Where an event stands, and the one thing to do next."""

from enum import StrEnum
from typing import NamedTuple

from scatterkit.base.problems import refusal
from scatterkit.event.folder import SEATING_FILE
from scatterkit.game.bounds import untyped
from scatterkit.game.games import Game
from scatterkit.game.scores import Scores
from scatterkit.jobs.changing import Evening
from scatterkit.jobs.printed import pages_to_print


class Stage(StrEnum):
    MISSING = "missing"
    COMING_IN = "coming in"
    TO_CHECK = "to check"
    DONE = "done"


class Duty(StrEnum):
    PRINT = "print"
    REPRINT = "reprint"
    PLAY = "play"
    TYPE = "type"
    JUDGE = "judge"
    FINAL = "final"
    CELEBRATE = "celebrate"


class TableStatus(NamedTuple):
    table: str
    stage: Stage
    players: list[str]
    missing: list[str]  # players with a pad or a total still to come in
    winners: tuple[str, ...]


class RoundStatus(NamedTuple):
    round: str
    final: bool
    tables: list[TableStatus]
    away: list[str]

    @property
    def begun(self) -> bool:
        return any(table.stage != Stage.MISSING for table in self.tables)


class Overview(NamedTuple):
    title: str
    rounds: list[RoundStatus]
    round: str  # the one in hand
    task: Duty
    unseated: list[str]  # on the roster for that round, with no seat in it
    questions: int
    decisive: int
    stale_pages: int


def overview(evening: Evening, scores: Scores) -> Overview:
    event, played = evening.event, evening.as_played()
    games = {(turn.round, game.table): game for game in scores.games for turn in game.turns}
    games |= {(game.round, game.table): game for game in scores.games}
    rounds = [
        RoundStatus(
            label,
            label == event.final,
            [_table(table, players, games.get((label, table))) for table, players in seats.items()],
            [name for name, player in event.roster.items() if not player.plays(int(label))],
        )
        for label, seats in played.items()
    ]
    unfinished = [r for r in rounds if any(table.stage != Stage.DONE for table in r.tables)]
    if not rounds:
        raise refusal(
            event.folder / SEATING_FILE, "Nobody has a seat.", "Run scatterkit seat --round 1."
        )
    now = (unfinished or rounds[-1:])[0]
    stages = {table.stage for table in now.tables}
    unprinted, stale = pages_to_print(event, evening.pads_begun)
    if not unfinished:
        task = Duty.CELEBRATE if event.final or len(now.tables) < 2 else Duty.FINAL
    elif not now.begun:
        task = Duty.PRINT if now.round in unprinted else Duty.REPRINT if stale else Duty.PLAY
    else:
        task = Duty.TYPE if stages & {Stage.MISSING, Stage.COMING_IN} else Duty.JUDGE
    seated = {player for table in now.tables for player in table.players}
    unseated = (
        [] if now.final else [p for p in event.roster.playing(int(now.round)) if p not in seated]
    )
    decisive = sum(question.decisive for question in scores.questions)
    return Overview(
        event.title, rounds, now.round, task, unseated, len(scores.questions), decisive, stale
    )


def _table(table: str, players: list[str], game: Game | None) -> TableStatus:
    if not game:
        return TableStatus(table, Stage.MISSING, players, players, ())
    missing = [player for judged in game.counted for player in untyped(judged.turn)]
    missing += [player for player in players if not game.turns and player not in game.own_count]
    stage = Stage.COMING_IN if missing else Stage.TO_CHECK if game.provisional else Stage.DONE
    return TableStatus(table, stage, players, list(dict.fromkeys(missing)), game.winners)
