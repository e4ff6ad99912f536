"""An answer's text, taken apart once: its words, its key letter and what it could match."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import islice, product

from scatterkit.words import aliases, lexicon
from scatterkit.words.dictionary import words_of
from scatterkit.words.language import Language
from scatterkit.words.numbers import in_digits
from scatterkit.words.text import accented_words, joined, split_words
from scatterkit.words.word import is_ordinary, look_up

# After these, "a" is a letter or a foreign word.
_AFTER_A = frozenset(
    """la and to cappella capella priori frame line level list minor major""".split()
)
VOTED_OUT = "~"  # in front of an answer whose letter its table crossed out
# How alike, in percent, another answer must be for one to be a misspelling of it: for an unknown
# word, for a phrase of known words, and for one known word.
CLOSE, CLOSE_PHRASE, NEVER = 50, 84, 101
_NOT_PLAIN = frozenset(("n", "or", "for"))
_MAYBE_NOTHING = frozenset(("na", "blank"))
_NOTE = re.compile(r"(\W*\w.*?)\s*(?:\((?!e?s\))|\[)([^()\[\]]*)[)\]][\s.?!]*")
_UNSURE = re.compile(r"\W*(sp|spelling|sic|i think|maybe|unclear|illegible)?\W*")
_LETTER_IN_FRONT = re.compile(
    r"([^\W\d_])(?:\s+[-–—]\s*|[-–—]\s+|\s*[:)]\s*|\s+=\s*|=\s+|=(?=\1)| (?:is )?for (?=\1))(\S.*)"
)


class Answer:
    """What a player wrote. Misspellings aside, two answers can be related only if `keys` meet
    `keys` or `hints`; that lets nearly every pair go uncompared."""

    __slots__ = (
        "article", "brief", "closeness", "familiar", "hints", "initial", "initials", "keys",
        "known", "language", "note", "options", "orders", "placeholder", "plain", "prefix", "text",
        "ticked", "voted_out", "words",
    )  # fmt: skip

    def __init__(self, typed: str, language: Language) -> None:
        self.language, self.ticked = language, typed.endswith("*")
        text = typed.rstrip("* \u00a0") if self.ticked else typed
        self.voted_out = text.startswith(VOTED_OUT)
        self.text = text = text.lstrip(f"{VOTED_OUT} ") if self.voted_out else text
        self.article = self.note = self.prefix = ""
        self.options: tuple[str, ...] = ()  # the keys of each half of "Shark or squid"
        self.known: bool
        self.keys: tuple[str, ...]
        self.hints: tuple[str, ...]
        words = text.lower().split()
        self.plain = "".join(words)
        if (
            self.plain.isalpha()
            and text.isascii()
            and language.english
            and language.article_words.isdisjoint(words)
            and _NOT_PLAIN.isdisjoint(words)
        ):
            self.words = tuple(words)  # most answers, and much the quickest way
            self.orders: tuple[tuple[str, ...], ...] = (self.words,)
        else:
            words = self._take_apart(language.fold(text))
        self.initial = self.plain[:1]
        self.initials = "".join([word[0] for word in words]) if len(words) > 1 else self.initial
        self.placeholder = (
            (len(self.article + self.plain) == 1 and not self.plain.isdigit())
            or self.plain in language.placeholders
            or self.plain in _MAYBE_NOTHING
        )
        (self._index if language.english else self._index_by_dictionary)()
        # Matching takes numbers and two-letter words on trust, which a spelling check cannot.
        self.familiar = self.known and self.plain.isalpha() and min(map(len, self.words)) > 2
        self.closeness = CLOSE if not self.known else CLOSE_PHRASE if self.words[1:] else NEVER
        self.brief = 1 < len(self.plain) <= 5 and not self._is_an_everyday_word()
        if self.options:
            self.hints = tuple({*self.hints, *self.options}.difference(self.keys))

    def _take_apart(self, text: str) -> list[str]:
        """Find the words, and return those that count towards a bonus."""
        language, articles = self.language, self.language.articles
        if re.fullmatch(r"\W*n\s*/\s*a\W*|[(\[](blank|empty|none|nothing)[)\]]", text):
            text = ""
        trailing = re.search(r"[,(]\s*(\w+'?)[)!.\"']*$", text)
        if (
            trailing
            and {trailing[1], trailing[1].rstrip("'")} & articles
            and split_words(text[: trailing.start()])
        ):
            text = text[: trailing.start()]
        if note := _NOTE.fullmatch(text):
            text, self.ticked = note[1], self.ticked or note[1].endswith("*")
            self.note = "" if _UNSURE.fullmatch(note[2]) else joined(split_words(note[2]))
        if (front := _LETTER_IN_FRONT.fullmatch(text)) and not lexicon.entry(front[1] + front[2]):
            self.prefix, text = front.groups()
        if article := language.leading_article.match(text):
            self.article, text = " ".join(article[1].rstrip("'").split()), text[article.end() :]
        if len(halves := language.either.split(text)) > 1:
            self.options = tuple(key for half in halves for key in Answer(half, language).keys)
        self.words = tuple(self._split(text))
        self.plain = joined(self.words)
        self.orders = (self.words, *_first_name_first(text, self._split))
        # The A of "A. A. Milne" is an initial, and the & of "Adam & Eve" is no word.
        initials = re.findall(r"\b(\w)\.", text)
        words = self._split(text.replace("&", " "))
        return words[:1] + [word for word in words[1:] if word not in articles or word in initials]

    def _split(self, folded: str) -> list[str]:
        if self.language.english:
            return split_words(folded)
        folded = folded.replace("&", f" {self.language.facts.get('and', '')} ")
        return re.findall(r"[^\s\x00-/:-@\[-`{-\xbf\u2010-\u206f]+", folded.replace("'", ""))

    def _index_by_dictionary(self) -> None:
        entry, keys, self.known = words_of(self.language.code), set[str](), True
        for order in filter(None, self.orders):
            found = [entry(word) for word in order]
            self.known &= all(word.known for word in found)
            keys.update((joined(order), joined([word.spelling for word in found])))
            keys.update(map(joined, islice(product(*(word.forms for word in found)), 64)))
        keys.update(filter(None, [self.with_umlauts_spelt_out()]))
        hints = set[str]()
        if len(self.words) > 1:
            stems = tuple(entry(word).stem for word in self.words)
            hints.update(aliases.initials(self.words), aliases.parts(stems))
        self.keys, self.hints = tuple(sorted(keys)), tuple(hints - keys)

    def _is_an_everyday_word(self) -> bool:
        if self.language.english:
            return len(self.plain) > 2 and is_ordinary(self.plain)
        return self.familiar

    def as_typed(self, word: str) -> str:
        """One of its words in lower case, with the accents that it was typed with."""
        typed = accented_words(self.text.lower())
        return next((one for one in typed if self.language.fold(one) == word), word)

    def spelt_as(self, other: "Answer") -> bool:
        """The same letters, accents included."""
        return self.plain == other.plain and (
            joined([*map(self.as_typed, self.words)]) == joined([*map(other.as_typed, other.words)])
        )

    def with_umlauts_spelt_out(self) -> str:
        """Jürgen as juergen, in a language that does so."""
        spelt = self.language.facts.get("spelt")
        if not spelt:
            return ""
        pairs = {unicodedata.normalize("NFC", f"{spelt[pair]}\u0308"): pair for pair in spelt}
        typed = joined([*map(self.as_typed, self.words)])
        return self.language.fold(typed.translate(str.maketrans(pairs)))

    def gist(self, *, singular: bool) -> str:
        """The same for answers that one ruling would settle together."""
        words = map(words_of(self.language.code), self.orders[-1])
        return joined([word.stem if singular else word.spelling for word in words])

    @property
    def could_be_meant(self) -> bool:
        """Of a placeholder, whether it might be a real answer, as Q is in James Bond."""
        return self.plain not in self.language.placeholders

    def _index(self) -> None:
        words = self.words
        if len(words) == 1 and not self.article:
            word = look_up(words[0])
            self.known, self.keys, self.hints = word.known, word.forms, word.hints
            return
        self.known, keys, hints = _index_phrase(words) if words else (True, set(), set())
        if len(self.orders) > 1:
            keys |= _index_phrase(self.orders[1])[1]
        if len(words) > 1 and (surname := self.surname()):
            hints.add(surname)
        if self.article == "a" and self.letter_is_a_judgement("a"):
            keys.add("a" + self.plain)
        self.keys, self.hints = tuple(keys), tuple(hints - keys)

    @property
    def blank(self) -> bool:
        return not self.words and not self.article

    def surname(self) -> str:
        """The family name, if this looks like a person's full name."""
        if len(self.orders) > 1:
            return joined(split_words(self.text.partition(",")[0]))
        first, second, last = self.words[0], self.words[1], self.words[-1]
        given = lexicon.written("given")
        if (first in given or len(first) == 1) and _could_be_surname(last):
            surname = joined(self.words[1:]) if second in ("van", "von", "de", "da", "di") else last
        elif last in given and len(self.words) == 2 and lexicon.rarity(last) > 6:
            surname = first if _could_be_surname(first) else ""
        else:
            return ""
        a_thing = all(map(is_ordinary, self.words))  # a red rose, or a ruby ring
        return "" if a_thing and self.plain not in lexicon.written("famous") else surname

    def letter_is_a_judgement(self, letter: str) -> bool:
        """Whether a judge might well let this count for a letter that it does not begin with."""
        if self.initial.isdigit() or self.prefix == letter:
            return True
        if not self.language.english:  # the article may belong to a name: La Rochelle
            return (
                self.article[:1] == letter
                and self.text[len(self.article) :].strip(" '’")[:1].isupper()
            )
        if self.article != "a" or letter != "a" or not self.words:
            return False
        first = self.words[0]
        return (
            first in _AFTER_A
            or (len(first) > 1 and not lexicon.entry(first))
            or "a" in lexicon.values("phrases", "a" + self.plain)
            or self.text[1:].lstrip().startswith("&")
        )


