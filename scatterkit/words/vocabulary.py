"""The words that somebody might have meant, for misspellings and for handwriting."""

from bisect import bisect_left
from functools import cache

from scatterkit.words import lexicon
from scatterkit.words.dictionary import dictionary_of
from scatterkit.words.language import ENGLISH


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
        if named or lexicon.has(word, lexicon.NAME + lexicon.NAMED_THING):
            return 0.65
        return 0.35 * bool(lexicon.entry(word) or lexicon.values("people", word))

    def _beginning_with(self, start: str) -> list[str]:
        if self.code != ENGLISH:
            return dictionary_of(self.code).beginning_with(start)
        own = _own_words()
        more = own[bisect_left(own, start) : bisect_left(own, f"{start}\uffff")]
        listed = [word for word in lexicon.familiar_words(start) if len(word) > 1]
        return list(dict.fromkeys(sorted(listed + more)))


@cache
def _own_words() -> list[str]:
    return sorted(lexicon.written("given") | lexicon.written("modern"))


vocabulary_of = cache(Vocabulary)
