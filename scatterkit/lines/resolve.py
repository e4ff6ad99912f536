"""One table's claims, from whatever source, to the table that the referee judges."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from scatterkit.base.problems import Findings
from scatterkit.base.translation import listing
from scatterkit.event.folder import Event
from scatterkit.game.acceptable import fault_in
from scatterkit.game.cards import Card, letters_of
from scatterkit.game.rules import HouseRules
from scatterkit.game.tables import UNWRITTEN, Line, Reading, Table, Turn, is_written, table_notice
from scatterkit.lines.claims import Claim, Source, standing
from scatterkit.lines.cross_reading import read_together
from scatterkit.lines.evidence import Evidence, evidence_of
from scatterkit.sheets.entries import TOTAL, Entry, fit
from scatterkit.sheets.merge import CardKey, merge_cards
from scatterkit.sheets.order import card_order
from scatterkit.tabular.cells import points_in
from scatterkit.words.answer import Answer
from scatterkit.words.language import Language

Lists = dict[CardKey, dict[str, Sequence[Line]]]  # by card and player
_language = cache(Language)


@dataclass(frozen=True)
class HandedIn:
    """All that one table has handed in for one round."""

    round: str
    table: str
    players: Sequence[str]
    entries: Sequence[Entry]  # a sheet's claims, a whole list at a time
    claims: Sequence[Claim]  # all the others, under their players' names at this table


def resolve(
    found: HandedIn, event: Event, rules: HouseRules, cards: Mapping[str, Card], findings: Findings
) -> tuple[Table, str]:
    """The table, and what decided the order of its cards."""
    merged = merge_cards(found.entries, findings)
    lists: Lists = {key: {p: e.lines for p, e in own.items()} for key, own in merged.items()}
    if found.claims:
        _settle(lists, found.claims, rules)
    counts = {p: points_in(lines[0].text) for p, lines in lists.pop((TOTAL, 0), {}).items()}
    played = [key for key, own in lists.items() if any(map(is_written, own.values()))]
    planned, closed = event.order(found.round, found.table), event.stages.is_closed(found.round)
    order, decided_by, numbered = _order(found, played, planned, findings)
    turns = []
    for key in order:
        card = _as_played(cards.get(key[0]) or Card(key[0]), lists[key], found, findings)
        own = {p: _fitted(lists[key].get(p, ()), len(card.letters)) for p in found.players}
        turns.append(Turn(found.round, card, own, closed=closed))
    dealt = planned or {entry.category for entry in found.entries} - {TOTAL}
    on_paper = any(entry.written and entry.category for entry in found.entries) or any(
        claim.source == Source.PHOTO for claim in found.claims
    )
    said = event.stages.stopped.get(found.round, {}).get(found.table)
    table = Table(
        found.round,
        found.table,
        found.players,
        turns,
        own_count={player: total for player, total in counts.items() if total is not None},
        unplayed=max(0, len(dealt) - len(turns)),
        at_desk=not on_paper,
        stopped=closed or said == len(turns),
        numbered=numbered,
    )
    return table, decided_by


def sheet_claim(like: Claim, line: Line) -> Claim:
    return Claim(Source.SHEET, *like[1:6], line.text, line.place)


def _settle(lists: Lists, claims: Sequence[Claim], rules: HouseRules) -> None:
    """Put in the claim that stands for each line that has more than a sheet's."""
    slots: dict[tuple[str, int], dict[str, dict[Source, Claim]]] = defaultdict(dict)
    for claim in claims:
        slots[claim.card, claim.slot].setdefault(claim.player, {})[claim.source] = claim
    for (card, slot), players in slots.items():
        own = lists.setdefault((card, 0), {})
        lines = {p: found[slot - 1] for p, found in own.items() if slot <= len(found)}
        unchecked = {}
        for player, said in players.items():
            sheet, read = lines.get(player, UNWRITTEN), said.get(Source.PHOTO)
            if sheet.text:
                said[Source.SHEET] = sheet_claim(next(iter(said.values())), sheet)
            stands, rival = standing(said)
            assert stands
            claim = stands
            line = sheet if claim.source == Source.SHEET else Line(claim.text, claim)
            reading = Reading(_picture(read)) if read else None
            if rival:
                why = f'{rival.author} has "{rival.text}", but {claim.author} has "{claim.text}"'
                reading = (reading or Reading())._replace(
                    why=why, others=(rival.text,), disputed=True
                )
            lines[player] = line._replace(reading=reading)
            if claim.source == Source.PHOTO:
                unchecked[player] = claim
        lines |= _read(lines, unchecked, rules) if unchecked else ()
        for player in players:
            before = own.get(player, ())
            own[player] = (*_padded(before, slot - 1), lines[player], *before[slot:])


