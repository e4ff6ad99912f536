"""What one running desk holds, and what each request may reach of it."""

import hashlib
import os
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from flask import abort, current_app, g, request

from scatterkit.base.page_words import page_words
from scatterkit.base.pages import render
from scatterkit.base.problems import InputError, refusal
from scatterkit.base.translation import phrase, reword, translations_for
from scatterkit.desk.keys import Badge, Links, Role
from scatterkit.desk.network import Network, addresses
from scatterkit.desk.remedies import button_for
from scatterkit.event.folder import EVENT_FILE, Event
from scatterkit.event.history import RECORDS
from scatterkit.game.scores import Scores
from scatterkit.jobs.inbox import Inbox, Upload
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.live import NO_EVENT, Live, Snapshot
from scatterkit.jobs.load import Inputs
from scatterkit.jobs.referrals import pass_on_photo
from scatterkit.jobs.typist import Typist

WEB = Path(__file__).parent / "web"
Reply = dict[str, Any]


class Desk:
    """One folder's. That of a home, which has events inside it, opens a desk for each of them."""

    def __init__(
        self, folder: Path, *, lan: bool = False, is_home: bool = False, home: "Desk | None" = None
    ) -> None:
        self.folder, self.is_home, self.home = folder, is_home, home
        self.network: Network = home.network if home else Network(lan)
        self.links, self.events = Links(folder), dict[Path, Desk]()
        found = folder.glob(f"[!.]*/{EVENT_FILE}") if is_home else ()
        self._unopened = {path.parent: Links(path.parent) for path in found}
        self.phones: set[str] = set()  # the addresses that have got through with a table's key
        self.closing = ExitStack()
        self._deciding, self._replies = threading.RLock(), OrderedDict[str, Reply]()
        self.begin()

    def begin(self) -> None:
        """With nothing remembered of the event."""
        self.live, self.inbox = Live(self.folder), Inbox(self.folder, self._pass_on)
        self.typist, self.judge = Typist(self.live), Judge(self.scored)
        self.closing.callback(self.inbox.close)

    def _pass_on(self, upload: Upload) -> None:
        pass_on_photo(self.scored, self.live.known().ledger.event, upload.id, upload.held)

    def claim(self) -> None:
        """Only one desk types in a folder, and reads its photos."""
        (self.folder / RECORDS).mkdir(parents=True, exist_ok=True)
        only_desk = FileLock(self.folder / RECORDS / "desk.lock", thread_local=False)
        try:
            only_desk.acquire(blocking=False)
        except Timeout:
            cause = "Another desk is already open on this folder."
            raise refusal(
                self.folder.name, cause, "Use its page, or close its window first."
            ) from None
        self.closing.callback(only_desk.release)
        self.inbox.resume()

    def desk_for(self, folder: Path) -> "Desk":
        with self._deciding:
            if folder not in self.events:
                new = Desk(folder, home=self)
                new.claim()
                self.events[folder] = new
                self.closing.callback(new.closing.close)
            return self.events[folder]

    def holder_of(self, key: str) -> "tuple[Desk, Badge] | None":
        """An event's link opens it, so that the room carries on after a restart."""
        for folder, links in self._unopened.items():
            if folder not in self.events and links.badge(key) and folder.is_dir():
                with suppress(InputError):  # another desk has it
                    self.desk_for(folder)
        found = ((one, one.links.badge(key)) for one in (self, *self.events.values()))
        return next(((one, badge) for one, badge in found if badge), None)

    @property
    def lan(self) -> bool:
        return self.network.on

    @property
    def address(self) -> str:
        """The one that the organiser chose, while this computer still has it."""
        own = [one.ip for one in addresses()] or ["127.0.0.1"]
        return next((ip for ip in own if ip == self.links.values.get("chosen")), own[0])

    def scored(self) -> tuple[Inputs, Scores]:
        """For a decision, which must not rest on what the files said before they broke."""
        now = self.live.now(fresh=True)
        if not now or now.problems:
            raise InputError(*(now or self.live).problems or [NO_EVENT])
        return now.inputs, now.scores

    def once(self, token: str, act: Callable[[], Reply]) -> Reply:
        """One decision at a time, and each only once however often it is sent."""
        with self._deciding:
            if token not in self._replies or not token:
                self._replies[token] = act()
                if len(self._replies) > 1000:
                    self._replies.popitem(last=False)
            return self._replies[token]

    def version(self, now: Snapshot | None = None) -> str:
        """A page has that of what it shows, which a change may already have overtaken."""
        now = now or self.live.now()
        shown = now.version if now else hash(tuple(self.live.problems))
        return f"{shown}-{self.inbox.changes}-{len(self.phones)}-{self.lan}"

    def link(self, badge: Badge, *, for_phones: bool = False) -> str:
        host = self.address if for_phones and self.lan else "127.0.0.1"
        return f"http://{host}:{self.network.port}/{self.links.key(badge)}/"


def desk() -> Desk:
    found: Desk = g.get("desk") or current_app.config["DESK"]
    return found


def badge() -> Badge:
    found: Badge = g.badge
    return found


def snapshot(*, fresh: bool = True) -> Snapshot:
    if now := desk().live.now(fresh=fresh):
        return now
    raise InputError(*desk().live.problems or [NO_EVENT])


def once(act: Callable[[], Reply]) -> Reply:
    return desk().once(request.form.get("token", "")[:64], act)


def may_see(round_: str, table: str, event: Event | None = None, *, deciding: bool = False) -> None:
    """A decision may have waited on a phone until after its round."""
    stages = (event or desk().live.known().ledger.event).stages
    if badge().role == Role.TABLE and table != badge().table:
        abort(403, phrase("This link is for table {number} only.", number=badge().table))
    begun = deciding and stages.read_out(round_, table)
    if badge().role != Role.ORGANISER and round_ != stages.live and not begun:
        closed = phrase(
            "Round {number} is not open to phones. Take the pads to the organiser.", number=round_
        )
        abort(403, closed)


def may_type(event: Event, round_: str, table: str, card: str) -> None:
    """A save asks while it holds the store, when reading the files again could wait for ever."""
    may_see(round_, table, event)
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
    for_players = role in (Role.TABLE, Role.WALL, None) or "read_out" in (request.endpoint or "")
    return translations_for(now.scores.rules.language if now and for_players else "")


def in_words(text: object) -> str:
    """In the reader's language, and with files named as they are seen in the event's folder."""
    said = reword(text, translations()) if isinstance(text, str) else str(text)
    for folder in (desk().folder, (desk().home or desk()).folder):
        said = said.replace(f"{folder}{os.sep}", "").replace(str(folder), folder.name)
    return said


def page(name: str, now: Snapshot | None, **values: object) -> str:
    words, event = translations(), now.inputs.event if now else None
    return render(
        f"desk/web/{name}.html",
        name=name,
        base=f"/{desk().links.key(badge())}/",
        organiser=badge().role == Role.ORGANISER,
        own_table=badge().table,
        who=badge().name,
        title=event.title if event else "scatterkit",
        # What a device has not sent yet is kept under this, so it outlives the link.
        shelf=hashlib.sha256(event.ids.event.encode()).hexdigest()[:12] if event else "",
        problems=now.problems if now else desk().live.problems,
        version=desk().version(now),
        now=now,
        **page_words(words, WEB),
        button_for=button_for,
        in_words=in_words,
        is_home=desk().is_home,
        home=home.link(Badge(Role.ORGANISER))
        if (home := desk().home) and badge().role == Role.ORGANISER
        else "",
        **values,
    )
