"""What judging needs to know of a language. English needs no file; languages.toml has the rest."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from scatterkit.base.problems import refusal
from scatterkit.words.text import fold

ENGLISH = "en"
_ENGLISH = {
    "name": "English",
    "articles": ["a", "an", "the"],
    "and": "and",
    "or": "or",
    "deck": "classic",
}
_PLACEHOLDERS = (
    "no answer", "not answered", "no entry", "nothing written", "left blank", "illegible",
    "unreadable", "can't read", "cannot read", "crossed out", "no idea", "don't know",
)  # fmt: skip


@cache
def languages() -> dict[str, dict[str, Any]]:
    import tomllib

    return {ENGLISH: _ENGLISH} | tomllib.loads(
        (Path(__file__).parent / "languages.toml").read_text("utf-8")
    )


def about(code: str) -> dict[str, Any]:
    return _ENGLISH if code == ENGLISH else languages()[code]


class Language:
    def __init__(self, code: str = ENGLISH, articles: Iterable[str] | None = None) -> None:
        self.code, self.facts, self.english = code, about(code), code == ENGLISH
        self.letters: str = self.facts.get("letters", "")
        given = self.facts.get("articles", ()) if articles is None else articles
        self.articles = frozenset(" ".join(self.fold(article).split()) for article in given)
        self.article_words = frozenset(" ".join(self.articles).replace("'", " ").split())
        # An article is a word on its own, or elided as in l'eau. The longest that fits is meant.
        choices = "|".join(
            re.escape(article).replace(r"\ ", r"\s+")
            + ("" if article.endswith("'") else r"""(?=[.!?"']*$|\s)""")
            for article in sorted(self.articles, key=len, reverse=True)
            if article
        )
        self.leading_article = re.compile(rf"[\W_]*+({choices or '(?!)'})")
        phrases = (*_PLACEHOLDERS, *self.facts.get("placeholders", ()))
        self.placeholders = frozenset(re.sub(r"\W", "", self.fold(text)) for text in phrases)
        self.either = re.compile(
            rf"\s(?:{self.facts.get('or', 'or')}|/)\s|(?<=\w\w\w)\s*[/;]\s*(?=\w\w\w)"
        )

    def fold(self, text: str) -> str:
        """Lower case and with no accents, except on the language's own letters."""
        if not self.letters or text.isascii():
            return fold(text)
        pieces = re.split(f"([{self.letters}])", unicodedata.normalize("NFC", text).lower())
        return "".join(piece if at % 2 else fold(piece) for at, piece in enumerate(pieces))


def language_code(typed: str, place: object) -> str:
    """`fr`, `FR`, `fr-CA` and `Français` are all French."""
    code = re.split("[-_]", fold(typed))[0]
    if code == ENGLISH:
        return code
    names = {fold(facts["name"]): known for known, facts in languages().items()}
    code = (names | {"no": "nb", "french": "fr", "german": "de", "spanish": "es"}).get(code, code)
    if code not in languages():
        fix = f"Give one of these codes: {' '.join(languages())}."
        raise refusal(place, f'"{typed}" is not a language that scatterkit knows.', fix)
    return code
