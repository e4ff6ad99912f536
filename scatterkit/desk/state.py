"""What one running desk holds, and what each request may reach of it."""

import socket
from contextlib import suppress
from pathlib import Path

from flask import abort, current_app, g

from scatterkit.base.pages import render
from scatterkit.base.problems import InputError, Problem
from scatterkit.desk.keys import Badge, Role, Settings
from scatterkit.jobs.inbox import Inbox
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.live import Live, Snapshot
from scatterkit.jobs.typist import Typist


class Desk:
    def __init__(self, folder: Path, *, lan: bool) -> None:
        self.folder, self.lan, self.port = folder, lan, 0
        self.live, self.settings, self.inbox = Live(folder), Settings(folder), Inbox(folder)
        self.typist = Typist(self.live)
        self.judge = Judge(lambda: ((now := snapshot()).evening.inputs, now.scores))
        self.phones: set[str] = set()  # the addresses that have got through with a table's key

    def version(self) -> str:
        now = self.live.now()
        shown = now.version if now else hash(tuple(self.live.problems))
        return f"{shown}-{self.inbox.changes}-{len(self.phones)}-{'.'.join(self.settings.closed)}"

    def link(self, badge: Badge, *, for_phones: bool = False) -> str:
        host = lan_address() if for_phones and self.lan else "127.0.0.1"
        return f"http://{host}:{self.port}/{self.settings.key(badge)}/"

    def open_rounds(self, now: Snapshot) -> list[str]:
        """Those that phones may send: any that is not closed, up to the next to be played."""
        last, closed = now.evening.next_round, self.settings.closed
        return [r for r in now.evening.event.seating if int(r) <= last and r not in closed]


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
    none = Problem(
        "The desk", "There is no event yet.", "The organiser starts one on the first page."
    )
    raise InputError(*desk().live.problems or [none])


def may_type(round_: str, table: str) -> None:
    if badge().role == Role.ORGANISER:
        return
    if badge().role == Role.TABLE and table != badge().table:
        abort(403, f"This link is for table {badge().table} only.")
    if round_ not in desk().open_rounds(snapshot(fresh=False)):
        abort(403, f"Round {round_} is closed to phones. Take the pads to the organiser.")


def page(name: str, now: Snapshot | None, **values: object) -> str:
    return render(
        f"desk/web/{name}.html",
        name=name,
        base=f"/{desk().settings.key(badge())}/",
        organiser=badge().role == Role.ORGANISER,
        own_table=badge().table,
        title=now.evening.event.title if now else "scatterkit",
        problems=now.problems if now else desk().live.problems,
        version=desk().version(),
        now=now,
        **values,
    )
