"""The desk as a web app, and serving it."""

import errno
import re
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from flask import Flask, Response, jsonify, make_response, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from scatterkit.base import limits
from scatterkit.base.files import system_problem
from scatterkit.base.pages import render
from scatterkit.base.problems import InputError, refusal
from scatterkit.desk import changes, judging, papers, phones, screens, typing_in  # noqa: F401  (they declare the pages)
from scatterkit.desk.guard import Guard, pages, with_headers
from scatterkit.desk.state import Desk
from scatterkit.event.history import RECORDS
from scatterkit.lines.store import ClashError

USUAL_PORT = 8725


def make_app(desk: Desk) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["DESK"] = desk
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(Guard().admit)
    app.after_request(with_headers)
    app.register_blueprint(pages)
    app.register_error_handler(HTTPException, lambda e: _refusal([e.description], e.code))
    app.register_error_handler(InputError, lambda e: _refusal([*map(str, e.problems)], _status(e)))
    app.register_error_handler(OSError, lambda e: _refusal([str(system_problem(e))], 507))
    app.register_error_handler(
        ClashError, lambda e: _refusal(["Somebody saved first. Trying again."], 503)
    )
    return app


def _status(error: InputError) -> int:
    """A page keeps what the disk refused and sends it again, but gives up on what is simply
    wrong.
    """
    return 507 if re.search("disk is full|cannot be used", str(error)) else 422


def _refusal(sentences: list[str], status: int) -> Response:
    if request.method == "GET" and request.accept_mimetypes.best == "text/html":
        return make_response(render("desk/web/refusal.html", sentences=sentences), status)
    return make_response(jsonify(problems=sentences), status)


@contextmanager
def opened(
    folder: Path, port: int | None, *, lan: bool
) -> Iterator[tuple[Desk, Callable[[], None]]]:
    """A desk that is listening, and the function that serves it until Ctrl-C."""
    from filelock import FileLock, Timeout

    (folder / RECORDS).mkdir(parents=True, exist_ok=True)
    only_desk = FileLock(folder / RECORDS / "desk.lock")
    try:
        only_desk.acquire(blocking=False)
    except Timeout:
        cause = "Another desk is already open on this folder."
        raise refusal(
            folder.resolve(), cause, "Use its page, or stop it with Ctrl-C first."
        ) from None
    try:
        desk = Desk(folder, lan=lan)
        # Printed codes and the host's saved place both depend on the port staying the same.
        usual = desk.settings.values.get("port", USUAL_PORT)
        with (
            _listening(
                "0.0.0.0" if lan else "127.0.0.1", usual if port is None else port
            ) as listener,
            closing(desk.inbox),
        ):
            desk.port = listener.getsockname()[1]
            if port:
                desk.settings.change(port=port)
            desk.inbox.resume()
            server = create_server(
                make_app(desk), sockets=[listener], threads=16, connection_limit=400,
                max_request_body_size=limits.PHOTO_BYTES + limits.MEGABYTE,
            )  # fmt: skip
            yield desk, server.run
    finally:
        only_desk.release()


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        cause = (
            "Another program is using it."
            if error.errno == errno.EADDRINUSE
            else f"{error.strerror}."
        )
        raise refusal(
            f"Port {port}", cause, f"Choose another, such as --port {port % 65_000 + 1}."
        ) from None
