"""The rows of the lists that say what is a name, and what else a thing is called."""

import re
from collections.abc import Iterator
from itertools import combinations

from word_sources import WORDNET, countries, noun_senses, personal_names, places, plain, synsets

from scatterkit.words.text import split_words
from scatterkit.words.word import look_up


def phrases() -> Iterator[tuple[str, str]]:
    """Alliterative phrases as names or not, and phrases whose "a" is not an article."""
    entries = [(synset.named, name) for synset in synsets() for name in synset.names]
    adverbs = (WORDNET / "index.adv").read_text().splitlines()
    entries += [(False, line.split()[0].replace("_", " ")) for line in adverbs if line[0] != " "]
    for named, name in entries:
        words = split_words(name)
        if len(words) < 2:
            continue
        if words[0] == "a" and (name[1] == "-" or name[0] == "A" or words[1] in ("la", "priori")):
            yield plain(name), "a"
        if alliterates(words):
            capitals = name[0].isupper() and re.split("[ -]", name)[-1][0].isupper()
            yield plain(name), "name" if named or capitals else "common"
    for name in places():
        if alliterates(split_words(name)):
            yield plain(name), "place"


def alliterates(words: list[str]) -> bool:
    return sum(word[0] == words[0][0] for word in words) > 1


def people() -> Iterator[tuple[str, str]]:
    """Given names and surnames. They stay out of `words`, where they would hide misspellings."""
    for kind, tag in (("female_names", "g"), ("male_names", "g"), ("surnames", "s")):
        yield from ((name, tag) for name in personal_names(kind))


def aliases() -> Iterator[tuple[str, str]]:
    """Two names for one thing that begin with one letter. A pair is listed under its longer name
    only, which is enough to bring the two together."""
    for pair in synonyms():
        short, long = sorted(map(stems, pair), key=lambda key: (len(key), key))
        if short != long and short[0] == long[0] and len(short) > 1:
            yield long, short


def synonyms() -> Iterator[tuple[str, str]]:
    for names in countries():
        yield from combinations(names, 2)
    senses = noun_senses()
    for synset in synsets():
        for pair in combinations(synset.names if synset.part == "noun" else (), 2):
            # Nearly any two words share some rare sense, so it has to be a usual one of both.
            ranks = sorted(senses[name.lower()].index(synset) for name in pair)
            if synset.named or (ranks[0] == 0 and ranks[1] <= 1):
                yield pair
    # A word that is defined by size alone is another name in practice: "a small sofa".
    for name, found in senses.items():
        for synset in found[:2]:
            sized = re.fullmatch(r"(?:an? )?(?:small|little|large|big) (\w+)", synset.definition)
            if sized and " " not in name:
                yield name, sized[1]


def stems(name: str) -> str:
    words = split_words(re.sub(r"(?i)^the ", "", name))
    return "".join(look_up(word).stem for word in words)
