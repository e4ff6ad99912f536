"""What the wording of a phrase says about it: titles are built unlike the names of things."""

import re

from scatterkit.words import lexicon
from scatterkit.words.text import LINKS
from scatterkit.words.word import is_ordinary, look_up

# Last words that make a name of almost anything before them, and those that only may.
FIRM_ENDINGS = frozenset("inc incorporated corp corporation ltd plc llc holdings bros".split())
NAME_ENDINGS = frozenset(
    """company co group airlines airways motors industries international brothers sisters united
    rovers rangers wanderers county street avenue boulevard heights springs falls creek isles
    republic university""".split()
)
PLACE_ENDINGS = frozenset(
    """city road lane square bridge castle cathedral abbey palace park river lake sea ocean bay
    gulf island islands mountain mountains valley canyon desert beach harbor harbour hill hills
    hall house tower stadium college airport club""".split()
)
# Somebody is speaking, or a whole sentence is.
_SPOKEN = frozenset(
    """i im ive id me you youre youve ya we were us he hes she shes him they them it its my mine
    our is are am was be been do does did dont doesnt didnt cant wont aint isnt will would
    gonna wanna gotta let lets who whos what whats where when why how this that thats these
    those here there not never ever always again forever tonight oh hey hello goodbye yeah yes no
    so too just all nobody somebody everybody nothing but if""".split()
)
_PREPOSITIONS = frozenset(
    """in on for to at by from over under into upon after before behind beyond between through
    without like around across against about down up out off away till until or vs""".split()
)
_SMALL = LINKS | _PREPOSITIONS | _SPOKEN
_NOUN_OR_NAME = lexicon.NOUN + lexicon.NAME + lexicon.SURNAME


def head(words: tuple[str, ...]) -> str:
    """The noun that the phrase is about: the last before any "of" or "with"."""
    ends = (at for at, word in enumerate(words) if at and word != "and" and word in _SMALL)
    return words[next(ends, len(words)) - 1]


def means(word: str, tags: str) -> bool:
    found = lexicon.has(word, tags) or lexicon.has(look_up(word).stem, tags)
    return found and word not in _SMALL


def is_a_dish(words: tuple[str, ...]) -> bool:
    """Menus borrow names and take any shape: clams on the half shell, Boston brown bread."""
    if not _SPOKEN.isdisjoint(words):
        return False
    # The food may lead, as in chicken cacciatore.
    styled = len(words) == 2 and not lexicon.has(look_up(words[1]).stem, _NOUN_OR_NAME)
    return means(head(words), lexicon.FOOD) or (styled and means(words[0], lexicon.FOOD))


def is_plain(words: tuple[str, ...]) -> bool:
    """Everyday words that describe a thing or a person, and nothing more."""
    return (
        all(map(is_ordinary, words))
        and means(head(words), lexicon.CONCRETE)
        and means(words[-1], lexicon.CONCRETE)
        and words[-1] not in NAME_ENDINGS | PLACE_ENDINGS
    )


def is_spoken(words: tuple[str, ...]) -> bool:
    """Whether it reads as a sentence, which nobody writes as the name of a thing."""
    return len(_SPOKEN.intersection(words)) > 1


def is_owned(text: str) -> bool:
    return bool(re.search(r"\w['’][sS] ", text))


def title_marks(words: tuple[str, ...], text: str, with_the: bool) -> int:
    """How much it is worded like a title. Two marks are enough to take it for one."""
    last = look_up(words[-1]).stem
    content = [word for word in words if word not in LINKS]
    marks = 2 * min(2, len(_SPOKEN.intersection(words)))
    marks += 2 * (len(set(content)) < len(content))  # Wild Wild West
    marks += 2 * bool(re.search(r"\w: |[?!]", text))
    marks += 2 * (words[-1] in NAME_ENDINGS) + (words[-1] in PLACE_ENDINGS)
    marks += is_owned(text) + with_the + 2 * ("the" in words)
    marks += not _PREPOSITIONS.isdisjoint(words[1:-1]) or "and" in words
    # A last word that no list has may only be misspelt.
    marks += bool(lexicon.entry(last)) and not means(words[-1], lexicon.CONCRETE)
    no_noun = is_ordinary(last) and not lexicon.has(last, lexicon.NOUN + lexicon.CAPITALISED_NOUN)
    marks += no_noun and words[-1] == last and not last.endswith("ly")  # Ella Enchanted
    # "Washing the windows" is more often a chore than a song.
    doing = words[0].endswith("ing") and len(words) > 2 and words[1] in ("the", "a", "my")
    return marks - 2 * doing
