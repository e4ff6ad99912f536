"""Who would have won a game if one question were ruled the other way."""

from collections import Counter, defaultdict
from functools import cached_property

from scatterkit.game.games import Game
from scatterkit.game.race import race, running
from scatterkit.game.referee import Referee
from scatterkit.game.rulings import Ruling
from scatterkit.game.verdicts import Doubt

Doubts = list[tuple[int, Doubt]]  # one question's doubts in one game, each with its turn

_FEW = 8


class Stakes:
    def __init__(self, game: Game, referee: Referee) -> None:
        self.game, self.referee = game, referee

    def winners_after(self, ruling: Ruling, doubts: Doubts) -> tuple[str, ...]:
        game = self.game
        contenders = self._contenders(doubts)
        if not contenders:
            return game.winners
        players = contenders | self._front_runners
        points = [{player: judged.points[player] for player in players} for judged in game.judged]
        other = self.referee.supposing(ruling)
        needed = players | self._witnesses(doubts)
        for at, judged in enumerate(game.judged):
            turn, before = judged.turn.for_all(needed), judged.points
            texts = (line.text for lines in turn.lists.values() for line in lines)
            if not any(map(other.rulings.finding, map(other.parse, texts))):
                continue
            if len(needed) < len(game.totals):
                before = self.referee.judge(turn, game.table).points
            after = other.judge(turn, game.table).points
            for player in players:
                points[at][player] += after[player] - before[player]
        return race(running(points), self.referee.rules).winners

    def _contenders(self, doubts: Doubts) -> set[str]:
        """Players whom the question touches, and who have won or could with its points."""
        gains: Counter[str] = Counter()
        for turn, doubt in doubts:
            verdicts = self.game.judged[turn].verdicts
            for (player, slot), (_, high) in doubt.ranges.items():
                gains[player] += max(0, high - verdicts[player][slot].points)
        return {player for player, gain in gains.items() if gain >= self._points_short[player]}

    def _witnesses(self, doubts: Doubts) -> set[str]:
        """At a large table, two authors of each answer in doubt stand for all the rest."""
        authors = defaultdict(list)
        for turn, doubt in doubts:
            lists = self.game.turns[turn].lists
            touched = {*doubt.ranges, *((s.player, s.slot - 1) for s in doubt.spots)}
            for player, slot in sorted(touched):
                authors[turn, slot, lists[player][slot].text].append(player)
        return {player for players in authors.values() for player in players[:2]}

    @cached_property
    def _points_short(self) -> dict[str, int]:
        """The fewest extra points with which each player would have had a say in the outcome."""
        game, target = self.game, self.referee.rules.target
        bars = [(totals, target) for totals in game.race if target is not None]
        if game.winners:
            bars.append((game.totals, game.totals[game.winners[0]]))
        return {p: min(bar - totals[p] for totals, bar in bars) for p in game.players}

    @cached_property
    def _front_runners(self) -> set[str]:
        """The best few after each card, which at an ordinary table is everybody."""
        found = set(self.game.winners)
        for totals in running(judged.points for judged in self.game.judged):
            found.update(sorted(totals, key=lambda player: (-totals[player], player))[:_FEW])
        return found
