"""Whether an answer is made of words at all: known ones, misspelt ones, likely ones, or mash.

The limits are tuned with benchmarks/mash.py.
"""

import math
import re
from bisect import bisect_left
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from scatterkit.words import lexicon
from scatterkit.words.answer import Answer
from scatterkit.words.dictionary import dictionary_of, words_of
from scatterkit.words.language import ENGLISH
from scatterkit.words.letters import Letters
from scatterkit.words.misspelling import distance, sound
from scatterkit.words.text import accented_words
from scatterkit.words.vocabulary import vocabulary_of
from scatterkit.words.word import look_up

SURE, CLEAR, NEAR = 0.8, 1.3, 1.7  # how far from a known word, for each letter
_PLAIN_SLIP = 0.7  # one edit that is as near as this is surely what was meant
_SOUNDS_ALIKE = 0.65  # what is left of the distance between words that sound alike
MASH, MASH_A_LETTER = -6.0, -0.8  # in nats
# What it costs to take so many letters for initials. Capitals vouch for longer ones.
_INITIALS = {2: 0.0, 3: 0.0, 4: 2.0, 5: 7.2}
_IN_CAPITALS = _INITIALS | {5: 4.5, 6: 8.0}
_CAPITALS = re.compile(r"\b[A-Z]{5,}\b")
_HELD_DOWN = re.compile(r"(.)\1\1")
_NUMBER = re.compile(r"\d+[^\W\d]{0,3}")  # 7, 7th, 1980s, 7Up


class Kind(IntEnum):
    """From the best to the worst."""

    KNOWN = 0
    MISSPELT = 1
    UNKNOWN = 2  # but it could be a word or a name
    MASH = 3


class Misspelling(NamedTuple):
    meant: str
    sure: bool = True  # or it may be a name that is only near a word


def spelt(answer: Answer) -> Kind:
    if answer.familiar:
        return Kind.KNOWN
    kinds = _kinds(answer)
    worst = max((kind for _, kind in kinds), default=Kind.KNOWN)
    if worst == Kind.MASH and kinds[0][1] != Kind.MASH:
        mashed = sum(len(word) for word, kind in kinds if kind == Kind.MASH)
        return Kind.MASH if 2 * mashed >= len(answer.plain) else Kind.UNKNOWN
    return worst


def misspelling(answer: Answer) -> Misspelling | None:
    """What was meant. Outside English, a wrong accent is a misspelling too."""
    kind, code = spelt(answer), answer.language.code
    if kind == Kind.MISSPELT:
        words, sure = [], True
        for word, kind in _kinds(answer):
            if kind == Kind.MISSPELT:
                doubt, meant = _nearest(word, code, _PLAIN_SLIP)
                word, sure = meant, sure and doubt <= SURE and len(word) > 4
            words.append(word)
        return Misspelling(" ".join(words), sure)
    if kind != Kind.KNOWN or code == ENGLISH:
        return None
    typed, accented = accented_words(answer.text), dictionary_of(code).accented
    right = [word if _is_a_given_name(word) else accented(word) for word in typed]
    return Misspelling(" ".join(right)) if right != typed else None


@lru_cache(maxsize=1000)
def _kinds(answer: Answer) -> list[tuple[str, Kind]]:
    words, code = answer.words, answer.language.code
    if _is_listed(answer.plain, code):
        return []
    if all(len(word) == 1 or word.isdigit() for word in words):  # B.B.C., or B 52
        words = (answer.plain.replace(" ", ""),) if words else ()
    capitals = {word.lower() for word in _CAPITALS.findall(answer.text)}
    return [(word, _kind(word, code, word in capitals)) for word in words]


@lru_cache(maxsize=100_000)
def _kind(word: str, code: str, capitals: bool) -> Kind:
    if not word.isalpha():
        return Kind.KNOWN if _NUMBER.fullmatch(word) or _is_listed(word, code) else Kind.UNKNOWN
    if len(word) == 1 or _is_a_word(word, code) or _is_a_name(word):
        return Kind.KNOWN
    if code != ENGLISH and _is_a_compound(word, code):
        return Kind.KNOWN
    if len(word) > 5 and _is_a_plain_slip(word, code):
        return Kind.MISSPELT
    doubt, meant = _nearest(word, code, CLEAR if len(word) > 5 else _PLAIN_SLIP)
    if doubt <= CLEAR and min(len(word), len(meant)) > 3:
        return Kind.MISSPELT
    if code == ENGLISH and lexicon.entry(word):
        return Kind.KNOWN
    mash = doubt > NEAR and _odds(word, code, capitals) < min(MASH, MASH_A_LETTER * len(word))
    return Kind.MASH if mash else Kind.UNKNOWN


