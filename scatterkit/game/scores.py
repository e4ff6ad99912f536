"""The one scored result, from which every report is made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scatterkit.base.problems import counted, listed
from scatterkit.base.progress import Track, untracked
from scatterkit.game.games import by_round, carried, play, untyped
from scatterkit.game.questions import Question, gather
from scatterkit.game.referee import Referee
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import OPPOSITE, Ruling
from scatterkit.game.standings import DEFAULT_TIE_BREAKS, Standing, standings
from scatterkit.game.tables import Table, place_of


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


@dataclass(frozen=True)
class Contest:
    """Everything that a result depends on."""

    title: str
    tables: Sequence[Table]
    rules: HouseRules
    rulings: Sequence[Ruling] = ()
    tie_breaks: Sequence[str] = DEFAULT_TIE_BREAKS
    final: str = ""
    warnings: Sequence[str] = ()
    missing: Sequence[str] = ()  # a sentence for each round of an event that lacks tables
    to_come: Sequence[str] = ()  # an event's rounds that are seated but have no answers
    partial: bool = False  # only some of an event's rounds, so rulings for others are no surprise


class Scores:
    def __init__(self, contest: Contest, track: Track = untracked) -> None:
        self.contest = contest
        self.title, self.rules = contest.title, contest.rules
        self.referee = Referee(contest.rules, contest.rulings)
        tables = list(contest.tables)
        if self.rules.game == "across-rounds":
            heats = [table for table in tables if table.round != contest.final]
            tables = [*carried(heats), *(table for table in tables if table.round == contest.final)]
        self.games = [play(table, self.referee) for table in track(tables, "Scoring")]
        self.standings = standings(self.games, contest.tie_breaks, contest.final)

    @cached_property
    def rounds(self) -> dict[str, list[Standing]]:
        """The standings of each round by itself."""
        ties, final = self.contest.tie_breaks, self.contest.final
        return {
            label: standings(games, ties, final) for label, games in by_round(self.games).items()
        }

    @cached_property
    def questions(self) -> list[Question]:
        return gather(self.games, self.referee)

    @property
    def provisional(self) -> bool:
        return any(game.provisional for game in self.games)

    def answers(self) -> Iterator[MarkedAnswer]:
        for game in self.games:
            for number, turn in enumerate(game.turns):
                category, letters = turn.card.category, turn.card.letters
                for player, column in turn.columns.items():
                    where = turn.round, game.table, player, category
                    for slot, verdict in enumerate(game.verdicts(number, player)):
                        yield MarkedAnswer(
                            *where, slot + 1, letters[slot], column.texts[slot], verdict.status,
                            verdict.points, verdict.bonus, verdict.reason,
                            place_of(column.sources[slot]), number + 1,
                        )  # fmt: skip

    @cached_property
    def warnings(self) -> list[str]:
        found = [
            *self.contest.missing,
            *self.contest.warnings,
            *self._untyped(),
            *self._unused_rulings(),
            *self._clashing_rulings(),
            *self._carry(),
        ]
        return list(dict.fromkeys(found))

    def _untyped(self) -> Iterator[str]:
        for game in self.games:
            missing = defaultdict(list)
            for judged in game.counted:
                for player in untyped(judged.turn):
                    missing[player].append(judged.turn.card.category)
            for player, cards in missing.items():
                typed = any(any(turn.columns[player].texts) for turn in game.turns)
                what = f"nothing for {listed(cards)}" if typed else "no answers"
                yield (
                    f"Round {game.round}, table {game.table}: {player} has {what}, which counts as "
                    "blank. Type the answers in, or a - on each card to confirm that it was blank."
                )

    def _unused_rulings(self) -> Iterator[str]:
        scored = {table.round.casefold() for table in self.contest.tables}
        for ruling in self.referee.rulings.unused(self.contest.tables):
            if (
                self.contest.partial
                and not ruling.rounds
                and ruling.where.round.casefold() not in scored
            ):
                continue
            about = f'"{ruling.answer}"' + (f' and "{ruling.other}"' if ruling.other else "")
            fix = "Check its spelling and its place."
            if ruling.where.round and ruling.where.round.casefold() not in scored:
                fix = f"It is for round {ruling.where.round}."
            yield f"{ruling.place}: the ruling on {about} finds no answer. {fix}"

    def _clashing_rulings(self) -> Iterator[str]:
        latest: dict[object, Ruling] = {}
        for ruling in self.contest.rulings:
            answers = frozenset(
                self.referee.parse(text).plain for text in (ruling.answer, ruling.other)
            )
            opposite = latest.get((answers, ruling.where, OPPOSITE.get(ruling.ruling)))
            if opposite and (
                not opposite.rounds or not ruling.rounds or opposite.rounds & ruling.rounds
            ):
                yield (
                    f'{ruling.place}: this ruling on "{ruling.answer}" '
                    f"overrules the one in {opposite.place}."
                )
            latest[answers, ruling.where, ruling.ruling] = ruling

    def _carry(self) -> Iterator[str]:
        if self.rules.game == "across-rounds":
            for game in self.games:
                later = {turn.round for turn in game.turns[game.outcome.cards_counted :]} - {
                    game.round
                }
                if later:
                    yield (
                        f"Table {game.table} finished in round {game.round}, "
                        f"so {counted(len(later), 'later round')} "
                        "did not count. If a new game began, score its files separately."
                    )
            return
        seats = [
            {(g.table, frozenset(g.players)) for g in games}
            for games in by_round(self.games).values()
        ]
        same_tables = any(seats[0] & later for later in seats[1:])
        if same_tables and not any(game.outcome.finished for game in self.games):
            yield (
                "The same tables play several rounds and nobody "
                f"reaches {self.rules.target} in any "
                "of them. If they are one long game, add --carry (house rule `game: "
                "across-rounds`)."
            )
