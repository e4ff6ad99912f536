"""Entries and the event to tables that are ready to be judged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scatterkit.base.problems import Findings, counted, listed
from scatterkit.event.folder import Event
from scatterkit.game.cards import Card
from scatterkit.game.players import Roster, name_key
from scatterkit.game.tables import Table, Turn, natural
from scatterkit.lines.attendance import attendance
from scatterkit.lines.merge import ByTable, by_table, merge_cards
from scatterkit.lines.order import card_order
from scatterkit.sheets.book import Book, copies
from scatterkit.sheets.categories import one_spelling
from scatterkit.sheets.checks import check_tables
from scatterkit.sheets.entries import TOTAL, Entry
from scatterkit.tabular.cells import points_in


def sheet_entries(books: Sequence[Book], cards: Iterable[Card], findings: Findings) -> list[Entry]:
    """Every book's entries, with one spelling for each card."""
    known = [*cards, *(card for book in books for card in book.cards)]
    entries = one_spelling(list(_without_blank_copies(books)), known, findings)
    _tell_of_copies(books, findings)
    return entries


def seated_entries(entries: list[Entry], event: Event | None, findings: Findings) -> ByTable:
    return by_table(_without_idle_totals(entries), event.roster if event else Roster(), findings)


def _tell_of_copies(books: Sequence[Book], findings: Findings) -> None:
    for book, other in copies(books):
        alone = book.answers - other.answers
        tables = listed(sorted({answer[1] for answer in alone}, key=natural))
        adds = f"{counted(len(alone), 'answer')}, at table {tables}" if alone else "nothing"
        findings.note(f"{book.file} overlaps {other.file}, and adds {adds}.")


def make_tables(
    found: ByTable,
    books: Sequence[Book],
    event: Event | None,
    cards: Iterable[Card],
    findings: Findings,
) -> list[Table]:
    """`cards` know their clues and `proper` flags, and outrank what a workbook carries."""
    known = {card.category: card for card in cards}
    carried = {
        (r, c.category): c for b in books for r in {e.round for e in b.entries} for c in b.cards
    }
    begun = {game: entries for game, entries in found.items() if any(e.written for e in entries)}
    players = attendance(begun, event, findings)
    tables, orders = [], []
    for (round_, name), entries in begun.items():
        planned = event.order(round_, name) if event else []
        answers = [entry for entry in entries if entry.category != TOTAL]
        order, decided_by = card_order(answers, planned, findings)
        merged, turns = merge_cards(entries, findings), []
        counts = {p: points_in(entry.lines[0].text) for p, entry in merged[TOTAL, 0].items()}
        own_count = {player: total for player, total in counts.items() if total is not None}
        for category, again in order:
            card = known.get(category) or carried.get((round_, category)) or Card(category)
            lists = {player: entry.lines for player, entry in merged[category, again].items()}
            turns.append(Turn(round_, card, lists).for_all(players[round_, name]))
        tables.append(Table(round_, name, players[round_, name], turns, (), own_count))
        orders += [decided_by] * bool(turns)
    if orders:
        _tell_order(tables, orders, findings)
    check_tables(tables, findings)
    for round_ in dict.fromkeys(r for r, _ in begun if not event or r not in event.cards):
        if names := [name for r, name in found if r == round_ and (r, name) not in begun]:
            findings.warn(f"Round {round_}", f"no answers yet from table {listed(names, most=20)}.")
    return tables


def _without_blank_copies(books: Sequence[Book]) -> Iterator[Entry]:
    """A grid tab that a typist left empty has no say on tables and players typed in other files."""
    typed_in: dict[object, set[str]] = defaultdict(set)
    for book in books if len(books) > 1 else ():
        for entry in (entry for entry in book.entries if entry.written):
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


def _without_idle_totals(entries: list[Entry]) -> list[Entry]:
    """An empty row for a total matters only at a table that has nothing but totals."""
    if all(entry.category != TOTAL or entry.written for entry in entries):
        return entries
    written = [entry for entry in entries if entry.written]
    counted_only = {e[:2] for e in written} - {e[:2] for e in written if e.category != TOTAL}
    present = {(entry.round, name_key(entry.player)) for entry in written}
    return [
        e
        for e in entries
        if e.category != TOTAL
        or e.written
        or (e[:2] in counted_only and (e.round, name_key(e.player)) not in present)
    ]


def _tell_order(tables: list[Table], orders: list[str], findings: Findings) -> None:
    longest = max(([turn.card.category for turn in table.turns] for table in tables), key=len)
    shared = all(
        [turn.card.category for turn in table.turns] == longest[: len(table.turns)]
        for table in tables
    )
    cards = f": {', '.join(longest[:20])}" if shared else ""
    findings.note(f"Card order, from {listed(list(dict.fromkeys(orders)))}{cards}.")
