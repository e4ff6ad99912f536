"""What has been printed for an event, so that only the pages that are now wrong need be again."""

import hashlib
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.records import read_record, record_bytes
from scatterkit.base.resources import built_in_names
from scatterkit.drawing.template import Template, load_template
from scatterkit.event.folder import Event
from scatterkit.event.history import RECORDS
from scatterkit.jobs.programme import Programme
from scatterkit.printing.pad_owner import Leaf
from scatterkit.printing.pads import Press
from scatterkit.printing.wording import pad_rules

_FILE = f"{RECORDS}/printed.json"


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    template: str = "classic"
    blank: bool = False
    slips: bool = False
    logo: str = ""

    def theme(self, language: str) -> Template:
        return load_template(self.template, self.logo).in_language(language)

    def press(self, event: Event) -> Press:
        return Press(
            self.theme(event.rules.language), event.rules, title=event.title,
            paper=self.paper, blank=self.blank, slips=self.slips,
        )  # fmt: skip


class Printed(NamedTuple):
    look: Look
    pages: dict[str, str]  # the table and the cards on the latest copy of each page
    terms: dict[str, str]  # and a digest of its title and rules

    def with_leaves(self, event: Event, leaves: Sequence[Leaf], look: Look) -> dict[str, bytes]:
        own = Path(look.template)
        stored = asdict(look) | {"template": str(own.resolve()) if own.is_file() else look.template}
        new = dict(map(_page, leaves))
        terms = self.terms | dict.fromkeys(new, _terms(event))
        # A page that was printed under a new name has taken the place of the old name's.
        replaced = {
            f"{leaf.pad.round}/{leaf.page}/{name}"
            for leaf in leaves
            if leaf.pad.player in event.roster
            for name in event.roster[leaf.pad.player].earlier
        }
        pages = {key: says for key, says in self.pages.items() if key not in replaced} | new
        return {_FILE: record_bytes({"look": stored, "pages": pages, "terms": terms})}

    def wrong(
        self, event: Event, leaves: Iterable[Leaf], begun: Container[tuple[str, str]]
    ) -> list[Leaf]:
        """`begun` has each round and player with answers, who needs no new first page."""
        wrong, terms = [], _terms(event)
        for leaf in leaves:
            key, says = _page(leaf)
            label = event.final if leaf.pad.round == "final" else leaf.pad.round
            played = (label, leaf.pad.player) in begun
            outdated = self.pages.get(key) != says or (self.terms[key] != terms and not played)
            if outdated and not (played and leaf.page == 1):
                wrong.append(leaf)
        return wrong


def _page(leaf: Leaf) -> tuple[str, str]:
    cards = [placed.column.category or str(placed.column.number) for placed in leaf.columns]
    return (
        f"{leaf.pad.round}/{leaf.page}/{leaf.pad.player}",
        f"{leaf.pad.table}: {', '.join(cards)}",
    )


@lru_cache(maxsize=4)
def _terms(event: Event) -> str:
    rules = pad_rules(Look().theme(event.rules.language), event.rules, blank=False)
    return hashlib.sha256(ascii([event.title, rules]).encode()).hexdigest()[:8]


def last_printed(event: Event) -> Printed:
    """Its look has the event's own paper, template and logo, where event.yaml gives them."""
    path, look, pages, terms = event.folder / _FILE, Look(), {}, {}
    if path.exists():
        stored = read_record(path)
        look, pages, terms = Look(**stored["look"]), stored["pages"], stored.get("terms", {})
        if look.template not in built_in_names("templates") and not Path(look.template).is_file():
            look = replace(look, template="classic")
    elif (event.folder / "pads.pdf").exists():
        # A release that kept no record printed these, so take them to be right as things stand.
        printed = [r for r in event.seating if (event.folder / f"round{r}.xlsx").exists()]
        pads = [pad for label in printed for pad in Programme(event, label).pads]
        pages = dict(map(_page, look.press(event).lay_out(pads)))
    look = replace(
        look,
        paper=event.paper or look.paper,
        template=event.located("templates", event.template) if event.template else look.template,
        logo=str(event.folder / event.logo) if event.logo else "",
    )
    return Printed(look, pages, dict.fromkeys(pages, _terms(event)) | terms if pages else {})


def printed_before_any_record(event: Event) -> dict[str, bytes]:
    """The record to write before a change makes it impossible to tell what older pages say."""
    path = event.folder / _FILE
    if "terms" in read_record(path) if path.exists() else not (event.folder / "pads.pdf").exists():
        return {}
    printed = last_printed(event)
    return printed.with_leaves(event, [], printed.look)


@lru_cache(maxsize=2)
def _laid_out(event: Event) -> tuple[Printed, list[Leaf]]:
    printed = last_printed(event)
    return printed, printed.look.press(event).lay_out(Programme(event).pads)


class PageCounts(NamedTuple):
    every: dict[str, int]  # by round
    unprinted: set[str]  # rounds that have not been printed at all
    changed: int  # of the others' pages, those that are now wrong


def pages_to_print(event: Event, begun: Container[tuple[str, str]]) -> PageCounts:
    printed, leaves = _laid_out(event)
    shown, known = Programme(event).shown, printed_rounds(printed)
    pages = Counter(leaf.pad.round for leaf in leaves)
    return PageCounts(
        {label: pages[shown(label)] for label in event.seating},
        {label for label in event.seating if shown(label) not in known},
        len(printed.wrong(event, [leaf for leaf in leaves if leaf.pad.round in known], begun)),
    )


def printed_rounds(printed: Printed) -> set[str]:
    return {key.partition("/")[0] for key in printed.pages}
