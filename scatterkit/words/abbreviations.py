"""One answer as a clipped form of another: Led Zep, Man Utd, Qld, or NYC for New York."""

import re

from scatterkit.words import lexicon
from scatterkit.words.answer import Answer
from scatterkit.words.text import LINKS
from scatterkit.words.word import is_ordinary

_VOWELS = frozenset("aeiou")


def may_abbreviate(a: Answer, b: Answer) -> bool:
    """Whether either may be short for the other."""
    if a.initial != b.initial or not (
        a.brief or b.brief or (a.initials == b.initials and len(a.initials) > 1)
    ):
        return False
    return is_clipped(a, b) or is_clipped(b, a) or runs_past(a, b) or runs_past(b, a)


def is_clipped(short: Answer, long: Answer) -> bool:
    if len(short.plain) + 2 > len(long.plain) or not short.plain.isalpha():
        return False
    if len(short.words) == len(long.words) > 1:
        return all(map(_clips_a_word, short.words, long.words))
    if len(long.words) > 1 or not short.brief:
        return False
    # A name of its own is seldom short for another, as Mali is not for Malibu.
    own = lexicon.has(short.plain, lexicon.NAMED_THING)
    a_word = lexicon.has(short.plain, lexicon.NOUN) and is_ordinary(long.plain)
    return not own and not a_word and len(short.plain) > 2 and _clips(short.plain, long.plain)


def runs_past(short: Answer, long: Answer) -> bool:
    """Initials with a letter or two for words that the other leaves out."""
    initials = "".join(word[0] for word in long.words if word not in LINKS)
    rest = short.plain.removeprefix(initials)
    if not short.brief or len(initials) < 2 or not 0 < len(rest) < min(3, len(short.plain)):
        return False
    said = lexicon.rarity(short.plain) < 9 or short.plain in lexicon.written("given")
    return not said and (len(short.plain) == 3 or rest == "fc" or _VOWELS.isdisjoint(rest))


def _clips_a_word(short: str, long: str) -> bool:
    """A red car is no red carpet, but Man City is Manchester City."""
    apart = len(short) > 2 and is_ordinary(long) and lexicon.rarity(short) <= 3
    return short == long or (not apart and _clips(short, long))


def _clips(short: str, long: str) -> bool:
    """Its beginning, with or without a pet ending; or its first letter and some consonants."""
    stem = re.sub(r"(?<=...)(s|(?<=(.))\2?(y|ie))$", "", short)
    if long.startswith((short, stem)):
        return len(long) > len(short)
    letters = iter(long[1:])
    skeleton = len(short) <= 4 and _VOWELS.isdisjoint(short[1:]) and short[-1] == long[-1]
    return skeleton and short[0] == long[0] and all(letter in letters for letter in short[1:])
