"""index.html: standings and wall pages as markup, and players and games as data to draw from."""

from collections.abc import Mapping, Sequence
from typing import Any

from scatterkit.base.pages import render
from scatterkit.game.games import Game, by_round
from scatterkit.game.rules import Span
from scatterkit.game.scores import Scores
from scatterkit.game.verdicts import Status
from scatterkit.reports import wording
from scatterkit.reports.highlights import Highlights

_QUESTIONS_SHOWN = 50
_STATUSES = list(Status)


def results_page(
    scores: Scores,
    found: Highlights,
    *,
    seating: tuple[str, Mapping[str, Sequence[str]]] | None = None,
    live: str = "",
) -> str:
    """`seating` is the next round's title and tables, under the names that the room may see.

    With `live`, the page fetches itself again whenever the URL `version` gives another text.
    """
    seating_title, tables = seating or ("", {})
    reasons: dict[str, int] = {}
    rounds = {
        label: [(_key(scores, game), game) for game in played]
        for label, played in by_round(scores.games).items()
    }
    players = _players(scores, tables)
    data = {
        "live": live,
        "target": scores.rules.target,
        "statuses": _STATUSES,
        "ranked": len(scores.standings),
        "seating": seating_title,
        "players": list(players.values()),
        "games": [_game(scores, game, reasons) for games in rounds.values() for _, game in games],
        "reasons": list(reasons),
    }
    return render(
        "reports/web/results.html",
        scores=scores,
        rounds=rounds,
        players=players,
        seating_title=seating_title,
        tables=tables,
        data=data,
        found=found,
        wording=wording,
        shown=_QUESTIONS_SHOWN,
    )


def _key(scores: Scores, game: Game) -> str:
    """A game's address, which must hold while other games come in."""
    carried = scores.rules.game == Span.ACROSS_ROUNDS and game.round != scores.contest.final
    return game.table if carried else f"{game.round}/{game.table}"


def _players(scores: Scores, tables: Mapping[str, Sequence[str]]) -> dict[str, dict[str, Any]]:
    """Everybody who has played or has a seat, best first."""
    standing = {row.player: row for row in scores.standings}
    seats = {name: str(table) for table, names in tables.items() for name in names}
    roster, adjustments = scores.contest.roster, scores.contest.adjustments
    players = {}
    for name in dict.fromkeys([*standing, *seats, *(one.player for one in adjustments)]):
        row, own = standing.get(name), [one for one in adjustments if one.player == name]
        players[name] = {
            "name": name,
            "standing": row and [row.rank, row.wins, row.points, wording.marks(row)],
            "team": roster[name].team if name in roster else "",
            "seat": seats.get(name, ""),
            "adjusted": f"{sum(one.points for one in own):+}" if own else "",
            "adjustments": [wording.adjusted(scores, one) for one in own],
        }
    return players


def _game(scores: Scores, game: Game, reasons: dict[str, int]) -> dict[str, Any]:
    players = sorted(game.players, key=lambda p: (p not in game.winners, -game.totals[p]))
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
        "key": _key(scores, game),
        "title": wording.game_title(scores, game),
        "outcome": wording.outcome(game),
        "state": wording.state(game),
        "players": players,
        "totals": [game.totals[player] for player in players],
        "race": [[totals[player] for totals in game.race] for player in players],
        "cards": cards,
    }
