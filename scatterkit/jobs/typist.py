"""Lines typed at the desk: what a typist sees of a table, and saving what they type."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, NamedTuple

from scatterkit.base import limits
from scatterkit.base.problems import refusal
from scatterkit.base.translation import phrase
from scatterkit.event.folder import Event
from scatterkit.game.cards import Card
from scatterkit.game.players import name_key
from scatterkit.game.tables import UNWRITTEN, Line, Reading, Table, says_nothing
from scatterkit.jobs.live import Known, Live, Snapshot
from scatterkit.jobs.status import table_status
from scatterkit.lines.claims import Claim, Source, same_text
from scatterkit.lines.ledger import StoredPad, Whose
from scatterkit.lines.store import Writer
from scatterkit.reports import wording
from scatterkit.sheets.entries import TOTAL
from scatterkit.tabular.cells import points_in
from scatterkit.tabular.writing import legal
from scatterkit.words.language import Language

# It raises unless the sender may type a round, table and card.
Allowed = Callable[[Event, str, str, str], None]


class Typed(NamedTuple):
    """One line as a typist sends it."""

    round: str
    player: str
    card: str  # empty for a total
    slot: int
    text: str
    seen: str  # the text that it is typed over
    replaces: int  # and the claim that gave that text, if any
    token: str


class Saved(NamedTuple):
    edit: int
    text: str
    author: str
    clash: bool = False  # nothing was saved: this is somebody else's text, which was not seen


class _Waiting(NamedTuple):
    line: Typed
    author: str
    allowed: Allowed
    reply: Future[Saved]


class Typist:
    def __init__(self, live: Live) -> None:
        self.live, self._waiting = live, deque[_Waiting]()

    @contextmanager
    def _writing(self) -> Iterator[tuple[Known, Writer]]:
        with self.live.storing:  # every typist waits for this, so it holds no more than it must
            with self.live.store.writing() as store:
                yield self.live.catch_up(store), store
            self.live.catch_up(self.live.store)

    def save(self, line: Typed, author: str, allowed: Allowed) -> Saved:
        """Whoever has the store saves all the waiting lines, so that no queue builds up."""
        self.live.known()
        self._waiting.append(own := _Waiting(line, author, allowed, Future()))
        while not own.reply.done():
            with self.live.storing:
                if not own.reply.done():
                    self._save_together(
                        [self._waiting.popleft() for _ in range(len(self._waiting))]
                    )
        return own.reply.result()

    def claim_of(self, line: Typed, author: str, allowed: Allowed) -> Claim:
        """The line as it would be saved."""
        return _claim_of(line, author, self.live.known(), self.live.latest, allowed)

    def _save_together(self, batch: list[_Waiting]) -> None:
        replies: dict[Future[Saved], Saved] = {}
        try:
            with self._writing() as (known, store):
                pads: set[tuple[str, str]] = set()
                for one in [*batch]:
                    pad = one.line.round, known.ledger.event.roster.name_of(one.line.player)
                    if pad in pads:  # it must meet the other line, which is not in the ledger yet
                        batch.remove(one)
                        self._waiting.append(one)
                        continue
                    pads.add(pad)
                    try:
                        found = _weighed(one, known, self.live.latest)
                    except Exception as error:  # it is for its own sender alone
                        one.reply.set_exception(error)
                        continue
                    if isinstance(found, Claim):
                        store.add([known.ledger.row_of(found)])
                        found = Saved(store.added, found.text, found.author)
                    replies[one.reply] = found
        except Exception as error:
            for one in batch:
                if not one.reply.done():
                    one.reply.set_exception(error)
        else:
            for reply, saved in replies.items():
                reply.set_result(saved)

    def rearrange(
        self, now: Snapshot, round_: str, player: str, other: str, author: str, allowed: Allowed
    ) -> None:
        """Swap two players' pads in one step, or with no `other`, clear one."""
        pads = {p: _pad_of(now, round_, p) for p in filter(None, (player, other))}
        wanted = {player: pads[other], other: pads[player]} if other else {player: {}}
        self.live.known()
        with self._writing() as (known, store):
            if any(
                _last(known.ledger.pads, round_, p) != _last(now.inputs.pads, round_, p)
                for p in pads
            ):
                raise refusal(
                    player,
                    phrase("That pad has just been changed."),
                    phrase("Look at it, and try again."),
                )
            claims = [
                _claim_of(
                    Typed(round_, p, *at, wanted[p].get(at, ""), "", 0, ""),
                    author,
                    known,
                    now,
                    allowed,
                )
                for p in pads
                for at in {**pads[p], **wanted[p]}
            ]
            store.add([known.ledger.row_of(_over_the_rest(claim, known)) for claim in claims])

    def history(self, round_: str, player: str, card: str, slot: int) -> list[Claim]:
        ledger = self.live.known().ledger
        rows = (row for row in self.live.rows if (row.round, row.slot) == (round_, slot))
        whose = ledger.event.roster.name_of(player), card
        return [
            claim for claim in map(ledger.claim_of, rows) if (claim.player, claim.card) == whose
        ]

    def table(self, now: Snapshot, round_: str, name: str) -> dict[str, Any]:
        """A table's pads as they stand, with no clues."""
        event, players = now.inputs.event, now.inputs.as_played.get(round_, {}).get(name)
        if not players:
            raise refusal(f"Round {round_}", f"It has no table {name}.", "Choose a table again.")
        table, stored = now.inputs.tables.get((round_, name)), self.live.known().ledger.pads
        cards = hand_as_played(event, round_, name, table)
        slots = {card.category: len(card.letters) for card in cards} | {TOTAL: 1}

        def pad(player: str) -> dict[str, list[dict[str, object]]]:
            lines = _lines_of(table, player)
            claims = stored.get((round_, name_key(player)), StoredPad()).claims
            return {
                card: [
                    _shown(
                        lines.get((card, slot), UNWRITTEN),
                        claims.get((card, slot, Source.DESK)),
                        now,
                    )
                    for slot in range(1, count + 1)
                ]
                for card, count in slots.items()
            }

        game = now.scores.game_at(round_, name)
        status = table_status(event, name, players, game)
        language = Language(event.rules.language, event.rules.articles)
        return {
            "players": players,
            "former": {
                p: event.ids.players.get(event.ids.player_id(p), {}).get("names", ())
                for p in players
            },
            "cards": [{"category": card.category, "letters": card.letters} for card in cards],
            "lines": {player: pad(player) for player in players},
            "totals": game.totals if game else {},
            "outcome": wording.outcome(game)
            if game and not game.coming_in and not status.missing
            else "",
            "provisional": bool(game and game.provisional),
            "counted": [judged.turn.card.category for judged in game.counted] if game else [],
            "played": len(table.turns) if table else 0,
            "may_stop": bool(game and game.coming_in and game.turns and not status.missing),
            "stopped": bool(
                table and table.stopped and table.unplayed and not event.stages.is_closed(round_)
            ),
            "by_totals": bool(game and not game.turns),
            "articles": sorted(language.articles, key=len, reverse=True),
            "own_letters": language.letters,
        }


