"""The one scored result, from which every report is made."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from scatterkit.base.problems import Notice
from scatterkit.base.progress import Track, untracked
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import listing, phrase, strung
from scatterkit.game.games import Game, by_round, carried, play, stopped_early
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
    MEASURES,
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
    finalists: Sequence[str] = ()
    likeness: Likeness = field(default_factory=dict)

    def renamed(self, names: Mapping[str, str]) -> "Contest":
        def name(player: str) -> str:
            present = self.roster.name_of(player)
            return names.get(present, present)

        return replace(
            self,
            finalists=[*map(name, self.finalists)],
            tables=[table.renamed(name) for table in self.tables],
            rulings=[ruling.renamed(name) for ruling in self.rulings],
            adjustments=[one._replace(player=name(one.player)) for one in self.adjustments],
            roster=Roster(Player(name(p.name), team=p.team) for p in self.roster.values()),
        )


class Results(ABC):
    """What every report is made from: one event's scores, or a season's."""

    contest: Contest
    referee: Referee
    games: list[Game]
    standings: list[Standing]
    rounds: dict[str, list[Standing]]  # each round's standings, or in a season each event's
    questions: list[Question]
    warnings: list[Notice]
    ranking: str  # how the standings are ordered, as a sentence
    by_event = False  # its rounds are whole events, each labelled with its title

    @property
    def title(self) -> str:
        return self.contest.title

    @property
    def rules(self) -> HouseRules:
        return self.contest.rules

    @cached_property
    def teams(self) -> list[TeamStanding]:
        return team_standings(self.standings, self.contest.roster)

    @property
    def provisional(self) -> bool:
        return any(game.provisional for game in self.games)

    @property
    def passed_on(self) -> list[bool]:
        """For each thing that a table has passed to the judge, whether it could change a winner."""
        slips = (pair for game in self.games for pair in game.slips.items())
        return [upsets for slip, upsets in slips if slip.referred]

    def answers(self) -> Iterator[MarkedAnswer]:
        return chain.from_iterable(map(game_answers, self.games))

    @abstractmethod
    def for_the_wall(self) -> "Results":
        """The same result under the shown names, so that no other can slip into a reason."""

    def without_answers(self, rounds: Collection[str]) -> "Results":
        """The same standings, with no word of the cards or answers of some rounds."""
        view = copy(self)
        view.games = [
            replace(game, turns=(), judged=(), race=(), slips={}, reread=(), set_aside=())
            if any(turn.round in rounds for turn in game.turns)
            else game
            for game in self.games
        ]
        view.questions = []
        return view


class Scores(Results):
    def __init__(
        self, contest: Contest, track: Track = untracked, earlier: "Scores | None" = None
    ) -> None:
        """A game is played again only if its table, or a ruling on one of its answers, has changed
        since the `earlier` scoring.
        """
        self.contest = contest
        self._played: dict[object, Game] = {}
        self._asked: dict[Game, list[Question]] = {}
        if not earlier or earlier.rules != self.rules:
            self.referee = Referee(contest.rules, contest.rulings)
        elif [*map(vars, earlier.contest.rulings)] == [*map(vars, contest.rulings)]:
            self.referee = earlier.referee
            self._played, self._asked = earlier._played, earlier._asked
        else:
            self.referee = Referee(contest.rules, contest.rulings, earlier.referee.parse)
            then, now = earlier.referee.rulings, self.referee.rulings
            self._asked = earlier._asked
            self._played = {
                key: game
                for key, game in earlier._played.items()
                if then.bearing_on(game.texts) == now.bearing_on(game.texts)
            }
        tables = {table.fingerprint: table for table in self._tables()}
        self._played = {
            key: self._played.get(key) or play(tables[key], self.referee)
            for key in track(list(tables), "Scoring")
        }
        self.games = list(self._played.values())
        self._asked = {game: self._asked[game] for game in self.games if game in self._asked}
        self.standings = standings(
            self.games, contest.tie_breaks, contest.final, contest.adjustments
        )

    def _tables(self) -> list[Table]:
        contest = self.contest
        right = {ruling.answer for ruling in contest.rulings if ruling.call == Call.RIGHT}
        tables = [
            replace(
                table,
                slips=[slip for slip in table.slips if slip.label not in right],
                stopped=table.stopped or stopped_early(table.round).label in right,
            )
            for table in contest.tables
        ]
        if self.rules.game == Span.PER_ROUND:
            return tables
        heats = [table for table in tables if table.round != contest.final]
        return [*carried(heats, self.rules), *(t for t in tables if t.round == contest.final)]

    def for_the_wall(self, earlier: "Scores | None" = None) -> "Scores":
        shown = self.contest.roster.on_the_wall
        return Scores(self.contest.renamed(shown), earlier=earlier) if shown else self

    @cached_property
    def ranking(self) -> str:  # type: ignore[override]
        order = ""
        for measure in map(MEASURES.__getitem__, self.contest.tie_breaks):
            order = phrase("{first}, then {next}", first=order, next=measure) if order else measure
        said = [phrase("Ranked by {measures}.", measures=order)]
        if self.contest.final in self.rounds:
            said.append(phrase("The final decides the top places."))
        return strung(" ", said)

    @cached_property
    def rounds(self) -> dict[str, list[Standing]]:  # type: ignore[override]
        ties, final = self.contest.tie_breaks, self.contest.final
        return {
            label: standings(
                games, ties, final, [a for a in self.contest.adjustments if a.round == label]
            )
            for label, games in by_round(self.games).items()
        }

    @cached_property
    def questions(self) -> list[Question]:  # type: ignore[override]
        return gather(map(self.questions_of, self.games), self.contest.likeness)

    def questions_of(self, game: Game) -> list[Question]:
        if game not in self._asked:
            self._asked[game] = questions_of(game, self.referee)
        return self._asked[game]

    def question(self, id_: str, game: Game | None = None) -> Question | None:
        """One that was shown, though another's ruling may since have made it not worth asking."""
        asked = self.questions_of(game) if game else self.questions
        games = [game] if game else self.games
        others = (q for g in games for q in questions_of(g, self.referee, all_but_certain=True))
        return next((question for question in chain(asked, others) if question.id == id_), None)

    @cached_property
    def turns(self) -> dict[tuple[str, str, str], Turn]:
        """By round, table and category."""
        return {
            (turn.round, game.table, turn.card.category): turn
            for game in self.games
            for turn in reversed(game.turns or game.set_aside)
        }

    def game_at(self, round_: str, table: str) -> Game | None:
        """With totals carried across rounds, it may have ended in another."""
        own = (game for game in self.games if game.table == table)
        return next((g for g in own if round_ in (g.round, *(t.round for t in g.turns))), None)

    def turn_at(self, spot: Spot) -> Turn:
        return self.turns[spot.round, spot.table, spot.card]

    @cached_property
    def warnings(self) -> list[Notice]:  # type: ignore[override]
        contest = self.contest
        found = [
            *(Notice("", sentence) for sentence in contest.missing),
            *contest.warnings,
            *(slip.notice for game in self.games for slip in game.slips),
            *untyped_lists(self.games),
            *own_counts(self.games),
            *wrong_finalists(self.games, contest),
            *idle_accepts(self.games, self.referee.rulings, self.rules),
            *unused_rulings(self.referee.rulings, contest.tables, partial=contest.partial),
            *clashing_rulings(contest.rulings, self.referee),
            *carried_or_not(self.games, self.rules),
        ]
        return list(dict.fromkeys(found))


def wrong_finalists(games: Sequence[Game], contest: Contest) -> Iterator[Notice]:
    """A correction to an earlier round can change who has earned a seat in the final."""
    if contest.partial or not contest.finalists:
        return
    heats = [game for game in games if game.round != contest.final]
    ranks = {
        r.player: r.rank for r in standings(heats, contest.tie_breaks, "", contest.adjustments)
    }
    last = max(contest.finalists, key=lambda player: ranks.get(player, len(ranks) + 1))
    passed_over = [
        player
        for player in contest.roster.playing(int(contest.final))
        if player not in contest.finalists and player in ranks
        if ranks[player] < ranks.get(last, len(ranks) + 1)
    ]
    if passed_over:
        rank = "ranks" if len(passed_over) == 1 else "rank"
        cause = f"{listing(passed_over)} now {rank} above {last}, who has a seat in it."
        again = Remedy(Action.FINAL, "To seat it again", top=len(contest.finalists))
        yield Notice("The final", cause, "", again if len(heats) == len(games) else None)
