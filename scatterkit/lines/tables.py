"""Every table of every round. One whose lines have not changed is not resolved again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.base.translation import listing
from scatterkit.event.folder import Event
from scatterkit.game.cards import Card
from scatterkit.game.players import name_key
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import Call, Ruling
from scatterkit.game.tables import UNWRITTEN, Line, Table, natural, says_nothing
from scatterkit.lines.attendance import attendance
from scatterkit.lines.claims import Claim, Source, on_file
from scatterkit.lines.ledger import StoredPad, Whose
from scatterkit.lines.resolve import HandedIn, resolve, sheet_claim
from scatterkit.lines.slips import with_room_slips, with_table_slips
from scatterkit.lines.slips.referred import referred_lines
from scatterkit.sheets.checks import check_tables
from scatterkit.sheets.merge import ByTable

Where = tuple[str, str]  # a round and a table


class _Resolved(NamedTuple):
    basis: object
    table: Table
    ordered_by: str
    findings: Findings


class Tables:
    """It holds all that the files say, and is given the store's part afresh each time."""

    def __init__(
        self,
        event: Event,
        rules: HouseRules,
        entries: ByTable,
        cards: Mapping[str, Mapping[str, Card]],
        rulings: Sequence[Ruling],
        earlier: "Tables | None" = None,
    ) -> None:
        """`cards` are by round and category, with those known for every round under no round.

        The `earlier` tables may differ from these in nothing but their rulings and stages.
        """
        self.event, self.rules, self.entries, self.cards = event, rules, entries, cards
        self._marked = [ruling for ruling in rulings if ruling.mark]
        self._reads: dict[Whose, dict[tuple[str, int], Claim]] = defaultdict(dict)
        reads = (ruling for ruling in rulings if ruling.call == Call.READS)
        for r in sorted(reads, key=lambda ruling: not ruling.by_table):  # the judge's last
            round_, _, card, slot, player = r.where
            said = Claim(
                Source.RULING, round_, "", player, card, slot, r.answer, r.place, over=r.other
            )
            self._reads[round_, name_key(player)][card, slot] = said
        self._in_sheets = {
            (entry.round, name_key(entry.player)): table
            for (_, table), found in entries.items()
            for entry in found
            if entry.written
        }
        self._resolved: dict[Where, _Resolved] = earlier._resolved if earlier else {}

    def table_of(self, round_: str, player: str, pads: Mapping[Whose, StoredPad]) -> str:
        """Where the player's lines were written. With none, it is where they have a seat."""
        whose = round_, name_key(player)
        stored = pads[whose].table if whose in pads and pads[whose].written else ""
        return self._in_sheets.get(whose) or stored or self.event.table_of(round_, player)

    def on_file(self, line: Claim) -> Claim | None:
        """What the sheets and the rulings say of that line."""
        sheet: Line = UNWRITTEN
        for entry in self.entries.get((line.round, line.table), ()):
            if (entry.player, entry.category, entry.again) == (line.player, line.card, 0):
                other = (*entry.lines[line.slot - 1 :], UNWRITTEN)[0]
                sheet = other if other.text and says_nothing(sheet.text) else sheet
        ruling = self._reads.get((line.round, name_key(line.player)), {}).get(line[4:6])
        return on_file(sheet_claim(line, sheet) if sheet.text else None, ruling).claim

    def made(self, pads: Mapping[Whose, StoredPad], findings: Findings) -> list[Table]:
        stored: dict[Where, dict[Whose, StoredPad]] = defaultdict(dict)
        answered = dict(self._in_sheets)
        for whose, pad in pads.items():
            table = self.table_of(whose[0], pad.player, pads) or pad.table
            stored[whose[0], table][whose] = pad
            if pad.written:
                answered[whose] = table
        for whose in self._reads.keys() - answered.keys():
            if table := self.event.table_of(*whose):
                answered[whose] = table
        begun = {(round_, table) for (round_, _), table in answered.items()}
        resolved = {
            where: self._table(where, stored[where], answered)
            for where in sorted(begun, key=lambda where: [*map(natural, where)])
        }
        self._resolved = resolved
        for one in resolved.values():
            findings.take(one.findings)
        tables = [one.table for one in resolved.values() if one.table.turns or one.table.own_count]
        _tell_order(
            tables, [one.ordered_by for one in resolved.values() if one.table.turns], findings
        )
        self._warn_of_gaps(begun, tables, findings)
        check_tables(tables, findings)
        return [
            replace(table, slips=[*table.slips, *referred])
            if (referred := [*referred_lines(table, self.event, self.rules)])
            else table
            for table in with_room_slips(tables, self.event)
        ]

    def _table(
        self, where: Where, pads: Mapping[Whose, StoredPad], answered: Mapping[Whose, str]
    ) -> _Resolved:
        round_, name = where
        findings, entries = Findings(), self.entries.get(where, [])
        named = {name_key(one): one for one in dict.fromkeys(entry.player for entry in entries)}
        named |= {whose[1]: named.get(whose[1], pad.player) for whose, pad in pads.items()}
        # A photo of an empty pad says that its player was there, and wrote nothing.
        shown = {whose[1] for whose, pad in pads.items() if pad.photographed}
        players, awaited = attendance(where, named.values(), answered, shown, self.event, findings)
        stages = self.event.stages
        basis = (
            [players, awaited, *pads.values(), *findings.warnings],
            [stages.is_closed(round_), stages.stopped.get(round_, {}).get(name)],
            [self._reads.get((round_, name_key(player))) for player in players],
            [*map(vars, self._marked)],
        )
        if where in self._resolved and self._resolved[where].basis == basis:
            return self._resolved[where]
        claims = [
            claim if claim.player == player else claim._replace(player=player)
            for player in players
            for claim in self._claims_of((round_, name_key(player)), name, pads)
        ]
        own = [entry for entry in entries if entry.player in players]
        cards = {**self.cards.get(round_, {}), **self.cards.get("", {})}
        handed_in = HandedIn(round_, name, players, own, claims)
        table, ordered_by = resolve(handed_in, self.event, self.rules, cards, findings)
        table = replace(table, awaited=awaited)
        table = with_table_slips(table, own, self._marked, self.event, self.rules)
        return _Resolved(basis, table, ordered_by, findings)

    def _claims_of(
        self, whose: Whose, table: str, pads: Mapping[Whose, StoredPad]
    ) -> Iterable[Claim]:
        stored = pads[whose].claims.values() if whose in pads else ()
        if whose not in self._reads:
            return stored
        cards = {claim.card for claim in stored} | {*self.event.order(whose[0], table)}
        cards |= {entry.category for entry in self.entries.get((whose[0], table), ())}
        return [*stored, *(claim for claim in self._reads[whose].values() if claim.card in cards)]

    def _warn_of_gaps(self, begun: set[Where], tables: Sequence[Table], findings: Findings) -> None:
        rounds = {round_ for round_, _ in begun}
        for round_ in sorted(rounds - self.event.cards.keys(), key=natural):
            if names := [
                name for r, name in self.entries if r == round_ and (r, name) not in begun
            ]:
                cause = f"no answers yet from table {listing(names, most=20)}."
                findings.warn(f"Round {round_}", cause)
        slots = {
            (table.round, name_key(player), turn.card.category): len(lines)
            for table in (tables if self._reads else ())
            for turn in table.turns
            for player, lines in turn.lists.items()
        }
        for whose, claims in self._reads.items():
            for claim in claims.values():
                if whose[0] in rounds and claim.slot > slots.get((*whose, claim.card), 0):
                    cause = "this correction finds no line."
                    findings.warn(claim.author, cause, "Check its place.")


def _tell_order(tables: Sequence[Table], orders: Sequence[str], findings: Findings) -> None:
    hands = [[turn.card.category for turn in table.turns] for table in tables]
    if longest := max(hands, key=len, default=[]):
        shared = all(hand == longest[: len(hand)] for hand in hands)
        cards = f": {', '.join(longest[:20])}" if shared else ""
        findings.note(f"Card order, from {listing(list(dict.fromkeys(orders)))}{cards}.")
