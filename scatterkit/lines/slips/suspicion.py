"""A slip, labelled by what it is about and by what the suspect cells hold."""

import hashlib
from collections.abc import Iterable

from scatterkit.base.problems import Notice
from scatterkit.game.tables import Lines, Position, Slip, Table, Turn

Suspicion = tuple[Table, Slip]


def suspect(
    table: Table,
    turn: Turn,
    lines: Iterable[Position],
    place: str,
    cause: str,
    fix: str,
    *,
    about: object = "",
) -> Suspicion:
    """`about` is whatever else must stay the same for the organiser's word on it to hold."""
    lines, card = frozenset(lines), turn.card.category
    texts = sorted((slot, turn.lists[player][slot].text) for player, slot in lines)
    mark = hashlib.sha256(ascii([table.round, table.name, texts, about]).encode()).hexdigest()[:8]
    notice = Notice(place, cause, fix, game=(table.round, table.name))
    return table, Slip(notice, turn.round, card, lines, f"{card[:100]} #{mark}")


def whole_list(turn: Turn, player: str) -> list[Position]:
    return [(player, slot) for slot in range(len(turn.card.letters))]


def first_place(lines: Lines) -> str:
    return next(line.place for line in lines if line.text)
