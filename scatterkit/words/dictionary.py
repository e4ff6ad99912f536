"""The words of a language other than English, from the simplemma lemmatiser.

A lemmatiser has no use for words that never change, and its French lacks riz, déjà and nearly every
adverb. So pyspellchecker's lists and our own fill it out, in the languages that we have measured.

The dictionaries take seconds to unpack, and know words only with their accents. So each is folded
once into a sorted file in the user's cache, which later runs search as it lies.
"""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from scatterkit.base.files import write_files
from scatterkit.base.problems import InputError
from scatterkit.words import lexicon
from scatterkit.words.language import ENGLISH, Language
from scatterkit.words.letters import count_runs
from scatterkit.words.word import Word, look_up

_LAYOUT = 4  # of the cached files; raise it when one of our own lists changes
_FILLED_OUT = ("fr", "de", "es")
_WITH_PRONOUN = re.compile(r"(\w+[aei]r)(?:[mts]e|n?os|l[aeo]s?)")  # ducharse, practicarlo


class Dictionary:
    def __init__(self, code: str) -> None:
        self.language = Language(code)
        self.lines = self._cached("words", self._folded)

    def _cached(self, kind: str, make: Callable[[], bytes]) -> bytes:
        from importlib.metadata import version

        from platformdirs import user_cache_path

        name = f"{self.language.code}{self.language.letters}-{version('simplemma')}-{_LAYOUT}"
        path = user_cache_path("scatterkit") / f"{name}.{kind}"
        with suppress(OSError):
            return path.read_bytes()
        data = make()
        with suppress(InputError):  # with no cache, it is only slower
            write_files({path: data})
        return data

    def _folded(self) -> bytes:
        """A line for each word: itself folded, its lemmas, and its spellings if it has accents.

        A line that is not the lemmatiser's ends in a third tab.
        """
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        words = DefaultDictionaryFactory().get_dictionary(self.language.code)
        nouns_only = self.language.facts.get("nouns") == "capitalised"
        fold = cache(self.language.fold)
        lemmas: dict[str, str] = defaultdict(str)
        spellings: dict[str, set[str]] = defaultdict(set)
        for form, lemma in words.items():
            if form.isalpha() and lemma.isalpha():
                wanted = lemma[0].isupper() or not nouns_only
                lemmas[fold(form)] += f" {lemma.lower()}" if wanted else ""
                lemmas[fold(lemma)] += ""
                # Its French has Eglise and etre beside the right spellings.
                accented = lemma[0] + form[1:] if self.language.code == "fr" else form
                slip = form[0].isascii() and not accented[0].isascii() and accented in words
                spellings[fold(form)].add((accented if slip else form).lower())
                spellings[fold(lemma)].add(lemma.lower())
        more = self._more_words()
        new = {fold(word) for word in more}.difference(lemmas)
        for word in more:
            if fold(word) in new:
                lemmas[fold(word)] += f" {self._lemma_among(word, new)}"
            spellings[fold(word)].add(word)
        lines = (
            f"{form}\t{found}\t{' '.join(sorted(spelt)) if spelt != {form} else ''}".encode()
            + (b"\t" if form in new else b"")
            for (form, found), spelt in zip(lemmas.items(), map(spellings.get, lemmas), strict=True)
            if spelt
        )
        return b"\n%b\n" % b"\n".join(sorted(lines))

    def _more_words(self) -> list[str]:
        from spellchecker import SpellChecker

        code = self.language.code
        if code not in _FILLED_OUT:
            return []
        words = {*SpellChecker(code), *lexicon.as_written(f"more-{code}")}
        return sorted(word for word in words if word.isalpha() and len(word) > 2)

    def _lemma_among(self, word: str, new: set[str]) -> str:
        """A plural's singular is new too: the lemmatiser's having foi does not make fois one."""
        for end, other in self.language.facts["plurals"]:
            stem = word.removesuffix(end) + other
            if word.endswith(end) and len(stem) > 3 and self.language.fold(stem) in new:
                return str(stem)
        return word

    def runs(self) -> dict[str, str]:
        """What `Letters` learns from. A sample of the lemmatiser's words is plenty."""

        def counted() -> bytes:
            words = re.findall(r"\n([^\t\n]+)\t[^\t\n]*\t[^\t\n]*(?=\n)", self.lines.decode())
            return json.dumps(count_runs(words[:: len(words) // 200_000 + 1])).encode()

        runs: dict[str, str] = json.loads(self._cached("letters", counted))
        return runs

    def _offset(self, start: str) -> int:
        """Where the first line is that does not sort before this."""
        found = bisect_left(range(len(self.lines) - 1), start.encode(), key=self._line_at)
        return min(len(self.lines) - 2, found)

    def _line_at(self, offset: int) -> bytes:
        lines = self.lines
        return lines[lines.rfind(b"\n", 0, offset + 1) + 1 : lines.find(b"\n", offset + 1)]

    def _fields(self, word: str) -> list[list[str]] | None:
        form, *fields = self._line_at(self._offset(f"{word}\t")).decode().split("\t")
        return [field.split() for field in fields] if form == word else None

    def beginning_with(self, start: str) -> list[str]:
        lines = self.lines[self._offset(start) : self._offset(f"{start}\uffff") + 1]
        return re.findall(r"\n([^\t]{2,14})\t", lines.decode(errors="ignore"))

    def share_beginning_with(self, letter: str) -> float:
        return (self._offset(f"{letter}\uffff") - self._offset(letter)) / len(self.lines)

    def lemmas(self, word: str) -> list[str] | None:
        """What the word is a form of, or None if it is no word."""
        fields = self._fields(word)
        return [*map(self.language.fold, fields[0])] if fields else None

    def accented(self, typed: str) -> str:
        """The word as typed if its accents are right or it is not listed, or else as listed."""
        fields = self._fields(folded := self.language.fold(typed))
        spellings = (fields[1] or [folded]) if fields else []
        right = any(_in_ascii_pairs(typed) == _in_ascii_pairs(one) for one in spellings)
        return typed if right or not spellings else spellings[0]

    def is_a_lemma(self, typed: str) -> bool:
        """Whether, with just these accents, it is a word in its own right."""
        fields = self._fields(self.language.fold(typed))
        return bool(fields and typed in fields[0])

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
        if not known and self.language.code == "es" and (verb := _WITH_PRONOUN.fullmatch(word)):
            known = self.is_a_lemma(verb[1])
        return Word(
            spelling,
            ones,
            ones[0] if ones else spelling,
            known,
            (),
            tuple({word, spelling, *ones}),
            (),
        )


def _in_ascii_pairs(word: str) -> str:
    """Few keyboards have ß or œ, and ss and oe are no mistakes."""
    return word.casefold().replace("œ", "oe").replace("æ", "ae")


@cache
def dictionary_of(code: str) -> Dictionary:
    return Dictionary(code)


@cache
def words_of(code: str) -> Callable[[str], Word]:
    """How a folded word is looked up in a language."""
    return look_up if code == ENGLISH else cache(dictionary_of(code).entry)
