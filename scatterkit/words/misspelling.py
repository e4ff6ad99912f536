"""How far one spelling is from another, with the slips that people really make counted cheap."""

import re
from functools import lru_cache
from itertools import pairwise, permutations

from rapidfuzz.distance import Postfix, Prefix

_VOWELS = "aeiouy"
_ALIKE = "ck cs sz kq cq gj mn fv dt bp vw xs st ct lr"
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
_SWAPS = {
    **{a + b: 9 for pair in pairwise(_KEYBOARD) for a, b in permutations(pair)},
    **{a + b: 7 for pair in _ALIKE.split() for a, b in permutations(pair)},
    **{a + b: 5 for a, b in permutations(_VOWELS, 2)},
}
_SOUNDS = [
    (re.compile(spelt), sound)
    for spelt, sound in [
        ("ph|gh$", "f"),
        ("(?<=.)gh|(?<=m)b$|^k(?=n)", ""),
        ("(?<=.)(t|c|ss?)i(?=[aou])|t?ch|sh", "S"),
        ("s?c(?=[eiy])|z", "s"),
        ("ck|c|qu?", "k"),
        ("x", "ks"),
        ("d?g(?=[eiy])", "j"),
        ("(?<=.)[aeiouyhw]", ""),
        (r"(.)\1+", r"\1"),
    ]
]


@lru_cache(maxsize=100_000)
def sound(word: str) -> str:
    """The word's consonants as they are said: leopard and leperd are both lprd."""
    for spelt, said in _SOUNDS:
        word = spelt.sub(said, word)
    return word


def distance(one: str, other: str) -> int:
    """An edit distance in tenths of an unrelated letter."""
    start = max(0, Prefix.similarity(one, other) - 1)
    end = max(0, Postfix.similarity(one[start:], other[start:]) - 1)
    a, b = one[start : len(one) - end], other[start : len(other) - end]
    drop_a = [_drop(one, start + i) for i in range(len(a))]
    drop_b = [_drop(other, start + j) for j in range(len(b))]
    row = [0]
    for cost in drop_b:
        row.append(row[-1] + cost)
    before = row
    for i, x in enumerate(a):
        above, drop = row, drop_a[i]
        row = [best := above[0] + drop]
        for j, y in enumerate(b):  # comparisons rather than min(), which is three times slower
            best += drop_b[j]
            if (cost := above[j + 1] + drop) < best:
                best = cost
            if (cost := above[j] + (x != y and _SWAPS.get(x + y, 11))) < best:
                best = cost
            if i and j and x == b[j - 1] and y == a[i - 1]:
                best = min(best, before[j - 1] + 5)
            row.append(best)
        before = above
    return row[-1]


def _drop(word: str, at: int) -> int:
    letter = word[at]
    if at and letter == word[at - 1]:
        return 3
    return 6 if letter in _VOWELS or letter == "h" else 8
