"""Sort a handful of answers, or thousands, into groups that are the same answer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from rapidfuzz import fuzz, process

from scatterkit.words.abbreviations import may_abbreviate
from scatterkit.words.answer import NEVER, Answer
from scatterkit.words.compare import MISSPELLING, PLURAL, SPELLING, Likeness, compare

Pair = tuple[int, int]  # positions in the list of answers, lower first

_NEAREST = 5  # an unknown word is compared with only so many others
# Among very many answers, something is always fairly close by chance.
_CROWD, _CLOSE_IN_A_CROWD = 40, 80


class UnsurePair(NamedTuple):
    pair: Pair
    same: bool  # what the groups assume
    why: str


def plainly_apart(answers: Sequence[Answer]) -> bool:
    """A quick test that spares most slots any comparing."""
    if len(answers) > _CROWD:
        return False
    for a, b in combinations(answers, 2):
        if a.initial == b.initial:
            close = min(a.closeness, b.closeness)
            if (close < NEVER and fuzz.ratio(a.plain, b.plain) >= close) or may_abbreviate(a, b):
                return False
    tags = [tag for answer in answers for tag in answer.keys + answer.hints]
    return len(set(tags)) == len(tags) or not _tags_meet(answers)


def _tags_meet(answers: Sequence[Answer]) -> bool:
    """Two hints that meet mean nothing, unless they are the same words in another order."""
    tags = [key for answer in answers for key in answer.keys]
    if len(set(tags)) == len(tags):
        tags += [hint for answer in answers for hint in answer.hints if " " in hint]
        tags += {hint for answer in answers for hint in answer.hints if " " not in hint}
    return len(set(tags)) < len(tags)


def related(a: Answer, b: Answer, *, plurals: bool) -> bool:
    return not plainly_apart((a, b)) and compare(a, b, plurals=plurals) is not None


def likenesses(answers: Sequence[Answer], *, plurals: bool) -> dict[Pair, Likeness]:
    """Every pair that is the same or might be."""
    found = {}
    for i, j in _candidates(answers):
        if like := compare(answers[i], answers[j], plurals=plurals):
            found[i, j] = like
    return found


def _candidates(answers: Sequence[Answer]) -> set[Pair]:
    crowded = len(answers) > _CROWD
    holders = defaultdict(list)
    shelves: dict[str, dict[int, str]] = defaultdict(dict)
    for i, answer in enumerate(answers):
        for shelf in _shelves(answer, crowded):
            shelves[shelf][i] = answer.plain
        for tag in answer.keys + tuple(hint for hint in answer.hints if " " in hint):
            holders[tag].append(i)
    pairs = {pair for held in holders.values() if len(held) > 1 for pair in combinations(held, 2)}
    every = () if crowded else combinations(range(len(answers)), 2)
    pairs.update((i, j) for i, j in every if may_abbreviate(answers[i], answers[j]))
    for i, answer in enumerate(answers):
        others = [j for hint in answer.hints for j in holders.get(hint, ())]
        if (close := answer.closeness) < NEVER:
            cutoff = max(close, _CLOSE_IN_A_CROWD) if crowded else close
            for shelf in _shelves(answer, crowded):
                near = process.extract(
                    answer.plain,
                    shelves[shelf],
                    scorer=fuzz.ratio,
                    score_cutoff=cutoff,
                    limit=_NEAREST + 1,
                )
                others += [j for _, _, j in near]
        pairs.update((min(i, j), max(i, j)) for j in others if j != i)
    return pairs


def _shelves(answer: Answer, crowded: bool) -> list[str]:
    """Where to look for misspellings. In a crowd, one end of the answer has to be right."""
    if not crowded:
        return [answer.initial]
    end = 3 if len(answer.plain) > 7 else 2
    shelves = [answer.plain[:end], f"{answer.initial}-{answer.plain[-end:]}"]
    if len(answer.plain) == 7:  # may be a longer word with a letter left out
        shelves += [answer.plain[:3], f"{answer.initial}-{answer.plain[-3:]}"]
    return shelves


def group(
    answers: Sequence[Answer], ruled: Mapping[Pair, bool], *, plurals: bool, english: bool
) -> tuple[list[int], list[UnsurePair]]:
    """A group number for each answer, and the pairs that a judge should look at.

    `ruled` holds the judge's word on pairs. Unless the players write `english`, no misspelling
    is sure. The answers must come in a fixed order, since that breaks ties.
    """
    likes = likenesses(answers, plurals=plurals)
    groups = _Groups(answers, likes, [pair for pair, same in ruled.items() if not same])
    unruled = sorted(
        (pair for pair in likes if pair not in ruled),
        key=lambda pair: (likes[pair] != SPELLING, not likes[pair].same, likes[pair].gap, pair),
    )
    ruled_same = sorted(pair for pair, same in ruled.items() if same)
    for pair in [p for p in unruled if likes[p] == SPELLING] + [
        p for p in ruled_same if p in likes
    ]:
        groups.join(pair, by_ruling=True)
    # Plurals go before rulings on unrelated words, so that Cabs follows Cab to Car.
    for pair in (pair for pair in unruled if likes[pair] == PLURAL):
        groups.join(pair, by_ruling=False)
    for pair in ruled_same:
        groups.join(pair, by_ruling=True)
    guessed = [pair for pair in unruled if likes[pair].same and groups.join(pair, by_ruling=False)]

    # Once lepard is taken for leopard, its faint likeness to lemur is not worth a question.
    explained = {
        i
        for pair in guessed
        for i, j in (pair, pair[::-1])
        if answers[j].known and not answers[i].known and likes[pair].why == MISSPELLING
    }
    apart: dict[frozenset[int], Pair] = {}
    for pair in unruled:
        like, sides = likes[pair], frozenset(groups.number[i] for i in pair)
        faint = like.why == MISSPELLING and not like.same and not explained.isdisjoint(pair)
        if len(sides) == 2 and not faint and not groups.ruled_apart(pair):
            apart.setdefault(sides, pair)
    # A word that could be a misspelling of two others is a clear misspelling of neither.
    torn = {i for pair in apart.values() if likes[pair].same for i in pair if not answers[i].known}
    doubts = [UnsurePair(pair, False, likes[pair].why) for pair in apart.values()]
    for pair in guessed:
        like = likes[pair]
        if not like.sure or torn.intersection(pair) or (like.why == MISSPELLING and not english):
            doubts.append(UnsurePair(pair, True, like.why))
    return groups.number, doubts


class _Groups:
    def __init__(
        self, answers: Sequence[Answer], likes: dict[Pair, Likeness], different: list[Pair]
    ) -> None:
        self.answers, self.likes, self.different = answers, likes, different
        self.number = list(range(len(answers)))
        self.members = [[i] for i in self.number]

    def join(self, pair: Pair, *, by_ruling: bool) -> bool:
        one, other = (self.number[i] for i in pair)
        if one == other or self.ruled_apart(pair):
            return False
        if not by_ruling and self._would_chain(self.members[one], self.members[other]):
            return False
        for i in self.members[other]:
            self.number[i] = one
        self.members[one] += self.members[other]
        return True

    def ruled_apart(self, pair: Pair) -> bool:
        sides = {self.number[i] for i in pair}
        return any({self.number[i], self.number[j]} == sides for i, j in self.different)

    def _would_chain(self, one: list[int], other: list[int]) -> bool:
        """Whether joining would make one answer of two different words, through a third."""
        known = [[i for i in side if self.answers[i].known] for side in (one, other)]
        pairs = product(known[0] or one, known[1] or other)
        likes = [self.likes.get((min(pair), max(pair))) for pair in pairs]
        if all(known) or not any(known):
            return not all(like and like.same for like in likes)
        return not any(likes)
