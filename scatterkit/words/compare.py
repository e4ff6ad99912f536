"""Whether two answers are the same answer, and how sure that is."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rapidfuzz import fuzz

from scatterkit.words import abbreviations, aliases, lexicon, shapes
from scatterkit.words.answer import CLOSE, Answer
from scatterkit.words.dictionary import dictionary_of
from scatterkit.words.misspelling import distance, sound
from scatterkit.words.numbers import in_digits
from scatterkit.words.plurals import is_plain_plural
from scatterkit.words.text import LINKS, joined
from scatterkit.words.word import is_numeral, look_up


class Likeness(NamedTuple):
    """How two answers are related. Unless it is `sure`, a judge is asked."""

    same: bool
    sure: bool
    why: str
    gap: int = 0  # how far apart the spellings are


SPELLING = Likeness(True, True, "the same but for spelling or punctuation")
PLURAL = Likeness(True, True, "singular and plural")
DOUBTFUL_PLURAL = Likeness(True, False, "a plural that may have a meaning of its own")
SHORT_FORM = Likeness(False, False, "one may be short for the other")
SURNAME = Likeness(False, False, "a surname and a full name")
REORDERED = Likeness(False, False, "the same words in another order or form")
NOTES = Likeness(True, False, "the same but for their notes")
ONE_OF_TWO = Likeness(False, False, "a line with two answers, and one of them")
SYNONYM = Likeness(False, False, "they may be two names for one thing")
INITIALS = Likeness(False, False, "one may be the initials of the other")
PADDED = Likeness(False, False, "one is the other with describing words added")
PART = Likeness(False, False, "a name and a part of it")
CLOSE_IF_FAINT = 60
MISSPELLING = "one may be a misspelling of the other"


def compare(a: Answer, b: Answer, *, plurals: bool = True) -> Likeness | None:
    """None if they are plainly different answers. The order of the two never matters."""
    if a.plain == b.plain:
        return NOTES if a.note and b.note and a.note != b.note else SPELLING
    if not set(a.options).isdisjoint((*b.keys, *b.options)) or not set(b.options).isdisjoint(
        a.keys
    ):
        return PLURAL if not set(a.keys).isdisjoint(b.keys) and plurals else ONE_OF_TWO
    found = (_in_english if a.language.english else _by_dictionary)(a, b, plurals)
    if found and (found.same or found.why != MISSPELLING):
        return found
    if not set(a.keys).isdisjoint(b.keys) or not abbreviations.may_abbreviate(a, b):
        return found
    short, long = sorted((a, b), key=lambda answer: len(answer.plain))
    if abbreviations.runs_past(short, long):
        return INITIALS
    return SHORT_FORM if abbreviations.is_clipped(short, long) else found


def _in_english(a: Answer, b: Answer, plurals: bool) -> Likeness | None:
    if not set(a.keys).isdisjoint(b.keys):
        if not spellings(a).isdisjoint(spellings(b)):
            return SPELLING
        if not plurals:
            return None
        return PLURAL if _plain_plurals(a, b) and _plain_plurals(b, a) else DOUBTFUL_PLURAL
    if any(" " in hint for hint in a.hints if hint in b.hints):
        return REORDERED
    hinted = min(filter(None, (_hinted(a, b), _hinted(b, a))), default=None)
    if hinted in (SHORT_FORM, SURNAME) or (
        a.known and b.known and len(a.words) == len(b.words) == 1
    ):
        return hinted
    found = [_misspelt_phrase(x, y, plurals) for x in _readings(a) for y in _readings(b)]
    misspelt = max(
        filter(None, found), key=lambda like: (like.same, like.sure, -like.gap), default=None
    )
    # WordNet has some misspellings as synonyms (narwhale), and they are still misspellings.
    return misspelt if misspelt and misspelt.same else hinted or misspelt


def always_same(a: Answer, b: Answer, *, plurals: bool = True) -> bool:
    return compare(a, b, plurals=plurals) in (SPELLING, PLURAL)


def spellings(answer: Answer) -> set[str]:
    """The answer's forms with singular and plural still apart."""
    if not answer.language.english:
        spelt_out = answer.with_umlauts_spelt_out() or answer.plain
        return {*map(joined, answer.orders), answer.gist(singular=False), spelt_out}
    readings = _readings(answer)
    forms = {joined(words) for words in readings}
    forms.update(joined([look_up(word).spelling for word in words]) for words in readings)
    return forms | ({answer.article + answer.plain} & set(answer.keys))


