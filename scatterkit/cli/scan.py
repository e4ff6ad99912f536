"""`scatterkit scan`: photos of the pads to written lines."""

import json
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from scatterkit.base.files import write_files
from scatterkit.base.hub import HANDWRITING
from scatterkit.base.problems import Findings, InputError, Problem, refusal
from scatterkit.base.translation import counted, listing
from scatterkit.cli import options
from scatterkit.cli.console import show, show_data, tell, tell_findings, tell_next, tell_written
from scatterkit.scan.unread import Skipped

if TYPE_CHECKING:
    from scatterkit.jobs.scan import Receipt


@click.command("scan")
@click.argument("photos", nargs=-1, type=options.PATH, metavar="[PHOTO|PDF|FOLDER]...")
@options.event
@click.option(
    "--player", default="", metavar="NAME", help="Whose pad it is, whatever name is on it."
)
@options.round_number("The round of a page that does not say.")
@click.option(
    "--model",
    type=options.PATH,
    metavar="PATH",
    help="The handwriting model's folder or ONNX file.",
)
@click.option("--get-model", is_flag=True, help="Download the handwriting model (21 MB), once.")
@click.option(
    "--export", type=options.PATH, metavar="FILE", help="Write every answer to a new csv."
)
@options.printing_as("json")
def command(
    photos: tuple[Path, ...],
    event: Path | None,
    player: str,
    round_: int | None,
    model: Path | None,
    get_model: bool,
    export: Path | None,
    format_: str,
) -> None:
    """Read photos or scans of the pads.

    It works offline. Photos are never moved or changed, and one that was read before is skipped.

    \b
    Examples:
      scatterkit scan --get-model
      scatterkit scan photos
    """
    from scatterkit.jobs import readings, scan
    from scatterkit.jobs.load import load_inputs
    from scatterkit.jobs.records import remember
    from scatterkit.jobs.request import Request
    from scatterkit.sheets.answer_list import answer_list

    if not (photos or get_model or export):
        raise click.UsageError("Name some photos, or a folder of them.")
    if photos or get_model:
        HANDWRITING.require_extra()
    if get_model:
        tell(f"The handwriting model is in {HANDWRITING.download()}.")
        if not photos:
            return tell_next("scatterkit scan PHOTOS")
    if export and (export.exists() or export.suffix.lower() != ".csv"):
        raise refusal(
            export, "The answers go into a csv that does not exist yet.", "Choose another name."
        )
    findings, home, receipts = Findings(), scan.photo_home(event, photos), []
    if photos:
        files = scan.photos_in(photos, findings)
        tell_findings(findings)
        for receipt in scan.Scanner(home, model).scan(files, player, str(round_ or "")):
            receipts.append(receipt)
            _tell(receipt, len(receipts))
    try:
        inputs = load_inputs(Request([home]), Findings(), may_be_empty=True)
    except InputError:
        tell("The photos' lines are saved, but a file stops them from being scored.")
        raise
    remember(inputs)
    document = readings.scan_document(inputs, receipts)
    if format_ == "json":
        show_data(json.dumps(document) + "\n")
    else:
        _summarise(document)
    if export:
        write_files({export: answer_list(inputs.contest.tables)})
        tell_written([export])
    where = {"files": () if home.resolve() == Path.cwd() else (home,)}
    doubtful = any(line["check"] for line in document["lines"])
    check = (
        f", then check the doubtful lines with {options.again('review', where)}" if doubtful else ""
    )
    return tell_next(options.again("score", where) + check)


def _tell(receipt: "Receipt", number: int) -> None:
    if isinstance(receipt, Skipped):
        tell(f"{number:4}  {receipt}")
    elif isinstance(receipt, Problem):
        show(f"{number:4}  {receipt}", err=True, colour="yellow")
    else:
        again = " (read before)" if receipt.again else ""
        again = f" (replaces {receipt.replaced})" if receipt.replaced else again
        tell(f"{number:4}  {receipt.file}: {receipt.player}, round {receipt.round}{again}")


def _summarise(document: dict[str, Any]) -> None:
    lines = document["lines"]
    pads = counted(len({(line["round"], line["player"]) for line in lines}), "pad")
    answers = counted(sum(bool(line["answer"]) for line in lines), "answer")
    show(
        f"Read {answers} on {pads}; {sum(line['check'] for line in lines) or 'none'} to check.",
        bold=True,
    )
    for page in document["refused"]:
        show(f"Not used: {page['file']}. {page['cause']} {page['fix']}", colour="yellow")
    for label, pages in groupby(document["missing"], itemgetter("round")):
        names = [
            f"{page['player']} ({listing(page['cards'], most=2)})"
            if page["cards"]
            else page["player"]
            for page in pages
        ]
        show(f"Still missing from round {label}: {listing(names, most=40)}.", colour="yellow")
    if lines and not document["missing"]:
        show("No page is missing.")