def _read(
    lines: Mapping[str, Line], unchecked: Mapping[str, Claim], rules: HouseRules
) -> Iterator[tuple[str, Line]]:
    """Worked out afresh, since opponents' pages arrive apart and get corrected or reseated."""
    language, players = _language(rules.language, rules.articles), sorted(lines)
    seen = tuple(
        evidence_of(unchecked[p].evidence) if p in unchecked else lines[p].text for p in players
    )
    for player, line, (text, why, others) in zip(
        players, seen, read_together(seen, language), strict=True
    ):
        if isinstance(line, Evidence):
            if not why and text and fault_in(Answer(text, language), rules):
                why = "it is not spelt like any word that the lists know"
            claim = unchecked[player]
            reading = Reading(_picture(claim), line.confidence, why, others, unchecked=True)
            yield player, Line(text, claim, reading=reading)


def _picture(claim: Claim) -> int:
    """A plainly empty line has no crop."""
    return claim.id if claim.text or evidence_of(claim.evidence).doubt else 0


def _padded(lines: Sequence[Line], slots: int) -> tuple[Line, ...]:
    return (*lines[:slots], *(UNWRITTEN,) * (slots - len(lines)))


def _fitted(lines: Sequence[Line], slots: int) -> tuple[Line, ...]:
    lines = _padded(lines, slots)
    if lines[0].reading and not is_written(lines):  # a photo shows that the list was left blank
        return lines[0]._replace(text="-"), *lines[1:]
    return lines


def _as_played(
    card: Card, lists: Mapping[str, Sequence[Line]], found: HandedIn, findings: Findings
) -> Card:
    """Where its category has been corrected, the answers show which letters the table had."""
    earlier = {
        e.spelt for e in found.entries if e.spelt and e.category == card.category and e.written
    }
    earlier |= {c.spelt for c in found.claims if c.spelt and c.card == card.category and c.text}
    if not (earlier := {was for was in earlier if letters_of(was) != card.letters}):
        return card

    def suits(category: str) -> tuple[bool, int]:
        letters = letters_of(category)
        whole = not any(is_written(lines[len(letters) :]) for lines in lists.values())
        return whole, sum(fit([line.text for line in lines], letters) for lines in lists.values())

    best = max([card.category, *sorted(earlier)], key=suits)
    cause = (
        f"{card.category} was {listing(sorted(earlier), either=True)} when its answers came in. "
        f"They are judged by the letters of {best}, which they fit best."
    )
    findings.warnings.append(table_notice(found.round, found.table, cause))
    return card if best == card.category else replace(card, played_as=best)


def _order(
    found: HandedIn, played: Sequence[CardKey], planned: Sequence[str], findings: Findings
) -> tuple[list[CardKey], str, bool]:
    """The played cards in order, what decided it, and whether their turns run with no gap."""
    entries = [entry for entry in found.entries if entry.category != TOTAL]
    order, decided_by = card_order(entries, planned, findings)
    given = {(e.category, e.again): e.turn for e in entries if e.turn and (e.written or not order)}
    if set(played) <= set(order):
        order = [key for key in order if key in played]
        return order, decided_by, {given.get(key) for key in order} == {*range(1, len(order) + 1)}
    if not order and [key[0] for key in sorted(given, key=given.__getitem__)] == list(planned):
        given = {}  # an empty workbook only repeats the plan, unless somebody has renumbered it
    stored: dict[CardKey, Counter[int]] = defaultdict(Counter)
    for claim in (claim for claim in found.claims if claim.turn and claim.text):
        stored[claim.card, 0][claim.turn or 0] += 1
    in_plan = {(category, 0): turn for turn, category in enumerate(planned, 1)}
    in_sheet = {key: turn for turn, key in enumerate(order, 1)}
    turns = (
        in_sheet | in_plan | {key: max(sorted(n), key=n.__getitem__) for key, n in stored.items()}
    )
    turns |= given
    # A card that came in later, at a turn that another already had, was put in before it.
    came = {(c.card, 0): -c.id for c in sorted(found.claims, key=lambda c: -c.id) if c.id}
    last = len(turns) + 1
    order = sorted(played, key=lambda k: (turns.get(k, last), came.get(k, 0), in_plan.get(k, 0), k))
    as_planned = [key for key in order if key in in_plan] == [k for k in in_plan if k in played]
    if not as_planned and not given and any(claim.source == Source.DESK for claim in found.claims):
        cause = (
            f"its cards came in as {listing([key[0] for key in order], most=12)}. "
            "That order stands, although the event now has another."
        )
        fix = "If they were played in another order, number their turns in the workbook."
        findings.warnings.append(table_notice(found.round, found.table, cause, fix))
    numbered = {turns.get(key) for key in order} == {*range(1, len(order) + 1)}
    return order, "the event" if as_planned and planned else "the turn numbers", numbered
