"""The result as rows, for CSV, the workbook and DataFrames alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scatterkit.game.scores import MarkedAnswer, Results
from scatterkit.game.standings import Adjustment, Standing, TeamStanding
from scatterkit.reports import wording

Row = Sequence[str | int | float | bool | None]


class Rows(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Row]

    def for_csv(self) -> list[Sequence[object]]:
        return [
            self.columns,
            *([("no", "yes")[v] if isinstance(v, bool) else v for v in row] for row in self.rows),
        ]


def standings(scores: Results) -> Rows:
    """With each player's team and adjustments, in an event that has any."""
    roster, more = scores.contest.roster, dict[str, dict[str, str]]()
    if scores.teams:
        more["team"] = {name: player.team for name, player in roster.items()}
    for one in scores.contest.adjustments:
        said = more.setdefault("adjustments", {})
        said[one.player] = f"{said.get(one.player, '')}; {one.why} ({one.points:+})".removeprefix(
            "; "
        )
    rows: list[Row] = [
        (*row, *(found.get(row.player, "") for found in more.values())) for row in scores.standings
    ]
    return Rows((*Standing._fields, *more), rows)


def teams(scores: Results) -> Rows:
    return Rows(TeamStanding._fields, scores.teams)


def adjustments(scores: Results) -> Rows:
    return Rows(Adjustment._fields, scores.contest.adjustments)


def rounds(scores: Results) -> Rows:
    return Rows(
        ("round", *Standing._fields),
        [(label, *row) for label, rows in scores.rounds.items() for row in rows],
    )


def winners(scores: Results) -> Rows:
    """A game that nobody has won keeps its row, with no winner in it."""
    rows = [
        (
            game.round,
            game.table,
            player,
            game.totals[player] if player else None,
            game.cards_counted,
            game.finished,
            game.provisional,
            wording.state(game),
        )
        for game in scores.games
        for player in game.winners or [""]
    ]
    return Rows(
        ("round", "table", "player", "points", "cards_counted", "finished", "provisional", "note"),
        rows,
    )


def games(scores: Results) -> Rows:
    rows = [
        (
            game.round,
            game.table,
            player,
            points,
            player in game.winners,
            game.cards_counted,
            game.finished,
            game.provisional,
        )
        for game in scores.games
        for player, points in sorted(game.totals.items(), key=lambda total: (-total[1], total[0]))
    ]
    return Rows(
        ("round", "table", "player", "points", "won", "cards_counted", "finished", "provisional"),
        rows,
    )


def answers(scores: Results) -> Rows:
    return Rows(MarkedAnswer._fields, scores.answers())


def review(scores: Results) -> Rows:
    rows = [
        (
            str(q.kind),
            q.answers[0],
            " / ".join(q.answers[1:]),
            str(q.assumed),
            q.decisive,
            q.why,
            wording.where(q),
        )
        for q in scores.questions
    ]
    return Rows(("kind", "answer", "other", "assumed", "decisive", "why", "where"), rows)
