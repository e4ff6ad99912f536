"""Results as lines for an 80-column terminal."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scatterkit.base.problems import counted
from scatterkit.game.games import Game
from scatterkit.game.scores import Scores
from scatterkit.game.standings import Standing
from scatterkit.reports import wording

WIDTH = 80
_MOST_GAMES, _MOST_PLAYERS, _MOST_QUESTIONS = 24, 40, 5
_COLOURS = {
    "scored": "green",
    "duplicate": "yellow",
    "repeat": "yellow",
    "wrong-letter": "red",
    "rejected": "red",
}


class Line(NamedTuple):
    text: str = ""
    colour: str | None = None
    bold: bool = False


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcwidth

    return sum(abs(wcwidth(character)) for character in text)


def cell(text: str, size: int) -> str:
    """Padded or shortened to exactly so many columns."""
    text = " ".join(text.split())
    if width(text) > size:
        while width(text) >= size:
            text = text[: min(len(text) - 1, size)]
        text += "…"
    return text + " " * (size - width(text))


def wrapped(text: str, first: str = "", colour: str | None = None) -> Iterator[Line]:
    """`first` starts the first line, and the others are indented to match."""
    line, indent = first, " " * width(first)
    for word in re.findall(r"\S{1,20} ?", " ".join(text.split())):
        if width(line + word.rstrip()) > WIDTH:
            yield Line(line.rstrip(), colour)
            line = indent
        line += word
    yield Line(line.rstrip(), colour)


def summary(scores: Scores) -> Iterator[Line]:
    yield from _winners(scores)
    if 1 < len(scores.rounds) <= _MOST_GAMES:
        yield Line()
        yield Line("Best in each round", bold=True)
        for label, rows in scores.rounds.items():
            best = ", ".join(f"{row.rank}. {row.player} ({row.points})" for row in rows[:3])
            yield from wrapped(best, f"  {cell(wording.round_title(scores, label), 9)} ")
    yield Line()
    yield from _standings(
        scores.standings, "Standings" if len(scores.rounds) == 1 else "Overall standings"
    )
    if scores.contest.final in scores.rounds:
        yield Line("  The final decides the top places.")
    for caution in wording.cautions(scores):
        yield Line()
        yield from wrapped(caution, colour="yellow")
    yield from _questions(scores)


def _winners(scores: Scores) -> Iterator[Line]:
    yield Line(cell(f"{scores.title}: winners", WIDTH).rstrip(), bold=True)
    games = scores.games
    if len(games) > _MOST_GAMES:
        games = [game for game in games if game.round == games[-1].round][:_MOST_GAMES]
    size = min(24, max(width(wording.game_title(scores, game)) for game in games))
    for game in games:
        state = f" ({wording.state(game)})" if wording.state(game) else ""
        title = f"  {cell(wording.game_title(scores, game), size)}  "
        yield from wrapped(wording.outcome(game) + state, title, "yellow" if state else "green")
    if len(games) < len(scores.games):
        unsure, unfinished = (
            sum(g.provisional for g in scores.games),
            sum(not g.outcome.finished for g in scores.games),
        )
        text = (
            f"Of all {len(scores.games):,} games, "
            f"{unsure:,} are provisional and {unfinished:,} unfinished: see winners.csv."
        )
        yield from wrapped(text, "  ")


def _standings(rows: Sequence[Standing], title: str) -> Iterator[Line]:
    shown = rows if len(rows) <= _MOST_PLAYERS else rows[: _MOST_PLAYERS // 2]
    size = min(27, max(6, *(width(row.player) for row in shown)))
    yield Line(title, bold=True)
    yield Line(f"  Rank  {cell('Player', size)}  Wins  Points")
    for row in shown:
        text = (
            f"  {row.rank:>4}  {cell(row.player, size)}  {row.wins:>4} "
            f" {row.points:>6}  {wording.marks(row)}"
        )
        yield Line(text.rstrip(), bold=row.rank == 1)
    if len(shown) < len(rows):
        yield Line(f"  and {len(rows) - len(shown):,} more players: see standings.csv.")


def _questions(scores: Scores) -> Iterator[Line]:
    if not scores.questions:
        return
    decisive = sum(question.decisive for question in scores.questions)
    yield Line()
    yield Line(
        f"{counted(len(scores.questions), 'open question')}, {decisive or 'none'} decisive",
        bold=True,
    )
    for question in scores.questions[:_MOST_QUESTIONS]:
        text = f"{wording.asking(question)} For now: {wording.MEANINGS[question.assumed]}."
        if question.decisive:
            text += f" Otherwise: {wording.at_stake(scores, question)}"
        yield from wrapped(
            text, "  ! " if question.decisive else "  - ", "yellow" if question.decisive else None
        )
    if len(scores.questions) > _MOST_QUESTIONS:
        yield Line(f"  and {len(scores.questions) - _MOST_QUESTIONS:,} more.")


def pad(scores: Scores, game: Game, player: str) -> Iterator[Line]:
    """A player's pad, with the reason for every point won or lost."""
    yield from (
        line._replace(bold=True)
        for line in wrapped(f"{player}: round {game.round}, table {game.table}")
    )
    for number, turn in enumerate(game.turns):
        counts = number < game.outcome.cards_counted
        asked = {
            s.slot
            for d in (game.judged[number].doubts if counts else ())
            for s in d.spots
            if s.player == player
        }
        yield Line()
        clue = f" ({turn.card.clue})" if turn.card.clue else ""
        yield from (
            line._replace(bold=True)
            for line in wrapped(f"{turn.card.category}{clue}", f"{number + 1}. ")
        )
        lines = zip(
            turn.card.letters,
            turn.columns[player].texts,
            game.verdicts(number, player),
            strict=True,
        )
        for slot, (letter, text, verdict) in enumerate(lines, 1):
            reason = verdict.reason + (" [open question]" if slot in asked else "")
            if width(text) > 22:
                reason = f'"{text}": {reason}'
            yield from wrapped(
                reason,
                f"  {letter}  {cell(text, 22)} {verdict.points:>2}  ",
                _COLOURS.get(verdict.status),
            )
        if counts:
            yield Line(
                f"     {counted(game.judged[number].points[player], 'point')}, "
                f"{game.race[number][player]} so far"
            )
    yield Line()
    state = f" ({wording.state(game)})" if wording.state(game) else ""
    yield from wrapped(
        f"{player} has {game.totals[player]}. {wording.game_title(scores, game)}: "
        f"{wording.outcome(game)}{state}."
    )
