"""What the word lists know. Each list is loaded when it is first needed."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files

from scatterkit.words.text import split_words

# An entry is a digit of rarity (1 to 8, or 0 if never written in lower case) and these tags.
NOUN, ADJECTIVE, VERB = "n", "a", "v"
NAME, RARE_NAME, NAMED_THING, SURNAME = "p", "q", "i", "s"
CAPITALISED_NOUN, CAPITALISED_ADJECTIVE = "N", "A"  # an American; American


@cache
def _lines(name: str) -> list[str]:
    return (
        gzip.decompress((files(__package__) / "lists" / f"{name}.gz").read_bytes())
        .decode()
        .split("\n")
    )


@lru_cache(maxsize=200_000)
def entry(word: str) -> str:
    """The word's rarity and tags, or nothing if no list has it."""
    lines = _lines("words")  # searched as it is: a dict of them all takes too long to build
    start = word + " "
    index = bisect_left(lines, start)
    return (
        lines[index][len(start) :] if index < len(lines) and lines[index].startswith(start) else ""
    )


def rarity(word: str) -> int:
    """From 1 for everyday words to 8 for obscure ones; 9 if it is no lower-case word at all."""
    return int(entry(word)[:1] or 0) or 9


def has(word: str, tags: str) -> bool:
    return any(tag in tags for tag in entry(word))


@cache
def table(name: str) -> dict[str, tuple[str, ...]]:
    """`spellings`, `plurals`, `short-forms` or `phrases`, by the word that is looked up."""
    found: dict[str, tuple[str, ...]] = {}
    for line in _lines(name):
        key, _, value = line.partition(" ")
        found[key] = (*found.get(key, ()), value)
    return found


@cache
def written(name: str) -> frozenset[str]:
    """One of the project's own lists, without spacing or a leading article."""
    lines = (files(__package__) / "lists" / f"{name}.txt").read_text("utf-8").splitlines()
    return frozenset(
        line if line.isascii() and line.isalpha() and line.islower() else _plain(line)
        for line in lines
        if line and not line.startswith("#")
    )


def _plain(line: str) -> str:
    words = split_words(line)
    return "".join(words[1:] if line.lower().startswith(("the ", "a ", "an ")) else words)
