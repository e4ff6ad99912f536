"""One table's game as the read-out shows it: card by card, with everybody's answers."""

from collections.abc import Callable
from typing import Any

from scatterkit.game.games import Game
from scatterkit.game.rulings import Spot
from scatterkit.game.scores import Scores
from scatterkit.game.tables import Reading, says_nothing
from scatterkit.game.verdicts import Status
from scatterkit.reports import wording


def game_to_read(scores: Scores, game: Game, say: Callable[[str], str]) -> dict[str, Any]:
    """`say` rewords a phrase. A card past the finish is shown only if it could come into play."""
    shown = len(game.judged) if game.provisional else game.cards_counted
    return {
        "players": game.players,
        "target": scores.rules.target,
        "totals": [game.totals[player] for player in game.players],
        "winners": [game.players.index(player) for player in game.winners],
        "outcome": say(wording.outcome(game)),
        "provisional": game.provisional,
        "cards": [_card(scores, game, turn, say) for turn in range(shown)],
    }


def _card(scores: Scores, game: Game, number: int, say: Callable[[str], str]) -> dict[str, Any]:
    turn, parse, counted = game.turns[number], scores.referee.parse, number < game.cards_counted
    written = {parse(line.text).plain for lines in turn.lists.values() for line in lines}
    samples = [sample for sample in turn.card.answers if parse(sample).plain not in written]
    slots = []
    for slot, letter in enumerate(turn.card.letters):
        lines = []
        for player in game.players:
            line, verdict = turn.lists[player][slot], game.verdicts(number, player)[slot]
            reading, blank = line.reading or Reading(), verdict.status == Status.BLANK
            spot = Spot(turn.round, game.table, turn.card.category, slot + 1, player)
            own = scores.referee.rulings.by_table(parse(line.text), spot)
            lines.append({
                "typed": line.text,
                "text": "" if blank or says_nothing(line.text) else parse(line.text).text,
                "status": verdict.status,
                "points": verdict.points,
                "bonus": verdict.bonus,
                "reason": say(verdict.reason),
                "picture": reading.picture,
                "decided": bool(own),
            })  # fmt: skip
        fitting = [
            sample for sample in samples if parse(sample).initial == parse(letter * 2).initial
        ]
        sample = "" if any(line["text"] for line in lines) or not fitting else fitting[0]
        samples = [other for other in samples if other != sample]
        slots.append({"letter": letter, "lines": lines, "sample": sample})
    totals = game.race[min(number, game.cards_counted - 1)]
    return {
        "category": turn.card.category,
        "clue": turn.card.clue,
        "counted": counted,
        "slots": slots,
        "points": [game.judged[number].points[p] if counted else 0 for p in game.players],
        "totals": [totals[player] for player in game.players],
    }
