"""Bad input as values: gathered while reading, then reported together."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from scatterkit.base.remedies import Remedy, with_command
from scatterkit.base.translation import listing


class Fault(Enum):
    INPUT = "input"  # the same request would fail again
    DISK = "disk"  # it may well go through later
    SET_UP = "set-up"  # a library is not installed


@dataclass(frozen=True)
class Problem:
    """Something wrong with the input: where it is, what is wrong, and what to do."""

    place: str
    cause: str
    advice: str
    remedy: Remedy | None = None
    kind: Fault = Fault.INPUT

    @property
    def fix(self) -> str:
        return with_command(self.advice, self.remedy)

    def __str__(self) -> str:
        return f"{self.place}: {self.cause} {self.fix}"


class Notice(NamedTuple):
    """A warning: the run goes on, but somebody should look."""

    place: str
    cause: str
    advice: str = ""
    remedy: Remedy | None = None
    game: tuple[str, str] | None = None  # the round and table, so that a page can link to them

    def __str__(self) -> str:
        return f"{self.place}: {self.cause} {with_command(self.advice, self.remedy)}".strip(": ")


class InputError(Exception):
    """The input cannot be used. `problems` lists everything that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(
    place: object, cause: str, fix: str, remedy: Remedy | None = None, kind: Fault = Fault.INPUT
) -> InputError:
    place = place if isinstance(place, str) else str(place)  # a phrase must stay one
    return InputError(Problem(place, cause, fix, remedy, kind))


@dataclass
class Findings:
    """What a run has to say about its input. Problems stop it; warnings and notes don't."""

    problems: list[Problem] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def refuse(self, place: object, cause: str, fix: str, remedy: Remedy | None = None) -> None:
        self.problems.append(Problem(str(place), cause, fix, remedy))

    def warn(self, place: object, cause: str, fix: str = "", remedy: Remedy | None = None) -> None:
        self.warnings.append(Notice(str(place), cause, fix, remedy))

    def note(self, text: str) -> None:
        self.notes.append(text)

    @contextmanager
    def gather(self) -> Iterator[None]:
        """A `with` block whose refusal is kept for later, so that one run shows every problem."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def take(self, other: "Findings") -> None:
        self.problems += other.problems
        self.warnings += other.warnings
        self.notes += other.notes

    def apart(self) -> "Findings":
        """For a step that stops at its own problems, while sharing the warnings and notes."""
        return Findings([], self.warnings, self.notes)

    def stop_if_refused(self) -> None:
        if self.problems:
            raise InputError(*dict.fromkeys(self.problems))


def did_you_mean(typed: str, choices: Iterable[str], otherwise: str | None = None) -> str:
    """The fix for an unknown word: its nearest choice, or `otherwise`, by default all of them."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(typed.casefold()[:100], known, n=1):
        return f'Did you mean "{known[close[0]]}"?'
    if otherwise is None:
        return f"Use one of: {listing(list(known.values()), most=15, either=True)}."
    return otherwise