def _by_dictionary(a: Answer, b: Answer, plurals: bool) -> Likeness | None:
    """In a language whose words we know, but not how they sound or how common they are."""
    if not set(a.keys).isdisjoint(b.keys):
        if spellings(a) & spellings(b):
            return SPELLING
        return _plural_by_dictionary(a, b) if plurals else None
    if hinted := _hinted_by_dictionary(a, b) or _hinted_by_dictionary(b, a):
        return hinted
    if (a.known and b.known) or re.findall(r"\d+", a.plain) != re.findall(r"\d+", b.plain):
        return None
    if not (a.keys and b.keys):  # one has no letter of this language
        return None
    gap = min(
        distance(x, y)
        for x, y in product(*(one.keys[:4] if plurals else [one.plain] for one in (a, b)))
    )
    doubt, length = gap / (max(len(a.plain), len(b.plain)) + 2), min(len(a.plain), len(b.plain))
    take = (TAKE if length > 4 else TAKE_SHORT) if a.known or b.known else TAKE_UNKNOWN
    sure = doubt <= SURE_NAME and length > 4 and (a.known or b.known)
    return Likeness(doubt <= take, sure, MISSPELLING, gap) if doubt <= ASK_UNKNOWN else None


def _plural_by_dictionary(a: Answer, b: Answer) -> Likeness | None:
    """What looks like a plural may be a word of its own: Kuchen beside Küche, fils beside fil."""
    dictionary = dictionary_of(a.language.code)
    for x, y in zip(a.words, b.words, strict=False):
        one, many = sorted((a.as_typed(x), b.as_typed(y)), key=len)
        if x != y and dictionary.is_a_lemma(many) and dictionary.is_a_lemma(one):
            return DOUBTFUL_PLURAL if many.startswith(one) or one.isascii() else None
    return PLURAL


def _hinted_by_dictionary(long: Answer, short: Answer) -> Likeness | None:
    if set(long.hints).isdisjoint(short.keys):
        return None
    if short.plain in aliases.initials(long.words):
        return INITIALS if short.brief else None
    # Adjectives follow their noun in many languages, so either end may be the padding.
    linked = not LINKS.isdisjoint(long.words)  # pomme de terre
    return PADDED if len(short.words) == 1 and not linked else PART


def _readings(answer: Answer) -> set[tuple[str, ...]]:
    return {*answer.orders, *map(in_digits, answer.orders)}


def _hinted(long: Answer, short: Answer) -> Likeness | None:
    """Which of one answer's hints the other meets, if it is worth a question."""
    met = set(long.hints).intersection(short.keys)
    if not met:
        return None
    if len(long.words) > 1 and long.surname() in met:
        return SURNAME
    stems = tuple(look_up(word).stem for word in long.words)
    if any(joined(stems[at:]) in met for at in range(1, len(stems))):
        return PADDED
    if not met.isdisjoint(lexicon.place_abbreviations().get(long.plain, ())):
        return SHORT_FORM
    if not met.isdisjoint(lexicon.values("short-forms", joined(stems))):
        return SHORT_FORM
    if len(stems) == 1 or not met.isdisjoint(aliases.synonyms(joined(stems))):
        return SYNONYM
    numbered = in_digits(long.words)
    initials = met.intersection(aliases.initials(long.words) + aliases.initials(numbered))
    parts = met.intersection(aliases.parts(stems) + aliases.parts(in_digits(stems)))
    if met - initials - parts:
        return SHORT_FORM
    if parts:
        return None if _is_another_thing(long.words, short.words) else PART
    # Cat is not short for "cute angry tiger", though CAT may be.
    a_word = lexicon.rarity(short.plain) <= 3 and lexicon.has(short.plain, lexicon.CONCRETE)
    a_word = a_word and len(short.words) == 1 and len(short.plain) > 2
    set_apart = short.text.isupper() and not long.text.isupper()
    return INITIALS if short.plain in initials and (set_apart or not a_word) else None


def _is_another_thing(words: tuple[str, ...], part: tuple[str, ...]) -> bool:
    """Whether the further words plainly make it something else: Kansas City, apple pie."""
    if words[-1] == "city" != part[-1]:
        return True
    return shapes.is_plain(words) and (len(part) == 1 or "the" not in words)


def _plain_plurals(a: Answer, b: Answer) -> bool:
    for word in a.words:
        if word not in b.words and (ones := look_up(word).singulars):
            one = next((one for one in ones if one in b.plain), ones[0])
            # Other words settle the meaning: a wine glass and wine glasses.
            settled = (
                b.known and (len(a.words) > 1 or len(b.words) > 1) and lexicon.rarity(word) <= 6
            )
            settled = settled or (len(b.words) > 1 and b.known and one == b.plain)
            if not settled and not is_plain_plural(word, one):
                return False
    return True


