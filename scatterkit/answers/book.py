"""One file's tabs, each recognised as a layout, rulings, cards, or none of these."""

from dataclasses import dataclass, field
from pathlib import Path

from scatterkit.answers.cards import cards_heading, read_cards
from scatterkit.answers.checks import check_cells
from scatterkit.answers.entries import Entry, number_repeats
from scatterkit.answers.layouts.form import read_form
from scatterkit.answers.layouts.grid import read_grid
from scatterkit.answers.layouts.list import read_list
from scatterkit.answers.layouts.pads import read_pads
from scatterkit.answers.placing import Plan, settle_rounds, settle_tables
from scatterkit.base.problems import Findings
from scatterkit.event.rulings import rulings_heading
from scatterkit.game.cards import Card
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading

# Tried in this order, the one with the most telling heading first.
LAYOUTS = {"form": read_form, "list": read_list, "grid": read_grid, "pads": read_pads}


@dataclass
class Book:
    file: str
    layouts: dict[Tab, str] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    rulings: list[Heading] = field(default_factory=list)
    skipped: list[Tab] = field(default_factory=list)


def read_book(file: str, tabs: list[Tab], plan: Plan, findings: Findings) -> Book:
    book = Book(file)
    found: dict[Tab, list[Entry] | None] = {}
    for tab in (tab for tab in tabs if tab.lines):
        if heading := _rulings_in(tab, findings):
            book.rulings.append(heading)
        elif heading := cards_heading(tab, findings):
            book.cards += [card for _, card in read_cards(heading, findings)]
        else:
            for layout, read in LAYOUTS.items():
                found[tab] = read(tab, findings)
                if found[tab] is not None:
                    book.layouts[tab] = layout
                    break
    known = {
        e.category
        for tab, layout in book.layouts.items()
        if layout == "pads"
        for e in found[tab] or ()
    }
    for tab in (tab for tab in found if tab not in book.layouts):
        found[tab] = read_pads(tab, findings, known) if known else None
        if found[tab] is None:
            book.skipped.append(tab)
        else:
            book.layouts[tab] = "pads"
    by_tab = {tab: entries for tab, entries in found.items() if entries}
    for tab, entries in by_tab.items():
        check_cells(tab, entries, findings)
        book.entries += entries
    settle_rounds(by_tab, plan, findings)
    settle_tables(by_tab, [tab for tab in by_tab if book.layouts[tab] == "grid"], plan, findings)
    number_repeats(book.entries, findings)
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
