"""Photos sent to the desk. Each is on the disk before it is acknowledged, and is read in turn.

They are read in a process of their own, so that typists and the wall never wait for one.
"""

import hashlib
import multiprocessing
import os
import signal
import threading
import time
from base64 import b64encode
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from gettext import NullTranslations
from operator import attrgetter
from pathlib import Path
from typing import Any

from scatterkit.base.files import write_files
from scatterkit.base.locks import require_folder
from scatterkit.base.problems import InputError, Problem, refusal
from scatterkit.base.records import read_record, record_bytes
from scatterkit.base.translation import phrase, reword, strung, translations_for
from scatterkit.event.history import RECORDS
from scatterkit.jobs.scan import Receipt, Scanner
from scatterkit.scan.model import find_model
from scatterkit.scan.unread import NotTheirs, OtherWriting, Skipped, UnknownOwner

MOST_WAITING = 400


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    sender: str
    tables: list[tuple[str, str]] | None  # the rounds and tables that the sender may send
    time: float
    player: str = ""
    round: str = ""
    pages: list[dict[str, Any]] | None = None  # what came of each; None until it has been read
    finished: float = 0  # when its sender could first see that
    dismissed: bool = False

    @property
    def held(self) -> list[list[str]]:
        """The round, table and player of each page that counts only if the organiser uses it."""
        pages = () if self.dismissed else self.pages or ()
        return [page["whose"] for page in pages if page.get("whose")]


class Inbox:
    def __init__(self, folder: Path, on_settled: Callable[[Upload], None]) -> None:
        """`on_settled` hears of each upload that has been read, or dismissed."""
        self.on_settled = on_settled
        self.home, self.folder = folder, folder / RECORDS / "photos"
        self._pool: ProcessPoolExecutor | None = None
        self._changing = threading.RLock()
        # On a memory stick, a Mac puts a hidden ._ twin beside each file.
        stored = (read_record(path) for path in self.folder.glob("[!.]*.json"))
        self.uploads = {v["id"]: Upload(**v) for v in stored}
        self.changes = 0

    def resume(self) -> None:
        """Read whatever was still waiting when the desk last stopped, or when it had no model."""
        for upload in sorted(self.waiting, key=attrgetter("time")):
            self._read(upload)

    @property
    def waiting(self) -> list[Upload]:
        return [upload for upload in list(self.uploads.values()) if upload.pages is None]

    def receive(
        self, name: str, data: bytes, sender: str, tables: list[tuple[str, str]] | None
    ) -> Upload:
        if len(self.waiting) >= MOST_WAITING:
            raise refusal(
                name, f"{MOST_WAITING} photos are waiting to be read.", "Send it again shortly."
            )
        id_ = hashlib.sha256(sender.encode() + data).hexdigest()[:20]
        with self._changing:
            known = self.uploads.get(id_)
            if known and (known.pages is None or all(page["read"] for page in known.pages)):
                # It is not read twice, but it comes to the top of the list as a receipt.
                self._keep(replace(known, time=time.time(), dismissed=False))
                return known
            upload = Upload(id_, name[:100], sender, tables, time.time())
            self._keep(upload, {self.folder / f"{id_}.photo": data})
        self._read(upload)
        return upload

    def assign(self, id_: str, player: str, round_: str) -> None:
        """Read a photo again, as the pad of a player whom the organiser names."""
        upload = replace(self.uploads[id_], player=player, round=round_, tables=None, pages=None)
        self._keep(upload)
        self._read(upload)

    def dismiss(self, id_: str) -> None:
        self.on_settled(upload := replace(self.uploads[id_], dismissed=True))
        self._keep(upload)

    def receipts(self, sender: str | None) -> list[Upload]:
        """The newest first. A good photo that was sent after a refusal was seen is its retake."""
        own = [one for one in list(self.uploads.values()) if sender in (None, one.sender)]
        shown: list[Upload] = []
        for upload in sorted((one for one in own if not one.dismissed), key=attrgetter("time")):
            if upload.pages and all(page["read"] for page in upload.pages):
                retaken = [old for old in shown if _is_retaken_by(old, upload)]
                shown = [old for old in shown if old not in retaken[-1:]]
            shown.append(upload)
        return shown[::-1]

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _keep(self, upload: Upload, more: Mapping[Path, bytes] | None = None) -> None:
        with self._changing:
            require_folder(self.home)
            write_files(
                {**(more or {}), self.folder / f"{upload.id}.json": record_bytes(asdict(upload))}
            )
            self.uploads[upload.id] = upload
            self.changes += 1

    def _read(self, upload: Upload) -> None:
        if model_problem():
            return
        with self._changing:
            context = multiprocessing.get_context("spawn")
            self._pool = self._pool or ProcessPoolExecutor(2, context, _start_reader)
            reading = self._pool.submit(
                _pages_of, self.home, self.folder / f"{upload.id}.photo", upload
            )
        reading.add_done_callback(partial(self._finish, upload))

    def _finish(self, upload: Upload, reading: "Future[list[dict[str, Any]]]") -> None:
        if reading.cancelled():
            return
        if isinstance(error := reading.exception(), BrokenProcessPool):
            self._pool = None
        text = f"It could not be read ({error}). Send it again."
        done = replace(
            upload,
            finished=time.time(),
            pages=[{"read": False, "text": text}] if error else reading.result(),
        )
        with suppress(InputError, OSError):  # the receipt must come all the same
            self.on_settled(done)
        try:
            self._keep(done)
        except InputError:  # it stays on the disk as unread, and is read at the next start
            self.uploads[done.id], self.changes = done, self.changes + 1


