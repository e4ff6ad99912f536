"""Filled sheets to tables that are ready to be judged."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from scatterkit.answers.book import Book, read_book
from scatterkit.answers.checks import check_tables
from scatterkit.answers.entries import Entry
from scatterkit.answers.merge import merge_cards, seat
from scatterkit.answers.order import card_order
from scatterkit.answers.placing import Plan
from scatterkit.base.problems import Findings, counted, listed
from scatterkit.game.cards import Card
from scatterkit.game.tables import Column, Table, Turn, name_key, natural
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.load import load_tabs

_LAYOUT_FIX = (
    "Use a list with the headings table, player, card, slot and answer, or a block for each card "
    "with the category in the corner, players across and letters down."
)


def read_books(
    files: Mapping[Path, bool], frames: Sequence[Tab], plan: Plan, findings: Findings
) -> list[Book]:
    """`files` says of each whether it was named outright, so that it has to be a sheet."""
    books = []
    for path, named in files.items():
        with findings.gather():
            books.append(read_book(str(path), load_tabs(path), plan, findings))
            _describe(books[-1], named, findings)
    for tab in frames:
        books.append(read_book(tab.file, [tab], plan, findings))
        _describe(books[-1], True, findings)
    return books


def _describe(book: Book, named: bool, findings: Findings) -> None:
    if not book.layouts and not book.rulings:
        if named:
            findings.refuse(
                book.file,
                "There are no answers here in any layout that scatterkit knows.",
                _LAYOUT_FIX,
            )
        else:
            findings.warn(
                book.file, "skipped, as it has no answers in any layout that scatterkit knows."
            )
        return
    typed = [entry for entry in book.entries if any(entry.column.texts)]
    if typed:
        rounds = sorted({entry.round for entry in typed}, key=natural)
        counts = [
            f"{listed(list(dict.fromkeys(book.layouts.values())))} layout",
            f"round{'s' * (len(rounds) > 1)} {listed(rounds)}",
            counted(len({(entry.round, entry.table) for entry in typed}), "table"),
            counted(
                len({player.casefold() for player in {entry.player for entry in typed}}), "player"
            ),
            counted(len({entry.category for entry in typed}), "card"),
        ]
        findings.note(f"Read {book.file}: {', '.join(counts)}.")
    elif book.layouts:
        findings.note(f"Skipped {book.file}: it has no answers yet.")
    for tab in book.skipped:
        tabular = sum(sum(map(bool, tab.rows[row])) > 2 for row in tab.lines[:100]) >= 4
        if tabular and re.fullmatch(r"table\s*\d+", tab.name, re.IGNORECASE):
            findings.refuse(
                tab.label, "This table is in no layout that scatterkit knows.", _LAYOUT_FIX
            )
        elif tabular:
            findings.warn(
                tab.label,
                f"skipped, as it is in no known layout. If it holds answers: {_LAYOUT_FIX}",
            )
        else:
            findings.note(f"Skipped {tab.label}: it has no answers.")


def make_tables(
    books: Sequence[Book], plan: Plan, cards: Iterable[Card], findings: Findings
) -> list[Table]:
    """`cards` know their clues and `proper` flags, and outrank what a workbook carries."""
    carried = {
        (round_, c.category): c
        for b in books
        for round_ in {e.round for e in b.entries}
        for c in b.cards
    }
    known = {card.category: card for card in cards}
    tables, orders, waiting = [], [], []
    for (round_, name), entries in seat(
        _without_blank_copies(books), plan.roster, findings
    ).items():
        played = {(entry.category, entry.again) for entry in entries if any(entry.column.texts)}
        if not played:
            waiting.append((round_, name))
            continue
        table = Table(round_, name, list(dict.fromkeys(entry.player for entry in entries)))
        order, decided_by = card_order(entries, played, plan.cards.get(round_, ()), findings)
        merged = merge_cards(entries, findings)
        for category, again in order:
            card = known.get(category) or carried.get((round_, category)) or Card(category)
            found, absent = merged[category, again], Column.empty(len(card.letters))
            table.turns.append(
                Turn(
                    round_,
                    card,
                    {p: found[p].column if p in found else absent for p in table.players},
                )
            )
        tables.append(table)
        orders.append(decided_by)
    if tables:
        _tell_order(tables, orders, findings)
        check_tables(tables, findings)
    for round_ in sorted({table.round for table in tables} - set(plan.cards), key=natural):
        if names := [name for label, name in waiting if label == round_]:
            findings.warn(f"Round {round_}", f"no answers yet from table {listed(names, most=20)}.")
    return tables


def _without_blank_copies(books: Sequence[Book]) -> Iterator[Entry]:
    """A grid tab that a typist left empty has no say on tables and players typed in other files."""
    typed_in: dict[object, set[str]] = defaultdict(set)
    for book in books if len(books) > 1 else ():
        for entry in (entry for entry in book.entries if any(entry.column.texts)):
            for key in (
                entry.tab,
                (entry.round, entry.table),
                (entry.round, "", name_key(entry.player)),
            ):
                typed_in[key].add(book.file)
    for book in books:
        for entry in book.entries:
            if typed_in and book.layouts[entry.tab] == "grid" and entry.tab not in typed_in:
                files = (
                    typed_in[entry.round, entry.table]
                    | typed_in[entry.round, "", name_key(entry.player)]
                )
                if files - {book.file}:
                    continue
            yield entry


def _tell_order(tables: list[Table], orders: list[str], findings: Findings) -> None:
    longest = max(([turn.card.category for turn in table.turns] for table in tables), key=len)
    shared = all(
        [turn.card.category for turn in table.turns] == longest[: len(table.turns)]
        for table in tables
    )
    cards = f": {', '.join(longest[:20])}" if shared else ""
    findings.note(f"Card order, from {listed(list(dict.fromkeys(orders)))}{cards}.")
