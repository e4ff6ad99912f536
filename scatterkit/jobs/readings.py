"""What a scan came to, and the stored lines as a sheet."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import Any

from scatterkit.base.problems import Problem
from scatterkit.game.cards import card_key
from scatterkit.game.players import name_key
from scatterkit.game.tables import says_nothing
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.scan import Acknowledged, Receipt
from scatterkit.sheets.entries import TOTAL
from scatterkit.tabular.writing import csv_bytes

_COLUMNS = ("round", "table", "player", "card", "slot", "answer")


def scan_document(inputs: Inputs, receipts: Sequence[Receipt]) -> dict[str, Any]:
    """What `scan --format json` prints: this run's lines, as they now stand."""
    wanted = {key for one in receipts if isinstance(one, Acknowledged) for key in one.lines}
    lines = {
        key: {
            **dict(
                zip(
                    _COLUMNS,
                    (*entry[:4], slot, "" if says_nothing(line.text) else line.text.rstrip("*")),
                    strict=True,
                )
            ),
            "ticked": line.text.endswith("*"),
            "confidence": line.reading.confidence if line.reading else 1,
            "check": bool(line.reading and line.reading.why),
        }
        for entries in inputs.entries.values()
        for entry in entries
        for slot, line in enumerate(entry.lines, 1)
        if (key := (entry.round, name_key(entry.player), card_key(entry.category), slot)) in wanted
    }
    refused = [
        {"file": one.place, "cause": one.cause, "fix": one.fix}
        for one in receipts
        if isinstance(one, Problem)
    ]
    missing = [
        dict(zip(("round", "player", "cards"), row, strict=True))
        for row in missing_pages(inputs, {key[0] for key in wanted})
    ]
    return {"schema": 1, "lines": list(lines.values()), "refused": refused, "missing": missing}


def missing_pages(inputs: Inputs, rounds: Collection[str]) -> Iterator[tuple[str, str, list[str]]]:
    """Each round and player with nothing yet, or with the played cards that they still lack."""
    from scatterkit.scan.prints import Prints

    event, cards = inputs.event, defaultdict(set)
    for entry in chain.from_iterable(inputs.entries.values()):
        if entry.written or entry.lines[0].reading:
            cards[entry.round, entry.player].add(entry.category)
    if event:
        seats = {
            (r, p) for r, tables in event.seating.items() for ps in tables.values() for p in ps
        }
    else:
        seats = Prints(inputs.home).owners() if inputs.home else set()
    played = {
        (t.round, p): [turn.card.category for turn in t.turns]
        for t in inputs.contest.tables
        for p in t.players
    }
    for seat in sorted(seat for seat in seats | set(cards) if seat[0] in rounds):
        lacking = [card for card in played.get(seat, ()) if card not in cards[seat]]
        if not cards[seat] or (lacking and TOTAL not in cards[seat]):
            yield *seat, lacking if cards[seat] else []


def lines_csv(inputs: Inputs) -> bytes:
    """Every answer as it now stands, in the list layout."""
    rows = [
        (table.round, table.name, player, turn.card.category, slot, line.text, number)
        for table in inputs.contest.tables
        for number, turn in enumerate(table.turns, 1)
        for player, lines in turn.lists.items()
        for slot, line in enumerate(lines, 1)
    ]
    return csv_bytes([(*_COLUMNS, "turn"), *rows])
