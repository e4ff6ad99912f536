"""The guess at whether an alliterative answer is a proper name or title."""

import re
from collections.abc import Collection
from functools import lru_cache

from scatterkit.words import lexicon
from scatterkit.words.answer import Answer
from scatterkit.words.text import fold, joined
from scatterkit.words.word import look_up

_HONORIFICS = frozenset(
    """mr mrs ms miss dr doctor professor sir lady lord king queen prince princess captain saint st
    san santa uncle aunt auntie general president pope mount mt lake loch fort port cape""".split()
)
_PLACE_ENDINGS = frozenset(
    """city county street road avenue boulevard square bridge castle cathedral abbey palace park
    river lake sea ocean bay gulf island islands isles mountain mountains valley canyon desert
    falls springs beach harbor heights hills hall house tower stadium university college airport
    united rovers rangers brothers sisters company""".split()
)
_LINKS = frozenset("""a an and the of in on for to with at de la con""".split())


def capitalised(answer: Answer, letter: str, articles: Collection[str]) -> bool:
    """Whether two words that begin with the key letter were typed with a capital."""
    chunks = [chunk for chunk in answer.text.split() if fold(chunk) not in articles]
    words = re.findall(r"[^\W_][\w'’]*", " ".join(chunks))
    return sum(word[0].isupper() and fold(word)[:1] == letter for word in words) > 1


def guess_name(answer: Answer) -> bool:
    """Capitals play no part: they come from the typist, not from the player."""
    return _guess(answer.orders, answer.article == "the")


@lru_cache(maxsize=100_000)
def _guess(orders: tuple[tuple[str, ...], ...], with_the: bool) -> bool:
    for words in orders:
        listed = _listed(words)
        if listed is not None:
            return listed
    words = orders[-1]
    return _evidence(words) + with_the + (len(orders) > 1) >= 2


def _listed(words: tuple[str, ...]) -> bool | None:
    plain = joined(words)
    if plain in lexicon.written("famous"):
        return True
    singular = joined((*words[:-1], look_up(words[-1]).stem))
    for form in (plain, singular):
        kinds = lexicon.values("phrases", form)
        if form in lexicon.written("everyday") or "common" in kinds:
            return False
        if "name" in kinds and form == plain:
            return True
    return None


def _evidence(words: tuple[str, ...]) -> int:
    """Two or more makes a name."""
    first, last = words[0], words[-1]
    if len(first) == 1 and len(words) > 2 and len(words[1]) == 1:
        return 2  # initials
    ordinary_last = _ordinary(last)
    surname = not ordinary_last or lexicon.has(last, lexicon.SURNAME + lexicon.NAME)
    if first in lexicon.written("given") and not lexicon.has(first, lexicon.CAPITALISED_ADJECTIVE):
        if not _ordinary(first) or not ordinary_last:
            return 2
        if surname and len(words) == 2 and lexicon.rarity(first) > 2:
            return 1 + lexicon.has(last, lexicon.SURNAME)
    if first in _HONORIFICS and (
        not ordinary_last or not _ordinary(first) or last in lexicon.written("given")
    ):
        return 2
    named = [word for word in words if word not in _LINKS and _is_a_name(word)]
    unknown = [word for word in words if not lexicon.entry(word)]
    if not ordinary_last and (last in named or len(named) + len(unknown) > 1):
        return 2
    if not _ordinary(first) and last in _PLACE_ENDINGS:
        return 2
    return 2 if named else len(unknown)


def _ordinary(word: str) -> bool:
    """An everyday word, or a capitalised adjective, which makes nothing a name."""
    found = look_up(word)
    return (
        min(lexicon.rarity(word), lexicon.rarity(found.stem)) <= 6
        or lexicon.has(word, lexicon.CAPITALISED_ADJECTIVE)
        or (
            lexicon.has(found.stem, lexicon.NOUN)
            and not lexicon.has(word, lexicon.NAME + lexicon.NAMED_THING)
        )
    )


def _is_a_name(word: str) -> bool:
    tags = lexicon.NAME + lexicon.RARE_NAME + lexicon.NAMED_THING + lexicon.SURNAME
    return not _ordinary(word) and (lexicon.has(word, tags) or word in lexicon.written("given"))