def _misspelt_phrase(a: tuple[str, ...], b: tuple[str, ...], plurals: bool) -> Likeness | None:
    if [word for word in a if is_numeral(word)] != [word for word in b if is_numeral(word)]:
        return None
    if len(a) != len(b):
        return _misspelt_run(a, b)
    found = []
    for x, y in zip(a, b, strict=True):
        one, other = look_up(x), look_up(y)
        if one.spelling != other.spelling and not (plurals and one.stem == other.stem):
            like = _misspelt_word(x, y, plurals, len(a) > 1)
            if not like:
                return None
            found.append(like)
    same, sure = all(like.same for like in found), all(like.sure for like in found)
    return Likeness(same, sure, MISSPELLING, sum(like.gap for like in found))


def _misspelt_run(a: tuple[str, ...], b: tuple[str, ...]) -> Likeness | None:
    """Answers that are spaced differently as well as spelt differently."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    while a and b and a[-1] == b[-1]:
        a, b = a[:-1], b[:-1]
    if not a or not b:
        return None  # one is built on the other
    x, y = joined(a), joined(b)
    if fuzz.ratio(x, y) < 66:
        return None
    gap, length = distance(x, y), max(len(x), len(y))
    if all(look_up(word).known for word in a + b):
        return Likeness(False, False, MISSPELLING, gap) if gap <= 6 and length > 6 else None
    if gap > min(2 * length, 22) and sound(x) != sound(y):
        return None
    return Likeness(gap <= length, False, MISSPELLING, gap)


@lru_cache(maxsize=50_000)
def _misspelt_word(x: str, y: str, plurals: bool, in_phrase: bool) -> Likeness | None:
    if fuzz.ratio(x, y) < CLOSE:
        return None
    if (not look_up(x).known, x) > (not look_up(y).known, y):
        x, y = y, x
    right, typed = look_up(x), look_up(y)
    if typed.known:
        # The rest of the phrase agrees, so a word that sounds alike may be a slip: grizzly bare.
        homophone = (
            in_phrase
            and right.stem != typed.stem
            and min(len(x), len(y)) > 3
            and sound(x) == sound(y)
        )
        return (
            Likeness(False, False, MISSPELLING, 12)
            if homophone and (6 if len(x) < 6 else 0) <= distance(x, y) <= 12
            else None
        )
    gap = distance(x, y)
    if plurals and (right.singulars or typed.singulars):
        ones = [(x, one) for one in typed.singulars] + [(one, y) for one in right.singulars]
        gap = min(gap, *(distance(*pair) + 2 for pair in ones))
    length = max(len(x), len(y))
    sounds_alike = sound(x) == sound(y)
    doubt = gap * (0.65 if sounds_alike else 1) / (length + 2)
    if doubt > FAINT and _is_chance(x, y):
        return None
    obscure = bool(lexicon.entry(y))  # listed, so perhaps meant
    if right.known and not obscure:
        a_word = lexicon.rarity(x) <= 7
        take, ask = (TAKE, ASK) if a_word or in_phrase else (TAKE_NAME, ASK_NAME)
        # A changed ending is how other languages differ: tomato, tomate.
        ending = x[:-1] == y[:-1] or y.startswith(x) or x.startswith(y)
        ending = ending and y != x + x[-1] and not (x[-1] == "o" and y == x + "e")
        limit = SURE_NAME if not a_word else SURE if sounds_alike else SURE_BY_LETTERS
        sure = doubt <= limit and min(len(x), len(y)) >= 5 and not ending
    else:
        take, ask, sure = TAKE_UNKNOWN, ASK_UNKNOWN, False
    if length <= 4:
        take = min(take, TAKE_SHORT)
    if not plurals and x.endswith("s") != y.endswith("s"):
        take, sure = 0, False
    return Likeness(doubt <= take, sure, MISSPELLING, gap) if doubt <= ask else None


def _is_chance(x: str, y: str) -> bool:
    """Whether a faint likeness has too little behind it to be worth a question."""
    if fuzz.ratio(x, y) < CLOSE_IF_FAINT:
        return True
    # A compound that the lists lack is a word of its own: zebrafish, limeberry.
    halves = ((y[:at], y[at:]) for at in range(4, len(y) - 3))
    return any(all(lexicon.has(half, lexicon.CONCRETE) for half in pair) for pair in halves)


# Limits on `doubt`, tuned with benchmarks/matching.py.
SURE, TAKE, ASK = 0.75, 1.35, 3.0
SURE_NAME, TAKE_NAME, ASK_NAME = 0.4, 0.8, 2.2
TAKE_UNKNOWN, ASK_UNKNOWN = 0.45, 2.0
TAKE_SHORT = 1.1
SURE_BY_LETTERS = 1.0  # higher than SURE, as this doubt has had no discount for its sound
FAINT = 2.0
