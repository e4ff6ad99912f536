"""From the chances of characters to likely answers, by the key letter and the word lists.

Scores are in nats, and are tuned with benchmarks/handwriting.py.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from scatterkit.lines.evidence import FLOOR, GAP, Candidate
from scatterkit.scan.recogniser import Frames, Recognised
from scatterkit.scan.wording import as_written, words_of
from scatterkit.words.language import Language
from scatterkit.words.vocabulary import Vocabulary, vocabulary_of

# For joined-up writing and for capitals, which are seen far better: the bonus for an everyday word
# (a compulsory list would ruin names), and how many listed words are tried.
_LISTED, _NEIGHBOURS = (9.0, 6.0), (120, 30)
_CLEAR = (-0.06, -0.1)  # a spelling that fits this well is what was written
_LEGIBLE, _STRETCH = -0.7, (8.0, 4.5)  # and one that fits this well does not yield so much unasked
_SAMPLE = 3.0  # what a card's sample answer has over an everyday word
_EACH_LETTER = (1.7, 0.0)  # and for each over five, as the model drops those that are scrawled
LEFT_OUT = 4.0  # the cost of supposing that the printed first letter was not written again
_MARKS = frozenset("oizvx012")  # what a score or a tick looks like
_BEAM, _KEPT = 10, 8


class Decoded(NamedTuple):
    fitting: list[Candidate]  # those that begin with the key letter, best first
    free: Candidate  # the best, whatever it begins with
    stretched: bool  # the best rests on the lists, against fairly legible ink


def letters_in(text: str, language: Language) -> str:
    return "".join(filter(str.isalnum, language.fold(text)))


def likely_answers(
    recognised: Recognised, letter: str, language: Language, samples: tuple[str, ...] = ()
) -> Decoded | None:
    """None if there are no letters to be seen. With no key letter, any beginning fits."""
    if not recognised.letters:
        return None
    lists = _Lists(language, samples, recognised.capitals)
    tried = sorted({*_guesses(recognised, letter, lists)})
    fits = dict(zip(tried, fits_of(recognised.frames, tried), strict=True))
    nearest = sorted((g for g in fits if g.startswith(letter)), key=fits.__getitem__)[-_KEPT:]
    faithful = _add_shorthand(fits, recognised, letter, lists.vocabulary)
    least = max(fits.values()) - 24
    words = {g: words_of(recognised, g, language) for g in fits if fits[g] > least or g in nearest}
    bonuses = {guess: lists.bonus(words[guess]) for guess in words}
    # Against clear writing, only the ink may speak for another spelling.
    if fits[recognised.spelling] > _CLEAR[recognised.capitals]:
        most = bonuses[recognised.spelling]
        bonuses |= {guess: min(bonuses[guess], most) for guess in words if guess not in faithful}
    scores = {guess: round(fits[guess] + bonuses[guess], 2) for guess in words}
    ranked = [
        Candidate(guess, scores[guess], as_written(recognised, words[guess]))
        for guess in sorted(words, key=lambda guess: (-scores[guess], guess))
    ]
    articles = tuple(article.replace(" ", "").rstrip("'") + letter for article in language.articles)
    fitting = [
        c
        for c in ranked
        if c.letters.startswith(letter) or (c.letters.startswith(articles) and not c.text.isalnum())
    ]
    fitting, seen = fitting[:_KEPT] or ranked[:_KEPT], fits[recognised.spelling]
    stretched = seen > _LEGIBLE and seen - fits[fitting[0].letters] > _STRETCH[recognised.capitals]
    return Decoded(fitting, ranked[0], stretched)


class _Lists:
    """What speaks for an answer, apart from the ink."""

    def __init__(self, language: Language, samples: tuple[str, ...], capitals: bool) -> None:
        self.vocabulary, self.capitals = vocabulary_of(language.code), capitals
        self.samples = _parts_of(samples, language)

    def bonus(self, words: Sequence[str]) -> float:
        letters = "".join(words)
        apart = sum(len(word) * self._of_word(word) for word in words) / len(letters)
        return max(self._of_word(letters), apart)

    def _of_word(self, word: str) -> float:
        full = _LISTED[self.capitals] + _EACH_LETTER[self.capitals] * (min(len(word), 10) - 5)
        return full + _SAMPLE if word in self.samples else full * self.vocabulary.commonness(word)

    def near(self, word: str, most: int) -> list[str]:
        listed = self.vocabulary.beginning_with(word[0])
        found = process.extract(
            word, listed, scorer=Indel.normalized_similarity, limit=most, score_cutoff=0.5
        )
        return [one for one, _, _ in found] + sorted(s for s in self.samples if s[0] == word[0])


@lru_cache(maxsize=256)
def _parts_of(samples: tuple[str, ...], language: Language) -> frozenset[str]:
    """Each sample's letters, and those of its longer words."""
    words = [word for sample in samples for word in sample.split() if len(word) > 3]
    return frozenset(filter(None, (letters_in(text, language) for text in (*samples, *words))))


