"""Files to books, with a word on everything that was read or passed over."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from scatterkit.base.problems import Findings, refusal
from scatterkit.base.translation import counted, listing
from scatterkit.game.players import name_key
from scatterkit.game.tables import natural
from scatterkit.sheets.answer_list import is_left_out
from scatterkit.sheets.book import Book, read_book
from scatterkit.sheets.entries import TOTAL
from scatterkit.sheets.layouts.totals import is_export
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.load import load_tabs

_LAYOUT_FIX = (
    "Use a list with the headings table, player, card, slot and answer, or a block for each card "
    "with the category in the corner, players across and letters down."
)


def read_books(
    files: Mapping[Path, bool], frames: Sequence[Tab], has_store: bool, findings: Findings
) -> list[Book]:
    """`files` says of each whether it was named outright, so that it has to be a sheet."""
    books = []
    sources: list[Path | Tab] = [*files, *frames]
    for source in sources:
        with findings.gather():
            tabs = load_tabs(source, findings) if isinstance(source, Path) else [source]
            named = isinstance(source, Tab) or files[source]
            if named or not is_left_out(tabs[0], has_store, findings):
                books.append(read_book(tabs, findings))
                _account_for_the_rest(books[-1], named, findings)
    return books


def describe(book: Book, findings: Findings) -> None:
    if typed := [entry for entry in book.entries if entry.written]:
        rounds = sorted({entry.round for entry in typed}, key=natural)
        counts = [
            f"{listing(list(dict.fromkeys(book.layouts[entry.tab] for entry in typed)))} layout",
            f"{'rounds' if rounds[1:] else 'round'} {listing(rounds)}",
            counted(len({(entry.round, entry.table) for entry in typed}), "table"),
            counted(len({name_key(entry.player) for entry in typed}), "player"),
            counted(len({entry.category for entry in typed} - {TOTAL}), "card"),
        ]
        findings.note(f"Read {book.file}: {', '.join(counts)}.")
    elif book.layouts:
        findings.note(f"Skipped {book.file}: it has no answers yet.")


def _account_for_the_rest(book: Book, named: bool, findings: Findings) -> None:
    if not book.layouts and any(map(is_export, book.skipped)):
        if named:
            cause = "These are results that scatterkit wrote, which are never input."
            raise refusal(book.file, cause, "Name the sheets that were filled in.")
        findings.note(f"Skipped {book.file}: it holds results.")
        return
    if not book.layouts and not book.rulings:
        seen = _seen(book.skipped[0]) if book.skipped else ""
        none = f"no answers here in any layout that scatterkit knows.{seen}"
        if named:
            raise refusal(book.file, f"There are {none}", _LAYOUT_FIX)
        findings.warn(book.file, f"skipped, as there are {none}")
        return
    for tab in book.skipped:
        tabular = (
            not is_export(tab)
            and sum(sum(map(bool, tab.rows[row])) > 1 for row in tab.lines[:100]) >= 4
        )
        if tabular and re.fullmatch(r"table\s*\d+", tab.name, re.IGNORECASE):
            cause = f"This table is in no layout that scatterkit knows.{_seen(tab)}"
            findings.refuse(tab.label, cause, _LAYOUT_FIX)
        elif tabular:
            cause = f"skipped, as it is in no known layout.{_seen(tab)}"
            findings.warn(tab.label, cause, f"If it holds answers: {_LAYOUT_FIX}")
        else:
            findings.note(f"Skipped {tab.label}: it has no answers.")


def _seen(tab: Tab) -> str:
    row = max(tab.lines[:10], key=lambda row: len(list(tab.filled(row))))
    texts = listing([f'"{text[:30]}"' for _, text in tab.filled(row)])
    return (
        f" Row {row + 1} has {texts}, which are not known headings or cards with fitting answers."
    )
