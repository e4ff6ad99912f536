"""The job of `print-pads`: all the paper and workbooks for a game or an event."""

from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from scatterkit.base.files import held_by, write_files
from scatterkit.base.problems import Findings, InputError
from scatterkit.base.records import record_bytes
from scatterkit.base.translation import listing
from scatterkit.deck.draw import CARDS_ON_A_PAGE
from scatterkit.drawing.pdf import warn_of_missing_glyphs
from scatterkit.event.extras import Spare
from scatterkit.event.folder import Event
from scatterkit.event.history import RECORDS
from scatterkit.event.round_plan import plan_of
from scatterkit.game.cards import Card
from scatterkit.jobs.printed import Look, last_printed
from scatterkit.jobs.programme import Programme
from scatterkit.lines.store import STORE_FILE, Store
from scatterkit.printing.host_sheet import host_sheet_pdf
from scatterkit.printing.pad_owner import Pad
from scatterkit.printing.pads import Press
from scatterkit.printing.screen import screen_html
from scatterkit.printing.wall import seating_chart_pdf, table_signs_pdf
from scatterkit.sheets.book import read_book
from scatterkit.sheets.entry_workbook import entry_workbook
from scatterkit.sheets.untouched import untouched_seed
from scatterkit.tabular.load import tabs_of


def write_handouts(
    programme: Programme,
    look: Look,
    folder: Path,
    inputs: Iterable[Path],
    findings: Findings,
    begun: Container[tuple[str, str]] | None = None,
) -> list[Path]:
    """With the pads that are `begun`, only the pages that are now wrong go into pads.pdf."""
    with findings.gather():
        press = look.press(programme.event)
    workbooks = {label: folder / f"round{label}.xlsx" for label in programme.rounds}
    held = {path: held_by(path) for path in workbooks.values()}
    if begun is not None:  # each change has already brought its workbooks into line
        workbooks = {label: path for label, path in workbooks.items() if held[path] is None}
    fresh = [r for r, p in workbooks.items() if _may_write(p, held[p], programme, r, findings)]
    drawn = {card.category for card in chain(*programme.cards.values(), programme.spares)}
    if not programme.event.planned and any(
        row.round in workbooks and row.card not in drawn for row in Store(folder).rows()
    ):
        fix = "For a new game use --round or --out."
        findings.refuse(
            folder / STORE_FILE, "Another game's pads have been scanned for this round.", fix
        )
    findings.stop_if_refused()
    event, leaves = programme.event, press.lay_out(programme.pads)
    if event.planned and begun is not None:
        leaves = last_printed(event).wrong(event, leaves, begun)
        if not leaves:
            findings.note("No printed page is wrong, so there is nothing to print.")
            return []
        owners = dict.fromkeys(
            f"{leaf.pad.player} ({'round ' if leaf.pad.round.isdecimal() else ''}{leaf.pad.round})"
            for leaf in leaves
        )
        findings.note(f"New pages for {listing(list(owners), most=20)}.")
        findings.note(
            "pads.pdf has only those. If earlier ones were never printed, make all the pages."
        )
    warn_of_missing_glyphs("pads.pdf", printed_text(programme), press.template, findings)
    home = event.folder if event.planned else folder
    pdf, chart = press.print(leaves, programme.event.final)
    paper = {
        "pads.pdf": pdf,
        "pads.json": record_bytes(chart),
        **{name: make() for name, make in for_the_room(programme, look).items()},
    }
    records = map_record(chart, programme)
    if event.planned and programme.spares and begun is None:
        paper["spares.pdf"], chart = spare_pages(programme, press)
        records |= map_record(chart, programme)
    if event.planned:
        records |= last_printed(event).with_leaves(event, leaves, look)
    paper |= {workbooks[label].name: entry_workbook(plan_of(event, label)) for label in fresh}
    contents = {folder / name: data for name, data in paper.items()}
    write_files(
        contents | {home / name: data for name, data in records.items()},
        inputs=[*inputs, *press.template.files],
        as_read=held,
    )
    return list(contents)


