"""The round and table of entries whose own cells don't give them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from scatterkit.answers.entries import Entry
from scatterkit.base.problems import Findings, listed
from scatterkit.game.tables import name_key
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.labels import label_in, tidy_label

ByTab = Mapping[Tab, list[Entry]]


@dataclass(frozen=True)
class Plan:
    """What is known before any sheet is read: `--round`, and what an event has laid down."""

    round: str = ""
    roster: Sequence[str] = ()
    seats: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by round and name key
    cards: Mapping[str, Sequence[str]] = field(default_factory=dict)  # each round's categories


def settle_rounds(by_tab: ByTab, plan: Plan, findings: Findings) -> None:
    dealt = {category: round_ for round_, cards in plan.cards.items() for category in cards}
    assumed = set()
    for tab, entries in by_tab.items():
        _warn_if_named_otherwise("round", tab, {entry.round for entry in entries}, findings)
        if lacking := [entry for entry in entries if not entry.round]:
            given = tidy_label("round", plan.round) or _named("round", tab, entries)
            from_event = next((dealt[e.category] for e in lacking if e.category in dealt), "")
            for entry in lacking:
                entry.round = given or dealt.get(entry.category) or from_event or "1"
            if not given and not from_event:
                assumed.add(tab.file)
    for file in assumed:
        findings.note(f"{file} does not say which round it is: assumed round 1 (see --round).")


def settle_tables(by_tab: ByTab, grids: Sequence[Tab], plan: Plan, findings: Findings) -> None:
    players = {
        tab: {name_key(name) for name in {entry.player for entry in entries}}
        for tab, entries in by_tab.items()
    }
    # Grid tabs, or numbered ones, with different players are different tables.
    own = [tab for tab in by_tab if tab in grids or tab.name.isdecimal()]
    seats = [player for tab in own for player in players[tab]]
    own = own if len(own) > 1 and len(seats) == len(set(seats)) else []
    lacking = []
    for tab, entries in by_tab.items():
        _warn_if_named_otherwise("table", tab, {entry.table for entry in entries}, findings)
        named = _named("table", tab, entries)
        for entry in (entry for entry in entries if not entry.table):
            entry.table = named or plan.seats.get((entry.round, name_key(entry.player)), "")
            lacking += [] if entry.table else [entry]
    others = {entry.table for entries in by_tab.values() for entry in entries} - {"", "1"}
    for entry in lacking:
        entry.table = tidy_label("table", entry.tab.name) if entry.tab in own else "1"
        if others and entry.tab not in own:
            cause = f"{entry.player} has no table, though other players do."
            findings.refuse(entry.tab.label, cause, "Type it in, or put it in the tab's name.")
    if lacking:
        tables = listed(sorted({entry.table for entry in lacking}))
        findings.note(f"{lacking[0].tab.file} does not number its tables: assumed table {tables}.")
    _warn_of_shared_tables({tab: by_tab[tab] for tab in grids}, players, findings)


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
    grids: ByTab, players: Mapping[Tab, set[str]], findings: Findings
) -> None:
    tabs = defaultdict(list)
    for tab, entries in grids.items():
        tabs[entries[0].round, entries[0].table].append(tab)
    for (_, table), sharing in tabs.items():
        for one, other in combinations(sharing[:10], 2):
            if players[one].isdisjoint(players[other]):
                text = f'this tab and "{one.name}" are both table {table}, so they are one game.'
                findings.warn(other.label, f"{text} If not, rename one.")
