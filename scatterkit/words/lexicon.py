"""What the word lists know. Each list is loaded when it is first needed."""

import gzip
import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

from scatterkit.words.text import spelt_out

# An entry is a digit of rarity (1 to 8, or 0 if never written in lower case) and these tags.
NOUN = "n"  # likewise "a" for an adjective and "v" for a verb
NAME, RARE_NAME, NAMED_THING, SURNAME = "p", "q", "i", "s"
ANY_NAME = NAME + RARE_NAME + NAMED_THING + SURNAME
CAPITALISED_NOUN, CAPITALISED_ADJECTIVE = "N", "A"  # an American; American
FOOD, THING, PERSON = "f", "t", "w"  # what a noun mostly means; none of them if it is abstract
CONCRETE = FOOD + THING + PERSON
FAMILIAR = frozenset("123456" + NAME + NAMED_THING)  # the others are listed apart, as rare words


_LISTS = Path(__file__).with_name("lists")


def _text(name: str) -> str:
    return gzip.decompress((_LISTS / f"{name}.gz").read_bytes()).decode()


@cache
def _pages(name: str) -> list[str]:
    """A sorted list, cut up like a dictionary: a dict of every word takes too long to build."""
    return re.findall(r"(?s)\n.{0,300}[^\n]*", "\n" + _text(name).strip())


@lru_cache(maxsize=200_000)
def entry(word: str) -> str:
    """The word's rarity and tags, or nothing if no list has it."""
    for pages in map(_pages, ("words", "rare-words")):
        page = pages[bisect_left(pages, f"\n{word}!") - 1]  # "!" sorts just after the space
        if found := page.partition(f"\n{word} ")[2]:
            return found.partition("\n")[0]
    return ""


def rarity(word: str) -> int:
    """From 1 for everyday words to 8 for obscure ones; 9 if it is no lower-case word at all."""
    return int(entry(word)[:1] or 0) or 9


def has(word: str, tags: str) -> bool:
    return any(map(entry(word).__contains__, tags))


@cache
def table(name: str) -> dict[str, str]:
    """A whole list at once. Several values are parted by commas."""
    fields = iter(_text(name).split())
    return dict(zip(fields, fields, strict=True))


def values(name: str, key: str) -> tuple[str, ...]:
    found = table(name).get(key)
    return tuple(found.split(",")) if found else ()


@cache
def written(name: str) -> frozenset[str]:
    """One of the project's own lists, without spacing or a leading article."""
    text = (_LISTS / f"{name}.txt").read_text("utf-8").partition("\n")[2]
    text = re.sub(r"(?m)^(the|an?) ", "", spelt_out(text))
    return frozenset(re.sub(r"[^\w\n]+", "", text).split())


def as_written(name: str) -> list[str]:
    """One of the project's own lists of single words, in its order and with its accents."""
    text = (_LISTS / f"{name}.txt").read_text("utf-8")
    return text.partition("\n")[2].split()


@cache
def place_abbreviations() -> dict[str, tuple[str, ...]]:
    lines = (_LISTS / "places.txt").read_text("utf-8").splitlines()[1:]
    return {place: tuple(short) for place, *short in map(str.split, lines)}


def familiar_words(start: str = "") -> list[str]:
    """Those that begin so, in order."""
    pages = _pages("words")
    first, last = (bisect_left(pages, f"\n{start}{end}") for end in ("", "\uffff"))
    words = "".join(pages[max(0, first - 1) : last]).split()[::2]
    return words[bisect_left(words, start) : bisect_left(words, f"{start}\uffff")]
