"""A card's sample answers, letter by letter. No dictionary is opened, so printing stays quick."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from scatterkit.game.cards import Card
from scatterkit.words.language import ENGLISH, Language


class KeyLetter(NamedTuple):
    letter: str  # in capitals, as the card first has it
    slots: int
    samples: list[str]

    @property
    def spare(self) -> int:
        """Below 0, some of its slots have no sample."""
        return len(self.samples) - self.slots


@cache
def spoken(code: str) -> Language:
    """The language of a card that says so, and otherwise English."""
    return Language(code or ENGLISH)


def bare(text: str, language: Language) -> str:
    """Folded, with no article, spacing or punctuation. It begins with the key letter."""
    folded = language.fold(text)
    article = language.leading_article.match(folded)
    return re.sub(r"[\W_]+", "", folded[article.end() :] if article else folded)


def by_initial(samples: Iterable[str], language: Language) -> dict[str, list[str]]:
    """A sample that is given twice counts once."""
    distinct: dict[str, str] = {}
    for sample in samples:
        distinct.setdefault(bare(sample, language), sample)
    found = defaultdict(list)
    for key, sample in distinct.items():
        found[key[:1]].append(sample)
    return dict(found)


def slots_of(letters: str, language: Language) -> Counter[str]:
    """How many slots each initial has. É and E share theirs."""
    return Counter(language.fold(letter)[:1] for letter in letters)


def key_letters(card: Card, language: Language) -> list[KeyLetter]:
    samples = by_initial(card.answers, language)
    shown = {language.fold(letter)[:1]: letter for letter in reversed(card.letters)}
    return [
        KeyLetter(shown[initial], slots, samples.get(initial, []))
        for initial, slots in slots_of(card.letters, language).items()
    ]


def strays(card: Card, language: Language) -> list[str]:
    """The samples that begin with no letter of the card."""
    slots = slots_of(card.letters, language)
    return [sample for sample in card.answers if bare(sample, language)[:1] not in slots]


def unfilled(letters: Iterable[KeyLetter]) -> int:
    """How many slots the samples leave empty."""
    return sum(max(0, -letter.spare) for letter in letters)
