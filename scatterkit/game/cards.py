"""Cards and decks."""

import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache

from scatterkit.words.text import fold


@dataclass(frozen=True)
class Card:
    category: str  # in capitals
    clue: str = ""
    proper: bool | None = None  # every answer is a name or title; none is; or it varies
    language: str = field(default="", compare=False)  # its deck's, if that says
    answers: tuple[str, ...] = field(default=(), compare=False)  # samples that fit the clue
    tags: tuple[str, ...] = field(default=(), compare=False)
    played_as: str = ""  # its category when a table answered it, if that has been corrected since

    @property
    def letters(self) -> str:
        """The key letter of each slot."""
        return letters_of(self.played_as or self.category)


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]


@lru_cache(maxsize=4096)
def in_capitals(category: str) -> str:
    return unicodedata.normalize("NFC", " ".join(category.upper().split()))


@lru_cache(maxsize=4096)
def letters_of(category: str) -> str:
    return "".join(filter(str.isalpha, in_capitals(category)))


@lru_cache(maxsize=4096)
def card_key(category: str) -> str:
    """The same for one card however it is typed: CŒUR and Coeur, ICE CREAM and Icecream."""
    return "".join(filter(str.isalnum, fold(category)))
