"""What would make a deck play badly, though it would print."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scatterkit.base.translation import counted, listing
from scatterkit.deck.samples import key_letters, spoken, strays
from scatterkit.game.cards import Card
from scatterkit.words.answer import Answer
from scatterkit.words.corrections import correction
from scatterkit.words.dictionary import words_of
from scatterkit.words.language import Language
from scatterkit.words.spelling import Kind, spelt
from scatterkit.words.text import LINKS

WORD_LIST = "word-list"  # the tag of cards that share their topic's clue on purpose

_FEWEST_SLOTS = 5
_NEARLY = 92  # out of 100
_FILLERS = LINKS | frozenset(
    """something anything thing things that which you your might would could can is are it
    name find found see seen quelque chose quon que qui peut trouve dans etwas man kann algo se
    puede""".split()
)
# Not an ending such as -ing, nor either half of qu'on or doesn't.
_WHOLE_WORD = re.compile(r"(?<![\w-])[^\W\d_]{3,}(?![\w'’])|(?<=\w-)[^\W\d_]{3,}(?![\w'’])")


class Remark(NamedTuple):
    card: Card
    cause: str
    fix: str


def remarks(cards: Sequence[Card]) -> Iterator[Remark]:
    """In the order of the cards."""
    earlier: dict[str, Card] = {}
    for card in cards:
        language = spoken(card.language)
        gist = _gist(card.clue, language)
        for cause, fix in (
            *_digits(card),
            *_repeated(card, gist, earlier),
            *_typos(card, language),
            *_gaps(card, language),
        ):
            yield Remark(card, cause, fix)
        earlier.setdefault(gist, card)


def _digits(card: Card) -> Iterator[tuple[str, str]]:
    if len(card.letters) < _FEWEST_SLOTS and any(map(str.isdigit, card.category)):
        slots = counted(len(card.letters), "slot")
        yield f"{card.category} has only {slots}, since digits get none.", "Spell the number out."


def _gist(clue: str, language: Language) -> str:
    """The words that tell one clue from another, in any order."""
    words, entry = Answer(clue, language).words, words_of(language.code)
    telling = [w for w in words if w not in _FILLERS and w not in language.article_words]
    return " ".join(sorted({entry(word).stem for word in telling or words}))


def _repeated(card: Card, gist: str, earlier: dict[str, Card]) -> Iterator[tuple[str, str]]:
    from rapidfuzz import fuzz, process

    close = process.extractOne(gist, list(earlier), scorer=fuzz.ratio, score_cutoff=_NEARLY)
    other = earlier[close[0]] if gist and close else None
    if other and not (WORD_LIST in card.tags and WORD_LIST in other.tags):
        same = "the same" if card.clue.casefold() == other.clue.casefold() else "nearly the same"
        cause = f'{card.category} has {same} clue as {other.category} ("{other.clue}").'
        yield cause, "Reword one, or drop it."


def _typos(card: Card, language: Language) -> Iterator[tuple[str, str]]:
    clue = unicodedata.normalize("NFC", card.clue)
    for found in _WHOLE_WORD.finditer(clue):
        word, answer = found[0], Answer(found[0], language)
        wrong = correction(answer)
        # A capital may mean a name that no list has, except where every noun has one.
        capital = word[0].isupper() and found.start() > 0
        if capital and not (wrong and wrong.sure and "nouns" in language.facts):
            continue
        if wrong or (spelt(answer) != Kind.KNOWN and not word.isupper()):
            fix = f'Did you mean "{wrong.meant}"?' if wrong else "Check its spelling."
            yield f'"{word}" in the clue of {card.category} looks misspelt.', fix


def _gaps(card: Card, language: Language) -> Iterator[tuple[str, str]]:
    letters = key_letters(card, language) if card.answers else []
    if empty := [key.letter for key in letters if not key.samples]:
        cause = f"{card.category} has no sample for {listing(empty, most=20, either=True)}."
        yield cause, "Add some sample answers. If there are none, change the category or the clue."
    if few := [
        f"{key.letter} ({len(key.samples)} for {counted(key.slots, 'slot')})"
        for key in letters
        if key.samples and key.spare < 1
    ]:
        cause = f"{card.category} has too few samples for {listing(few, most=20)}."
        yield cause, "Give each letter one more than it has slots, so that players have a choice."
    if lost := [f'"{sample}"' for sample in strays(card, language)]:
        cause = f"No letter of {card.category} begins {listing(lost, either=True)}."
        yield cause, "Remove such samples. An article does not count as the first letter."
