"""Who stands where, over any number of games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scatterkit.base.translation import phrase
from scatterkit.game.players import Roster, name_key
from scatterkit.game.race import Totals, leaders

MEASURES = {
    "wins": phrase("wins"),
    "points": phrase("points"),
    "points-per-slot": phrase("points per slot"),
    "head-to-head": phrase("head to head"),
    "opponents-strength": phrase("opponents strength"),
}
TIE_BREAKS = tuple(MEASURES)
DEFAULT_TIE_BREAKS = TIE_BREAKS[:2]


@dataclass(frozen=True, eq=False)
class GameResult:
    """All that the standings need to know of a game."""

    round: str
    table: str
    totals: Totals
    winners: tuple[str, ...]
    finished: bool
    provisional: bool = False
    slots: int = 0  # in the cards that counted
    coming_in: bool = False  # too little of it is in for anybody to have won

    @property
    def players(self) -> list[str]:
        return list(self.totals)

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.winners or leaders(self.totals)

    @property
    def won_on_points(self) -> bool:
        return bool(self.winners) and not self.finished


class Standing(NamedTuple):
    rank: int
    player: str
    wins: int
    points: int
    games: int
    provisional: bool  # one of the player's games could still get another winner
    unfinished: int  # how many of their games ran out of cards


class Adjustment(NamedTuple):
    player: str
    points: int
    why: str
    round: str = ""  # with none, it belongs to the whole event


class TeamStanding(NamedTuple):
    rank: int
    team: str
    wins: float  # for each game that a member played, and so are the points
    points: float
    players: int


class _Record:
    """Each player's games, and the tie-breaks that come from them."""

    def __init__(self, games: Sequence[GameResult], adjustments: Iterable[Adjustment]) -> None:
        self.games: dict[str, list[GameResult]] = {}
        self.wins: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        for game in games:
            self.wins.update(game.winners)
            self.points.update(game.totals)
            for player in game.players:
                self.games.setdefault(player, []).append(game)
        for adjustment in adjustments:
            self.points[adjustment.player] += adjustment.points

    def measure(self, tie_break: str, tied: list[str]) -> Callable[[str], Fraction | int]:
        rivals = set(tied)
        measures: dict[str, Callable[[str], Fraction | int]] = {
            "wins": self.wins.__getitem__,
            "points": self.points.__getitem__,
            "points-per-slot": self.points_per_slot,
            "head-to-head": lambda player: self.head_to_head(player, rivals),
            "opponents-strength": self.opponents_strength,
        }
        return measures[tie_break]

    def points_per_slot(self, player: str) -> Fraction:
        """Over the games whose answers are known, since a total says nothing of its slots."""
        games = [game for game in self.games[player] if game.slots]
        return Fraction(sum(g.totals[player] for g in games), sum(g.slots for g in games) or 1)

    def head_to_head(self, player: str, rivals: set[str]) -> int:
        """Meetings with the other tied players that ended ahead, less those that ended behind."""
        return sum(
            (game.totals[player] > total) - (game.totals[player] < total)
            for game in self.games[player]
            for rival, total in game.totals.items()
            if rival in rivals
        )

    def opponents_strength(self, player: str) -> Fraction:
        """The mean of opponents' wins per game, so that a short table is no handicap."""
        met = [p for game in self.games[player] for p in game.players if p != player]
        return sum((Fraction(self.wins[p], len(self.games[p])) for p in met), Fraction()) / (
            len(met) or 1
        )


def standings(
    games: Sequence[GameResult],
    tie_breaks: Sequence[str],
    final: str = "",
    adjustments: Sequence[Adjustment] = (),
) -> list[Standing]:
    """`final` is the round whose players go on top, in the order in which they finish it."""
    heats = _Record([game for game in games if game.round != final], adjustments)
    places = [place for game in games if game.round == final for place in _finishing_order(game)]
    finalists = {player for place in places for player in place}
    others = [list(heats.games)]
    for tie_break in tie_breaks:
        others = [part for tied in others for part in _split(tied, heats.measure(tie_break, tied))]
    places += [[player for player in tied if player not in finalists] for tied in others]

    record = _Record(games, adjustments)
    rows: list[Standing] = []
    for place in places:
        rank = len(rows) + 1
        for player in sorted(place, key=name_key):
            played = record.games[player]
            provisional = any(game.provisional for game in played)
            unfinished = sum(not game.finished and not game.coming_in for game in played)
            totals = record.wins[player], record.points[player], len(played)
            rows.append(Standing(rank, player, *totals, provisional, unfinished))
    return rows


def team_standings(rows: Iterable[Standing], roster: Roster) -> list[TeamStanding]:
    """By means, so that a large team has no advantage."""
    members: dict[str, list[Standing]] = defaultdict(list)
    names: dict[str, str] = {}
    for row in rows:
        if row.player in roster and (team := roster[row.player].team):
            members[names.setdefault(name_key(team), team)].append(row)
    means = {
        team: (sum(r.wins for r in found) / games, sum(r.points for r in found) / games)
        for team, found in members.items()
        if (games := sum(row.games for row in found))
    }
    return [
        TeamStanding(
            rank, team, round(means[team][0], 4), round(means[team][1], 4), len(members[team])
        )
        for rank, team in ranked(means)
    ]


def ranked(measures: Mapping[str, tuple[float, float]]) -> list[tuple[int, str]]:
    """Highest first. Full ties share a rank: 1, 2, 2, 4."""
    order = sorted(sorted(measures, key=name_key), key=measures.__getitem__, reverse=True)
    ranks: dict[tuple[float, float], int] = {}
    return [(ranks.setdefault(measures[name], at), name) for at, name in enumerate(order, 1)]


def _finishing_order(game: GameResult) -> list[list[str]]:
    rest = [player for player in game.players if player not in game.winners]
    return [list(game.winners), *_split(rest, game.totals.__getitem__)]


def _split(players: list[str], measure: Callable[[str], Fraction | int]) -> list[list[str]]:
    ordered = sorted(((measure(player), player) for player in players), reverse=True)
    return [[player for _, player in tied] for _, tied in groupby(ordered, lambda pair: pair[0])]
