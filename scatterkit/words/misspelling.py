"""How far one spelling is from another, with the slips that people really make counted cheap."""

import re
from functools import lru_cache

from rapidfuzz.distance import Postfix, Prefix

_VOWELS = frozenset("aeiouy")
_ALIKE = {
    pair
    for a, b in [
        "ck",
        "cs",
        "sz",
        "kq",
        "cq",
        "gj",
        "mn",
        "fv",
        "dt",
        "bp",
        "vw",
        "xs",
        "st",
        "ct",
        "lr",
    ]
    for pair in (a + b, b + a)
}
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {
    row[i : i + 2][::way] for row in _ROWS for i in range(len(row) - 1) for way in (1, -1)
}
_SOUNDS = [
    (re.compile(spelt), sound)
    for spelt, sound in [
        ("ph|gh$", "f"), ("(?<=.)gh|(?<=m)b$|^k(?=n)", ""), ("(?<=.)(t|c|ss?)i(?=[aou])|t?ch|sh", "S"),
        ("s?c(?=[eiy])|z", "s"), ("ck|c|qu?", "k"), ("x", "ks"), ("d?g(?=[eiy])", "j"),
        ("(?<=.)[aeiouyhw]", ""), (r"(.)\1+", r"\1"),
    ]
]  # fmt: skip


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
        above, row = row, [row[0] + drop_a[i]]
        for j, y in enumerate(b):
            best = min(
                above[j] + (x != y and _swap(x, y)), above[j + 1] + drop_a[i], row[j] + drop_b[j]
            )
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


@lru_cache(maxsize=4096)
def _swap(x: str, y: str) -> int:
    if x in _VOWELS and y in _VOWELS:
        return 5
    if x + y in _ALIKE:
        return 7
    return 9 if x + y in _NEIGHBOURS else 11
