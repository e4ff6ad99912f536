"""The words that somebody might have meant, for misspellings and for handwriting."""

import re
from functools import cache
from itertools import groupby
from operator import itemgetter

from scatterkit.words import lexicon
from scatterkit.words.dictionary import dictionary_of
from scatterkit.words.language import ENGLISH

_NAMED = lexicon.NAME + lexicon.NAMED_THING


class Vocabulary:
    def __init__(self, code: str) -> None:
        self.code = code
        self.beginning_with = cache(self._beginning_with)

    def commonness(self, word: str) -> float:
        """From 1 for an everyday word down to 0 for one that no list has."""
        if self.code != ENGLISH:
            return 0.8 * (dictionary_of(self.code).lemmas(word) is not None)
        if (rarity := lexicon.rarity(word)) <= 6:
            return 1.06 - 0.06 * rarity
        named = word in lexicon.written("given") or word in lexicon.written("modern")
        if named or lexicon.has(word, _NAMED):
            return 0.65
        return 0.35 * bool(lexicon.entry(word) or lexicon.values("people", word))

    def _beginning_with(self, start: str) -> list[str]:
        if self.code != ENGLISH:
            return dictionary_of(self.code).beginning_with(start)
        listed = re.findall(
            rf"\n([^ ]{{2,}}+) (?:[1-6]|[^\n{_NAMED}]*+[{_NAMED}])", lexicon.every_word(start)
        )
        own = (word for word in _own_words().get(start[0], ()) if word.startswith(start))
        return sorted(dict.fromkeys([*listed, *own]))


@cache
def _own_words() -> dict[str, list[str]]:
    own = sorted(lexicon.written("given") | lexicon.written("modern"))
    return {letter: [*words] for letter, words in groupby(own, itemgetter(0))}


vocabulary_of = cache(Vocabulary)
