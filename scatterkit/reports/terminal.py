"""Results as lines for an 80-column terminal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wcwidth import clip, ljust, width, wrap

from scatterkit.base.translation import counted, listing
from scatterkit.game.games import Game
from scatterkit.game.scores import Results
from scatterkit.game.standings import Standing, TeamStanding
from scatterkit.game.verdicts import Status
from scatterkit.reports import wording
from scatterkit.tabular.writing import legal

WIDTH = 80
_MOST_GAMES, _MOST_PLAYERS, _MOST_QUESTIONS = 24, 40, 5
_COLOURS = {
    Status.SCORED: "green",
    Status.DUPLICATE: "yellow",
    Status.REPEAT: "yellow",
    Status.WRONG_LETTER: "red",
    Status.NOT_A_WORD: "red",
    Status.MISSPELT: "red",
    Status.REJECTED: "red",
}


class Styled(NamedTuple):
    text: str = ""
    colour: str | None = None
    bold: bool = False


def cell(text: str, size: int) -> str:
    """Padded or shortened to exactly so many columns."""
    text = _one_line(text)
    return ljust(text if width(text) <= size else clip(text, 0, size - 1) + "…", size)


def wrapped(
    text: str, first: str = "", colour: str | None = None, bold: bool = False
) -> list[Styled]:
    """`first` starts the first line, and the others are indented to match."""
    indent = " " * width(first)
    lines = wrap(
        _one_line(text),
        WIDTH,
        initial_indent=first,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )
    return [Styled(line, colour, bold) for line in lines]


def _one_line(text: str) -> str:
    return legal(" ".join(text.split()))


def summary(scores: Results) -> Iterator[Styled]:
    if not scores.by_event:
        yield from _winners(scores)
    if 1 < len(scores.rounds) <= _MOST_GAMES:
        yield Styled()
        yield Styled("Best in each round", bold=True)
        size = min(24, max(width(wording.round_title(scores, label)) for label in scores.rounds))
        for label, rows in scores.rounds.items():
            best = listing(
                [
                    f"{row.rank}. {row.player} ({row.points}{', won' if row.wins else ''})"
                    for row in rows
                    if row.rank <= 3
                ]
            )
            yield from wrapped(best, f"  {cell(wording.round_title(scores, label), size)}  ")
    yield Styled()
    yield from _standings(
        scores.standings, "Standings" if len(scores.rounds) == 1 else "Overall standings"
    )
    if scores.contest.final in scores.rounds or scores.by_event:
        yield from wrapped(scores.ranking, "  ")
    if scores.contest.adjustments:
        yield from (Styled(), Styled("Adjustments, included in the points", bold=True))
    for adjustment in scores.contest.adjustments:
        yield from wrapped(wording.adjusted(scores, adjustment), "  ")
    yield from _teams(scores.teams)
    for caution in wording.cautions(scores):
        yield Styled()
        yield from wrapped(caution, colour="yellow")
    yield from _questions(scores)


def _winners(scores: Results) -> Iterator[Styled]:
    yield Styled(cell(f"{scores.title}: winners", WIDTH).rstrip(), bold=True)
    games = scores.games
    if len(games) > _MOST_GAMES:
        games = [game for game in games if game.round == games[-1].round][:_MOST_GAMES]
    size = min(24, max(width(wording.game_title(scores, game)) for game in games))
    for game in games:
        state = f" ({wording.state(game)})" if wording.state(game) else ""
        title = f"  {cell(wording.game_title(scores, game), size)}  "
        yield from wrapped(wording.outcome(game) + state, title, "yellow" if state else "green")
    if len(games) < len(scores.games):
        unsure = sum(g.provisional for g in scores.games)
        unfinished = sum(not g.finished for g in scores.games)
        text = (
            f"Of all {len(scores.games):,} games, "
            f"{unsure:,} are provisional and {unfinished:,} unfinished: see winners.csv."
        )
        yield from wrapped(text, "  ")


def _standings(rows: Sequence[Standing], title: str) -> Iterator[Styled]:
    shown = rows if len(rows) <= _MOST_PLAYERS else rows[: _MOST_PLAYERS // 2]
    size = min(27, max(6, *(width(row.player) for row in shown)))
    yield Styled(title, bold=True)
    yield Styled(f"  Rank  {cell('Player', size)}  Wins  Points")
    for row in shown:
        text = (
            f"  {row.rank:>4}  {cell(row.player, size)}  {row.wins:>4} "
            f" {row.points:>6}  {wording.marks(row)}"
        )
        yield Styled(text.rstrip(), bold=row.rank == 1)
    if len(shown) < len(rows):
        yield Styled(f"  and {len(rows) - len(shown):,} more players: see standings.csv.")


def _teams(rows: Sequence[TeamStanding]) -> Iterator[Styled]:
    if rows:
        size = min(27, max(4, *(width(row.team) for row in rows)))
        yield from (Styled(), Styled("Teams, for each game played", bold=True))
        yield Styled(f"  Rank  {cell('Team', size)}  Wins  Points")
        for row in rows:
            yield Styled(
                f"  {row.rank:>4}  {cell(row.team, size)}  {row.wins:4.2f}  {row.points:6.1f}"
            )


def _questions(scores: Results) -> Iterator[Styled]:
    if passed := scores.passed_on:
        yield Styled()
        yield Styled(f"{counted(len(passed), 'question')} passed on by tables", bold=True)
    if not scores.questions:
        return
    decisive = sum(question.decisive for question in scores.questions)
    yield Styled()
    yield Styled(
        f"{counted(len(scores.questions), 'open question')}, {decisive or 'none'} decisive",
        bold=True,
    )
    for question in scores.questions[:_MOST_QUESTIONS]:
        text = f"{wording.asking(question)} For now: {wording.meanwhile(question)}."
        if question.decisive:
            text += f" Otherwise: {wording.at_stake(scores, question)}"
        yield from wrapped(
            text, "  ! " if question.decisive else "  - ", "yellow" if question.decisive else None
        )
    if len(scores.questions) > _MOST_QUESTIONS:
        yield Styled(f"  and {len(scores.questions) - _MOST_QUESTIONS:,} more.")


def pad(scores: Results, game: Game, player: str) -> Iterator[Styled]:
    """A player's pad, with the reason for every point won or lost."""
    yield from wrapped(f"{player}: round {game.round}, table {game.table}", bold=True)
    if not game.turns:
        yield Styled("  This table handed in totals, and no answers.")
    for number, turn in enumerate(game.turns):
        asked, verdicts = game.in_doubt(number), game.verdicts(number, player)
        yield Styled()
        yield from wrapped(wording.card_title(turn.card), f"{number + 1}. ", bold=True)
        lines = zip(turn.card.letters, turn.lists[player], verdicts, strict=True)
        for slot, (letter, line, verdict) in enumerate(lines, 1):
            reason = verdict.reason + (" [open question]" if (player, slot) in asked else "")
            if width(line.text) > 22:
                reason = f'"{line.text}": {reason}'
            start = f"  {letter}  {cell(line.text, 22)} {verdict.points:>2}  "
            yield from wrapped(reason, start, _COLOURS.get(verdict.status))
        if number < game.cards_counted:
            yield Styled(
                f"     {counted(game.judged[number].points[player], 'point')}, "
                f"{game.race[number][player]} so far"
            )
    yield Styled()
    state = f" ({wording.state(game)})" if wording.state(game) else ""
    yield from wrapped(
        f"{player} has {game.totals[player]}. {wording.game_title(scores, game)}: "
        f"{wording.outcome(game)}{state}."
    )
