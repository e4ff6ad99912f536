"""Printing an event."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scatterkit.base.files import write_files
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, refusal
from scatterkit.event.folder import Event, load_event
from scatterkit.event.round_plan import plan_of
from scatterkit.jobs.handouts import map_record, spare_pages, write_handouts
from scatterkit.jobs.printed import last_printed, printed_rounds
from scatterkit.jobs.programme import Programme, of_event
from scatterkit.sheets.entry_workbook import entry_workbook

if TYPE_CHECKING:
    from scatterkit.jobs.load import Inputs


def print_event(
    folder: Path,
    round_: str,
    asked: Mapping[str, Any],
    out: Path,
    findings: Findings,
    *,
    changed: bool = False,
) -> list[Path]:
    """`asked` has the parts of a `Look` that were asked for. Paper and template are kept."""
    with locked(folder):
        event = load_event(folder, findings)
        look = last_printed(event).look
        look = replace(look if changed else replace(look, blank=False, slips=False), **asked)
        begun = None
        if changed:
            from scatterkit.jobs.load import event_so_far  # brings in the whole scorer

            begun = event_so_far(folder).pads_in
        return write_handouts(of_event(event, round_, findings), look, out, [], findings, begun)


def pads_now(inputs: "Inputs", round_: str = "", *, changed: bool = False) -> bytes:
    """The pads as the event now is. Whoever gets them is taken to print them."""
    event = inputs.event
    with locked(event.folder):
        programme, printed = of_event(event, round_, Findings()), last_printed(event)
        press = printed.look.press(event)
        leaves = press.lay_out(programme.pads)
        if changed:
            known = [leaf for leaf in leaves if leaf.pad.round in printed_rounds(printed)]
            leaves = printed.wrong(event, known, inputs.pads_in)
        if not leaves:
            raise refusal(
                "Changed pages", "No printed page is wrong.", "There is nothing to print."
            )
        pdf, chart = press.print(leaves, event.final)
        records = map_record(chart, programme) | printed.with_leaves(event, leaves, printed.look)
        write_files({event.folder / name: data for name, data in records.items()})
        return pdf


def spares_now(event: Event) -> bytes:
    programme = Programme(event)
    pdf, chart = spare_pages(programme, last_printed(event).look.press(event))
    write_files({event.folder / name: data for name, data in map_record(chart, programme).items()})
    return pdf


def first_page(event: Event) -> bytes:
    """To look at. It is recorded nowhere, so it could not be scanned."""
    press = last_printed(event).look.press(event)
    return press.print(press.lay_out(Programme(event).pads[:1])[:1], event.final)[0]


def write_workbooks(event: Event) -> list[Path]:
    """For the rounds that have none."""
    paths = {event.folder / f"round{label}.xlsx": label for label in event.seating}
    new = {p: entry_workbook(plan_of(event, label)) for p, label in paths.items() if not p.exists()}
    write_files(new, as_read=dict.fromkeys(new))
    return list(new)
