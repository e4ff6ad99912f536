"""The gettext catalogues, and English text that can be said again in another language."""

import gettext
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).parent.parent / "locale"
DOMAIN = "scatterkit"
UNTRANSLATED = gettext.NullTranslations()


@cache
def translations_for(code: str) -> gettext.NullTranslations:
    """A language that has no catalogue gets English."""
    if code in ("", "en"):
        return UNTRANSLATED
    return gettext.translation(DOMAIN, LOCALE, [code], fallback=True)


def language_of(translations: gettext.NullTranslations) -> str:
    return translations.info().get("language", "en")


class Phrase(str):
    """English text that remembers its message and values, so that `reword` can translate it."""

    __slots__ = ("message", "values")
    message: str | tuple[str, str, int]  # or its singular, its plural and the number
    values: Mapping[str, object]


def phrase(message: str, /, **values: object) -> str:
    made = Phrase(message.format_map(values))
    made.message, made.values = message, values
    return made


def counting(singular: str, plural: str, n: int, /, **values: object) -> str:
    """The form that suits `n`, which the message can show as {count}."""
    values["count"] = f"{n:,}" if abs(n) > 999 else n
    made = Phrase((singular if n == 1 else plural).format_map(values))
    made.message, made.values = (singular, plural, n), values
    return made


def strung(separator: str, parts: Sequence[str]) -> str:
    """`separator.join(parts)`, with each part still open to rewording."""
    if len(parts) < 2:
        return parts[0] if parts else ""
    values = {f"part{at}": part for at, part in enumerate(parts)}
    return phrase(separator.join(f"{{{name}}}" for name in values), **values)


def counted(n: int, noun: str) -> str:
    """`1 card` or `2 cards`, for the organiser, whose messages are not translated."""
    return counting(f"{{count}} {noun}", f"{{count}} {noun}s", n)


def listing(items: Sequence[str], most: int = 6, *, either: bool = False) -> str:
    """`Ana, Ben and Cy`, cut short past `most`."""
    if len(items) < 2:
        return items[0] if items else ""
    if len(items) > most:
        first, more = strung(", ", items[:most]), len(items) - most
        return counting("{first} and {count} more", "{first} and {count} more", more, first=first)
    if either:
        return phrase("{one} or {other}", one=strung(", ", items[:-1]), other=items[-1])
    return phrase("{first} and {last}", first=strung(", ", items[:-1]), last=items[-1])


def reword(text: str, translations: gettext.NullTranslations) -> str:
    """A phrase in another language. Any other text, such as a name, stays as it is."""
    if not isinstance(text, Phrase) or (language := language_of(translations)) == "en":
        return text
    values = {
        name: reword(value, translations) if isinstance(value, Phrase) else value
        for name, value in text.values.items()
    }
    if isinstance(text.message, str):
        message = translations.gettext(text.message)
    else:
        singular, plural, n = text.message
        message = translations.ngettext(singular, plural, abs(n))
        values["count"] = n  # a comma in it would read as a decimal point
    # Spanish says "Ana e Inés", which no catalogue can express.
    if language == "es" and re.match(r"(?i)h?[ií](?![aeou])", str(values.get("last", ""))):
        message = message.replace(" y {last}", " e {last}")
    return message.format_map(values)
