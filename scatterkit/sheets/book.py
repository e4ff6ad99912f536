"""One file's tabs, each recognised as a layout, rulings, cards, or none of these."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.event.rulings import rulings_heading
from scatterkit.game.cards import Card
from scatterkit.game.players import name_key
from scatterkit.game.tables import says_nothing
from scatterkit.sheets.cards import cards_heading, read_cards
from scatterkit.sheets.checks import checked
from scatterkit.sheets.entries import Entry
from scatterkit.sheets.layouts.form import read_form
from scatterkit.sheets.layouts.grid import read_grid
from scatterkit.sheets.layouts.list import read_list
from scatterkit.sheets.layouts.pads import read_pads
from scatterkit.sheets.layouts.totals import is_export, read_totals
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading

# Tried in this order, the one with the most telling heading first.
LAYOUTS = {
    "form": read_form,
    "list": read_list,
    "grid": read_grid,
    "totals": read_totals,
    "pads": read_pads,
}


@dataclass(frozen=True)
class Book:
    file: str
    layouts: Mapping[Tab, str]
    entries: Sequence[Entry]
    cards: Sequence[Card]
    rulings: Sequence[Heading]
    skipped: Sequence[Tab]

    @cached_property
    def answers(self) -> set[tuple[str, str, str, str, int, str]]:
        return {
            (e.round, e.table, name_key(e.player), e.category, slot, line.text)
            for e in self.entries
            for slot, line in enumerate(e.lines)
            if not says_nothing(line.text)
        }

    @cached_property
    def games(self) -> set[tuple[str, str]]:
        return {(entry.round, entry.table) for entry in self.entries}


def copies(books: Sequence[Book]) -> Iterator[tuple[Book, Book]]:
    """Each pair of books, both ways round, that have some of the same answers."""
    for one, other in permutations(books, 2):
        if not one.games.isdisjoint(other.games) and not one.answers.isdisjoint(other.answers):
            yield one, other


def read_book(tabs: list[Tab], findings: Findings) -> Book:
    """What the file itself says. An event has no part in it."""
    rulings, cards, layouts = [], [], {}
    found: dict[Tab, list[Entry] | None] = {}
    for tab in (tab for tab in tabs if tab.lines):
        if heading := _rulings_in(tab, findings):
            rulings.append(heading)
        elif heading := cards_heading(tab, findings):
            cards += [card for _, card in read_cards(heading, findings)]
        elif is_export(tab):
            found[tab] = None
        else:
            for layout, read in LAYOUTS.items():
                found[tab] = read(tab, findings)
                if found[tab] is not None:
                    layouts[tab] = layout
                    break
    known = {e.category for tab in layouts if layouts[tab] == "pads" for e in found[tab] or ()}
    for tab in [tab for tab in found if known and tab not in layouts and not is_export(tab)]:
        found[tab] = read_pads(tab, findings, known)
        if found[tab] is not None:
            layouts[tab] = "pads"
    entries = [e for tab, read in found.items() if read for e in checked(tab, read, findings)]
    skipped = [tab for tab in found if tab not in layouts]
    return Book(tabs[0].file, layouts, entries, cards, rulings, skipped)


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
