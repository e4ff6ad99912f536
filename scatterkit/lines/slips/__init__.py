"""Likely slips in the input. None changes a score; each may make its game provisional."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from scatterkit.event.folder import Event
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import Ruling
from scatterkit.game.tables import Slip, Table
from scatterkit.lines.slips import cells, doubles, gaps, players
from scatterkit.sheets.entries import TOTAL, Entry


def with_table_slips(
    table: Table,
    entries: Sequence[Entry],
    marked: Sequence[Ruling],
    event: Event,
    rules: HouseRules,
) -> Table:
    """Those that one table's own lines show."""
    typed = [entry for entry in entries if entry.category != TOTAL]
    suspicions = chain(
        cells.marked_cells(table, typed),
        cells.misplaced_lists(table),
        cells.marked_rulings(table, marked),
        doubles.twin_cards(table),
        doubles.stale_copies(table, typed),
        players.impossible_totals(table, event, rules),
        players.nearly_seated(table, event),
    )
    return replace(table, slips=[slip for _, slip in suspicions])


def with_room_slips(tables: Sequence[Table], event: Event) -> list[Table]:
    """Those that show only beside other tables."""
    found: dict[tuple[str, str], list[Slip]] = defaultdict(list)
    for table, slip in chain(doubles.twin_lists(tables), gaps.untyped_cards(tables, event)):
        found[table.round, table.name].append(slip)
    return [
        replace(table, slips=[*found[table.round, table.name], *table.slips]) for table in tables
    ]
