"""The store's claims under the present names of their players and cards, pad by pad."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from scatterkit.event.folder import Event
from scatterkit.event.identities import is_a_respelling
from scatterkit.game.players import name_key
from scatterkit.lines.claims import Claim, Source
from scatterkit.lines.store import Row

Whose = tuple[str, str]  # a round, and a player's name key


@dataclass(frozen=True, eq=False)
class StoredPad:
    """One player's stored lines in one round. A change makes a new one."""

    # The latest of each source, by card and slot.
    claims: Mapping[tuple[str, int, Source], Claim] = field(default_factory=dict)
    table: str = ""
    player: str = ""
    last: int = 0  # the id of its latest claim

    @cached_property
    def photographed(self) -> bool:
        return any(source == Source.PHOTO for _, _, source in self.claims)

    @cached_property
    def written(self) -> bool:
        """Whether it has any text that has not been cleared."""
        typed = {key[:2]: claim for key, claim in self.claims.items() if key[2] == Source.DESK}
        return any(
            claim.text and (key[:2] not in typed or typed[key[:2]].id <= claim.id)
            for key, claim in self.claims.items()
        )


class Ledger:
    def __init__(self, event: Event, rows: Iterable[Row] = ()) -> None:
        self.event, self._named = event, cache(self._names)
        self.pads: dict[Whose, StoredPad] = {}
        self.tokens: dict[str | None, Claim] = {}
        self._moved = {
            (round_, name_key(event.ids.player(player))): move
            for round_, moves in event.stages.moved.items()
            for player, move in moves.items()
        }
        self.take(rows)

    def take(self, rows: Iterable[Row]) -> None:
        changed: dict[Whose, dict[tuple[str, int, Source], Claim]] = {}
        latest: dict[Whose, tuple[str, Claim]] = {}
        for claim in map(self.claim_of, rows):
            whose = claim.round, name_key(claim.player)
            if whose not in changed:
                pad = self.pads.get(whose, StoredPad())
                changed[whose], latest[whose] = dict(pad.claims), (pad.table, claim)
            table = latest[whose][0]
            # A page is read as at its player's seat, which may have been edited since the last.
            follows = claim.source == Source.PHOTO and self.event.planned
            if not follows or not any(one.text for one in changed[whose].values()):
                table = claim.table
            moved, last = self._moved.get(whose, ("", 0))
            latest[whose] = moved if claim.id <= last else table, claim
            key = claim.card, claim.slot, claim.source
            changed[whose][key] = self.tokens[claim.token] = claim
            if claim.source == Source.PHOTO and not claim.evidence:
                del changed[whose][key]
        self.tokens.pop(None, None)
        for whose, (table, claim) in latest.items():
            self.pads[whose] = StoredPad(changed[whose], table, claim.player, claim.id)

    def claim_of(self, row: Row) -> Claim:
        whose = row.round, row.table, row.player, row.player_id
        table, player, card, turn = self._named(*whose, row.card, row.card_id)
        return Claim(
            Source.PHOTO if row.photo else Source.DESK, row.round, table, player, card, row.slot,
            row.text, row.author, row.turn or turn, row.card if row.card != card else "",
            row.sheet_text, row.replaces, row.photo, row.evidence, row.token, row.time, row.id,
        )  # fmt: skip

    def row_of(self, claim: Claim) -> Row:
        return Row(
            claim.id, claim.time, claim.round, claim.table, claim.player, claim.spelt or claim.card,
            claim.slot, claim.text, claim.author, claim.turn, claim.over, claim.replaces,
            claim.photo, claim.evidence, claim.token,
            self.event.ids.player_id(claim.player), self.event.ids.card_id(claim.card),
        )  # fmt: skip

    def _names(
        self, round_: str, table: str, player: str, player_id: str, card: str, card_id: str
    ) -> tuple[str, str, str, int | None]:
        """A row's table, player and card, and its turn if it gives none."""
        event = self.event
        player = event.roster.name_of(event.ids.player(player_id) or player)
        if not player_id:  # in schema 1, lines followed their player's seat
            table = event.table_of(round_, player) or table
        card, order = event.ids.card(card_id) or event.category_of(card), event.order(round_, table)
        if card and not event.ids.card_id(card):  # it was corrected before it had an id
            card = next((other for other in order if is_a_respelling(card, other)), card)
        return table, player, card, order.index(card) + 1 if card in order else None
