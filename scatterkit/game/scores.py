"""The one scored result, from which every report is made."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from scatterkit.base.problems import Notice
from scatterkit.base.progress import Track, untracked
from scatterkit.game.games import Game, by_round, carried, play
from scatterkit.game.notices import (
    carried_or_not,
    clashing_rulings,
    idle_accepts,
    own_counts,
    untyped_lists,
    unused_rulings,
)
from scatterkit.game.players import Player, Roster
from scatterkit.game.questions import Likeness, Question, gather, questions_of
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules, Span
from scatterkit.game.rulings import Call, Ruling, Spot
from scatterkit.game.standings import (
    DEFAULT_TIE_BREAKS,
    Adjustment,
    Standing,
    TeamStanding,
    standings,
    team_standings,
)
from scatterkit.game.tables import Table, Turn


class MarkedAnswer(NamedTuple):
    round: str
    table: str
    player: str
    card: str
    slot: int
    letter: str
    answer: str
    status: str
    points: int
    bonus: int
    reason: str
    source: str
    turn: int

    @property
    def spot(self) -> Spot:
        return Spot(self.round, self.table, self.card, self.slot, self.player)


def game_answers(game: Game) -> Iterator[MarkedAnswer]:
    for number, turn in enumerate(game.turns):
        category, letters = turn.card.category, turn.card.letters
        for player, lines in turn.lists.items():
            where = turn.round, game.table, player, category
            for slot, verdict in enumerate(game.verdicts(number, player)):
                yield MarkedAnswer(
                    *where, slot + 1, letters[slot], lines[slot].text, str(verdict.status),
                    verdict.points, verdict.bonus, str(verdict.reason),
                    lines[slot].place, number + 1,
                )  # fmt: skip


@dataclass(frozen=True)
class Contest:
    """Everything that a result depends on."""

    title: str
    tables: Sequence[Table]
    rules: HouseRules
    rulings: Sequence[Ruling] = ()
    tie_breaks: Sequence[str] = DEFAULT_TIE_BREAKS
    final: str = ""
    warnings: Sequence[Notice] = ()
    missing: Sequence[str] = ()  # a sentence for each round of an event that lacks tables
    to_come: Sequence[str] = ()  # an event's rounds that are seated but have no answers
    partial: bool = False  # only some of an event's rounds, so rulings for others are no surprise
    roster: Roster = field(default_factory=Roster)
    adjustments: Sequence[Adjustment] = ()
    likeness: Likeness = field(default_factory=dict)

    def renamed(self, names: Mapping[str, str]) -> "Contest":
        def name(player: str) -> str:
            present = self.roster.name_of(player)
            return names.get(present, present)

        return replace(
            self,
            tables=[table.renamed(name) for table in self.tables],
            rulings=[ruling.renamed(name) for ruling in self.rulings],
            adjustments=[one._replace(player=name(one.player)) for one in self.adjustments],
            roster=Roster(Player(name(p.name), team=p.team) for p in self.roster.values()),
        )


class Scores:
    def __init__(self, contest: Contest, track: Track = untracked) -> None:
        self.contest = contest
        self.title, self.rules = contest.title, contest.rules
        self.referee = Referee(contest.rules, contest.rulings)
        right = {ruling.answer for ruling in contest.rulings if ruling.call == Call.RIGHT}
        tables = [
            replace(table, slips=[slip for slip in table.slips if slip.label not in right])
            for table in contest.tables
        ]
        if self.rules.game == Span.ACROSS_ROUNDS:
            heats = [table for table in tables if table.round != contest.final]
            tables = [
                *carried(heats, self.rules),
                *(table for table in tables if table.round == contest.final),
            ]
        self.games = [play(table, self.referee) for table in track(tables, "Scoring")]
        self.standings = standings(
            self.games, contest.tie_breaks, contest.final, contest.adjustments
        )

    def for_the_wall(self) -> "Scores":
        """The same result under the shown names, so that no other can slip into a reason."""
        shown = self.contest.roster.on_the_wall
        return Scores(self.contest.renamed(shown)) if shown else self

    def without_answers(self, rounds: Collection[str]) -> "Scores":
        """The same standings, with no word of the cards or answers of some rounds."""
        view = copy(self)
        view.games = [
            replace(game, turns=(), judged=(), race=(), slips={}, reread=())
            if any(turn.round in rounds for turn in game.turns)
            else game
            for game in self.games
        ]
        view.questions = []
        return view

    @cached_property
    def teams(self) -> list[TeamStanding]:
        return team_standings(self.standings, self.contest.roster)

    @property
    def ranking(self) -> str:
        """How the standings are ordered, as a sentence."""
        text = f"Ranked by {', then '.join(self.contest.tie_breaks).replace('-', ' ')}."
        return text + " The final decides the top places." * (self.contest.final in self.rounds)

    @cached_property
    def rounds(self) -> dict[str, list[Standing]]:
        """The standings of each round by itself."""
        ties, final = self.contest.tie_breaks, self.contest.final
        return {
            label: standings(
                games, ties, final, [a for a in self.contest.adjustments if a.round == label]
            )
            for label, games in by_round(self.games).items()
        }

    @cached_property
    def questions(self) -> list[Question]:
        return gather(
            (questions_of(game, self.referee) for game in self.games), self.contest.likeness
        )

    @property
    def provisional(self) -> bool:
        return any(game.provisional for game in self.games)

    @cached_property
    def _turns(self) -> dict[tuple[str, str, str], Turn]:
        return {
            (turn.round, game.table, turn.card.category): turn
            for game in self.games
            for turn in reversed(game.turns)
        }

    def turn_at(self, spot: Spot) -> Turn:
        return self._turns[spot.round, spot.table, spot.card]

    def answers(self) -> Iterator[MarkedAnswer]:
        return chain.from_iterable(map(game_answers, self.games))

    @cached_property
    def warnings(self) -> list[Notice]:
        contest = self.contest
        found = [
            *(Notice("", sentence) for sentence in contest.missing),
            *contest.warnings,
            *(slip.notice for game in self.games for slip in game.slips),
            *untyped_lists(self.games),
            *own_counts(self.games, self.rules),
            *idle_accepts(self.games, self.referee.rulings, self.rules),
            *unused_rulings(self.referee.rulings, contest.tables, partial=contest.partial),
            *clashing_rulings(contest.rulings, self.referee),
            *carried_or_not(self.games, self.rules),
        ]
        return list(dict.fromkeys(found))
