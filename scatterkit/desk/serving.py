"""Listening for the room, within what a laptop allows."""

import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from scatterkit.base import limits
from scatterkit.base.problems import refusal
from scatterkit.desk.app import make_app
from scatterkit.desk.guard import most_bytes
from scatterkit.desk.state import Desk
from scatterkit.event.history import RECORDS

USUAL_PORT = 8725
# A Mac lets a program have 256 files open, and an upload takes two. Others wait their turn.
_CONNECTIONS = 90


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
        raise refusal(folder, cause, "Use its page, or stop it with Ctrl-C first.") from None
    try:
        desk = Desk(folder, lan=lan)
        # Printed codes, unsent lines and the host's saved place all depend on the port.
        usual = desk.links.values.get("port", USUAL_PORT)
        host = "0.0.0.0" if lan else "127.0.0.1"
        with _listening(host, usual if port is None else port) as listener, closing(desk.inbox):
            desk.port = listener.getsockname()[1]
            if port:
                desk.links.change(port=port)
            desk.inbox.resume()
            server = create_server(
                make_app(desk), sockets=[listener], threads=16, connection_limit=_CONNECTIONS,
                channel_timeout=20, cleanup_interval=2,
                max_request_body_size=limits.PHOTO_BYTES + limits.MEGABYTE,
            )  # fmt: skip
            server.channel_class = _channel_for(desk)  # type: ignore[union-attr]
            yield desk, server.run
    finally:
        only_desk.release()


def _channel_for(desk: Desk) -> type[HTTPChannel]:
    """Left to itself, waitress takes in a whole body before the guard sees its request."""

    class Parser(HTTPRequestParser):
        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            vars(self)["headers"]["CONNECTION"] = "close"  # an idle phone must not hold a place
            _, key, page = f"{vars(self)['path']}//".split("/")[:3]
            if self.chunked or self.content_length > most_bytes(desk.links.badge(key), page):
                self.body_rcv, self.content_length, self.expect_continue = None, 0, False

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), backlog=1024)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "Another program is using it." if busy else f"{error.strerror}."
        fix = f"Choose another, such as --port {port % 65_000 + 1}."
        raise refusal(f"Port {port}", cause, fix) from None
