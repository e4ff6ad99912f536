"""Which of some answers to one card are one answer, by the words and by the judge."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from scatterkit.base.translation import phrase
from scatterkit.game.rulings import SAMENESS, Call, Ruling, Rulings, Spot
from scatterkit.game.tables import Position, Turn
from scatterkit.game.verdicts import Doubt, QuestionKind
from scatterkit.words.answer import Answer
from scatterkit.words.compare import PADDED
from scatterkit.words.groups import group, plainly_apart, related


class Sorted(NamedTuple):
    groups: list[list[Position]]
    guesses: list[tuple[Doubt, list[Position]]]  # each with the lines that it touches
    padded: dict[Position, str]  # lines that were ruled to be padding, and of which answer


class Sameness:
    """One card's answers at one table."""

    def __init__(self, turn: Turn, table: str, rulings: Rulings) -> None:
        self.turn, self.table, self.rulings = turn, table, rulings
        self.answers = {
            player: [rulings.parse(line.text) for line in lines]
            for player, lines in turn.lists.items()
        }
        self.ruled: dict[Position, str] = {}  # what a ruling on sameness said of a line

    def answer(self, at: Position) -> Answer:
        return self.answers[at[0]][at[1]]

    def spot(self, at: Position) -> Spot:
        return Spot(self.turn.round, self.table, self.turn.card.category, at[1] + 1, at[0])

    def all_apart(self, answers: list[Answer]) -> bool:
        rulings = self.rulings
        return plainly_apart(answers) and not (rulings.all and any(map(rulings.pair_off, answers)))

    def might_match(self, one: Answer, other: Answer) -> bool:
        ruled = self.rulings.pair_off(one) and self.rulings.pair_off(other)
        return ruled or related(one, other, plurals=self.rulings.plurals)

    def sort_out(self, positions: list[Position]) -> Sorted:
        bundles, rulings = self._bundles(positions), self.rulings
        answers = [self.answer(bundle[0]) for bundle in bundles]
        if self.all_apart(answers):
            return Sorted(bundles, [], {})
        ruled = rulings.between(answers, [self.spot(b[0]) for b in bundles]) if rulings.all else {}
        padded: dict[Position, str] = {}
        for (i, j), ruling in ruled.items():
            if ruling.call == Call.PADDING:
                padded |= dict.fromkeys(bundles[i], answers[j].text)
            else:
                self.ruled |= dict.fromkeys(bundles[i], _as_ruled(ruling, answers[i], answers[j]))
                self.ruled |= dict.fromkeys(bundles[j], _as_ruled(ruling, answers[j], answers[i]))
        alike = {(min(pair), max(pair)): ruling.call == Call.SAME for pair, ruling in ruled.items()}
        numbers, guesses = group(answers, alike, plurals=rulings.plurals, english=self._english)
        groups: dict[int, list[Position]] = defaultdict(list)
        for number, bundle in zip(numbers, bundles, strict=True):
            groups[number] += bundle
        doubts = []
        for (i, j), same, why in guesses:
            if why == PADDED.why and len(answers[i].words) < len(answers[j].words):
                i, j = j, i  # a ruling of padding names the longer first
            texts, assumed = (answers[i].text, answers[j].text), SAMENESS[not same]
            spots = [self.spot(at) for at in bundles[i] + bundles[j]]
            touched = [at for number in {numbers[i], numbers[j]} for at in groups[number]]
            doubts.append((Doubt(QuestionKind.MATCH, texts, assumed, why, spots), touched))
        return Sorted([sorted(found) for found in groups.values()], doubts, padded)

    def _bundles(self, positions: list[Position]) -> list[list[Position]]:
        """Lines with one wording are judged once, unless a ruling could tell them apart."""
        alike: dict[tuple[object, ...], list[Position]] = defaultdict(list)
        for at in sorted(positions):
            answer = self.answer(at)
            apart = self.rulings.distinction(answer, self.spot(at)) if self.rulings.all else ()
            alike[answer.plain, answer.article, answer.note, answer.orders, apart].append(at)
        return [alike[key] for key in sorted(alike)]

    @cached_property
    def _english(self) -> bool:
        """Where many answers are unknown words, a near miss of an English one proves little."""
        known = [a.known for answers in self.answers.values() for a in answers if a.words]
        return len(known) < 6 or sum(known) * 5 >= len(known) * 3


def _as_ruled(ruling: Ruling, own: Answer, other: Answer) -> str:
    if ruling.call == Call.SAME:
        return phrase(
            '"{answer}" was ruled the same as "{other}"', answer=own.text, other=other.text
        )
    return phrase('ruled different from "{answer}"', answer=other.text)
