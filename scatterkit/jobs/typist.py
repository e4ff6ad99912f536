"""Lines typed at the desk: what a typist sees of a table, and saving one line."""

import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from scatterkit.base import limits
from scatterkit.base.problems import InputError, Problem, refusal
from scatterkit.event.folder import Event
from scatterkit.game.bounds import untyped
from scatterkit.game.cards import card_key, letters_of
from scatterkit.game.games import Game
from scatterkit.game.players import Roster, name_key
from scatterkit.game.rulings import Call, Ruling
from scatterkit.game.tables import UNWRITTEN, Line, Reading, says_nothing
from scatterkit.jobs.live import Live, Snapshot
from scatterkit.jobs.load import OnFile
from scatterkit.lines.reconcile import ruled_line, sheet_lines, text_on_file
from scatterkit.lines.store import ClashError, Edit, LineKey, latest
from scatterkit.reports import wording
from scatterkit.sheets.entries import TOTAL
from scatterkit.tabular.cells import points_in
from scatterkit.tabular.writing import legal
from scatterkit.words.language import Language


class Typed(NamedTuple):
    """One line as a typist sends it."""

    round: str
    player: str
    card: str  # empty for a total
    slot: int
    text: str
    seen: str  # the text that it is typed over
    replaces: int  # and the edit that gave that text, if any
    token: str


class Saved(NamedTuple):
    edit: int
    text: str
    author: str
    clash: bool = (
        False  # nothing was saved: this is somebody else's text, which the typist had not seen
    )


