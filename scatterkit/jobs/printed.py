"""What has been printed for an event, so that only the pages that are now wrong need be again."""

from collections.abc import Container, Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.records import read_record, record_bytes
from scatterkit.base.resources import built_in_names
from scatterkit.drawing.template import load_template
from scatterkit.event.folder import Event
from scatterkit.event.history import RECORDS
from scatterkit.jobs.programme import Programme
from scatterkit.printing.pad_owner import Leaf
from scatterkit.printing.pads import Press

_FILE = f"{RECORDS}/printed.json"


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    template: str = "classic"
    blank: bool = False
    slips: bool = False

    def press(self, programme: Programme) -> Press:
        template = load_template(self.template).in_language(programme.event.rules.language)
        return Press(
            template, programme.event.rules, title=programme.event.title,
            paper=self.paper, blank=self.blank, slips=self.slips,
        )  # fmt: skip


class Printed(NamedTuple):
    look: Look
    pages: dict[str, str]  # what the latest copy of each page said

    def with_leaves(self, leaves: Iterable[Leaf], look: Look) -> dict[str, bytes]:
        template = (
            str(Path(look.template).resolve()) if Path(look.template).is_file() else look.template
        )
        pages = self.pages | dict(map(_page, leaves))
        return {
            _FILE: record_bytes({"look": asdict(look) | {"template": template}, "pages": pages})
        }

    def wrong(
        self, leaves: Iterable[Leaf], final: str, begun: Container[tuple[str, str]]
    ) -> list[Leaf]:
        """`begun` has each round and player with answers, who needs no new first page."""
        wrong = []
        for leaf in leaves:
            key, says = _page(leaf)
            played = (
                final if leaf.pad.round == "final" else leaf.pad.round,
                leaf.pad.player,
            ) in begun
            if self.pages.get(key) != says and not (played and leaf.page == 1):
                wrong.append(leaf)
        return wrong


def _page(leaf: Leaf) -> tuple[str, str]:
    cards = [placed.column.category or str(placed.column.number) for placed in leaf.columns]
    return (
        f"{leaf.pad.round}/{leaf.page}/{leaf.pad.player}",
        f"{leaf.pad.table}: {', '.join(cards)}",
    )


def last_printed(event: Event) -> Printed:
    path = event.folder / _FILE
    if path.exists():
        stored = read_record(path)
        look = Look(**stored["look"])
        usable = look.template in built_in_names("templates") or Path(look.template).is_file()
        return Printed(look if usable else replace(look, template="classic"), stored["pages"])
    if not (event.folder / "pads.pdf").exists():
        return Printed(Look(), {})
    # A release that kept no record printed these, so take them to be right as things stand.
    printed = [label for label in event.seating if (event.folder / f"round{label}.xlsx").exists()]
    programme = Programme(event)
    pads = [pad for label in printed for pad in replace(programme, only=label).pads]
    return Printed(Look(), dict(map(_page, Look().press(programme).lay_out(pads))))


def printed_before_any_record(event: Event) -> dict[str, bytes]:
    """The record to write before the first change makes it impossible to tell."""
    if (event.folder / _FILE).exists() or not (event.folder / "pads.pdf").exists():
        return {}
    return last_printed(event).with_leaves([], Look())


def pages_to_print(event: Event, begun: Container[tuple[str, str]]) -> tuple[set[str], int]:
    """The rounds that have not been printed at all, and how many of the others' pages are wrong."""
    printed, programme = last_printed(event), Programme(event)
    known = {key.partition("/")[0] for key in printed.pages}
    leaves = printed.look.press(programme).lay_out([p for p in programme.pads if p.round in known])
    unprinted = {label for label in event.seating if programme.shown(label) not in known}
    return unprinted, len(printed.wrong(leaves, event.final, begun))
