"""The guess at whether an alliterative answer is a proper name or title."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from scatterkit.words import lexicon, shapes
from scatterkit.words.answer import Answer
from scatterkit.words.clues import Asked, asked_by
from scatterkit.words.dictionary import words_of
from scatterkit.words.text import LINKS, fold, joined
from scatterkit.words.word import is_ordinary, look_up

_TITLES = frozenset("mr mrs ms miss dr sir saint st san santa mount mt loch".split())
_RANKS = frozenset(
    """doctor professor lady lord king queen prince princess captain uncle aunt auntie general
    president pope lake fort port cape""".split()
)


class NameGuess(NamedTuple):
    is_name: bool
    sure: bool  # all but certain, so not worth a question


_NAME, _LIKELY_NAME = NameGuess(True, True), NameGuess(True, False)
_COMMON, _LIKELY_COMMON = NameGuess(False, True), NameGuess(False, False)


def capitalised(answer: Answer, letter: str, articles: Collection[str]) -> bool:
    """Whether two words that begin with the key letter were typed with a capital."""
    chunks = [chunk for chunk in answer.text.split() if fold(chunk) not in articles]
    words = re.findall(r"[^\W_][\w'’]*", " ".join(chunks))
    return sum(word[0].isupper() and fold(word)[:1] == letter for word in words) > 1


def is_everyday(answer: Answer) -> bool:
    """Made of ordinary words alone, as Nice napkin is."""
    return all(map(is_ordinary, answer.words)) if answer.language.english else answer.known


def guess_name(answer: Answer, clue: str = "") -> NameGuess:
    """Capitals play no part: they come from the typist, not from the player."""
    if not answer.words:
        return _COMMON
    if answer.language.english:
        return _guess(answer, asked_by(clue))
    # With no lists of its names, only a given name or words that the language lacks can tell.
    unknown = sum(not words_of(answer.language.code)(word).known for word in answer.words)
    return NameGuess(
        unknown + (answer.orders[-1][0] in lexicon.written("given")) > 1
        or _is_given(answer.orders[-1][0]),
        False,
    )


@lru_cache(maxsize=100_000)
def _guess(answer: Answer, asked: Asked) -> NameGuess:
    with_the = answer.article == "the"
    for words in answer.orders:
        if listed := _listed(words, asked):
            return _LIKELY_COMMON if with_the and not listed.is_name else listed
    words = answer.orders[-1]
    if words[-1] in shapes.FIRM_ENDINGS or _is_a_full_name(words):
        return _NAME
    names = _name_marks(words) + (len(answer.orders) > 1)
    titles = shapes.title_marks(words, answer.text, with_the)
    if asked is Asked.NAMES:
        return _NAME if names >= 2 or titles >= 2 else _LIKELY_NAME
    plain = shapes.is_plain(words) and not names and not titles
    if shapes.is_a_dish(words) and words[0] not in _TITLES and not _is_given(words[0]):
        return _COMMON if plain else NameGuess(names > 1 and shapes.is_owned(answer.text), False)
    # People describe things in many ways (a picnic in the park), so wording alone proves little.
    strong = names + titles >= 4 and (names > 0 or shapes.is_spoken(words))
    if asked is Asked.THINGS and plain and not lexicon.has(words[0], lexicon.NAMED_THING):
        return _COMMON
    if asked is not Asked.UNKNOWN:
        return NameGuess(names >= 2 or strong, False)
    sure = strong and names + titles >= 5 and all(map(lexicon.entry, words))
    return NameGuess(names + titles >= 2, sure)


def _listed(words: tuple[str, ...], asked: Asked) -> NameGuess | None:
    plain = joined(words)
    singular = joined((*words[:-1], look_up(words[-1]).stem))
    kinds = lexicon.values("phrases", plain)
    common = any(
        form in lexicon.written("everyday") or "common" in lexicon.values("phrases", form)
        for form in (plain, singular)
    )
    if plain in lexicon.written("famous") or (not common and {"name", "place"} & set(kinds)):
        # Plain words may be meant plainly: a big bird, a black beetle.
        either = shapes.is_plain(words) or shapes.is_a_dish(words)
        either = common or (either and words[0] not in lexicon.written("given"))
        return _LIKELY_NAME if either and asked is not Asked.NAMES else _NAME
    if not common:
        return None
    if asked is Asked.NAMES:
        return _LIKELY_NAME
    # Titles borrow everyday phrases, and sayings such as "head over heels" most of all.
    thing = asked is Asked.THINGS and shapes.is_plain(words) and shapes.head(words) == words[-1]
    return _COMMON if thing or shapes.is_a_dish(words) else _LIKELY_COMMON


def _is_a_full_name(words: tuple[str, ...]) -> bool:
    """A given name, a title or initials, and a last word that can only be a name."""
    first, last = words[0], words[-1]
    initials = len(words) > 2 and len(first) == len(words[1]) == 1
    if shapes.means(last, lexicon.CONCRETE) and not _is_surname(last):
        return False
    if _is_given(first) and _is_surname(last) and not shapes.is_a_dish(words):
        return True
    led = initials or first in _TITLES or _is_given(first)
    return led and not is_ordinary(last)


def _name_marks(words: tuple[str, ...]) -> int:
    """How much its words look like names. Two marks are enough to take it for one."""
    first, last = words[0], words[-1]
    if first in _TITLES or (len(words) > 2 and len(first) == len(words[1]) == 1):
        return 2
    given = lexicon.written("given")
    if (first in given or first in _RANKS) and not is_ordinary(last):
        return 2
    if any(len(word) > 2 and word not in LINKS and _is_a_name(word) for word in words):
        return 2
    marks = sum(not lexicon.entry(word) and not word.isdigit() for word in words)
    if first in given and not lexicon.has(first, lexicon.CAPITALISED_ADJECTIVE):
        marks += (lexicon.rarity(first) > 2) + (len(words) == 2 and _is_surname(last))
    return marks + (first in _RANKS) + (last in given and lexicon.rarity(last) > 3)


def _is_given(word: str) -> bool:
    """A given name, and no everyday word as well."""
    listed = word in lexicon.written("given") or "g" in lexicon.values("people", word)
    return listed and not is_ordinary(word)


def _is_surname(word: str) -> bool:
    return lexicon.has(word, lexicon.SURNAME) or "s" in lexicon.values("people", word)


def _is_a_name(word: str) -> bool:
    return not is_ordinary(word) and bool(
        lexicon.has(word, lexicon.ANY_NAME)
        or word in lexicon.written("given")
        or lexicon.values("people", word)
    )
