"""The kinds of page that are not read, where what happens next depends on the kind."""

from dataclasses import dataclass

from scatterkit.base.problems import Problem


class Skipped(Problem):
    """It came along with the pads, and there is nothing to take again."""


class Foreign(Problem):
    """A page of some other print."""


@dataclass(frozen=True)
class NotTheirs(Problem):
    """A good page, of a game that its sender has no say in."""

    whose: tuple[str, ...] = ()  # the round, the table and the player


class UnknownOwner(Problem):
    """The page is readable, and only needs somebody to say whose it is."""


@dataclass(frozen=True)
class OtherWriting(UnknownOwner):
    """A second picture of one page, which no retake could be. It may be of a photocopy."""

    pictures: tuple[tuple[bytes, bytes], ...] = ()  # some lines, as they were and as they are here
