"""Seeded chance that comes out the same on every machine and Python version.

Python promises a stable sequence only for `Random(seed).random()`. Its `shuffle`, `sample` and
`randrange` have changed between versions, so everything here is built on `random()` alone.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws that depends only on its seed."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed).random

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        # IEEE 754 fixes the result of a multiplication, so this is the same everywhere.
        return int(self._random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def shuffled(items: Iterable[T], seed: int | str) -> list[T]:
    """The items in an order that depends only on the seed and the order they came in."""
    return Chance(seed).shuffled(items)
