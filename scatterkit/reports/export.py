"""The results folder, written whole or not at all."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from scatterkit.base.files import write_files
from scatterkit.base.problems import Findings
from scatterkit.base.progress import Track, untracked
from scatterkit.drawing.pdf import warn_of_missing_glyphs
from scatterkit.drawing.template import Template, load_template
from scatterkit.game.scores import Results
from scatterkit.game.standings import TeamStanding
from scatterkit.reports import tables
from scatterkit.reports.highlights import highlights
from scatterkit.reports.keepsakes import awards, certificates_pdf, marked_pads_pdf
from scatterkit.reports.page import results_page
from scatterkit.reports.standings_pdf import standings_pdf
from scatterkit.reports.vocabulary import vocabulary_workbook
from scatterkit.reports.workbook import results_workbook
from scatterkit.tabular.writing import csv_bytes, legal

_ON_REQUEST = ("marked-pads.pdf", "certificates.pdf", "teams.csv")


@dataclass(frozen=True)
class ExportOptions:
    paper: str = "a4"
    template: str | Path = "classic"
    marked_pads: bool = False
    certificates: bool = False
    vocabulary: bool = False
    logo: str = ""


def export(
    scores: Results,
    folder: Path,
    options: ExportOptions,
    inputs: Iterable[Path],
    findings: Findings,
    track: Track = untracked,
) -> list[Path]:
    makers, template = makers_of(scores, options, findings)
    contents = {folder / name: makers[name]() for name in track(list(makers), "Writing")}
    stale = [
        folder / name for name in _ON_REQUEST if name not in makers and _is_ours(folder / name)
    ]
    write_files(contents, inputs=[*inputs, *template.files], remove=stale)
    return list(contents)


def makers_of(
    scores: Results, options: ExportOptions, findings: Findings
) -> tuple[dict[str, Callable[[], bytes]], Template]:
    """How to make each file, by its name."""
    template = load_template(options.template, options.logo).in_language(scores.rules.language)
    found, wall = cache(lambda: highlights(scores)), cache(scores.for_the_wall)
    public = cache(lambda: found() if wall() is scores else highlights(wall()))
    makers: dict[str, Callable[[], bytes]] = {
        "index.html": lambda: legal(results_page(wall(), public())).encode(),
        "standings.pdf": lambda: standings_pdf(wall(), public().feats, template, options.paper),
        "results.xlsx": lambda: results_workbook(scores, found()),
        "standings.csv": lambda: csv_bytes(tables.standings(scores).for_csv()),
        "winners.csv": lambda: csv_bytes(tables.winners(scores).for_csv()),
    }
    if scores.teams:
        makers["teams.csv"] = lambda: csv_bytes(tables.teams(scores).for_csv())
    if options.vocabulary:
        makers["vocabulary.xlsx"] = lambda: vocabulary_workbook(scores)
    if options.marked_pads:
        makers["marked-pads.pdf"] = lambda: marked_pads_pdf(scores, template, options.paper)
    if options.certificates and any(awards(scores)):
        makers["certificates.pdf"] = lambda: certificates_pdf(scores, template, options.paper)
    elif options.certificates:
        findings.warn("Certificates", "nobody has won yet, so there are none.")
    names = "".join(row.player for row in scores.standings)
    warn_of_missing_glyphs("standings.pdf", scores.title + names, template, findings)
    return makers, template


def _is_ours(path: Path) -> bool:
    with suppress(OSError):
        data = path.read_bytes()
        return b"/Creator (scatterkit)" in data or data.startswith(
            csv_bytes([TeamStanding._fields])
        )
    return False
