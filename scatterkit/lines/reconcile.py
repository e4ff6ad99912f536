"""Sheets, rulings, the desk and photos, made to give one text for each line.

1. A reading that nobody has checked loses to anything that a person typed.
2. A desk edit or a `reads` ruling wins over the text that it was made against.
3. Any other disagreement is a question, and the files' text, being the newer, stands meanwhile.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from scatterkit.base.problems import Findings
from scatterkit.event.folder import Event
from scatterkit.game.acceptable import fault_in
from scatterkit.game.cards import card_key, letters_of
from scatterkit.game.players import Roster, name_key
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import Call, Ruling
from scatterkit.game.tables import UNWRITTEN, Line, Reading, says_nothing
from scatterkit.lines.cross_reading import read_together
from scatterkit.lines.evidence import Evidence, evidence_of
from scatterkit.lines.store import STORE_FILE, Edit, LineKey, latest
from scatterkit.sheets.entries import Entry
from scatterkit.tabular.cells import Tab
from scatterkit.words.answer import Answer
from scatterkit.words.language import Language


class StoreTab(Tab):
    """Stands for the store where a tab is expected. A line's row is the number of its edit."""

    authors: Mapping[int, str]

    def place(self, row: int, column: int) -> str:
        return self.authors.get(row, self.file)


def reconciled(
    entries: list[Entry],
    edits: Sequence[Edit],
    rulings: Sequence[Ruling],
    event: Event | None,
    rules: HouseRules,
    findings: Findings,
) -> list[Entry]:
    reads = {ruled_line(ruling): ruling for ruling in rulings if ruling.call == Call.READS}
    if not edits and not reads:
        return entries
    roster = event.roster if event else Roster()
    tab = StoreTab(STORE_FILE)
    tab.authors = {edit.id: edit.author for edit in edits}
    typed = latest(edits, roster, read=False)
    read = {key: edit for key, edit in latest(edits, roster, read=True).items() if edit.evidence}
    entries = _with_stored_lists(entries, {**typed, **read}, tab, event)
    sheets = sheet_lines(entries, roster)
    lines = {}
    for key in {*typed, *read, *reads} & sheets.keys():
        line = _by_people(sheets[key], reads.get(key), typed.get(key), tab)
        if line and key in read:
            line = line._replace(
                reading=(line.reading or Reading())._replace(picture=_picture(read[key]))
            )
        if line:
            lines[key] = line
    unchecked = {key: edit for key, edit in read.items() if key not in lines and key in sheets}
    lines |= _read_by_slot(entries, lines, sheets, unchecked, tab, roster, rules)
    for key, ruling in reads.items():
        if key not in sheets and any(entry.round == key[0] for entry in entries):
            findings.warn(ruling.place, "this `reads` ruling finds no line.", "Check its place.")
    entries = [_with_lines(entry, lines, roster) for entry in entries]
    return _blanks_confirmed(entries)


_language = cache(Language)


def ruled_line(ruling: Ruling) -> LineKey:
    where = ruling.where
    return where.round, name_key(where.player), card_key(where.card), where.slot


def _list_key(entry: Entry, roster: Roster) -> tuple[str, str, str]:
    return entry.round, name_key(roster.name_of(entry.player)), card_key(entry.category)


def sheet_lines(entries: Iterable[Entry], roster: Roster) -> dict[LineKey, Line]:
    lines: dict[LineKey, Line] = {}
    for entry in (entry for entry in entries if not entry.again):
        whose = _list_key(entry, roster)
        for slot, line in enumerate(entry.lines, 1):
            if says_nothing(lines.setdefault((*whose, slot), line).text) and line.text:
                lines[*whose, slot] = line
    return lines


def text_on_file(sheet: Line, ruling: Ruling | None) -> Line:
    """What the sheets and the rulings say between them."""
    if not ruling:
        return sheet
    if (
        says_nothing(sheet.text)
        or _same(sheet.text, ruling.answer)
        or _same(sheet.text, ruling.other)
    ):
        return Line(ruling.answer, _Said(ruling.place))
    return _disputed(sheet, ruling.answer, ruling.place)


class _Said(NamedTuple):
    where: str

    def place(self, row: int, column: int) -> str:
        return self.where


def _by_people(sheet: Line, ruling: Ruling | None, edit: Edit | None, tab: StoreTab) -> Line | None:
    filed = text_on_file(sheet, ruling)
    if not edit or (ruling and ruling.other and _same(ruling.other, edit.text or "-")):
        return filed if filed.text else None
    if not filed.text or _same(filed.text, edit.sheet_text) or _same(filed.text, edit.text):
        return Line(edit.text, tab, edit.id)
    return _disputed(filed, edit.text, edit.author)


