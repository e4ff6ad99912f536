"""Whether an answer is made of words at all: known ones, misspelt ones, likely ones, or mash.

The limits are tuned with benchmarks/mash.py.
"""

import math
import re
import unicodedata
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
from scatterkit.words.vocabulary import vocabulary_of
from scatterkit.words.word import look_up

SURE, CLEAR, NEAR = 0.8, 1.3, 1.7  # how far from a known word, for each letter
_PLAIN_SLIP = 0.7  # with one edit as near as this, nothing further off is looked at
_SOUNDS_ALIKE = 0.65  # what is left of that distance then
MASH, MASH_A_LETTER = -6.0, -0.8  # in nats
# What it costs to take so many letters for initials. Capitals vouch for longer ones.
_INITIALS = {2: 0.0, 3: 0.0, 4: 2.0, 5: 7.2}
_IN_CAPITALS = _INITIALS | {5: 4.5, 6: 8.0}
_HELD_DOWN = re.compile(r"(.)\1\1")
_NUMBER = re.compile(r"\d+[^\W\d]{0,3}")  # 7, 7th, 1980s, 7Up
_NAMED = lexicon.NAME + lexicon.RARE_NAME + lexicon.NAMED_THING + lexicon.SURNAME


class Kind(IntEnum):
    """From the best to the worst."""

    KNOWN = 0
    MISSPELT = 1
    UNKNOWN = 2  # but it could be a word or a name
    MASH = 3


class Spelt(NamedTuple):
    kind: Kind
    meant: str = ""  # for a misspelling
    sure: bool = True  # or it may be a name that is only near a word


_KNOWN, _UNKNOWN, _MASH = Spelt(Kind.KNOWN), Spelt(Kind.UNKNOWN), Spelt(Kind.MASH)


@lru_cache(maxsize=200_000)
def spelt(answer: Answer) -> Spelt:
    words, code = answer.words, answer.language.code
    if answer.familiar or _is_listed(answer.plain, code):
        return _KNOWN
    if all(len(word) == 1 or word.isdigit() for word in words):  # B.B.C., or B 52
        words = (answer.plain.replace(" ", ""),) if words else ()
    capitals = {word.lower() for word in re.findall(r"\b[A-Z]{5,}\b", answer.text)}
    found = [_word(word, code, word in capitals) for word in words]
    worst = max((one.kind for one in found), default=Kind.KNOWN)
    if worst == Kind.MISSPELT:
        meant = " ".join(one.meant or word for one, word in zip(found, words, strict=True))
        return Spelt(worst, meant, all(one.sure for one in found))
    if worst == Kind.MASH and found[0] != _MASH:
        mashed = sum(len(word) for one, word in zip(found, words, strict=True) if one == _MASH)
        return _MASH if 2 * mashed >= len(answer.plain) else _UNKNOWN
    return Spelt(worst)


def misspelling(answer: Answer) -> Spelt | None:
    """For when spelling counts, which outside English takes in the accents."""
    if (found := spelt(answer)).kind != Kind.KNOWN or answer.language.english:
        return found if found.kind == Kind.MISSPELT else None
    dictionary = dictionary_of(answer.language.code)
    typed = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", answer.text))
    right = [word if _is_a_given_name(word) else dictionary.accented(word) for word in typed]
    return Spelt(Kind.MISSPELT, " ".join(right)) if right != typed else None


@lru_cache(maxsize=100_000)
def _word(word: str, code: str, capitals: bool) -> Spelt:
    if not word.isalpha():
        return _KNOWN if _NUMBER.fullmatch(word) or _is_listed(word, code) else _UNKNOWN
    if len(word) == 1 or _is_a_word(word, code) or _is_a_name(word):
        return _KNOWN
    if code != ENGLISH and _is_a_compound(word, code):
        return _KNOWN
    doubt, meant = _nearest(word, code)
    if doubt <= CLEAR and min(len(word), len(meant)) > 3:
        return Spelt(Kind.MISSPELT, meant, doubt <= SURE and len(word) > 4)
    if code == ENGLISH and lexicon.entry(word):
        return _KNOWN
    mash = doubt > NEAR and _odds(word, code, capitals) < min(MASH, MASH_A_LETTER * len(word))
    return _MASH if mash else _UNKNOWN


def _is_a_word(word: str, code: str) -> bool:
    if len(word) == 2:  # which matching takes on trust
        listed = code != ENGLISH and dictionary_of(code).lemmas(word) is not None
        return listed or bool(lexicon.entry(word))
    return words_of(code)(word).known


def _is_a_name(word: str) -> bool:
    """The English lists of names serve every language."""
    return any(
        lexicon.has(form, _NAMED) or form in lexicon.written("given") or _is_a_person(form)
        for form in {word, word.removesuffix("s")}
    )


def is_an_unheard_of_person(answer: Answer) -> bool:
    """Colin Carter may be anybody, or nobody."""
    return answer.words[0] in lexicon.written("given") and not _is_listed(answer.plain, ENGLISH)


def _is_a_given_name(typed: str) -> bool:
    """Andre is no misspelling of André."""
    return typed[0].isupper() and typed.lower() in lexicon.written("given")


def _is_a_person(word: str) -> bool:
    return word in lexicon.table("people")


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


def _nearest(word: str, code: str) -> tuple[float, str]:
    """How far the word is from the likeliest one to have been meant, and that word."""
    edits, found = 1 + (len(word) > 4) + (len(word) > 7), _nearest_within(1, word, code)
    return found if found[0] <= _PLAIN_SLIP or edits == 1 else _nearest_within(edits, word, code)


def _nearest_within(edits: int, word: str, code: str) -> tuple[float, str]:
    words = _by_length(word[0], code)
    start, end = (bisect_left(words, len(word) + more, key=len) for more in (-edits, edits + 1))
    close = process.extract(
        word, words[start:end], scorer=OSA.distance, score_cutoff=edits, limit=8
    )
    gaps = sorted((_gap(word, other, code), other) for other, _, _ in close)
    if code != ENGLISH or not gaps:
        return min(gaps, default=(NEAR + 1, ""))
    best = (math.inf, "")
    for gap, other in gaps:
        if gap * _SOUNDS_ALIKE > best[0]:
            break
        # Something rare is always close by chance.
        rarity = 1 if lexicon.rarity(look_up(other).stem) <= 5 else 1.4
        sounds = _SOUNDS_ALIKE if sound(other) == sound(word) else 1
        best = min(best, (gap * rarity * sounds, other))
    return best


@cache
def _by_length(letter: str, code: str) -> list[str]:
    return sorted(vocabulary_of(code).beginning_with(letter), key=len)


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