class Typist:
    def __init__(self, live: Live) -> None:
        self.live, self._saving = live, threading.Lock()
        self._on_file: OnFile | None = None
        self._sheets: dict[LineKey, Line] = {}
        self._reads: dict[LineKey, Ruling] = {}
        self._typed: dict[LineKey, Edit] = {}
        self._tokens: dict[str | None, Edit] = {}

    def _catch_up(self) -> Event:
        """Only one desk types in a folder, so the store is read again only when a file changes."""
        on_file = self.live.files(wait=False)
        if not on_file or not (event := on_file.scope.event):
            raise InputError(
                *self.live.problems or [Problem("The desk", "There is no event yet.", "Start one.")]
            )
        if on_file is not self._on_file:
            with self._saving:
                if on_file is not self._on_file:
                    edits = self.live.catch_up()
                    self._sheets = sheet_lines(on_file.entries, event.roster)
                    self._reads = {
                        ruled_line(r): r for r in on_file.rulings if r.call == Call.READS
                    }
                    self._typed = latest(edits, event.roster, read=False)
                    self._tokens = {edit.token: edit for edit in edits if edit.token}
                    self._on_file = on_file
        return event

    def save(self, line: Typed, author: str, may_type: Callable[[str, str], None]) -> Saved:
        """`may_type` raises if the sender has no say in a round and table."""
        event = self._catch_up()
        if edit := self._tokens.get(line.token):
            return Saved(edit.id, edit.text, edit.author)
        player, text = event.roster.name_of(line.player), " ".join(legal(line.text).split())
        table = self._table_of(event, line.round, player)
        may_type(line.round, table)
        _check(event, line._replace(text=text), table)
        edit = Edit(line.round, table, player, line.card, line.slot, text, author)
        with self._saving:  # every typist waits for this, so it holds no more than it must
            return self._store(edit._replace(token=line.token or None), line, event.roster)

    def _store(self, edit: Edit, line: Typed, roster: Roster) -> Saved:
        if twin := self._tokens.get(line.token):  # sent again while the first was on its way
            return Saved(twin.id, twin.text, twin.author)
        key = edit.key(roster)
        last = self._typed.get(key)
        filed = text_on_file(self._sheets.get(key, UNWRITTEN), self._reads.get(key))
        before = last.id if last else 0
        if last and before != line.replaces and last.text != edit.text:
            return Saved(before, last.text, last.author, clash=True)
        known = (edit.text, line.seen, last.sheet_text if last else "")
        if not says_nothing(filed.text) and filed.text not in known:
            return Saved(before, filed.text, filed.place, clash=True)
        try:
            (edit,) = self.live.store.add([edit._replace(replaces=before, sheet_text=filed.text)])
        except ClashError:
            self._on_file = None
            raise
        self._typed[key] = self._tokens[edit.token] = edit
        return Saved(edit.id, edit.text, edit.author)

    def _table_of(self, event: Event, round_: str, player: str) -> str:
        """A sheet that has the player's answers counts for more than the seating."""
        entries = self._on_file.entries if self._on_file else ()
        own = (e for e in entries if e.round == round_ and e.player == player and e.written)
        return next((entry.table for entry in own), event.table_of(round_, player))

    def history(self, round_: str, player: str, card: str, slot: int) -> list[Edit]:
        roster = self._catch_up().roster
        key = Edit(round_, "", player, card, slot, "", "").key(roster)
        return [
            edit for edit in self.live.catch_up() if edit.slot == slot and edit.key(roster) == key
        ]

    def table(self, now: Snapshot, round_: str, table: str) -> dict[str, Any]:
        """A table's pads as they stand, with no clues."""
        event, found = now.evening.event, now.evening.inputs.entries.get((round_, table), [])
        players = now.seating.get(round_, {}).get(table)
        if not players:
            raise refusal(f"Round {round_}", f"It has no table {table}.", "Choose a table again.")
        cards = dict.fromkeys(
            [*event.order(round_, table), *(e.category for e in found if e.written), TOTAL]
        )
        lines = sheet_lines(found, event.roster)
        self._catch_up()

        def line(player: str, card: str, slot: int) -> dict[str, object]:
            key = round_, name_key(player), card_key(card), slot
            shown, edit = lines.get(key, UNWRITTEN), self._typed.get(key)
            if edit and edit.id > now.last_edit:  # newer than the last scoring
                shown = Line(edit.text)
            reading = shown.reading or Reading()
            return {
                "text": shown.text,
                "edit": edit.id if edit else 0,
                "picture": reading.picture,
                "doubt": reading.why,
            }

        game = next((g for g in now.scores.games if (g.round, g.table) == (round_, table)), None)
        language = Language(event.rules.language, event.rules.articles)
        return {
            "players": players,
            "former": {p: event.roster[p].earlier if p in event.roster else () for p in players},
            "cards": [{"category": card, "letters": letters_of(card)} for card in cards if card],
            "lines": {
                player: {
                    card: [line(player, card, n + 1) for n in range(len(letters_of(card)) or 1)]
                    for card in cards
                }
                for player in players
            },
            "totals": game.totals if game else {},
            "outcome": wording.outcome(game) if game and _is_all_in(game, len(cards) - 1) else "",
            "provisional": bool(game and game.provisional),
            "counted": [judged.turn.card.category for judged in game.counted] if game else [],
            "articles": sorted(language.articles, key=len, reverse=True),
            "own_letters": language.letters,
        }


def _is_all_in(game: Game, dealt: int) -> bool:
    if not game.turns:
        return game.own_count.keys() >= game.totals.keys()
    over = game.finished or game.cards_counted >= dealt
    return over and not any(untyped(judged.turn) for judged in game.counted)


def _check(event: Event, line: Typed, table: str) -> None:
    place = f"{line.player}, round {line.round}"
    known = line.card in (TOTAL, *(card.category for card in event.every_card))
    if not table:
        raise refusal(place, "They have no seat in that round.", "Seat them, then type this again.")
    if not known or not 0 < line.slot <= (len(letters_of(line.card)) or 1):
        raise refusal(
            place, f"The event has no line {line.slot} of {line.card}.", "Type it in the workbook."
        )
    if len(line.text) > limits.TEXT_LENGTH:
        raise refusal(
            place, f"The answer is over {limits.TEXT_LENGTH} characters long.", "Shorten it."
        )
    if line.card == TOTAL and line.text and points_in(line.text) is None:
        raise refusal(place, f'"{line.text}" is not a total.', "Type a whole number of points.")
