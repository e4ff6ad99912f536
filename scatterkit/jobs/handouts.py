"""The job of `print-pads`: all the paper and workbooks for a game or an event."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from scatterkit.answers.book import read_book
from scatterkit.answers.entry_workbook import entry_workbook, untouched_seed
from scatterkit.base.files import held_by, write_files
from scatterkit.base.locks import locked
from scatterkit.base.problems import Findings, InputError
from scatterkit.drawing.pdf import warn_of_missing_glyphs
from scatterkit.drawing.template import Template, load_template
from scatterkit.event.folder import load_event
from scatterkit.game.cards import Card
from scatterkit.jobs.programme import Programme, of_event
from scatterkit.printing.host_sheet import host_sheet_pdf
from scatterkit.printing.pads import Pad, pads_pdf
from scatterkit.printing.screen import screen_html
from scatterkit.printing.wall import seating_chart_pdf, table_signs_pdf
from scatterkit.tabular.load import tabs_of


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    template: str | Path = "classic"
    blank: bool = False
    slips: bool = False


def write_handouts(
    programme: Programme, look: Look, folder: Path, inputs: Iterable[Path], findings: Findings
) -> list[Path]:
    with findings.gather():
        template = load_template(look.template)
    workbooks = {label: folder / f"round{label}.xlsx" for label in programme.cards}
    held = {path: held_by(path) for path in workbooks.values()}
    fresh = [r for r, p in workbooks.items() if _may_write(p, held[p], programme, r, findings)]
    findings.stop_if_refused()
    contents = {
        folder / name: data for name, data in _paper(programme, look, template, findings).items()
    }
    for label in fresh:
        cards, articles = programme.cards[label], programme.rules.articles
        contents[workbooks[label]] = entry_workbook(
            f"Pads of round {label}",
            programme.seating[label],
            cards,
            programme.spares,
            articles,
            programme.seed,
        )
    write_files(contents, inputs=[*inputs, *template.files], as_read=held)
    return list(contents)


def _paper(
    programme: Programme, look: Look, template: Template, findings: Findings
) -> dict[str, bytes]:
    title, paper, rules = programme.title, look.paper, programme.rules
    cards = {programme.shown(label): found for label, found in programme.cards.items()}
    seating = {programme.shown(label): tables for label, tables in programme.seating.items()}
    pads = [
        Pad(player, table, label, tuple(cards[label]))
        for label, tables in seating.items()
        for table, players in tables.items()
        for player in players
    ]
    named = bool(pads)
    pads = (
        pads
        or [Pad("", "", label, tuple(found)) for label, found in cards.items()] * programme.copies
    )
    texts = [
        title,
        *(pad.player for pad in pads),
        *(card.category + card.clue for found in cards.values() for card in found),
    ]
    warn_of_missing_glyphs("pads.pdf", "".join(texts), template, findings)
    files = {
        "pads.pdf": pads_pdf(
            pads, template, rules, title=title, paper=paper, blank=look.blank, slips=look.slips
        ),
        "host-sheet.pdf": host_sheet_pdf(
            cards,
            programme.spares,
            template,
            rules,
            title=title,
            paper=paper,
            seed=programme.seed,
            seconds=programme.timer,
        ),
        "host-screen.html": screen_html(
            title or template.title, cards, programme.spares, programme.timer
        ).encode(),
    }
    if named:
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
        if seed != str(programme.seed):
            fix = f"If its pads are printed, get it back with --seed {seed}."
            findings.warn(path, "this replaces an unplayed game.", fix)
        return True
    cards: Sequence[Card] = ()
    with suppress(InputError):
        cards = read_book(tabs_of(str(path), held, Findings()), Findings()).cards
    drawn = (*programme.cards[round_], *programme.spares)
    if programme.in_event or [c.category for c in cards] == [c.category for c in drawn]:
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


def print_event(folder: Path, round_: str, look: Look, out: Path, findings: Findings) -> list[Path]:
    with locked(folder):
        programme = of_event(load_event(folder, findings), round_, findings)
        return write_handouts(programme, look, out, [], findings)
