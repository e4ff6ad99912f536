"""What every layout gives: one player's answers to one card, as far as the cells say."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from scatterkit.base import limits
from scatterkit.base.problems import Findings, InputError, refusal
from scatterkit.game.cards import in_capitals, letters_of
from scatterkit.game.players import name_key
from scatterkit.game.tables import Line, Lines, is_written, says_nothing
from scatterkit.tabular.cells import Cell, Tab, error_advice, is_error, whole_number
from scatterkit.tabular.labels import tidy_label
from scatterkit.words.text import fold

_NO_NAME = re.compile(
    r"(?i)((my|score|answer) ?)?(sheet|tabelle|feuil|feuille|hoja|foglio|blad|pad|answers|) ?\d*"
)

# Layouts are recognised before the language is known, so the commonest articles stand for all.
_ARTICLE = re.compile(
    r"^(de l['a] ?|l'|(an?|the|l[aeo]s?|un[aeo]?s?|d[aeiu][ers]?|eine?|el|il|het|een) )"
)

TOTAL = ""  # stands for the category of an entry whose one line is a table's own count


class Entry(NamedTuple):
    round: str  # empty until it is known, and so is the table
    table: str
    player: str
    category: str
    lines: Lines
    tab: Tab
    player_cell: Cell
    card_cell: Cell
    turn: int | None = None
    again: int = 0  # how often this category came earlier in the game
    submitted: bool = False  # on a form, where a player's own order proves nothing
    time: float | None = None  # of a form's submission
    spelt: str = ""  # the category as the sheet has it, if the event has corrected that since

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.lines]

    @property
    def written(self) -> bool:
        return is_written(self.lines)

    @property
    def player_place(self) -> str:
        return self.tab.place(*self.player_cell)

    @property
    def card_place(self) -> str:
        return self.tab.place(*self.card_cell)


@lru_cache(maxsize=4096)
def category_in(text: str) -> str:
    """In capitals, and without the number in `Card 1: Marriage` or `1. Marriage`."""
    return in_capitals(re.sub(r"(?i)^(card\s*\d+\s*[.:)-]?|\d+[.:)])\s*", "", text))


def read_category(tab: Tab, cell: Cell, text: str, findings: Findings) -> str:
    """The category in capitals, or nothing if the cell cannot hold one."""
    if is_error(text):
        findings.refuse(tab.place(*cell), *error_advice(text))
    elif len(text) > limits.TEXT_LENGTH:
        findings.refuse(
            tab.place(*cell),
            f"The category is over {limits.TEXT_LENGTH} characters long.",
            "Shorten it.",
        )
    elif not letters_of(category_in(text)):
        cause = f'"{text}" is not a category.' if text else "The card is missing."
        findings.refuse(tab.place(*cell), cause, "Type the card's category, such as MARRIAGE.")
    else:
        return category_in(text)
    return ""


def read_turn(tab: Tab, cell: Cell, text: str, findings: Findings) -> int | None:
    turn = whole_number(tidy_label("turn", text)) if text else None
    if text and turn is None:
        findings.refuse(
            tab.place(*cell),
            f'"{text}" is not a turn.',
            "Type 1 for the first card played, and so on.",
        )
    return turn


def owner_of(tab: Tab) -> str:
    """The player that a tab or its file is named after."""
    for name in [*([] if _NO_NAME.fullmatch(tab.name) else [tab.name]), Path(tab.file).stem]:
        rest = re.sub(r"(?i)(?<![^\W\d_])(round|r|table|t)[ _-]?\d+", "", name)
        if rest := rest.replace("_", " ").strip(" -,.()"):
            return rest
    return ""


def begins_with(text: str, letter: str) -> bool:
    """A rough test of the key letter, good enough to recognise a column of answers."""
    text, letter = fold(text[:30]).lstrip("\"'“(*- "), fold(letter)
    return text.startswith(letter) or _ARTICLE.sub("", text).startswith(letter)


def fit(texts: list[str], letters: str) -> int:
    return sum(map(begins_with, texts, letters))


def one_line(entry: Entry, slot: int, held: Line, new: Line, findings: Findings) -> Line:
    """A blank never conflicts with an answer, so several typists can share one workbook."""
    if says_nothing(held.text):
        return new if new.text or not held.origin else held
    if not says_nothing(new.text) and name_key(new.text) != name_key(held.text):
        what = f"answers for slot {slot + 1} of {entry.category}" if entry.category else "totals"
        findings.refuse(
            new.place,
            f'{entry.player} has two {what}: "{new.text}" here and "{held.text}" in {held.place}.',
            "Keep one. If these are two people, give them different names; "
            "if two plays of the card, add a turn column.",
        )
    return held


def too_many_answers(place: str) -> InputError:
    cause = (
        f"There are more than {limits.ANSWERS:,} answers, blank slots included, which is the limit."
    )
    return refusal(place, cause, "Score fewer rounds at a time, and check the card column.")


def note_totals(tab: Tab, findings: Findings) -> None:
    findings.note(f"Skipped the totals in {tab.label}: points are worked out from the answers.")