def hand_as_played(event: Event, round_: str, name: str, table: Table | None) -> list[Card]:
    """The cards with lines keep their order and their letters, among those that are planned."""
    played, planned = [turn.card for turn in table.turns] if table else [], event.hand(round_, name)
    categories = {card.category for card in played}
    waiting = list({card.category: card for card in played}.values())
    # A card that has left the plan takes no other's place.
    hand = []
    for card in planned:
        while waiting and waiting[0].category not in {one.category for one in planned}:
            hand.append(waiting.pop(0))
        hand.append(waiting.pop(0) if card.category in categories and waiting else card)
    return [*hand, *waiting]


def _weighed(one: _Waiting, known: Known, now: Snapshot | None) -> Claim | Saved:
    """The claim to store, or else the reply."""
    line = one.line
    if twin := known.ledger.tokens.get(line.token):  # it has been sent before
        return Saved(twin.id, twin.text, twin.author)
    claim = _claim_of(line, one.author, known, now, one.allowed)
    last = _typed_before(known, claim)
    if last and last.id != line.replaces and not _agrees(last.text, claim.text, line.seen):
        return Saved(last.id, last.text, last.author, clash=True)
    filed = known.files.tables.on_file(claim)
    if filed and not _agrees(filed.text, claim.text, line.seen, last.over if last else ""):
        return Saved(last.id if last else 0, filed.text, filed.author, clash=True)
    return _over_the_rest(claim, known)


