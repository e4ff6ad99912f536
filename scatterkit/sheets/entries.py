"""What every layout gives: one player's answers to one card, as far as the cells say."""

import re
from dataclasses import dataclass
from pathlib import Path

from scatterkit import limits
from scatterkit.game.cards import in_capitals, letters_of
from scatterkit.game.tables import Column
from scatterkit.problems import Findings, InputError, refusal
from scatterkit.sheets.cells import Tab, error_advice, is_error, whole_number
from scatterkit.sheets.labels import tidy_label
from scatterkit.words.text import fold


@dataclass(slots=True, eq=False)
class Entry:
    round: str  # empty if the cells don't say, and so is the table
    table: str
    player: str
    category: str
    column: Column
    tab: Tab
    player_cell: tuple[int, int]
    card_cell: tuple[int, int]
    turn: int | None = None
    again: int = 0  # how often this category came earlier in the game
    submitted: bool = False  # on a form, where a player's own order proves nothing

    @property
    def player_place(self) -> str:
        return self.tab.place(*self.player_cell)

    @property
    def card_place(self) -> str:
        return self.tab.place(*self.card_cell)


def column_at(tab: Tab, cells: list[tuple[int, int]]) -> Column:
    return Column([tab.cell(*cell) for cell in cells], [(tab, *cell) for cell in cells])


def read_category(tab: Tab, cell: tuple[int, int], text: str, findings: Findings) -> str:
    """The category in capitals, or nothing if the cell cannot hold one."""
    if is_error(text):
        findings.refuse(tab.place(*cell), *error_advice(text))
    elif len(text) > limits.TEXT_LENGTH:
        findings.refuse(
            tab.place(*cell),
            f"The category is over {limits.TEXT_LENGTH} characters long.",
            "Shorten it.",
        )
    elif not letters_of(text):
        cause = f'"{text}" is not a category.' if text else "The card is missing."
        findings.refuse(tab.place(*cell), cause, "Type the card's category, such as MARRIAGE.")
    else:
        return in_capitals(text)
    return ""


def read_turn(tab: Tab, cell: tuple[int, int], text: str, findings: Findings) -> int | None:
    turn = whole_number(tidy_label("turn", text))
    if text and turn is None:
        findings.refuse(
            tab.place(*cell),
            f'"{text}" is not a turn.',
            "Type 1 for the first card played, and so on.",
        )
    return turn


def number_repeats(entries: list[Entry], findings: Findings) -> None:
    """Where only turns tell two plays of one category apart, set `again` from them."""
    turns: dict[tuple[str, str, str], set[int]] = {}
    for entry in entries:
        if entry.turn is not None:
            turns.setdefault((entry.round, entry.table, entry.category), set()).add(entry.turn)
    for entry in entries if turns else ():
        found = sorted(turns.get((entry.round, entry.table, entry.category), ()))
        if entry.turn is not None:
            entry.again = found.index(entry.turn)
        elif len(found) > 1:
            findings.refuse(
                entry.card_place,
                f"{entry.category} was played more than once.",
                "Type its turn here too.",
            )


def owner_of(tab: Tab) -> str:
    """The player that a tab or its file is named after."""
    unnamed = re.fullmatch(
        r"(sheet|tabelle|feuille?|hoja|foglio|blad|pad|answers|) ?\d*", tab.name, re.IGNORECASE
    )
    for name in [*([] if unnamed else [tab.name]), Path(tab.file).stem]:
        rest = re.sub(r"(?<![^\W\d_])(round|r|table|t)[ _-]?\d+", "", name, flags=re.IGNORECASE)
        if rest := rest.replace("_", " ").strip(" -,.()"):
            return rest
    return ""


def begins_with(text: str, letter: str) -> bool:
    """A rough test of the key letter, good enough to recognise a column of answers."""
    text, letter = fold(text[:30]).lstrip("\"'“(*- "), fold(letter)
    return text.startswith(letter) or re.sub(r"^(an?|the) ", "", text).startswith(letter)


def fit(texts: list[str], letters: str) -> int:
    return sum(map(begins_with, texts, letters))


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?", text))


def too_many_answers(place: str) -> InputError:
    cause = (
        f"There are more than {limits.ANSWERS:,} answers, blank slots included, which is the limit."
    )
    return refusal(place, cause, "Score fewer rounds at a time, and check the card column.")
