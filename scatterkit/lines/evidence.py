"""What the recogniser saw on one line, kept so that any text can be weighed against it later."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

FLOOR = 1e-5  # the chance of a character that the recogniser did not list
GAP = ""  # between characters


class Candidate(NamedTuple):
    letters: str  # folded, and with no spaces
    score: float  # in nats, with the bonus for listed words
    text: str  # as it is shown


@dataclass(frozen=True, eq=False)
class Evidence:
    candidates: Sequence[Candidate] = ()  # best first; none for a blank line
    frames: Sequence[Mapping[str, float]] = ()  # from left to right, the likely characters
    ticked: bool = False
    doubt: str = ""  # what is unclear about the line by itself
    others: Sequence[str] = ()  # and what it might then say
    voted_out: bool = False

    def as_json(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))

    @cached_property
    def confidence(self) -> float:
        """The best candidate's share, tempered because the recogniser is too sure of itself."""
        if not self.candidates:
            return 0.5 if self.doubt else 1.0
        best = self.candidates[0].score
        return round(1 / sum(math.exp((one.score - best) / 1.5) for one in self.candidates), 3)

    def fit(self, letters: str) -> float:
        """The log of the chance of these letters, over every way of spacing them (CTC)."""
        states = [GAP, *chain.from_iterable((letter, GAP) for letter in letters)]
        skips = [at > 1 and states[at] != states[at - 2] for at in range(len(states))]
        chances = [1.0] + [0.0] * (len(states) - 1)
        for frame in self.frames:
            chances = [
                (stay + step + (jump if skip else 0)) * frame.get(state, FLOOR)
                for state, skip, stay, step, jump in zip(
                    states, skips, chances, [0, *chances], [0, 0, *chances], strict=False
                )
            ]
        return math.log(sum(chances[-2:]) or 1e-300)


@lru_cache(maxsize=50_000)
def evidence_of(stored: str) -> Evidence:
    values = json.loads(stored)
    return Evidence(**values | {"candidates": [Candidate(*one) for one in values["candidates"]]})
