"""How long jobs let a caller watch them, without knowing about terminals."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Track(Protocol):
    def __call__(self, steps: Sequence[T], label: str) -> Iterable[T]: ...


def untracked(steps: Sequence[T], label: str) -> Iterable[T]:
    return steps
