"""The desk as a web app."""

from collections.abc import Sequence

from flask import Flask, Response, g, jsonify, make_response, request
from werkzeug.exceptions import HTTPException

from scatterkit.base.files import system_problem
from scatterkit.base.page_words import page_words
from scatterkit.base.pages import render
from scatterkit.base.problems import Fault, InputError, Problem
from scatterkit.desk import (  # noqa: F401  (they declare the pages)
    browsing,
    changes,
    decks,
    judging,
    papers,
    phones,
    read_out,
    screens,
    typing_in,
)
from scatterkit.desk.guard import Guard, pages, self_contained, with_headers
from scatterkit.desk.remedies import LABELS, button_for
from scatterkit.desk.state import WEB, Desk, in_words, translations

_STATUSES = {Fault.INPUT: 422, Fault.SET_UP: 422, Fault.DISK: 507}


def make_app(desk: Desk) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["DESK"] = desk
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(Guard().admit)
    app.after_request(with_headers)
    app.register_blueprint(pages)
    app.register_error_handler(HTTPException, lambda e: _refusal([in_words(e.description)], e.code))
    app.register_error_handler(InputError, lambda error: _refused(error.problems))
    app.register_error_handler(OSError, lambda error: _refusal([str(system_problem(error))], 507))
    return app


def _refused(problems: Sequence[Problem]) -> Response:
    """A page keeps what the disk refused and sends it again, but sets aside what is wrong."""
    said = [
        f"{in_words(p.place)}: {in_words(p.cause)} {in_words(p.advice)}".strip() for p in problems
    ]
    remedies = dict.fromkeys(problem.remedy for problem in problems if problem.remedy)
    return _refusal(
        said,
        _STATUSES[problems[0].kind],
        [button_for(one) for one in remedies if one.action in LABELS],
    )


def _refusal(sentences: list[str], status: int, remedies: Sequence[object] = ()) -> Response:
    if request.method == "GET" and "text/html" in request.accept_mimetypes.values():
        words = page_words(translations(), WEB)
        up = "./" + "../" * (request.path.count("/") - 2)  # as far as the key
        html = render("desk/web/refusal.html", sentences=sentences, first_page=up, **words)
        return self_contained(html, status)
    said = jsonify(problems=sentences, remedies=remedies, stale_link="badge" not in g)
    return make_response(said, status)
