"""Other ways to name one thing: a synonym, its initials, or a part of its name.

Each is a hint that may meet another answer's keys. None is ever enough to merge two answers.
"""

import re
from itertools import combinations

from scatterkit.words import lexicon
from scatterkit.words.numbers import in_digits, in_numerals
from scatterkit.words.text import LINKS, joined

_LONGEST = 7  # words; a longer name has too many parts to list
_NUMBERED = re.compile(r"([b-df-hj-np-tv-z]{2,3})(i{1,3}|iv)")


def synonyms(plain: str) -> tuple[str, ...]:
    """Only those with the same first letter are listed, since only they can share a slot."""
    if found := lexicon.values("aliases", plain):
        return found
    if plain[-1] in "iv" and (run := _NUMBERED.fullmatch(plain)) and lexicon.rarity(plain) > 8:
        return (joined(in_digits(run.groups())),)  # WWII
    return ()


def initials(words: tuple[str, ...]) -> list[str]:
    """UK, DRC, WW2 and WWII; and with one end spelt out, UN Building."""
    if len(words) == 2 and words[1].isalpha():  # most phrases, and much the quickest way
        return [words[0][0] + words[1][0]]
    if len(words) > _LONGEST:
        return []
    found = []
    for kept in {words, tuple(word for word in words if word not in LINKS) or words}:
        numbered = in_digits(kept)
        letters = [word if word[0].isdigit() else word[0] for word in numbered]
        found.append(joined(letters))
        if last := in_numerals(numbered[-1]):
            found.append(joined((*letters[:-1], last)))
        for at in range(2, len(numbered)):
            if LINKS.isdisjoint(kept):  # General Electric Company
                found.append(joined(letters[:at]))
            found.append(joined((*letters[:at], *numbered[at:])))
            found.append(joined((*numbered[: at - 1], *letters[at - 1 :])))
    return [short for short in found if len(short) > 1]


def parts(words: tuple[str, ...]) -> list[str]:
    """What is left when words are left out, if it could stand in the same slot."""
    first = words[0]
    if len(words) == 2:
        return list(filter(_stands_alone, words if words[1][0] == first[0] else (first,)))
    if len(words) > _LONGEST:
        return [joined(words[:size]) for size in range(2, _LONGEST)]
    return [
        joined(part)
        for size in range(1, len(words))
        for part in combinations(words, size)
        if part[0][0] == first[0]
        and part[0] not in LINKS
        and (_stands_alone(part[0]) if size == 1 else part[-1] not in LINKS)
    ]


def _stands_alone(word: str) -> bool:
    return len(word) > 1 and word not in LINKS