def spare_pages(programme: Programme, press: Press) -> tuple[bytes, dict[str, Any]]:
    return press.print(
        press.lay_out([Pad("", "", "", tuple(programme.spares), CARDS_ON_A_PAGE + 1)])
    )


def spare_strips(event: Event, spare: Spare) -> bytes:
    """A strip with just that card, for each player who is to play it."""
    programme = Programme(event, spare.round)
    press = replace(last_printed(event).look, slips=True).press(event)
    pads = [
        replace(pad, cards=(spare.card,), first=pad.cards.index(spare.card) + 1)
        for pad in programme.pads
        if spare.card in pad.cards
    ]
    pdf, chart = press.print(press.lay_out(pads), event.final)
    write_files({event.folder / name: data for name, data in map_record(chart, programme).items()})
    return pdf


def map_record(chart: dict[str, Any], programme: Programme) -> dict[str, bytes]:
    """Every print's map is kept, with what a handwritten name or category on it could be."""
    known = {
        "hands": {r: [card.category for card in cards] for r, cards in programme.cards.items()},
        "spares": [card.category for card in programme.spares],
        "language": programme.event.rules.language,
    }
    return {f"{RECORDS}/prints/{chart['print']}.json": record_bytes(chart | known)}


def host_screen_of(programme: Programme, usual_title: str = "", live: str = "") -> str:
    cards = {programme.shown(label): found for label, found in programme.cards.items()}
    title, language = programme.event.title or usual_title, programme.event.rules.language
    return screen_html(title, cards, programme.spares, programme.event.timer, language, live=live)


def printed_text(programme: Programme) -> str:
    cards = (card.category + card.clue for hand in programme.cards.values() for card in hand)
    return "".join([programme.event.title, *programme.event.roster, *cards])


def for_the_room(programme: Programme, look: Look) -> dict[str, Callable[[], bytes]]:
    """How to make each file, by its name."""
    event, shown = programme.event, programme.event.roster.on_the_wall
    title, paper, template = event.title, look.paper, look.theme(event.rules.language)
    cards = {programme.shown(label): found for label, found in programme.cards.items()}
    seating = {
        programme.shown(label): {t: [shown.get(p, p) for p in ps] for t, ps in seats.items()}
        for label, seats in event.seating.items()
    }
    tables = list(dict.fromkeys(table for found in seating.values() for table in found))
    for_the_host = {
        "host-sheet.pdf": lambda: host_sheet_pdf(
            cards, programme.spares, template, event.rules,
            title=title, paper=paper, seed=event.seed, seconds=event.timer,
        ),
        "host-screen.html": lambda: host_screen_of(programme, template.title).encode(),
    }  # fmt: skip
    with_names = {
        "seating-chart.pdf": lambda: seating_chart_pdf(seating, template, title=title, paper=paper),
        "table-signs.pdf": lambda: table_signs_pdf(tables, template, title=title, paper=paper),
    }
    return for_the_host if programme.copies else for_the_host | with_names


def _may_write(
    path: Path, held: bytes | None, programme: Programme, round_: str, findings: Findings
) -> bool:
    """A workbook that somebody has typed in is kept, or stops a draw that it would not match."""
    if held is None:
        return True
    if (seed := untouched_seed(held)) is not None:
        if seed != str(programme.event.seed):
            fix = f"If its pads are printed, get it back with --seed {seed}."
            findings.warn(path, "this replaces an unplayed game.", fix)
        return True
    cards: Sequence[Card] = ()
    with suppress(InputError):
        cards = read_book(tabs_of(str(path), held, Findings()), Findings()).cards
    drawn = (*programme.cards[round_], *programme.spares)
    if programme.event.planned or [c.category for c in cards] == [c.category for c in drawn]:
        cause = "kept as it is, since it holds answers or other typing."
        findings.warn(path, cause, "For a fresh one, move it away first.")
    else:
        findings.refuse(
            path,
            "This workbook holds answers or other typing, and is never overwritten.",
            "For a new game use --round or --out. To print lost pads again, "
            "give the --seed on the host's sheet.",
        )
    return False
