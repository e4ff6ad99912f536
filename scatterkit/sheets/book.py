"""One file's tabs, each recognised as a layout, rulings, cards, or none of these."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from scatterkit.game.cards import Card
from scatterkit.game.tables import name_key
from scatterkit.problems import Findings, listed
from scatterkit.sheets.cards import cards_heading, read_cards
from scatterkit.sheets.cells import Tab
from scatterkit.sheets.checks import check_cells
from scatterkit.sheets.entries import Entry
from scatterkit.sheets.headings import Heading
from scatterkit.sheets.labels import label_in, tidy_label
from scatterkit.sheets.layouts.form import read_form
from scatterkit.sheets.layouts.grid import read_grid
from scatterkit.sheets.layouts.list import read_list
from scatterkit.sheets.layouts.pads import read_pads
from scatterkit.sheets.rulings import rulings_heading

LAYOUTS: dict[str, Callable[[Tab, Findings], list[Entry] | None]] = {
    "form": read_form,
    "list": read_list,
    "grid": read_grid,
    "pads": read_pads,
}


@dataclass(frozen=True)
class Plan:
    """What is known before any sheet is read: `--round`, and what an event has laid down."""

    round: str = ""
    roster: Sequence[str] = ()
    seats: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by round and name key
    cards: Mapping[str, Sequence[str]] = field(default_factory=dict)  # each round's categories


@dataclass
class Book:
    file: str
    layouts: dict[Tab, str] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    rulings: list[Heading] = field(default_factory=list)
    skipped: list[Tab] = field(default_factory=list)

    @property
    def has_answers(self) -> bool:
        return any(any(entry.column.texts) for entry in self.entries)


def read_book(file: str, tabs: list[Tab], plan: Plan, findings: Findings) -> Book:
    book = Book(file)
    by_tab: dict[Tab, list[Entry]] = {}
    for tab in (tab for tab in tabs if tab.lines):
        if heading := _rulings_in(tab, findings):
            book.rulings.append(heading)
        elif heading := cards_heading(tab, findings):
            book.cards += [card for _, card in read_cards(heading, findings)]
        else:
            for layout, read in LAYOUTS.items():
                if (entries := read(tab, findings)) is not None:
                    book.layouts[tab], by_tab[tab] = layout, entries
                    check_cells(tab, entries, findings)
                    book.entries += entries
                    break
            else:
                book.skipped.append(tab)
    _settle_rounds(by_tab, plan, findings)
    _settle_tables(book, by_tab, plan, findings)
    return book


def _rulings_in(tab: Tab, findings: Findings) -> Heading | None:
    """A list of answers may have a `ruling` column of somebody's own, and is still a list."""
    heading = rulings_heading(tab, Findings())
    if not heading:
        return None
    columns = heading.columns.keys()
    named = "ruling" in (tab.name or Path(tab.file).name).casefold()
    if named or columns & {"other", "for", "against"} or not columns >= {"card", "player"}:
        return rulings_heading(tab, findings)
    return None


def _named(kind: str, tab: Tab) -> str:
    titles = [
        text
        for row in tab.lines[:2]
        if sum(map(bool, tab.rows[row])) == 1
        for text in tab.rows[row]
        if text
    ]
    return next(
        filter(None, (label_in(kind, name) for name in (tab.name, Path(tab.file).stem, *titles))),
        "",
    )


def _settle_rounds(by_tab: dict[Tab, list[Entry]], plan: Plan, findings: Findings) -> None:
    assumed = set()
    for tab, entries in by_tab.items():
        if lacking := [entry for entry in entries if not entry.round]:
            given = tidy_label("round", plan.round) or _named("round", tab)
            dealt = {category: round_ for round_, cards in plan.cards.items() for category in cards}
            from_event = next((dealt[e.category] for e in lacking if e.category in dealt), "")
            for entry in lacking:
                entry.round = given or dealt.get(entry.category) or from_event or "1"
            if not given and not from_event:
                assumed.add(tab.file)
    for file in assumed:
        findings.note(f"{file} does not say which round it is: assumed round 1 (see --round).")


def _settle_tables(
    book: Book, by_tab: dict[Tab, list[Entry]], plan: Plan, findings: Findings
) -> None:
    grids = {
        tab: by_tab[tab] for tab, layout in book.layouts.items() if layout == "grid" and by_tab[tab]
    }
    players = {tab: {name_key(entry.player) for entry in entries} for tab, entries in grids.items()}
    # Grid tabs with different players are different tables, whatever they are called.
    apart = len(grids) > 1 and sum(map(len, players.values())) == len(
        set().union(*players.values())
    )
    assumed = set()
    for tab, entries in by_tab.items():
        named = _named("table", tab)
        for entry in entries:
            if not entry.table:
                entry.table = named or plan.seats.get((entry.round, name_key(entry.player)), "")
                if not entry.table:
                    entry.table = tidy_label("table", tab.name) if apart and tab in grids else "1"
                    assumed.add(entry.table)
        said = label_in("table", tab.name)
        if (
            said
            and entries
            and said.casefold() not in {entry.table.casefold() for entry in entries}
        ):
            findings.warn(
                tab.label,
                f"the cells say table {entries[0].table}, and they count, not the tab's name.",
            )
    if assumed:
        findings.note(
            f"{book.file} does not number its tables: assumed table {listed(sorted(assumed))}."
        )
    _warn_of_shared_tables(grids, players, findings)


def _warn_of_shared_tables(
    grids: dict[Tab, list[Entry]], players: dict[Tab, set[str]], findings: Findings
) -> None:
    tabs = defaultdict(list)
    for tab, entries in grids.items():
        tabs[entries[0].round, entries[0].table].append(tab)
    for (_, table), sharing in tabs.items():
        for one, other in combinations(sharing[:10], 2):
            if players[one].isdisjoint(players[other]):
                text = (
                    f'this tab and "{one.name}" are both table {table}, '
                    "so their players play one game. If not, rename one."
                )
                findings.warn(other.label, text)
