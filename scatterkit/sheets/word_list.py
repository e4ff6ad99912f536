"""A teacher's vocabulary list: words, perhaps with topics, perhaps with translations."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scatterkit.base import limits
from scatterkit.base.problems import Findings, InputError, refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.translation import counted, listing
from scatterkit.deck.from_words import language_of_list, likeness_to
from scatterkit.deck.samples import spoken
from scatterkit.tabular.cells import Tab, column_name, error_advice, is_error
from scatterkit.tabular.headings import heading_key, is_ditto
from scatterkit.words.language import ENGLISH, about, language_code

_HEADINGS = {
    "word": "word vocabulary vocab term mot vocabulaire wort worter vokabel vokabeln wortschatz "
    "palabra vocabulario",
    "topic": "topic theme category unit chapter lesson categorie sujet unite chapitre lecon thema "
    "themen kategorie lektion kapitel tema categoria unidad leccion",
    "translation": "translation meaning definition traduction sens ubersetzung bedeutung "
    "traduccion significado",
    "en": "english anglais englisch ingles",
    "fr": "french francais franzosisch frances",
    "de": "german allemand deutsch aleman",
    "es": "spanish espagnol spanisch espanol",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split()}
_HEAD_THEM = 'Head the columns "word", and "topic" or "translation" if there are any.'


class WordList(NamedTuple):
    language: str
    topics: dict[str, list[str]]  # words with no topic are under ""


class _Layout(NamedTuple):
    tab: Tab
    rows: list[int]
    word: int
    topic: int | None
    language: str  # if the heading names it


def read_word_list(tabs: Sequence[Tab], code: str, findings: Findings) -> WordList:
    """With no `code`, the language is the heading's, or else the one that the words are in."""
    shown = [tab for tab in tabs if tab.lines and not tab.hidden]
    for tab in tabs:
        if tab.lines and tab.hidden:
            findings.note(f"Skipped {tab.label}: it is hidden.")
    layouts = [_layout(tab, code, findings) for tab in shown]
    words = [w for one in layouts for w in _column(one.tab, one.rows, one.word)]
    if not words:
        raise refusal(tabs[0].file, "No words were found.", "Put one in each row.")
    if not code:
        code = layouts[0].language or language_of_list(words)
        if not code:
            cause = "It is not clear what language the words are in."
            named = Remedy(Action.LANGUAGE, "To do that")
            raise refusal(tabs[0].file, cause, "Name the language.", named)
        findings.note(f"Took the language for {about(code)['name']}. If it is not, name it.")
    topics: dict[str, list[str]] = {}
    for layout in layouts:
        _add_words(layout, layout.tab.name if len(layouts) > 1 else "", code, topics, findings)
    findings.stop_if_refused()
    return WordList(code, topics)


def _add_words(
    layout: _Layout, topic: str, code: str, topics: dict[str, list[str]], findings: Findings
) -> None:
    tab, shortened = layout.tab, []
    for row in layout.rows:
        typed, place = _tidy(tab.cell(row, layout.word)), tab.place(row, layout.word)
        named = _tidy(tab.cell(row, layout.topic)) if layout.topic is not None else ""
        if named and not is_ditto(named):  # an empty cell goes on with the topic above
            topic = next((t for t in topics if t.casefold() == named.casefold()), named)
        word = _headword(typed, code)
        if error := next(filter(is_error, (typed, named)), ""):
            findings.refuse(place, *error_advice(error))
        elif max(len(typed), len(named)) > limits.TEXT_LENGTH:
            cause = f"This row has a cell of over {limits.TEXT_LENGTH} characters."
            findings.refuse(place, cause, "Put one word in each row.")
        elif typed and (mark := tab.mark_on(row, layout.word)):
            findings.warn(place, f'"{typed}" is {mark}, so it was left out.')
        elif any(map(str.isalpha, word)):
            topics.setdefault(topic, []).append(word)
            shortened += [f'"{typed}" as "{word}"'] if word != typed else []
        elif typed or not named:
            findings.warn(place, "this row has no word, so it was left out.")
    if shortened:
        findings.note(f"Read {listing(shortened, most=3)}.")


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _headword(typed: str, code: str) -> str:
    """Without what a textbook adds: `la pomme (f)`, `der Apfel, -¨`, `beau/belle`, `to run`."""
    articles = spoken(code).articles
    text = re.sub(r"^(\d+[.)]|[-•*])\s+|\(.*?\)|\[.*?\]", "", typed).strip()
    first, slash, rest = text.partition("/")
    if slash and first.strip().casefold() in articles:  # el/la estudiante
        text = rest
    text = re.split("[,;/]", text)[0].strip()
    return " ".join((text.removeprefix("to ") if code == ENGLISH else text).split())


