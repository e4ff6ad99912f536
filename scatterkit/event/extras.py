"""spares.csv and adjustments.csv: what the organiser decided on the day."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Findings, did_you_mean
from scatterkit.game.cards import Card, in_capitals
from scatterkit.game.players import Roster
from scatterkit.game.standings import Adjustment
from scatterkit.tabular.cells import points_in
from scatterkit.tabular.labels import tidy_label
from scatterkit.tabular.register import Register, heading_of, new_register

_SPARE = ("round", "table", "card", "clue", "proper", "replaces")
_ADJUSTMENT = ("round", "player", "points", "why")


class Spare(NamedTuple):
    round: str
    table: str  # empty for the whole room
    card: Card
    replaces: str = ""  # a category, or empty if it comes after the others


def read_spares(path: Path, data: bytes | None, findings: Findings) -> Iterator[Spare]:
    if not data:
        return
    heading = heading_of(path, data, _SPARE, {"round", "card"}, findings)
    for row, cells in heading.records(findings):
        record = defaultdict(str, cells)
        proper = {"yes": True, "no": False}.get(record["proper"].lower())
        card = Card(in_capitals(record["card"]), record["clue"], proper)
        round_, table = (tidy_label(kind, record[kind]) for kind in ("round", "table"))
        if round_.isdecimal() and card.letters:
            yield Spare(round_, table, card, in_capitals(record["replaces"]))
        else:
            cause = "This spare needs a round number and a card."
            findings.refuse(heading.place(row, "card"), cause, "Fill them in, or delete the row.")


def with_spare(spare: Spare, path: Path, data: bytes | None) -> bytes:
    proper = {True: "yes", False: "no", None: ""}[spare.card.proper]
    cells = spare.round, spare.table, spare.card.category, spare.card.clue, proper, spare.replaces
    return _with_row(_SPARE, cells, path, data)


def read_adjustments(
    path: Path, data: bytes | None, roster: Roster, findings: Findings
) -> Iterator[Adjustment]:
    if not data:
        return
    heading = heading_of(path, data, _ADJUSTMENT, {"player", "points", "why"}, findings)
    for row, record in heading.records(findings):
        player, points = roster.name_of(record["player"]), points_in(record["points"])
        if points is None or not player or not record["why"]:
            cause = "An adjustment needs a player, a whole number of points and a reason."
            findings.refuse(heading.place(row, "points"), cause, "Fill them in, or delete the row.")
            continue
        if player not in roster:
            hint = did_you_mean(player, roster, "Check the name.")
            findings.warn(
                heading.place(row, "player"),
                f'"{player}" is not on the roster, so this counts only if they played.',
                hint,
            )
        yield Adjustment(
            player, points, record["why"], tidy_label("round", record.get("round", ""))
        )


def with_adjustment(one: Adjustment, path: Path, data: bytes | None) -> bytes:
    return _with_row(_ADJUSTMENT, (one.round, one.player, str(one.points), one.why), path, data)


def _with_row(
    columns: Sequence[str], cells: Sequence[str], path: Path, data: bytes | None
) -> bytes:
    register = (
        Register(heading_of(path, data, columns, set(columns[1:3]) - {"table"}, Findings()))
        if data
        else new_register(columns)
    )
    register.add(dict(zip(columns, cells, strict=True)))
    return register.as_csv()
