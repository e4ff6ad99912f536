"""What one running desk holds, and what each request may reach of it."""

import hashlib
import re
import socket
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from flask import abort, current_app, g, request

from scatterkit.base.pages import render
from scatterkit.base.problems import InputError, Problem
from scatterkit.base.translation import language_of, phrase, reword, translations_for
from scatterkit.desk.keys import Badge, Links, Role
from scatterkit.desk.remedies import button_for
from scatterkit.game.scores import Scores
from scatterkit.jobs.inbox import Inbox
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.live import Live, Snapshot
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.typist import Typist

WEB = Path(__file__).parent / "web"
TRANSLATED = re.compile(r"""\bt\(\s*"((?:[^"\\]|\\.)+)\"""")  # a page's or a script's messages
Reply = dict[str, Any]


class Desk:
    def __init__(self, folder: Path, *, lan: bool) -> None:
        self.folder, self.lan, self.port = folder, lan, 0
        self.live, self.links, self.inbox = Live(folder), Links(folder), Inbox(folder)
        self.typist, self.judge = Typist(self.live), Judge(self.scored)
        self.phones: set[str] = set()  # the addresses that have got through with a table's key
        self._deciding, self._replies = threading.Lock(), OrderedDict[str, Reply]()

    def scored(self) -> tuple[Inputs, Scores]:
        """For a decision, which must not rest on what the files said before they broke."""
        now = self.live.now(fresh=True)
        if not now or now.problems:
            raise InputError(*(now or self.live).problems or [_NO_EVENT])
        return now.inputs, now.scores

    def once(self, token: str, act: Callable[[], Reply]) -> Reply:
        """One decision at a time, and each only once however often it is sent."""
        with self._deciding:
            if token not in self._replies or not token:
                self._replies[token] = act()
                if len(self._replies) > 1000:
                    self._replies.popitem(last=False)
            return self._replies[token]

    def version(self) -> str:
        now = self.live.now()
        shown = now.version if now else hash(tuple(self.live.problems))
        return f"{shown}-{self.inbox.changes}-{len(self.phones)}"

    def link(self, badge: Badge, *, for_phones: bool = False) -> str:
        host = lan_address() if for_phones and self.lan else "127.0.0.1"
        return f"http://{host}:{self.port}/{self.links.key(badge)}/"


_NO_EVENT = Problem(
    "The desk", "There is no event yet.", "The organiser starts one on the first page."
)


def lan_address() -> str:
    """The address by which the room's network knows this computer. No packet is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a hotspot with no way out has no route to anywhere
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"


def desk() -> Desk:
    found: Desk = current_app.config["DESK"]
    return found


def badge() -> Badge:
    found: Badge = g.badge
    return found


def snapshot(*, fresh: bool = True) -> Snapshot:
    if now := desk().live.now(fresh=fresh):
        return now
    raise InputError(*desk().live.problems or [_NO_EVENT])


def once(act: Callable[[], Reply]) -> Reply:
    return desk().once(request.form.get("token", "")[:64], act)


def may_see(round_: str, table: str) -> None:
    if badge().role == Role.TABLE and table != badge().table:
        abort(403, phrase("This link is for table {number} only.", number=badge().table))
    if badge().role != Role.ORGANISER and round_ != desk().live.known().ledger.event.stages.live:
        closed = phrase(
            "Round {number} is not open to phones. Take the pads to the organiser.", number=round_
        )
        abort(403, closed)


def may_type(round_: str, table: str, card: str) -> None:
    may_see(round_, table)
    event = desk().live.known().ledger.event
    read_out = event.stages.read_out(round_, table)
    if (
        badge().role == Role.TABLE
        and read_out
        and (not card or event.ids.card_id(card) in read_out.cards)
    ):
        abort(403, phrase("The read-out has begun, so corrections are made there."))


def translations() -> NullTranslations:
    """Players see the event's language. The organiser's own pages are in English."""
    now, role = desk().live.latest, g.badge.role if "badge" in g else None
    for_players = role == Role.TABLE or "read_out" in (request.endpoint or "")
    return translations_for(now.scores.rules.language if now and for_players else "")


def in_words(text: str) -> str:
    return reword(text, translations())


@cache
def _messages() -> list[str]:
    return TRANSLATED.findall("".join(path.read_text("utf-8") for path in WEB.glob("*.js")))


def page(name: str, now: Snapshot | None, **values: object) -> str:
    words, event = translations(), now.inputs.event if now else None
    return render(
        f"desk/web/{name}.html",
        name=name,
        base=f"/{desk().links.key(badge())}/",
        organiser=badge().role == Role.ORGANISER,
        own_table=badge().table,
        title=event.title if event else "scatterkit",
        # What a device has not sent yet is kept under this, so it outlives the link.
        shelf=hashlib.sha256(event.ids.event.encode()).hexdigest()[:12] if event else "",
        problems=now.problems if now else desk().live.problems,
        version=desk().version(),
        now=now,
        language=language_of(words),
        t=lambda message, **values: words.gettext(message).format_map(values),
        words={m: said for m in _messages() if (said := words.gettext(m)) != m},
        button_for=button_for,
        **values,
    )
