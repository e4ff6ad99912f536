"""The words of a language other than English, from the simplemma lemmatiser.

Its dictionaries take seconds to unpack, and know words only with their accents. So each is folded
once into a sorted file in the user's cache, which later runs search as it lies.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from scatterkit.base.files import write_files
from scatterkit.base.problems import InputError
from scatterkit.words.language import ENGLISH, Language
from scatterkit.words.word import Word, look_up

_LAYOUT = 1  # of the cached file


class Dictionary:
    def __init__(self, code: str) -> None:
        from importlib.metadata import version

        from platformdirs import user_cache_path

        self.language = Language(code)
        name = f"{code}{self.language.letters}-{version('simplemma')}-{_LAYOUT}.words"
        path = user_cache_path("scatterkit") / name
        try:
            self.lines = path.read_bytes()
        except OSError:
            self.lines = self._folded(code)
            with suppress(InputError):  # with no cache, it is only slower
                write_files({path: self.lines})

    def _folded(self, code: str) -> bytes:
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        words = DefaultDictionaryFactory().get_dictionary(code)
        nouns_only = self.language.facts.get("nouns") == "capitalised"
        fold = cache(self.language.fold)
        lemmas: dict[str, str] = defaultdict(str)
        for form, lemma in words.items():
            if form.isalpha() and lemma.isalpha():
                lemmas[fold(form)] += f" {fold(lemma)}" * (lemma[0].isupper() or not nouns_only)
                lemmas[fold(lemma)] += ""
        return b"\n%b\n" % b"\n".join(
            sorted(f"{form}\t{found}".encode() for form, found in lemmas.items())
        )

    def lemmas(self, word: str) -> list[str] | None:
        """What the word is a form of, or None if it is no word."""
        key, lines = f"{word}\t".encode(), self.lines

        def line_at(offset: int) -> bytes:
            return lines[lines.rfind(b"\n", 0, offset + 1) + 1 : lines.find(b"\n", offset + 1)]

        line = line_at(min(len(lines) - 2, bisect_left(range(len(lines) - 1), key, key=line_at)))
        return line.decode().split()[1:] if line.startswith(key) else None

    def singulars(self, word: str) -> tuple[str, ...]:
        """A verb's forms share a lemma too, so the word must also end like a plural."""
        facts, lemmas = self.language.facts, self.lemmas(word)
        stems = [
            word.removesuffix(end) + new
            for end, new in facts.get("plurals", ())
            if word.endswith(end)
        ]
        stems = [stem for stem in stems if len(stem) > 1]
        if word.endswith(tuple(map(self.language.fold, facts.get("genitives", ())))):
            return ()
        if lemmas is None:
            return tuple([stem for stem in stems if self.lemmas(stem) is not None] or stems)
        if "plurals" not in facts or "nouns" in facts:
            return tuple(lemma for lemma in dict.fromkeys(lemmas) if lemma != word)
        named = [stem for stem in stems if stem in lemmas]
        return tuple(
            named or (s for s in stems if not set(lemmas).isdisjoint(self.lemmas(s) or ()))
        )

    def entry(self, word: str) -> Word:
        spelling = word
        if self.lemmas(word) is None:
            for typed, letter in self.language.facts.get("spelt", {}).items():
                spelling = re.sub(f"(?<![aeq]){typed}", letter, spelling)
        ones = self.singulars(spelling)
        known = len(word) <= 2 or not word.isalpha() or self.lemmas(spelling) is not None
        return Word(
            spelling,
            ones,
            ones[0] if ones else spelling,
            known,
            (),
            tuple({word, spelling, *ones}),
            (),
        )


@cache
def dictionary_of(code: str) -> Dictionary:
    return Dictionary(code)


@cache
def words_of(code: str) -> Callable[[str], Word]:
    """How a folded word is looked up in a language."""
    return look_up if code == ENGLISH else cache(dictionary_of(code).entry)
