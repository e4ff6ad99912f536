"""Listening for the room, within what a laptop allows."""

import errno
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from scatterkit.base import limits
from scatterkit.base.problems import InputError, refusal
from scatterkit.desk.app import make_app
from scatterkit.desk.guard import most_bytes
from scatterkit.desk.network import Network
from scatterkit.desk.state import Desk

USUAL_PORT = 8725
# A Mac lets a program have 256 files open, and an upload takes two. Others wait their turn.
_CONNECTIONS = 90


ONLY_HERE, EVERYWHERE = "127.0.0.1", "0.0.0.0"


@contextmanager
def opened(
    folder: Path, port: int | None, *, lan: bool, is_home: bool = False
) -> Iterator[tuple[Desk, Callable[[], None]]]:
    """A desk that is listening, and the function that serves it until Ctrl-C."""
    desk = Desk(folder, lan=lan, is_home=is_home)
    with desk.closing:
        if not is_home:
            desk.claim()
        # Printed codes, unsent lines and the host's saved place all depend on the port.
        usual = desk.links.values.get("port", USUAL_PORT)
        listener = _listening(EVERYWHERE if lan else ONLY_HERE, usual if port is None else port)
        desk.network.port = listener.getsockname()[1]
        if port:
            desk.links.change(port=port)
        server: Any = create_server(
            make_app(desk), sockets=[listener], threads=16, connection_limit=_CONNECTIONS,
            channel_timeout=20, cleanup_interval=2,
            max_request_body_size=limits.PHOTO_BYTES + limits.MEGABYTE,
        )  # fmt: skip
        desk.closing.callback(server.close)
        server.channel_class = _channel_for(desk)
        desk.network.switch = partial(_switch, server, desk.network)
        yield desk, server.run


def _switch(server: Any, network: Network, on: bool) -> None:
    """Listen afresh, in the server's own thread. Requests that are under way go on."""
    done: Future[None] = Future()

    def listen() -> None:
        server.del_channel()
        server.socket.close()
        try:
            listener = _listening(EVERYWHERE if on else ONLY_HERE, network.port)
            network.on = on
            done.set_result(None)
        except InputError as error:
            listener = socket.create_server((ONLY_HERE, network.port))
            done.set_exception(error)
        listener.setblocking(False)
        server.set_socket(listener)

    server.trigger.pull_trigger(listen)
    done.result(30)


def _channel_for(desk: Desk) -> type[HTTPChannel]:
    """Left to itself, waitress takes in a whole body before the guard sees its request."""

    class Parser(HTTPRequestParser):
        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            vars(self)["headers"]["CONNECTION"] = "close"  # an idle phone must not hold a place
            _, key, page = f"{vars(self)['path']}//".split("/")[:3]
            _, badge = desk.holder_of(key) or (None, None)
            if self.chunked or self.content_length > most_bytes(badge, page):
                self.body_rcv, self.content_length, self.expect_continue = None, 0, False

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel


def _listening(host: str, port: int) -> socket.socket:
    try:
        # A Mac and Windows let one program have a port on loopback, and another on every address.
        with socket.socket() as probe:
            probe.settimeout(0.2)
            if port and not probe.connect_ex((ONLY_HERE, port)):
                raise OSError(errno.EADDRINUSE, "")
        return socket.create_server((host, port), backlog=1024)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "Another program is using it." if busy else f"{error.strerror}."
        fix = f"Choose another, such as --port {port % 65_000 + 1}."
        raise refusal(f"Port {port}", cause, fix) from None
