"""Several events added up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from scatterkit.base.problems import Notice
from scatterkit.base.translation import counting, phrase
from scatterkit.game.games import Game
from scatterkit.game.players import Player, Roster, name_key
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules
from scatterkit.game.scores import Contest, Results, Scores
from scatterkit.game.standings import Standing, ranked


class Season(Results):
    by_event = True

    def __init__(self, title: str, events: Sequence[Scores], best: int | None) -> None:
        self.events, self.best = events, best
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
        # It has a language only if all of its events agree.
        language, *others = {event.rules.language for event in events}
        rules = HouseRules().in_language("" if others else language)
        usual = phrase("Season")
        self.contest = Contest(
            usual if title == usual else title,
            [],
            rules,
            missing=missing,
            roster=roster,
            adjustments=adjustments,
        )
        self.referee, self.questions = Referee(rules, ()), []
        self.warnings = [
            *(Notice("", sentence) for sentence in missing),
            *(Notice(e.title, "a game is still provisional.") for e in events if e.provisional),
        ]
        self.standings = _added_up(self.rounds.values(), best)
        self.ranking = phrase("Ranked by wins, then points, over every event.")
        if best:
            self.ranking = counting(
                "Ranked by wins, then points, over each player's best {count} event.",
                "Ranked by wins, then points, over each player's best {count} events.",
                best,
            )

    def for_the_wall(self) -> "Season":
        roster = self.contest.roster
        if not roster.on_the_wall:
            return self
        shown = (replace(e.contest, roster=roster).renamed(roster.on_the_wall) for e in self.events)
        return Season(self.title, [*map(Scores, shown)], self.best)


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
    table = phrase("{table}, round {number}", table=game.table, number=game.round)
    state = game.finished, game.provisional, game.slots, game.coming_in
    return Game(label, table, totals, tuple(map(name, game.winners)), *state)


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
