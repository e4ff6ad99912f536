"""Likely slips in the input. None changes a score; each may make its game provisional."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from scatterkit.event.folder import Event
from scatterkit.game.rulings import Ruling
from scatterkit.game.tables import Slip, Table
from scatterkit.lines.merge import ByTable
from scatterkit.lines.slips import cells, doubles, gaps
from scatterkit.sheets.entries import TOTAL


def with_slips(
    tables: Sequence[Table], entries: ByTable, rulings: Sequence[Ruling], event: Event | None
) -> list[Table]:
    found: dict[tuple[str, str], list[Slip]] = defaultdict(list)
    suspicions = [doubles.twin_lists(tables), gaps.untyped_cards(tables, entries, event)]
    marked = [ruling for ruling in rulings if ruling.mark]
    for table in tables:
        typed = [entry for entry in entries[table.round, table.name] if entry.category != TOTAL]
        suspicions += [
            cells.marked_cells(table, typed),
            cells.misplaced_lists(table),
            cells.marked_rulings(table, marked),
            doubles.twin_cards(table),
            doubles.stale_copies(table, typed),
        ]
    for table, slip in chain.from_iterable(suspicions):
        found[table.round, table.name].append(slip)
    return [replace(table, slips=found[table.round, table.name]) for table in tables]
