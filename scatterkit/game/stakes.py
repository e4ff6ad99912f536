"""Who would have won a game if one question were ruled the other way."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from scatterkit.game.games import Game
from scatterkit.game.race import race, running
from scatterkit.game.referee import Referee
from scatterkit.game.rulings import Ruling
from scatterkit.game.verdicts import Doubt

Doubts = list[tuple[int, Doubt]]  # one question's doubts in one game, each with its turn

_LARGE_TABLE = 12


class Stakes:
    def __init__(self, game: Game, referee: Referee) -> None:
        self.game, self.referee = game, referee

    def winners_after(self, ruling: Ruling, doubts: Doubts) -> tuple[str, ...]:
        game = self.game
        if not self._could_matter(doubts):
            return game.winners
        other = self.referee.supposing(ruling)
        touched = {player for _, doubt in doubts for player, _ in doubt.swings}
        touched.update(spot.player for _, doubt in doubts for spot in doubt.spots)
        # Of the others, only the best after each card can have a say.
        enough = len(touched) + len(game.winners) + _LARGE_TABLE
        players = touched.union(*(ranking[:enough] for ranking in self._rankings))
        points = [{player: judged.points[player] for player in players} for judged in game.judged]
        # The ruling may also reach cards that it brings into the game.
        for at in {turn for turn, _ in doubts} | set(range(len(game.counted), len(points))):
            turn, before = game.judged[at].turn, game.judged[at].points
            if len(game.players) > _LARGE_TABLE:  # only the touched players' points can move
                turn = replace(turn, columns={player: turn.columns[player] for player in touched})
                before = self.referee.judge(turn, game.table).points
            for player, after in other.judge(turn, game.table).points.items():
                points[at][player] += after - before[player]
        return race(running(points), self.referee.rules).winners

    def _could_matter(self, doubts: Doubts) -> bool:
        """A cheap test that spares judging cards again for most questions."""
        gains: Counter[str] = Counter()
        for turn, doubt in doubts:
            verdicts = self.game.judged[turn].verdicts
            for (player, slot), (_, high) in doubt.swings.items():
                gains[player] += max(0, high - verdicts[player][slot].points)
        return any(gain >= self._points_short[player] for player, gain in gains.items())

    @cached_property
    def _points_short(self) -> dict[str, int]:
        """The fewest extra points with which each player would have had a say in the outcome."""
        game, target = self.game, self.referee.rules.target
        bars = [(totals, target) for totals in game.race if target is not None]
        if game.winners:
            bars.append((game.totals, game.totals[game.winners[0]]))
        return {p: min(bar - totals[p] for totals, bar in bars) for p in game.players}

    @cached_property
    def _rankings(self) -> list[list[str]]:
        race_so_far = running(judged.points for judged in self.game.judged)
        return [sorted(totals, key=totals.__getitem__, reverse=True) for totals in race_so_far]
