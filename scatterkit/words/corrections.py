"""What somebody meant to write, spelt as a teacher would correct it."""

from collections.abc import Collection
from functools import cache
from itertools import islice
from typing import NamedTuple

from scatterkit.words import lexicon
from scatterkit.words.answer import Answer
from scatterkit.words.dictionary import dictionary_of, words_of
from scatterkit.words.language import ENGLISH
from scatterkit.words.spelling import Kind, misspelling, spelt
from scatterkit.words.text import accented_words, fold

_TAUGHT = ("fr", "de", "es")
_COMMON = 8000  # words of a language that a learner might bring in from it


class Correction(NamedTuple):
    meant: str
    sure: bool  # or it may be a name that is only near a word
    accents: bool = False  # nothing else is wrong


def correction(answer: Answer, samples: Collection[Answer] = ()) -> Correction | None:
    """None if it is spelt well, or is near no word. A card's samples are the likeliest words."""
    language = answer.language
    if same := [sample for sample in samples if sample.plain == answer.plain]:
        if language.english or any(sample.spelt_as(answer) for sample in same):
            return None
        # The list may be the one that lacks the accent.
        if misspelling(answer) or not misspelling(same[0]):
            return Correction(same[0].text, True, accents=True)
    if not answer.known and (near := nearest_sample(answer, samples)):
        return Correction(near.text, True)
    if not (wrong := misspelling(answer)):
        return _without_accents(answer)
    if spelt(answer) == Kind.KNOWN:
        return Correction(wrong.meant, True, accents=True)
    words = wrong.meant.split()
    if not language.english:
        words = [*map(dictionary_of(language.code).accented, words)]
    meant = " ".join(words)
    capital = answer.text[:1].isupper() and not answer.article
    return Correction(meant.capitalize() if capital else meant, wrong.sure)


def _without_accents(answer: Answer) -> Correction | None:
    """The referee lets eglise by as a surname, but in lower case it is hardly one."""
    if answer.language.english or not answer.text.islower():
        return None
    typed = accented_words(answer.text)
    right = [*map(dictionary_of(answer.language.code).accented, typed)]
    return Correction(" ".join(right), True, accents=True) if right != typed else None


def nearest_sample(answer: Answer, samples: Collection[Answer]) -> Answer | None:
    """One that is a slip or two away, and is not its singular or plural."""
    from rapidfuzz.distance import OSA

    gaps = {sample: OSA.distance(sample.plain, answer.plain) for sample in samples}
    near = min(gaps, key=gaps.__getitem__, default=None)
    close = near and gaps[near] <= (len(near.plain) > 3) + (len(near.plain) > 6)
    return near if near and close and set(near.keys).isdisjoint(answer.keys) else None


def other_language(answer: Answer) -> str:
    """The code of a language in which this is everyday, if it is no word of the game's own."""
    own = answer.language.code
    words = [word for word in accented_words(fold(answer.text)) if len(word) > 2]
    if all(words_of(own)(word).known for word in answer.words) or not words:
        return ""
    if answer.plain in lexicon.written("given"):
        return ""
    others = (code for code in (ENGLISH, *_TAUGHT) if code != own)
    return next((code for code in others if all(_is_everyday(w, code) for w in words)), "")


def _is_everyday(word: str, code: str) -> bool:
    return lexicon.rarity(word) <= 3 if code == ENGLISH else word in _commonest(code)


@cache
def _commonest(code: str) -> frozenset[str]:
    from spellchecker import SpellChecker

    counts = SpellChecker(code).word_frequency.dictionary
    common = islice(sorted(counts, key=counts.__getitem__, reverse=True), _COMMON)
    return frozenset(map(fold, [*common, *lexicon.as_written(f"classroom-{code}")]))
