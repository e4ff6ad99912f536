"""The result as JSON. docs/reference.md has the keys, which are never renamed or removed."""

from typing import Any

from scatterkit.game.scores import Results

SCHEMA = 1


def document(scores: Results) -> dict[str, Any]:
    return {
        "schema": SCHEMA,
        "standings": [row._asdict() for row in scores.standings],
        "rounds": [
            {"round": label, "standings": [row._asdict() for row in rows]}
            for label, rows in scores.rounds.items()
        ],
        "games": [
            {
                "round": game.round,
                "table": game.table,
                "finished": game.finished,
                "provisional": game.provisional,
                "coming_in": game.coming_in,
                "cards_counted": game.cards_counted,
                "winners": list(game.winners),
                "totals": dict(game.totals),
                "leaders": list(game.leaders),
                "cards": [turn.card.category for turn in game.turns],
                **({"own_count": dict(game.own_count)} if game.own_count else {}),
            }
            for game in scores.games
        ],
        "answers": [answer._asdict() for answer in scores.answers()],
        "review": [
            {
                "kind": str(question.kind),
                "answers": list(question.answers),
                "assumed": str(question.assumed),
                "decisive": question.decisive,
                "why": question.why,
                "places": [spot._asdict() for spot in question.spots],
            }
            for question in scores.questions
        ],
        **({"teams": [row._asdict() for row in scores.teams]} if scores.teams else {}),
        "adjustments": [adjustment._asdict() for adjustment in scores.contest.adjustments],
        "warnings": [str(warning) for warning in scores.warnings],
    }