def _layout(tab: Tab, code: str, findings: Findings) -> _Layout:
    roles, rows = _heading(tab, findings)
    columns = sorted({column for row in rows for column, _ in tab.filled(row)})
    texts = {c: _column(tab, rows, c) for c in columns}
    topic = next((column for column, role in roles.items() if role == "topic"), None)
    wordy = [c for c in columns if 2 * sum(map(_has_letters, texts[c])) > len(texts[c])]
    choices = [c for c in wordy if roles.get(c) not in ("topic", "translation")]
    if not roles and len(choices) > 1:
        # Topics repeat, or are written once above their words.
        topic = next((c for c in choices if 3 * len(set(texts[c])) <= len(rows)), None)
        topic = None if topic is not None and _is_overflow(tab, topic, rows) else topic
        choices = [column for column in choices if column != topic]
    named = [c for c in choices if roles.get(c) == code] or [
        c for c in choices if roles.get(c) == "word"
    ]
    choices = named or [c for c in choices if c in roles] or choices
    if not choices or (len(choices) > 2 and not roles):
        cause = "It is not clear which column has the words." if rows else "It has no words."
        raise refusal(tab.label, cause, _HEAD_THEM)
    word = choices[0]
    if len(choices) > 1 and code:
        word = max(choices, key=lambda column: _fit(texts[column], code))
    elif len(choices) > 1:  # the other column is the English for it
        foreign = (c for c in choices if (roles.get(c) or language_of_list(texts[c])) != ENGLISH)
        word = next(foreign, word)
    said = f"{tab.label}: {counted(len(texts[word]), 'word')} in column {column_name(word)}"
    said += f", topics in column {column_name(topic)}" if topic is not None else ""
    ignored = [column_name(column) for column in columns if column not in (word, topic)]
    findings.note(f"{said}; ignored column {listing(ignored)}." if ignored else f"{said}.")
    role = roles.get(word, "word")
    return _Layout(tab, rows, word, topic, "" if role == "word" else role)


def _is_overflow(tab: Tab, column: int, rows: Sequence[int]) -> bool:
    """A column that the first word lacks has stray notes, or what followed a comma."""
    return not tab.cell(rows[0], column)


def _fit(words: Sequence[str], code: str) -> float:
    return likeness_to(code, words) - (0 if code == ENGLISH else likeness_to(ENGLISH, words))


def _heading(tab: Tab, findings: Findings) -> tuple[dict[int, str], list[int]]:
    """What the headed columns hold, and the rows of words. Only titles come above a heading."""
    for at, row in enumerate(tab.lines[:4]):
        cells = dict(tab.filled(row))
        roles = {column: role for column, text in cells.items() if (role := _role(text))}
        wider = any(len([*tab.filled(below)]) > 1 for below in tab.lines[at + 1 : at + 4])
        if roles and (len(cells) > 1 or not wider):
            if at:
                findings.note(f"{tab.label}: skipped {counted(at, 'row')} above the heading.")
            below = tab.lines[at + 1 :]
            return roles, [other for other in below if dict(tab.filled(other)) != cells]
        if len(cells) > 1:
            break
    return {}, tab.lines


def _role(text: str) -> str:
    """`word`, `topic`, `translation`, a language's code, or nothing."""
    words = heading_key(text).split()
    roles = [_ROLES.get(word) or _ROLES.get(word.removesuffix("s"), "") for word in words]
    if len(roles) in (1, 2) and all(roles):  # "French word" is French, "English meaning" is not
        return min(roles, key=lambda role: (role != "translation", role == "word"))
    with suppress(InputError):
        return language_code(text, "") if len(text) > 4 and text.isalpha() else ""
    return ""


def _column(tab: Tab, rows: Sequence[int], column: int) -> list[str]:
    return [text for row in rows if (text := tab.cell(row, column))]


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
