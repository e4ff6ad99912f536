"""Who gets in. Every request passes here before it reaches a page."""

import hashlib
import ipaddress
import time
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, g, make_response, request

from scatterkit.base import limits
from scatterkit.base.translation import phrase
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import desk

# In any ten seconds: from one device with one key, and from one device with wrong keys.
MOST_REQUESTS, MOST_WRONG_KEYS = 600, 30
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'self'; form-action 'self'"
PHONE_UPLOAD, MESSAGE = 40 * limits.MEGABYTE, 2 * limits.MEGABYTE

TYPISTS = (Role.ORGANISER, Role.VOLUNTEER, Role.TABLE)

_View = TypeVar("_View", bound=Callable[..., Any])

pages = Blueprint("desk", __name__, url_prefix="/<key>")
ROLES: dict[str, Collection[Role]] = {}  # by endpoint


def route(rule: str, roles: Collection[Role] = (Role.ORGANISER,)) -> Callable[[_View], _View]:
    """Declare a page such as `GET /wall`. It is the organiser's alone unless it says otherwise."""
    method, path = rule.split()

    def declare(view: _View) -> _View:
        ROLES[f"desk.{view.__name__}"] = roles
        pages.add_url_rule(path, view_func=view, methods=[method])
        return view

    return declare


class Guard:
    def __init__(self) -> None:
        self.window, self.counts = 0, Counter[tuple[str | None, Badge | None]]()

    def admit(self) -> None:
        _check_site()
        key = (request.view_args or {}).pop("key", request.path.split("/")[1])
        g.desk, found = desk().holder_of(key) or (desk(), None)
        self._count(found)
        if not found:
            abort(403, phrase("This link is not valid. Ask the organiser for a new one."))
        g.badge = found
        if request.endpoint and found.role not in ROLES[request.endpoint]:
            abort(403, phrase("This link cannot do that."))
        if found.role == Role.TABLE:
            desk().phones.add(f"{request.remote_addr} {found.table}")
        most = most_bytes(found, request.path.split("/")[2] if request.endpoint else "")
        if (request.content_length or 0) > most:
            abort(
                413, f"That is over the limit of {most // limits.MEGABYTE} MB. Send less at a time."
            )
        request.max_content_length = most

    def _count(self, found: Badge | None) -> None:
        if (window := int(time.monotonic() // 10)) != self.window:
            self.window, self.counts = window, Counter()
        self.counts[request.remote_addr, found] += 1
        most = MOST_REQUESTS if found else MOST_WRONG_KEYS
        if self.counts[request.remote_addr, found] > most:
            abort(429, f"That is over the limit of {most} requests in ten seconds. Wait a moment.")


def most_bytes(badge: Badge | None, page: str) -> int:
    if not badge:
        return 0
    if page == "trial" and badge.role == Role.ORGANISER:
        return PHONE_UPLOAD
    if page != "photo" or badge.role == Role.WALL:
        return MESSAGE
    return limits.PHOTO_BYTES if badge.role == Role.ORGANISER else PHONE_UPLOAD


def _check_site() -> None:
    """A name could be pointed here by another site, and an address cannot."""
    host = urlsplit(f"//{request.host}").hostname or ""
    try:
        ours = host == "localhost" or ipaddress.ip_address(host).is_loopback or desk().lan
    except ValueError:
        ours = False
    if not ours:
        abort(403, "The desk answers only at the address in its links.")
    own = f"http://{request.host}"
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if request.headers.get("Origin", own) != own or (foreign and request.method == "POST"):
        abort(403, "Another site cannot use the desk.")


def with_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Referrer-Policy"] = "same-origin"  # the key is in the address
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    return response


def self_contained(html: str, status: int = 200) -> Response:
    """A page that is also a file of its own. Its style comes before any user's text, and its
    script after it all, and only those two may run.
    """
    style = html.partition("<style>")[2].partition("</style>")[0]
    script = html.rpartition('<script type="module">')[2].partition("</script>")[0]
    hashes = [
        b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)
    ]
    response = make_response(html, status)
    own = "; style-src 'sha256-{}'; script-src 'sha256-{}'".format(*hashes)
    response.headers["Content-Security-Policy"] = _POLICY + own
    return response
