"""index.html: the standings as markup, and each game as data that the page draws when opened."""

from typing import Any

from scatterkit.base.pages import render
from scatterkit.game.games import Game, by_round
from scatterkit.game.scores import Scores
from scatterkit.game.verdicts import Status
from scatterkit.reports import wording
from scatterkit.reports.highlights import Highlights

_QUESTIONS_SHOWN = 50
_STATUSES = list(Status)


def results_page(scores: Scores, found: Highlights) -> str:
    reasons: dict[str, int] = {}
    games = {id(game): number for number, game in enumerate(scores.games)}
    data = {
        "target": scores.rules.target,
        "statuses": _STATUSES,
        "games": [_game(game, reasons) for game in scores.games],
        "reasons": list(reasons),
    }
    rounds = {
        label: [(games[id(game)], game) for game in played]
        for label, played in by_round(scores.games).items()
    }
    return render(
        "results.html",
        scores=scores,
        rounds=rounds,
        data=data,
        found=found,
        wording=wording,
        shown=_QUESTIONS_SHOWN,
    )


def _game(game: Game, reasons: dict[str, int]) -> dict[str, Any]:
    players = sorted(game.players, key=lambda player: -game.totals[player])
    cards = []
    for number, turn in enumerate(game.turns):
        counted = number < game.cards_counted
        asked = game.in_doubt(number)
        columns = [
            [
                (line.text, _STATUSES.index(v.status), v.points,
                 reasons.setdefault(v.reason, len(reasons)), v.bonus, int(v.ruled),
                 int((player, slot) in asked))
                for slot, (line, v) in enumerate(
                    zip(turn.lists[player], game.verdicts(number, player), strict=True), 1
                )
            ]
            for player in players
        ]  # fmt: skip
        points = [game.judged[number].points[player] for player in players] if counted else None
        card = turn.card
        cards.append(
            {
                "category": card.category,
                "clue": card.clue,
                "letters": list(card.letters),
                "columns": columns,
                "points": points,
            }
        )
    return {
        "players": players,
        "race": [[totals[player] for totals in game.race] for player in players],
        "cards": cards,
    }
