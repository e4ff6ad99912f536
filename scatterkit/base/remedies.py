"""What would put a problem right, as data. The terminal words it as a command, here, and the desk
as a button.
"""

from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    FORCE = "force"  # the same request again, now that its effects are known
    ADD = "add"
    DROP = "drop"
    RENAME = "rename"
    SEAT = "seat"
    FINAL = "final"
    DROP_ROUND = "drop-round"
    OPEN = "open"
    LANGUAGE = "language"  # the desk has a field for it


_COMMANDS = {
    Action.FORCE: "add --force",
    Action.LANGUAGE: "add --language CODE",
    Action.ADD: 'scatterkit player add "{name}" --round {round}',
    Action.DROP: 'scatterkit player drop "{name}" --round {round}',
    Action.RENAME: 'scatterkit player rename "{name}" "{new}"',
    Action.SEAT: "scatterkit seat --round {round}",
    Action.FINAL: "scatterkit seat --final --top {top}",
    Action.DROP_ROUND: "scatterkit round drop {round}",
    Action.OPEN: "scatterkit round open {round}",
}


class Remedy(NamedTuple):
    action: Action
    when: str  # leads up to the command or the button: "If they are one player"
    name: str = ""
    new: str = ""
    round: str = ""
    top: int = 0

    @property
    def command(self) -> str:
        command = _COMMANDS[self.action].format_map(self._asdict())
        return (
            f"{self.when}, {command}."
            if self.action in (Action.FORCE, Action.LANGUAGE)
            else f"{self.when}: {command}"
        )


def with_command(advice: str, remedy: Remedy | None) -> str:
    return f"{advice} {remedy.command}".strip() if remedy else advice
