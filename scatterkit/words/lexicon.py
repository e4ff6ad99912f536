"""What the word lists know. Each list is loaded when it is first needed."""

import gzip
import re
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files

from scatterkit.words.text import spelt_out

# An entry is a digit of rarity (1 to 8, or 0 if never written in lower case) and these tags.
NOUN = "n"  # likewise "a" for an adjective and "v" for a verb
NAME, RARE_NAME, NAMED_THING, SURNAME = "p", "q", "i", "s"
CAPITALISED_NOUN, CAPITALISED_ADJECTIVE = "N", "A"  # an American; American


def _text(name: str) -> str:
    return gzip.decompress((files(__package__) / "lists" / f"{name}.gz").read_bytes()).decode()


@cache
def _words() -> list[str]:
    return _text("words").split("\n")


@lru_cache(maxsize=200_000)
def entry(word: str) -> str:
    """The word's rarity and tags, or nothing if no list has it."""
    lines = _words()  # searched as it is: a dict of them all takes too long to build
    start = word + " "
    index = bisect_left(lines, start)
    return (
        lines[index][len(start) :] if index < len(lines) and lines[index].startswith(start) else ""
    )


def rarity(word: str) -> int:
    """From 1 for everyday words to 8 for obscure ones; 9 if it is no lower-case word at all."""
    return int(entry(word)[:1] or 0) or 9


def has(word: str, tags: str) -> bool:
    return not set(tags).isdisjoint(entry(word))


@cache
def table(name: str) -> dict[str, str]:
    """`spellings`, `plurals`, `short-forms` or `phrases`. Several values are parted by commas."""
    fields = iter(_text(name).split())
    return dict(zip(fields, fields, strict=True))


def values(name: str, key: str) -> tuple[str, ...]:
    found = table(name).get(key)
    return tuple(found.split(",")) if found else ()


@cache
def written(name: str) -> frozenset[str]:
    """One of the project's own lists, without spacing or a leading article."""
    text = (files(__package__) / "lists" / f"{name}.txt").read_text("utf-8").partition("\n")[2]
    text = re.sub(r"(?m)^(the|an?) ", "", spelt_out(text))
    return frozenset(re.sub(r"[^\w\n]+", "", text).split())
