"""Cards from a vocabulary list: category words whose every slot the list can fill."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from scatterkit.base.translation import listing
from scatterkit.deck.check import WORD_LIST
from scatterkit.deck.samples import bare, by_initial, slots_of, spoken
from scatterkit.game.cards import Card, card_key, in_capitals, letters_of
from scatterkit.words import lexicon
from scatterkit.words.language import ENGLISH, Language

# With a topic, and with none. These are also the languages that have a classroom list.
_CLUES = {
    "en": ("A word from the topic “{}”", "A word from our list"),
    "fr": ("Un mot du thème «\u00a0{}\u00a0»", "Un mot de notre liste"),
    "de": ("Ein Wort zum Thema „{}“", "Ein Wort aus unserer Liste"),
    "es": ("Una palabra del tema «{}»", "Una palabra de nuestra lista"),
}
_SLOTS = range(5, 11)
_WORDS_TO_A_CARD, _FEWEST_CARDS, _MOST_CARDS = 6, 2, 30  # in a topic


class Candidate(NamedTuple):
    """A word that could be a category."""

    category: str
    key: str  # as `bare` gives it
    slots: Counter[str]


class TopicCards(NamedTuple):
    topic: str
    words: int
    cards: list[Card]
    # For a topic with no card, the nearest categories and how many words each letter lacks.
    lacking: dict[str, Counter[str]]

    @property
    def advice(self) -> str:
        ways = [
            f"{listing([f'{n} in {letter.upper()}' for letter, n in lack.items()])} for {category}"
            for category, lack in self.lacking.items()
        ]
        return f"Add words: {'; or '.join(ways)}." if ways else "Add words, or join two topics."


def cards_from(topics: Mapping[str, Sequence[str]], code: str) -> list[TopicCards]:
    """The words of a list with no topics come under the topic ""."""
    language, taken, made = spoken(code), set[str](), {}
    own = {topic: _candidates([topic, *words], language) for topic, words in topics.items()}
    stocks = {topic: _Stock(words, language) for topic, words in topics.items()}
    # A word that its own topic can fill is offered to the other topics last of all.
    free = [c for topic in topics for c in own[topic] if stocks[topic].lacks(c)]
    kept = {c.key: c for topic in topics for c in own[topic] if not stocks[topic].lacks(c)}
    everyday = [c for c in _classroom(language.code) if c.key not in kept]
    # A thin topic has the fewest categories to choose from, so it chooses first.
    for topic in sorted(topics, key=lambda topic: len(topics[topic])):
        tiers = (own[topic], free, everyday, [*kept.values()])
        made[topic] = _topic_cards(topic, stocks[topic], tiers, taken)
        taken.update(card_key(card.category) for card in made[topic].cards)
    return [made[topic] for topic in topics]


def categories_for(samples: Sequence[str], code: str) -> list[str]:
    """Every category that these samples fill with a spare: their own words, then everyday ones."""
    language = spoken(code)
    stock, found = _Stock(samples, language), _candidates(samples, language)
    fitting = (c.category for c in (*found, *_classroom(language.code)) if not stock.lacks(c))
    return list(dict.fromkeys(fitting))


def likeness_to(code: str, words: Collection[str]) -> float:
    """The share of a list's entries that have this language's articles or everyday words."""
    language, everyday = spoken(code), {candidate.key for candidate in _classroom(code)}

    def belongs(word: str) -> bool:
        key = bare(word, language)
        article = language.leading_article.match(language.fold(word))
        return bool(article) or key in everyday or (code == ENGLISH and lexicon.rarity(key) <= 4)

    return sum(map(belongs, words)) / max(1, len(words))


def language_of_list(words: Collection[str]) -> str:
    """Nothing, unless it is clear. So many words are English too that it needs most of them."""
    shares = {code: likeness_to(code, words) for code in _CLUES}
    english = shares.pop(ENGLISH)
    (second, _), (best, code) = sorted((share, code) for code, share in shares.items())[-2:]
    if english >= 0.6 and english > best:
        return ENGLISH
    # Italian has la and un as well, but few of the everyday words.
    everyday = {candidate.key for candidate in _classroom(code)}
    known = sum(bare(word, spoken(code)) in everyday for word in words)
    return code if best >= 1.5 * second and known >= 0.1 * len(words) > 0 else ""


class _Stock:
    """The words of one topic."""

    def __init__(self, words: Iterable[str], language: Language) -> None:
        self.language, self.words = language, by_initial(words, language)
        self.keys = {word: bare(word, language) for some in self.words.values() for word in some}
        self.listed = set(self.keys.values())

    def lacks(self, candidate: Candidate) -> Counter[str]:
        """The category is on every pad, so it cannot be one of its own samples."""
        itself = candidate.key[0] if candidate.key in self.listed else ""
        short = {
            initial: slots + 1 + (initial == itself) - len(self.words.get(initial, ()))
            for initial, slots in candidate.slots.items()
        }
        return +Counter(short)

    def samples(self, candidate: Candidate) -> tuple[str, ...]:
        words = (word for initial in candidate.slots for word in self.words[initial])
        return tuple(word for word in words if self.keys[word] != candidate.key)


def _topic_cards(
    topic: str, stock: _Stock, tiers: Sequence[Sequence[Candidate]], taken: Collection[str]
) -> TopicCards:
    free: dict[str, tuple[int, Candidate, Counter[str]]] = {}
    for tier, candidates in enumerate(tiers):
        for candidate in candidates:
            if (key := card_key(candidate.category)) not in taken and key not in free:
                free[key] = tier, candidate, stock.lacks(candidate)
    fitting = [(tier, candidate) for tier, candidate, lack in free.values() if not lack]
    wanted = min(_MOST_CARDS, max(_FEWEST_CARDS, len(stock.keys) // _WORDS_TO_A_CARD))
    cards, asked = list[Card](), set[str]()

    def merit(one: tuple[int, Candidate]) -> tuple[int, int, int]:
        """Within a tier, the word that brings in the most of the list, and then the longest."""
        tier, candidate = one
        fresh = sum(len(stock.words[initial]) for initial in candidate.slots.keys() - asked)
        return -tier, fresh, candidate.slots.total()

    with_topic, without = _CLUES.get(stock.language.code, _CLUES[ENGLISH])
    clue = with_topic.format(topic) if topic else without
    tags = (topic.casefold(), WORD_LIST) if topic else (WORD_LIST,)
    while fitting and len(cards) < wanted:
        _, chosen = max(fitting, key=merit)
        # CHAISE and CHAISES would be one card twice.
        fitting = [one for one in fitting if not _are_akin(one[1].key, chosen.key)]
        asked.update(chosen.slots)
        samples = stock.samples(chosen)
        cards.append(Card(chosen.category, clue, None, stock.language.code, samples, tags))
    nearest = [] if cards else sorted(free.values(), key=lambda one: (one[2].total(), one[0]))
    lacking: dict[str, Counter[str]] = {}
    for _, candidate, lack in nearest:
        if len(lacking) < 3 and lack not in lacking.values():
            lacking[candidate.category] = lack
    return TopicCards(topic, len(stock.keys), cards, lacking)


def _are_akin(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one) or sorted(one) == sorted(other)


def _candidates(words: Iterable[str], language: Language) -> list[Candidate]:
    found = []
    for word in words:
        # A category is shown with its accents, which the article's pattern does not know.
        article = language.leading_article.match(language.fold(word))
        category = in_capitals(word[article.end() :] if article else word)
        letters = letters_of(category)
        if len(letters) in _SLOTS and re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)?", category):
            found.append(Candidate(category, bare(word, language), slots_of(letters, language)))
    return found


@cache
def _classroom(code: str) -> list[Candidate]:
    words = lexicon.as_written(f"classroom-{code}") if code in _CLUES else []
    return _candidates(words, spoken(code))
