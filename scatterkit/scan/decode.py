"""From the chances of characters to likely answers, by the key letter and the word lists.

Scores are in nats, and are tuned with benchmarks/handwriting.py.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from scatterkit.lines.evidence import FLOOR, GAP, Candidate
from scatterkit.scan.recogniser import SPACE, Frames, Sight
from scatterkit.words.language import Language
from scatterkit.words.text import LINKS
from scatterkit.words.vocabulary import Vocabulary, vocabulary_of

# For joined-up writing and for capitals, which are seen far better: the bonus for an everyday word
# (a compulsory list would ruin names), and how many listed words are tried.
_LISTED, _NEIGHBOURS = (12.0, 6.0), (120, 30)
LEFT_OUT = 4.0  # the cost of supposing that the printed first letter was not written again
_BEAM, _KEPT = 10, 8


class Decoded(NamedTuple):
    fitting: list[Candidate]  # those that begin with the key letter, best first
    free: Candidate  # the best, whatever it begins with


def spaceless(frames: Frames) -> Frames:
    """Spacing never makes two answers differ, and gaps between capitals look just like spaces."""
    return [
        {symbol: chance for symbol, chance in frame.items() if symbol != SPACE}
        | {GAP: float(f"{frame.get(GAP, 0) + frame.get(SPACE, 0) + FLOOR:.2g}")}
        for frame in frames
    ]


def likely_answers(sight: Sight, letter: str, language: Language) -> Decoded | None:
    """None if there are no letters to be seen. With no key letter, any beginning fits."""
    frames, listed, most = sight.frames, _LISTED[sight.capitals], _NEIGHBOURS[sight.capitals]
    vocabulary, plain = vocabulary_of(language.code), spaceless(frames)
    words = _greedy(frames).split()
    beam = _beam(plain)
    if not words or not beam[0]:
        return None
    tried = set(filter(None, beam))
    for guess in beam[:3] if letter else ():
        tried.update((letter + guess, letter + guess[1:]))
    for start in {letter or beam[0][0], beam[0][0]}:
        tried.update(
            _neighbours(start + beam[0][1:], vocabulary, most if start == letter else most // 4)
        )
    for at, word in enumerate(words) if 1 < len(words) <= len(beam[0]) / 2.5 else ():
        starts = {word[0], letter} if at == 0 and letter else {word[0]}
        for near in chain.from_iterable(_neighbours(s + word[1:], vocabulary, 8) for s in starts):
            tried.add("".join([*words[:at], near, *words[at + 1 :]]))
    if len(words) > 1 and words[-1] in _MARKS:  # a score or a tick, written close to the answer
        short = {guess[:-1]: guess for guess in tried if guess.endswith(words[-1]) and guess[1:]}
    else:
        short = {}
    fits = dict(zip(ordered := sorted(tried), fits_of(plain, ordered), strict=True))
    nearest = sorted((g for g in fits if g.startswith(letter)), key=fits.__getitem__)[-_KEPT:]
    fits |= {
        guess: max(fits[whole] - 1, fits.get(guess, -math.inf)) for guess, whole in short.items()
    }
    for guess in [
        guess for guess in fits if letter and vocabulary.commonness(letter + guess) > 0.6
    ]:
        fits[letter + guess] = max(fits[guess] - LEFT_OUT, fits.get(letter + guess, -math.inf))
    best = sorted(fits, key=fits.__getitem__, reverse=True)
    best = [
        guess for guess in best if fits[guess] > fits[best[0]] - listed - 12 or guess in nearest
    ]
    ranked = sorted(
        (_candidate(g, fits[g], words, vocabulary, listed) for g in best),
        key=lambda c: (-c.score, c),
    )
    articles = tuple(article.replace(" ", "").rstrip("'") + letter for article in language.articles)
    fitting = [
        c
        for c in ranked
        if c.letters.startswith(letter) or (c.letters.startswith(articles) and " " in c.text)
    ]
    return Decoded(fitting[:_KEPT] or ranked[:_KEPT], ranked[0])


def alliterating(sight: Sight, letters: str, language: Language) -> str:
    """Roadrunner as Road Runner, if there is a gap just there: it would make a bonus."""
    vocabulary = vocabulary_of(language.code)
    words = _spaced(letters, _greedy(sight.frames).split(), vocabulary)
    plausible = all(w[0] == letters[0] and vocabulary.commonness(w) > 0.6 for w in words)
    return " ".join(words).title() if plausible and len(words) > 1 else ""


_MARKS = frozenset("oizvx012")


def _greedy(frames: Frames) -> str:
    return "".join(symbol for symbol, _ in groupby(max(f, key=f.__getitem__) for f in frames))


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


def _neighbours(word: str, vocabulary: Vocabulary, most: int) -> list[str]:
    listed = vocabulary.beginning_with(word[0])
    return [
        near
        for near, _, _ in process.extract(
            word, listed, scorer=Indel.normalized_similarity, limit=most, score_cutoff=0.5
        )
    ]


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
    ends, rows = (
        np.array([2 * len(spelling) + 2 for spelling in spellings]),
        np.arange(len(spellings)),
    )
    return list(map(float, np.log(chances[rows, ends] + chances[rows, ends - 1] + 1e-300)))


def _candidate(
    letters: str, fit: float, seen: list[str], vocabulary: Vocabulary, listed: float
) -> Candidate:
    """With spaces where some were seen, unless it is better as one word."""
    whole = vocabulary.commonness(letters)
    words, bonus = [letters], whole
    if len(seen) > 1 and whole < 0.6:
        words = _spaced(letters, seen, vocabulary)
        bonus = max(
            whole,
            sum(len(w) * vocabulary.commonness(w) for w in words) / len(letters) - 0.1 * len(words),
        )
    return Candidate(
        letters, round(fit + listed * bonus, 2), " ".join(word.capitalize() for word in words)
    )


def _spaced(letters: str, seen: list[str], vocabulary: Vocabulary) -> list[str]:
    blocks = Levenshtein.opcodes("".join(seen), letters)
    cuts = sorted({0, len(letters)} | {
        min(block.dest_end, block.dest_start + end - block.src_start)
        for end in accumulate(map(len, seen))
        for block in blocks
        if block.src_start < end <= block.src_end
    })  # fmt: skip
    # Where nearly every letter stands apart, a gap is a space only between two real words.
    price = 0.5 if len(seen) > len(letters) / 2.5 else -0.5

    def worth(word: str) -> float:
        if len(word) < 3 and word not in LINKS and not word.isdigit() and word != "&":
            return -3
        return (
            len(word) * vocabulary.commonness(word) * (vocabulary.commonness(word) > 0.6)
            - price
            - (price > 0) * 2
        )

    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for end in cuts[1:]:
        best[end] = max(
            (score + worth(letters[at:end]), [*words, letters[at:end]])
            for at, (score, words) in best.items()
        )
    words = best[len(letters)][1]
    return (
        words
        if price < 0 or all(vocabulary.commonness(word) > 0.6 for word in words)
        else [letters]
    )
