"""Lines that may say something else, and what would come of it if they did."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scatterkit.game.referee import Referee
from scatterkit.game.tables import Line, Position, Reading, Turn
from scatterkit.game.verdicts import JudgedTurn


class Rereading(NamedTuple):
    """One line in doubt, and its card as it would be judged under each other reading."""

    at: Position
    line: Line
    reading: Reading
    otherwise: list[JudgedTurn]


def rereadings(turn: Turn, table: str, referee: Referee) -> list[Rereading]:
    found = []
    for player, lines in turn.lists.items():
        for slot, line in enumerate(lines):
            if line.reading and line.reading.why:
                lists = [
                    (*lines[:slot], Line(text), *lines[slot + 1 :]) for text in line.reading.others
                ]
                turns = [replace(turn, lists={**turn.lists, player: one}) for one in lists]
                otherwise = [referee.judge(other, table) for other in turns]
                found.append(Rereading((player, slot), line, line.reading, otherwise))
    return found


def ranges_of(
    rereading: Rereading, judged: JudgedTurn
) -> Iterator[tuple[Position, tuple[int, ...]]]:
    for other in rereading.otherwise:
        for player, verdicts in other.verdicts.items():
            for slot, verdict in enumerate(verdicts):
                if verdict.points != judged.verdicts[player][slot].points:
                    yield (player, slot), (verdict.points,)
