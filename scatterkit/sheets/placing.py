"""The round and table of entries whose own cells don't give them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.base.translation import listing
from scatterkit.event.folder import Event
from scatterkit.game.players import name_key
from scatterkit.game.tables import says_nothing
from scatterkit.sheets.book import Book
from scatterkit.sheets.entries import TOTAL, Entry
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.labels import label_in, tidy_label

ByTab = Mapping[Tab, list[Entry]]


def placed(book: Book, round_: str, event: Event, findings: Findings) -> Book:
    """The book with a round and a table on every entry. `round_` is from `--round`."""
    by_tab: dict[Tab, list[Entry]] = defaultdict(list)
    for entry in book.entries:
        by_tab[entry.tab].append(entry)
    by_tab = {tab: _in_rounds(found, round_, event, findings) for tab, found in by_tab.items()}
    grids = [tab for tab in by_tab if book.layouts[tab] == "grid"]
    entries = list(_at_tables(by_tab, grids, event, findings))
    return replace(book, entries=list(_repeats_numbered(entries, findings)))


def _in_rounds(entries: list[Entry], round_: str, event: Event, findings: Findings) -> list[Entry]:
    tab = entries[0].tab
    entries = [e._replace(round="") if e.round and says_nothing(e.round) else e for e in entries]
    _warn_if_named_otherwise("round", tab, {entry.round for entry in entries}, findings)
    lacking = [entry.category for entry in entries if not entry.round]
    if not lacking:
        return entries
    dealt = {c.category: r for r, cards in event.cards.items() for c in cards}
    given = tidy_label("round", round_) or _named("round", tab, entries)
    usual = next((dealt[category] for category in lacking if category in dealt), "")
    if not given and not usual:
        findings.note(f"{tab.file} does not say which round it is: assumed round 1.")
    return [
        e._replace(round=e.round or given or dealt.get(e.category) or usual or "1") for e in entries
    ]


def _at_tables(
    by_tab: ByTab, grids: list[Tab], event: Event, findings: Findings
) -> Iterator[Entry]:
    players = {tab: {name_key(entry.player) for entry in found} for tab, found in by_tab.items()}
    # Grid tabs, or numbered ones, with different players are different tables.
    own = [tab for tab in by_tab if tab in grids or tab.name.isdecimal()]
    seats = [player for tab in own for player in players[tab]]
    own = own if len(own) > 1 and len(seats) == len(set(seats)) else []
    known = []
    for tab, entries in by_tab.items():
        _warn_if_named_otherwise("table", tab, {entry.table for entry in entries}, findings)
        planned = event.seating.get(entries[0].round, ())
        named = next(
            (t for t in planned if tab.name == f"Table {t}"), _named("table", tab, entries)
        )
        for e in entries:
            known.append((e, e.table or named or event.table_of(e.round, e.player)))
    # A total that gives no table belongs where its player's answers are.
    at = {(e.round, name_key(e.player)): t or "1" for e, t in known if e.category != TOTAL}
    known = [
        (e, t or ("" if e.category else at.get((e.round, name_key(e.player)), "")))
        for e, t in known
    ]
    others, assumed = {table for _, table in known} - {"", "1"}, set()
    firsts: dict[Tab, tuple[str, str]] = {}
    for entry, table in known:
        if not table:
            table = tidy_label("table", entry.tab.name) if entry.tab in own else "1"
            assumed.add(table)
            if others and entry.tab not in own:
                cause = f"{entry.player} has no table, though other players do."
                findings.refuse(entry.tab.label, cause, "Type it in, or put it in the tab's name.")
        firsts.setdefault(entry.tab, (entry.round, table))
        yield entry if entry.table else entry._replace(table=table)
    if assumed:
        file, tables = known[0][0].tab.file, listing(sorted(assumed))
        findings.note(f"{file} does not number its tables: assumed table {tables}.")
    _warn_of_shared_tables({tab: firsts[tab] for tab in grids}, players, findings)


def _repeats_numbered(entries: list[Entry], findings: Findings) -> Iterator[Entry]:
    """Where turns tell two plays of one category apart, `again` follows from them."""
    turns: dict[tuple[str, str, str], set[int]] = defaultdict(set)
    for entry in entries:
        if entry.turn is not None:
            turns[entry.round, entry.table, entry.category].add(entry.turn)
    for entry in entries:
        found = turns.get((entry.round, entry.table, entry.category), ())
        if len(found) > 1 and entry.turn is not None:
            entry = entry._replace(again=sorted(found).index(entry.turn))
        elif len(found) > 1:
            cause = f"{entry.category} was played more than once."
            findings.refuse(entry.card_place, cause, "Type its turn here too.")
        yield entry


def _named(kind: str, tab: Tab, entries: list[Entry]) -> str:
    """From the tab's name, the file's name, or a title above the answers."""
    above = [row for row in tab.lines[:6] if entries and row < entries[0].card_cell[0]]
    titles = [
        text for row in above if len(list(tab.filled(row))) <= 2 for _, text in tab.filled(row)
    ]
    names = (tab.name, Path(tab.file).stem, *titles)
    return next(filter(None, (label_in(kind, name) for name in names)), "")


def _warn_if_named_otherwise(kind: str, tab: Tab, given: set[str], findings: Findings) -> None:
    said = label_in(kind, tab.name)
    if said and given and {"", said.casefold()}.isdisjoint(map(str.casefold, given)):
        text = f"the cells say {kind} {min(given)}, and they count, not the tab's name."
        findings.warn(tab.label, text)


def _warn_of_shared_tables(
    grids: Mapping[Tab, tuple[str, str]], players: Mapping[Tab, set[str]], findings: Findings
) -> None:
    tabs = defaultdict(list)
    for tab, game in grids.items():
        tabs[game].append(tab)
    for (_, table), sharing in tabs.items():
        for one, other in combinations(sharing[:10], 2):
            if one.rows == other.rows:
                findings.warn(other.label, f'this tab is a copy of "{one.name}", and adds nothing.')
            elif players[one].isdisjoint(players[other]):
                text = f'this tab and "{one.name}" are both table {table}, so they are one game.'
                findings.warn(other.label, text, "If not, rename one.")
