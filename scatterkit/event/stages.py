"""How far the evening has got. Only the organiser moves a round on."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from scatterkit.event.history import RECORDS
from scatterkit.event.identities import Identities
from scatterkit.game.rulings import Spot

STAGES_FILE = f"{RECORDS}/stages.json"


class RoundStage(StrEnum):
    WAITING = "waiting"
    OPEN = "open"
    PENS_DOWN = "pens down"
    CLOSED = "closed"


class Referral(NamedTuple):
    """Something that a table has passed to the judge."""

    kind: str  # "question", "challenge" or "correction"; or a "line" or "photo" that came too late
    card: str
    slot: int
    player: str  # an id
    text: str  # the line as it stood
    detail: str = ""  # the question's or the photo's id, or what the line should say
    # If the table did decide, but too late: its call, and the hands or the answers that it ticked.
    call: str = ""
    numbers: Sequence[int] | None = None
    after_agreeing: bool = False

    def spot(self, ids: Identities, round_: str, table: str) -> Spot:
        card, player = ids.card(self.card), ids.player(self.player)
        return Spot(round_, table, card or self.card, self.slot, player or self.player)


class ReadOut(NamedTuple):
    cards: Sequence[str]  # the ids of those that were in when it began, and can no more be typed
    agreed: str = ""  # a digest of the game as the table agreed to it
    referrals: Sequence[Referral] = ()
    # The phone, kind and answers of each decision in turn, which tell when a later one is stale.
    decided: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Stages:
    rounds: Mapping[str, str] = field(default_factory=dict)
    live: str = ""  # the one round that phones may see and change
    # By round and table: the number of cards after which somebody said that play stopped.
    stopped: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # By round and player's id: the table to which their stored lines were moved, and the last line.
    moved: Mapping[str, Mapping[str, tuple[str, int]]] = field(default_factory=dict)
    # By round and table, what `ReadOut` holds.
    read_outs: Mapping[str, Mapping[str, Mapping[str, Any]]] = field(default_factory=dict)
    final_seats: int = 0  # however many of them are empty by now

    def of(self, round_: str) -> RoundStage:
        return RoundStage(self.rounds.get(round_, RoundStage.WAITING))

    def is_closed(self, round_: str) -> bool:
        return self.of(round_) == RoundStage.CLOSED

    def with_round(self, round_: str, stage: RoundStage) -> "Stages":
        live = self.live if self.live != round_ else ""
        if stage == RoundStage.OPEN or (stage == RoundStage.PENS_DOWN and not live):
            live = round_
        return replace(self, rounds={**self.rounds, round_: stage}, live=live)

    @property
    def tables(self) -> list[tuple[str, str]]:
        """The round and table of each record."""
        return [(round_, table) for round_, tables in self.read_outs.items() for table in tables]

    def read_out(self, round_: str, table: str) -> ReadOut | None:
        """If it has begun."""
        return found if (found := self.record_of(round_, table)).cards else None

    def record_of(self, round_: str, table: str) -> ReadOut:
        """A line that came too late is passed on even by a table that never began."""
        stored = self.read_outs.get(round_, {}).get(table)
        if stored is None:
            return ReadOut([])
        referrals = [Referral(*one) for one in stored["referrals"]]
        return ReadOut(stored["cards"], stored["agreed"], referrals, stored.get("decided", ()))

    def with_read_out(self, round_: str, table: str, read_out: ReadOut) -> "Stages":
        tables = {**self.read_outs.get(round_, {}), table: read_out._asdict()}
        return replace(self, read_outs={**self.read_outs, round_: tables})

    def with_begun(self, begun: Collection[str]) -> "Stages":
        """For an event from before there were stages: phones had the last round with lines."""
        stages = self
        unclosed = sorted((r for r in begun if r.isdecimal() and not self.is_closed(r)), key=int)
        for label in unclosed:
            last = label == unclosed[-1]
            stages = stages.with_round(label, RoundStage.OPEN if last else RoundStage.PENS_DOWN)
        return stages
