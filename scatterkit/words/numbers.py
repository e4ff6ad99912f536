"""Numbers, however they are written: VIII, 8, eight, the Eighth and 8th."""

import re

from scatterkit.words.text import NUMBER_WORDS

_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_CARDINALS = {word: n for n, word in enumerate(NUMBER_WORDS)}
_CARDINALS |= {word: 10 * n for n, word in enumerate(_TENS, 2)}
_CARDINALS |= {"hundred": 100, "thousand": 1000, "million": 1_000_000}
_ODD = {1: "first", 2: "second", 3: "third", 5: "fifth", 8: "eighth", 9: "ninth", 12: "twelfth"}
_ORDINALS = {_ODD.get(n, re.sub("y$", "ie", word) + "th"): n for word, n in _CARDINALS.items()}
_SPELT = _CARDINALS | _ORDINALS
# Up to 89 only: with C, D and M, too many words would be numbers (Mix, Di, Vitamin C).
_ROMAN = {
    tens + units: 10 * t + u
    for t, tens in enumerate(",x,xx,xxx,xl,l,lx,lxx,lxxx".split(","))
    for u, units in enumerate(",i,ii,iii,iv,v,vi,vii,viii,ix".split(","))
    if tens + units not in ("", "l")
}
_NUMERALS = {str(n): numeral for numeral, n in _ROMAN.items()}
# These are numerals only after a name: I Robot, V-neck, IV drip, Liv Tyler.
_ALSO_WORDS = frozenset("i v x iv vi xi xl li liv lxi xx xxx".split())
_BEFORE_A_PRONOUN = frozenset("and am as than do did can may will was if".split())
_DIGITS_TH = re.compile(r"(\d{1,9})(?:st|nd|rd|th)")
NUMBERS = frozenset(_SPELT | _ROMAN)  # every word in letters that may be one


def in_digits(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words with each number in digits. An ordinal after a name is the plain number, as in
    Henry the Eighth. Elsewhere it keeps a "th", since Fifth Grade is not five grades."""
    if NUMBERS.isdisjoint(words) and "".join(words).isalpha():
        return words
    found: list[str] = []
    at = 0
    while at < len(words):
        number, ordinal, end = _read(words, at)
        if number is None:
            found.append(words[at])
        elif ordinal and found and not found[-1].isdigit() and _ends_a_name(words, end):
            if len(found) > 1 and found[-1] == "the":
                found.pop()
            found.append(str(number))
        else:
            found.append(f"{number}th" if ordinal else str(number))
        at = end
    return tuple(found)


def in_numerals(digits: str) -> str:
    """The Roman numeral, or nothing if this is no number that has one."""
    return _NUMERALS.get(digits, "")


def cardinal_of(word: str) -> tuple[str, ...]:
    """What a lone ordinal may stand for. Sixth is a word of its own, so this is only a hint."""
    number, ordinal, _ = _read((word,), 0)
    return (str(number),) if ordinal else ()


def _ends_a_name(words: tuple[str, ...], end: int) -> bool:
    return end == len(words) or words[end] in ("of", "part")


def _read(words: tuple[str, ...], at: int) -> tuple[int | None, bool, int]:
    """The number that starts here, whether it is an ordinal, and where the next word is."""
    word = words[at]
    if word in _SPELT:
        return _read_spelt(words, at)
    if word in _ROMAN and _is_roman(words, at):
        return _ROMAN[word], False, at + 1
    if digits := _DIGITS_TH.fullmatch(word):
        return int(digits[1]), True, at + 1
    return None, False, at + 1


def _is_roman(words: tuple[str, ...], at: int) -> bool:
    word = words[at]
    if word not in _ALSO_WORDS:
        return True
    if not at or (len(word) == 1 and len(words[at - 1]) == 1):  # an initial, as in F.B.I.
        return False
    if word == "i" and words[at - 1] in _BEFORE_A_PRONOUN:
        return False
    return len(word) > 1 or _ends_a_name(words, at + 1)


def _read_spelt(words: tuple[str, ...], start: int) -> tuple[int, bool, int]:
    total, room, end = 0, 10**9, start  # the next word must add less than `room`
    for at in range(start, len(words)):
        word = words[at]
        if word == "and" and room >= 100:
            continue
        n = _SPELT.get(word)
        if n is None:
            break
        if n >= 100 and (at == start or 0 < total % (10 * n if n > 100 else 1000) < 10 * n):
            part = total % (1000 * n if n > 100 else 1000)
            total, room = total - part + (part or 1) * n, n
        elif n < min(room, 100) and (n or at == start):
            total, room = total + n, 10 if n >= 20 else 0
        elif at == start + 1 and total in (17, 18, 19, 20) and 10 <= n < 100:  # a year
            total, room = 100 * total + n, 10 if n >= 20 else 0
        else:
            break
        end = at + 1
        if word in _ORDINALS:
            return total, True, end
    return total, False, end