def _guesses(recognised: Recognised, letter: str, lists: _Lists) -> Iterator[str]:
    """Spellings near what was seen, and listed words near those."""
    beam = [recognised.spelling, *filter(None, _beam(recognised.frames))]
    most = _NEIGHBOURS[recognised.capitals]
    yield from beam
    for guess in beam[:4] if letter else ():
        yield from (letter + guess, letter + guess[1:])
    for start in {letter or beam[0][0], beam[0][0]}:
        yield from lists.near(start + beam[0][1:], most if start == letter else most // 4)
    cuts = [at for at, seen in enumerate(recognised.letters) if at and seen.space > 0.5]
    words = [
        recognised.spelling[start:end]
        for start, end in pairwise([0, *cuts, len(recognised.letters)])
    ]
    for at, word in enumerate(words) if 1 < len(words) < 6 else ():  # settled one after another
        starts = sorted({word[0], letter or word[0]})
        near = [word, *(w for s in starts for w in lists.near(s + word[1:], most // 3))]
        whole = ["".join([*words[:at], one, *words[at + 1 :]]) for one in near]
        yield from whole
        bonuses = [lists.bonus([one]) / 2 for one in near]
        words[at] = near[np.add(fits_of(recognised.frames, whole), bonuses).argmax()]


def _add_shorthand(
    fits: dict[str, float], recognised: Recognised, letter: str, vocabulary: Vocabulary
) -> set[str]:
    """Let a score stand close after the answer, or the printed letter be its first. Returns the
    spellings that take the writing as it was seen.
    """
    last, faithful = recognised.letters[-1], {recognised.spelling}
    for guess in list(fits) if last.space > 0.5 and last.symbol in _MARKS else ():
        if guess[1:] and guess.endswith(last.symbol):
            fits[guess[:-1]] = max(fits[guess] - 1, fits.get(guess[:-1], -math.inf))
            faithful.add(recognised.spelling[:-1])
    for guess in list(fits) if letter else ():
        if vocabulary.commonness(whole := letter + guess) > 0.6:
            fits[whole] = max(fits[guess] - LEFT_OUT, fits.get(whole, -math.inf))
    if recognised.spelling.startswith(letter):
        return faithful
    return faithful | {letter + spelling for spelling in faithful}


def _beam(frames: Frames) -> list[str]:
    """The likeliest spellings, best first."""
    paths = {("", GAP): 1.0}  # by the spelling so far and the last symbol
    for frame in frames:
        following: dict[tuple[str, str], float] = defaultdict(float)
        for symbol, chance in frame.items():
            for (spelling, last), so_far in paths.items() if chance > 2e-3 else ():
                following[spelling + symbol * (symbol != last), symbol] += so_far * chance
        paths = dict(sorted(following.items(), key=itemgetter(1), reverse=True)[: 2 * _BEAM])
    return list(dict.fromkeys(spelling for spelling, _ in paths))[:_BEAM]


def fits_of(frames: Frames, spellings: Sequence[str]) -> list[float]:
    """As `Evidence.fit`, for many spellings at once."""
    numbers = {symbol: at for at, symbol in enumerate(dict.fromkeys([GAP, *"".join(spellings)]))}
    table = np.array([[frame.get(symbol, FLOOR) for symbol in numbers] for frame in frames])
    states = np.zeros((len(spellings), 2 * max(map(len, spellings)) + 3), int)
    for row, spelling in zip(states, spellings, strict=True):
        row[3 : 2 * len(spelling) + 2 : 2] = [numbers[letter] for letter in spelling]
    skips, chances = states[:, 2:] != states[:, :-2], np.zeros(states.shape)
    chances[:, 2] = 1
    for seen in table[:, states[:, 2:]]:
        chances[:, 2:] = (chances[:, 2:] + chances[:, 1:-1] + chances[:, :-2] * skips) * seen
    ends = np.array([2 * len(spelling) + 2 for spelling in spellings])
    rows = np.arange(len(spellings))
    return list(map(float, np.log(chances[rows, ends] + chances[rows, ends - 1] + 1e-300)))
