"""What to print, and every export. A download is chosen from a list here, never by a path."""

import io
import mimetypes
import tempfile
import threading
from dataclasses import asdict
from pathlib import Path

from flask import Response, abort, request

from scatterkit.base.files import read_bytes
from scatterkit.base.hub import MODELS
from scatterkit.base.problems import Findings, refusal
from scatterkit.desk.changes import told
from scatterkit.desk.guard import route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import desk, page, snapshot
from scatterkit.drawing.geometry import PAPERS
from scatterkit.jobs.inbox import model_problem
from scatterkit.jobs.print_event import print_event
from scatterkit.jobs.printed import last_printed
from scatterkit.reports.export import ExportOptions, export
from scatterkit.sheets.answer_list import answer_list

PAPERS_TO_PRINT = {
    "pads.pdf": ("Pads", "One side only. Hand them out by the name on top."),
    "seating-chart.pdf": ("Seating chart", "For the wall."),
    "table-signs.pdf": ("Table signs", "Fold each in half."),
    "host-sheet.pdf": ("Host’s sheet", "It has the clues, so keep it to yourself."),
    "spares.pdf": ("Spare pages", "Only if the venue has no printer."),
    "spare-card.pdf": ("The spare card just dealt", "Slips to cut out."),
}
EXPORTS = {
    "standings.pdf": "Standings to print",
    "index.html": "Results page to share",
    "results.xlsx": "Workbook with every answer",
    "standings.csv": "Standings as csv",
    "winners.csv": "Winners as csv",
    "teams.csv": "Teams as csv",
    "marked-pads.pdf": "Marked pads",
    "certificates.pdf": "Certificates",
    "answers.csv": "Answers as a list",
}


def _download(name: str, data: bytes) -> Response:
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return Response(
        data, mimetype=kind, headers={"Content-Disposition": f"attachment; filename={name}"}
    )


@route("GET /papers")
def papers() -> str:
    files = {
        name: about for name, about in PAPERS_TO_PRINT.items() if (desk().folder / name).exists()
    }
    now = snapshot()
    return page(
        "papers",
        now,
        files=files,
        paper=last_printed(now.inputs.event).look.paper,
        model=model_problem(),
    )


@route("POST /print")
def print_pads() -> dict[str, object]:
    folder, form, findings = desk().folder, request.form, Findings()
    look = asdict(last_printed(snapshot().inputs.event).look)
    look |= {"paper": form["paper"]} if form.get("paper") in PAPERS else {}
    written = print_event(
        folder, form.get("round", ""), look, folder, findings, changed="changed" in form
    )
    findings.warnings.clear()  # they are about workbooks, which the desk does not need
    return told("The pads are ready.", findings) | ({"file": "pads.pdf"} if written else {})


@route("GET /paper/<name>")
def paper(name: str) -> Response:
    if name not in PAPERS_TO_PRINT:
        abort(404)
    return _download(name, read_bytes(desk().folder / name))


_RENDERING = threading.Lock()  # pdfium cannot be used by two threads at once


@route("GET /pad.png")
def pad_picture() -> Response:
    import pypdfium2

    out = io.BytesIO()
    with _RENDERING, pypdfium2.PdfDocument(read_bytes(desk().folder / "pads.pdf")) as document:
        document[0].render(1.6).to_pil().save(out, "PNG")
    return Response(out.getvalue(), mimetype="image/png")


@route("GET /results")
def results() -> str:
    now = snapshot()
    exports = {
        name: text for name, text in EXPORTS.items() if name != "teams.csv" or now.scores.teams
    }
    return page(
        "results", now, exports=exports, wall=desk().link(Badge(Role.WALL), for_phones=True)
    )


@route("GET /export/<name>")
def exported(name: str) -> Response:
    if name not in EXPORTS:
        abort(404)
    now = snapshot()
    if not now.scores.games:
        raise refusal(
            EXPORTS[name], "There are no answers yet.", "Type or photograph some pads first."
        )
    if name == "answers.csv":
        return _download(name, answer_list(now.inputs.contest.tables))
    look = last_printed(now.inputs.event).look
    wanted = ExportOptions(
        look.paper, look.template, name == "marked-pads.pdf", name == "certificates.pdf"
    )
    with tempfile.TemporaryDirectory() as scratch:
        if Path(scratch, name) not in export(now.scores, Path(scratch), wanted, [], Findings()):
            raise refusal(EXPORTS[name], "There are none yet.", "Finish a game first.")
        return _download(name, Path(scratch, name).read_bytes())


@route("POST /model/<name>")
def download_model(name: str) -> dict[str, object]:
    MODELS[name if name in MODELS else abort(404)].download()
    desk().live.forget()
    desk().inbox.resume()
    return {"said": [f"The {name} model is on this computer, and works with no internet."]}
