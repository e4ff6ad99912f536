"""How like its card each answer is, going by the clue, the samples and the other players.

A likeness is in standard deviations above that of words at large. The limits are tuned with
benchmarks/fit.py.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from statistics import median
from typing import NamedTuple

import numpy as np

from scatterkit.fit.meanings import Meanings, Vectors
from scatterkit.game.cards import Card
from scatterkit.game.questions import Likeness
from scatterkit.game.tables import Table, Turn
from scatterkit.words import lexicon
from scatterkit.words.answer import Answer
from scatterkit.words.language import Language
from scatterkit.words.spelling import Kind, misspelling, spelt

# An answer is asked about below this share of its card's usual likeness. It must be well below
# the usual too, since a loose clue's good answers are themselves not much like it.
SHARE, GAP = 0.29, 2.3
_BLAND = 4  # what it costs a word to be like many others, as "thing" is
# A sheet is doubted below this share of the usual likeness, if the gap is beyond chance too.
SHEET_SHARE, SHEET_GAP, FEWEST = 0.62, 3.6, 6
_USUAL = 2.0  # where too few others have answered to tell

Sheet = tuple[str, str]  # a round and a player
Written = tuple[Sheet, int, str]  # with the slot, and the text as typed


class _Ranked(NamedTuple):
    likeness: dict[str, float]  # by text
    unlikely: dict[Sheet, list[int]]
    sheets: dict[Sheet, tuple[int, float, float]]  # how many answers, their likeness, the usual


class Fit:
    def __init__(self, meanings: Meanings) -> None:
        self.meanings, self._parse = meanings, cache(partial(Answer, language=Language()))
        at_large = meanings.of(_words_at_large())
        self._centre = at_large.mean(axis=0)
        self._at_large = self._centred(at_large)
        self._usual_blandness = self._blandness(self._at_large, 1).mean()
        # A line that is saved at the desk changes one card, and the others need no more work.
        self._ranked: Callable[..., _Ranked] = lru_cache(maxsize=256)(self._rank)
        self._written = lru_cache(maxsize=4096)(self._written_on)

    def checked(self, tables: Sequence[Table]) -> tuple[list[Table], Likeness]:
        """The tables with their unlikely answers and doubtful sheets marked."""
        written: dict[Card, list[tuple[Written, ...]]] = defaultdict(list)
        for turn in (turn for table in tables for turn in table.turns if turn.card.clue):
            written[turn.card].append(self._written(turn))
        ranked = {c: self._ranked(c, c.answers, tuple(found)) for c, found in written.items()}
        doubted = _doubted([found.sheets for found in ranked.values()])

        def marked(turn: Turn) -> Turn:
            slots = ranked[turn.card].unlikely if turn.card in ranked else {}
            unlikely = frozenset(
                (p, at) for p in turn.lists for at in slots.get((turn.round, p), ())
            )
            sheets = frozenset(player for player in turn.lists if (turn.round, player) in doubted)
            return replace(turn, unlikely=unlikely, doubted=sheets)

        likeness = {card.category: found.likeness for card, found in ranked.items()}
        return [replace(t, turns=tuple(map(marked, t.turns))) for t in tables], likeness

    def _written_on(self, turn: Turn) -> tuple[Written, ...]:
        """Only the answers that could score."""
        letters = [self._parse(letter).plain or letter.lower() for letter in turn.card.letters]
        return tuple(
            ((turn.round, player), slot, answer.text)
            for player, lines in turn.lists.items()
            for slot, answer in enumerate(self._parse(line.text) for line in lines)
            if answer.initial == letters[slot]
            and not answer.placeholder
            and spelt(answer) != Kind.MASH
        )

    def _meant(self, text: str) -> str:
        answer = self._parse(text)
        wrong = misspelling(answer)
        return wrong.meant if wrong else " ".join(answer.orders[-1]) or text

    def _centred(self, vectors: Vectors) -> Vectors:
        vectors = vectors - self._centre
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)

    def _blandness(self, vectors: Vectors, skip: int) -> Vectors:
        """Each one's likeness to its nearest five words at large, after the `skip` nearest."""
        nearest = np.sort(vectors @ self._at_large.T)[:, ::-1]
        return np.asarray(nearest[:, skip : skip + 5].mean(axis=1), np.float32)

    def _rank(
        self, card: Card, samples: Sequence[str], turns: Sequence[Sequence[Written]]
    ) -> _Ranked:
        written = sorted(one for turn in turns for one in turn)
        if not written:
            return _Ranked({}, {}, {})
        known = {*map(self._meant, samples)}
        own: dict[Sheet, set[str]] = defaultdict(set)
        for sheet, _, text in written:
            own[sheet].add(self._meant(text))
        authors = Counter(text for texts in own.values() for text in texts)
        rows = {text: row for row, text in enumerate(sorted({*authors, *known}))}
        clue, *vectors = self._centred(self.meanings.of([card.clue, *rows]))
        everybody = np.sum(vectors, axis=0)
        bland = _BLAND * (self._blandness(np.array(vectors), 0) - self._usual_blandness)

        likeness: dict[Sheet, dict[str, float]] = {}
        for sheet, texts in own.items():
            # Without the player's own, or a bluffer's lines would vouch for each other.
            alone = [vectors[rows[t]] for t in sorted(texts - known) if authors[t] == 1]
            others = len(rows) - len(alone)
            towards = everybody - np.sum(alone, axis=0) + (2 + 0.06 * others) * clue
            chance = self._at_large @ towards
            mean, spread = chance.mean(), chance.std()
            likeness[sheet] = {
                text: float((vectors[rows[text]] @ towards - mean) / spread - bland[rows[text]])
                for text in texts
            }

        ranked = _Ranked({}, defaultdict(list), {})
        usual = _usual(likeness)
        for sheet, slot, text in written:
            meant = self._meant(text)
            alike = ranked.likeness[text] = likeness[sheet][meant]
            vouched = meant in known or authors[meant] > 1
            if alike < min(SHARE * usual[sheet], usual[sheet] - GAP) and not vouched:
                ranked.unlikely[sheet].append(slot)
        for sheet, found in likeness.items():
            ranked.sheets[sheet] = (
                len(found),
                sum(sorted(found.values())),
                len(found) * usual[sheet],
            )
        return ranked


