"""Several files' entries, brought together by table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scatterkit.base.problems import Findings
from scatterkit.base.translation import counted, listing
from scatterkit.event.folder import Event
from scatterkit.game.cards import Card
from scatterkit.game.players import name_key
from scatterkit.game.tables import natural
from scatterkit.sheets.book import Book, copies
from scatterkit.sheets.categories import one_spelling
from scatterkit.sheets.entries import TOTAL, Entry
from scatterkit.sheets.merge import ByTable, by_table


def sheet_entries(
    books: Sequence[Book], event: Event, cards: Iterable[Card], findings: Findings
) -> ByTable:
    """Every book's entries, with one spelling for each card and one name for each player."""
    entries = [
        entry._replace(category=now, spelt=entry.category)
        if (now := event.category_of(entry.category)) != entry.category
        else entry
        for entry in _without_blank_copies(books)
    ]
    entries = one_spelling(entries, [*cards, *(c for book in books for c in book.cards)], findings)
    _tell_of_copies(books, findings)
    return by_table(_without_idle_totals(entries), event.roster, findings)


def _tell_of_copies(books: Sequence[Book], findings: Findings) -> None:
    for book, other in copies(books):
        alone = book.answers - other.answers
        tables = listing(sorted({answer[1] for answer in alone}, key=natural))
        adds = f"{counted(len(alone), 'answer')}, at table {tables}" if alone else "nothing"
        findings.note(f"{book.file} overlaps {other.file}, and adds {adds}.")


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