def _same(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def _disputed(standing: Line, text: str, place: str) -> Line:
    why = f'{place} has "{text}", but {standing.place} has "{standing.text}"'
    return standing._replace(reading=Reading(why=why, others=(text,), disputed=True))


def _with_stored_lists(
    entries: list[Entry], stored: Mapping[LineKey, Edit], tab: StoreTab, event: Event | None
) -> list[Entry]:
    """An entry for every list in the store, at the table where its player now sits."""
    roster = event.roster if event else Roster()
    lists = {key[:3]: edit for key, edit in stored.items()}
    keyed = [(_list_key(entry, roster), entry) for entry in entries]
    sat = {key[:2]: entry.table for key, entry in keyed if entry.written}
    tables = {
        key[:2]: sat.get(key[:2])
        or (event and event.table_of(edit.round, edit.player))
        or edit.table
        for key, edit in lists.items()
    }
    turns = {(entry.round, entry.table, key[2]): entry.turn for key, entry in keyed}
    settled = {(entry.round, entry.table, key[2]) for key, entry in keyed if entry.written}

    written = {
        (key[0], tables[key[:2]], key[2], edit.turn)
        for key, edit in stored.items()
        if edit.turn and edit.text
    }
    claims = Counter((r, table, part) for r, table, *parts in written for part in parts)
    # Pads that disagree on the order, or stand beside a typed sheet, have no say in it.
    silent = {claim[:2] for claim in (*settled, *(c for c, times in claims.items() if times > 1))}
    turns |= {
        (r, table, card): turn for r, table, card, turn in written if (r, table) not in silent
    }

    def turn(key: tuple[str, str, str]) -> int | None:
        return turns.get((key[0], tables[key[:2]], key[2]))

    kept = {}
    for at, (key, entry) in enumerate(keyed):
        if entry.written or tables.get(key[:2], entry.table) == entry.table:
            kept[key, at] = (
                entry._replace(turn=turn(key)) if key in lists and not entry.written else entry
            )
    held = {key for key, _ in kept}

    def in_order(key: tuple[str, str, str]) -> int:
        order = event.order(key[0], tables[key[:2]]) if event else []
        return order.index(lists[key].card) if lists[key].card in order else len(order)

    added = []
    for key in sorted((key for key in lists if key not in held), key=in_order):
        edit = lists[key]
        lines, cell = (UNWRITTEN,) * (len(letters_of(edit.card)) or 1), (edit.id, 0)
        added.append(
            Entry(
                edit.round,
                tables[key[:2]],
                edit.player,
                edit.card,
                lines,
                tab,
                cell,
                cell,
                turn(key),
            )
        )
    return [*kept.values(), *added]


def _read_by_slot(
    entries: list[Entry],
    lines: Mapping[LineKey, Line],
    sheets: Mapping[LineKey, Line],
    unchecked: Mapping[LineKey, Edit],
    tab: StoreTab,
    roster: Roster,
    rules: HouseRules,
) -> Iterator[tuple[LineKey, Line]]:
    """Worked out afresh, since opponents' pages arrive apart and get corrected or reseated."""
    if not unchecked:
        return
    language = _language(rules.language, rules.articles)
    tables = {_list_key(entry, roster)[:2]: name_key(entry.table) for entry in entries}
    slots = defaultdict(list)
    for key in sorted(sheets):
        slots[key[0], tables[key[:2]], key[2:]].append(key)
    for keys in (keys for keys in slots.values() if any(key in unchecked for key in keys)):
        seen = tuple(
            evidence_of(unchecked[key].evidence)
            if key in unchecked
            else lines.get(key, sheets[key]).text
            for key in keys
        )
        for key, line, (text, why, others) in zip(
            keys, seen, read_together(seen, language), strict=True
        ):
            if isinstance(line, Evidence):
                number = unchecked[key].id
                if not why and fault_in(Answer(text, language), rules):
                    why = "it is not spelt like any word that the lists know"
                yield (
                    key,
                    Line(
                        text,
                        tab,
                        number,
                        reading=Reading(
                            _picture(unchecked[key]), line.confidence, why, others, unchecked=True
                        ),
                    ),
                )


def _picture(edit: Edit) -> int:
    """A plainly empty line has no crop."""
    return edit.id if edit.text or evidence_of(edit.evidence).doubt else 0


def _with_lines(entry: Entry, lines: Mapping[LineKey, Line], roster: Roster) -> Entry:
    if entry.again:
        return entry
    whose = _list_key(entry, roster)
    return entry._replace(
        lines=tuple(lines.get((*whose, n), line) for n, line in enumerate(entry.lines, 1))
    )


def _blanks_confirmed(entries: list[Entry]) -> list[Entry]:
    """A photo of an empty list shows that it was left blank, if the table played that card."""
    played = {(e.round, e.table, e.category) for e in entries if e.written}
    return [
        e._replace(lines=(e.lines[0]._replace(text="-"), *e.lines[1:]))
        if e.lines[0].reading and not e.written and (e.round, e.table, e.category) in played
        else e
        for e in entries
    ]
