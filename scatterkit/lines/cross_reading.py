"""Reading a slot's lines together. Two scrawls that could be one word very probably are.

The limits are in nats, and are tuned with benchmarks/handwriting.py.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz import fuzz

from scatterkit.lines.evidence import Candidate, Evidence
from scatterkit.words.answer import VOTED_OUT, Answer
from scatterkit.words.compare import MISSPELLING, always_same, compare
from scatterkit.words.language import Language

SAME = 8.0  # two lines are one answer if reading them alike costs less than this
SURELY_SAME, SURELY_APART = 4.0, 13.0  # between these, a person should look
TYPED = 8.0  # the bonus of an opponent's typed text, which is surely a real answer
_ALIKE = 45  # percent; best readings that are less alike are never compared
_SHARED = 4  # how many of each line's candidates are tried on the other


class Settled(NamedTuple):
    text: str
    why: str = ""
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Group:
    members: tuple[int, ...]
    shared: Sequence[Candidate]  # scored over all the members, best first
    typed: bool = False


@lru_cache(maxsize=20_000)
def read_together(lines: tuple[Evidence | str, ...], language: Language) -> list[Settled]:
    """What each line says. A typed one stays as it is. The order of the lines makes no
    difference.
    """
    groups = [group for at, line in enumerate(lines) if (group := _alone(at, line, language))]
    groups.sort(key=lambda group: group.shared[0])
    own = {group.members[0]: group.shared[0] for group in groups}
    doubts: dict[int, list[str]] = defaultdict(list)

    @cache
    def bonus(at: int, letters: str) -> float:
        line = lines[at]
        return TYPED if isinstance(line, str) else _bonus(line, letters)

    @cache
    def fit(line: Evidence, letters: str) -> float:
        return line.fit(letters)

    def score(at: int, letters: str, offered_by: int) -> float:
        line = lines[at]
        if isinstance(line, str):
            return 0 if letters == own[at].letters else -math.inf
        known = {candidate.letters: candidate.score for candidate in line.candidates}
        return known.get(letters) or fit(line, letters) + bonus(offered_by, letters)

    def together(one: _Group, other: _Group) -> tuple[float, _Group] | None:
        if (one.typed and other.typed) or not _worth_trying(one, other, language):
            return None
        members, shared = one.members + other.members, {}
        for group in (one, other):
            for wanted in group.shared[:_SHARED]:
                total = sum(score(at, wanted.letters, group.members[0]) for at in members)
                shared[wanted.letters] = wanted._replace(score=total)
        best = sorted(shared.values(), key=lambda candidate: (-candidate.score, candidate))
        cost = one.shared[0].score + other.shared[0].score - best[0].score
        return cost, _Group(members, best, one.typed or other.typed)

    def doubt(group: _Group, text: Candidate) -> None:
        for at in group.members:
            if own[at].letters != text.letters:
                doubts[at].append(text.text)

    while True:
        pairs = [(*found, pair) for pair in combinations(groups, 2) if (found := together(*pair))]
        if not pairs or (cheapest := min(pairs, key=itemgetter(0)))[0] > SAME:
            break
        cost, joined, pair = cheapest
        if cost > SURELY_SAME or all(_is_plainly(lines[at]) for at in joined.members):
            doubt(joined, joined.shared[0])
        groups = [group for group in groups if group is not pair[0] and group is not pair[1]] + [
            joined
        ]
    for cost, joined, pair in pairs:
        for group in pair if cost < SURELY_APART else ():
            if group.shared[0].letters != joined.shared[0].letters:
                for at in group.members:
                    doubts[at].append(joined.shared[0].text)
    # Each keeps its own accents and spaces.
    texts = {
        at: (own[at] if own[at].letters == group.shared[0].letters else group.shared[0]).text
        for group in groups
        for at in group.members
    }
    _doubt_near_misses(lines, texts, doubts, language)
    return [_settled(line, texts.get(at, ""), doubts[at]) for at, line in enumerate(lines)]


def _alone(at: int, line: Evidence | str, language: Language) -> _Group | None:
    if isinstance(line, Evidence):
        return _Group((at,), line.candidates) if line.candidates else None
    answer = Answer(line, language)
    typed = Candidate(answer.article + answer.plain, 0, answer.text)
    return _Group((at,), [typed], typed=True) if answer.words else None


def _bonus(line: Evidence, letters: str) -> float:
    """What the word lists added to a candidate, which holds on any other line too."""
    known = (one.score - line.fit(letters) for one in line.candidates if one.letters == letters)
    return max(0, next(known, 0))


def _is_plainly(line: Evidence | str) -> bool:
    return isinstance(line, str) or line.confidence > 0.95


def _worth_trying(one: _Group, other: _Group, language: Language) -> bool:
    first, second = one.shared[0], other.shared[0]
    if first.letters != second.letters and always_same(
        *(Answer(c.text, language) for c in (first, second))
    ):
        return False  # a plural is a duplicate as it stands
    return any(
        fuzz.ratio(a.letters, b.letters) >= _ALIKE for a in one.shared[:2] for b in other.shared[:2]
    )


def _doubt_near_misses(
    lines: Sequence[Evidence | str],
    texts: Mapping[int, str],
    doubts: dict[int, list[str]],
    language: Language,
) -> None:
    """What the referee would take for a misspelling is first a question of reading."""
    answers = {at: Answer(text, language) for at, text in texts.items()}
    for pair in combinations(answers, 2):
        like = compare(answers[pair[0]], answers[pair[1]])
        unchecked = [
            (line.confidence, texts[at], at)
            for at in pair
            if isinstance(line := lines[at], Evidence)
        ]
        if (
            like
            and like.why == MISSPELLING
            and not like.sure
            and unchecked
            and not any(doubts[at] for at in pair)
        ):
            at = min(unchecked)[2]
            doubts[at].append(texts[sum(pair) - at])


def _settled(line: Evidence | str, text: str, rivals: list[str]) -> Settled:
    if isinstance(line, str):
        return Settled(line)
    tick = "*" if line.ticked and text else ""
    others = [*rivals, *(one.text for one in line.candidates[:1] if rivals), *line.others]
    why = line.doubt or ("it may or may not be the same as an opponent's" if rivals else "")
    others = [one if one.endswith("*") or not one or one == text else one + tick for one in others]
    said = (VOTED_OUT if line.voted_out else "") + text + tick
    kept = [
        one for one in dict.fromkeys(others) if one != said and (one != text or one in line.others)
    ]
    return Settled(said, why, tuple(kept[:3]) if why else ())