def _first_name_first(text: str, split: Callable[[str], list[str]]) -> list[tuple[str, ...]]:
    """The other order of `Last, First`, with any Jr. still at the end."""
    found = re.fullmatch(r"([^,]+),([^,]+?)(\W+[js]r\W*)?", text)
    last, first, suffix = map(split, found.groups("")) if found else ([], [], [])
    return [(*first, *last, *suffix)] if last and first and not last[-1].isdigit() else []


def _could_be_surname(word: str) -> bool:
    return lexicon.rarity(word) > 6 or lexicon.has(word, lexicon.SURNAME + lexicon.NAME)


def _index_phrase(words: tuple[str, ...]) -> tuple[bool, set[str], set[str]]:
    """Whether every word is known, the keys and the hints."""
    spellings, singulars, stems, known, short_forms, _, own = zip(*map(look_up, words), strict=True)
    plain = singular = joined(words)
    keys, hints = {plain}, set(lexicon.values("short-forms", plain))
    if stems != words:
        singular = joined(stems)
        keys.update((joined(spellings), singular))
        keys.update([joined((*words[:-1], one)) for one in singulars[-1]])
    if len(words) > 1:
        hints.add(in_any_order(stems))
        hints.update(lexicon.place_abbreviations().get(plain, ()))
        hints.update(aliases.synonyms(singular), aliases.initials(words), aliases.parts(stems))
    else:
        hints.update(own[0])
    if len(words) > 2 and words[-2] == "and" and words[-1][1:] == "s":  # M&Ms
        keys.add(plain[:-1])
    for at, forms in enumerate(short_forms) if any(short_forms) else ():
        hints.update(joined((*stems[:at], form, *stems[at + 1 :])) for form in forms)
    if (numbered := in_digits(words)) != words:
        _, more_keys, more_hints = _index_phrase(numbered)
        keys |= more_keys
        hints |= more_hints
    return all(known), keys, hints


def in_any_order(stems: Sequence[str]) -> str:
    """The same for the same words however they are ordered."""
    return " ".join(sorted(stems))