def _claim_of(
    line: Typed, author: str, known: Known, now: Snapshot | None, allowed: Allowed
) -> Claim:
    event = known.ledger.event
    place = phrase("{table}, round {number}", table=line.player, number=line.round)
    player, text = event.roster.name_of(line.player), " ".join(legal(line.text).split())
    table = known.files.tables.table_of(line.round, player, known.ledger.pads)
    if not table:
        raise refusal(place, "They have no seat in that round.", "Seat them, then type this again.")
    allowed(event, line.round, table, event.category_of(line.card))
    hand = hand_as_played(
        event, line.round, table, now.inputs.tables.get((line.round, table)) if now else None
    )
    category = event.category_of(line.card)
    turn, card = next(
        (
            (n, card)
            for n, card in enumerate(hand, 1)
            if event.category_of(card.category) == category
        ),
        (None, None),
    )
    if not 0 < line.slot <= (len(card.letters) if card else category == TOTAL):
        cause = f"That round has no line {line.slot} of {line.card}."
        raise refusal(place, cause, "Check the round and the card.")
    if len(text) > limits.TEXT_LENGTH:
        raise refusal(
            place, f"The answer is over {limits.TEXT_LENGTH} characters long.", "Shorten it."
        )
    if category == TOTAL and text and points_in(text) is None:
        raise refusal(
            place,
            phrase('"{text}" is not a total.', text=text),
            phrase("Type a whole number of points."),
        )
    spelt = (card and card.played_as) or (line.card if line.card != category else "")
    where = line.round, table, player, category, line.slot
    return Claim(Source.DESK, *where, text, author, turn, spelt, token=line.token or None)


def _typed_before(known: Known, claim: Claim) -> Claim | None:
    pad = known.ledger.pads.get((claim.round, name_key(claim.player)), StoredPad())
    return pad.claims.get((claim.card, claim.slot, Source.DESK))


def _over_the_rest(claim: Claim, known: Known) -> Claim:
    last, filed = _typed_before(known, claim), known.files.tables.on_file(claim)
    return claim._replace(replaces=last.id if last else 0, over=filed.text if filed else "")


def _agrees(theirs: str, *known: str) -> bool:
    """Somebody else's text is no clash if it is a blank, or is what this typist typed or saw."""
    return says_nothing(theirs) or any(same_text(theirs, text) for text in known)


def _last(pads: Mapping[Whose, StoredPad], round_: str, player: str) -> int:
    return pads.get((round_, name_key(player)), StoredPad()).last


def _lines_of(table: Table | None, player: str) -> dict[tuple[str, int], Line]:
    lines = {
        (turn.card.category, slot): line
        for turn in reversed(table.turns if table and player in table.players else ())
        for slot, line in enumerate(turn.lists[player], 1)
    }
    if table and player in table.own_count:
        lines[TOTAL, 1] = Line(str(table.own_count[player]))
    return lines


def _pad_of(now: Snapshot, round_: str, player: str) -> dict[tuple[str, int], str]:
    table = now.inputs.tables.get((round_, now.inputs.pads_in.get((round_, player), "")))
    # A total was handed in under its player's name, and is no part of the pad.
    return {at: line.text for at, line in _lines_of(table, player).items() if line.text and at[0]}


def _shown(line: Line, typed: Claim | None, now: Snapshot) -> dict[str, object]:
    if typed and typed.id > now.last_line:  # newer than the last scoring
        line = Line(typed.text)
    reading = line.reading or Reading()
    edit = typed.id if typed else 0
    return {"text": line.text, "edit": edit, "picture": reading.picture, "doubt": reading.why}
