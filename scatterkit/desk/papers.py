"""What to print, and every export. Each is made when it is asked for, from the event as it is."""

import mimetypes
from dataclasses import replace

from flask import Response, abort, request

from scatterkit.base.hub import MODELS
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.translation import listing
from scatterkit.deck.difficulty import warn_if_out_of_reach
from scatterkit.desk.guard import route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Reply, desk, page, snapshot
from scatterkit.drawing.picture import picture_of
from scatterkit.game.scores import Results
from scatterkit.jobs.handouts import for_the_room, spare_strips
from scatterkit.jobs.inbox import model_problem
from scatterkit.jobs.print_event import first_page, pads_now, spares_now, write_workbooks
from scatterkit.jobs.printed import last_printed, pages_to_print
from scatterkit.jobs.programme import Programme
from scatterkit.jobs.settings import unplayed
from scatterkit.jobs.trial import TASK, trial_page, try_photo
from scatterkit.reports.export import ExportOptions, makers_of
from scatterkit.sheets.answer_list import answer_list
from scatterkit.tabular.writing import legal

FOR_THE_ROOM = {
    "seating-chart.pdf": ("Seating chart", "For the wall."),
    "table-signs.pdf": ("Table signs", "Fold each in half."),
    "host-sheet.pdf": (
        "Host’s sheet",
        "It has the clues and sample answers, so keep it to yourself.",
    ),
    "spares.pdf": ("Spare pages", "Only if the venue has no printer."),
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
    "vocabulary.xlsx": "Each pupil’s vocabulary",
    "answers.csv": "Answers as a list",
}


def _download(name: str, data: bytes) -> Response:
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return Response(
        data, mimetype=kind, headers={"Content-Disposition": f"attachment; filename={name}"}
    )


@route("GET /papers")
def papers() -> str:
    now = snapshot()
    event = now.inputs.event
    theme, spares = last_printed(event).look.theme(""), Programme(event).spares
    findings = Findings()
    warn_if_out_of_reach({r: event.cards[r] for r in unplayed(now.inputs)}, event.rules, findings)
    return page(
        "papers",
        now,
        files={
            name: about for name, about in FOR_THE_ROOM.items() if name != "spares.pdf" or spares
        },
        pages=pages_to_print(event, now.inputs.pads_in),
        undrawn=[name for name in (event.title, *event.roster) if theme.missing_glyphs(name)],
        model=model_problem(),
        task=TASK,
        out_of_reach=findings.warnings[:1],
    )


@route("GET /paper/<name>")
def paper(name: str) -> Response:
    inputs, args = desk().scored()[0], request.args
    event = inputs.event
    if name in ("pads.pdf", "changed-pads.pdf"):
        data = pads_now(inputs, args.get("round", ""), changed=name != "pads.pdf")
    elif name == "test-page.pdf":
        data = trial_page(last_printed(event).look)
    elif name == "spare-card.pdf":
        dealt = [
            one for one in event.dealt if args.get("card", one.card.category) == one.card.category
        ]
        data = spare_strips(
            event, dealt[-1] if dealt else abort(404, "That spare is no longer dealt.")
        )
    elif name == "spares.pdf" and Programme(event).spares:
        data = spares_now(event)
    elif name in FOR_THE_ROOM.keys() - {"spares.pdf"} and event.seating:
        data = for_the_room(Programme(event), last_printed(event).look)[name]()
    else:
        abort(404)
    return _download(name, data)


@route("POST /trial")
def try_a_photo() -> Reply:
    photo = request.files["photo"]
    if model_problem():
        abort(422, "Get the handwriting model first, with the button at the top of this page.")
    outcome = try_photo(legal(photo.filename or "The photo"), photo.read())
    if not outcome.will_do:
        abort(422, " ".join(outcome.said))
    return {"said": [*outcome.said, "You are ready to photograph pads."]}


@route("POST /workbooks")
def make_workbooks() -> Reply:
    names = [path.name for path in write_workbooks(desk().scored()[0].event)]
    return {
        "said": [
            f"The event's folder now has {listing(names)}."
            if names
            else "Every round has one already."
        ]
    }


@route("GET /pad.png")
def pad_picture() -> Response:
    event = snapshot().inputs.event
    pdf = first_page(event) if event.seating else abort(404)
    return Response(picture_of(pdf, 1.6), mimetype="image/png")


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
    inputs, scores = desk().scored()
    if not scores.games:
        raise refusal(
            EXPORTS[name], "There are no answers yet.", "Type or photograph some pads first."
        )
    if name == "answers.csv":
        return _download(name, answer_list(inputs.contest.tables))
    look = last_printed(inputs.event).look
    return exported_from(scores, name, ExportOptions(look.paper, look.template, logo=look.logo))


def exported_from(scores: Results, name: str, options: ExportOptions) -> Response:
    options = replace(options, marked_pads=True, certificates=True, vocabulary=True)
    if not (make := makers_of(scores, options, Findings())[0].get(name)):
        raise refusal(
            EXPORTS.get(name) or abort(404), "There are none yet.", "Finish a game first."
        )
    return _download(name, make())


@route("POST /model/<name>")
def download_model(name: str) -> Reply:
    (MODELS.get(name) or abort(404)).download()
    desk().live.forget()
    desk().inbox.resume()
    return {"said": [f"The {name} model is on this computer, and works with no internet."]}
