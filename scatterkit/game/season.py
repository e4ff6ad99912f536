"""Several events added up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from scatterkit.base.problems import Notice, counted
from scatterkit.base.translation import phrase
from scatterkit.game.games import Game
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.game.rules import HouseRules
from scatterkit.game.scores import Contest, Scores
from scatterkit.game.standings import Standing, ranked


class Season(Scores):
    """It reads like one event, in which each of the real events is a round."""

    def __init__(self, title: str, events: Sequence[Scores], best: int | None) -> None:
        self.title, self.events, self.best = title, events, best
        roster = _everybody(events)
        self.games, self.rounds, adjustments, missing = [], {}, [], []
        for number, event in enumerate(events, 1):
            label, name = f"{number}. {event.title}", roster.name_of
            self.rounds[label] = [row._replace(player=name(row.player)) for row in event.standings]
            self.games += [_result(game, label, name) for game in event.games]
            adjustments += [
                a._replace(player=name(a.player), round=label) for a in event.contest.adjustments
            ]
            missing += [
                phrase("{what}: {why}", what=event.title, why=sentence)
                for sentence in event.contest.missing
            ]
        self.rules = HouseRules()
        self.contest = Contest(
            title, [], self.rules, missing=missing, roster=roster, adjustments=adjustments
        )
        self.questions = []
        self.warnings = [
            *(Notice("", sentence) for sentence in missing),
            *(Notice(e.title, "a game is still provisional.") for e in events if e.provisional),
        ]
        self.standings = _added_up(self.rounds.values(), best)

    def for_the_wall(self) -> Scores:
        shown = self.contest.roster.on_the_wall
        if not shown:
            return self
        roster = self.contest.roster
        events = [Scores(replace(e.contest, roster=roster).renamed(shown)) for e in self.events]
        return Season(self.title, events, self.best)

    @property
    def ranking(self) -> str:
        over = f"each player's best {counted(self.best, 'event')}" if self.best else "every event"
        return f"Ranked by wins, then points, over {over}."


def _everybody(events: Sequence[Scores]) -> Roster:
    """The latest event's word on a player's name and team stands."""
    players: dict[str, Player] = {}
    present: dict[str, str] = {}  # by the key of every name that a player has had
    for event in reversed(events):
        own = event.contest.roster
        for player in [
            *own.values(),
            *(Player(r.player) for r in event.standings if r.player not in own),
        ]:
            names = (player.name, *player.earlier)
            name = next(
                (present[key] for key in map(name_key, names) if key in present), player.name
            )
            later = players.get(name, player)
            earlier = tuple(dict.fromkeys([*later.earlier, *names]))
            players[name] = replace(later, earlier=earlier, shown=later.shown or player.shown)
            present |= dict.fromkeys(map(name_key, names), name)
    return Roster(players.values())


def _result(game: Game, label: str, name: Callable[[str], str]) -> Game:
    totals = {name(player): total for player, total in game.totals.items()}
    table, winners = f"{game.table}, round {game.round}", tuple(map(name, game.winners))
    return Game(label, table, totals, winners, game.finished, game.provisional, game.slots)


def _added_up(events: Iterable[list[Standing]], best: int | None) -> list[Standing]:
    results = defaultdict(list)
    for row in chain.from_iterable(events):
        results[row.player].append(row)
    kept = {
        player: sorted(rows, key=lambda row: (row.wins, row.points), reverse=True)[:best]
        for player, rows in results.items()
    }
    sums = {p: (sum(r.wins for r in rows), sum(r.points for r in rows)) for p, rows in kept.items()}
    return [
        Standing(
            rank,
            player,
            *sums[player],
            sum(row.games for row in kept[player]),
            any(row.provisional for row in results[player]),
            sum(row.unfinished for row in kept[player]),
        )
        for rank, player in ranked(sums)
    ]
