"""One table's game, played out card by card."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from scatterkit.base.problems import Notice, refusal
from scatterkit.game.acceptable import with_doubted_sheets
from scatterkit.game.bounds import bounds, could_upset
from scatterkit.game.race import Totals, could_change, in_the_running, race, reached, running
from scatterkit.game.readings import Rereading, rereadings
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules, Span, Tie
from scatterkit.game.standings import GameResult
from scatterkit.game.tables import Slip, Table, Turn, natural
from scatterkit.game.verdicts import AFTER_END, Doubt, JudgedTurn, Verdict

_NEARLY = 5  # a table that stops at its own count of 25 may have a few less


@dataclass(frozen=True, eq=False)
class Game(GameResult):
    """A result, and the cards behind it if there are any."""

    turns: Sequence[Turn] = ()
    judged: Sequence[JudgedTurn] = ()  # the counted turns, and any that a ruling could bring in
    race: Sequence[Totals] = ()  # the totals after each counted card
    slips: Mapping[Slip, bool] = field(default_factory=dict)  # and whether each could upset it
    reread: Sequence[list[Rereading]] = ()  # for each judged turn
    own_count: Totals = field(default_factory=dict)
    contenders: Collection[str] = ()  # who could still win, while it is provisional
    set_aside: Sequence[Turn] = ()  # answers that are too few to outrank the table's own count

    @property
    def cards_counted(self) -> int:
        return len(self.race)

    @property
    def counted(self) -> Sequence[JudgedTurn]:
        return self.judged[: self.cards_counted]

    @cached_property
    def digest(self) -> str:
        """It changes with any counted answer or its points, and with no name."""
        lines = sorted(
            (at, slot, line.text, verdict.points)
            for at, judged in enumerate(self.counted)
            for player, own in judged.turn.lists.items()
            for slot, (line, verdict) in enumerate(zip(own, judged.verdicts[player], strict=True))
        )
        return hashlib.sha256(ascii([lines, sorted(self.totals.values())]).encode()).hexdigest()[
            :16
        ]

    @cached_property
    def texts(self) -> set[str]:
        """All that its lines say, or might."""
        lines = [line for turn in self.turns for own in turn.lists.values() for line in own]
        others = (text for line in lines if line.reading for text in line.reading.others)
        return {*(line.text for line in lines), *others}

    def verdicts(self, turn: int, player: str) -> list[Verdict]:
        if turn < self.cards_counted:
            return self.judged[turn].verdicts[player]
        return [AFTER_END] * len(self.turns[turn].card.letters)

    @cached_property
    def pressing(self) -> set[Doubt]:
        """The doubts that keep it provisional: a winner may lose points, or a rival gain some."""
        doubts = [(judged, doubt) for judged in self.counted for doubt in judged.doubts]
        pressing = {
            doubt
            for judged, doubt in (doubts if self.contenders else ())
            for (player, slot), (low, high) in doubt.ranges.items()
            if (player in self.winners and low < judged.verdicts[player][slot].points)
            or (
                player in self.contenders
                and (player,) != self.winners
                and high > judged.verdicts[player][slot].points
            )
        }
        otherwise_open = any(self.slips.values()) or any(self.reread)
        if self.contenders and not pressing and not otherwise_open:  # as when a tie is played on
            return {
                doubt for _, doubt in doubts if any(p in self.contenders for p, _ in doubt.ranges)
            }
        return pressing

    def asked(self, turn: int) -> list[Doubt]:
        doubts = self.judged[turn].doubts if turn < self.cards_counted else ()
        return [doubt for doubt in doubts if not doubt.sure or doubt in self.pressing]

    def in_doubt(self, turn: int) -> set[tuple[str, int]]:
        """The players and slot numbers of a counted card that a question is about."""
        reread = self.reread[turn] if turn < self.cards_counted else ()
        return {(one.at[0], one.at[1] + 1) for one in reread} | {
            (spot.player, spot.slot) for doubt in self.asked(turn) for spot in doubt.spots
        }


def play(table: Table, referee: Referee) -> Game:
    rules = referee.rules
    if not table.turns:
        return _by_own_count(table, rules)
    game = _by_answers(table, referee)
    reaches = reached(game.totals, rules)
    enough = all if table.at_desk else any  # the desk's lists come in one by one
    turns = table.turns[: game.cards_counted] if table.at_desk else table.turns
    whole = (reaches or not table.unplayed) and all(
        enough(player in turn.filled for turn in turns) for player in table.own_count
    )
    if not whole and table.own_count.keys() >= set(table.players):
        return _by_own_count(table, rules)
    open_ended = table.unplayed and not reaches and not table.stopped
    # Some players have only a total and others only answers, as after a swap between two tables.
    mixed = not table.stopped and any(
        all(player not in turn.filled for turn in table.turns) for player in table.own_count
    )
    if table.awaited or mixed or (open_ended and table.at_desk):
        return _coming_in(game)
    short = rules.target is not None and game.totals[game.leaders[0]] < rules.target - _NEARLY
    if open_ended and short and game.winners and rules.game == Span.PER_ROUND:
        return replace(
            game, slips={**game.slips, stopped_early(table.round): True}, provisional=True
        )
    return game


def stopped_early(round_: str) -> Slip:
    """The same for every table of a round, so that it is one question."""
    cause = f"a leader is over {_NEARLY} points short of the target, with cards unplayed."
    fix = "Get the other cards in, or confirm in the review that play stopped early."
    notice = Notice(f"Round {round_}", cause, fix)
    return Slip(notice, round_, "", frozenset(), f"Round {round_} stopped early")


def _coming_in(game: Game) -> Game:
    slips = dict.fromkeys(game.slips, False) | {s: True for s in game.slips if not s.card}
    return replace(
        game,
        winners=(),
        finished=False,
        provisional=True,
        coming_in=True,
        contenders=(),
        slips=slips,
    )


def _by_answers(table: Table, referee: Referee) -> Game:
    rules = referee.rules
    judged: list[JudgedTurn] = []
    worst, best, reread = [], [], []
    for turn in with_doubted_sheets(table.turns, referee.parse):
        judged.append(referee.judge(turn, table.name))
        reread.append(rereadings(turn, table.name, referee))
        low, high = bounds(judged[-1], table.slips, rules, reread[-1])
        worst.append(low)
        best.append(high)
        if rules.tie == Tie.SHARE and reached(running(worst)[-1], rules):
            break  # no ruling can bring the later cards in
    totals = running(card.points for card in judged)
    outcome = race(totals, rules)
    about_answers = (slip for slip in table.slips if not slip.about_totals)
    slips = {slip: could_upset(slip, judged, outcome, rules) for slip in about_answers}
    counted = table.turns[: outcome.cards_counted]
    worst, best = running(worst), running(best)
    provisional = any(slips.values()) or could_change(outcome, worst, best, rules)
    return Game(
        counted[-1].round,  # with totals carried across rounds, the one in which it ended
        table.name,
        totals[len(counted) - 1],
        outcome.winners,
        outcome.finished,
        provisional=provisional,
        contenders=in_the_running(worst, best, rules) if provisional else (),
        slots=sum(len(turn.card.letters) for turn in counted),
        turns=table.turns,
        judged=judged,
        race=totals[: len(counted)],
        slips=slips,
        reread=reread,
        own_count=table.own_count,
    )


def _by_own_count(table: Table, rules: HouseRules) -> Game:
    totals = {player: table.own_count.get(player, 0) for player in table.players}
    finished, _, winners = race([totals], rules)
    slips = {slip: True for slip in table.slips if not slip.card}
    incomplete = totals.keys() != table.own_count.keys() and not table.stopped
    game = Game(
        table.round, table.name, totals, winners, finished, incomplete or bool(slips),
        slips=slips, own_count=table.own_count, set_aside=table.turns,
    )  # fmt: skip
    return _coming_in(game) if table.awaited else game


def carried(tables: Iterable[Table], rules: HouseRules) -> Iterator[Table]:
    """Each table's rounds as one long game."""
    by_name: dict[str, list[Table]] = defaultdict(list)
    for table in tables:
        by_name[table.name].append(table)
    for name in sorted(by_name, key=natural):
        rounds = by_name[name]
        players = list(dict.fromkeys(player for table in rounds for player in table.players))
        turns = [turn.for_all(players) for table in rounds for turn in table.turns]
        if turns and not all(table.turns for table in rounds):
            cause = "Its one long game has answers for some rounds and only totals for others."
            raise refusal(
                f"Table {name}", cause, "Type the answers of every round, or only totals."
            )
        sums = running({p: table.own_count.get(p, 0) for p in players} for table in rounds)
        last = len(rounds) - 1 if turns else race(sums, rules).cards_counted - 1
        yield replace(
            rounds[last],
            players=players,
            turns=turns,
            slips=[slip for table in rounds for slip in table.slips],
            own_count={} if turns else sums[last],
            awaited=[player for table in rounds[: last + 1] for player in table.awaited],
            version=tuple(table.version for table in rounds),
        )


def by_round(games: Iterable[Game]) -> dict[str, list[Game]]:
    ordered = sorted(games, key=lambda game: natural(game.round))
    return {label: list(found) for label, found in groupby(ordered, lambda game: game.round)}
