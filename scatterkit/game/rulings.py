"""The judge's word, and which answers it reaches."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, product
from typing import NamedTuple

from scatterkit.base.translation import phrase
from scatterkit.game.players import name_key
from scatterkit.game.rules import HouseRules, TiedVote
from scatterkit.game.tables import Table, Turn
from scatterkit.words.answer import Answer
from scatterkit.words.compare import always_same, spellings
from scatterkit.words.groups import Pair


class Call(StrEnum):
    """The word in a ruling's `ruling` column."""

    ACCEPT = "accept"
    REJECT = "reject"
    VOTE = "vote"
    SAME = "same"
    DIFFERENT = "different"
    PADDING = "padding"  # the answer is the other with describing words added
    NAME = "name"
    NOT_NAME = "not-name"
    READS = "reads"  # what a photographed line really says
    RIGHT = "right"  # what looked like a slip is as it should be


ACCEPTANCE = (Call.ACCEPT, Call.REJECT, Call.VOTE)
SAMENESS = (Call.SAME, Call.DIFFERENT, Call.PADDING)
NAMING = (Call.NAME, Call.NOT_NAME)
OF_ANSWERS = (*ACCEPTANCE, *SAMENESS, *NAMING)
_PAIRS = (ACCEPTANCE[:2], SAMENESS[:2], NAMING)
OPPOSITE = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}
EVERY_ANSWER = "*"


class Spot(NamedTuple):
    """Where an answer stands."""

    round: str
    table: str
    card: str
    slot: int
    player: str


@dataclass(frozen=True, eq=False)
class Ruling:
    answer: str
    call: Call
    other: str = ""
    where: Spot = Spot("", "", "", 0, "")  # noqa: RUF009  (an empty part means every one)
    votes: tuple[int, int] = (0, 0)  # for, against
    note: str = ""
    by_table: bool = False  # a table's own decision, which any of the judge's outranks
    place: str = ""
    file: str = ""
    mark: str = ""  # such as "struck through", if its row may have been meant as deleted
    rounds: frozenset[str] = frozenset()  # kept with one input, it holds for that input's rounds

    @property
    def sweeping(self) -> bool:
        """Whether it is about all of a player's answers."""
        return self.answer == EVERY_ANSWER and bool(self.where.player) and self.call not in SAMENESS

    @property
    def gist(self) -> str:
        """The same for one ruling in any copy of its file."""
        said = (
            name_key(self.answer),
            name_key(self.other),
            str(self.call),
            self.votes,
            self.by_table,
        )
        return hashlib.sha256(ascii([*said, *self.where]).encode()).hexdigest()[:12]

    def supersedes(self, other: "Ruling") -> bool:
        """Whether it is the same people's later word on just the same thing."""
        subjects = [{name_key(r.answer), name_key(r.other)} for r in (self, other)]
        kinds = (ACCEPTANCE, SAMENESS, NAMING)
        alike = subjects[0] == subjects[1] and any({self.call, other.call} <= {*k} for k in kinds)
        return alike and (self.where, self.by_table) == (other.where, other.by_table)

    def covers(self, spot: Spot) -> bool:
        round_, table, card, slot, player = self.where
        return (
            (not self.rounds or spot.round in self.rounds)
            and (not round_ or round_.casefold() == spot.round.casefold())
            and (not table or table.casefold() == spot.table.casefold())
            and (not card or card == spot.card)
            and (not slot or slot == spot.slot)
            and (not player or name_key(player) == name_key(spot.player))
        )

    def renamed(self, name: Callable[[str], str]) -> "Ruling":
        player = self.where.player
        return replace(self, where=self.where._replace(player=name(player))) if player else self

    def acceptance(self, rules: HouseRules) -> tuple[bool, str]:
        """Whether this ruling or vote accepts its answer, and on whose word."""
        ayes, noes = self.votes
        accepts = self.call == Call.ACCEPT
        if self.call != Call.VOTE and self.by_table:
            how = phrase("accepted by the table") if accepts else phrase("Rejected by the table")
        elif self.call != Call.VOTE:
            how = phrase("accepted by the judge") if accepts else phrase("Rejected by the judge")
        elif accepts := ayes > noes or (ayes == noes and rules.tied_vote == TiedVote.ACCEPT):
            how = phrase(
                "accepted by a vote of {ayes} for and {noes} against", ayes=ayes, noes=noes
            )
        else:
            how = phrase(
                "Rejected by a vote of {ayes} for and {noes} against", ayes=ayes, noes=noes
            )
        return accepts, phrase("{what}: {why}", what=how, why=self.note) if self.note else how


