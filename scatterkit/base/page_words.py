"""The messages that templates and scripts mark, and what a page needs to say them."""

import re
from functools import cache, partial
from gettext import NullTranslations
from pathlib import Path

from scatterkit.base.translation import language_of, phrase, reword

_CALL = re.compile(r'\b(t|counting|pgettext)\(\s*"([^"]+)"(?:,\s*"([^"]+)")?')


@cache
def marked_in(path: Path) -> list[tuple[str, str, str]]:
    """Each `t(message)`, `counting(one, many)` and `pgettext(context, message)`, name first."""
    return _CALL.findall(path.read_text("utf-8"))


def page_words(translations: NullTranslations, web: Path) -> dict[str, object]:
    """Values for a template. `words` is for the scripts in `web`, with plurals for 0, 1 and 2."""
    say, ngettext = partial(reword, translations=translations), translations.ngettext
    language = language_of(translations)
    scripts = sorted(web.glob("*.js")) if language != "en" else []
    return {
        "language": language,
        "say": say,
        "t": lambda message, **values: say(phrase(message, **values)),
        "counting": lambda one, many, n: ngettext(one, many, n).format(count=n),
        "pgettext": translations.pgettext,
        "words": {
            one: [ngettext(one, many, n) for n in range(3)] if many else translations.gettext(one)
            for script in scripts
            for _, one, many in marked_in(script)
        },
    }
