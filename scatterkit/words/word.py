"""One word, with all that matching needs to know about it."""

import re
from functools import lru_cache
from typing import NamedTuple

from scatterkit.words import lexicon
from scatterkit.words.aliases import synonyms
from scatterkit.words.numbers import NUMBERS, cardinal_of, in_digits
from scatterkit.words.plurals import singulars

_ROMAN = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_DEFINED = frozenset(lexicon.NOUN + lexicon.CAPITALISED_NOUN + lexicon.CAPITALISED_ADJECTIVE)


class Word(NamedTuple):
    spelling: str  # the American one
    singulars: tuple[str, ...]
    stem: str  # its likeliest singular, or else its spelling
    known: bool  # a real word or name, so never a misspelling of another
    short_forms: tuple[str, ...]
    forms: tuple[str, ...]  # as typed, respelt, singular and in digits
    hints: tuple[str, ...]  # what it may mean as a whole answer


def is_numeral(word: str) -> bool:
    return any(map(str.isdigit, word)) or bool(_ROMAN.fullmatch(word))


@lru_cache(maxsize=500_000)
def look_up(word: str) -> Word:
    spelling = _american(word)
    ones = singulars(word) or (singulars(spelling) if spelling != word else ())
    ones = tuple(map(_american, ones)) if ones else ones
    stem = ones[0] if ones else spelling
    known = _is_known(word) or (spelling != word and _is_known(spelling))
    forms = (word,) if stem == word and not ones else tuple({word, spelling, *ones})
    short_forms = lexicon.values("short-forms", stem)
    hints = short_forms + synonyms(stem) + lexicon.place_abbreviations().get(word, ())
    if word in NUMBERS or word[0].isdigit():
        forms = tuple({*forms, *in_digits((word,))})
        hints += cardinal_of(word)
    if hints:
        hints = tuple(set(hints).difference(forms))
    return Word(spelling, ones, stem, known, short_forms, forms, hints)


def _american(word: str) -> str:
    return lexicon.table("spellings").get(word, word)


def _is_known(word: str) -> bool:
    entry = lexicon.entry(word)
    # Obscure words include old spellings such as "brocoli", so those need a definition too.
    return (
        not lexicon.FAMILIAR.isdisjoint(entry)
        or (not _DEFINED.isdisjoint(entry) and entry[0] != "8")
        or len(word) <= 2
        or is_numeral(word)
        or word in lexicon.written("given")
        or not lexicon.written("modern").isdisjoint((word, word.removesuffix("s")))
    )


@lru_cache(maxsize=100_000)
def is_ordinary(word: str) -> bool:
    """An everyday word, or a capitalised adjective, which makes nothing a name."""
    stem = look_up(word).stem
    return (
        min(lexicon.rarity(word), lexicon.rarity(stem)) <= 6
        or lexicon.has(word, lexicon.CAPITALISED_ADJECTIVE)
        or (
            lexicon.has(stem, lexicon.NOUN)
            and not lexicon.has(word, lexicon.NAME + lexicon.NAMED_THING)
        )
    )