class Rulings:
    def __init__(
        self, rulings: Iterable[Ruling], parse: Callable[[str], Answer], plurals: bool
    ) -> None:
        self.parse, self.plurals = parse, plurals
        # Weakest first: by how specific each is, and then in the order given.
        self.all = sorted((r for r in rulings if r.call in OF_ANSWERS), key=_specificity)
        self._rank = {ruling: rank for rank, ruling in enumerate(self.all)}
        self._by_key: dict[str, list[Ruling]] = defaultdict(list)
        self._found: dict[Answer, list[Ruling]] = {}
        self._sweeping = [ruling for ruling in self.all if ruling.sweeping]
        for ruling in self.all:
            for text in (ruling.answer, ruling.other):
                for key in parse(text).keys or [text.casefold()]:
                    self._by_key[key].append(ruling)

    def finding(self, answer: Answer) -> list[Ruling]:
        """The rulings that name this answer, wherever they apply, weakest first."""
        if answer not in self._found:
            keys = answer.keys or [answer.text.casefold()]
            near = {ruling for key in keys for ruling in self._by_key.get(key, ())}
            found = [ruling for ruling in {*near, *self._sweeping} if self._sides(ruling, answer)]
            self._found[answer] = sorted(found, key=self._rank.__getitem__)
        return self._found[answer]

    def bearing_on(self, texts: Iterable[str]) -> list[object]:
        """What the rulings on any of these answers say, weakest first."""
        found = {ruling for text in texts for ruling in self.finding(self.parse(text))}
        return [
            (r.answer, r.call, r.other, r.where, r.votes, r.note, r.by_table, r.rounds)
            for r in sorted(found, key=self._rank.__getitem__)
        ]

    def on(self, answer: Answer, spot: Spot, kinds: Sequence[Call]) -> Ruling | None:
        for ruling in reversed(self.finding(answer)):
            if ruling.call in kinds and ruling.covers(spot):
                return ruling
        return None

    def by_table(self, answer: Answer, spot: Spot) -> list[Ruling]:
        return [r for r in self.finding(answer) if r.by_table and r.covers(spot)]

    def accepting(self, answer: Answer, spot: Spot, rules: HouseRules) -> list[Ruling]:
        """All that accept it there, unless the strongest word on it is to reject it."""
        found = [r for r in self.finding(answer) if r.call in ACCEPTANCE and r.covers(spot)]
        accepting = [ruling for ruling in found if ruling.acceptance(rules)[0]]
        return accepting if accepting[-1:] == found[-1:] else []

    def pair_off(self, answer: Answer) -> bool:
        """Whether any ruling says what this answer is, or is not, the same as."""
        return any(ruling.call in SAMENESS for ruling in self.finding(answer))

    def distinction(self, answer: Answer, spot: Spot) -> tuple[object, ...]:
        """Equal for answers of one wording that no ruling could treat differently."""
        pairs = [ruling for ruling in self.finding(answer) if ruling.call in SAMENESS]
        singled_out = any(
            ruling.answer == ruling.other
            or ((ruling.where.player or ruling.where.slot) and ruling.covers(spot))
            for ruling in pairs
        )
        return (answer.text, *spot) if singled_out else (answer.text,) if pairs else ()

    def between(self, answers: Sequence[Answer], spots: Sequence[Spot]) -> dict[Pair, Ruling]:
        """The ruling on each pair of these answers that has one, with its `answer` first."""
        sides: dict[Ruling, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for i, answer in enumerate(answers):
            for ruling in self.finding(answer):
                for side in self._sides(ruling, answer) if ruling.call in SAMENESS else ():
                    sides[ruling][side].append(i)
        ruled: dict[Pair, Ruling] = {}
        for ruling in sorted(sides, key=self._rank.__getitem__):
            for i, j in product(sides[ruling]["answer"], sides[ruling]["other"]):
                if i != j and (ruling.covers(spots[i]) or ruling.covers(spots[j])):
                    ruled.pop((j, i), None)
                    ruled[i, j] = ruling
        return ruled

    def _sides(self, ruling: Ruling, answer: Answer) -> list[str]:
        if ruling.sweeping:
            return [] if answer.blank or answer.placeholder else ["answer"]
        named = self.parse(ruling.answer)
        if ruling.call not in SAMENESS:
            return ["answer"] if always_same(named, answer, plurals=self.plurals) else []
        # "Colour" against "color" names two answers that are always the same: the closer one wins.
        gaps = {"answer": _gap(named, answer), "other": _gap(self.parse(ruling.other), answer)}
        return [side for side, gap in gaps.items() if gap == min(*gaps.values(), 3)]

    def unused(self, tables: Iterable[Table]) -> list[Ruling]:
        """Those that find no answer."""
        if not self.all:
            return []
        placed: set[Ruling] = set()
        seen: set[tuple[Ruling, str]] = set()
        every = (answers_in(turn, table.name) for table in tables for turn in table.turns)
        for spot, text in chain.from_iterable(every):
            answer = self.parse(text)
            for ruling in self.finding(answer):
                seen.update((ruling, side) for side in self._sides(ruling, answer))
                if ruling.covers(spot):
                    placed.add(ruling)
        return [
            ruling
            for ruling in self.all
            if ruling not in placed
            or (ruling.call in SAMENESS and not {(ruling, "answer"), (ruling, "other")} <= seen)
        ]


def _specificity(ruling: Ruling) -> list[bool]:
    where = ruling.where
    parts = where.slot, where.player, where.card, where.table, where.round
    return [not ruling.by_table, *map(bool, parts)]


def _gap(named: Answer, answer: Answer) -> int:
    tests = (
        named.text == answer.text,
        named.text.casefold() == answer.text.casefold(),
        named.plain == answer.plain,
        not spellings(named).isdisjoint(spellings(answer)),
        True,
    )
    return tests.index(True)


def answers_in(turn: Turn, table: str) -> Iterator[tuple[Spot, str]]:
    for player, lines in turn.lists.items():
        for slot, line in enumerate(lines, 1):
            if line.text:
                yield Spot(turn.round, table, turn.card.category, slot, player), line.text
