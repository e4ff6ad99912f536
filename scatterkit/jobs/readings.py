"""What a scan came to."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from scatterkit.base.problems import Problem
from scatterkit.game.players import name_key
from scatterkit.game.tables import UNWRITTEN, Line, Table, is_written, says_nothing
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.scan import Acknowledged, LineKey, Receipt
from scatterkit.scan.unread import Skipped

_COLUMNS = ("round", "table", "player", "card", "slot")


def scan_document(inputs: Inputs, receipts: Sequence[Receipt]) -> dict[str, Any]:
    """What `scan --format json` prints: this run's lines, as they now stand."""
    wanted = {key: None for one in receipts if isinstance(one, Acknowledged) for key in one.lines}
    lines = [
        {
            **dict(zip(_COLUMNS, (table.round, table.name, player, card, slot), strict=True)),
            "answer": "" if says_nothing(line.text) else line.text.rstrip("*"),
            "ticked": line.text.endswith("*"),
            "confidence": line.reading.confidence if line.reading else 1,
            "check": bool(line.reading and line.reading.why),
        }
        for table, player, card, slot, line in _lines_at(inputs, wanted)
    ]
    refused = [
        {"file": one.place, "cause": one.cause, "fix": one.fix}
        for one in receipts
        if isinstance(one, Problem) and not isinstance(one, Skipped)
    ]
    missing = [
        dict(zip(("round", "player", "cards"), row, strict=True))
        for row in missing_pages(inputs, {key[0] for key in wanted})
    ]
    return {"schema": 1, "lines": lines, "refused": refused, "missing": missing}


def _lines_at(
    inputs: Inputs, keys: Iterable[LineKey]
) -> Iterator[tuple[Table, str, str, int, Line]]:
    """A line of a card that its table left empty is in no turn."""
    seats = {(t.round, name_key(p)): (t, p) for t in inputs.contest.tables for p in t.players}
    for round_, whose, card, slot in keys:
        pad = inputs.pads[round_, whose]
        table, player = seats.get((round_, whose), (Table(round_, pad.table, ()), pad.player))
        lists = (
            turn.lists[player][slot - 1 :] for turn in table.turns if turn.card.category == card
        )
        yield table, player, card, slot, (*next(lists, ()), UNWRITTEN)[0]


def missing_pages(inputs: Inputs, rounds: Collection[str]) -> Iterator[tuple[str, str, list[str]]]:
    """Each round and player with nothing yet, or with the played cards that they still lack."""
    from scatterkit.scan.prints import Prints

    seating = inputs.event.seating
    seats = {
        (r, p) for r, tables in seating.items() for players in tables.values() for p in players
    }
    if not inputs.event.planned and inputs.home:
        seats = Prints(inputs.home).owners()
    tables = {(t.round, p): t for t in inputs.contest.tables for p in t.players}
    for seat in sorted(seat for seat in {*seats, *inputs.pads_in} if seat[0] in rounds):
        table, player = tables.get(seat), seat[1]
        if seat not in inputs.pads_in and (seat[0], name_key(player)) not in inputs.pads:
            yield *seat, []
        elif table and player not in table.own_count:
            lacking = [t.card.category for t in table.turns if not is_written(t.lists[player])]
            if lacking:
                yield *seat, lacking