def _is_retaken_by(old: Upload, new: Upload) -> bool:
    """A page that only waits for the organiser is not put right by any other."""
    (page, *others) = old.pages or [{"read": True}]
    spoilt = not (others or page["read"] or page.get("unowned") or page.get("held"))
    return spoilt and old.sender == new.sender and old.finished <= new.time


def model_problem() -> Problem | None:
    """What stands in the way of reading photos, if anything does."""
    try:
        find_model()
    except InputError as error:
        return error.problems[0]
    return None


def _start_reader() -> None:
    """Give way to the typists, and never outlive the desk."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_the_desk() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_the_desk, daemon=True).start()


_scanner = cache(Scanner)


def _pages_of(home: Path, path: Path, upload: Upload) -> list[dict[str, Any]]:
    tables = None if upload.tables is None else {(round_, table) for round_, table in upload.tables}
    try:
        photos = [(upload.name, path.read_bytes)]
        receipts = [*_scanner(home).scan(photos, upload.player, upload.round, tables)]
        # A phone's photo is answered in the players' language.
        words = translations_for(
            "" if tables is None else _scanner(home).ledger.event.rules.language
        )
        shown = [one for one in receipts if not isinstance(one, Skipped)] or receipts
        return [_outcome(one, words) for one in shown]
    except InputError as error:
        return [{"read": False, "text": " ".join(f"{p.cause} {p.advice}" for p in error.problems)}]


def _outcome(one: Receipt, words: NullTranslations) -> dict[str, Any]:
    if not isinstance(one, Problem):
        whose = phrase("{name}, round {number}", name=one.player, number=one.round)
        return {"read": True, "text": reword(whose, words)}
    unowned = isinstance(one, UnknownOwner)
    pictures = one.pictures if isinstance(one, OtherWriting) else ()
    return {
        "read": False,
        "text": reword(one.cause if unowned else strung(" ", [one.cause, one.fix]), words),
        "name": one.place,
        "unowned": unowned,
        "held": isinstance(one, NotTheirs),
        "whose": one.whose if isinstance(one, NotTheirs) else (),
        "pictures": [[b64encode(jpeg).decode() for jpeg in pair] for pair in pictures],
    }
