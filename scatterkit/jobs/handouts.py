"""The job of `print-pads`: all the paper and workbooks for a game or an event."""

from collections.abc import Container, Iterable, Sequence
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
from scatterkit.event.folder import load_event
from scatterkit.event.history import RECORDS
from scatterkit.game.cards import Card
from scatterkit.jobs.printed import Look, last_printed
from scatterkit.jobs.programme import Programme, of_event
from scatterkit.lines.store import STORE_FILE, Store
from scatterkit.printing.host_sheet import host_sheet_pdf
from scatterkit.printing.pad_owner import Pad
from scatterkit.printing.pads import Press
from scatterkit.printing.screen import screen_html
from scatterkit.printing.wall import seating_chart_pdf, table_signs_pdf
from scatterkit.sheets.book import read_book
from scatterkit.sheets.entry_workbook import entry_workbook, plan_of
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
        press = look.press(programme)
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
        leaves = last_printed(event).wrong(leaves, event.final, begun)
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
    home = event.folder if event.planned else folder
    pdf, chart = press.print(leaves, programme.event.final)
    paper = {
        "pads.pdf": pdf,
        "pads.json": record_bytes(chart),
        **_for_the_room(programme, look, press, findings),
    }
    records = _map_record(chart, programme)
    if event.planned and programme.spares and begun is None:
        spares = press.lay_out([Pad("", "", "", tuple(programme.spares), CARDS_ON_A_PAGE + 1)])
        paper["spares.pdf"], chart = press.print(spares)
        records |= _map_record(chart, programme)
    if event.planned:
        records |= last_printed(event).with_leaves(leaves, look)
    paper |= {workbooks[label].name: entry_workbook(plan_of(event, label)) for label in fresh}
    contents = {folder / name: data for name, data in paper.items()}
    write_files(
        contents | {home / name: data for name, data in records.items()},
        inputs=[*inputs, *press.template.files],
        as_read=held,
    )
    return list(contents)


def print_spare(folder: Path, spare: Spare) -> Path:
    """A page with just that card, for each player who is to play it."""
    event = load_event(folder, Findings())
    programme = of_event(event, spare.round, Findings())
    press = replace(last_printed(event).look, slips=True).press(programme)
    pads = [
        replace(pad, cards=(spare.card,), first=pad.cards.index(spare.card) + 1)
        for pad in programme.pads
        if spare.card in pad.cards
    ]
    pdf, chart = press.print(press.lay_out(pads), event.final)
    files = {"spare-card.pdf": pdf, **_map_record(chart, programme)}
    write_files({folder / name: data for name, data in files.items()})
    return folder / "spare-card.pdf"


def _map_record(chart: dict[str, Any], programme: Programme) -> dict[str, bytes]:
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


def _for_the_room(
    programme: Programme, look: Look, press: Press, findings: Findings
) -> dict[str, bytes]:
    title, paper, template = programme.event.title, look.paper, press.template
    cards = {programme.shown(label): found for label, found in programme.cards.items()}
    shown = programme.event.roster.on_the_wall
    seating = {
        programme.shown(label): {t: [shown.get(p, p) for p in ps] for t, ps in seats.items()}
        for label, seats in programme.event.seating.items()
    }
    texts = [
        title,
        *programme.event.roster,
        *(c.category + c.clue for hand in cards.values() for c in hand),
    ]
    warn_of_missing_glyphs("pads.pdf", "".join(texts), template, findings)
    files = {
        "host-sheet.pdf": host_sheet_pdf(
            cards, programme.spares, template, programme.event.rules,
            title=title, paper=paper, seed=programme.event.seed, seconds=programme.event.timer,
        ),
        "host-screen.html": host_screen_of(programme, template.title).encode(),
    }  # fmt: skip
    if not programme.copies:
        tables = list(dict.fromkeys(table for found in seating.values() for table in found))
        files["seating-chart.pdf"] = seating_chart_pdf(seating, template, title=title, paper=paper)
        files["table-signs.pdf"] = table_signs_pdf(tables, template, title=title, paper=paper)
    return files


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
