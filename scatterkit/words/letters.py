"""What a language's words and names look like, learnt from the runs of letters in its lists."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

_START, _END = "^", "$"
_LETTER = math.log(1 / 27)  # the chance of a key that is hit at random, or of stopping
_ODDEST = -4.5  # one odd joint, as in Newquay, proves little
_TRUST = 4  # sightings after which a pair of letters says more than its last letter does


def count_runs(words: Iterable[str]) -> dict[str, str]:
    """How often each run of one, two or three letters occurs, as text for a list."""
    text = "".join(f"{_START}{word}{_END}" for word in words if word.isalpha())
    triples = Counter(map("".join, zip(text, text[1:], text[2:], strict=False)))
    runs = Counter[str]()
    for triple, times in triples.items():
        for run in (triple, triple[:2], triple[0]):
            if _END not in run[:-1]:
                runs[run] += times
    return {run: str(times) for run, times in runs.items()}


class Letters:
    """Each measure is in nats, against keys hit at random. The key letter is a given."""

    def __init__(self, runs: Mapping[str, str]) -> None:
        self._runs = runs
        self._words = self._times(_START)
        self._letters = sum(int(times) for run, times in runs.items() if len(run) == 1)

    def _times(self, run: str) -> int:
        return int(self._runs.get(run, 0))

    def spell(self, word: str) -> bool:
        """Whether these are the letters that the language is written in."""
        return all(self._times(letter) * 5000 > self._words for letter in word)

    def as_a_word(self, word: str) -> float:
        text, odds = f"{_START}{word}{_END}", 0.0
        for at in range(2, len(text)):
            chance = (self._times(text[at]) + 1) / self._letters
            for run in (text[at - 1 : at + 1], text[at - 2 : at + 1]):
                chance = (self._times(run) + _TRUST * chance) / (self._times(run[:-1]) + _TRUST)
            odds += max(_ODDEST, math.log(chance) - _LETTER)
        return odds

    def as_initials(self, word: str) -> float:
        shares = ((self._times(_START + letter) + 1) / self._words for letter in word[1:])
        return sum(math.log(share) - _LETTER for share in shares)