def _is_a_word(word: str, code: str) -> bool:
    if len(word) == 2:  # which matching takes on trust
        listed = code != ENGLISH and dictionary_of(code).lemmas(word) is not None
        return listed or bool(lexicon.entry(word))
    return words_of(code)(word).known


def _is_a_name(word: str) -> bool:
    """The English lists of names serve every language."""
    return any(
        lexicon.has(form, lexicon.ANY_NAME)
        or form in lexicon.written("given")
        or form in lexicon.table("people")
        for form in {word, word.removesuffix("s")}
    )


def is_an_unheard_of_person(answer: Answer) -> bool:
    """Colin Carter may be anybody, or nobody."""
    return answer.words[0] in lexicon.written("given") and not _is_listed(answer.plain, ENGLISH)


def _is_a_given_name(typed: str) -> bool:
    """Andre is no misspelling of André."""
    return typed[0].isupper() and typed.lower() in lexicon.written("given")


def _is_listed(plain: str, code: str) -> bool:
    lists = ("famous", "modern", "everyday") if code == ENGLISH else ("famous", "modern")
    return plain in lexicon.table("phrases") or any(plain in lexicon.written(n) for n in lists)


def _is_a_compound(word: str, code: str) -> bool:
    """German and its kin make more of them than any list could hold."""
    dictionary = dictionary_of(code)
    return "nouns" in dictionary.language.facts and any(
        dictionary.lemmas(word[:at]) and dictionary.lemmas(word[at:])
        for at in range(4, len(word) - 3)
    )


def _is_a_plain_slip(word: str, code: str) -> bool:
    """A short cut: most slips are one edit after the first three letters, which few words share."""
    near = _within(1, word, _by_length(word[:3], code))
    return any(_gap(word, other, code) * _rarity(other, code) <= CLEAR for other in near)


def _nearest(word: str, code: str, enough: float) -> tuple[float, str]:
    """How far the word is from the likeliest one to have been meant, and that word.

    Words that are several edits away are searched only if none at one edit is near `enough`.
    """
    best, words = (NEAR + 1, ""), _by_length(word[0], code)
    for edits in sorted({1, 1 + (len(word) > 4) + (len(word) > 7)}):
        for gap, other in sorted((_gap(word, w, code), w) for w in _within(edits, word, words)):
            if gap * _SOUNDS_ALIKE > best[0]:
                break
            alike = _SOUNDS_ALIKE if code == ENGLISH and sound(other) == sound(word) else 1
            best = min(best, (gap * _rarity(other, code) * alike, other))
        if best[0] <= enough:
            break
    return best


def _within(edits: int, word: str, words: list[str]) -> list[str]:
    """The nearest few of some words that are in order of length."""
    first, last = (bisect_left(words, len(word) + more, key=len) for more in (-edits, edits + 1))
    close = process.extract(
        word, words[first:last], scorer=OSA.distance, score_cutoff=edits, limit=8
    )
    return [other for other, _, _ in close]


def _rarity(meant: str, code: str) -> float:
    """Something rare is always close by chance."""
    return 1.4 if code == ENGLISH and lexicon.rarity(look_up(meant).stem) > 5 else 1


@cache
def _by_length(start: str, code: str) -> list[str]:
    return sorted(vocabulary_of(code).beginning_with(start), key=len)


def _gap(word: str, meant: str, code: str) -> float:
    gap = distance(meant, word) / (max(len(word), len(meant)) + 2)
    if code == ENGLISH and "ph" in meant and "ph" not in word:
        return min(gap, (distance(meant.replace("ph", "f"), word) + 3) / (len(meant) + 2))
    return gap


def _odds(word: str, code: str, capitals: bool) -> float:
    """By its likeliest reading: as a word or name here or in English, or as initials."""
    models = [model for model in map(_letters_of, {code, ENGLISH}) if model.spell(word)]
    odds = [model.as_a_word(word) - math.log(len(models)) for model in models]
    cost = (_IN_CAPITALS if capitals else _INITIALS).get(len(word))
    if cost is not None and not (len(word) > 3 and _HELD_DOWN.search(word)):
        odds += [model.as_initials(word) - cost if cost else 0 for model in models]
    return max(odds, default=0)


@cache
def _letters_of(code: str) -> Letters:
    return Letters(lexicon.table("letters") if code == ENGLISH else dictionary_of(code).runs())
