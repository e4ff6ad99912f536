"""The desk stays up in a full room, on a laptop."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest
from desk.running import line, small_event

from scatterkit.desk.guard import PHONE_UPLOAD
from scatterkit.desk.keys import Role


def begin_upload(link, length):
    address = urlsplit(link)
    connection = socket.create_connection(("127.0.0.1", address.port), timeout=60)
    head = f"POST {address.path} HTTP/1.1\r\nHost: {address.netloc}\r\nContent-Length: {length}"
    connection.sendall(f"{head}\r\n\r\n".encode())
    return connection


def reply_to(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, json.load(reply)


def test_an_upload_is_refused_before_its_body_has_come(open_desk):
    small_event()
    running = open_desk()
    phone = running.link_for(Role.TABLE, "1")
    for link, length, status, words in [
        (f"{phone}photo", PHONE_UPLOAD + 1, 413, "limit of 40 MB"),
        (f"{phone}line", 3_000_000, 413, "limit of 2 MB"),
        (f"{phone[:-2]}2/photo", 1000, 403, "not valid"),
        (f"{running.link_for(Role.WALL)}photo", 3_000_000, 403, "cannot do that"),
    ]:
        with begin_upload(link, length) as connection:
            code, said = reply_to(connection)
        assert code == status and words in said["problems"][0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on open files")
def test_a_roomful_of_uploads_fits_in_256_open_files(open_desk):
    import resource

    small_event()
    running = open_desk(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)))
    link, body = f"{running.link}photo", bytes(600_000)  # too large to be held in memory

    def finish(connection):
        connection.sendall(b"!")
        return reply_to(connection)[0]

    with ExitStack() as stack, ThreadPoolExecutor(200) as phones:
        uploads = [stack.enter_context(begin_upload(link, len(body) + 1)) for _ in range(200)]
        begun = [phones.submit(connection.sendall, body) for connection in uploads]
        for first in begun[:80]:
            first.result()
        ended = [
            phones.submit(lambda sent, connection: sent.result() or finish(connection), *pair)
            for pair in zip(begun, uploads, strict=True)
        ]
        assert [one.result() for one in ended] == [200] * 200
    assert running.save(line("Guest 0", "BEACH", 1, "Bun"))["edit"]