def _usual(likeness: Mapping[Sheet, Mapping[str, float]]) -> dict[Sheet, float]:
    """For each sheet, the middle likeness of everybody else's answers."""
    if len(likeness) > 12:  # one sheet more or less moves it very little
        return dict.fromkeys(likeness, median(v for one in likeness.values() for v in one.values()))
    return {
        sheet: median(
            [_USUAL, *(v for s, one in likeness.items() if s != sheet for v in one.values())]
        )
        for sheet in likeness
    }


def _doubted(cards: Sequence[Mapping[Sheet, tuple[int, float, float]]]) -> set[Sheet]:
    sums: dict[Sheet, list[tuple[int, float, float]]] = defaultdict(list)
    for sheets in cards:
        for sheet, found in sheets.items():
            sums[sheet].append(found)
    doubted = set()
    for sheet, parts in sums.items():
        answers, likeness, usual = map(sum, zip(*parts, strict=True))
        short = likeness < SHEET_SHARE * usual and usual - likeness > SHEET_GAP * answers**0.5
        if short and answers >= FEWEST:
            doubted.add(sheet)
    return doubted


def _words_at_large() -> list[str]:
    """Everyday nouns and some names, from all through the alphabet."""
    listed = lexicon.table("words").items()
    everyday = (word for word, entry in listed if entry[0] in "123" and lexicon.NOUN in entry)
    nouns = [word for word in everyday if re.fullmatch("[a-z]{4,}", word)]
    names = sorted(lexicon.written("given"))
    return nouns[:: len(nouns) // 260] + names[:: len(names) // 30]
