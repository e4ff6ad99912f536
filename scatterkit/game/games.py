"""One table's game, played out card by card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from scatterkit.game.race import Outcome, could_change, leaders, race, reached, running
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules
from scatterkit.game.tables import Column, Table, Turn, natural
from scatterkit.game.verdicts import AFTER_END, JudgedTurn, Verdict


@dataclass
class Game:
    table: str
    players: list[str]
    turns: list[Turn]
    judged: list[JudgedTurn]  # the counted turns, and any more that a ruling could bring in
    outcome: Outcome
    race: list[dict[str, int]]  # the totals after each counted card
    provisional: bool

    @property
    def round(self) -> str:
        """With totals carried across rounds, the round in which the game ended."""
        return self.counted[-1].turn.round

    @property
    def counted(self) -> list[JudgedTurn]:
        return self.judged[: self.outcome.cards_counted]

    @property
    def totals(self) -> dict[str, int]:
        return self.race[-1]

    @property
    def winners(self) -> tuple[str, ...]:
        return self.outcome.winners

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.winners or leaders(self.totals)

    @property
    def won_on_points(self) -> bool:
        return bool(self.winners) and not self.outcome.finished

    def verdicts(self, turn: int, player: str) -> list[Verdict]:
        if turn < self.outcome.cards_counted:
            return self.judged[turn].verdicts[player]
        return [AFTER_END] * len(self.turns[turn].card.letters)


def untyped(turn: Turn) -> list[str]:
    """Players with nothing at all for a card, whose lists may only be waiting to be typed."""
    return [player for player, column in turn.columns.items() if not any(column.texts)]


def play(table: Table, referee: Referee) -> Game:
    rules = referee.rules
    judged: list[JudgedTurn] = []
    worst, best = [], []
    for turn in table.turns:
        judged.append(referee.judge(turn, table.name))
        low, high = _bounds(judged[-1], rules)
        worst.append(low)
        best.append(high)
        if rules.tie == "share" and reached(running(worst)[-1], rules):
            break  # no ruling can bring the later cards in
    totals = running(card.points for card in judged)
    outcome = race(totals, rules)
    provisional = could_change(outcome, running(worst), running(best), rules)
    counted = totals[: outcome.cards_counted]
    return Game(table.name, table.players, table.turns, judged, outcome, counted, provisional)


def _bounds(judged: JudgedTurn, rules: HouseRules) -> tuple[dict[str, int], dict[str, int]]:
    worst, best = judged.bounds()
    if missing := untyped(judged.turn):
        # A list that turns up could cancel every answer, or earn a bonus on every line.
        for player, verdicts in judged.verdicts.items():
            worst[player] = min(worst[player], sum(min(v.points, 0) for v in verdicts))
        most = len(judged.turn.card.letters) * (1 if rules.bonus == "off" else 2)
        best.update(dict.fromkeys(missing, most))
    return worst, best


def carried(tables: Iterable[Table]) -> Iterator[Table]:
    """Each table's rounds as one long game."""
    by_name: dict[str, list[Table]] = defaultdict(list)
    for table in tables:
        by_name[table.name].append(table)
    for name in sorted(by_name, key=natural):
        rounds = by_name[name]
        players = list(dict.fromkeys(player for table in rounds for player in table.players))
        turns = [_for_all(turn, players) for table in rounds for turn in table.turns]
        yield Table(rounds[0].round, name, players, turns)


def _for_all(turn: Turn, players: Sequence[str]) -> Turn:
    absent = Column.empty(len(turn.card.letters))
    return Turn(turn.round, turn.card, {p: turn.columns.get(p, absent) for p in players})


def by_round(games: Iterable[Game]) -> dict[str, list[Game]]:
    ordered = sorted(games, key=lambda game: natural(game.round))
    return {label: list(found) for label, found in groupby(ordered, lambda game: game.round)}
